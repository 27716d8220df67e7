"""The word lattice: what the recognisers heard, with every alternative that they weighed."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, product
from typing import Self

FILLER = "<fp>"
"""The word on a filled pause's arc."""
UNKNOWN = "<unk>"
"""The word on an arc of speech that the recogniser has no word for."""


@dataclass(frozen=True, slots=True)
class Word:
    """A word and its span in seconds. Typed words and untimed alternatives have an empty span."""

    text: str
    start: float = 0.0
    end: float = 0.0


@dataclass(frozen=True, slots=True)
class Path:
    """One reading of an utterance, and its log score."""

    words: tuple[Word, ...]
    score: float = 0.0

    @property
    def text(self) -> str:
        """The reading as a transcript, in which a filled pause is not a word."""
        return " ".join(word.text for word in self.words if word.text != FILLER)


@dataclass(frozen=True, slots=True)
class Arc:
    """A step between two nodes. `score` is log P(arc | source node); no word means the end of speech."""

    source: int
    target: int
    word: Word | None
    score: float


@dataclass(frozen=True)
class Lattice:
    """A directed acyclic graph of words, made by merging a recogniser's alternatives.

    Timed alternatives share a node wherever their words end together, so the graph also holds readings
    that no single alternative had. Node 0 is the start, and every arc leads to a higher node.
    """

    alternatives: tuple[Path, ...]
    """Best first, with scores that are log posteriors."""
    typed: bool = False
    """The words were typed or keyed, so they are exactly what the caller meant to send."""
    open_vocabulary: tuple[Path, ...] = ()
    """Whisper's own readings, if it listened. Unlike Vosk's, they are not bent towards the domain's words."""

    @classmethod
    def from_alternatives(cls, alternatives: Iterable[Path]) -> Self:
        """Build a lattice from alternatives whose log scores may have any offset."""
        ranked = sorted(alternatives, key=lambda path: -path.score) or [Path(())]
        best = ranked[0].score
        total = best + math.log(sum(math.exp(path.score - best) for path in ranked))
        return cls(tuple(Path(path.words, path.score - total) for path in ranked))

    @classmethod
    def from_nbest(cls, nbest: Iterable[tuple[str, float]]) -> Self:
        return cls.from_alternatives(Path(_untimed(text), score) for text, score in nbest)

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls((Path(_untimed(text)),), typed=True)

    @property
    def best(self) -> Path:
        return self.alternatives[0]

    @cached_property
    def arcs(self) -> tuple[Arc, ...]:
        """Every arc, ordered by source node. The last arc's target is the final node."""
        mass: dict[tuple[_Node, _Node, str | None], float] = defaultdict(float)
        words: dict[tuple[_Node, _Node, str | None], Word | None] = {}
        for path in self.alternatives:
            nodes = _nodes(path.words)
            for source, target, word in zip(nodes, nodes[1:], (*path.words, None), strict=False):
                key = (source, target, word.text if word else None)
                mass[key] += max(math.exp(path.score), _LEAST_MASS)
                words.setdefault(key, word)
        leaving: dict[_Node, float] = defaultdict(float)
        for (source, _, _), share in mass.items():
            leaving[source] += share
        number = {node: n for n, node in enumerate(sorted([*leaving, _FINAL], key=lambda node: node[:2]))}
        arcs = (
            Arc(number[key[0]], number[key[1]], words[key], math.log(share / leaving[key[0]]))
            for key, share in mass.items()
        )
        return tuple(sorted(arcs, key=lambda arc: (arc.source, arc.target)))

    def paths(self, most: int) -> list[Path]:
        """The likeliest readings, best first. Readings that differ only in timing count as one."""
        reaching: dict[int, dict[tuple[str, ...], _Reading]] = defaultdict(dict, {0: {(): (0.0, ())}})
        for source, leaving in groupby(self.arcs, key=lambda arc: arc.source):
            kept = sorted(reaching.pop(source).items(), key=lambda entry: -entry[1][0])[:most]
            for arc, (texts, (score, words)) in product(leaving, kept):
                score += arc.score
                if arc.word:
                    words, texts = (*words, arc.word), (*texts, arc.word.text)
                if twin := reaching[arc.target].get(texts):
                    score, words = log_add(twin[0], score), twin[1]
                reaching[arc.target][texts] = score, words
        best = heapq.nlargest(most, reaching[self.arcs[-1].target].values(), key=lambda reading: reading[0])
        return [Path(words, score) for score, words in best]


_Reading = tuple[float, tuple[Word, ...]]
"""A path's score and words, which are cheaper to make than the path."""
# A node is (time, untimed words since then, those words), so the first two fields order the graph.
_Node = tuple[float, int, str]
_FINAL: _Node = (math.inf, 0, "")
_LEAST_MASS = 1e-300


def _nodes(words: Sequence[Word]) -> list[_Node]:
    nodes: list[_Node] = [(-math.inf, 0, "")]
    for word in words:
        time, depth, history = nodes[-1]
        end = round(word.end, 2)
        timed = word.end > word.start and end > time
        nodes.append((end, 0, "") if timed else (time, depth + 1, f"{history} {word.text}"))
    return [*nodes, _FINAL]


def _untimed(text: str) -> tuple[Word, ...]:
    return tuple(Word(word) for word in text.split())


def log_add(a: float, b: float) -> float:
    return max(a, b) + math.log1p(math.exp(-abs(a - b)))
