"""Recognition of finished speech by Whisper, whose vocabulary is open."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path as FilePath

from tokenizers import Tokenizer

from asr.audio import RATE, Samples
from asr.joining import in_sequence, likeliest, retimed, spread, timed_like
from asr.lattice import UNKNOWN, Lattice, Path, Word
from asr.phrases import Phrases
from asr.spoken import spoken_words
from asr.whisper_model import Tensors, WhisperModel

LONGEST_SPEECH = 25.0
"""Seconds that are heard at once, leaving Whisper some silence in its 30 s."""

_TOKENS_PER_SECOND, _SPARE_TOKENS = 7, 8
_MOST_SCENE_TOKENS = 224
"""Half of the tokens that Whisper can hold."""
_NOISE_DOUBT, _NOISE_STEEPNESS = 1.05, 8.0
_LONGEST_WORD, _SKIPPED = 1.0, 1.2
_ECHO_PENALTY = 2.0


class Whisper:
    """One model for all calls, which hears one recording at a time."""

    def __init__(self, folder: FilePath) -> None:
        self._model = WhisperModel(folder)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        # Without digits to write, Whisper spells numbers out as they were said.
        ordinary = self._tokenizer.get_vocab(with_added_tokens=False)
        self._numerals = [number for token, number in ordinary.items() if re.search("[0-9$%]", token)]
        self._working = threading.Lock()
        self._hearers: set[int] = set()
        """The threads that have the lock or wait for it."""

    @property
    def busy(self) -> bool:
        """Another hearing would wait for more than the one that is under way."""
        return len(self._hearers) > 1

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
        with self._in_turn():
            audio = self._model.encode(samples)
            found, no_speech = self._model.read(audio, self._scene(phrases), self._numerals, most_tokens)
            # A reading that runs to the limit has fallen into a loop.
            readings = [reading for reading in found if len(reading.tokens) < most_tokens]
            best = spread(self._words(readings[0].tokens, phrases), 0, seconds) if readings else []
            if best and best[-1].text != ending:
                best = self._timed(audio, readings[0].tokens, seconds, phrases)
        paths = [
            Path(timed_like(self._words(reading.tokens, phrases), best), reading.log_probability)
            for reading in readings
        ]
        heard = likeliest(_without_echoes(paths) or [Path((Word(UNKNOWN, 0, seconds),))])
        # Whisper writes words for any noise, but is then unsure both of the words and that there are any.
        odds_of_noise = _NOISE_STEEPNESS * (no_speech - found[0].per_token - _NOISE_DOUBT)
        return likeliest([*heard.alternatives, Path((), odds_of_noise)])

    @contextmanager
    def _in_turn(self) -> Iterator[None]:
        self._hearers.add(threading.get_ident())
        try:
            with self._working:
                yield
        finally:
            self._hearers.remove(threading.get_ident())

    def _scene(self, phrases: Phrases) -> list[int]:
        """The usual answers, as if they had just been said."""
        if not phrases.examples:
            return []
        earlier = "".join(f" {sentence.capitalize()}." for sentence in phrases.examples)
        scene = self._tokenizer.encode(f"<|startofprev|>{earlier}", add_special_tokens=False).ids
        return scene[:_MOST_SCENE_TOKENS]

    def _words(self, tokens: list[int], phrases: Phrases) -> list[str]:
        return spoken_words(self._tokenizer.decode(tokens), phrases.words)

    def _timed(self, audio: Tensors, tokens: list[int], seconds: float, phrases: Phrases) -> list[Word]:
        begins = self._model.times(audio, tokens, seconds)
        firsts = [n for n, token in enumerate(tokens) if n == 0 or self._tokenizer.decode([token])[:1] == " "]
        words: list[Word] = []
        for first, last in zip(firsts, [*firsts[1:], len(tokens)], strict=True):
            words += spread(self._words(tokens[first:last], phrases), begins[first], begins[last])
        return words


def _without_echoes(paths: list[Path]) -> list[Path]:
    """Whisper likes to say a short answer twice, so doubt a reading that only repeats another."""
    echoes = {" ".join([path.text] * times) for path in paths for times in (2, 3)}
    return [Path(path.words, path.score - _ECHO_PENALTY * (path.text in echoes)) for path in paths]
