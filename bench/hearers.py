"""The ways of hearing that the recognition benchmarks compare, all feeding the same understanding."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from tempfile import TemporaryDirectory

import numpy as np
import vosk

from asr.audio import RATE, Samples
from asr.ear import Engines
from asr.lattice import Lattice
from asr.phrases import Phrases
from asr.recognisers import Recognisers
from asr.whisper_engine import Whisper
from bench.recordings import evaluation_path
from server.desk.desk import Desk
from server.recognisers import load_engines
from server.settings import Settings

Hearer = Callable[[Samples, Phrases], Lattice]


class _Remembering:
    """Whisper is asked about the same audio alone and as a second opinion, and need only hear it once."""

    busy = False

    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper
        self._last: tuple[tuple[bytes, str], Lattice] | None = None

    def hear(self, samples: Samples, phrases: Phrases, _ending: str) -> Lattice:
        question = (samples.tobytes(), phrases.key)
        if not self._last or self._last[0] != question:
            self._last = question, self._whisper.hear(samples, phrases)
        return self._last[1]


class Rig:
    """Uses the model that VOXDESK_VOSK_MODEL names, or else the evaluation material's test model."""

    def __init__(self) -> None:
        self.vosk_model = Settings().vosk_model or evaluation_path("models/vosk-test-en")
        self._scratch = TemporaryDirectory()
        self._settings = Settings(data_dir=self._scratch.name, vosk_model=self.vosk_model)
        self.engines, _ = load_engines(self._settings)
        both = replace(self.engines, whisper=_Remembering(self.engines.whisper))
        self.ours: dict[str, Hearer] = {
            "Vosk": Recognisers(replace(both, whisper=None)).hear,
            "Whisper": Recognisers(replace(both, vosk=None)).hear,
            "both": Recognisers(both).hear,
        }
        self.without_detector: Hearer = Recognisers(Engines(both.vosk, None, None)).hear

    @cached_property
    def desk(self) -> Desk:
        return Desk(self._settings)

    @cached_property
    def _stock_model(self) -> vosk.Model:
        return vosk.Model(str(self.vosk_model))

    def stock(self, samples: Samples, _phrases: Phrases) -> Lattice:
        """Vosk as its manual uses it. Where its endpointer splits a request, the parts are joined."""
        recogniser = vosk.KaldiRecognizer(self._stock_model, RATE)
        pcm = (np.clip(samples, -1, 1) * 32767).astype(np.int16)
        blocks = np.split(pcm, range(4000, len(pcm), 4000))
        results = [recogniser.Result() for block in blocks if recogniser.AcceptWaveform(block.tobytes())]
        texts = [json.loads(result)["text"] for result in (*results, recogniser.FinalResult())]
        return Lattice.from_nbest([(" ".join(texts), 0)])

    def whisper_top(self, samples: Samples, _phrases: Phrases) -> Lattice:
        """Whisper's best transcript of the whole recording, knowing nothing of the domain."""
        return Lattice.from_nbest([(self.engines.whisper.hear(samples, Phrases("", ())).best.text, 0)])
