"""Sends a reply's audio, and keeps track of how much of it the caller has heard."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future

from cachetools import LRUCache

from dialogue.events import Clause
from server.call.formats import AudioFormat
from server.call.intake import Intake
from server.call.outbox import Outbox
from tts.engine import Sound
from tts.speech import Speech

_CHARACTERS_A_SECOND = 18
_FRAME_SECONDS = 0.5
_SYNTHESIS_TIMEOUT = 15.0
_PERSONAL_SOUNDS_KEPT = 3
# A closing "Shall I book it?" holds no details, so it may be talked over; so may any last syllable.
_SHORT_QUESTION_CHARACTERS = 30
_LAST_SYLLABLE_SECONDS = 0.3

log = logging.getLogger(__name__)


class Speaker:
    def __init__(self, speech: Speech, audio_format: AudioFormat, intake: Intake, outbox: Outbox) -> None:
        self.all_sent = False
        self.first_sound_at = math.inf
        self._speech = speech
        self._format = audio_format
        self._clock, self._echo = intake.clock, intake.echo
        self._send = outbox.send
        self._sending: asyncio.Task[None] | None = None
        self._sounds: dict[Clause, Future[Sound]] = {}
        self._personal_sounds: LRUCache[Clause, Future[Sound]] = LRUCache(_PERSONAL_SOUNDS_KEPT)
        """The shared cache may not hold these, but a read-back is often said again."""
        self._clauses: Sequence[Clause] = ()
        self._ends: list[float] = []
        """When each clause sent so far finishes playing."""
        self._details_heard_at = math.inf

    def prepare(self, clauses: Sequence[Clause], within: float = 0.0) -> None:
        """Have these synthesised by the time each would be played, and drop what was prepared before."""
        earlier, self._sounds = self._sounds, {}
        for clause in dict.fromkeys(clauses):
            sound = earlier.pop(clause) if clause in earlier else self._personal_sounds.get(clause)
            self._sounds[clause] = sound or self._speech.say(
                clause.text, within=within, personal=clause.personal
            )
            within += len(clause.text) / _CHARACTERS_A_SECOND
        for clause, unwanted in earlier.items():
            if not unwanted.cancel() and clause.personal and unwanted.done() and not unwanted.exception():
                self._personal_sounds[clause] = unwanted

    def say(self, clauses: Sequence[Clause], on_sent: Callable[[float], Awaitable[None]]) -> None:
        """Start a reply. Once all of it has left, `on_sent` is told when it will have been played."""
        self._clauses, self._ends, self._on_sent = clauses, [], on_sent
        self.first_sound_at = self._details_heard_at = math.inf
        self.resume()

    def resume(self) -> None:
        """Send the clauses that have not been heard to their end."""
        self._stop_sending()
        unheard = self._clauses[len(self._ends) :]
        self.prepare(unheard)
        self._sending = asyncio.create_task(self._play([self._sounds[clause] for clause in unheard]))

    async def clear(self) -> None:
        """Have the caller's side drop what it has not played."""
        self._stop_sending()
        now = self._clock.now
        self._ends = [end for end in self._ends if end <= now]
        if self._details_heard_at > now:
            self._details_heard_at = math.inf
        self._echo.stopped(now)
        await self._send({"type": "clear"})

    def close(self) -> None:
        self._stop_sending()
        self.prepare(())

    def played(self) -> None:
        """The caller's side says that it has played everything."""
        if len(self._ends) == len(self._clauses):
            self._details_heard_at = min(self._details_heard_at, self._clock.now - _LAST_SYLLABLE_SECONDS)
        self._echo.stopped(self._clock.now)

    def heard_by(self, moment: float) -> bool:
        """Whether all that the reply had to tell had been played by then."""
        return self._details_heard_at <= moment

    def _stop_sending(self) -> None:
        self.all_sent = False
        if self._sending:
            self._sending.cancel()

    async def _play(self, sounds: list[Future[Sound]]) -> None:
        await self._send({"type": "audio_start"})
        try:
            for sound in sounds:
                # Shielded, since a reply that is stopped may be resumed.
                pending = asyncio.shield(asyncio.wrap_future(sound))
                await self._play_clause(await asyncio.wait_for(pending, _SYNTHESIS_TIMEOUT))
            self._details_heard_at = self._end_of_details()
        except Exception as error:
            log.error("speech synthesis failed: %s", type(error).__name__)
            self.prepare(())
            await self._send({"type": "error", "code": "speech_failed", "message": "the reply has no audio"})
        self.all_sent = True
        await self._send({"type": "audio_end"})
        await self._on_sent(max([self._clock.now, *self._ends]))

    async def _play_clause(self, sound: Sound) -> None:
        audio = self._format.encode(sound.samples, sound.rate)
        start = max([self._clock.now, *self._ends[-1:]])
        self.first_sound_at = min(self.first_sound_at, start)
        self._echo.will_play(start, sound.samples, sound.rate)
        self._ends.append(start + self._format.seconds(audio))
        frame = int(_FRAME_SECONDS * self._format.sample_rate) * self._format.sample_bytes
        for offset in range(0, len(audio), frame):
            await self._send(audio[offset : offset + frame])

    def _end_of_details(self) -> float:
        last = self._clauses[-1]
        has_details = last.personal or any(map(str.isdigit, last.text))
        bare = len(last.text) <= _SHORT_QUESTION_CHARACTERS and not has_details
        return self._ends[-2 if bare and len(self._ends) > 1 else -1] - _LAST_SYLLABLE_SECONDS
