"""First and last names, and how rare each is. A caller's name need not be among them."""

import gzip
import math
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

from jellyfish import metaphone

from nlu.people.nearest import NearestKeys
from nlu.slots import lexicon

_UNLISTED, _EVERYDAY_WORD, _RAREST_LISTED = 2.0, 3.0, 13.5
_UNSEEN_LETTERS = 0.1
_FAR_RARER = 3.0


@dataclass(frozen=True)
class NameList:
    rarities: dict[str, float]
    """Minus the log of the share of people who have the name."""

    def rarity(self, name: str) -> float:
        if name in self.rarities:
            return self.rarities[name]
        # Hellinger could well be a name, and Gvbsln hardly.
        triples, pairs = self._letter_counts
        by_letters = -sum(
            math.log((triples[triple] + _UNSEEN_LETTERS) / (pairs[triple[:2]] + 27 * _UNSEEN_LETTERS))
            for triple in _triples(name)
        )
        return max(by_letters + _UNLISTED, _RAREST_LISTED) + _EVERYDAY_WORD * lexicon.is_ordinary(name)

    def spelled_like(self, letters: str) -> list[str]:
        return [self._commonest_first[place] for place in self._spellings.to(letters)]

    def sounding_like(self, word: str) -> list[str]:
        return [self._commonest_first[place] for place in self._sounds.to(metaphone(word))]

    @cached_property
    def _commonest_first(self) -> list[str]:
        """Of names that are equally near, the search keeps those that come first."""
        return sorted(self.rarities, key=self.rarities.__getitem__)

    @cached_property
    def _letter_counts(self) -> tuple[Counter[str], Counter[str]]:
        triples = Counter(triple for name in self.rarities for triple in _triples(name))
        pairs: Counter[str] = Counter()
        for triple, count in triples.items():
            pairs[triple[:2]] += count
        return triples, pairs

    @cached_property
    def _spellings(self) -> NearestKeys:
        return NearestKeys(self._commonest_first)

    @cached_property
    def _sounds(self) -> NearestKeys:
        return NearestKeys([metaphone(name) for name in self._commonest_first])


def _triples(name: str) -> list[str]:
    padded = f"  {name} "
    return [padded[at : at + 3] for at in range(len(name) + 1)]


@cache
def name_lists() -> tuple[NameList, NameList]:
    """First names, and last names. bench/build_name_list.py makes the file."""
    rarities: dict[str, dict[str, float]] = {"first": {}, "last": {}}
    for line in gzip.decompress((files("nlu.people") / "names.tsv.gz").read_bytes()).decode().splitlines():
        kind, name, rarity = line.split("\t")
        rarities[kind][name] = float(rarity)
    return NameList(rarities["first"]), NameList(rarities["last"])


def is_last_name(word: str) -> bool:
    """Far more people have it as their last name than as their first."""
    first, last = (names.rarity(word.lower()) for names in name_lists())
    return first - last > _FAR_RARER
