"""Filled pauses in a fluent speaker's voice: made-up glottal pulses, through the speaker's own vowels."""

import numpy as np
from scipy.linalg import solve_toeplitz
from scipy.signal import lfilter

from asr.audio import RATE, Samples
from asr.fillers.features import measure
from asr.fillers.material import NASALS, NEUTRAL_VOWELS, OTHER_VOWELS, Recording

_SHORTEST_SOUND = 0.07
_SECONDS_FOR_EACH = 1.2
_ANALYSED = 640
_POLES = 18
_EMPHASIS = (1, -0.95)
_VOICED = 0.6


def imitated(recording: Recording, chance: np.random.Generator) -> list[Recording]:
    """Pieces of the recording that hold a filled pause, or a word-like sound that was made the same way.

    The latter keep the detector from going by the marks of synthesis.
    """
    neutral, other, nasals = (_sounds(recording, kind) for kind in (NEUTRAL_VOWELS, OTHER_VOWELS, NASALS))
    if not (neutral and other and nasals):
        return []
    measures = measure(recording.samples)
    period = float(np.exp(np.median(measures[measures[:, 1] >= min(_VOICED, measures[:, 1].max()), 2])))
    made = []
    for _ in range(round(len(recording.samples) / RATE / _SECONDS_FOR_EACH)):
        vowel, glide, nasal = (kind[chance.integers(len(kind))] for kind in (neutral, other, nasals))
        is_filler = chance.random() < 0.65
        if is_filler:
            sounds = (vowel, nasal if chance.random() < 0.5 else vowel)
            tune = chance.uniform(0.98, 1.25) * np.array(
                [1, chance.uniform(1, 1.1), chance.uniform(0.98, 1.2)]
            )
        elif chance.random() < 0.7:
            sounds = ((vowel, glide), (glide, vowel), (glide, glide), (nasal, glide))[chance.integers(4)]
            tune = chance.uniform(0.8, 1.25, 3)
        else:
            sounds = (vowel, nasal)
            tune = chance.permutation([0.65, 0.9, 1.2])
        seconds = chance.triangular(0.14, 0.3, 0.9) if is_filler else chance.uniform(0.15, 0.5)
        sound = _spoken(_pulses(period * tune, round(seconds * RATE), chance), sounds, chance)
        made.append(_placed(sound, recording, is_filler, chance))
    return made


def _sounds(recording: Recording, kind: tuple[str, ...]) -> list[Samples]:
    """The middle of each long enough phone of that kind."""
    firsts = (
        round((start + end) / 2 * RATE) - _ANALYSED // 2
        for start, end, phone in recording.phones
        if phone.upper().rstrip("012") in kind and end - start >= _SHORTEST_SOUND
    )
    middles = (recording.samples[first : first + _ANALYSED] for first in firsts)
    return [middle for middle in middles if len(middle) == _ANALYSED and middle.any()]


def _pulses(periods: Samples, length: int, chance: np.random.Generator) -> Samples:
    """A voice that follows `periods`, with jitter and breath. It often creaks as it starts or dies away."""
    creaks_until = chance.uniform(0, 0.25) if chance.random() < 0.35 else 0
    creaks_from = chance.uniform(0.2, 0.9) if chance.random() < 0.35 else 1
    jitter, shimmer = chance.uniform(0.003, 0.025), chance.uniform(0.02, 0.15)
    pulses, place = np.zeros(length), 0.0
    while place < length:
        creaking = not creaks_until <= place / length <= creaks_from
        pulses[int(place)] = chance.normal(1, 0.3 if creaking else shimmer)
        period = np.interp(place / length, np.linspace(0, 1, len(periods)), periods)
        place += period * (chance.uniform(1.1, 2.2) if creaking else chance.normal(1, jitter))
    breath = pulses.std() * 10 ** chance.uniform(-1.6, -0.4) * chance.standard_normal(length)
    return np.asarray(pulses - pulses.mean() + breath, np.float32)


def _spoken(pulses: Samples, sounds: tuple[Samples, Samples], chance: np.random.Generator) -> Samples:
    """The voice passes from one sound to the other, more softly than in a word, and fades."""
    moments = np.linspace(0, 1, len(pulses))
    turn = chance.uniform(0.35, 0.7)
    share = np.interp(moments, [turn, turn + chance.uniform(0.05, 0.25)], [0, 1])
    first, second = (_voiced_as(sound, pulses) for sound in sounds)
    second *= min(1, first.std() / second.std()) * chance.uniform(0.5, 1)
    knots = [0, chance.uniform(0.03, 0.2), 0.35, 0.55, chance.uniform(0.7, 0.93), 1]
    loudness = np.array([0, 1, 1, 0.9, chance.uniform(0.3, 0.9), 0]) * chance.normal(1, 0.12, len(knots))
    mixed = (1 - share) * first + share * second
    return np.asarray(chance.uniform(0.3, 1.1) * np.interp(moments, knots, loudness) * mixed, np.float32)


def _voiced_as(sound: Samples, pulses: Samples) -> Samples:
    """The pulses through the sound's resonances, which linear prediction finds, at the sound's loudness."""
    tapered = lfilter(_EMPHASIS, [1], sound) * np.hanning(len(sound))
    correlation = np.correlate(tapered, tapered, "full")[len(sound) - 1 :][: _POLES + 1]
    correlation[0] *= 1.0001
    poles = np.append(1, -solve_toeplitz(correlation[:-1], correlation[1:])) * 0.994 ** np.arange(_POLES + 1)
    voiced = lfilter([1], np.convolve(poles, _EMPHASIS), pulses)
    return np.asarray(voiced * sound.std() / voiced.std(), np.float32)


def _placed(sound: Samples, recording: Recording, is_filler: bool, chance: np.random.Generator) -> Recording:
    """People lead into a filled pause straight from a word, or stop first. Many fall silent after it."""
    cut = round(recording.phones[chance.integers(len(recording.phones))][1] * RATE)
    gaps = [round(chance.uniform(0.03, 0.5) * RATE) * (chance.random() < share) for share in (0.7, 0.7)]
    before = np.pad(recording.samples[:cut][-RATE // 2 :] * (chance.random() < 0.8), (0, gaps[0]))
    after = np.pad(recording.samples[cut:][: RATE // 2], (gaps[1], 0))[: RATE * (chance.random() < 0.7)]
    span = len(before) / RATE, (len(before) + len(sound)) / RATE
    return Recording(np.concatenate([before, sound, after]), [span] if is_filler else [])
