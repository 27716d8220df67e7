"""Whose turn it is: timed events in, commands out, with no clock or socket of its own.

Times are seconds on the call's clock. The driver reports what happens through the methods below, calls
`tick` once `deadline` has come, and carries out the commands that it gets back.
"""

import math
from enum import Enum, auto

from scipy.special import logit


class Verdict(Enum):
    """What the caller's words so far amount to."""

    NOISE = auto()
    """No words, or only an "mm-hm" to a prompt that is still playing."""
    UNFINISHED = auto()
    OPEN = auto()
    """Nothing in such words shows where they end, as in a description."""
    POSSIBLE = auto()
    """It could be the whole turn, and it could be the start of one."""
    ANSWER = auto()
    """It answers or corrects the desk, though the caller may add to it."""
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


# The longest that the caller may stay silent before the turn is taken as over. The wait before a write is
# room for a "yes, but".
PATIENCE = {
    Verdict.NOISE: 0.85,
    Verdict.ANSWER: 0.6,
    Verdict.POSSIBLE: 0.85,
    Verdict.OPEN: 0.85,
    Verdict.WRITES: 0.7,
    Verdict.UNFINISHED: 2.5,
}
GRADED = (Verdict.ANSWER, Verdict.POSSIBLE)
"""These get less, the less likely the caller is to go on."""
# Below this chance of going on, the reply comes at once. A wait that is any longer must outlast most commas
# to be of use, and since long pauses are rare it grows only with the log of the odds.
UNLIKELY = 0.24
AT_ONCE, PAST_A_COMMA, PER_LOG_ODDS = 0.13, 0.37, 0.2
# A second opinion is dear and is wasted if the caller goes on, so it begins just in time for the wait's end.
# It cannot be left for longer than this, since it may show that the words are whole after all.
SECOND_OPINION_TAKES = 0.25
SECOND_OPINION_BY, SECOND_OPINION_ON_UNFINISHED_BY = 0.4, 0.8
# A pause this long is a hesitation. Whoever has made one may well make another in the same turn.
HESITATION = 0.45
# Someone who has been cut off in a hesitation is a slow speaker, and gets this much longer each time,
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
        self._hesitation = 0.0
        """The longest in this turn."""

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
        commands, pause = [], at - self._voice_ended
        if pause >= HESITATION:
            self._hesitation = max(self._hesitation, pause)
        if self._caller is _Caller.QUIET:
            if at < self._undoable_until:
                commands = [*self._interrupt(), Command.RETRACT]
                # That reply is withdrawn, so there is nothing to resume.
                self._interrupted = False
                self._awaiting_since = at
                if pause >= HESITATION:
                    self._slack = min(self._slack + SLACK, MOST_SLACK)
            else:
                commands = [Command.BEGIN_TURN]
                self._turn_began, self._hesitation = at, 0.0
            self._undoable_until = -math.inf
        self._caller, self._voice_began = _Caller.SPEAKING, at
        return commands

    def voice_stopped(self, at: float) -> None:
        if self._caller is _Caller.SPEAKING:
            self._caller, self._voice_ended = _Caller.PAUSED, at

    def weighed(self, verdict: Verdict, going_on: float) -> list[Command]:
        """`going_on` is the chance that the caller has more to say."""
        self._verdict = verdict
        if verdict is Verdict.NOISE:
            self._caller = _Caller.QUIET
            if not self._interrupted:
                return []
            self._playing, self._interrupted = True, False
            self._false_alarms += 1
            return [Command.RESUME]
        self._caller = _Caller.WEIGHED
        self._wait(self._patience(verdict, going_on))
        return self._interrupt()

    def weighed_provisionally(self, verdict: Verdict, going_on: float) -> None:
        """The verdict is not to be acted on before a second opinion."""
        self._caller = _Caller.IN_DOUBT
        latest = SECOND_OPINION_ON_UNFINISHED_BY if verdict is Verdict.UNFINISHED else SECOND_OPINION_BY
        self._wait(min(self._patience(verdict, going_on) - SECOND_OPINION_TAKES, latest))

    def keyed(self, now: float, *, whole: bool) -> list[Command]:
        """Text or a key arrived. It replaces any speech under way; `whole` says no more keys are needed."""
        if self._last:
            return []
        self._caller, self._verdict = _Caller.WEIGHED, Verdict.ANSWER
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

    def _patience(self, verdict: Verdict, going_on: float) -> float:
        if verdict not in GRADED:
            return PATIENCE[verdict] + self._slack
        least = self._hesitation if verdict is Verdict.POSSIBLE else 0.0
        if going_on < UNLIKELY:
            return min(max(AT_ONCE, least), PATIENCE[verdict])
        graded = PAST_A_COMMA + PER_LOG_ODDS * float(logit(going_on) - logit(UNLIKELY))
        return min(max(graded, least), PATIENCE[verdict]) + self._slack

    def _wait(self, silence: float) -> None:
        self._answer_at = min(self._voice_ended + silence, self._turn_began + self._max_utterance)

    def _interrupt(self) -> list[Command]:
        if not self._playing:
            return []
        self._playing, self._interrupted, self._reply_ends = False, True, math.inf
        return [Command.CLEAR]
