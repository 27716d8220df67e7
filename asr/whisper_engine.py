"""Recognition of finished speech by Whisper, whose vocabulary is open."""

import math
import re
import threading
from pathlib import Path as FilePath

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from numpy.typing import NDArray
from tokenizers import Tokenizer

from asr.audio import RATE, Samples
from asr.joining import in_sequence, likeliest, retimed, spread, timed_like
from asr.lattice import UNKNOWN, Lattice, Path, Word
from asr.phrases import Phrases
from asr.spoken import spoken_words

LONGEST_SPEECH = 25.0
"""Seconds that are heard at once, leaving Whisper some silence in its 30 s."""

_FULL_WINDOW, _SHORTEST_WINDOW, _WINDOW_MARGIN = 30, 4, 1.5
_SILENCE_FILE = "silence.npy"
_SILENCE_STEP = 4
_BEAM = 3
_TOKENS_PER_SECOND, _SPARE_TOKENS = 7, 8
_NOISE_DOUBT, _NOISE_STEEPNESS = 1.05, 8.0
_LONGEST_WORD, _SKIPPED = 1.0, 1.2
_ECHO_PENALTY = 2.0
_MEL_HOP = 160
_ALIGNMENT_STEP = 0.02


def save_silence(folder: FilePath) -> None:
    """Complete a converted model with its encoding of a full window of silence."""
    np.save(folder / _SILENCE_FILE, _encode(_load(folder), np.zeros(0, np.float32), _FULL_WINDOW))


class Whisper:
    """One model for all calls, which hears one recording at a time."""

    def __init__(self, folder: FilePath) -> None:
        self._model = _load(folder)
        self._silence = np.load(folder / _SILENCE_FILE)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        task = ["<|en|>", "<|transcribe|>"] if self._model.is_multilingual else []
        self._start = [self._tokenizer.token_to_id(token) for token in ("<|startoftranscript|>", *task)]
        # Without digits to write, Whisper spells numbers out as they were said.
        ordinary = self._tokenizer.get_vocab(with_added_tokens=False)
        self._suppressed = [-1, *(n for token, n in ordinary.items() if re.search("[0-9$%]", token))]
        self._working = threading.Lock()

    @property
    def busy(self) -> bool:
        return self._working.locked()

    def hear(self, samples: Samples, phrases: Phrases, ending: str = "") -> Lattice:
        """Up to `LONGEST_SPEECH` of audio as a lattice, timed from its first sample.

        `ending` is the last word by a recogniser that has timed the speech. If Whisper ends with it too, its
        own words are only spread evenly, which saves a tenth of the work.
        """
        heard = self._hear_once(samples, phrases, ending)
        if heard.best.text.split()[-1:] == [ending]:
            return heard
        reached = max((min(word.end, word.start + _LONGEST_WORD) for word in heard.best.words), default=0)
        if min(reached, len(samples) / RATE - reached) < _SKIPPED:
            return heard
        # Whisper may give up at a hesitation, and a correction may come after it.
        rest = self.hear(samples[round(reached * RATE) :], phrases)
        return in_sequence([heard, retimed(rest, lambda moment: reached + moment)])

    def _hear_once(self, samples: Samples, phrases: Phrases, ending: str) -> Lattice:
        seconds = len(samples) / RATE
        most_tokens = round(_TOKENS_PER_SECOND * seconds) + _SPARE_TOKENS
        with self._working:
            encoded = self._encode_briefly(samples)
            result = self._generate(encoded, phrases, most_tokens)
            # A reading that runs to the limit has fallen into a loop.
            readings = [
                (tokens, score * len(tokens))
                for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
                if len(tokens) < most_tokens
            ]
            best = spread(self._words(readings[0][0], phrases), 0, seconds) if readings else []
            if best and best[-1].text != ending:
                best = self._timed(encoded, readings[0][0], seconds, phrases)
        paths = [Path(timed_like(self._words(tokens, phrases), best), score) for tokens, score in readings]
        heard = likeliest(_without_echoes(paths) or [Path((Word(UNKNOWN, 0, seconds),))])
        # Whisper writes words for any noise, but is then unsure both of the words and that there are any.
        odds_of_noise = _NOISE_STEEPNESS * (result.no_speech_prob - result.scores[0] - _NOISE_DOUBT)
        return likeliest([*heard.alternatives, Path((), odds_of_noise)])

    def _encode_briefly(self, samples: Samples) -> ctranslate2.StorageView:
        """Encode little more than the speech, and let silence that was encoded once fill the window.

        Time goes with the length that is encoded. But the decoder must see the silence up to 30 s, if
        only thinned out, or it says everything twice.
        """
        window = max(_SHORTEST_WINDOW, math.ceil(len(samples) / RATE + _WINDOW_MARGIN))
        speech = _encode(self._model, samples, window)
        states = np.concatenate([speech, self._silence[:, speech.shape[1] :: _SILENCE_STEP]], axis=1)
        return ctranslate2.StorageView.from_array(states)

    def _generate(
        self, encoded: ctranslate2.StorageView, phrases: Phrases, most_tokens: int
    ) -> ctranslate2.models.WhisperGenerationResult:
        prompt = [*self._start, self._tokenizer.token_to_id("<|notimestamps|>")]
        if phrases.examples:
            earlier = "".join(f" {sentence.capitalize()}." for sentence in phrases.examples)
            prompt[:0] = self._tokenizer.encode(f"<|startofprev|>{earlier}", add_special_tokens=False).ids
        return self._model.generate(
            encoded,
            [prompt],
            beam_size=_BEAM,
            num_hypotheses=_BEAM,
            max_length=2 * max(most_tokens, len(prompt)),  # CTranslate2 gives half of this to the answer
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_no_speech_prob=True,
        )[0]

    def _words(self, tokens: list[int], phrases: Phrases) -> list[str]:
        return spoken_words(self._tokenizer.decode(tokens), phrases.words)

    def _timed(
        self, encoded: ctranslate2.StorageView, tokens: list[int], seconds: float, phrases: Phrases
    ) -> list[Word]:
        """Words with times, by where the decoder attended while it wrote them."""
        alignment = self._model.align(encoded, self._start, [tokens], round(seconds * RATE / _MEL_HOP))[0]
        begins = {token: step * _ALIGNMENT_STEP for token, step in reversed(alignment.alignments)}
        firsts = [n for n, token in enumerate(tokens) if n == 0 or self._tokenizer.decode([token])[:1] == " "]
        words: list[Word] = []
        for first, last in zip(firsts, [*firsts[1:], len(tokens)], strict=True):
            words += spread(
                self._words(tokens[first:last], phrases), begins[first], begins.get(last, seconds)
            )
        return words


def _without_echoes(paths: list[Path]) -> list[Path]:
    """Whisper likes to say a short answer twice, so doubt a reading that only repeats another."""
    echoes = {" ".join([path.text] * times) for path in paths for times in (2, 3)}
    return [Path(path.words, path.score - _ECHO_PENALTY * (path.text in echoes)) for path in paths]


def _load(folder: FilePath) -> ctranslate2.models.Whisper:
    return ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)


def _encode(model: ctranslate2.models.Whisper, samples: Samples, seconds: int) -> NDArray[np.float32]:
    padded = np.pad(samples, (0, seconds * RATE - len(samples)))
    spectrogram = np.ascontiguousarray(FeatureExtractor(model.n_mels)(padded, padding=0)[np.newaxis])
    return np.array(model.encode(ctranslate2.StorageView.from_array(spectrogram)))
