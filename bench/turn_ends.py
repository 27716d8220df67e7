"""When the desk takes a turn as over: the callers of `bench.calls`, on a virtual clock.

    python -m bench.turn_ends --count 80
    python -m bench.turn_ends --count 80 --report

Their speech goes through the real ear, listener and floor, whose CPU time is added to the clock. So a gap
here is the wait and the hearing, without the network or the reply's synthesis. Without --report the callers
use the other half of their wordings, and each turn that is cut off or slow is printed.
"""

import math
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import numpy as np
import typer

from asr.audio import RATE, Samples
from asr.events import VoiceStarted, VoiceStopped
from asr.lattice import Lattice
from asr.recognisers import Recognisers
from bench.calls.callers import (
    THINKING_SECONDS,
    Exchange,
    Kind,
    Miss,
    is_understood,
    kind_of,
    new_caller,
    voice_of,
)
from bench.calls.line import AUDIBLE, FRAME, HISS
from bench.calls.report import spread
from bench.calls.sides import desk_in
from bench.calls.turn_taking import paused_requests
from bench.dialogues import PATIENCE
from dialogue.floor import Command, Floor
from server.call.listener import Listener
from server.desk.desk import Answer, Desk
from server.desk.draft import Draft, Utterance
from server.recognisers import load_recognisers

_LONGEST_WAIT = 5.0
_SLOW = {Kind.COMPLETE: 0.45, Kind.SECOND_OPINION: 0.55}


@dataclass(frozen=True)
class Replied:
    answer: Answer
    after: float
    """Seconds from the caller's last audible sample, and so negative if they had not finished."""


@dataclass(frozen=True)
class Pause:
    cues: Mapping[str, float]
    went_on: bool


class VirtualCall:
    """Drives a listener and a floor as the call loop does."""

    def __init__(self, desk: Desk, recognisers: Recognisers, domain: str) -> None:
        self.answer, _ = desk.open(domain, "bench")
        self.second_opinions = 0
        self.pauses: list[Pause] = []
        self._desk, self._conversation = desk, self.answer.conversation
        self._listener, self._floor = Listener(desk, recognisers), Floor()
        self._listener.expect_answer(self._conversation)
        self._floor.silence_patience = math.inf
        self._draft: Draft | None = None
        self._heard = self._wall = self._ended = 0.0
        self._replies: list[Replied] = []

    def say(self, speech: Samples) -> list[Replied]:
        """The replies to one turn: more than one, or an early one, if the caller was cut off."""
        self._floor.played(self._heard)
        self._wall, self._replies = self._heard, []
        last_audible = np.flatnonzero(np.abs(speech) > AUDIBLE)[-1]
        self._ended = self._heard + THINKING_SECONDS + last_audible / RATE
        tape = np.pad(speech, (round(THINKING_SECONDS * RATE), round(_LONGEST_WAIT * RATE)))
        for number, frame in enumerate(tape[: len(tape) // FRAME * FRAME].reshape(-1, FRAME)):
            self._hear(frame + HISS[number % len(HISS)])
            # Audio that came while the desk was busy is heard before anything is decided.
            if self._wall < self._heard + FRAME / RATE:
                while commands := self._floor.tick(self._heard):
                    self._obey(commands)
                    if self._wall >= self._heard + FRAME / RATE:
                        break
            if self._replies and self._replies[-1].after > 0:
                break
        return self._replies

    def hang_up(self) -> None:
        self._listener.ear.close()

    def _hear(self, frame: Samples) -> None:
        self._heard += FRAME / RATE
        self._wall = max(self._wall, self._heard)
        with self._working():
            events = self._listener.ear.feed(frame)
        for event in events:
            if isinstance(event, VoiceStarted):
                self._obey(self._floor.voice_started(event.at))
            elif isinstance(event, VoiceStopped):
                self._floor.voice_stopped(event.at)

    def _obey(self, commands: Sequence[Command]) -> None:
        for command in commands:
            match command:
                case Command.BEGIN_TURN:
                    self._listener.ear.next_turn()
                case Command.WEIGH | Command.WEIGH_AGAIN:
                    self._weigh(again=command is Command.WEIGH_AGAIN)
                case Command.ANSWER:
                    self._reply()
                case Command.RETRACT:
                    self._conversation = self._desk.retract(self.answer) or self._conversation
                    self._listener.expect_answer(self._conversation)

    def _weigh(self, *, again: bool) -> None:
        self.second_opinions += again
        with self._working():
            weighing = self._listener.weigh(self._conversation, prompt_heard=True, again=again)
        self._draft = weighing.draft
        if weighing.cues and not again:
            self.pauses.append(Pause(weighing.cues, self._heard < self._ended))
        if weighing.provisional:
            self._floor.weighed_provisionally(weighing.verdict, weighing.going_on)
        else:
            self._floor.weighed(weighing.verdict, weighing.going_on)

    def _reply(self) -> None:
        assert self._draft
        with self._working():
            self.answer = self._desk.commit(self._draft)
        self._replies.append(Replied(self.answer, self._wall - self._ended))
        self._conversation = self.answer.conversation
        self._floor.reply_started(self._heard, undoable=self.answer.undoable)
        self._listener.expect_answer(self._conversation)

    @contextmanager
    def _working(self) -> Iterator[None]:
        began = time.process_time()
        yield
        self._wall += time.process_time() - began


def exchanges(
    desk: Desk, recognisers: Recognisers, number: int, reporting: bool
) -> tuple[list[Exchange], VirtualCall]:
    """One caller's turns, and the call that they made."""
    domain, caller = new_caller(desk, number, reporting=reporting)
    call, found = VirtualCall(desk, recognisers, domain), []
    asked: Counter[str | None] = Counter()
    while asked.total() < PATIENCE:
        turn = call.answer.turn
        if turn.done or turn.task == "call_back" or caller.is_served(turn):
            break
        text = caller.say(turn, asked[turn.asking])
        asked[turn.asking] += 1
        meant = desk.consider(call.answer.conversation, Utterance(Lattice.from_text(text)))
        replies, miss = call.say(voice_of(text, number)), None
        if not replies:
            miss = Miss.UNANSWERED
        elif len(replies) > 1 or replies[0].after < 0:
            miss = Miss.CUT_OFF
        elif not is_understood(desk, meant, caller, call.answer.turn):
            miss = Miss.MISUNDERSTOOD
        heard, gap = (replies[0].answer.turn.heard, replies[0].after) if replies else ("", math.inf)
        found.append(Exchange(domain, kind_of(desk, meant), text, heard, miss, gap, False))
    call.hang_up()
    return found, call


def is_cut_off(desk: Desk, recognisers: Recognisers, request: Samples) -> bool:
    call = VirtualCall(desk, recognisers, "air")
    replies = call.say(request)
    call.hang_up()
    return any(reply.after < 0 for reply in replies)


def summarise(calls: list[tuple[list[Exchange], VirtualCall]], *, with_errors: bool) -> None:
    turns = [turn for found, _ in calls for turn in found]
    second_opinions = sum(call.second_opinions for _, call in calls)
    for each in turns if with_errors else []:
        if each.miss is Miss.CUT_OFF or (not each.miss and each.gap > _SLOW.get(each.kind, math.inf)):
            print(f"{1000 * each.gap:6.0f} {each.miss or each.kind:15} {each.text!r} {each.heard!r}")
    misses = Counter(each.miss for each in turns)
    print(f"{len(turns)} turns, {second_opinions / len(turns):.2f} second opinions a turn")
    for miss in Miss:
        print(f"  {miss:15} {misses[miss]} ({misses[miss] / len(turns):.1%})")
    for kind in Kind:
        gaps = [each.gap for each in turns if each.kind is kind and not each.miss]
        deciles = " ".join(f"{1000 * gap:.0f}" for gap in np.percentile(gaps or [0], range(10, 100, 10)))
        print(f"  {kind:15} {spread(gaps)}; deciles {deciles}")


def main(
    count: Annotated[int, typer.Option(help="Callers, half for each desk.")] = 80,
    first: Annotated[int, typer.Option(help="The first caller's number.")] = 0,
    paused: Annotated[int, typer.Option(help="Requests that hold a pause of 0.5 to 1.5 s.")] = 100,
    report: Annotated[bool, typer.Option(help="Use the wordings that are kept for reporting.")] = False,
) -> None:
    with TemporaryDirectory() as scratch:
        desk = desk_in(Path(scratch))
        recognisers = load_recognisers(desk.settings)
        print(f"synthetic voices, heard by {' and '.join(recognisers.engines)}")
        if calls := [exchanges(desk, recognisers, number, report) for number in range(first, first + count)]:
            summarise(calls, with_errors=not report)
        cut = [is_cut_off(desk, recognisers, each) for each in paused_requests(paused, 100 * report)]
        half = len(cut) // 2
        print(f"cut off, of {half} each: {sum(cut[:half])} after a filler, {sum(cut[half:])} in mid-phrase")


if __name__ == "__main__":
    typer.run(main)
