"""A linear model of an utterance's words, their order and its slots, pooled over the lattice."""

import math
import warnings
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, count, groupby
from typing import Self

import numpy as np

from nlu.arrays import Floats
from nlu.dependencies import FUNCTION_WORDS, stem
from nlu.slots import lexicon
from nlu.utterance import Batch, TrainingSet, Utterance

_PENALTY, _PENALTY_IF_RECOGNISED = 10.0, 1.5
_FLATTENING = 1 / 3
"""A recogniser is far too sure of its best path. This power of their shares lets the others be heard."""
_VALUE_WEIGHT = 0.5
"""Most acts can name the same things, so values say less than other words."""
_CONTEXT_WEIGHT = 0.3


@dataclass(frozen=True)
class Ngrams:
    rows: dict[str, int]
    weights: Floats
    bias: Floats

    @classmethod
    def train(cls, data: TrainingSet) -> Self:
        from sklearn.exceptions import ConvergenceWarning
        from sklearn.feature_extraction import DictVectorizer
        from sklearn.svm import LinearSVC

        if data.act_count == 1:
            return cls({}, np.zeros((0, 1)), np.zeros(1))
        vectoriser = DictVectorizer(sort=False)
        matrix = vectoriser.fit_transform(features(seen.utterance) for seen in data.observations)
        # liblinear takes only narrow indices.
        matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
        penalty = _PENALTY_IF_RECOGNISED if data.recognised else _PENALTY
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model = LinearSVC(C=penalty, dual=True, tol=0.05, random_state=0)
            model.fit(matrix, data.labels, sample_weight=data.balancing_weights())
        weights, bias = model.coef_, model.intercept_
        if data.act_count == 2:
            weights, bias = np.vstack([-weights, weights]), np.hstack([-bias, bias])
        return cls(vectoriser.vocabulary_, np.ascontiguousarray(weights.T, dtype=np.float32), bias)

    def scores(self, batch: Batch) -> Floats:
        sums = []
        for found in (features(seen.utterance) for seen in batch.observations):
            known = [feature for feature in found if feature in self.rows]
            weights = self.weights.take([self.rows[feature] for feature in known], axis=0)
            sums.append(np.dot([found[feature] for feature in known], weights))
        margins: Floats = np.array(sums) + self.bias
        return margins


def features(utterance: Utterance) -> dict[str, float]:
    """The expected wording over the lattice, and beside it the history and the recogniser's doubt."""
    readings = utterance.lattice or ((utterance, 1.0),)
    total = sum(share**_FLATTENING for _, share in readings)
    pooled: dict[str, float] = defaultdict(float, dict.fromkeys(utterance.history, _CONTEXT_WEIGHT))
    for reading, share in readings:
        found = _wording(reading)
        scale = share**_FLATTENING / total / math.hypot(*found.values())
        for name, value in found.items():
            pooled[name] += scale * value
    if doubt := int(4 * (1 - max(share for _, share in readings))):
        pooled[f"<doubt> {doubt}"] = _CONTEXT_WEIGHT
    return pooled


def _wording(utterance: Utterance) -> dict[str, float]:
    tagged = list(zip(utterance.pattern, utterance.roles, strict=True))
    tokens = [token for token, _ in groupby([f"{{{role}}}" if role else word for word, role in tagged])]
    found = {stem(word): _VALUE_WEIGHT for word, role in tagged if role}
    topics = accumulate([token not in FUNCTION_WORDS for token in tokens], initial=0)
    # Where a word comes twice, its first place counts.
    for own in reversed([*map(_of_token, ["<start>", *tokens], [*tokens, "<end>"], count(), topics)]):
        found |= own
    found[f"<length> {min(len(tokens), 6)}"] = 1.0
    if utterance.asking:
        found |= {f"{utterance.asking}? {token}": 1.0 for token in tokens[:2]}
        if utterance.asking in utterance.roles:
            found["<answered>"] = 1.0
    return found


@lru_cache(maxsize=2048)
def _of_token(before: str, token: str, place: int, topics: int) -> dict[str, float]:
    """The features of a word or slot that has `place` tokens before it, `topics` of them content words.

    English says what it is about first: "the price of a flight" is not "a flight at that price".
    """
    word, is_value = stem(token), token[0] == "{"
    own = {f"{stem(before)} {word}": _VALUE_WEIGHT if is_value or before[0] == "{" else 1.0}
    if token == "<end>":
        return own
    own |= {word: _VALUE_WEIGHT} if is_value else {word: 1.0, f"{word[:4]}-": 1.0}
    own[f"<early> {word}"] = 2 * 0.85**place
    if token not in FUNCTION_WORDS:
        own[f"<topic> {word}"] = 3 * 0.6**topics
        for level, number in enumerate(lexicon.clusters(word)):
            own[f"<class {level}> {number}"] = 1.5 * 0.7**topics
    return own
