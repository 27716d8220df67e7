"""What was heard of one name, said or spelled, and how unlikely that is if the name was a certain one.

Costs are minus log probabilities.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from nlu.people.name_lists import NameList
from nlu.slots.sounds import likeness
from nlu.slots.values.dictation import LETTER_NAMES, RADIO_ALPHABET

_WORDS_FOR = {radio[0]: (name, radio) for name, radio in zip(LETTER_NAMES, RADIO_ALPHABET, strict=True)}
_RHYMES = ("bcdegptvz", "ahjk", "iry", "mn", "fsx", "lo", "qu", "ae", "kt", "ar")
_EVERYDAY_LETTERS = {"as": "s", "and": "n", "in": "n", "am": "m", "or": "r", "the": "d", "eight": "a"}
_LIKE_A_FILLER = "aimnor"

_RHYME, _OTHER_LETTER, _OTHER_RADIO_WORD = 3.0, 5.5, 9.0
_LOST, _ADDED, _FILLER, _STRAY_WORD = 3.0, 5.0, 3.0, 4.0
_WORD_AS_LETTER, _UNLIKE_LETTER = 1.0, 5.0
_MISHEARD, _UNLIKE_NAME, _SPLIT_NAME = 1.0, 16.0, 1.5
_MOST_WORDS = 3
HOPELESS = 22.0
"""No clue costs more, so that one bad hearing cannot outvote the others."""


@dataclass(frozen=True, slots=True)
class Sound:
    """One word, and the letter that it stands for, if any: "victor" may be a V or a name."""

    word: str
    letter: str = ""

    @property
    def is_radio_word(self) -> bool:
        return len(self.word) > 3 and bool(self.letter)


@dataclass(frozen=True)
class Clue:
    sounds: Sequence[Sound]

    @cached_property
    def is_spelled(self) -> bool:
        return sum(bool(sound.letter) for sound in self.sounds) >= max(2, len(self.sounds) / 2)

    @cached_property
    def literally(self) -> str:
        return "".join(sound.letter if self.is_spelled else sound.word for sound in self.sounds)

    @cached_property
    def _by_radio(self) -> bool:
        return 2 * sum(sound.is_radio_word for sound in self.sounds) >= len(self.sounds)

    def candidates(self, names: NameList) -> list[str]:
        if not self.is_spelled:
            return [self.literally, *names.spelled_like(self.literally), *names.sounding_like(self.literally)]
        as_letters = (_costs_of(sound, self._by_radio)[1] for sound in self.sounds)
        guessed = "".join(min(costs, key=costs.__getitem__) for costs in as_letters)
        return [self.literally, guessed, *names.spelled_like(guessed)]

    def cost(self, name: str) -> float:
        if self.is_spelled:
            return min(HOPELESS, self._cost_of_spelling(name))
        if len(self.sounds) > _MOST_WORDS:
            return HOPELESS
        misheard = (
            0 if name == self.literally else _MISHEARD + _UNLIKE_NAME * (1 - likeness(self.literally, name))
        )
        return misheard + _SPLIT_NAME * (len(self.sounds) - 1)

    def _cost_of_spelling(self, name: str) -> float:
        """The cheapest alignment of the sounds with the name's letters."""
        costs = [_LOST * count for count in range(len(name) + 1)]
        for sound in self.sounds:
            added, as_letter = _costs_of(sound, self._by_radio)
            diagonal, costs[0] = costs[0], costs[0] + added
            for end, letter in enumerate(name, 1):
                best = min(
                    diagonal + as_letter.get(letter, HOPELESS), costs[end] + added, costs[end - 1] + _LOST
                )
                diagonal, costs[end] = costs[end], best
        return costs[-1]


@lru_cache(maxsize=256)
def _costs_of(sound: Sound, by_radio: bool) -> tuple[float, dict[str, float]]:
    """Of the sound standing for nothing, and of it standing for each letter."""
    if not sound.letter:
        unlike = {letter: 1 - likeness(sound.word, words[by_radio]) for letter, words in _WORDS_FOR.items()}
        if sound.word in _EVERYDAY_LETTERS:
            unlike[_EVERYDAY_LETTERS[sound.word]] = 0
        return _STRAY_WORD, {letter: _WORD_AS_LETTER + _UNLIKE_LETTER * by for letter, by in unlike.items()}
    if sound.is_radio_word:
        return _OTHER_RADIO_WORD, dict.fromkeys(_WORDS_FOR, _OTHER_RADIO_WORD) | {sound.letter: 0.0}
    rhymes = {letter: _RHYME for group in _RHYMES if sound.letter in group for letter in group}
    added = _FILLER if by_radio or sound.letter in _LIKE_A_FILLER else _ADDED
    return added, dict.fromkeys(_WORDS_FOR, _OTHER_LETTER) | rhymes | {sound.letter: 0.0}
