"""How well speech is understood: synthetic flight requests, real answers, and what must be refused."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from unittest.mock import patch

from rapidfuzz.distance import Levenshtein

from asr.audio import RATE
from bench.hearers import Rig
from bench.recordings import LINES, Row, half, manifest, samples_of, through
from bench.synthetic_callers import CALLER_VOICES, NOW, Request, flight_requests, speak
from nlu.interpretation import Discourse, Interpretation
from nlu.markov import Chains
from nlu.training import train
from nlu.understander import Understander

Table = Iterator[tuple[str, dict[str, str]]]
"""Rows, each with a figure for every hearer."""

_DIGITS = frozenset("oh zero one two three four five six seven eight nine".split())  # noqa: SIM905
_FLIGHT_ACTS = ("find_flight", "inform")
_LONGEST_RECORDING = 20 * RATE


def requests(rig: Rig, lines: list[str], tuning: bool) -> Table:
    """Wrong or missing origins, destinations and dates; in brackets, requests with all three right."""
    air = rig.desk.domains["air"]
    codes = _codes(air.understander)
    systems = {"stock": rig.stock, "Whisper's top": rig.whisper_top, **rig.ours}
    for disfluent in (False, True):
        spoken = flight_requests(
            30 if tuning else 50, (2 if tuning else 3) + 10 * disfluent, disfluent, CALLER_VOICES
        )
        for line in lines:
            errors = defaultdict(list)
            for request in spoken:
                audio = through(line, speak(request.text, request.voice).samples)
                for name, hear in systems.items():
                    heard = air.understander.interpret(hear(audio, air.phrases(None)), Discourse(NOW))
                    errors[name].append(_slot_errors(heard, request, codes))
            title = f"{len(spoken)} {'disfluent' if disfluent else 'fluent'} requests, {line}"
            yield title, {name: f"{sum(wrong)} ({wrong.count(0)})" for name, wrong in errors.items()}


def ablations(rig: Rig, lines: list[str], tuning: bool) -> Table:
    """Vosk alone on disfluent requests, with one part off: slot errors, wrong acts, and unmarked fillers."""
    air = rig.desk.domains["air"]
    whole = air.understander
    codes = _codes(whole)
    with patch.object(Chains, "train", partial(Chains.train, interpolate=False)):
        plain = replace(whole, decoder=train(whole.language, whole.names, whole.decoder.encoder))
    systems = {
        "everything on": (rig.ours["Vosk"], whole),
        "no detector": (rig.without_detector, whole),
        "no interpolation": (rig.ours["Vosk"], plain),
    }
    spoken = flight_requests(*((30, 12) if tuning else (50, 13)), True, CALLER_VOICES)
    for line in lines:
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for request in spoken:
            speech = speak(request.text, request.voice)
            for name, (hear, understander) in systems.items():
                lattice = hear(through(line, speech.samples), air.phrases(None))
                heard = understander.interpret(lattice, Discourse(NOW))
                marked = len(lattice.best.words) - len(lattice.best.text.split())
                counts[name].update(
                    slots=_slot_errors(heard, request, codes),
                    acts=not heard.accepted or heard.act not in _FLIGHT_ACTS,
                    fillers=max(0, len(speech.fillers) - marked),
                )
        yield line, {name: "{slots}, {acts}, {fillers}".format_map(got) for name, got in counts.items()}


def confirmations(rig: Rig, lines: list[str], tuning: bool) -> Table:
    """Real people's "yes" and "no" understood rightly; in brackets, each "no" that was taken as "yes"."""
    rows = [row for row in half("speech_commands", tuning) if row["label"] in ("yes", "no")]
    noes = sum(row["label"] == "no" for row in rows)
    for line in lines:
        outcomes: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        for row in rows:
            for name, heard in _understood(rig, row, line, "confirm").items():
                outcomes[name][row["label"], heard.act if heard.accepted else ""] += 1
        figures = {
            name: f"{(got['yes', 'yes'] + got['no', 'no']) / len(rows):.1%} ({got['no', 'yes']} of {noes})"
            for name, got in outcomes.items()
        }
        yield f"{len(rows)} answers, {line}", figures


def dictation(rig: Rig, lines: list[str], tuning: bool) -> Table:
    """Word errors on real people's digits, dates and spelling, after the hospital's matching question."""
    an4 = half("an4", tuning)
    sets = {
        "digit strings": ("phone", [row for row in an4 if _DIGITS.issuperset(row["text"].split())][:60]),
        "single digits": ("phone", half("fsdd", tuning)[::2]),
        "dates": ("birth_date", [row for row in an4 if row["label"] == "date"]),
        "spellings": ("name", [row for row in an4 if row["label"] == "letters"][::2][:60]),
    }
    for title, (asking, rows) in sets.items():
        phrases = rig.desk.domains["medical"].phrases(asking)
        words = sum(len(row["text"].split()) for row in rows)
        for line in lines:
            errors: Counter[str] = Counter()
            for row in rows:
                audio = through(line, samples_of(row))
                for name, hear in {"stock": rig.stock, **rig.ours}.items():
                    errors[name] += Levenshtein.distance(
                        *map(_words, (hear(audio, phrases).best.text, row["text"]))
                    )
            yield (
                f"{len(rows)} {title}, {words} words, {line}",
                {n: f"{e / words:.1%}" for n, e in errors.items()},
            )


def refusals(rig: Rig, lines: list[str], tuning: bool) -> Table:
    """Coffee orders that were refused, and noises that made words; in brackets, those that filled a slot."""
    orders = half("picovoice_requests", tuning)
    for line in lines:
        heard = [_understood(rig, row, line, None) for row in orders]
        yield f"{len(orders)} coffee orders, {line}", _tally(heard, lambda each: not each.accepted)
    noises = manifest("noise")[:: 2 if tuning else 1]
    for line in (line for line in lines if line != "noise"):
        heard = [
            _understood(rig, row, line, asking) for row in noises for asking in ("confirm", "passengers")
        ]
        yield f"{len(noises)} noises after 2 questions, {line}", _tally(heard, lambda each: bool(each.text))


def _codes(understander: Understander) -> dict[str, set[object]]:
    codes = defaultdict(set)
    for name in understander.names["place"]:
        for form in name.forms:
            codes[form.lower()].add(name.value)
    return codes


def _slot_errors(heard: Interpretation, request: Request, codes: dict[str, set[object]]) -> int:
    values = {slot.name: slot.value for slot in heard.slots if heard.accepted and slot.value}
    wanted = {
        "origin": codes[request.origin.lower()],
        "destination": codes[request.destination.lower()],
        "date": {request.day.isoformat()},
    }
    return sum(values.get(name) not in right for name, right in wanted.items())


def _understood(rig: Rig, row: Row, line: str, asking: str | None) -> dict[str, Interpretation]:
    air = rig.desk.domains["air"]
    audio = through(line, samples_of(row)[:_LONGEST_RECORDING])
    return {
        name: air.understander.interpret(hear(audio, air.phrases(asking)), Discourse(NOW, asking))
        for name, hear in {"stock": rig.stock, **rig.ours}.items()
    }


def _tally(
    heard: list[dict[str, Interpretation]], counts: Callable[[Interpretation], bool]
) -> dict[str, str]:
    by_hearer = {name: [each[name] for each in heard] for name in heard[0]}
    return {
        name: f"{sum(map(counts, results))} ({sum(each.accepted and bool(each.slots) for each in results)})"
        for name, results in by_hearer.items()
    }


def _words(text: str) -> list[str]:
    return ["o" if word == "oh" else word for word in text.split()]


def main() -> None:
    tables = {table.__name__: table for table in (requests, ablations, confirmations, dictation, refusals)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=tables, default=list(tables))
    parser.add_argument("--lines", nargs="+", choices=LINES, default=list(LINES))
    parser.add_argument("--tuning", action="store_true", help="the half that is not reported")
    options = parser.parse_args()
    rig = Rig()
    print(f"Vosk model: {rig.vosk_model.name}")
    for name in options.tables:
        print(f"\n{tables[name].__doc__}\n")
        for number, (title, figures) in enumerate(tables[name](rig, options.lines, options.tuning)):
            if number == 0:
                print(f"| | {' | '.join(figures)} |\n|{' --- |' * (len(figures) + 1)}")
            print(f"| {title} | {' | '.join(figures.values())} |", flush=True)


if __name__ == "__main__":
    main()
