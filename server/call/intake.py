"""Takes the caller's audio to the ear, and gives what it notices on the call's clock."""

from collections.abc import AsyncIterator
from dataclasses import replace

import numpy as np

from asr.audio import RATE, Samples
from asr.ear import Ear
from asr.events import Event, VoiceStarted, VoiceStopped
from server.call.clock import CallClock
from server.call.echo import EchoGate
from server.call.formats import AudioFormat, Decoder
from server.call.inbox import Audio
from server.call.thread import CallThread

_PADDING = np.zeros(RATE // 5, np.float32)
# Too little for speech to both start and stop in, so a new turn is begun before the ear has finished it.
_MOST_AT_A_TIME = RATE // 8


class Intake:
    def __init__(self, ear: Ear, audio_format: AudioFormat, thread: CallThread) -> None:
        self.clock = CallClock()
        self.echo = EchoGate()
        self._ear = ear
        self._format = audio_format
        self._thread = thread
        self._decoder = Decoder(audio_format)

    def hear(self, audio: Audio) -> AsyncIterator[Event]:
        seconds = self._format.seconds(audio.data)
        self.clock.heard(seconds, audio.first_arrival, audio.last_arrival)
        samples = self._decoder.decode(bytes(audio.data))
        return self._feed(self.echo.filter(self.clock.end_of_audio - seconds, samples))

    def hear_silence(self) -> AsyncIterator[Event]:
        """For a phone that sends nothing after its last word, which would then never seem to end."""
        self.clock.padded(len(_PADDING) / RATE)
        return self._feed(_PADDING)

    async def _feed(self, samples: Samples) -> AsyncIterator[Event]:
        for offset in range(0, len(samples), _MOST_AT_A_TIME):
            for event in await self._noticed_in(samples[offset : offset + _MOST_AT_A_TIME]):
                if isinstance(event, VoiceStarted | VoiceStopped):
                    event = replace(event, at=self.clock.at(event.at))
                yield event

    async def _noticed_in(self, samples: Samples) -> list[Event]:
        # Most of a call is background, which costs less to hear than to hand to a thread.
        if self._ear.is_background(samples):
            return self._ear.feed(samples)
        return await self._thread.run(self._ear.feed, samples)
