"""The likeliest name, given each recogniser's readings of it and the caller's earlier tries."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import product

from jellyfish import metaphone

from nlu.people.clues import HOPELESS, Clue
from nlu.people.hearings import Sounds, partings
from nlu.people.name_lists import NameList, name_lists
from nlu.slots.values.people import capitalised

_EVIDENCE = 1.8
"""Two recognisers that agree count for more than one hearing."""
_EARLIER_TRIES = 0.7
_MISSING_PART = 13.0
_TURNED_DOWN = 8.0
_LEAST_SHARE, _AGREED = 0.25, 0.8
_SHORTLIST = 5


@dataclass
class _Part:
    """The first name or the last, and what has been heard of it."""

    names: NameList
    now: dict[Sounds, float] = field(default_factory=dict)
    earlier: list[Sounds] = field(default_factory=list)
    _clues: dict[Sounds, tuple[Clue, dict[str, float]]] = field(default_factory=dict)

    def least_cost(self, sounds: Sounds) -> float:
        if not sounds:
            return _MISSING_PART
        return min(self.names.rarity(name) + cost for name, cost in self._clue(sounds)[1].items())

    def shortlist(self) -> dict[str, float]:
        """The likeliest names with their costs, or one empty name if this part was not given."""
        share = sum(self.now.values())
        if share < _LEAST_SHARE:
            return {"": 0.0}
        weights = [(sounds, _EVIDENCE * weight / share) for sounds, weight in self.now.items()]
        weights += [(sounds, _EARLIER_TRIES / len(self.earlier)) for sounds in self.earlier]
        # Earlier tries only weigh in: the caller may be naming somebody else by now.
        candidates = {name for sounds in self.now for name in self._clue(sounds)[1]}
        costs = {
            name: self.names.rarity(name)
            + sum(weight * self._cost(sounds, name) for sounds, weight in weights)
            for name in sorted(candidates)
        }
        return {name: costs[name] for name in sorted(costs, key=costs.__getitem__)[:_SHORTLIST]}

    def as_spelled(self, name: str) -> str:
        """A read-back cannot show a change that sounds the same, so S M Y T H never becomes Smith."""
        if not name:
            return name
        sounds = max(self.now, key=self.now.__getitem__)
        clue = self._clue(sounds)[0]
        # The name may be said before it is spelled.
        is_whole = clue.is_spelled and all(sound.letter for sound in sounds[1:])
        is_credible = clue.literally in self.names.rarities or self.now[sounds] >= _AGREED
        sounds_the_same = metaphone(clue.literally) == metaphone(name)
        return clue.literally if is_whole and is_credible and sounds_the_same else name

    def _cost(self, sounds: Sounds, name: str) -> float:
        clue, costs = self._clue(sounds)
        return min(HOPELESS, costs[name] if name in costs else clue.cost(name))

    def _clue(self, sounds: Sounds) -> tuple[Clue, dict[str, float]]:
        if sounds not in self._clues:
            clue = Clue(sounds)
            self._clues[sounds] = clue, {name: clue.cost(name) for name in clue.candidates(self.names)}
        return self._clues[sounds]


def likeliest_name(
    readings: Mapping[str, float], earlier: Collection[str], turned_down: Collection[object]
) -> tuple[str, float] | None:
    """The name and its probability. `readings` are this turn's words for it, with shares that add up to 1."""
    parts = [_Part(names) for names in name_lists()]
    for text, share in readings.items():
        for part, sounds in zip(parts, _parted(text, parts), strict=True):
            if sounds:
                part.now[sounds] = part.now.get(sounds, 0.0) + share
    for text in earlier:
        for part, sounds in zip(parts, _parted(text, parts), strict=True):
            part.earlier += [sounds] if sounds else []
    odds: dict[str, float] = {}
    for pair in product(*(part.shortlist().items() for part in parts)):
        words = (part.as_spelled(word) for part, (word, _) in zip(parts, pair, strict=True))
        name = " ".join(capitalised(word) for word in words if word)
        cost = sum(cost for _, cost in pair) + _TURNED_DOWN * (name in turned_down)
        odds[name] = odds.get(name, 0.0) + math.exp(-cost)
    best = max(odds, key=odds.__getitem__)
    return (best, odds[best] / sum(odds.values())) if best else None


def _parted(text: str, parts: list[_Part]) -> tuple[Sounds, Sounds]:
    def cost(parting: tuple[Sounds, Sounds, float]) -> float:
        return parts[0].least_cost(parting[0]) + parts[1].least_cost(parting[1]) + parting[2]

    return min(partings(text), key=cost, default=((), (), 0.0))[:2]
