"""A linear-chain conditional random field.

It is written here because CRFsuite offers neither of the two things that make a tagger trained on few
sentences work on strangers' sentences: labels that share weights, and features dropped at random.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Integers = NDArray[np.int32]

EPOCHS = 8
AVERAGED_EPOCHS = 4
BATCH_POSITIONS = 200
LEARNING_RATE = 0.12
DROPOUT = 0.3


@dataclass(frozen=True, slots=True)
class Labelled:
    """A run of positions to train on."""

    features: Integers
    """The features of all the positions, one position after another."""
    counts: Integers
    """How many features each position has."""
    labels: Integers

    @classmethod
    def of(cls, rows: Sequence[Sequence[int]], labels: Integers) -> Self:
        features = np.fromiter(chain.from_iterable(rows), dtype=np.int32)
        return cls(features, np.fromiter(map(len, rows), dtype=np.int32), labels)


@dataclass(frozen=True)
class Crf:
    weights: Floats
    """Features by labels."""
    transitions: Floats
    """Labels by labels, as factors. A run is taken to follow label 0."""

    def marginals(self, rows: Sequence[Sequence[int]], odds: Floats, runs: Iterable[slice]) -> Floats:
        """Each position's probability of each label, given its row of features.

        `odds` multiplies what the weights say, and `runs` parts the positions into independent chains.
        """
        starts = [0, *accumulate(map(len, rows[:-1]))]
        present = np.fromiter(chain.from_iterable(rows), dtype=np.intp)
        scores = np.add.reduceat(self.weights.take(present, axis=0), starts)
        factors = _factors(scores) * odds
        # Most runs are one position long, and for those this is the whole answer.
        marginals: Floats = factors * self.transitions[0]
        by_length = defaultdict(list)
        for run in runs:
            if run.stop - run.start > 1:
                by_length[run.stop - run.start].append(run.start)
        for length, firsts in by_length.items():
            positions = np.add.outer(np.arange(length), firsts)
            forward, backward, _ = _forward_backward(factors[positions], self.transitions)
            marginals[positions] = forward * backward
        marginals /= marginals.sum(axis=1, keepdims=True)
        return marginals


def train(runs: Sequence[Labelled], feature_count: int, parts: Floats, follows: Floats) -> Crf:
    """Fit by AdaGrad, and average the last epochs, so that the order of the lessons matters little.

    A label's weight is the sum of its parts' weights (`parts` is parts by labels), so what is learned of
    `arrival.time` also serves `arrival.date`. `follows` is 0 where one label may not follow another.
    """
    from scipy.sparse import csr_array

    random = np.random.default_rng(0)
    weights = _AdaGrad((feature_count, len(parts)))
    log_transitions = _AdaGrad(follows.shape)
    mean = np.zeros_like(weights.values)
    for epoch in range(EPOCHS):
        for batch in _batches(runs, random):
            labels = np.stack([run.labels for run in batch], axis=1)
            used, columns = np.unique(np.concatenate([run.features for run in batch]), return_inverse=True)
            rows = np.cumsum(np.concatenate([[0], *(run.counts for run in batch)]))
            kept = (random.random(len(columns), dtype=np.float32) >= DROPOUT) / np.float32(1 - DROPOUT)
            present = csr_array((kept, columns, rows), shape=(labels.size, len(used)))

            scores = ((present @ weights.values[used]) @ parts).reshape(len(batch), len(labels), -1)
            transitions = np.exp(log_transitions.values) * follows
            errors, transition_errors = _gradients(_factors(scores.swapaxes(0, 1)), transitions, labels)
            weights.step(used, present.T @ (errors.swapaxes(0, 1).reshape(labels.size, -1) @ parts.T))
            log_transitions.step(slice(None), transition_errors)
        if epoch >= EPOCHS - AVERAGED_EPOCHS:
            mean += weights.values / AVERAGED_EPOCHS
    return Crf(mean @ parts, np.exp(log_transitions.values) * follows)


class _AdaGrad:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self.values = np.zeros(shape, dtype=np.float32)
        self._squares = np.full(shape, 0.02, dtype=np.float32)

    def step(self, rows: NDArray[np.int32] | slice, gradient: Floats) -> None:
        squares = self._squares[rows] + gradient * gradient
        self._squares[rows] = squares
        self.values[rows] -= LEARNING_RATE * gradient / np.sqrt(squares)


def _batches(runs: Sequence[Labelled], random: np.random.Generator) -> Iterator[list[Labelled]]:
    """Runs of one length go together, so a batch needs no padding."""
    by_length = defaultdict(list)
    for index in random.permutation(len(runs)):
        by_length[len(runs[index].labels)].append(runs[index])
    batches = [
        group[start : start + size]
        for length, group in by_length.items()
        for size in [1 + BATCH_POSITIONS // length]
        for start in range(0, len(group), size)
    ]
    yield from (batches[index] for index in random.permutation(len(batches)))


def _gradients(factors: Floats, transitions: Floats, labels: Integers) -> tuple[Floats, Floats]:
    """Expected less observed counts, of each label at each position and of each transition."""
    forward, backward, arriving = _forward_backward(factors, transitions)
    size = len(transitions)
    score_errors = forward * backward
    transition_errors = transitions * (forward[:-1].reshape(-1, size).T @ arriving[1:].reshape(-1, size))
    transition_errors[0] += score_errors[0].sum(axis=0)
    positions, runs = np.indices(labels.shape)
    score_errors[positions, runs, labels] -= 1
    np.subtract.at(transition_errors, (np.vstack([np.zeros_like(labels[:1]), labels[:-1]]), labels), 1)
    return score_errors, transition_errors


def _factors(scores: Floats) -> Floats:
    # The floor keeps products clear of denormal numbers, which are a hundred times slower.
    factors: Floats = np.exp(np.maximum(scores - scores.max(axis=-1, keepdims=True), -30))
    return factors


def _forward_backward(factors: Floats, transitions: Floats) -> tuple[Floats, Floats, Floats]:
    """The scaled recursions over positions (the first axis), for one run or for a batch.

    The third result is the backward message times the position's own factor.
    """
    forward, backward, arriving = np.empty_like(factors), np.ones_like(factors), factors.copy()
    incoming = transitions[0]
    for position, factor in enumerate(factors):
        unscaled = incoming * factor
        total = unscaled.sum(axis=-1, keepdims=True)
        arriving[position] /= total
        forward[position] = unscaled / total
        incoming = forward[position] @ transitions
    for position in range(len(factors) - 1, 0, -1):
        arriving[position] *= backward[position]
        backward[position - 1] = arriving[position] @ transitions.T
    return forward, backward, arriving
