"""One hypothesis as the act scorers see it, and a labelled set of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate, count, pairwise
from typing import Self

import numpy as np

from asr.lattice import FILLER, UNKNOWN
from nlu import dependencies, fragments
from nlu.arrays import Floats, Ints, normalised
from nlu.examples import lot
from nlu.lexicon import Lexicon

SHORT = 2
"""The most words in a short utterance."""
_EMPTY_WORDS = dependencies.FUNCTION_WORDS - {"hello", "hi", "hey", "ok", "okay", "alright", "what"}


@dataclass(frozen=True, slots=True)
class Utterance:
    pattern: tuple[str, ...]
    """The fluent words, with each slot's value as one token such as `{place}`."""
    roles: tuple[str | None, ...]
    """The slot that each token of the pattern fills."""
    heard: tuple[str, ...]
    """The pattern with its fillers, repeats and repaired words still in."""
    asking: str | None = None
    previous_act: str | None = None
    lattice: tuple[tuple["Utterance", float], ...] = ()
    """Every reading of the same speech, this one too, with its share of the mass. Typed text has none."""

    @property
    def history(self) -> tuple[str, str]:
        """The last act of each speaker."""
        return f"<desk> {self.asking}", f"<caller> {self.previous_act}"

    @property
    def is_scrap(self) -> bool:
        """It has no more than a recogniser makes of a cough: hesitation, or a function word or two."""
        words = [word for word in self.pattern if word != UNKNOWN]
        return {FILLER}.issuperset(self.heard) or (len(words) <= SHORT and _EMPTY_WORDS.issuperset(words))

    @property
    def is_garbled(self) -> bool:
        """A third or more of its words were not made out."""
        return 3 * self.pattern.count(UNKNOWN) >= len(self.pattern) > 0

    def after(self, length: int) -> Self:
        """What follows the first words."""
        return self.without(0, length)

    def without(self, first: int, end: int) -> Self:
        rest = self.pattern[:first] + self.pattern[end:]
        return replace(self, pattern=rest, roles=self.roles[:first] + self.roles[end:], heard=rest)

    def disfluent_places(self) -> set[int]:
        """The positions in the pattern that come just after a disfluency."""
        if len(self.heard) == len(self.pattern):
            return set()
        edits = SequenceMatcher(None, self.heard, self.pattern, autojunk=False).get_opcodes()
        return {place for _, start, end, place, after in edits if end - start > after - place}


class Observation:
    """An utterance, cut into fragments."""

    def __init__(self, utterance: Utterance, lexicon: Lexicon) -> None:
        self.utterance = utterance
        self.fragments = fragments.segment(utterance.pattern, lexicon.numbers)
        self.numbers = [lexicon.numbers.get(fragment, 0) for fragment in self.fragments]

    @cached_property
    def disfluent(self) -> list[bool]:
        """Whether a disfluency comes before or inside each fragment, and lastly before the end."""
        places = self.utterance.disfluent_places()
        if not places:
            return [False] * (len(self.fragments) + 1)
        edges = accumulate([*(fragment.count(" ") + 1 for fragment in self.fragments), 1], initial=0)
        return [not places.isdisjoint(range(start, end)) for start, end in pairwise(edges)]

    @cached_property
    def dependents(self) -> list[dependencies.Dependent]:
        return dependencies.analyse(self.utterance.pattern, self.utterance.roles)


@dataclass(frozen=True)
class Batch:
    """What a scorer is given."""

    observations: Sequence[Observation]
    vectors: Floats
    """The encoder's vector for each observation."""
    lexicon: Lexicon


@dataclass(frozen=True)
class TrainingSet(Batch):
    labels: Ints
    act_count: int
    sources: Sequence[str]
    recognised: bool = False
    """The sentences are a recogniser's, mistakes and all."""

    def split(self) -> tuple[Self, Self]:
        """A part to train on, and a part to hold out that is like what callers will say.

        Their wording is often new, so a fifth of each act's sources are held out whole. As often it is just
        what a template has, so every eighth sentence of the other sources joins them.
        """
        origins = list(zip(self.labels.tolist(), self.sources, strict=True))
        by_act: dict[int, list[str]] = defaultdict(list)
        for act, source in sorted(set(origins), key=lambda origin: (lot(origin[1]), origin)):
            by_act[act].append(source)
        new = {(act, source) for act, own in by_act.items() for source in own[: (len(own) + 1) // 5]}
        held = np.array([origin in new for origin in origins]) | (np.array(self.ranks()) % 8 == 2)
        return self._only(np.flatnonzero(~held)), self._only(np.flatnonzero(held))

    def ranks(self) -> list[int]:
        """How many sentences of the same act and source come before each."""
        counters: dict[tuple[int, str], Iterator[int]] = defaultdict(count)
        return [next(counters[origin]) for origin in zip(self.labels.tolist(), self.sources, strict=True)]

    def _only(self, rows: Ints) -> Self:
        return replace(
            self,
            observations=[self.observations[row] for row in rows],
            vectors=self.vectors[rows],
            labels=self.labels[rows],
            sources=[self.sources[row] for row in rows],
        )

    def sentence_counts(self) -> Floats:
        return np.bincount(self.labels, minlength=self.act_count).astype(float)

    def log_prior(self) -> Floats:
        return np.log(normalised(self.sentence_counts()))

    def balancing_weights(self) -> Floats:
        """A weight for each sentence that goes most of the way to making all acts count the same.

        A recogniser gives a rare act's words more often by mistake than rightly, so then none is raised.
        """
        weights = self.sentence_counts()[self.labels] ** (0.0 if self.recognised else -0.65)
        return normalised(weights) * len(weights)

    def fragment_counts(self) -> Floats:
        """How often each fragment occurs in each act."""
        counts = np.zeros((len(self.lexicon.numbers), self.act_count))
        numbers = [number for observation in self.observations for number in observation.numbers]
        acts = self.labels.repeat([len(observation.numbers) for observation in self.observations])
        np.add.at(counts, (np.array(numbers, dtype=np.intp), acts), 1)
        return counts
