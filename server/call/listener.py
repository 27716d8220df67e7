"""Works out what the caller's speech so far means, and whether it is a whole turn. Its methods block."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field

import soundfile

from asr.audio import RATE
from asr.recognisers import Recognisers
from dialogue.floor import GRADED, Verdict
from server.call.going_on import chance_of_going_on, cues_in
from server.call.turn_ends import SURE, says_nothing, verdict_on
from server.desk.desk import Desk
from server.desk.draft import Draft, Utterance
from store.conversations import Conversation

_SURE_OF_VALUE = 0.6
"""Below this, a second hearing is worth its time unless calls are queueing for one."""


@dataclass(frozen=True, slots=True)
class Weighing:
    verdict: Verdict
    draft: Draft | None = None
    provisional: bool = False
    """A second opinion is wanted, so there is no draft to act on yet."""
    cues: Mapping[str, float] = field(default_factory=dict)
    """Only for a verdict whose wait depends on them."""

    @property
    def going_on(self) -> float:
        return chance_of_going_on(self.cues)


class Listener:
    def __init__(self, desk: Desk, recognisers: Recognisers) -> None:
        self._desk = desk
        self._recognisers = recognisers
        self.ear = recognisers.ear()
        self._alarmed = False

    def expect_answer(self, conversation: Conversation) -> None:
        self.ear.expect(self._desk.phrases(conversation))

    def weigh(self, conversation: Conversation, *, prompt_heard: bool, again: bool = False) -> Weighing:
        """By the first recogniser, or `again` with a second opinion."""
        began = time.perf_counter()
        lattice = self.ear.second_opinion() if again else self.ear.lattice()
        # That Whisper takes a cry for noise does not keep it from the guard.
        if says_nothing(lattice, prompt_heard) and not (again and self._alarmed):
            return Weighing(Verdict.NOISE)
        hearing_ms = round(1000 * (time.perf_counter() - began), 2)
        draft = self._desk.consider(conversation, Utterance(lattice, prompt_heard))
        draft.stage_ms["hear"] = hearing_ms
        self._alarmed = draft.alarmed
        verdict = verdict_on(draft, lattice, prompt_heard)
        cues = cues_in(draft, self.ear.audio()) if verdict in GRADED else {}
        if not again and self._wants_second_opinion(draft):
            return Weighing(verdict, provisional=True, cues=cues)
        return Weighing(verdict, None if verdict is Verdict.NOISE else draft, cues=cues)

    def keep_audio(self, conversation_id: str, turn_id: int) -> None:
        folder = self._desk.settings.data_dir / "audio" / conversation_id
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        soundfile.write(folder / f"{turn_id}.flac", self.ear.audio(), RATE)

    def _wants_second_opinion(self, draft: Draft) -> bool:
        heard = draft.interpretation
        if len(self._recognisers.engines) < 2 or heard is None:
            return False
        # An alarm drops the task, and what Vosk makes of words that it lacks can sound alarming.
        if draft.alarmed:
            return True
        domain = self._desk.domains[draft.conversation.domain].domain
        if domain.needs_second_opinion(draft.conversation.state.asking, heard):
            return True
        # Where the values are clear, it seldom matters which act brought them.
        is_sure = heard.confidence >= SURE or (heard.slots and not draft.state.stalls)
        has_doubtful_value = any(value.confidence < _SURE_OF_VALUE for value in heard.slots)
        return (not is_sure or has_doubtful_value) and not self._recognisers.busy
