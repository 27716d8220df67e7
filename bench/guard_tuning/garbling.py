"""What a telephone line, a recogniser or a hurried typist does to a sentence."""

import functools
import re
from collections.abc import Sequence
from random import Random

from piper.phonemize_espeak import EspeakPhonemizer
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from tokenizers import Tokenizer

from nlu.encoder import Encoder

COMMON_PIECES = 16_000
SOUND_ALIKES = 12
SLIPS_PER_WORD = 0.17
_SMALL_WORDS = ("a", "the", "in", "and", "it", "is", "of", "to", "um", "uh", "like")
# At 8 kHz the sounds within each group are much alike.
_CONFUSED = ("sfθʃh", "zvðʒ", "ptk", "bdɡ", "mnŋ", "lɹw", "iɪeɛj", "æaɑʌəɐɚɜ", "oɔuʊ")
_BLURRED = str.maketrans({sound: group[0] for group in _CONFUSED for sound in group})


class Garbler:
    def __init__(self, encoder: Encoder, sentences: Sequence[str], chance: Random) -> None:
        self._chance = chance
        self._espeak = EspeakPhonemizer()
        pieces = Tokenizer.from_file(str(encoder.files[1])).get_vocab()
        common = {piece for piece, rank in pieces.items() if rank < COMMON_PIECES}
        words = sorted(common.union(" ".join(sentences).lower().split()))
        self._sounds = {word: self._sound(word) for word in words if re.fullmatch("[a-z']{2,}", word)}
        self._alikes = functools.cache(self._sound_alikes)

    def garbled(self, text: str) -> str:
        """Two sentences in five are left as they are."""
        (slip,) = self._chance.choices((str, self._misheard, self._mistyped), (40, 50, 10))
        words = re.findall(r"[\w']+", text.lower())
        return " ".join(slip(word) if self._chance.random() < SLIPS_PER_WORD else word for word in words)

    def _misheard(self, word: str) -> str:
        luck = self._chance.random()
        if luck < 0.12:
            return f"{self._chance.choice((*_SMALL_WORDS, word))} {word}"
        if luck < 0.25 and len(word) <= 3:
            return ""
        return self._chance.choice(self._alikes(word))

    def _mistyped(self, word: str) -> str:
        if "'" in word or len(word) < 4:
            return word.replace("'", "")
        at = self._chance.randrange(1, len(word) - 1)
        here, following = word[at : at + 2]
        slips = (following, following + here, here * 2 + following, self._chance.choice("aeiou") + following)
        return word[:at] + self._chance.choice(slips) + word[at + 2 :]

    def _sound(self, word: str) -> str:
        """Its phonemes, exact and then blurred, so that a near sound costs half of what a far one does."""
        phonemes = re.sub("[ˈˌː]", "", "".join(map("".join, self._espeak.phonemize("en-us", word))))
        return f"{phonemes} {phonemes.translate(_BLURRED)}"

    def _sound_alikes(self, word: str) -> list[str]:
        sound = self._sound(word)
        nearest = process.extract(sound, self._sounds, scorer=Levenshtein.distance, limit=SOUND_ALIKES)
        return [other for _, distance, other in nearest if distance <= max(2, len(sound) // 3)] or [word]
