"""Decodes a lattice: which reading was said, and which act it performs."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from asr.lattice import Lattice
from nlu.act_model import ActModel
from nlu.arrays import Floats, log_softmax
from nlu.clauses import affirmed
from nlu.encoder import Encoder
from nlu.interpretation import Discourse, Value
from nlu.opening import find_opening
from nlu.scorers.meaning import vector_of
from nlu.slots import Reading, SlotReader
from nlu.utterance import Batch, Observation, Utterance

MOST_CHARACTERS = 1000
"""The longest hypothesis that is read: over a minute of speech."""
MOST_PATHS = 10
BETA = 0.1
"""The share of the SAHMM in the choice of a reading, against the recogniser's score."""
_NEGLIGIBLE = 7.0
"""A path this far below the best, in log score, has under a thousandth of its mass."""
_UNENCODED = np.empty((0, 0))


class TooLongError(ValueError):
    def __init__(self) -> None:
        super().__init__(f"a turn may hold at most {MOST_CHARACTERS} characters")


@dataclass(frozen=True, slots=True)
class Hypothesis:
    text: str
    score: float
    """The recogniser's log score."""
    reading: Reading
    utterance: Utterance

    @property
    def meaning(self) -> frozenset[tuple[str, Value | None]]:
        return frozenset((slot.name, slot.value) for slot in self.reading.slots)

    @property
    def answer(self) -> str | None:
        """The yes or no that it opens with."""
        opening = find_opening(self.utterance.pattern)
        return opening.answer if opening else None


@dataclass(frozen=True)
class Decision:
    hypotheses: Sequence[Hypothesis]
    shares: Floats
    """Each hypothesis's part of the lattice's mass, once the SAHMM has had its say."""
    chosen: int
    observation: Observation
    evidence: Floats
    """By [scorer, act]. The n-grams weigh the whole lattice, and the others the chosen hypothesis."""
    probabilities: Floats
    """Of each act."""
    verifications: Floats
    """The BBM's score of each act, for the chosen hypothesis."""

    @property
    def hypothesis(self) -> Hypothesis:
        return self.hypotheses[self.chosen]

    def mass(self, agrees: Callable[[Hypothesis], bool]) -> float:
        """The part of the lattice's mass that lies on hypotheses of some kind."""
        return min(1.0, float(self.shares @ [agrees(hypothesis) for hypothesis in self.hypotheses]))


@dataclass(frozen=True)
class Decoder:
    model: ActModel
    reader: SlotReader
    encoder: Encoder
    beta: float = BETA

    def read(self, lattice: Lattice, discourse: Discourse) -> list[Hypothesis]:
        return read_paths(lattice, discourse, self.reader)

    def decide(self, hypotheses: Sequence[Hypothesis]) -> Decision:
        model = self.model
        shares = self._shares(hypotheses)
        chosen = _likeliest_meaning(hypotheses, shares)
        observation = Observation(in_lattice(hypotheses, shares, chosen), model.lexicon)
        batch = Batch([observation], vector_of(observation.utterance, self.encoder)[None], model.lexicon)
        evidence = model.scorers.evidence(batch, model.voters)
        return Decision(
            hypotheses=hypotheses,
            shares=shares,
            chosen=chosen,
            observation=observation,
            evidence=evidence[:, 0],
            probabilities=model.fusion.probabilities(evidence)[0],
            verifications=model.bbm.scores(batch)[0],
        )

    def _shares(self, hypotheses: Sequence[Hypothesis]) -> Floats:
        if len(hypotheses) == 1:
            return np.ones(1)
        lexicon = self.model.lexicon
        observations = [Observation(hypothesis.utterance, lexicon) for hypothesis in hypotheses]
        return path_shares(
            recognition=np.array([hypothesis.score for hypothesis in hypotheses]),
            likelihoods=self.model.scorers.sahmm.scores(Batch(observations, _UNENCODED, lexicon)).max(axis=1),
            lengths=np.array([len(hypothesis.utterance.pattern) + 1.0 for hypothesis in hypotheses]),
            beta=self.beta,
        )


def read_paths(lattice: Lattice, discourse: Discourse, reader: SlotReader) -> list[Hypothesis]:
    """The lattice's likeliest paths, best first, each with its slots found and its repairs made."""
    if any(len(path.text) > MOST_CHARACTERS for path in lattice.alternatives):
        raise TooLongError
    # Where the recogniser's best guess is that nothing was said, its other guesses are made of noise.
    paths = lattice.paths(MOST_PATHS) if lattice.best.text else [lattice.best]
    paths = [path for path in paths if path.score > paths[0].score - _NEGLIGIBLE]
    readings = reader.read_all([" ".join([word.text for word in path.words]) for path in paths], discourse)
    return [
        Hypothesis(
            path.text, path.score, reading, utterance_of(reading, discourse.asking, discourse.previous_act)
        )
        for path, reading in zip(paths, readings, strict=True)
    ]


def in_lattice(hypotheses: Sequence[Hypothesis], shares: Floats, chosen: int) -> Utterance:
    """One hypothesis's utterance, with all of them behind it."""
    readings = zip((hypothesis.utterance for hypothesis in hypotheses), shares.tolist(), strict=True)
    return replace(hypotheses[chosen].utterance, lattice=tuple(readings))


def utterance_of(reading: Reading, asking: str | None, previous_act: str | None) -> Utterance:
    return affirmed(Utterance(reading.pattern, reading.roles, reading.heard, asking, previous_act))


def path_shares(recognition: Floats, likelihoods: Floats, lengths: Floats, beta: float) -> Floats:
    """SAHMM (24), as a distribution over paths.

    Likelihoods are evened out to the mean length, or the shortest path would win. Dividing through by
    1 - β changes no ranking, and leaves the recogniser's own odds between paths that read equally well.
    """
    evened = likelihoods / lengths * lengths.mean()
    return np.exp(log_softmax(recognition + beta / (1 - beta) * evened))


def _likeliest_meaning(hypotheses: Sequence[Hypothesis], masses: Floats) -> int:
    """The best path among those whose slots, taken together, have the most mass behind them."""
    meanings = [hypothesis.meaning for hypothesis in hypotheses]
    support: dict[object, float] = defaultdict(float)
    for meaning, mass in zip(meanings, masses.tolist(), strict=True):
        support[meaning] += mass
    return max(range(len(hypotheses)), key=lambda path: (support[meanings[path]], masses[path]))
