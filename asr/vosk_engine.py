"""Streaming recognition by Vosk, with a language model for each question that the desk asks."""

import json
import threading
from collections import Counter
from dataclasses import dataclass
from pathlib import Path as FilePath
from tempfile import TemporaryDirectory

import numpy as np
import vosk

from asr.audio import RATE, Samples
from asr.lattice import Lattice, Path, Word
from asr.phrases import Phrases
from asr.spoken import EVERYDAY_WORDS, REPAIRS, as_lattice_word

_SEARCH_OPTIONS = {
    "lattice-beam": 6,  # the published 2 leaves hardly any alternatives
    "beam": 12,
    "frames-per-chunk": 54,  # the weights are read through once for each chunk, which is most of the cost
}
# Kaldi's dither is a tenth of its work, and differs from run to run. `Decoding` adds its own.
_OPTIONS_BY_FILE = {"model.conf": _SEARCH_OPTIONS, "mfcc.conf": {"dither": 0}}
_ALTERNATIVES = 10
_SCORE_SCALE = 0.6
"""Kaldi's scores count neighbouring frames as independent evidence, which makes them overconfident."""
_VOSK_UNKNOWN = "[unk]"
_FILLER_SHARE, _REPAIR_SHARE, _UNKNOWN_SHARE = 0.02, 0.004, 0.02
_DOMAIN_WEIGHT = 4000
"""Fewer sentences than this are repeated, so that they outweigh the everyday words."""
_MOST_IDLE = 64
_LIFETIME = 150.0
"""Seconds of speech after which a recogniser is dropped: its search graph grows by up to 3 MB a minute."""


@dataclass
class _Recogniser:
    key: str
    kaldi: vosk.KaldiRecognizer
    clock: float = 0.0
    """Vosk's word times run on from one utterance to the next."""


class Vosk:
    """One model for all calls. A call borrows a recogniser only while its caller is speaking."""

    def __init__(self, folder: FilePath) -> None:
        vosk.SetLogLevel(-2)
        self._model = _load_with_options(folder.resolve())
        self._everyday = [word for word in sorted(EVERYDAY_WORDS) if self.knows(word)]
        self._idle: list[_Recogniser] = []
        self._lent: Counter[str] = Counter()
        self._lock = threading.Lock()

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def prepare(self, phrases: Phrases) -> None:
        """Have a recogniser for these phrases. One that is lent will be back before the question is over."""
        if not self._lent[phrases.key]:
            self.give_back(self._borrow(phrases))

    def decode(self, phrases: Phrases, start: float) -> "Decoding":
        """Begin an utterance whose first sample is at `start` seconds."""
        return Decoding(self, self._borrow(phrases), start)

    def give_back(self, recogniser: _Recogniser) -> None:
        with self._lock:
            self._lent -= Counter([recogniser.key])
            if recogniser.clock < _LIFETIME:
                self._idle = [recogniser, *self._idle][:_MOST_IDLE]

    def _borrow(self, phrases: Phrases) -> _Recogniser:
        with self._lock:
            self._lent[phrases.key] += 1
            for place, recogniser in enumerate(self._idle):
                if recogniser.key == phrases.key:
                    return self._idle.pop(place)
        # Changing a recogniser's grammar leaks the old one, so each keeps the one that it was made with.
        kaldi = vosk.KaldiRecognizer(
            self._model, RATE, json.dumps(self._grammar(phrases), ensure_ascii=False)
        )
        kaldi.SetMaxAlternatives(_ALTERNATIVES)
        kaldi.SetWords(True)
        return _Recogniser(phrases.key, kaldi)

    def _grammar(self, phrases: Phrases) -> list[str]:
        """The phrases, plus ways out: without them, any speech at all is bent into the domain's words."""
        sentences = list(phrases.sentences) * max(1, round(_DOMAIN_WEIGHT / max(1, len(phrases.sentences))))
        sentences += list(phrases.answers) * round(len(sentences) / max(1, len(phrases.answers)))
        if lacking := {word: _VOSK_UNKNOWN for word in phrases.words if not self.knows(word)}:
            sayable = {each: " ".join(lacking.get(w, w) for w in each.split()) for each in set(sentences)}
            sentences = [sayable[sentence] for sentence in sentences]
        size = max(len(sentences), _DOMAIN_WEIGHT)
        fillers = [word for word in ("uh", "um") if self.knows(word)] * round(_FILLER_SHARE * size)
        repairs = REPAIRS * round(_REPAIR_SHARE * size)
        return [
            *sentences,
            *fillers,
            *repairs,
            *[_VOSK_UNKNOWN] * round(_UNKNOWN_SHARE * size),
            *self._everyday,
        ]


class Decoding:
    """One utterance on its way through a borrowed recogniser."""

    def __init__(self, engine: Vosk, recogniser: _Recogniser, start: float) -> None:
        self._engine = engine
        self._recogniser = recogniser
        self._offset = start - recogniser.clock
        self._dither = np.random.default_rng(0)

    def feed(self, samples: Samples) -> None:
        # The model never met perfect silence, which the echo gate and some telephones give.
        dithered = samples * 32767 + self._dither.standard_normal(len(samples), np.float32)
        pcm = np.clip(dithered.round(), -32767, 32767).astype(np.int16)
        # Vosk's own endpoints are ignored: it decodes on as long as no result is taken.
        self._recogniser.kaldi.AcceptWaveform(pcm.tobytes())
        self._recogniser.clock += len(samples) / RATE

    def partial(self) -> str:
        heard = json.loads(self._recogniser.kaldi.PartialResult()).get("partial", "")
        return Path(tuple(Word(as_lattice_word(word)) for word in heard.split())).text

    def finish(self) -> Lattice:
        result = json.loads(self._recogniser.kaldi.FinalResult())
        self._engine.give_back(self._recogniser)
        return Lattice.from_alternatives(
            Path(
                tuple(
                    Word(
                        as_lattice_word(word["word"]),
                        word["start"] + self._offset,
                        word["end"] + self._offset,
                    )
                    for word in alternative.get("result", ())
                ),
                _SCORE_SCALE * alternative["confidence"],
            )
            for alternative in result.get("alternatives", ())
        )


def _load_with_options(folder: FilePath) -> vosk.Model:
    """Vosk reads its options from the model's folder, so load it through links beside our own."""
    with TemporaryDirectory() as scratch:
        view = FilePath(scratch)
        (view / "conf").mkdir()
        for part in (*folder.iterdir(), *(folder / "conf").iterdir()):
            seen = view / part.relative_to(folder)
            if options := _OPTIONS_BY_FILE.get(part.name):
                ours = "".join(f"\n--{name}={value}" for name, value in options.items())
                seen.write_text(part.read_text() + ours)
            elif part.name != "conf":
                seen.symlink_to(part)
        return vosk.Model(scratch)
