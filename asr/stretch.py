"""A stretch of unbroken speech, with a little of the silence around it."""

import heapq
from collections.abc import Iterable

import numpy as np

from asr.audio import RATE, Samples
from asr.fillers.detector import Filler, FillerDetector
from asr.lattice import Lattice
from asr.noise import weighed_against_noise
from asr.vosk_engine import Decoding

_BLOCK = RATE // 8
"""Samples that are passed on at a time."""
_SYLLABLE = 5
"""In the voice detector's frames."""


class Stretch:
    """Keeps the audio, and streams it to Vosk and the filled-pause detector."""

    def __init__(self, start: float, decoding: Decoding | None, detector: FillerDetector | None) -> None:
        self.start = start
        self.seconds = 0.0
        self.blocks: list[Samples] = []
        self.fillers: list[Filler] = []
        self.heard = Lattice.from_alternatives(())
        """What Vosk made of it, once it is finished."""
        self.partial = ""
        self.speech_probabilities: list[float] = []
        """The voice detector's, for each frame."""
        self._decoding = decoding
        self._detector = detector
        self._waiting: Samples = np.zeros(0, np.float32)

    @property
    def voice(self) -> float:
        """The probability of speech that the voice detector kept up for as long as a syllable."""
        return min(heapq.nlargest(_SYLLABLE, self.speech_probabilities), default=0)

    def add(self, *frames: Samples) -> None:
        self._waiting = np.concatenate([self._waiting, *frames])
        self.seconds += sum(map(len, frames)) / RATE
        if len(self._waiting) >= _BLOCK:
            self._pass_on()
            if self._decoding:
                self.partial = self._decoding.partial()

    def finish(self) -> None:
        self._pass_on()
        if self._decoding:
            self.heard = weighed_against_noise(self._decoding.finish(), self.voice)
            self.partial = self.heard.best.text
        if self._detector:
            self.fillers += self._detector.finish()
        self._decoding = self._detector = None

    def _pass_on(self) -> None:
        block, self._waiting = self._waiting, np.zeros(0, np.float32)
        self.blocks.append(block)
        if self._decoding:
            self._decoding.feed(block)
        if self._detector:
            self.fillers += self._detector.feed(block)


def audio_of(stretches: Iterable[Stretch]) -> Samples:
    blocks = [block for stretch in stretches for block in stretch.blocks]
    return np.concatenate([np.zeros(0, np.float32), *blocks])
