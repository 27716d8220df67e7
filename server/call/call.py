"""The call loop: tells the floor what happens on the line, and carries out what it decides."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Sequence
from functools import partial

from asr.events import Event, Partial, VoiceStarted, VoiceStopped
from asr.lattice import Lattice
from dialogue import events
from dialogue.events import Clause
from dialogue.floor import SILENCE_PATIENCE, Command, Floor, Verdict
from dialogue.listening import keyed
from server.call.formats import AudioFormat
from server.call.inbox import Audio, Inbox, Item, Overrun
from server.call.intake import Intake
from server.call.line import Line, error_notice
from server.call.listener import Listener
from server.call.messages import Dtmf, Played, Start, Stop, Text, TransferFailed
from server.call.outbox import Outbox
from server.call.speaker import Speaker
from server.call.thread import CallThread
from server.desk.desk import Answer, Desk
from server.desk.draft import Draft, Utterance
from server.errors import RefusedError
from tts.speech import Speech

APOLOGY = Clause(
    "Sorry, I can't reach our records just now, so I can't confirm anything. Please say that again."
)
FAREWELL = Clause("Sorry, I have to end this call. Please call again. Goodbye.")
_MOST_APOLOGIES = 3
_CLAUSES_ON_SPEC = 1
"""Of a reply that the caller may yet talk away, only the start is synthesised."""

# Someone who types, or has asked the desk to hold on, is not hurried.
_TYPING_PATIENCE = 120.0
_HOLDING_PATIENCE = 45.0
_TRANSFER_PATIENCE = 60.0
# Allows for the way to the caller's ear, when their side does not report `played`.
_PLAYBACK_DELAY = 0.2
# Taking a frame to the ear costs more than hearing it, so they go in batches for as long as no decision
# can depend on them. A voice must last longer than this to stop a reply.
_QUIET_BATCH_SECONDS = 0.1

log = logging.getLogger(__name__)


class _CallOverError(Exception):
    def __init__(self, reason: str) -> None:
        self.reason = reason


class Call:
    def __init__(
        self, line: Line, audio_format: AudioFormat, desk: Desk, listener: Listener, speech: Speech
    ) -> None:
        self.weighing = False
        self._desk, self._listener = desk, listener
        self._thread = CallThread()
        self._inbox = Inbox(line, audio_format)
        self._outbox = Outbox(line, self._inbox.wake)
        self._intake = Intake(listener.ear, audio_format, self._thread)
        self._clock = self._intake.clock
        self._speaker = Speaker(speech, audio_format, self._intake, self._outbox)
        self._floor = Floor(desk.settings.max_utterance_seconds)
        self._turn: Draft | Utterance | None = None
        """What the caller has given and the desk has not yet answered."""
        self._digits = ""
        self._prompt_heard = True
        self._voice_ended = 0.0
        self._typing = False
        self._apologies = 0
        self._ending: str | None = None
        """Why the call ends once the reply has been played."""
        self._cut_short: str | None = None

    async def run(self, greeting: Answer) -> str:
        """Hold the conversation, and give the reason why it ended."""
        self._conversation, self._answer = greeting.conversation, greeting
        reading = asyncio.create_task(self._inbox.fill())
        try:
            await self._reply(greeting)
            while True:
                await self._step()
        except _CallOverError as over:
            return over.reason
        finally:
            reading.cancel()
            self._speaker.close()
            self._thread.finish_with(self._listener.ear.close)

    def cut_short(self, reason: str) -> None:
        """Have the call say goodbye and end."""
        self._cut_short = reason
        self._inbox.wake()

    async def _step(self) -> None:
        self._floor.silence_patience = self._silence_patience()
        hearing = self._listener.ear.speaking and not self._ending
        patience = self._clock.seconds_until(self._floor.deadline)
        batch = _QUIET_BATCH_SECONDS
        if hearing:
            patience = min(patience, self._clock.seconds_until_stalled())
            batch = self._listener.ear.seconds_to_earliest_stop
        await self._inbox.wait(patience, min(batch, self._floor.deadline - self._clock.end_of_audio))
        try:
            if self._outbox.gone:
                await self._hang_up()
            elif self._cut_short and not self._ending:
                await self._say_goodbye(self._cut_short)
            elif self._inbox:
                await self._receive(self._inbox.take())
            elif hearing and not self._clock.seconds_until_stalled():
                await self._hear(self._intake.hear_silence())
            # While audio is waiting, the caller may well have gone on speaking in it.
            await self._obey(self._floor.tick(self._clock.end_of_audio if self._inbox else self._clock.now))
        except RefusedError as error:
            await self._apologise(error)
        except _CallOverError:
            raise
        except Exception:
            if self._ending:
                raise
            log.exception("the call cannot go on")
            await self._say_goodbye("error")

    async def _receive(self, item: Item) -> None:
        match item:
            case Audio() if not self._ending:
                await self._hear(self._intake.hear(item))
            case Text(text=text) if text.strip():
                self._typing, self._digits = True, ""
                # The reply was on the caller's screen, whatever of it had been played.
                await self._keyed(Utterance(Lattice.from_text(text)), whole=True)
            case Dtmf(digit=digit):
                await self._key(digit)
            case Played() if self._speaker.all_sent:
                self._speaker.played()
                await self._obey(self._floor.played(self._clock.now))
            case Stop():
                await self._hang_up()
            case Start():
                await self._outbox.send(
                    error_notice(RefusedError(400, "bad_frame", "the call has already started"))
                )
            case RefusedError():
                await self._outbox.send(error_notice(item))
            case Overrun(error=error):
                await self._outbox.send(error_notice(error))
                raise _CallOverError("limit")

    async def _hear(self, noticed: AsyncIterator[Event]) -> None:
        async for event in noticed:
            match event:
                case VoiceStarted(at=began):
                    commands = self._floor.voice_started(began)
                    if Command.BEGIN_TURN in commands:
                        self._note_what_was_heard(began)
                    await self._obey(commands)
                case VoiceStopped(at=ended):
                    self._typing, self._voice_ended = False, ended
                    self._floor.voice_stopped(ended)
                case Partial(text=text):
                    await self._outbox.send({"type": "partial", "text": text})

    def _note_what_was_heard(self, by: float) -> None:
        # Hearing out an apology is not hearing the question before it.
        self._prompt_heard = self._speaker.heard_by(by) and not self._apologies

    async def _key(self, digit: str) -> None:
        if not self._digits:
            self._note_what_was_heard(self._clock.now)
        self._typing, self._digits = False, self._digits + digit
        meaning = keyed(self._conversation.state, self._digits)
        utterance = Utterance(Lattice.from_text(meaning or self._digits), self._prompt_heard)
        await self._keyed(utterance, whole=meaning is not None)

    async def _keyed(self, utterance: Utterance, *, whole: bool) -> None:
        self._turn, now = utterance, self._clock.now
        await self._obey(self._floor.keyed(now, whole=whole))
        await self._obey(self._floor.tick(now))

    async def _obey(self, commands: Sequence[Command]) -> None:
        for command in commands:
            match command:
                case Command.BEGIN_TURN:
                    self._listener.ear.next_turn()
                case Command.WEIGH | Command.WEIGH_AGAIN:
                    await self._weigh(again=command is Command.WEIGH_AGAIN)
                case Command.ANSWER:
                    await self._answer_turn()
                case Command.CLEAR:
                    await self._speaker.clear()
                case Command.RESUME:
                    self._speaker.resume()
                case Command.RETRACT:
                    await self._retract()
                case Command.REPROMPT:
                    await self._reply(await self._thread.run(self._take, events.Silence()))
                case Command.FINISH:
                    await self._finish()

    async def _weigh(self, *, again: bool) -> None:
        self.weighing = True
        try:
            weighing = await self._thread.run(
                self._listener.weigh, self._conversation, prompt_heard=self._prompt_heard, again=again
            )
        finally:
            self.weighing = False
        self._turn = draft = weighing.draft
        if weighing.provisional:
            self._floor.weighed_provisionally(weighing.verdict, weighing.going_on)
            return
        await self._obey(self._floor.weighed(weighing.verdict, weighing.going_on))
        if draft and draft.reply and weighing.verdict is not Verdict.UNFINISHED:
            self._speaker.prepare(draft.reply.clauses[:_CLAUSES_ON_SPEC])

    async def _answer_turn(self) -> None:
        assert self._turn
        turn, self._turn, self._digits = self._turn, None, ""
        try:
            answer = await self._thread.run(self._take, turn)
        except RefusedError as error:
            if error.status >= 500:
                raise
            await self._outbox.send(error_notice(error))
            answer = await self._thread.run(self._take, events.Resumed())
        await self._reply(answer, self._voice_ended if isinstance(turn, Draft) else None)

    def _take(self, turn: Draft | Utterance | events.Event) -> Answer:
        draft = turn if isinstance(turn, Draft) else self._desk.consider(self._conversation, turn)
        answer = self._desk.commit(draft)
        if draft is turn and self._desk.settings.keep_audio and answer.turn.turn_id:
            self._listener.keep_audio(answer.conversation.id, answer.turn.turn_id)
        return answer

    async def _reply(self, answer: Answer, voice_ended: float | None = None) -> None:
        self._conversation, self._answer, self._apologies = answer.conversation, answer, 0
        if answer.reply.transfer:
            self._ending = "transfer"
        elif answer.reply.end:
            self._ending = "done" if answer.turn.interpretation else "silence"
        await self._outbox.send({"type": "turn", **answer.turn.model_dump(mode="json")})
        self._say(answer.reply.clauses, answer.undoable, voice_ended)
        await self._thread.run(self._listener.expect_answer, self._conversation)

    def _say(
        self, clauses: Sequence[Clause], undoable: bool = False, voice_ended: float | None = None
    ) -> None:
        """Start a reply. Only one that answers speech has a gap to measure, or can be talked on from."""
        undoable = undoable and voice_ended is not None
        self._floor.reply_started(self._clock.now, undoable=undoable, last=bool(self._ending))
        self._speaker.say(clauses, partial(self._reply_sent, voice_ended, self._clock.now))

    async def _reply_sent(self, voice_ended: float | None, began: float, ends_at: float) -> None:
        self._floor.reply_sent(ends_at + _PLAYBACK_DELAY)
        self._inbox.wake()
        if voice_ended is not None and (audible := self._speaker.first_sound_at) < math.inf:
            timing = audible - voice_ended, audible - began
            await asyncio.to_thread(self._desk.note_timing, self._answer, *timing)

    def _silence_patience(self) -> float:
        if self._typing or not self._listener.ear.time:
            return _TYPING_PATIENCE
        return _HOLDING_PATIENCE if self._conversation.state.previous_act == "wait" else SILENCE_PATIENCE

    async def _retract(self) -> None:
        if restored := await self._thread.run(self._desk.retract, self._answer):
            self._conversation = restored
            await self._outbox.send({"type": "retract", "turn_id": self._answer.turn.turn_id})
            await self._thread.run(self._listener.expect_answer, restored)
        else:
            self._listener.ear.next_turn()

    async def _finish(self) -> None:
        if self._ending != "transfer":
            raise _CallOverError(self._ending or "done")
        await self._outbox.send({"type": "transfer"})
        give_up_at = time.monotonic() + _TRANSFER_PATIENCE
        while (left := give_up_at - time.monotonic()) > 0:
            await self._inbox.wait(left)
            item = self._inbox.take() if self._inbox else None
            if isinstance(item, Stop | Overrun):
                raise _CallOverError("transfer")
            if isinstance(item, TransferFailed):
                break
        self._ending = None
        await self._reply(await self._thread.run(self._take, events.TransferFailed()))

    async def _hang_up(self) -> None:
        self._ending = "hangup"
        while commands := self._floor.hung_up():
            await self._obey(commands)
        raise _CallOverError("hangup")

    async def _apologise(self, error: RefusedError) -> None:
        await self._outbox.send(error_notice(error))
        self._apologies += 1
        if self._ending == "hangup":
            raise _CallOverError("hangup")
        if error.status < 500 or self._apologies > _MOST_APOLOGIES:
            await self._say_goodbye("error")
        else:
            self._say([APOLOGY])

    async def _say_goodbye(self, reason: str) -> None:
        await self._speaker.clear()
        self._ending = reason
        self._say([FAREWELL])
