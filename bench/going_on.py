"""Fits the two models in server/call/going_on.json. The cues hold the tone's score, so fit the tone first.

    python -m bench.going_on tone
    python -m bench.going_on cues

The tone is learned from model-written clauses, each as likely before a comma as before a full stop, and
from real people's dictation. It is scored on other voices. The cues are learned from the tuning callers.
"""

import calendar
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import typer
from num2words import num2words
from numpy.typing import ArrayLike
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from asr.audio import RATE, Samples
from asr.events import VoiceStarted, VoiceStopped
from asr.vad import FRAME, VoiceDetector, load_silero
from bench import turn_ends
from bench.calls.line import HISS
from bench.calls.sides import desk_in
from bench.filler_material import TRAINING_VOICES
from bench.recordings import half, samples_of
from bench.synthetic_callers import CALLER_VOICES, CITIES, speak
from server.call.going_on import WEIGHTS_FILE
from server.call.tone import tone_of
from server.recognisers import load_recognisers

_LEADS = (
    "", "", "", "", "it's ", "make it ", "I'd prefer ", "we said ", "probably ", "that was ", "I was told ",
    "put down ", "we were hoping for ", "she asked me about ", "I think it should say ",
)  # fmt: skip
_SET_PHRASES = (
    "yes|no|yeah|okay|sure|sorry|hello|hi|right|well|thanks|thank you|of course|that's fine|not really"
    "|go ahead|that's wrong|wait|one moment|all right|that works for me|I don't think so|the last one"
    "|the early one|please|I need some help|I'd like to make a booking|I have a question|my back hurts"
    "|it started last week|we can't come that day|I lost my ticket|nothing else|good morning"
)
_AFTER_NUMBER = ("thirty", "fifteen", "o clock", "people")
_ROOT = Path(__file__).parent.parent
_NAMES = [(_ROOT / f"nlu/slots/data/{part}_names.txt").read_text().split() for part in ("first", "last")]
_WORDS = [word for word in (_ROOT / "asr/everyday_words.txt").read_text().split() if len(word) > 3]
_SENTENCES_TO_LEARN, _SENTENCES_TO_SCORE = 350, 100

app = typer.Typer()


@app.command()
def tone() -> None:
    spoken = (speech for voice in TRAINING_VOICES for speech in _sentences(voice, _SENTENCES_TO_LEARN))
    measures, went_on = zip(*_pauses([*spoken, *map(samples_of, half("an4", tuning=True))]), strict=True)
    bias, weights = _fitted(measures, went_on, strength=20, scale=np.std(measures, axis=0))
    _save("tone", {"bias": bias, "measures": weights})
    others = {voice: _sentences(voice, _SENTENCES_TO_SCORE) for voice in CALLER_VOICES}
    for name, recordings in {**others, "AN4, real": map(samples_of, half("an4", tuning=False))}.items():
        measures, went_on = zip(*_pauses(recordings), strict=True)
        area = roc_auc_score(went_on, np.array(measures) @ weights)
        print(f"{name}: area under the ROC curve {area:.2f}, over {len(went_on)} pauses")


@app.command()
def cues(count: int = 160) -> None:
    with TemporaryDirectory() as scratch:
        desk = desk_in(Path(scratch))
        recognisers = load_recognisers(desk.settings)
        calls = [turn_ends.exchanges(desk, recognisers, number, reporting=False) for number in range(count)]
    print("with the weights before this fit:")
    turn_ends.summarise(calls, with_errors=True)
    pauses = [pause for _, call in calls for pause in call.pauses]
    values = [list(pause.cues.values()) for pause in pauses]
    bias, weights = _fitted(values, [pause.went_on for pause in pauses], strength=1)
    _save("cues", {"bias": bias, **dict(zip(pauses[0].cues, weights, strict=True))})


def _clause(chance: Random) -> str:
    if chance.random() < 0.3:
        return chance.choice(_SET_PHRASES.split("|"))
    kinds = [
        lambda: chance.choice(CITIES.split(",")),
        lambda: chance.choice(calendar.day_name),
        lambda: f"{calendar.month_name[chance.randint(1, 12)]} {num2words(chance.randint(1, 28), True)}",
        lambda: " ".join(chance.choice(names).title() for names in _NAMES),
        lambda: " ".join(num2words(chance.randrange(10)) for _ in range(chance.randint(2, 4))),
        lambda: f"the {chance.choice(_WORDS)}",
        lambda: f"{num2words(chance.randint(1, 12))} {chance.choice(_AFTER_NUMBER)}",
    ]
    value = chance.choice(kinds)()
    return chance.choice(_LEADS) + value


def _sentences(voice: str, count: int) -> Iterator[Samples]:
    chance = Random(voice)
    for _ in range(count):
        opening = (
            f"{_clause(chance)}, {chance.choice(('', '', 'and ', 'but '))}" if chance.random() < 0.7 else ""
        )
        yield speak(f"{opening}{_clause(chance)}.", voice).samples


def _pauses(recordings: Iterable[Samples]) -> Iterator[tuple[ArrayLike, bool]]:
    """The tone wherever an ear would notice a pause, and whether more speech followed."""
    silero = load_silero()
    for recording in recordings:
        audio = np.pad(recording, RATE // 3)
        audio = (audio + np.resize(HISS, len(audio))).astype(np.float32)
        detector, stops, last_start = VoiceDetector(silero), [], 0
        for start in range(0, len(audio) - FRAME, FRAME):
            match detector.hear(audio[start : start + FRAME].copy(), start / RATE):
                case VoiceStarted():
                    last_start = start
                case VoiceStopped():
                    stops.append(start + FRAME)
        yield from ((tone_of(audio[:stop]), stop <= last_start) for stop in stops)


def _fitted(
    rows: ArrayLike, went_on: ArrayLike, strength: float, scale: ArrayLike = 1
) -> tuple[float, list[float]]:
    """The bias and the weights. `strength` pulls the weights towards zero, in units of `scale`."""
    model = LogisticRegression(C=1 / strength, max_iter=1000).fit(np.divide(rows, scale), went_on)
    return round(model.intercept_.item(), 4), np.divide(model.coef_[0], scale).round(4).tolist()


def _save(model: str, weights: dict[str, object]) -> None:
    kept = json.loads(WEIGHTS_FILE.read_bytes())
    WEIGHTS_FILE.write_text(json.dumps({**kept, model: weights}, indent=2) + "\n")


if __name__ == "__main__":
    app()
