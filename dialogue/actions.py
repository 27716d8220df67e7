"""What the manager asks of a domain's actions, and what they answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from nlu.interpretation import Value

Facts = Mapping[str, Any]
"""What actions have found out, as JSON values."""


@dataclass(frozen=True, slots=True)
class Offer:
    """Something that the caller may pick."""

    id: str
    """The same each time that the same thing is offered."""
    title: str
    detail: str = ""
    speech: str = ""
    """How it is read out, as a phrase. The title, if this is empty."""
    values: Facts = field(default_factory=dict)
    """A slot's name here lets callers pick by that slot. `date`, `time`, `price` and `minutes` also serve
    "anything later?", "the cheaper one" and "the fastest"."""


@dataclass(frozen=True, slots=True)
class Summary:
    """A stored booking, as a calendar needs it."""

    title: str
    start: datetime
    end: datetime
    location: str
    reference: str


@dataclass(frozen=True, slots=True)
class ActionCall:
    name: str
    slots: Mapping[str, Value]
    facts: Facts
    heard: str
    """The words of the caller's present turn."""
    offers: tuple[Offer, ...]
    """What was last read out, so that a digression can answer "how much is the second one?"."""
    writes: bool
    """It may change the database, so it must be run only for a turn that will be kept."""
    key: str
    """Within a conversation, the same whenever this very request is tried again."""


@dataclass(frozen=True, slots=True)
class ActionResult:
    """What an action found or did. The empty result means that all is well and the task goes on."""

    say: str | None = None
    """The name of a prompt."""
    text: str | None = None
    """Words to say just as they are, before the prompt."""
    facts: Facts = field(default_factory=dict)
    """For prompts, conditions and later actions."""
    slots: Mapping[str, Value | None] = field(default_factory=dict)
    """Slots to set, or with None to empty."""
    offers: tuple[Offer, ...] = ()
    """Everything that the caller could have, best first. They are read out three at a time."""
    fitting: int | None = None
    """How many of them, from the first, are what was asked for. The rest wait until the caller wants more."""
    taken: bool = False
    """The first offer is just what was asked for, so the caller need not pick it."""
    ask: str | None = None
    """A slot to empty and ask for, after which the action runs again."""
    question: str | None = None
    """The name of a prompt to ask with, in place of the slot's own question."""
    doubts: tuple[str, ...] = ()
    """Slots of which one must be wrong. Each is asked for in its turn, the least surely heard first."""
    redo: str | None = None
    """A choice to make again from fresh offers, because what was chosen has gone."""
    start: str | None = None
    """A task to begin in place of this one."""
    then: Literal["go_on", "finish", "hand_over", "emergency"] = "go_on"
    summary: Summary | None = None
