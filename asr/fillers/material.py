"""Training material: labelled recordings, and filled pauses made by drawing out fluent speakers' vowels."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
import soundfile
import soxr
from pydantic import BaseModel, ValidationError
from scipy.signal import fftconvolve, lfilter

from asr.audio import RATE, Samples
from asr.channel import over_landline, over_mulaw, with_noise

Span = tuple[float, float]

# The vowels of "uh", "ah", "eh" and "er", in ARPAbet.
NEUTRAL_VOWELS = ("AH", "AA", "EH", "AE", "ER")
OTHER_VOWELS = ("IY", "UW", "OW", "EY")
NASALS = ("M", "N")
_SHORTEST_VOWEL = 0.08
_SURROUNDINGS = RATE // 2
_TAIL = RATE // 6
_BABBLE_SECONDS = 15
_GRAIN = 400
_SEARCH = 100


class MaterialError(ValueError):
    """The material cannot be used. The message names the file and the cause."""


class _Row(BaseModel):
    audio: Path
    fillers: list[Span] = []
    phones: list[tuple[float, float, str]] = []


@dataclass(frozen=True)
class Recording:
    samples: Samples
    fillers: list[Span]
    phones: tuple[tuple[float, float, str], ...] = ()


def read_audio(file: Path) -> Samples:
    samples, rate = soundfile.read(file, dtype="float32", always_2d=True)
    return np.asarray(soxr.resample(samples.mean(axis=1), rate, RATE))


def read_manifest(file: Path) -> list[Recording]:
    """JSON Lines of `audio`, a path from the manifest's folder, and perhaps `fillers` and `phones`."""
    recordings = []
    for number, line in enumerate(file.read_text(encoding="utf-8-sig", errors="replace").splitlines(), 1):
        if not line.strip():
            continue
        try:
            row = _Row.model_validate_json(line)
            samples = read_audio(file.parent / row.audio)
        except ValidationError as error:
            fault = error.errors()[0]
            where = "".join(f"{name}: " for name in fault["loc"][:1])
            raise MaterialError(f"{file}, line {number}: {where}{fault['msg']}") from None
        except soundfile.LibsndfileError:
            raise MaterialError(f"{file}, line {number}: {row.audio} is missing or is not audio") from None
        seconds = len(samples) / RATE
        if seconds < 0.1:
            raise MaterialError(f"{file}, line {number}: {row.audio} is too short")
        spans = row.fillers + [(start, end) for start, end, _ in row.phones]
        if not all(0 <= start < end <= seconds + 0.1 for start, end in spans):
            raise MaterialError(f"{file}, line {number}: times must be seconds within {row.audio}")
        recordings.append(Recording(samples, row.fillers, tuple(row.phones)))
    return recordings


def lengthened(recording: Recording, chance: np.random.Generator) -> list[Recording]:
    """Each long vowel drawn out, with any nasal after it. A neutral one becomes a filled pause.

    The others stay in their words, so that the detector cannot go by the marks of lengthening.
    """
    made = []
    for (start, end, phone), (_, next_end, next_phone) in pairwise(recording.phones):
        vowel = phone.upper().rstrip("012")
        if vowel not in NEUTRAL_VOWELS + OTHER_VOWELS or end - start < _SHORTEST_VOWEL:
            continue
        sound = _drawn_out(recording.samples, (start, end), chance.uniform(0.2, 0.6), chance)
        if next_phone.upper() in NASALS and next_end - end >= 0.05:
            hum = _drawn_out(recording.samples, (end, next_end), chance.uniform(0.1, 0.35), chance)
            sound, end = _overlapped(sound, hum), next_end
        sound = _wavering(sound, chance)
        before = recording.samples[: int(start * RATE)][-_SURROUNDINGS:]
        after = recording.samples[int(end * RATE) :][:_SURROUNDINGS]
        is_filler = vowel in NEUTRAL_VOWELS
        # People lead into a filled pause straight from a word, or stop first; most stop after it.
        before = np.pad(before, (_GRAIN, _pause(0.65 if is_filler else 0.2, chance)))
        after = np.pad(after, (_pause(0.7, chance), _GRAIN))
        begins = (len(before) - _GRAIN // 2) / RATE
        fillers = [(begins, begins + len(sound) / RATE)] if is_filler else []
        made.append(Recording(_overlapped(_overlapped(before, sound), after), fillers))
    return made


def cut_short(recording: Recording) -> list[Recording]:
    """Each filled pause as the last thing said, which is where it matters most."""
    cuts = []
    for start, end in recording.fillers:
        first = max(0, round(start * RATE) - _SURROUNDINGS)
        spans = [(a - first / RATE, b - first / RATE) for a, b in recording.fillers if b <= end]
        cuts.append(Recording(recording.samples[first : round(end * RATE) + _GRAIN], spans))
    return cuts


def varied(recording: Recording, noises: list[Samples], chance: np.random.Generator) -> Recording:
    """As from a larger or smaller speaker, in another room, in noise, and perhaps faintly by telephone."""
    slower = chance.uniform(0.84, 1.22)
    samples = soxr.resample(np.pad(recording.samples, _TAIL), RATE, RATE * slower, "LQ")
    samples = lfilter([1, *chance.uniform(-0.6, 0.6, 1), *chance.normal(0, 0.15, 5)], [1], samples)
    if chance.random() < 0.4:
        samples = _in_a_room(samples, chance)
    if chance.random() < 0.6:
        noise = noises[chance.integers(len(noises))]
    else:
        noise = lfilter([1], [1, -chance.uniform(0.5, 0.98)], chance.standard_normal(len(samples)))
    # An ear passes on little of the background around a stretch of speech.
    rest = _SURROUNDINGS - _TAIL
    samples = np.pad(with_noise(samples, noise, chance.triangular(4, 10, 50), chance), rest)
    samples *= 10 ** chance.uniform(-2.2, -0.2) / (np.abs(samples).max() + 1e-9)
    lead = (rest + _TAIL * slower) / RATE
    return Recording(
        (over_landline, over_mulaw, np.asarray)[chance.integers(3)](samples),
        [(lead + start * slower, lead + end * slower) for start, end in recording.fillers],
    )


def babble(recordings: Sequence[Recording], chance: np.random.Generator) -> Samples:
    """Several people talking at once."""
    mixed = np.zeros(_BABBLE_SECONDS * RATE, np.float32)
    for talker in chance.permutation(len(recordings))[: chance.integers(5, 12)]:
        samples = np.resize(recordings[talker].samples, len(mixed))
        mixed += samples / (samples.std() + 1e-6)
    return mixed


def _in_a_room(samples: Samples, chance: np.random.Generator) -> Samples:
    length = round(chance.uniform(0.15, 0.6) * RATE)
    echoes = chance.standard_normal(length) * np.logspace(0, -3, length)
    echoes *= chance.uniform(0.1, 0.7) / np.linalg.norm(echoes)
    return np.asarray(samples + fftconvolve(samples, echoes)[: len(samples)], np.float32)


def _pause(probability: float, chance: np.random.Generator) -> int:
    return int(chance.uniform(0.04, 0.5) * RATE) if chance.random() < probability else 0


def _drawn_out(samples: Samples, span: Span, seconds: float, chance: np.random.Generator) -> Samples:
    """Overlap and add grains that wander over the span's middle, each in phase with the one before."""
    hop = _GRAIN // 2
    samples = np.pad(samples, _GRAIN + _SEARCH)
    start, end = (moment * RATE + _GRAIN + _SEARCH - hop for moment in span)
    count = int(seconds * RATE / hop)
    wander = np.cumsum(chance.normal(0, chance.uniform(0.02, 0.12), count))
    centres = np.clip(np.linspace(0.3, 0.7, count) + wander - wander.mean(), 0.2, 0.8) * (end - start) + start
    drawn = np.zeros((count + 1) * hop, np.float32)
    place = int(centres[0]) - hop
    for number, centre in enumerate(centres.astype(int)):
        natural = samples[place + hop : place + hop + _GRAIN]
        nearby = samples[centre - _SEARCH : centre + _SEARCH + _GRAIN]
        place = centre - _SEARCH + int(np.correlate(nearby, natural).argmax())
        drawn[number * hop : number * hop + _GRAIN] += np.hanning(_GRAIN) * samples[place : place + _GRAIN]
    return drawn


def _wavering(samples: Samples, chance: np.random.Generator) -> Samples:
    """No voice holds still: let the pitch sag and tremble, and the loudness fade."""

    def tremor(depth: float) -> Samples:
        knots = chance.normal(0, chance.uniform(0, depth), len(samples) // 500 + 2)
        return np.interp(np.linspace(0, len(knots) - 1, len(samples)), range(len(knots)), knots).astype("f")

    speed = np.linspace(1, chance.uniform(0.88, 1.02), len(samples)) + tremor(0.015)
    bent = np.interp(np.cumsum(speed), range(len(samples)), samples, right=0)
    fade = np.linspace(1, chance.uniform(0.4, 1), len(samples)) + tremor(0.1)
    return np.asarray(chance.uniform(0.4, 1) * fade * bent, np.float32)


def _overlapped(first: Samples, second: Samples) -> Samples:
    overlap = _GRAIN // 2
    joined = np.concatenate([first, second[overlap:]])
    joined[len(first) - overlap : len(first)] += second[:overlap]
    return joined
