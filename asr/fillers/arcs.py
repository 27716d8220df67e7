"""Puts the detector's spans into the lattice, where they compete with the words that were heard there."""

import math
from collections.abc import Container, Iterable, Iterator

from asr.fillers.detector import Filler
from asr.joining import likeliest
from asr.lattice import FILLER, UNKNOWN, Lattice, Path, Word

_SOUND_ALIKE = frozenset({"a", "am", "an", "and", "are", "i", "i'm", "m", "o", "on", "the"})
"""What recognisers make of a filled pause, and callers seldom draw out."""
_SLIGHT = frozenset({"in", "of", "or", UNKNOWN})
_ONE_SYLLABLE = 4
# What the odds of a filled pause are multiplied by, for what a reading has in its place.
_ON_SOUND_ALIKE, _ON_SLIGHT_WORD, _ON_NOTHING, _ON_WORD = 10.0, 2.0, 1.0, 0.1
_MOST_AGAINST_WORD = 0.15
"""A drawn-out "two", "eight" or "no" sounds like a filled pause too, and losing it would cost more."""
_LEAST_ODDS, _MOST_ODDS = 0.1, 9.0


def with_fillers(lattice: Lattice, fillers: Iterable[Filler], expected: Container[str]) -> Lattice:
    """`expected` are the words of the domain, which give way less readily than others."""
    for filler in fillers:
        lattice = likeliest(
            reading for path in lattice.alternatives for reading in _readings(path, filler, expected)
        )
    return lattice


def _readings(path: Path, filler: Filler, expected: Container[str]) -> Iterator[Path]:
    """The path as it was and with the filled pause, which between them keep its probability."""
    words = path.words
    if any(word.text == FILLER and _overlap(word, filler) > 0 for word in words):
        yield path
        return
    yielding = [
        _yielding(words, place, expected) if _overlap(word, filler) > 0 else 0
        for place, word in enumerate(words)
    ]
    rivals = [place for place, word in enumerate(words) if _is_rival(word, filler, yielding[place])]
    if rivals:
        first, last = rivals[0], rivals[-1] + 1
        arc = Word(FILLER, words[first].start, words[last - 1].end)
        weight = min(yielding[place] for place in rivals)
        odds = min(filler.odds * weight, _MOST_AGAINST_WORD if weight == _ON_WORD else _MOST_ODDS)
    else:
        first = last = sum(word.start + word.end < filler.start + filler.end for word in words)
        arc = Word(FILLER, filler.start, filler.end)
        in_a_word = any(_holds(word, filler) for word in words)
        odds = filler.odds * (_ON_WORD if in_a_word else _ON_NOTHING)
    # Adding a filled pause takes nothing from the words, so that is not worth a second reading.
    if odds < (_LEAST_ODDS if rivals else 1):
        yield path
        return
    share = odds / (1 + odds) if rivals else 1
    if rivals:
        yield Path(words, path.score + math.log(1 - share))
    yield Path((*words[:first], arc, *words[last:]), path.score + math.log(share))


def _yielding(words: tuple[Word, ...], place: int, expected: Container[str]) -> float:
    """How readily the word at that place gives way to a filled pause."""
    text = words[place].text
    if len(text) == 1 and sum(len(word.text) == 1 for word in words[max(0, place - 1) : place + 2]) > 1:
        return _ON_WORD  # it is being spelled
    if text in _SOUND_ALIKE:
        return _ON_SOUND_ALIKE
    return (
        _ON_SLIGHT_WORD
        if text in _SLIGHT or (len(text) <= _ONE_SYLLABLE and text not in expected)
        else _ON_WORD
    )


def _is_rival(word: Word, filler: Filler, yielding: float) -> bool:
    """Words may take in the silence around them, so a short one may also hold the whole pause."""
    return _overlap(word, filler) > (word.end - word.start) / 2 or (
        yielding > _ON_WORD and _holds(word, filler)
    )


def _holds(word: Word, filler: Filler) -> bool:
    return _overlap(word, filler) > (filler.end - filler.start) / 2


def _overlap(word: Word, filler: Filler) -> float:
    return min(word.end, filler.end) - max(word.start, filler.start)
