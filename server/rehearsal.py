"""Does ahead what the first callers would otherwise wait for. Nothing here owes anything to a caller."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta

import soxr

from asr.audio import RATE
from dialogue.spec import Spec
from dialogue.templates import fill, placeholders
from dialogue.wording import worded
from nlu.people.choice import likeliest_name
from server.call.calls import Calls
from server.desk.desk import Desk

_DAYS_AHEAD = 100
_PRICES = range(50, 500)
_MOST_NAMES = 300
_USUAL_SENTENCE = "This sentence is about as long as most of those that a caller says, or that the desk does."


def rehearse(desk: Desk, calls: Calls) -> None:
    domains = desk.domains.values()
    questions = [
        staffed.phrases(asking)
        for staffed in domains
        for asking in (None, "confirm", *staffed.domain.language.corpus.answers)
    ]
    for phrases in questions:
        calls.recognisers.prepare(phrases)
    for staffed in domains:
        calls.speech.warm(likely_clauses(staffed.spec, staffed.now().date()))
    # Each engine's first run is slow, since it reads its tables and sets up its working memory.
    likeliest_name({"jon smyth": 1.0}, (), ())
    sound = calls.speech.say(_USUAL_SENTENCE, personal=True).result()
    for phrases in questions[:1]:
        calls.recognisers.hear(soxr.resample(sound.samples, sound.rate, RATE), phrases)


def likely_clauses(spec: Spec, today: date) -> Iterator[str]:
    """Each sentence of `often_said`, with each likely value."""
    for template in spec.often_said:
        for kind, _ in placeholders(template)[:1]:
            for value in _likely_values(spec, kind, today):
                yield _filled(template, worded(spec, value, kind))


def _likely_values(spec: Spec, kind: str, today: date) -> Iterable[object]:
    match kind:
        case "date":
            return (today + timedelta(days) for days in range(_DAYS_AHEAD))
        case "time":
            return (f"{hour:02}:{minute:02}" for hour in range(24) for minute in range(0, 60, 5))
        case "money":
            return _PRICES
    return list(spec.names.get(kind, ()))[:_MOST_NAMES]


def _filled(template: str, words: str) -> str:
    return fill(template, lambda *_: words)
