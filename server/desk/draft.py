"""A turn worked out but not yet kept. Throwing it away leaves no trace."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from sqlalchemy import Connection

from asr.lattice import Lattice
from dialogue.actions import ActionCall
from dialogue.events import Event, Heard, Reply
from dialogue.manager import step
from dialogue.state import EMERGENCY, State
from domains.plugin import ActionContext
from nlu.interpretation import Interpretation
from server.desk.staffing import StaffedDomain
from store.conversations import Conversation


@dataclass(frozen=True, slots=True)
class Utterance:
    lattice: Lattice
    prompt_heard: bool = True


@dataclass
class Draft:
    conversation: Conversation
    """As it stood before the turn."""
    cause: Utterance | Event
    stage_ms: dict[str, float] = field(default_factory=dict)
    interpretation: Interpretation | None = None
    alarmed: bool = False
    wrote: bool = False
    state: State = field(init=False)
    outcome: Reply | ActionCall = field(init=False)
    """The reply, or the next action that is needed to reach it."""

    @property
    def reply(self) -> Reply | None:
        return self.outcome if isinstance(self.outcome, Reply) else None

    @property
    def irrevocable(self) -> bool:
        """Keeping this turn does something that cannot be taken back."""
        if isinstance(self.outcome, ActionCall):
            return self.wrote or self.outcome.writes
        return self.wrote or self.outcome.end or self.outcome.hand_over is not None

    @contextmanager
    def timing(self, stage: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.stage_ms[stage] = round(self.stage_ms.get(stage, 0) + 1000 * (time.perf_counter() - began), 2)

    def raise_alarm(self, staffed: StaffedDomain) -> bool:
        """Answer at once, without the database, if the domain's guard hears an emergency."""
        if not isinstance(self.cause, Utterance):
            return False
        with self.timing("guard"):
            alarm = staffed.alarm(self.cause.lattice)
        if alarm and not (alarm.borderline and self.conversation.state.task == EMERGENCY):
            self.interpretation = Interpretation(EMERGENCY, 1.0, True, text=self.cause.lattice.best.text)
            self.alarmed = True
            self._step(staffed, self.conversation.state, alarm)
        return self.alarmed

    def begin(self, staffed: StaffedDomain, connection: Connection) -> None:
        state, cause = self.conversation.state, self.cause
        if isinstance(cause, Utterance):
            now = staffed.domain.local_now(connection, staffed.site, state.frame.values, staffed.now())
            with self.timing("understand"):
                self.interpretation = staffed.understander.interpret(cause.lattice, state.discourse(now))
            cause = Heard(self.interpretation, cause.prompt_heard)
        self._step(staffed, state, cause)

    def run_action(self, staffed: StaffedDomain, connection: Connection, call: ActionCall) -> None:
        context = ActionContext(connection, staffed.site, staffed.now(), self.conversation.id)
        with self.timing("actions"):
            result = staffed.domain.run(call, context)
        self.wrote |= call.writes
        self._step(staffed, self.state, result)

    def _step(self, staffed: StaffedDomain, state: State, event: Event) -> None:
        with self.timing("dialogue"):
            taken = step(staffed.spec, state, event)
        self.state, self.outcome = taken.state, taken.outcome
