"""Accepts a decoded act, or rejects it as doubtful or outside the domain."""

from dataclasses import dataclass

import numpy as np

from nlu.act_model import ActModel
from nlu.arrays import Floats
from nlu.decoding import Decision
from nlu.interpretation import OTHER
from nlu.utterance import Utterance

# Held-out templates are too like the rest to show where real wording falls, so these are not fitted. They
# were set on the tuning parts of bench/rejection.py, to refuse about one in a hundred real requests.
_LEAST_ODDS = 1.0
_BBM_SHARE = 0.1
_MOST_BBM_ODDS = 12.0
_ANSWERED_ODDS = 2.0
_DESCRIBED_ODDS = 2.5
_LEAST_CONFIDENCE = 0.15
_OPPOSITES = {"yes": "no", "no": "yes"}


@dataclass(frozen=True, slots=True)
class Verdict:
    act: str
    confidence: float
    accepted: bool
    verification: float
    """The BBM's score for the act."""


def verify(decision: Decision, model: ActModel) -> Verdict:
    background = model.acts.index(OTHER)
    own = decision.probabilities.copy()
    own[background] = -1
    act = int(own.argmax())
    spoken = decision.mass(lambda hypothesis: not _is_noise(hypothesis.utterance, model.acts[act], model))
    opposite = _OPPOSITES.get(model.acts[act])
    opposed = decision.mass(lambda hypothesis: hypothesis.answer == opposite) if opposite else 0.0
    if spoken < 0.5 or _odds_of_domain(decision, background) < _LEAST_ODDS:
        act, probability = background, max(decision.probabilities.item(background), 1 - spoken)
    else:
        probability = min(own.item(act), spoken, 1 - opposed)
    verification = decision.verifications.item(act)
    confidence = model.confidence(probability, verification)
    accepted = act != background and confidence >= _LEAST_CONFIDENCE
    return Verdict(model.acts[act], confidence, accepted, verification)


def _is_noise(utterance: Utterance, act: str, model: ActModel) -> bool:
    """A scrap counts only if the corpus lists it, and so does a lone word as a yes, which may book something.

    To the encoder, "so" and "that'll" are much like "sure".
    """
    if utterance.is_garbled:
        return True
    listed = model.short_sentences.get(" ".join(utterance.pattern), OTHER) != OTHER
    return not listed and (utterance.is_scrap or (act == "yes" and len(utterance.pattern) == 1))


def _odds_of_domain(decision: Decision, background: int) -> float:
    """Log odds against the background act, from the fusion, the BBM and the question that is open."""
    utterance, slots = decision.hypothesis.utterance, decision.hypothesis.reading.slots
    fused = _odds_against(np.log(decision.probabilities + 1e-9), background)
    believed = min(max(_odds_against(decision.verifications, background), -_MOST_BBM_ODDS), _MOST_BBM_ODDS)
    # Under a question any words can be taken for free text, so only a typed value is a sign of an answer.
    typed = {role for token, role in zip(utterance.pattern, utterance.roles, strict=True) if token[0] == "{"}
    given = typed.intersection(slot.name for slot in slots if slot.value is not None)
    signs = bool(utterance.asking and given) + (utterance.asking in given)
    # A caller's own account of a complaint is like no template, and the tagger is the better judge of it.
    free_text = set(utterance.roles) - typed - {utterance.asking}
    described = max((slot.confidence for slot in slots if slot.name in free_text), default=0.0)
    return fused + _BBM_SHARE * believed + _ANSWERED_ODDS * signs + _DESCRIBED_ODDS * described


def _odds_against(logs: Floats, act: int) -> float:
    return float(np.logaddexp.reduce(np.delete(logs, act)) - logs[act])
