"""The loaded engines, which all calls share."""

from collections.abc import Iterable

import numpy as np

from asr.audio import RATE, Samples
from asr.ear import Ear, Engines
from asr.lattice import Lattice
from asr.phrases import Phrases
from asr.vad import VoiceDetector, load_silero


class Recognisers:
    """Vosk, Whisper or both. Safe to use from many threads."""

    def __init__(self, engines: Engines, notice: str | None = None, longest_turn: float = 60) -> None:
        self.engines = [name for name in ("vosk", "whisper") if getattr(engines, name)]
        self.notice = notice
        """Why an engine that was wanted does not run."""
        self._loaded = engines
        self._longest_turn = longest_turn
        self._silero = load_silero()

    @property
    def busy(self) -> bool:
        """A second opinion would have to queue behind other calls'."""
        return self._loaded.whisper is not None and self._loaded.whisper.busy

    def lacking(self, words: Iterable[str]) -> list[str]:
        """The words that Vosk cannot hear, because its vocabulary lacks them."""
        return [word for word in words if self._loaded.vosk and not self._loaded.vosk.knows(word)]

    def prepare(self, phrases: Phrases) -> None:
        if self._loaded.vosk:
            self._loaded.vosk.prepare(phrases)

    def ear(self) -> Ear:
        return Ear(self._loaded, VoiceDetector(self._silero), self._longest_turn)

    def hear(self, samples: Samples, phrases: Phrases) -> Lattice:
        """A whole recording, by every engine that runs."""
        ear = self.ear()
        ear.expect(phrases)
        ear.feed(samples)
        ear.feed(np.zeros(RATE // 4, np.float32))
        return ear.second_opinion()
