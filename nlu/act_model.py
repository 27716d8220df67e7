"""All the scorers, their fusion, and the verification of the fused choice."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from nlu.arrays import Floats, Ints
from nlu.bbm import BeliefModel
from nlu.encoder import Encoder
from nlu.examples import Example
from nlu.fusion import Fusion
from nlu.interpretation import OTHER
from nlu.lexicon import Lexicon
from nlu.scorers import Scorer
from nlu.scorers.discourse import ActBigram
from nlu.scorers.fhmm import Fhmm
from nlu.scorers.graphs import DependencyGraphs
from nlu.scorers.meaning import Meaning, vector_of
from nlu.scorers.ngrams import Ngrams
from nlu.scorers.sahmm import Sahmm
from nlu.utterance import SHORT, Batch, Observation, TrainingSet, Utterance

_START_WEIGHTS = {
    "sahmm": 0.1,
    "fhmm": 0.1,
    "graphs": 0.1,
    "discourse": 0.5,
    "ngrams": 2.0,
    "encoder": 4.0,
}

MODELS: Mapping[str, tuple[str, ...]] = {
    "fused": tuple(_START_WEIGHTS),
    "sahmm": ("sahmm",),
    "fhmm": ("fhmm",),
    "graphs": ("graphs", "discourse"),
    "ngrams": ("ngrams",),
    "encoder": ("encoder",),
}
"""The scorers that have a say in each model that can be evaluated."""


@dataclass(frozen=True)
class Scorers:
    sahmm: Sahmm
    fhmm: Fhmm
    graphs: DependencyGraphs
    discourse: ActBigram
    ngrams: Ngrams
    encoder: Meaning

    @classmethod
    def train(cls, data: TrainingSet) -> Self:
        papers = Sahmm.train(data), Fhmm.train(data), DependencyGraphs.train(data), ActBigram.train(data)
        return cls(*papers, Ngrams.train(data), Meaning.train(data))

    def evidence(self, batch: Batch, names: Sequence[str]) -> Floats:
        """By [scorer, observation, act]."""
        scorers: list[Scorer] = [getattr(self, name) for name in names]
        return np.stack([scorer.scores(batch) for scorer in scorers])


@dataclass(frozen=True)
class ActModel:
    acts: list[str]
    lexicon: Lexicon
    scorers: Scorers
    voters: list[str]
    """The scorers that the fusion weighs."""
    fusion: Fusion
    bbm: BeliefModel
    verifier: Fusion
    """Pools the fused probability of a choice and the BBM's score into the chance that it is right."""
    short_sentences: dict[str, str]
    """The act of each of the corpus's shortest sentences."""
    words: list[str]
    """Those that the domain's own sentences use more than once, commonest first."""

    @classmethod
    def train(
        cls, labelled: Sequence[tuple[Utterance, Example]], encoder: Encoder, model: str = "fused"
    ) -> Self:
        """Fit the fusion and the verifier on held-out sentences, then train their parts again on all."""
        acts = sorted({example.act for _, example in labelled})
        data = training_set(labelled, acts, encoder)
        voters = list(MODELS[model])
        start = np.array([_START_WEIGHTS[name] for name in voters])
        fusion, verifier = Fusion(start), Fusion(np.array([1.0, 0.05, 0.2]))
        kept, held_out = data.split()
        if held_out.observations:
            evidence = _in_chunks(Scorers.train(kept), held_out, voters)
            fusion = Fusion.fit(evidence, held_out.labels, start)
            fused = fusion.probabilities(evidence)
            chosen = (np.arange(len(fused)), fused.argmax(axis=1))
            grounds = _grounds(fused[chosen], BeliefModel.train(kept).scores(held_out)[chosen])
            right: Ints = (chosen[1] == held_out.labels).astype(np.intp)
            verifier = Fusion.fit(grounds, right, verifier.weights)
        short = {
            " ".join(each.pattern): said.act for each, said in labelled if 0 < len(each.pattern) <= SHORT
        }
        used = Counter(word for each, said in labelled if said.act != OTHER for word in each.pattern)
        words = [word for word, count in used.most_common() if count > 1 and word.isalpha()]
        scorers, bbm = Scorers.train(data), BeliefModel.train(data)
        return cls(acts, data.lexicon, scorers, voters, fusion, bbm, verifier, short, words)

    def confidence(self, probability: float, verification: float) -> float:
        """The chance that an act is right, given its fused probability and its score from the BBM."""
        grounds = _grounds(np.array([probability]), np.array([verification]))
        return float(self.verifier.probabilities(grounds)[0, 1])


def training_set(
    labelled: Sequence[tuple[Utterance, Example]], acts: Sequence[str], encoder: Encoder
) -> TrainingSet:
    lexicon = Lexicon.train([utterance.pattern for utterance, _ in labelled])
    return TrainingSet(
        observations=[Observation(utterance, lexicon) for utterance, _ in labelled],
        vectors=np.array([vector_of(utterance, encoder) for utterance, _ in labelled]),
        lexicon=lexicon,
        labels=np.array([acts.index(example.act) for _, example in labelled]),
        act_count=len(acts),
        sources=[example.source or example.text for _, example in labelled],
        recognised=any(example.nbest for _, example in labelled),
    )


def _in_chunks(scorers: Scorers, data: Batch, names: Sequence[str], size: int = 128) -> Floats:
    """Viterbi pads a batch to its longest sentence, which for a whole corpus takes too much memory."""
    chunks = (
        Batch(data.observations[start : start + size], data.vectors[start : start + size], data.lexicon)
        for start in range(0, len(data.observations), size)
    )
    return np.concatenate([scorers.evidence(chunk, names) for chunk in chunks], axis=1)


def _grounds(probabilities: Floats, verifications: Floats) -> Floats:
    """The fused log odds, the BBM's score and a constant, as evidence for wrong and right."""
    clipped = probabilities.astype(float).clip(1e-6, 1 - 1e-6)
    right = np.stack([np.log(clipped / (1 - clipped)), verifications, np.ones_like(clipped)])
    return np.stack([np.zeros_like(right), right], axis=-1)
