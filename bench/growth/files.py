"""Input of any size: spreadsheets to import, a corpus and a recording."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import timedelta
from itertools import cycle, islice, permutations
from pathlib import Path

import numpy as np
import soundfile

from asr.audio import RATE
from bench import air_wordings
from bench.calls.callers import voice_of
from bench.recordings import evaluation_path
from domains.air import gazetteer
from domains.air.enquiries import TOPICS
from domains.medical.plugin import DEMO
from nlu.people.name_lists import name_lists
from store.schema import utc_now

DAYS_OF_FLIGHTS, DOCTORS, ANSWERS, SENTENCES = 20, 200, 200, 200
DEPARTURES = (7, 11, 15, 19)
_BETTER_CABINS = (20, 600, 20, 900)


def imports(folder: Path, factor: int) -> dict[str, Path]:
    """By kind, in an order in which they can be imported."""
    tables = {
        "flights": _flights(factor * DAYS_OF_FLIGHTS),
        "policies": [("topic", "answer"), *((topic, "Please see our website.") for topic in TOPICS * factor)],
        "doctors": _doctors(factor * DOCTORS),
        "faq": _faq(factor * ANSWERS),
    }
    for kind, rows in tables.items():
        with (folder / f"{kind}.csv").open("w", newline="") as file:
            csv.writer(file).writerows(rows)
    return {kind: folder / f"{kind}.csv" for kind in tables}


def _flights(days: int) -> Iterable[Sequence[object]]:
    """Between the cities that callers ask for: some on every day, and some on a row for each day."""
    seats = (f"{cabin} {part}" for cabin in ("business", "first") for part in ("seats", "fare"))
    yield "flight", "from", "to", "departs", "duration", "days", "date", "fare", *seats
    dates = [utc_now().date() + timedelta(ahead) for ahead in range(days)]
    metros = gazetteer.section("metros")
    airports = [metros[code]["airports"][0] if code in metros else code for code in air_wordings.CITIES]
    for number, route in enumerate(permutations(airports, 2)):
        for place, hour in enumerate(DEPARTURES, 1):
            flight = f"DL{len(DEPARTURES) * number + place}", *route, f"{hour}:00", 150
            yield *flight, "daily", "", 200, *_BETTER_CABINS
        for day in dates:
            yield f"UA{number + 1}", *route, "13:00", 150, "", day, 180, *_BETTER_CABINS


def _doctors(count: int) -> Iterable[Sequence[object]]:
    """The demo's clinics over and over, under common names."""
    header, *clinics = csv.reader((DEMO / "doctors.csv").read_text().splitlines())
    firsts, lasts = (sorted(names.rarities, key=names.rarities.__getitem__) for names in name_lists())
    yield header
    for first, last, (_, *clinic) in zip(cycle(firsts[:500]), lasts[:count], cycle(clinics)):
        yield f"{first} {last}", *clinic


def _faq(count: int) -> Iterable[Sequence[object]]:
    _, *entries = csv.reader((DEMO / "faq.csv").read_text().splitlines())
    yield "question", "answer"
    for number, (question, answer, *_) in enumerate(islice(cycle(entries), count)):
        yield f"In building {number}: {question}", f"{answer} That holds for building {number}."


def corpus(folder: Path, factor: int) -> Path:
    file = folder / "corpus.jsonl"
    sentences = evaluation_path("data/text/atis/train.jsonl").read_bytes().splitlines(keepends=True)
    file.write_bytes(b"".join(sentences[: factor * SENTENCES]))
    return file


def recording(sentences: int) -> bytes:
    wav = io.BytesIO()
    speech = voice_of("I need a flight to Denver on Friday.", 0)
    soundfile.write(wav, np.tile(speech, sentences), RATE, format="WAV")
    return wav.getvalue()
