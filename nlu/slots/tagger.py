"""Gives each unit of a sentence its slot, or none."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import chain, count, islice, pairwise
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, Self

import numpy as np

from nlu.slots import crf
from nlu.slots.features import features
from nlu.slots.lessons import Lesson, Tag, family_of
from nlu.slots.priors import Priors
from nlu.slots.units import TEXT, Unit
from nlu.slots.variation import Varier

OUTSIDE = 0
"""The label of a unit in no slot. Slot `n` has the labels `2n + 1`, where it begins, and `2n + 2`."""
_BIAS = "bias"
_PROSE = 3
"""Values that have this many words on average are a caller's own phrases, and no names."""
_FAMILY_AFTER, _FAMILY_SHARE = 5, 0.7
_PLAIN_AFTER, _PLAIN_BESIDE_TEXT_AFTER = 15, 150
"""How often a word must be seen outside slots to need no tagging. Free text can hold nearly any word."""


class Tagging(NamedTuple):
    tags: list[Tag]
    confidence: float
    """The probability of the label that is least sure."""


class Tagger:
    """Thread-safe: nothing in it changes after training."""

    def __init__(
        self,
        slot_types: Mapping[str, str],
        plain_words: Iterable[str],
        families: Mapping[str, str],
        feature_names: Sequence[str],
        model: crf.Crf,
    ) -> None:
        self.slot_types = dict(slot_types)
        self._slots = list(slot_types)
        self._plain_words = frozenset(plain_words)
        self._families = dict(families)
        self._features = {name: index for index, name in enumerate(feature_names)}
        self._model = model
        self._priors = Priors(self.slot_types)

    @classmethod
    def train(cls, lessons: Sequence[Lesson], slot_types: Mapping[str, str]) -> Self:
        slots, plain_words = list(slot_types), _plain_words(lessons, slot_types)
        families = _families(lessons, slot_types)
        numbers: dict[str, int] = defaultdict(count(1).__next__, {_BIAS: 0})
        runs: list[crf.Labelled] = []
        for lesson in Varier(lessons, slot_types).lessons():
            labels = np.zeros(len(lesson.units), dtype=np.int32)
            for tag in lesson.tags:
                labels[tag.first : tag.end] = 2 * slots.index(tag.slot) + 2
                labels[tag.first] -= 1
            wanted = _in_question(lesson.units, plain_words)
            found = features(lesson.units, lesson.asking, wanted, families)
            rows = [[0, *map(numbers.__getitem__, row)] for row in found]
            runs += (crf.Labelled.of(rows[run], labels[wanted[run]]) for run in _runs(wanted))
        model = crf.train(runs, len(numbers), _label_parts(slot_types), _may_follow(len(slots)))
        return cls(slot_types, plain_words, families, list(numbers), model)

    def save(self, folder: Path) -> None:
        described = {
            "slot_types": self.slot_types,
            "plain_words": sorted(self._plain_words),
            "families": self._families,
            "feature_names": list(self._features),
        }
        (folder / "tagger.json").write_text(json.dumps(described), encoding="utf-8")
        np.savez(folder / "tagger.npz", weights=self._model.weights, transitions=self._model.transitions)

    @classmethod
    def load(cls, folder: Path) -> Self:
        with np.load(folder / "tagger.npz") as arrays:
            model = crf.Crf(arrays["weights"], arrays["transitions"])
        return cls(**json.loads((folder / "tagger.json").read_text(encoding="utf-8")), model=model)

    def tag(self, sentences: Sequence[Sequence[Unit]], asking: str | None) -> list[Tagging]:
        """A turn's hypotheses are tagged together, since arrays cost more to set up than to fill."""
        wanted = [_in_question(units, self._plain_words) for units in sentences]
        rows: list[list[int]] = []
        odds: list[crf.Floats] = []
        runs: list[slice] = []
        for units, indices in zip(sentences, wanted, strict=True):
            runs += _runs(indices, len(rows))
            # Feature 0 is the bias, which is on every unit. A feature that was never seen comes out as None.
            found = features(units, asking, indices, self._families)
            rows += [[0, *filter(None, map(self._features.get, row))] for row in found]
            odds += self._priors.odds(units, indices, asking)
        if not rows:
            return [Tagging([], 1.0) for _ in sentences]
        marginals = self._model.marginals(rows, np.array(odds), runs)
        labels = zip(marginals.argmax(axis=1).tolist(), marginals.max(axis=1).tolist(), strict=True)
        return [self._tagging(indices, list(islice(labels, len(indices)))) for indices in wanted]

    def _tagging(self, indices: Sequence[int], labels: Sequence[tuple[int, float]]) -> Tagging:
        tags: list[Tag] = []
        for index, (label, confidence) in zip(indices, labels, strict=True):
            if label == OUTSIDE:
                continue
            slot = self._slots[(label - 1) // 2]
            if label % 2 == 0 and tags and tags[-1].slot == slot and tags[-1].end == index:
                tags[-1] = Tag(slot, tags[-1].first, index + 1, min(confidence, tags[-1].confidence))
            else:
                tags.append(Tag(slot, index, index + 1, confidence))
        return Tagging(tags, min((confidence for _, confidence in labels), default=1.0))


def _plain_words(lessons: Sequence[Lesson], slot_types: Mapping[str, str]) -> set[str]:
    """Common words that are never in a slot. They are most of any sentence, and need no tagging."""
    seen = Counter(unit.word for lesson in lessons for unit in lesson.units)
    in_slots = {
        unit.word for lesson in lessons for tag in lesson.tags for unit in lesson.units[tag.first : tag.end]
    }
    enough = _PLAIN_BESIDE_TEXT_AFTER if TEXT in slot_types.values() else _PLAIN_AFTER
    return {word for word, times in seen.items() if times >= enough and word not in in_slots}


def _families(lessons: Sequence[Lesson], slot_types: Mapping[str, str]) -> dict[str, str]:
    """The words that nearly always fill free-text slots of one family, as "denver" does `from.city` and
    `to.city`. They stand in for the list of names that such slots lack."""
    seen = Counter(unit.word for lesson in lessons for unit in lesson.units)
    values: dict[str, list[Sequence[Unit]]] = defaultdict(list)
    for lesson in lessons:
        for tag in (tag for tag in lesson.tags if slot_types[tag.slot] == TEXT):
            values[family_of(tag.slot, slot_types)].append(lesson.units[tag.first : tag.end])
    filling = Counter(
        (unit.word, family)
        for family, own in values.items()
        if fmean(map(len, own)) < _PROSE
        for unit in chain.from_iterable(own)
    )
    return {
        word: family
        for (word, family), times in filling.items()
        if times >= _FAMILY_AFTER and times >= _FAMILY_SHARE * seen[word]
    }


def _in_question(units: Sequence[Unit], plain_words: Container[str]) -> list[int]:
    return [
        at
        for at, unit in enumerate(units)
        if unit.mentions or unit.word not in plain_words or unit.may_be_name
    ]


def _runs(indices: Sequence[int], offset: int = 0) -> list[slice]:
    """The stretches of the list in which no index is missing."""
    starts = [at for at, index in enumerate(indices) if not at or indices[at - 1] != index - 1]
    return [slice(offset + start, offset + end) for start, end in pairwise([*starts, len(indices)])]


def _label_parts(slot_types: Mapping[str, str]) -> crf.Floats:
    """Labels share weights through their slot's type, and each part of a name such as `arrival.time`."""
    labels_with: dict[str, list[int]] = defaultdict(list, {"outside": [OUTSIDE]})
    for number, (slot, type_name) in enumerate(slot_types.items()):
        begins, continues = 2 * number + 1, 2 * number + 2
        labels_with[f"begins {slot}"].append(begins)
        labels_with["begins"].append(begins)
        labels_with["continues"].append(continues)
        for part in dict.fromkeys([slot, f"type {type_name}", *slot.split("."), *re.split(r"[._-]", slot)]):
            labels_with[part] += (begins, continues)
    distinct = list(dict.fromkeys(map(tuple, labels_with.values())))
    parts = np.zeros((len(distinct), 2 * len(slot_types) + 1), dtype=np.float32)
    for row, labels in zip(parts, distinct, strict=True):
        row[list(labels)] = 1
    return parts


def _may_follow(slot_count: int) -> crf.Floats:
    follows = np.ones((2 * slot_count + 1,) * 2, dtype=np.float32)
    for continues in range(2, len(follows), 2):
        follows[:, continues] = 0
        follows[continues - 1 : continues + 1, continues] = 1
    return follows
