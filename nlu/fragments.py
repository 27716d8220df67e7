"""Fragments: words that go together so often that they count as one unit, such as "i'd like"."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import pairwise

LONGEST = 4
"""The most words in a fragment."""
_LEAST_COUNT = 5
_LEAST_COHESION = 0.4


def extract(sentences: Sequence[Sequence[str]]) -> set[str]:
    """The fragments of several words: neighbours whose Dice coefficient is high, joined twice over."""
    found: set[str] = set()
    for _ in range(2):
        segmented = [segment(sentence, found) for sentence in sentences]
        alone = Counter(unit for units in segmented for unit in units)
        together = Counter(pair for units in segmented for pair in pairwise(units))
        found |= {
            f"{left} {right}"
            for (left, right), count in together.items()
            if count >= _LEAST_COUNT
            and 2 * count >= _LEAST_COHESION * (alone[left] + alone[right])
            # A slot's value stays a fragment of its own, since it may be said anywhere.
            and "{" not in left + right
        }
    return found


def segment(words: Sequence[str], fragments: Container[str]) -> list[str]:
    """Cut words into fragments, taking the longest at each point."""
    units: list[str] = []
    start = 0
    while start < len(words):
        longest = joined = words[start]
        end = start + 1
        for length, word in enumerate(words[end : start + LONGEST], start=2):
            if (joined := f"{joined} {word}") in fragments:
                longest, end = joined, start + length
        units.append(longest)
        start = end
    return units
