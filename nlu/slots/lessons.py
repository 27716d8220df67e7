"""Turns a labelled sentence into what the tagger learns from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from nlu.examples import Example, Span
from nlu.interpretation import OTHER
from nlu.names import Names
from nlu.slots.samples import Sampler
from nlu.slots.tokens import tokenise
from nlu.slots.units import CLOSED_TYPES, TEXT, Segmenter, Unit, is_list

_BARE_ANSWERS, _UNASKED_VALUES = 16, 100


class Tag(NamedTuple):
    """Units `first` up to `end` fill a slot."""

    slot: str
    first: int
    end: int
    confidence: float = 1.0


@dataclass(frozen=True, slots=True)
class Lesson:
    units: Sequence[Unit]
    tags: Sequence[Tag]
    asking: str | None


def family_of(slot: str, slot_types: Mapping[str, str]) -> str:
    """Slots of a family take the same values: those of a type, or such as `from.city` and `to.city`."""
    return slot_types[slot] if slot_types[slot] != TEXT else slot.rpartition(".")[2]


def bare_answers(slot_types: Mapping[str, str], names: Names) -> Iterator[Example]:
    """Any slot may be asked for and answered with nothing but a value, which need not be in its list."""
    listed, unlisted = Sampler(names, Random(0)), Sampler({}, Random(0))
    for slot, type_name in slot_types.items():
        for draw in range(_BARE_ANSWERS if type_name != TEXT else 0):
            text = (listed if draw % 4 else unlisted).draw(type_name, spoken=draw % 3 == 0)
            yield Example(text, "inform", (Span(slot, 0, len(text)),), asking=slot)
        # Unasked, "at five" is the slot `time`, and not `arrival_time`.
        for draw in range(_UNASKED_VALUES if slot == type_name and slot in ("date", "time") else 0):
            text = listed.draw(type_name, spoken=draw % 2 == 0)
            yield Example(text, "inform", (Span(slot, 0, len(text)),))


def lessons_from(
    examples: Iterable[Example], segmenter: Segmenter, slot_types: Mapping[str, str]
) -> Iterator[Lesson]:
    for example in examples:
        lesson = lesson_from(example, segmenter, slot_types)
        # Sentences outside the domain are not labelled, and would teach that "tomorrow" is no date.
        if example.act != OTHER or not any(unit.is_value for unit in lesson.units):
            yield lesson


def lesson_from(example: Example, segmenter: Segmenter, slot_types: Mapping[str, str]) -> Lesson:
    units = segmenter.units(tokenise(example.text))
    tags: list[Tag] = []
    for span in sorted(example.spans, key=lambda span: span.start):
        tag = _tag(span, units, slot_types[span.name])
        if tag and (not tags or tags[-1].end <= tag.first):
            tags.append(tag)
    return Lesson(units, tags, example.asking)


def _tag(span: Span, units: Sequence[Unit], type_name: str) -> Tag | None:
    """In "the 11th" or "one person", only the mention is tagged: the other words are context."""
    inside = [
        index
        for index, unit in enumerate(units)
        if unit.tokens[0].start < span.end and unit.tokens[-1].end > span.start
    ]
    mentioned = [index for index in inside if type_name in units[index].mentions]
    if type_name in CLOSED_TYPES:
        inside = sorted(mentioned, key=lambda index: -len(units[index].tokens))[:1]
    elif mentioned and is_list(type_name):
        inside = mentioned[-1:]
    return Tag(span.name, inside[0], inside[-1] + 1) if inside else None
