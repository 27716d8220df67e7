"""Puts the detector's spans into the lattice, where they compete with the words that were heard there."""

import math
from collections.abc import Container, Iterable, Iterator

from asr.fillers.detector import Filler
from asr.joining import likeliest
from asr.lattice import FILLER, UNKNOWN, Lattice, Path, Word
from asr.phrases import Phrases

_SOUND_ALIKE = frozenset(
    {
        "a",
        "all",
        "am",
        "an",
        "and",
        "are",
        "arm",
        "i",
        "i'm",
        "in",
        "m",
        "of",
        "on",
        "or",
        "the",
        "up",
        UNKNOWN,
    }
)
"""What recognisers make of a filled pause, and callers seldom draw out."""
_ODDS_AGAINST_SOUND_ALIKE, _ODDS_AGAINST_WORD = 3.0, 0.15
"""A drawn-out "two", "eight" or "no" sounds like a filled pause too, and losing it would cost more."""
_ONE_SYLLABLE = 4


def with_fillers(lattice: Lattice, fillers: Iterable[Filler], phrases: Phrases) -> Lattice:
    expected = phrases.words
    for filler in (f for f in fillers if f.is_likely):
        lattice = likeliest(
            reading for path in lattice.alternatives for reading in _readings(path, filler, expected)
        )
    return lattice


def _readings(path: Path, filler: Filler, expected: Container[str]) -> Iterator[Path]:
    """The path as it was and with the filled pause, which between them keep its probability."""
    if any(word.text == FILLER and _overlap(word, filler) > 0 for word in path.words):
        yield path
        return
    rivals = [word for word in path.words if _is_rival(word, filler, expected)]
    kept = [word for word in path.words if word not in rivals]
    place = sum(word.start + word.end < filler.start + filler.end for word in kept)
    if rivals:
        arc, place = Word(FILLER, rivals[0].start, rivals[-1].end), path.words.index(rivals[0])
        weak = all(_gives_way(word, expected) for word in rivals)
        odds = filler.probability * (_ODDS_AGAINST_SOUND_ALIKE if weak else _ODDS_AGAINST_WORD)
        share = odds / (1 + odds)
        yield Path(path.words, path.score + math.log(1 - share))
    else:
        arc, share = Word(FILLER, filler.start, filler.end), 1.0
    yield Path((*kept[:place], arc, *kept[place:]), path.score + math.log(share))


def _is_rival(word: Word, filler: Filler, expected: Container[str]) -> bool:
    """Whisper's words take in the silence around them, so a short one may also hold the whole pause."""
    overlap = _overlap(word, filler)
    holds_it = overlap > (filler.end - filler.start) / 2 and _gives_way(word, expected)
    return holds_it or overlap > (word.end - word.start) / 2


def _gives_way(word: Word, expected: Container[str]) -> bool:
    return word.text in _SOUND_ALIKE or (len(word.text) <= _ONE_SYLLABLE and word.text not in expected)


def _overlap(word: Word, filler: Filler) -> float:
    return min(word.end, filler.end) - max(word.start, filler.start)
