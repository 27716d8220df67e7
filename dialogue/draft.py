"""The working copy of one turn: the state as it is being changed, and the reply so far."""

import hashlib
import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from dialogue.actions import ActionCall, Offer
from dialogue.events import Clause, HandOver, Reply
from dialogue.spec import PERSONAL_TYPES, Run, Spec, StepSpec, TaskSpec
from dialogue.state import Finding, Frame, Pending, Question, Slot, State, Wanted
from dialogue.wording import Wording
from nlu.interpretation import Value

_QUOTING_THE_CALLER = {"value", "text"}
_FROM_THE_SPEC = {"label", "task", "quality", "position"}


@dataclass(frozen=True, slots=True)
class Step:
    state: State
    outcome: Reply | ActionCall


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def offer_as_fact(offer: Offer) -> dict[str, Any]:
    spoken = offer.speech or offer.title
    return {**offer.values, "id": offer.id, "title": offer.title, "detail": offer.detail, "speech": spoken}


@dataclass
class Draft:
    spec: Spec
    state: State
    heard: str = ""
    said: list[Clause] = field(default_factory=list)
    actions_run: int = 0
    agreed_to: str | None = None
    """The digest of the read-back to which the caller has just said yes."""
    reword: bool = False
    """The next question is being put a second time, though nothing was misunderstood."""
    report: HandOver | None = None

    @property
    def frame(self) -> Frame:
        return self.state.frame

    @property
    def task(self) -> TaskSpec | None:
        return self.spec.tasks.get(self.frame.task or "")

    @property
    def steps(self) -> tuple[StepSpec, ...]:
        return self.task.steps if self.task else ()

    def update(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def update_frame(self, **changes: Any) -> None:
        self.update(frame=replace(self.frame, **changes))

    def progress(self) -> None:
        self.update(stalls=0, misses=0)

    def take_as_unheard(self) -> None:
        self.update(question=replace(self.state.question, read_out=None))

    def count_refusal(self) -> None:
        self.update_frame(refusals=self.frame.refusals + 1)

    def note_mishearing(self, name: str) -> None:
        """The caller says that the slot's present value is not what they said."""
        if slot := self.frame.slots.get(name):
            values = (*self.frame.turned_down.get(name, ()), slot.value)
            turned_down = {**self.frame.turned_down, name: values}
            self.update_frame(mishearings=self.frame.mishearings + 1, turned_down=turned_down)

    def set_slot(self, name: str, slot: Slot | None) -> None:
        """Fill or empty a slot, which settles any doubt about it."""
        others = {key: kept for key, kept in self.frame.slots.items() if key != name}
        self.update_frame(
            slots=others | {name: slot} if slot else others,
            skipped=tuple(key for key in self.frame.skipped if key != name),
            unclear={key: names for key, names in self.frame.unclear.items() if key != name},
            any_of={key: values for key, values in self.frame.any_of.items() if key != name},
            ruled_out={key: out for key, out in self.frame.ruled_out.items() if key != name or not slot},
        )

    def fill(self, name: str, value: Value, confidence: float = 1.0, *, assumed: bool = False) -> None:
        self.set_slot(name, Slot(value, confidence, turn=self.state.turn, assumed=assumed))

    def want(self, wanted: Wanted) -> None:
        self.set_slot(wanted.slot, None)
        self.update_frame(wanted=wanted)

    def set_finding(self, index: int, finding: Finding | None) -> None:
        others = {key: kept for key, kept in self.frame.findings.items() if key != index}
        self.update_frame(findings=others | {index: finding} if finding else others)

    def facts(self, before: int | None = None) -> dict[str, Any]:
        """What the task's steps have found and the caller has chosen, up to a step."""
        facts: dict[str, Any] = {}
        for index, step in enumerate(self.steps[:before]):
            if finding := self.frame.findings.get(index):
                facts |= finding.facts
                if isinstance(step, Run) and step.choose and finding.chosen:
                    facts[step.choose] = offer_as_fact(finding.chosen)
        return facts

    def say(self, prompt: str, **extra: Any) -> None:
        self.say_one_of(self.spec.prompts.get(prompt, ()), **extra)

    def say_one_of(self, wordings: Sequence[str], **extra: Any) -> None:
        if wordings:
            slots = {name: value for name, value in self.frame.values.items() if name not in extra}
            facts = self.facts() | extra
            wording = Wording(self.spec, slots, facts, self._personal(facts))
            self.said += wording.clauses(wordings[self.state.turn % len(wordings)])

    def _personal(self, facts: Collection[str]) -> set[str]:
        """Facts count as personal once an action has been given something that is."""
        personal = {name for name, slot in self.spec.slots.items() if slot.type in PERSONAL_TYPES}
        given = {name for finding in self.frame.findings.values() for name in finding.slots}
        doubtful = set(facts).difference(self.spec.impersonal, _FROM_THE_SPEC) if given & personal else set()
        return personal | _QUOTING_THE_CALLER | doubtful

    def keep_for_repeating(self) -> None:
        """Mark the end of the statements, before the question. An apology alone is not worth repeating."""
        if not self.state.stalls and not self.state.silences:
            self.update(last_said=tuple(self.said))

    def reply(self, question: Question, *, end: bool = False, transfer: bool = False) -> Step:
        self.update(question=question, pending=None, done=end)
        return Step(self.state, Reply(tuple(self.said), end, transfer, self.report))

    def hang_up(self, prompt: str) -> Step:
        self.say(prompt)
        return self.reply(Question("open"), end=True)

    def call(self, step: int | None, call: ActionCall) -> Step:
        self.update(pending=Pending(step, self.heard, tuple(self.said), self.actions_run + 1))
        return Step(self.state, call)
