"""A caller's end of a call: a real-time microphone, and a loudspeaker that notes what it plays."""

import asyncio
import json
import math
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

import numpy as np
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from asr.audio import RATE, Samples
from bench.calls.sides import KEY
from server.call.line import Notice
from server.desk.turn import Turn

FRAME = RATE // 50
AUDIBLE = 0.015
"""Of full scale, for callers and replies alike."""
LONGEST_CALL = 600
_ECHO_GAIN = 10 ** (-15 / 20)
_DRY_AFTER = 0.06
"""What a client's jitter buffer would hide."""
HISS = np.random.default_rng(0).normal(0, 10 ** (-65 / 20), (499, FRAME)).astype(np.float32)


@dataclass
class Reply:
    turn: Turn
    arrived: float
    first_sound: float = math.inf
    ends: float = 0.0
    all_here: bool = False
    ran_dry: bool = False
    clears: list[float] = field(default_factory=list)
    stopped: bool = False
    """By a `clear`, and not resumed since."""
    retracted: bool = False

    @property
    def is_delivered(self) -> bool:
        return self.stopped or (self.all_here and self.first_sound < math.inf)


class Line:
    """Times are on the monotonic clock. A frame is sent when its last sample has been spoken."""

    def __init__(self, *, impatient: bool = False, echo_delay: float | None = None) -> None:
        self.impatient = impatient
        """Takes a reply as heard once it has all arrived, so that many turns fit into a short run."""
        self.conversation = ""
        self.replies: list[Reply] = []
        self.seconds_received = 0.0
        self.ended = False
        self._echo_delay = echo_delay
        self._speaking_until = 0.0
        self._began = time.monotonic()
        self._voice, self._echo = np.zeros((2, LONGEST_CALL * RATE), np.float32)

    def say(self, samples: Samples, at: float) -> tuple[float, float]:
        """Speak from `at` on. Gives the times of the first and last audible samples."""
        audible = np.flatnonzero(np.abs(samples) > AUDIBLE)
        self._mix(self._voice, samples, at)
        self._speaking_until = at + audible[-1] / RATE
        return at + audible[0] / RATE, self._speaking_until

    async def until(self, condition: Callable[[], object], seconds: float = 60) -> None:
        give_up_at = time.monotonic() + seconds
        while not (condition() or self.ended or time.monotonic() > give_up_at):  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    def is_quiet(self) -> bool:
        """The latest reply has been played or stopped."""
        if not self.replies:
            return False
        reply, now = self.replies[-1], time.monotonic()
        # A reply that cuts in is not skipped, since the desk would then take it as heard.
        is_skipped = self.impatient and now > self._speaking_until
        played = reply.all_here and (is_skipped or reply.ends <= now)
        return played or reply.stopped

    async def frames(self) -> AsyncIterator[Samples]:
        for number in range(LONGEST_CALL * RATE // FRAME):
            await asyncio.sleep(self._began + (number + 1) * FRAME / RATE - time.monotonic())
            part = slice(number * FRAME, (number + 1) * FRAME)
            yield self._voice[part] + self._echo[part] + HISS[number % len(HISS)]
        self.ended = True

    def notice(self, notice: Notice) -> None:
        now = time.monotonic()
        match notice["type"]:
            case "conversation":
                self.conversation = notice["id"]
            case "turn":
                self.replies.append(Reply(Turn.model_validate(notice), now))
            case "audio_start":
                self.replies[-1].all_here = self.replies[-1].stopped = False
            case "audio_end" if self.replies:
                self.replies[-1].all_here = True
            case "clear" if self.replies and not self.is_quiet():
                self.replies[-1].clears.append(now)
                self.replies[-1].stopped, self.replies[-1].ends = True, now
                if self._echo_delay:
                    self._echo[self._place(now + self._echo_delay) :][: 60 * RATE] = 0
            case "retract":
                self.replies[-1].retracted = True
            case "end":
                self.ended = True

    def play(self, samples: Samples) -> None:
        start = self.queue(len(samples) / RATE)
        self.note_sound(samples, start)
        if self._echo_delay:
            self._mix(self._echo, _ECHO_GAIN * samples, start + self._echo_delay)

    def queue(self, seconds: float) -> float:
        """Count audio that has just arrived, and tell when it will start playing."""
        now, reply = time.monotonic(), self.replies[-1]
        start = max(now, reply.ends)
        reply.ran_dry |= reply.first_sound < reply.ends < now - _DRY_AFTER and not reply.clears
        reply.ends = start + seconds
        self.seconds_received += seconds
        return start

    def note_sound(self, samples: Samples, start: float, rate: int = RATE) -> None:
        reply = self.replies[-1]
        if reply.first_sound == math.inf and len(audible := np.flatnonzero(np.abs(samples) > AUDIBLE)):
            reply.first_sound = start + audible[0] / rate

    def _place(self, moment: float) -> int:
        return round((moment - self._began) * RATE)

    def _mix(self, tape: Samples, samples: Samples, at: float) -> None:
        room = tape[self._place(at) :][: len(samples)]
        room += samples[: len(room)]


@asynccontextmanager
async def by_websocket(url: str, domain: str, line: Line) -> AsyncIterator[Line]:
    """Carries the line as the caller's page does."""
    headers = {"Authorization": f"Bearer {KEY}"}
    async with connect(
        url, additional_headers=headers, compression=None, proxy=None, close_timeout=1, open_timeout=60
    ) as socket:
        await socket.send(json.dumps({"type": "start", "domain": domain}))
        tasks = [asyncio.create_task(job(socket, line)) for job in (_send, _receive)]
        try:
            yield line
        finally:
            for task in tasks:
                task.cancel()


async def _send(socket: ClientConnection, line: Line) -> None:
    reported = None
    with suppress(ConnectionClosed):
        async for frame in line.frames():
            await socket.send((32767 * frame).astype(np.int16).tobytes())
            if line.is_quiet() and (reply := line.replies[-1]) is not reported and not reply.stopped:
                reported = reply
                await socket.send('{"type": "played"}')


async def _receive(socket: ClientConnection, line: Line) -> None:
    with suppress(ConnectionClosed):
        async for frame in socket:
            if isinstance(frame, bytes):
                line.play(np.frombuffer(frame, np.int16) / np.float32(32768))
            else:
                line.notice(json.loads(frame))
    line.ended = True
