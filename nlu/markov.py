"""One Markov chain over fragment classes for each act, and Viterbi decoding of all of them at once."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from nlu.arrays import Floats, Ints, normalised
from nlu.utterance import Batch, TrainingSet

RHO = 0.5
"""The count expected of a pair of classes that was never seen."""
_BACK_OFF = 3.0
"""How many transitions' worth of all acts' behaviour each act's own counts start from."""
EDGE, DISFLUENCY = -2, -1
"""The two states after the fragment classes: a sentence's start or end, and a disfluency."""


@dataclass(frozen=True)
class Chains:
    steps: Floats
    """Log transition probabilities by [across a disfluency, from, to, act]."""

    @classmethod
    def train(cls, data: TrainingSet, interpolate: bool = True) -> Self:
        """With `interpolate` off, a disfluency is a state like any other: the paper's baseline."""
        counts = transition_counts(data)
        plain = transition_probabilities(counts)
        across = interpolated(plain, counts) if interpolate else plain[:, [DISFLUENCY]] * plain[[DISFLUENCY]]
        return cls(np.log(np.stack([plain, across])).astype(np.float32))

    def decode(self, batch: Batch, emissions: Floats) -> Floats:
        """SAHMM (22), FHMM (11): the log probability of the best class sequence, by [observation, act].

        `emissions` are logs by [fragment, the fragment's nth class, act].
        """
        lengths = np.array([len(observation.numbers) for observation in batch.observations])
        # Every sentence is padded with the edge state, at both ends.
        numbers = np.full((len(lengths), lengths.max() + 2), -1)
        across = np.zeros((len(lengths), lengths.max() + 1), dtype=np.intp)
        for row, observation in enumerate(batch.observations):
            numbers[row, 1 : lengths[row] + 1] = observation.numbers
            across[row, : lengths[row] + 1] = observation.disfluent
        _, size, _, acts = self.steps.shape
        spoken = (numbers >= 0).T[..., None]
        states = np.where(spoken, batch.lexicon.classes[numbers.T], size + EDGE)
        # Taking whole rows by one index is quicker than indexing by three.
        rows = (across.T[..., None, None] * size + states[:-1, :, :, None]) * size + states[1:, :, None, :]
        steps = self.steps.reshape(-1, acts).take(rows, axis=0)
        steps += (emissions.take(numbers.T[1:], axis=0) * spoken[1:, ..., None])[:, :, None]
        return viterbi(steps, lengths + 1)


def viterbi(steps: Floats, lengths: Ints) -> Floats:
    """The best sum along any path, given each step's score by [time, sequence, from, to, model]."""
    best = np.zeros((len(steps) + 1, *steps[0, :, 0].shape), dtype=steps.dtype)
    for time, step in enumerate(steps):
        np.maximum.reduce(best[time, :, :, None] + step, axis=1, out=best[time + 1])
    final: Floats = best[lengths, np.arange(len(lengths))].max(axis=1)
    return final


def transition_counts(data: TrainingSet) -> Floats:
    """Counts by [from, to, act], in which a fragment is shared between its classes by membership."""
    classes = data.lexicon.class_count
    degrees = np.pad(data.lexicon.membership_matrix(), (0, 2))
    degrees[EDGE, EDGE] = degrees[DISFLUENCY, DISFLUENCY] = 1
    chains: list[list[int]] = [[EDGE] for _ in range(data.act_count)]
    for observation, act in zip(data.observations, data.labels, strict=True):
        for number, disfluent in zip([*observation.numbers, EDGE], observation.disfluent, strict=True):
            chains[act] += (DISFLUENCY, number) if disfluent else (number,)
    counts = np.empty((classes + 2, classes + 2, data.act_count))
    for act, chain in enumerate(chains):
        counts[..., act] = degrees[chain[:-1]].T @ degrees[chain[1:]]
    return counts


def transition_probabilities(counts: Floats) -> Floats:
    """SAHMM (11), backed off to the chain of all acts together."""
    pooled = normalised(counts.sum(axis=2, keepdims=True) + RHO, axis=1)
    return normalised(counts + _BACK_OFF * pooled, axis=1)


def interpolated(plain: Floats, counts: Floats) -> Floats:
    """SAHMM (12) to (15): the probability of going from one class to another across a disfluency.

    The class before the disfluency is carried through it, and the jump is charged once, on the way out.
    As printed, the equations charge it on the way in as well.
    """
    occurrences = counts.sum(axis=1)
    delta = RHO / (occurrences + RHO * np.maximum((counts == 0).sum(axis=1), 1))
    gamma = RHO / (occurrences + RHO * np.maximum((counts == 0).sum(axis=0), 1))
    into = delta * plain[:, DISFLUENCY] + (1 - delta)
    out_of = gamma * plain[DISFLUENCY] + (1 - gamma) * plain
    across: Floats = into[:, None] * out_of
    return across
