"""What can happen to a conversation, and what the manager says in return."""

from dataclasses import dataclass, field

from dialogue.actions import ActionResult
from nlu.interpretation import Interpretation


@dataclass(frozen=True, slots=True)
class Channel:
    """What is true of one conversation's line and hour."""

    can_transfer: bool = False
    staffed: bool = True
    keypad: bool = False
    caller_number: str | None = None
    """Where the call seems to come from. It proves nothing."""
    demo: bool = False
    """The domain's data is invented, and the greeting must say so."""


@dataclass(frozen=True, slots=True)
class Opened:
    channel: Channel = field(default_factory=Channel)


@dataclass(frozen=True, slots=True)
class Resumed:
    """The caller is back on a new connection, and needs the open question again."""


@dataclass(frozen=True, slots=True)
class Heard:
    interpretation: Interpretation
    prompt_heard: bool = True
    """The last reply had been played to its end."""


@dataclass(frozen=True, slots=True)
class Silence:
    """The caller has said nothing for a while."""


@dataclass(frozen=True, slots=True)
class ActionDone:
    result: ActionResult


@dataclass(frozen=True, slots=True)
class ActionFailed:
    unknown: bool = False
    """A write was sent and no answer came, so it may or may not have happened."""


@dataclass(frozen=True, slots=True)
class Alarm:
    """A guard has heard signs of an emergency. Every task is dropped, and `text` is said."""

    text: str
    borderline: bool = False
    """It gives way if the last reply was an alarm too, so that a false one does not shut the caller out."""


@dataclass(frozen=True, slots=True)
class TransferFailed:
    """Nobody took the call that was being handed over."""


Event = Opened | Resumed | Heard | Silence | ActionDone | ActionFailed | Alarm | TransferFailed


@dataclass(frozen=True, slots=True)
class Clause:
    """One sentence: the unit by which speech is cached."""

    text: str
    personal: bool = False


@dataclass(frozen=True, slots=True)
class HandOver:
    """What staff need to know to take over."""

    reason: str
    """`asked`, `not_understood`, `refused`, `failed`, `unknown_outcome`, `too_long` or `domain`."""
    summary: str
    phone: str | None = None
    """The number on which the caller has agreed to be called back."""


@dataclass(frozen=True, slots=True)
class Reply:
    clauses: tuple[Clause, ...]
    end: bool = False
    transfer: bool = False
    hand_over: HandOver | None = None
    """To be stored with this turn, before the reply is spoken."""

    @property
    def text(self) -> str:
        return " ".join(clause.text for clause in self.clauses)
