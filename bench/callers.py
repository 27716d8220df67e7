"""Simulated callers, who hesitate, over-answer, change their minds and digress. Wordings are model-written.

A domain supplies bench/DOMAIN_callers.py, whose `new_caller(chance, connection, site)` makes a `Caller`.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum
from random import Random
from types import ModuleType
from typing import TypeVar

from sqlalchemy import Connection

from dialogue.actions import Offer
from domains.common.identity import same_name
from nlu.interpretation import Value
from nlu.slots.values.dictation import RADIO_ALPHABET
from server.desk.turn import Turn

Item = TypeVar("Item")

SPELLED = ("name", "reference")
RADIO_WORDS = {word[0].upper(): word for word in RADIO_ALPHABET} | {"X": "x-ray"}
_YES = (
    "Yes.", "Yes, please.", "Yeah, that's the one.", "That's all correct.", "Yep, go right ahead.",
    "Sounds perfect to me.", "Yes, that's exactly it.", "Sure, let's do that.", "Correct, thank you.",
    "Yeah, all of that is right.", "Okay, please go ahead with it.", "Yes, that'll do nicely.",
)  # fmt: skip
_NO = ("No.", "Nope.", "No, nothing like that.", "No, I wouldn't say so.", "No, not at all.", "No, none.")
_CORRECTIONS = ("No, {}.", "No no, {}.", "That's not right, {}.", "Sorry, no, {}.")
_COMPLAINTS = ("No, the {} is still wrong.", "No, you still have the wrong {}.")
_SECOND_THOUGHTS = ("Actually, {}.", "Oh wait, {}.", "Sorry, {}.", "Hang on, {}.")
_YES_BUT = ("Yes, but {}.", "Yeah, but {}.")
_POSITIONS = ("first", "second", "third")
_PICKS = (
    "The {} one.", "The {} one, please.", "Let me have the {} one.", "I'll go for the {}.",
    "The {} sounds best.", "The {} one would suit me.", "Let's say the {} one.", "I'd like that {} one.",
)  # fmt: skip
_MORE = ("What else have you got?", "Are there any more?", "None of those, really.", "Got any others?")
_PARDON = (
    "Sorry, say that once more?",
    "Could I hear that again?",
    "I didn't quite hear you.",
    "Come again?",
)
_DONT_KNOW = ("I'm really not sure.", "I don't know that.", "No idea, sorry.", "I couldn't say.")

HESITATES, OVER_ANSWERS, DIGRESSES, MISHEARS = 0.25, 0.3, 0.15, 0.05
"""The first two are shares of turns, and the others of callers."""


class Outcome(Enum):
    RIGHT = "right"
    NOTHING = "nothing done"
    WRONG = "wrong"
    """The desk wrote something that the caller did not want."""


class Chance(Random):
    """Every list of wordings has two halves: one to tune on, and one that is kept for reporting."""

    def start(self, number: int, *, reporting: bool) -> None:
        self.half = int(reporting)
        self.seed(2 * number + self.half)

    def wording(self, options: Sequence[Item]) -> Item:
        return self.choice(options[self.half :: 2] or options)


class Caller(ABC):
    """One caller with one goal. A domain says what is wanted and how to word it; the manner is common."""

    wordings: ModuleType
    """The domain's STATEMENTS and DIGRESSIONS."""

    def __init__(self, chance: Chance, kind: str, task: str, wanted: dict[str, Value]) -> None:
        self.chance, self.kind, self.task = chance, kind, task
        self.wanted = wanted
        """The slots' values, as the caller wants them now."""
        self.second_thought: tuple[str, Value] | None = None
        """A slot and the value that the caller will come to want instead, partway through."""
        self.chosen: list[Offer] = []
        """What the caller has picked, oldest first."""
        self.question = ""
        self._corrected: set[str] = set()
        self._digresses = chance.random() < DIGRESSES
        self._mishears = chance.random() < MISHEARS

    @abstractmethod
    def request(self) -> str:
        """Asks for the task, with any number of the wanted values. Said again if it is not understood."""

    @abstractmethod
    def answer(self, slot: str, attempt: int) -> str | None:
        """Answers the question for a slot, for the `attempt`th time from 0. None is "I don't know"."""

    @abstractmethod
    def words(self, slot: str) -> str:
        """A slot's wanted value, as the caller says it."""

    def state(self, slot: str) -> str:
        """A clause that names a slot's wanted value unasked, such as "I'm leaving on Friday"."""
        return self.chance.wording(self.wordings.STATEMENTS[slot]).format(self.words(slot))

    def spelled(self, slot: str, attempt: int) -> str:
        """A name or a reference that the desk asks for again."""
        if slot == "name":
            return self._spelled_name(attempt)
        return ", ".join(RADIO_WORDS.get(each, each) for each in self.words(slot)) + "."

    def _spelled_name(self, attempt: int) -> str:
        """By turns letter by letter and in the radio alphabet: the last name at first, and then both."""
        first, last = (
            ", ".join(RADIO_WORDS[letter] if attempt % 2 == 0 else letter for letter in part) + "."
            for part in self.words("name").upper().split()
        )
        if "And the last name?" in self.question:
            return last
        if "And the first name?" in self.question:
            return first
        return (
            f"First name {first} Last name {last}"
            if attempt > 2
            else f"{self.words('name').split()[0]}, {last}"
        )

    def digression(self) -> str:
        """A side question."""
        return self.chance.wording(self.wordings.DIGRESSIONS)

    @abstractmethod
    def is_served(self, turn: Turn) -> bool:
        """Whether the desk has now said that the goal is met, so that the caller hangs up."""

    @abstractmethod
    def outcome(self, connection: Connection, turn: Turn) -> Outcome:
        """Judges the database, given the last turn."""

    def suits(self, offer: Offer) -> bool:
        return True

    def pick(self, offers: Sequence[Offer], offer: Offer) -> str:
        """Picks by position. A domain adds picking by time, name or price."""
        if len(offers) == 1:
            return self.chance.wording(_YES)
        return self.chance.wording(_PICKS).format(_POSITIONS[offers.index(offer)])

    def sounds_right(self, slot: str, heard: Value) -> bool:
        """Whether a value would pass when it is read back."""
        if slot == "name":
            return same_name(str(heard), str(self.wanted[slot]))
        return str(heard).casefold() == str(self.wanted[slot]).casefold()

    def objection(self, turn: Turn) -> str | None:
        """What the caller says against a read-back whose slots are right, such as one of another flight."""
        return None

    def say(self, turn: Turn, attempt: int) -> str:
        """The next turn. `attempt` counts how often this same question was asked before."""
        self.question = turn.reply
        text = self._meant(turn, attempt)
        return self._hesitant(text) if self.chance.random() < HESITATES else text

    def _meant(self, turn: Turn, attempt: int) -> str:
        chance = self.chance
        wrong = [s for s in self.wanted if s in turn.slots and not self.sounds_right(s, turn.slots[s])]
        if turn.asking is None:
            is_amending = turn.task == self.task and wrong
            return self.state(wrong[0]) if is_amending else self.request()
        if turn.asking == "screening":
            return chance.wording(_NO)
        if interruption := self._interruption(turn):
            return interruption
        if turn.asking in ("confirm", "choice") and wrong:
            return self._correct(turn, wrong)
        if turn.asking == "confirm":
            return self.objection(turn) or chance.wording(_YES)
        if turn.asking == "choice":
            return self._choose(turn.offers)
        return self._answer(turn, turn.asking, attempt)

    def _correct(self, turn: Turn, wrong: list[str]) -> str:
        """Corrects what was just said back. If that has failed before, names the slot so as to be asked."""
        just_heard = [value.name for value in turn.interpretation.slots] if turn.interpretation else []
        slot = min(wrong, key=lambda name: name not in just_heard)
        if slot in self._corrected:
            return self.chance.wording(_COMPLAINTS).format(slot.replace("_", " "))
        self._corrected.add(slot)
        return self.chance.wording(_CORRECTIONS).format(self.state(slot))

    def _interruption(self, turn: Turn) -> str | None:
        chance = self.chance
        if self.second_thought and self.second_thought[0] in turn.slots:
            is_last_chance = turn.asking == "confirm"
            if is_last_chance or chance.random() < 0.4:
                (slot, value), self.second_thought = self.second_thought, None
                self.wanted[slot] = value
                return chance.wording(_YES_BUT if is_last_chance else _SECOND_THOUGHTS).format(
                    self.state(slot)
                )
        if self._digresses and chance.random() < 0.4:
            self._digresses = False
            return self.digression()
        if self._mishears and chance.random() < 0.4:
            self._mishears = False
            return chance.wording(_PARDON)
        return None

    def _choose(self, offers: Sequence[Offer]) -> str:
        if not (suitable := [offer for offer in offers if self.suits(offer)]):
            return self.chance.wording(_MORE)
        self.chosen.append(self.chance.choice(suitable))
        return self.pick(offers, self.chosen[-1])

    def _answer(self, turn: Turn, slot: str, attempt: int) -> str:
        text = self.answer(slot, attempt)
        if text is None:
            return self.chance.wording(_DONT_KNOW)
        unsaid = [other for other in self.wanted if other != slot and other not in turn.slots]
        if unsaid and not attempt and self.chance.random() < OVER_ANSWERS:
            return f"{text.rstrip('.')}, and {self.state(unsaid[0])}."
        return text

    def _hesitant(self, text: str) -> str:
        words = text.split()
        place = self.chance.randrange(len(words))
        stutters = words[place].isalpha() and words[place].islower() and self.chance.random() < 0.3
        words.insert(place, words[place] if stutters else self.chance.choice(("um,", "uh,")))
        return " ".join(words)
