"""The calls that one worker carries: letting them in, and seeing them out."""

import asyncio
import contextlib
import logging
import re
from collections import Counter
from collections.abc import Iterator

from asr.recognisers import Recognisers
from dialogue.events import Channel
from nlu.interpretation import phone_value
from server import logs, metrics
from server.call.call import Call
from server.call.formats import AudioFormat
from server.call.line import Line, error_notice
from server.call.listener import Listener
from server.call.messages import Start, Stop
from server.desk.desk import Answer, Desk
from server.errors import RefusedError
from tts.speech import Speech

_START_TIMEOUT = 10.0
_GOODBYE_SECONDS = 8.0
# With this many callers waiting to be heard, one more would delay them all, emergencies included.
_MOST_WAITING_TO_BE_HEARD = 8

log = logging.getLogger(__name__)


class Calls:
    def __init__(self, desk: Desk, recognisers: Recognisers, speech: Speech) -> None:
        self.draining = False
        self.recognisers = recognisers
        self.speech = speech
        self._desk = desk
        self._calls: set[Call] = set()
        self._by_client: Counter[str | None] = Counter()

    def __len__(self) -> int:
        return self._by_client.total()

    async def serve(self, line: Line) -> None:
        """Run one call to its end. Whatever goes wrong in it stays in it."""
        try:
            start = await _first_message(line)
            if start is None:
                return
            with self._admitted(line.client):
                reason = await self._converse(line, start)
        except RefusedError as error:
            metrics.REFUSALS.labels(error.code).inc()
            await line.send(error_notice(error))
            reason = "error"
        except Exception:
            log.exception("a call failed")
            await line.send(error_notice(RefusedError(500, "internal", "the call failed on our side")))
            reason = "error"
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(line.send({"type": "end", "reason": reason}), 1.0)

    async def drain(self) -> None:
        """Take no more calls, let those in progress finish, and say goodbye to any that outlast the limit."""
        self.draining = True
        await self._until_idle(self._desk.settings.drain_seconds)
        for call in self._calls:
            call.cut_short("shutdown")
        await self._until_idle(_GOODBYE_SECONDS)

    async def _until_idle(self, seconds: float) -> None:
        for _ in range(round(seconds * 10)):
            if not self:
                return
            await asyncio.sleep(0.1)

    @contextlib.contextmanager
    def _admitted(self, client: str | None) -> Iterator[None]:
        settings = self._desk.settings
        overloaded = sum(call.weighing for call in self._calls) >= _MOST_WAITING_TO_BE_HEARD
        if self.draining or overloaded or len(self) >= settings.max_calls:
            raise RefusedError(503, "busy", "all lines are busy; please call again shortly")
        if client and self._by_client[client] >= settings.max_calls_per_client:
            raise RefusedError(
                429, "too_many_calls", f"one client may hold {settings.max_calls_per_client} calls"
            )
        self._by_client[client] += 1
        try:
            with metrics.CALLS.track_inprogress():
                yield
        finally:
            self._by_client -= Counter([client])

    async def _converse(self, line: Line, start: Start) -> str:
        greeting, token = await asyncio.to_thread(self._open, start)
        conversation_id = greeting.conversation.id
        logs.conversation_id.set(conversation_id)
        await line.send({"type": "conversation", "id": conversation_id, "token": token})
        audio_format = AudioFormat(start.encoding, start.sample_rate)
        call = Call(line, audio_format, self._desk, Listener(self._desk, self.recognisers), self.speech)
        self._calls.add(call)
        limit = asyncio.get_running_loop().call_later(
            self._desk.settings.max_call_seconds, call.cut_short, "limit"
        )
        try:
            # A task of its own, or each of its many steps would be resumed through every middleware.
            reason = await asyncio.create_task(call.run(greeting))
        finally:
            limit.cancel()
            self._calls.remove(call)
        await asyncio.to_thread(self._desk.note_end, conversation_id, reason)
        log.info("call ended", extra={"reason": reason})
        return reason

    def _open(self, start: Start) -> tuple[Answer, str]:
        if start.conversation:
            return self._desk.resume(start.conversation, start.token or ""), start.token or ""
        if not start.domain:
            raise RefusedError(400, "bad_frame", "start needs a domain, or a conversation and its token")
        by_phone = start.encoding != "pcm16" or start.sample_rate == 8000 or bool(start.caller)
        channel = Channel(
            can_transfer=start.can_transfer, keypad=by_phone, caller_number=_number_to_call_back(start)
        )
        return self._desk.open(start.domain, "phone" if by_phone else "voice", channel)


def _number_to_call_back(start: Start) -> str | None:
    """The caller's number as it would be dictated. An extension, or a withheld number's stand-in, is none."""
    number = phone_value(start.caller or "")
    return number if re.fullmatch(r"\d{10}|\+\d{11,15}", number) else None


async def _first_message(line: Line) -> Start | None:
    try:
        message = await asyncio.wait_for(line.receive(), _START_TIMEOUT)
    except TimeoutError:
        raise RefusedError(408, "bad_frame", f"no start frame came within {_START_TIMEOUT:.0f} s") from None
    if isinstance(message, Stop):
        return None
    if not isinstance(message, Start):
        raise RefusedError(400, "bad_frame", "the first frame must be start")
    return message
