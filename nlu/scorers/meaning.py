"""Scores acts by how near the sentence encoder puts an utterance to their training sentences."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from nlu.arrays import Floats, unit
from nlu.dependencies import FUNCTION_WORDS
from nlu.encoder import Encoder
from nlu.examples import lot
from nlu.utterance import Batch, TrainingSet, Utterance

_MOST_LANDMARKS = 1500
_SHARPNESS = 1.0
_RIDGE = 0.03
_PLAIN_SHARE = 0.5


@dataclass(frozen=True)
class Meaning:
    """Kernel ridge regression on some of the training sentences, the landmarks (Nyström's method)."""

    landmarks: Floats
    weights: Floats

    @classmethod
    def train(cls, data: TrainingSet) -> Self:
        balance = data.balancing_weights()
        # Drawn in favour of small acts, which would otherwise have no landmark.
        lots = [lot(f"{source} {rank}") for source, rank in zip(data.sources, data.ranks(), strict=True)]
        order = np.argsort(-np.log(lots) / balance)
        landmarks = data.vectors[order[:_MOST_LANDMARKS]]
        scale = np.sqrt(balance)[:, None]
        nearness = _kernel(data.vectors, landmarks) * scale
        penalty = _RIDGE * (_kernel(landmarks, landmarks) + 1e-3 * np.eye(len(landmarks)))
        targets = np.eye(data.act_count)[data.labels] * scale
        weights = np.linalg.solve(nearness.T @ nearness + penalty, nearness.T @ targets)
        return cls(landmarks, weights.astype(np.float32))

    def scores(self, batch: Batch) -> Floats:
        return _kernel(batch.vectors, self.landmarks) @ self.weights


def vector_of(utterance: Utterance, encoder: Encoder) -> Floats:
    """The sentence's vector, leaning towards its first content words and away from its slots' values.

    The plain vector of "the fare from Boston to Denver" says far more about two cities than about a fare.
    Typed values are encoded as their types, so the result holds for names that were not trained on.
    """
    encoding = encoder.encoding(" ".join(utterance.pattern))
    plain = {word for word, role in zip(utterance.pattern, utterance.roles, strict=True) if not role}
    weights, emphasis = [], 1.0
    for word in encoding.words:
        if word not in plain:
            weights.append(0.05)
        elif word in FUNCTION_WORDS:
            weights.append(0.3 * emphasis)
        else:
            weights.append(emphasis)
            emphasis *= 0.6
    leaning = np.array(weights, dtype=np.float32)[encoding.owners] @ encoding.pieces
    return unit(unit(leaning) + _PLAIN_SHARE * encoding.sentence)


def _kernel(vectors: Floats, landmarks: Floats) -> Floats:
    nearness: Floats = np.exp(_SHARPNESS * (vectors @ landmarks.T - 1))
    return nearness
