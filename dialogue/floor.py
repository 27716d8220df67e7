"""Whose turn it is: timed events in, commands out, with no clock or socket of its own.

Times are seconds on the call's clock. The driver reports what happens through the methods below, calls
`tick` once `deadline` has come, and carries out the commands that it gets back.
"""

import math
from enum import Enum, auto


class Verdict(Enum):
    """What the caller's words so far amount to."""

    NOISE = auto()
    """No words, or only an "mm-hm" to a prompt that is still playing."""
    UNFINISHED = auto()
    OPEN = auto()
    """It could be the whole turn, and it could be the start of one."""
    LIKELY = auto()
    """It answers the question, but callers often add to such an answer."""
    COMPLETE = auto()
    WRITES = auto()
    """Complete, and answering it changes the database."""


class Command(Enum):
    BEGIN_TURN = auto()
    """Forget earlier speech: what comes now is a new turn."""
    WEIGH = auto()
    """Interpret the turn so far, and report its verdict to `weighed`."""
    WEIGH_AGAIN = auto()
    """The same with a second opinion, after a provisional verdict."""
    ANSWER = auto()
    """Commit the turn and reply."""
    CLEAR = auto()
    """Stop the reply that is playing."""
    RESUME = auto()
    """Play the rest of the reply that was stopped."""
    RETRACT = auto()
    """Undo the last turn; its words are the start of this one."""
    REPROMPT = auto()
    FINISH = auto()
    """The last reply has been played."""


# How long the caller may stay silent before the turn is taken as over. The wait before a write is
# room for a "yes, but".
PATIENCE = {
    Verdict.COMPLETE: 0.15,
    Verdict.LIKELY: 0.37,
    Verdict.OPEN: 0.85,
    Verdict.WRITES: 0.7,
    Verdict.UNFINISHED: 2.5,
}
# A second opinion is dear, so where the caller may well go on it waits until the pause has outlasted a
# comma, or a gap between spelled letters.
SECOND_OPINION_AFTER = {Verdict.COMPLETE: 0.0, Verdict.LIKELY: 0.32, Verdict.UNFINISHED: 0.8}
SECOND_OPINION_AFTER_OTHERS = 0.4
# Someone who has been cut off is a slow speaker, and gets this much longer each time,
# wherever there may be more to come.
SLACK, MOST_SLACK = 0.2, 0.6
KEY_PATIENCE = 4.0
SILENCE_PATIENCE = 8.0
# A sound shorter than this does not stop a prompt unless it turns out to hold words.
INTERRUPTION = 0.12
# Nobody answers a question this soon after it starts, so the caller must be going on.
GOING_ON = 1.2
# After this many false alarms in one reply the line is noisy, and only words stop the reply.
FALSE_ALARMS = 2


class _Caller(Enum):
    QUIET = auto()
    SPEAKING = auto()
    PAUSED = auto()
    IN_DOUBT = auto()
    WEIGHED = auto()


class Floor:
    def __init__(self, max_utterance: float = 30.0) -> None:
        self.silence_patience = SILENCE_PATIENCE
        """How long an answer may take to begin, from the end of the reply."""
        self._max_utterance = max_utterance
        self._caller = _Caller.QUIET
        self._verdict = Verdict.NOISE
        self._turn_began = self._voice_began = self._voice_ended = -math.inf
        self._answer_at = math.inf
        self._playing = self._interrupted = self._last = False
        self._reply_ends = self._awaiting_since = math.inf
        self._undoable_until = -math.inf
        self._false_alarms = 0
        self._slack = 0.0

    @property
    def deadline(self) -> float:
        """When `tick` next has something to do."""
        match self._caller:
            case _Caller.SPEAKING if self._yields_to_sound:
                due = self._voice_began + INTERRUPTION
            case _Caller.SPEAKING:
                due = self._turn_began + self._max_utterance
            case _Caller.PAUSED:
                due = self._voice_ended
            case _Caller.IN_DOUBT | _Caller.WEIGHED:
                due = self._answer_at
            case _Caller.QUIET:
                due = self._reprompt_at
        return min(due, self._reply_ends)

    def tick(self, now: float) -> list[Command]:
        if now < self.deadline:
            return []
        if self._reply_ends == self.deadline:
            return self.played(self._reply_ends)
        match self._caller:
            case _Caller.SPEAKING if self._yields_to_sound:
                return self._interrupt()
            case _Caller.SPEAKING | _Caller.PAUSED:
                self._caller = _Caller.PAUSED
                return [Command.WEIGH]
            case _Caller.IN_DOUBT:
                return [Command.WEIGH_AGAIN]
            case _Caller.WEIGHED:
                self._caller = _Caller.QUIET
                return [Command.ANSWER]
            case _Caller.QUIET:
                self._awaiting_since = math.inf
                return [Command.REPROMPT]

    def voice_started(self, at: float) -> list[Command]:
        if self._last:
            return []
        commands = []
        if self._caller is _Caller.QUIET:
            if at < self._undoable_until:
                commands = [*self._interrupt(), Command.RETRACT]
                # That reply is withdrawn, so there is nothing to resume.
                self._interrupted = False
                self._awaiting_since = at
                self._slack = min(self._slack + SLACK, MOST_SLACK)
            else:
                commands = [Command.BEGIN_TURN]
                self._turn_began = at
            self._undoable_until = -math.inf
        self._caller, self._voice_began = _Caller.SPEAKING, at
        return commands

    def voice_stopped(self, at: float) -> None:
        if self._caller is _Caller.SPEAKING:
            self._caller, self._voice_ended = _Caller.PAUSED, at

    def weighed(self, verdict: Verdict) -> list[Command]:
        self._verdict = verdict
        if verdict is Verdict.NOISE:
            self._caller = _Caller.QUIET
            if not self._interrupted:
                return []
            self._playing, self._interrupted = True, False
            self._false_alarms += 1
            return [Command.RESUME]
        self._caller = _Caller.WEIGHED
        self._wait(PATIENCE[verdict] + (0 if verdict is Verdict.COMPLETE else self._slack))
        return self._interrupt()

    def weighed_provisionally(self, verdict: Verdict) -> None:
        """The verdict is not to be acted on before a second opinion."""
        self._caller = _Caller.IN_DOUBT
        self._wait(SECOND_OPINION_AFTER.get(verdict, SECOND_OPINION_AFTER_OTHERS))

    def keyed(self, now: float, *, whole: bool) -> list[Command]:
        """Text or a key arrived. It replaces any speech under way; `whole` says no more keys are needed."""
        if self._last:
            return []
        self._caller, self._verdict = _Caller.WEIGHED, Verdict.COMPLETE
        self._answer_at = now if whole else now + KEY_PATIENCE
        self._undoable_until = -math.inf
        return self._interrupt()

    def reply_started(self, now: float, *, undoable: bool = False, last: bool = False) -> None:
        """A reply began. Nothing interrupts the `last` one."""
        self._caller = _Caller.QUIET
        self._playing, self._interrupted, self._last = True, False, last
        self._reply_ends = self._awaiting_since = math.inf
        self._undoable_until = now + GOING_ON if undoable and not last else -math.inf
        self._false_alarms = 0

    def reply_sent(self, ends_at: float) -> None:
        """All of the reply has left, and will have been played by `ends_at` at the latest."""
        if self._playing:
            self._reply_ends = ends_at

    def played(self, at: float) -> list[Command]:
        if not self._playing:
            return []
        self._playing, self._reply_ends = False, math.inf
        self._undoable_until = -math.inf
        if self._last:
            return [Command.FINISH]
        self._awaiting_since = at
        return []

    def hung_up(self) -> list[Command]:
        """Call until it gives nothing: a finished "yes" still counts when the line drops right after it."""
        if self._caller is _Caller.PAUSED:
            return [Command.WEIGH]
        if self._caller is _Caller.IN_DOUBT:
            return [Command.WEIGH_AGAIN]
        waiting_to_write = self._caller is _Caller.WEIGHED and self._verdict is Verdict.WRITES
        self._caller = _Caller.QUIET
        return [Command.ANSWER] if waiting_to_write else []

    @property
    def _yields_to_sound(self) -> bool:
        return self._playing and self._false_alarms < FALSE_ALARMS

    @property
    def _reprompt_at(self) -> float:
        """An "um" holds the floor, but a line full of noise must still come to a reprompt."""
        due = self._awaiting_since + self.silence_patience
        return max(due, min(self._voice_ended + PATIENCE[Verdict.UNFINISHED], due + SILENCE_PATIENCE))

    def _wait(self, silence: float) -> None:
        self._answer_at = min(self._voice_ended + silence, self._turn_began + self._max_utterance)

    def _interrupt(self) -> list[Command]:
        if not self._playing:
            return []
        self._playing, self._interrupted, self._reply_ends = False, True, math.inf
        return [Command.CLEAR]
