"""Real engines and a small airline vocabulary, shared by the tests of hearing."""

import functools
import itertools
import json
import math

import numpy as np

from asr.audio import RATE
from asr.ear import Engines
from asr.fillers.material import read_audio
from asr.phrases import Phrases
from asr.recognisers import Recognisers
from asr.vosk_engine import Vosk
from server.recognisers import load_engines
from server.settings import Settings
from tests.support import CALLER_VOICES, caller_speech, evaluation_file, vosk_model

CITIES = ("boston", "denver", "dallas", "seattle", "atlanta", "milwaukee", "kansas city")
FLIGHTS = Phrases(
    "flights",
    [f"i need a flight from {a} to {b}" for a, b in itertools.permutations(CITIES, 2)]
    + ["tomorrow morning", "yes", "no", "two", "eight"] * 8,
)


@functools.cache
def _whisper_and_fillers():
    return load_engines(Settings(asr="whisper"))[0]


def shared_whisper():
    return _whisper_and_fillers().whisper


@functools.cache
def shared_vosk():
    return Vosk(vosk_model())


@functools.cache
def recognisers(engine):
    """`engine` is vosk, whisper or both."""
    loaded = _whisper_and_fillers()
    vosk = None if engine == "whisper" else shared_vosk()
    return Recognisers(Engines(vosk, None if engine == "vosk" else loaded.whisper, loaded.fillers))


def ear_for(engine):
    ear = recognisers(engine).ear()
    ear.expect(FLIGHTS)
    return ear


def speech(text):
    """A caller's words, without silence around them."""
    samples = caller_speech(text, CALLER_VOICES[1])
    loud = np.flatnonzero(np.abs(samples) > 0.01)
    return samples[loud[0] : loud[-1]]


def um():
    """A real speaker's "um"."""
    folder = evaluation_file("data/speech/mfa_spontaneous")
    row = json.loads((folder / "manifest.jsonl").read_text().splitlines()[0])
    start, end = row["fillers"][0]
    return read_audio(folder / row["audio"])[round(start * RATE) : round(end * RATE)]


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def stream(ear, *parts):
    """Feed audio in a telephone's 20 ms packets. Gives each event with the time at which it came."""
    audio = np.concatenate(parts)
    return [(ear.time, event) for at in range(0, len(audio), 320) for event in ear.feed(audio[at : at + 320])]


def recordings(name, label):
    folder = evaluation_file(f"data/speech/{name}")
    rows = map(json.loads, (folder / "manifest.jsonl").read_text().splitlines())
    return [read_audio(folder / row["audio"]) for row in rows if row["label"] == label]


def posterior(lattice, word):
    return sum(math.exp(path.score) for path in lattice.paths(50) if word in [w.text for w in path.words])
