"""Synthetic callers who hesitate, with the time of every filled pause."""

import functools
import hashlib
import json
import random
import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import soxr
from num2words import num2words
from piper import PiperConfig, PiperVoice

from asr.audio import RATE, Samples
from server import models

CALLER_VOICES = ("en_US-norman-medium", "en_US-kristin-medium", "en_GB-cori-high")
NOW = datetime(2027, 3, 3, 9, 0)
CITIES = (
    "Atlanta,Austin,Baltimore,Boston,Charlotte,Chicago,Cleveland,Dallas,Denver,Detroit,Honolulu,Houston,"
    "Indianapolis,Kansas City,Las Vegas,Los Angeles,Miami,Minneapolis,Nashville,New Orleans,New York,Orlando,"
    "Philadelphia,Phoenix,Pittsburgh,Raleigh,Sacramento,Salt Lake City,San Antonio,San Diego,San Francisco,"
    "San Jose,Seattle,Tampa"
)
# A filled pause may stand at a bar.
_WORDINGS = (
    "| I need a flight from | {origin} to | {destination} | {date}.",
    "| I'd like to fly to | {destination} from | {origin} | {date}.",
    "| Can you find me | a flight {date} from | {origin} to | {destination}?",
    "| I'm going from | {origin} to | {destination} | {date}.",
    "| What flights do you have from | {origin} to | {destination} | {date}?",
    "| Please book me a ticket to | {destination} | {date}, leaving from | {origin}.",
    "Hi, | I have to get to | {destination} | {date}, and I'm flying out of | {origin}.",
    "| Is there anything | {date} from | {origin} to | {destination}?",
    "| I want to travel from | {origin} to | {destination}, | {date} please.",
    "| Show me flights leaving | {origin} | {date} and arriving in | {destination}.",
)
_FILLERS = ("ˈʌm", "ˈʌːm", "ˈʌːːm", "ˈʌːmm", "ˈʌː", "ˈʌːː", "ˈɜːː")
_FILLER = re.compile(rf"(?<![^ ])({'|'.join(_FILLERS)}),")


@dataclass(frozen=True)
class Request:
    text: str
    voice: str
    origin: str
    destination: str
    day: date


@dataclass(frozen=True)
class Speech:
    samples: Samples
    fillers: list[tuple[float, float]]


def flight_requests(count: int, seed: int, disfluent: bool, voices: tuple[str, ...]) -> list[Request]:
    """A disfluent request has one or two filled pauses, and every third also corrects a city."""
    chance = random.Random(seed)
    requests = []
    for number in range(count):
        origin, destination, slip = chance.sample(CITIES.split(","), 3)
        said_date, day = _date(chance)
        said = {"origin": origin, "destination": destination}
        if disfluent and chance.random() < 1 / 3:
            slot = chance.choice(sorted(said))
            said[slot] = f"{slip}, {chance.choice(('no,', 'I mean', 'sorry,'))} {said[slot]}"
        first, *parts = chance.choice(_WORDINGS).format(date=said_date, **said).split("|")
        for place in chance.sample(range(len(parts)), chance.randint(1, 2) if disfluent else 0):
            parts[place] = f", [[ {chance.choice(_FILLERS)}, ]] {parts[place]}"
        text = re.sub(r"[ ,]*,", ",", " ".join(" ".join([first, *parts]).split())).lstrip(", ")
        requests.append(Request(text, voices[number % len(voices)], origin, destination, day))
    return requests


def speak(text: str, voice: str, drawl: float = 1, retake: int = 0) -> Speech:
    """`drawl` multiplies the filled pauses' lengths. Piper's takes all differ, so each is kept."""
    take = f"{voice} {text}" + (f" {drawl}" if drawl != 1 else "") + " again" * retake
    file = models.cache_dir() / "bench" / f"{hashlib.sha256(take.encode()).hexdigest()}.npz"
    if not file.exists():
        file.parent.mkdir(exist_ok=True)
        speech = _synthesise(text, voice, drawl)
        np.savez(file, samples=speech.samples, fillers=speech.fillers)
    with np.load(file) as kept:
        return Speech(kept["samples"], [(start, end) for start, end in kept["fillers"].tolist()])


def _date(chance: random.Random) -> tuple[str, date]:
    ahead = chance.choice((1, chance.randint(2, 6), chance.randint(7, 150), chance.randint(7, 150)))
    day = NOW.date() + timedelta(ahead)
    if ahead < 7:
        return "tomorrow" if ahead == 1 else f"on {day:%A}", day
    ordinal = num2words(day.day, to="ordinal")
    return chance.choice((f"on {day:%B} {ordinal}", f"on the {ordinal} of {day:%B}")), day


@functools.cache
def _voice(name: str) -> PiperVoice:
    """The voice, with an added input that scales each sound's length and an output that tells it."""
    file = models.piper_voice(name)
    model = onnx.load(file)
    graph = model.graph
    place, rounding = next((n, node) for n, node in enumerate(graph.node) if node.op_type == "Ceil")
    scaling = onnx.helper.make_node("Mul", [rounding.input[0], "drawl"], ["drawled"])
    rounding.input[0] = "drawled"
    graph.output.append(onnx.ValueInfoProto(name=rounding.output[0]))
    graph.input.append(onnx.helper.make_tensor_value_info("drawl", onnx.TensorProto.FLOAT, [None]))
    graph.node.insert(place, scaling)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    config = PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes()))
    return PiperVoice(onnxruntime.InferenceSession(model.SerializeToString(), options), config)


def _synthesise(text: str, name: str, drawl: float) -> Speech:
    voice = _voice(name)
    config = voice.config
    phonemes = " ".join(map("".join, voice.phonemize(text)))
    ids = voice.phonemes_to_ids(list(phonemes))
    # The ids are a start mark and then the phonemes, each followed by a blank. A filler's comma is its tail.
    fillers = [(2 * found.start() + 2, 2 * found.end() + 2) for found in _FILLER.finditer(phonemes)]
    lengths = np.ones(len(ids), np.float32)
    for first, last in fillers:
        lengths[first : last - 2] = drawl
    inputs = {
        "input": np.array([ids]),
        "input_lengths": np.array([len(ids)]),
        "scales": np.array([config.noise_scale, config.length_scale, config.noise_w_scale], np.float32),
        "drawl": lengths,
    }
    audio, frames = voice.session.run(None, inputs)
    samples = soxr.resample(0.6 * audio.ravel() / np.abs(audio).max(), config.sample_rate, RATE)
    times = np.cumsum([0, *frames.ravel()]) * config.hop_length / config.sample_rate
    return Speech(samples, [_sounding(samples, times[first], times[last]) for first, last in fillers])


def _sounding(samples: Samples, start: float, end: float) -> tuple[float, float]:
    """The span without the silence at its ends."""
    loudness = np.abs(samples[int(start * RATE) : int(end * RATE)])
    loud = np.flatnonzero(loudness > 0.1 * loudness.max()) / RATE
    return start + loud[0], start + loud[-1]
