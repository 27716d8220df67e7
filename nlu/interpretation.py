"""What understanding is told about the conversation, and what it gives back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

Value = str | int
"""A slot's value. Dates are ISO; a time is `HH:MM`, or `HH:MM-HH:MM` for a window."""

OTHER = "other"
"""The background act: speech that fits none of the domain's acts."""


def phone_value(number: str) -> str:
    """A North American number is kept as its ten digits, without the +1. Any other stays as it is."""
    return re.sub(r"^\+?1(?=\d{10}$)", "", number)


@dataclass(frozen=True, slots=True)
class Discourse:
    """The conversation so far, as far as it bears on the meaning of the next turn."""

    now: datetime
    """The caller's local time, from which "tomorrow" is counted."""
    asking: str | None = None
    """A slot's name, `confirm`, `choice` or `screening`."""
    previous_act: str | None = None
    slots: Mapping[str, Value] = field(default_factory=dict)
    """Values so far, which anchor phrases such as "two days later" and "the 14th"."""
    talked_about: Mapping[str, Value] = field(default_factory=dict)
    """By slot, the day that the desk last offered or found booked, from which "a day later" is counted."""
    turned_down: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    """By slot, values that the caller has said were misheard."""
    heard_as: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By slot, the words that were heard at the caller's earlier tries at a name or a date of birth."""


@dataclass(frozen=True, slots=True)
class SlotValue:
    name: str
    value: Value | None
    """None when the words were recognised as this slot but name nothing known, or more than one thing."""
    text: str
    confidence: float
    candidates: tuple[Value, ...] = ()
    """What an ambiguous name, such as "Portland", may stand for."""
    is_past: bool = False
    """It is a day before today."""


@dataclass(frozen=True, slots=True)
class Interpretation:
    act: str
    confidence: float
    accepted: bool
    slots: tuple[SlotValue, ...] = ()
    text: str = ""
    """The reading of the lattice that was understood."""
    answer: str | None = None
    """`yes` or `no` when the turn begins with one and `act` is what follows: "yes, and make it business"."""
    denied: tuple[SlotValue, ...] = ()
    """Values that the caller ruled out: "not Tuesday"."""
    unfinished: bool = False
    """The words break off: a trailing filler, a dangling "from", half a phone number."""
    trace: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """How the result was reached, as JSON values, for the operator's console."""

    def slot(self, name: str) -> SlotValue | None:
        return next((slot for slot in self.slots if slot.name == name), None)
