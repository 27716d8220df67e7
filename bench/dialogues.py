"""Whole dialogues with simulated callers, through the real desk. Success is the right row in the database.

    python -m bench.dialogues air --count 500 --report
    python -m bench.dialogues air --count 100 --report --spoken
    python -m bench.dialogues air --count 100 --report --scorers

Without --report the callers use the other half of their wordings, and each failed dialogue is printed.
"""

import importlib
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from statistics import mean
from typing import cast
from unittest.mock import patch

import typer

from asr.lattice import Lattice
from bench.callers import Caller, Chance, Outcome
from bench.recordings import through
from bench.synthetic_callers import CALLER_VOICES, speak
from nlu.act_model import MODELS
from nlu.decoding import utterance_of
from nlu.slots import Reading
from nlu.training import train
from nlu.utterance import Utterance
from server.cli.domain_tools import trial_desk
from server.desk.desk import Desk
from server.desk.staffing import StaffedDomain
from server.recognisers import load_recognisers
from tts.saying import as_spoken

PATIENCE = 20
"""Turns after which a caller hangs up."""
_DISCOURSE_SCORERS = {"discourse", "ngrams"}

Line = Callable[[str, str | None, int], Lattice]
"""Carries a text, given the open question and the caller's number, to the desk."""


@dataclass(frozen=True)
class Dialogue:
    kind: str
    outcome: Outcome
    turns: int
    transcript: str


def typed(text: str, asking: str | None, number: int) -> Lattice:
    return Lattice.from_text(text)


def as_drawled(text: str) -> str:
    """For a voice, with fillers drawn out: a written "um" is read as briskly as any word."""
    return re.sub(r"\buh,", "[[ ˈʌːː, ]]", re.sub(r"\bum,", "[[ ˈʌːm, ]]", as_spoken(text)))


def telephone(desk: Desk, domain: str) -> Line:
    recognisers = load_recognisers(desk.settings)
    print(f"synthetic voices at 8 kHz µ-law, heard by {' and '.join(recognisers.engines)}")
    times_said: Counter[tuple[int, str]] = Counter()

    def carry(text: str, asking: str | None, number: int) -> Lattice:
        # Nobody says a thing twice in just the same way.
        voice, retake = CALLER_VOICES[number % len(CALLER_VOICES)], times_said[number, text]
        times_said[number, text] += 1
        said = speak(as_drawled(text), voice, retake=retake).samples
        return recognisers.hear(through("mulaw", said, lead=0.3), desk.domains[domain].phrases(asking))

    return carry


def converse(desk: Desk, domain: str, caller: Caller, line: Line, number: int) -> Dialogue:
    greeting, _ = desk.open(domain, "bench")
    turn, transcript, turns = greeting.turn, [], 0
    asked: Counter[str | None] = Counter()
    while turns < PATIENCE and not turn.done and turn.task != "call_back":
        text = caller.say(turn, asked[turn.asking])
        asked[turn.asking] += 1
        turn = desk.take_turn(greeting.conversation.id, line(text, turn.asking, number))
        turns += 1
        transcript.append(f"  you:  {text}")
        if heard := turn.interpretation:
            slots = {slot.name: (slot.value, round(slot.confidence, 2)) for slot in heard.slots}
            act = f"{heard.answer or ''} {heard.act if heard.accepted else 'rejected'} {heard.confidence:.2f}"
            transcript.append(f"        [{turn.heard if turn.heard != text else ''}] {act} {slots}")
        transcript.append(f"  desk: {turn.reply}")
        if caller.is_served(turn):
            break
    with desk.database.write() as connection:
        return Dialogue(caller.kind, caller.outcome(connection, turn), turns, "\n".join(transcript))


def dialogues(desk: Desk, domain: str, numbers: range, line: Line, *, reporting: bool) -> Iterator[Dialogue]:
    new_caller = importlib.import_module(f"bench.{domain}_callers").new_caller
    for number in numbers:
        chance = Chance()
        chance.start(number, reporting=reporting)
        with desk.database.write() as connection:
            caller = new_caller(chance, connection, desk.site)
        yield converse(desk, domain, caller, line, number)


def summarise(title: str, held: list[Dialogue]) -> None:
    outcomes = Counter(dialogue.outcome for dialogue in held)
    turns = [dialogue.turns for dialogue in held if dialogue.outcome is Outcome.RIGHT]
    completed = f"{len(turns)} of {len(held)} completed ({len(turns) / len(held):.1%})"
    print(
        f"{title}: {completed} in {mean(turns or [0]):.1f} turns; {outcomes[Outcome.WRONG]} wrong", flush=True
    )


@contextmanager
def _without_discourse() -> Iterator[None]:
    """The scorers neither learn nor hear what was asked. The slot tagger still does."""

    def alone(reading: Reading, asking: str | None, previous_act: str | None) -> Utterance:
        return utterance_of(reading, None, None)

    with patch("nlu.training.utterance_of", alone), patch("nlu.decoding.utterance_of", alone):
        yield


def compare_scorers(domain: str, numbers: range, line: Line, *, reporting: bool) -> None:
    for model, voters in MODELS.items():
        for discourse in (True, False) if _DISCOURSE_SCORERS.intersection(voters) else (False,):
            # Each row meets the same callers, who must not find their bookings from the row before.
            with trial_desk(domain) as desk, nullcontext() if discourse else _without_discourse():
                staffed = cast(dict[str, StaffedDomain], desk.domains)
                usual = staffed[domain].understander
                decoder = train(usual.language, usual.names, desk.site.encoder, model)
                staffed[domain] = replace(staffed[domain], understander=replace(usual, decoder=decoder))
                held = list(dialogues(desk, domain, numbers, line, reporting=reporting))
            summarise(f"{model}, {'with' if discourse else 'without'} discourse", held)


def main(
    domain: str,
    count: int = 100,
    first: int = 0,
    spoken: bool = False,
    report: bool = False,
    scorers: bool = False,
    show_over: int = PATIENCE,
) -> None:
    """--show-over also prints completed dialogues of more turns than that."""
    numbers = range(first, first + count)
    with trial_desk(domain) as desk:
        line = telephone(desk, domain) if spoken else typed
        if scorers:
            compare_scorers(domain, numbers, line, reporting=report)
            return
        held = []
        for number, dialogue in zip(
            numbers, dialogues(desk, domain, numbers, line, reporting=report), strict=True
        ):
            held.append(dialogue)
            if not report and (dialogue.outcome is not Outcome.RIGHT or dialogue.turns > show_over):
                print(
                    f"{number}, {dialogue.kind}: {dialogue.outcome.value}\n{dialogue.transcript}", flush=True
                )
    for kind in sorted({dialogue.kind for dialogue in held}):
        summarise(f"  {kind}", [dialogue for dialogue in held if dialogue.kind == kind])
    summarise(domain, held)


if __name__ == "__main__":
    typer.run(main)
