"""The simulated callers of `bench.dialogues` on a real-time line, and a verdict on each of their turns."""

import asyncio
import importlib
import math
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from asr.audio import RATE, Samples
from asr.lattice import Lattice
from bench.callers import Caller, Chance
from bench.calls.line import Line, Reply
from bench.dialogues import PATIENCE, as_drawled, converse
from bench.synthetic_callers import CALLER_VOICES, speak
from dialogue.listening import answers_question
from server.desk.desk import Desk
from server.desk.draft import Draft, Utterance
from server.desk.turn import Turn

DOMAINS = ("air", "medical")
THINKING_SECONDS = 0.6
_LONGEST_WAIT = 5.0

Carrier = Callable[[str], AbstractAsyncContextManager[Line]]
"""Dials a domain."""
_T = TypeVar("_T")
_backstage = ThreadPoolExecutor(1)


class Kind(StrEnum):
    """What a turn would be if it were heard perfectly."""

    COMPLETE = "complete"
    SECOND_OPINION = "second opinion"
    OPEN = "open-ended"
    WRITES = "writes"


class Miss(StrEnum):
    CUT_OFF = "cut off"
    MISUNDERSTOOD = "misunderstood"
    UNANSWERED = "unanswered"


@dataclass(frozen=True)
class Exchange:
    domain: str
    kind: Kind
    text: str
    heard: str
    miss: Miss | None
    gap: float
    ran_dry: bool


def new_caller(desk: Desk, number: int, *, reporting: bool) -> tuple[str, Caller]:
    domain, chance = DOMAINS[number % 2], Chance()
    chance.start(number, reporting=reporting)
    with desk.database.write() as connection:
        return domain, importlib.import_module(f"bench.{domain}_callers").new_caller(
            chance, connection, desk.site
        )


def voice_of(text: str, number: int) -> Samples:
    # The first voice babbles when given a single word.
    return speak(as_drawled(text), CALLER_VOICES[number // 2 % 2 if " " in text else 1]).samples


def rehearse(desk: Desk, callers: int, *, reporting: bool) -> None:
    """Synthesise ahead what callers say while they are understood. The rest is made while they listen."""

    def line(text: str, asking: str | None, number: int) -> Lattice:
        voice_of(text, number)
        return Lattice.from_text(text)

    for number in range(callers):
        converse(desk, *new_caller(desk, number, reporting=reporting), line, number)


def kind_of(desk: Desk, meant: Draft) -> Kind:
    state, heard = meant.conversation.state, meant.interpretation
    assert heard
    if meant.irrevocable:
        return Kind.WRITES
    if meant.alarmed or not answers_question(state, heard):
        return Kind.OPEN
    domain = desk.domains[meant.conversation.domain].domain
    return Kind.SECOND_OPINION if domain.needs_second_opinion(state.asking, heard) else Kind.COMPLETE


def is_understood(desk: Desk, meant: Draft, caller: Caller, turn: Turn) -> bool:
    """The spoken turn gave the same values as its text does, and the same act or next question."""
    typed, spoken = meant.interpretation, turn.interpretation
    if not (typed and spoken and typed.accepted and spoken.accepted):
        return False
    slots = desk.domains[meant.conversation.domain].spec.slots
    wanted, heard = (
        {each.name: each.value for each in values if slots[each.name].type != "text"}
        for values in (typed.slots, spoken.slots)
    )
    same_values = wanted.keys() == heard.keys() and all(
        heard[name] == value or (name == "name" and caller.sounds_right(name, heard[name] or ""))
        for name, value in wanted.items()
    )
    same_course = (turn.task, turn.asking) == (meant.state.task, meant.state.asking)
    return same_values and (typed.act == spoken.act or same_course)


async def backstage(job: Callable[[], _T]) -> _T:
    """Off the loop that keeps time, and one job at a time."""
    return await asyncio.get_running_loop().run_in_executor(_backstage, job)


@dataclass
class Callers:
    """Makes calls, each by a new caller, and gathers their exchanges."""

    desk: Desk
    carrier: Carrier
    reporting: bool
    spacing: float = 0.0
    """Seconds that are kept between the ends of any two callers' turns."""
    next_number: int = 0

    def __post_init__(self) -> None:
        self.exchanges: list[Exchange] = []
        self.lines: list[Line] = []
        self._ends: list[float] = []

    async def keep_calling(self) -> None:
        while True:
            number, self.next_number = self.next_number, self.next_number + 1
            await self._call(number)

    async def _call(self, number: int) -> None:
        domain, caller = await backstage(lambda: new_caller(self.desk, number, reporting=self.reporting))
        asked: Counter[str | None] = Counter()
        async with self.carrier(domain) as line:
            self.lines.append(line)
            await line.until(lambda: line.replies)
            if not line.replies:
                self.exchanges.append(Exchange(domain, Kind.OPEN, "", "", Miss.UNANSWERED, math.inf, False))
                await asyncio.sleep(_LONGEST_WAIT)
            while not line.ended and line.replies and asked.total() < PATIENCE:
                turn = next(reply.turn for reply in reversed(line.replies) if not reply.retracted)
                if turn.done or turn.task == "call_back" or caller.is_served(turn):
                    break
                text = caller.say(turn, asked[turn.asking])
                asked[turn.asking] += 1
                await self._exchange(line, caller, text, number)
            await line.until(line.is_quiet)

    async def _exchange(self, line: Line, caller: Caller, text: str, number: int) -> None:
        speech = await backstage(lambda: voice_of(text, number))
        utterance = Utterance(Lattice.from_text(text))
        meant = await backstage(lambda: self.desk.consider(self.desk.find(line.conversation), utterance))
        await line.until(line.is_quiet)
        earlier = len(line.replies)
        # An impatient caller waits until the desk no longer expects its own echo.
        start = time.monotonic() + THINKING_SECONDS * (2 if line.impatient else 1)
        if self.spacing:
            start = self._free_end(start + len(speech) / RATE) - len(speech) / RATE
        _, ended = line.say(speech, start)

        def is_answered() -> bool:
            reply = line.replies[-1]
            return reply.arrived > ended and not reply.retracted

        await line.until(is_answered, ended + _LONGEST_WAIT - time.monotonic())
        await line.until(lambda: line.replies[-1].is_delivered)
        if not line.ended or line.replies[earlier:]:
            self.exchanges.append(self._judge(meant, caller, line.replies[earlier:], ended))

    def _free_end(self, end: float) -> float:
        """The first free moment. Behind the last of the others, a caller would wait until a reprompt."""
        for taken in sorted(self._ends):
            if abs(end - taken) < self.spacing:
                end = taken + self.spacing
        self._ends.append(end)
        return end

    def _judge(self, meant: Draft, caller: Caller, replies: list[Reply], ended: float) -> Exchange:
        assert meant.interpretation
        domain, kind, text = meant.conversation.domain, kind_of(self.desk, meant), meant.interpretation.text
        if not replies:
            return Exchange(domain, kind, text, "", Miss.UNANSWERED, math.inf, False)
        reply, miss = replies[-1], None
        if len(replies) > 1 or reply.arrived < ended or reply.clears:
            miss = Miss.CUT_OFF
        elif not is_understood(self.desk, meant, caller, reply.turn):
            miss = Miss.MISUNDERSTOOD
        return Exchange(domain, kind, text, reply.turn.heard, miss, reply.first_sound - ended, reply.ran_dry)
