"""Turns templates and values into sentences, written for the eye: speech output says them aloud."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, time
from typing import Any

from dialogue.events import Clause
from dialogue.spec import Spec
from dialogue.templates import fill, placeholders, sentences
from nlu.interpretation import Value, phone_value


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)


def _day(value: str) -> str:
    day = date.fromisoformat(value[:10])
    return f"{day:%A, %B} {day.day}"


def _birth_date(value: str) -> str:
    day = date.fromisoformat(value)
    return f"{day:%B} {day.day}, {day.year}"


def _clock(value: str) -> str:
    at = time.fromisoformat(value)
    return f"{at.hour % 12 or 12}:{at:%M} {'AM' if at.hour < 12 else 'PM'}"


def _time(value: str) -> str:
    match value.split("-"):
        case ["00:00", end]:
            return f"before {_clock(end)}"
        case [start, "23:59"]:
            return f"after {_clock(start)}"
        case [start, end]:
            return f"between {_clock(start)} and {_clock(end)}"
    return _clock(value)


def _phone(value: str) -> str:
    return re.sub(r"^(\d{3})(\d{3})(\d{4})$", r"\1-\2-\3", phone_value(value))


def _money(value: str) -> str:
    return f"${float(value):,.2f}".removesuffix(".00")


FORMATS: Mapping[str, Callable[[str], str]] = {
    "date": _day,
    "birth_date": _birth_date,
    "time": _time,
    "phone": _phone,
    "money": _money,
}


def worded(spec: Spec, value: Any, kind: str) -> str:
    """A value as it is said, given a slot's type or a placeholder's format."""
    if isinstance(value, list | tuple):
        return listed([worded(spec, item, kind) for item in value])
    written = str(value)
    if kind in spec.names:
        return spec.names[kind].get(written, (written.replace("_", " "),))[0]
    try:
        return FORMATS.get(kind, str)(written)
    except ValueError:
        # A write may already have happened, so a fact in another notation is said as it came.
        return written


def called(spec: Spec, slot: str) -> tuple[str, ...]:
    return (*spec.slots[slot].called, slot.replace("_", " "))


def mentioned(phrases: Iterable[str], text: str) -> list[str]:
    spoken = f" {' '.join(words(text))} "
    return [phrase for phrase in phrases if f" {' '.join(words(phrase))} " in spoken]


def words(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.lower())


@dataclass(frozen=True)
class Wording:
    """What a template can speak of at one point in a task."""

    spec: Spec
    slots: Mapping[str, Value]
    facts: Mapping[str, Any]
    personal: Collection[str]
    """The slots and facts that may tell who the caller is, or what ails them."""

    def clauses(self, template: str) -> list[Clause]:
        return [
            Clause(_capitalised(sentence), personal=self._is_personal(part))
            for part in sentences(template)
            for sentence in sentences(fill(part, self._look_up))
        ]

    def _look_up(self, path: str, kind: str) -> str | None:
        if path in self.slots:
            return worded(self.spec, self.slots[path], kind or self.spec.slots[path].type)
        value: Any = {**self.spec.constants, **self.facts}
        for part in path.split("."):
            value = value.get(part) if isinstance(value, Mapping) else None
        return None if value is None else worded(self.spec, value, kind)

    def _is_personal(self, template: str) -> bool:
        return any(path.partition(".")[0] in self.personal for path, _ in placeholders(template))


def _capitalised(sentence: str) -> str:
    return sentence[0].upper() + sentence[1:]
