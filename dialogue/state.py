"""Everything that is remembered of a conversation between turns. It is immutable, and stored as JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from pydantic import TypeAdapter

from dialogue.actions import Facts, Offer, Summary
from dialogue.events import Channel, Clause, HandOver
from nlu.interpretation import Discourse, Value

EMERGENCY = "emergency"
"""The task of a caller who has been told to get emergency help."""

Browse = Literal["earlier", "later", "more"]


@dataclass(frozen=True, slots=True)
class Slot:
    value: Value
    confidence: float = 1.0
    confirmed: bool = False
    turn: int = 0
    assumed: bool = False
    """It is a default or the caller ID: the caller never said it."""


@dataclass(frozen=True, slots=True)
class Finding:
    """What one step came to, and from which inputs. It stands for as long as they do."""

    slots: Mapping[str, Value] = field(default_factory=dict)
    earlier_facts: str = ""
    """A digest of what the steps before it had found."""
    facts: Facts = field(default_factory=dict)
    offers: tuple[Offer, ...] = ()
    """Those last read out."""
    seen: tuple[str, ...] = ()
    chosen: Offer | None = None
    chosen_at: int = 0
    pointed_out: str | None = None
    """The id of the offer that answered "which is the fastest?", and that a yes would take."""
    browse: Browse | None = None
    """The caller wants other offers, so the action must run again."""
    waiting: bool = False
    """The action asked for a slot, and must run again once that is answered."""

    @property
    def in_view(self) -> Offer | None:
        """The offer that "yes" or "that one" would mean."""
        if len(self.offers) == 1:
            return self.offers[0]
        return next((offer for offer in self.offers if offer.id == self.pointed_out), None)


@dataclass(frozen=True, slots=True)
class Wanted:
    """A slot to ask for ahead of the task's own order."""

    slot: str
    question: str | None = None
    """The name of a prompt that replaces the slot's own question."""
    skippable: bool = False


@dataclass(frozen=True, slots=True)
class Frame:
    """One task, and how far it has come."""

    task: str | None = None
    slots: Mapping[str, Slot] = field(default_factory=dict)
    skipped: tuple[str, ...] = ()
    unclear: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    """Slots that were given an ambiguous name, and what it may stand for."""
    any_of: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    """Slots that were given several values, of which any will do."""
    ruled_out: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    findings: Mapping[int, Finding] = field(default_factory=dict)
    """By the step's place in the task."""
    wanted: Wanted | None = None
    refusals: int = 0
    """How often something that the caller gave was turned down."""
    mishearings: int = 0
    """How often the caller has said that a value was misheard."""
    turned_down: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    """By slot, those values."""
    heard_as: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By slot, the words of the caller's latest tries at a name or a birth date, to make out the next by."""
    doubted: tuple[str, ...] = ()
    """The slots that were asked for again because an action doubted them."""
    begun_at: int = 0
    settled: int = 0
    """How many steps lie behind a completed write, and are never walked again."""
    finished: bool = False

    @property
    def values(self) -> dict[str, Value]:
        return {name: slot.value for name, slot in self.slots.items()}

    @property
    def talked_about(self) -> dict[str, Value]:
        """What "a day later" is counted from: the last offer, or else the booking that is being changed."""
        anchors: dict[str, Value] = {}
        for _, found in sorted(self.findings.items()) if self.under_way else ():
            anchors |= found.facts.get("talked_about", {})
            offer = found.chosen or next(iter(found.offers), None)
            if offer and (day := offer.values.get("date")):
                anchors["return_date" if "return_date" in found.slots else "date"] = day
                if not found.chosen:
                    anchors["date"] = day  # While returns are on offer, a plain date is heard as theirs.
        return anchors

    @property
    def under_way(self) -> bool:
        return self.task is not None and not self.finished


@dataclass(frozen=True, slots=True)
class Question:
    """What the desk is waiting to hear."""

    kind: Literal["open", "anything_else", "slot", "which", "check", "choice", "read_back", "amend", "start"]
    asking: str | None = None
    """The question as clients and understanding know it."""
    slot: str | None = None
    slot_type: str | None = None
    step: int | None = None
    task: str | None = None
    """The task that a yes would begin or go back to."""
    read_out: str | None = None
    """A digest of the request or the offers that were read out, unless they were not heard in full."""


@dataclass(frozen=True, slots=True)
class Pending:
    """The part of a turn that is already worked out, while an action runs."""

    step: int | None
    """None for the domain's fallback."""
    heard: str
    said: tuple[Clause, ...]
    actions_run: int


@dataclass(frozen=True, slots=True)
class State:
    channel: Channel = field(default_factory=Channel)
    edition: str = ""
    """Of the domain's tasks and slots, which the frames refer to."""
    frame: Frame = field(default_factory=Frame)
    suspended: tuple[Frame, ...] = ()
    remembered: Mapping[str, Slot] = field(default_factory=dict)
    """What was said during earlier tasks, which a new one may take over."""
    question: Question = Question("open")
    turn: int = 0
    done: bool = False
    stalls: int = 0
    """Turns in a row that brought the conversation no further."""
    misses: int = 0
    """Those among them that were not understood."""
    silences: int = 0
    previous_act: str | None = None
    last_said: tuple[Clause, ...] = ()
    """What the last step forward said before its question, for "say that again"."""
    summary: Summary | None = None
    handing_over: HandOver | None = None
    pending: Pending | None = None

    @property
    def task(self) -> str | None:
        return self.frame.task

    @property
    def asking(self) -> str | None:
        return self.question.asking

    @property
    def slots(self) -> Mapping[str, Slot]:
        return self.frame.slots

    @property
    def offers(self) -> tuple[Offer, ...]:
        """Those among which the caller is being asked to choose."""
        if self.question.kind != "choice" or self.question.step is None:
            return ()
        return self.frame.findings[self.question.step].offers

    def discourse(self, now: datetime) -> Discourse:
        frame = self.frame
        return Discourse(
            now,
            self.asking,
            self.previous_act,
            frame.values,
            frame.talked_about,
            frame.turned_down,
            frame.heard_as,
        )

    def to_json(self) -> dict[str, Any]:
        stored: dict[str, Any] = _JSON.dump_python(self, mode="json", exclude_defaults=True)
        return stored

    @staticmethod
    def from_json(stored: Mapping[str, Any]) -> "State":
        return _JSON.validate_python(stored)


_JSON = TypeAdapter(State)
