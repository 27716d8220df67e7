"""Cuts two recognisers' readings into the parts on which their best agree, and those on which they differ."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

from asr.lattice import Path, Word

Wording = tuple[str, ...]


@dataclass(frozen=True)
class Part:
    """Each engine's wordings of a part of the speech, its best reading's first, with their probabilities."""

    by_vosk: dict[Wording, float]
    by_whisper: dict[Wording, float]

    @property
    def bests(self) -> tuple[Wording, Wording]:
        return next(iter(self.by_vosk)), next(iter(self.by_whisper))


def parts_of(vosk: Sequence[Path], whisper: Sequence[Path]) -> list[Part]:
    """Agreed and disputed parts take turns. The first and the last are agreed, and may be empty."""
    ours, theirs = [0], [0]
    for kind, first, last, other_first, other_last in _differences(vosk[0], whisper[0]):
        if kind != "equal":
            ours += [first, last]
            theirs += [other_first, other_last]
    return list(map(Part, _wordings(vosk, ours), _wordings(whisper, theirs)))


def wording(words: Sequence[Word]) -> Wording:
    return tuple(word.text for word in words)


def _wordings(readings: Sequence[Path], starts: list[int]) -> list[dict[Wording, float]]:
    """`starts` are the places in the first reading at which the parts begin."""
    parts: list[dict[Wording, float]] = [defaultdict(float) for _ in starts]
    total = sum(math.exp(reading.score) for reading in readings)
    for reading in readings:
        differences = _differences(readings[0], reading)
        cuts = (_same_place(start, differences, late=n % 2 == 0) for n, start in enumerate(starts) if n)
        spans = pairwise(accumulate([0, *cuts, len(reading.words)], max))
        for part, (first, last) in zip(parts, spans, strict=True):
            part[wording(reading.words[first:last])] += math.exp(reading.score) / total
    return list(map(dict, parts))


_Differences = Sequence[tuple[str, int, int, int, int]]


def _differences(one: Path, other: Path) -> _Differences:
    return SequenceMatcher(a=wording(one.words), b=wording(other.words), autojunk=False).get_opcodes()


def _same_place(place: int, differences: _Differences, late: bool) -> int:
    """Where a place in one reading lies in the other. Where that is unclear, the dispute gets the words."""
    found: list[int] = []
    for _, first, last, other_first, other_last in differences:
        if not first <= place <= last:
            continue
        if last - first == other_last - other_first:
            found.append(other_first + place - first)
        else:
            found += [other_first] * (place < last) + [other_last] * (place > first)
    return (max if late else min)(found, default=0)
