"""Reads a line without pause, so that limits hold and a hang-up is noticed while the call is busy."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass

from server.call.formats import AudioFormat
from server.call.line import Line
from server.call.messages import Message, Stop
from server.errors import RefusedError

MOST_SECONDS_AHEAD = 120
MOST_WAITING_MESSAGES = 64
MOST_BAD_FRAMES = 20


@dataclass(frozen=True, slots=True)
class Overrun:
    """The client broke a limit, and nothing more is read from it."""

    error: RefusedError


@dataclass(slots=True)
class Audio:
    data: bytearray
    first_arrival: float
    last_arrival: float


Item = Message | Audio | RefusedError | Overrun


class Inbox:
    """What has arrived and is not yet dealt with, in order. Audio that is waiting together is one item."""

    def __init__(self, line: Line, audio_format: AudioFormat) -> None:
        self._line = line
        self._format = audio_format
        self._items: deque[Item] = deque()
        self._arrived = asyncio.Event()
        self._batch_seconds = 0.0

    def __bool__(self) -> bool:
        return bool(self._items)

    def take(self) -> Item:
        return self._items.popleft()

    def wake(self) -> None:
        self._arrived.set()

    async def wait(self, seconds: float, batch_seconds: float = 0.0) -> None:
        """Until a message or `batch_seconds` of audio arrives, `wake` is called or the time is up."""
        self._batch_seconds = batch_seconds
        if not self._items:
            self._arrived.clear()
            alarm = asyncio.get_running_loop().call_later(seconds, self.wake)
            try:
                await self._arrived.wait()
            finally:
                alarm.cancel()

    async def fill(self) -> None:
        try:
            await self._read()
        except RefusedError as error:
            self._put(Overrun(error))

    async def _read(self) -> None:
        audio_until, bad_frames = 0.0, 0
        while len(self._items) < MOST_WAITING_MESSAGES:
            try:
                frame = await self._line.receive()
            except RefusedError as error:
                if (bad_frames := bad_frames + 1) > MOST_BAD_FRAMES:
                    raise RefusedError(400, "bad_frame", f"more than {MOST_BAD_FRAMES} bad frames") from error
                self._put(error)
                continue
            if not isinstance(frame, bytes):
                self._put(frame)
                if isinstance(frame, Stop):
                    return
                continue
            # Time without audio earns no credit, or a quiet half hour could be followed by a flood.
            now = time.monotonic()
            audio_until = max(audio_until, now) + self._format.seconds(frame)
            if audio_until > now + MOST_SECONDS_AHEAD:
                raise RefusedError(
                    429, "too_fast", f"audio is over {MOST_SECONDS_AHEAD} s ahead of real time"
                )
            if frame:
                self._add_audio(frame, now)
        raise RefusedError(429, "too_fast", f"more than {MOST_WAITING_MESSAGES} messages are waiting")

    def _add_audio(self, frame: bytes, now: float) -> None:
        if not (self._items and isinstance(waiting := self._items[-1], Audio)):
            self._items.append(waiting := Audio(bytearray(), now, now))
        waiting.data += frame
        waiting.last_arrival = now
        if self._format.seconds(waiting.data) >= self._batch_seconds:
            self._arrived.set()

    def _put(self, item: Item) -> None:
        self._items.append(item)
        self._arrived.set()
