"""Finds the keys in a long list that are the fewest edits from a given one."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

_NEAREST = 25
_FURTHEST = 3


class NearestKeys:
    """Counting edits is dear, so keys are first ruled out by their lengths and by the letters they hold."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._keys = np.array(keys, object)
        self._letters = np.array([_letters_in(key) for key in keys], np.uint32)
        self._lengths = np.array([len(key) for key in keys], np.int16)

    def to(self, key: str) -> list[int]:
        """The places of the nearest keys. Of those that are equally near, the first are kept."""
        letters = np.uint32(_letters_in(key))
        # An edit adds at most one letter, and removes at most one.
        added, removed = self._letters & ~letters, ~self._letters & letters
        fewest_edits = np.maximum(np.bitwise_count(added), np.bitwise_count(removed))
        fewest_edits = np.maximum(fewest_edits, np.abs(self._lengths - len(key)))
        for edits in range(1, _FURTHEST + 1):
            places = np.flatnonzero(fewest_edits <= edits)
            keys = self._keys[places].tolist()
            found = process.extract(key, keys, scorer=OSA.distance, limit=_NEAREST, score_cutoff=edits)
            if len(found) == _NEAREST:
                break
        return [int(places[place]) for _, _, place in found]


def _letters_in(key: str) -> int:
    """A bit for each letter. Characters that share a bit only rule out less."""
    return sum({1 << ord(character) % 32 for character in key})
