"""Other ways to take a turn that was not understood as it stands."""

from collections.abc import Iterator
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from nlu.clauses import endings
from nlu.decoding import Decision, Decoder
from nlu.utterance import Utterance
from nlu.verdict import Verdict, verify

_SURE = 0.8
"""A turn understood this surely is left alone, and a second thought must be this sure to be taken."""
_COMMON, _SHORTEST_KEY_WORD = 60, 5
_NEVER_GUESSED = ("yes", "no", "greet", "thanks", "goodbye")
"""These settle a question or end a call, or would stand in for a request that was missed."""


def reconsidered(whole: Decision, decoder: Decoder) -> tuple[Decision, Verdict]:
    verdict = verify(whole, decoder.model)
    utterance = whole.hypothesis.utterance
    if (verdict.accepted and verdict.confidence >= _SURE) or utterance.is_garbled:
        return whole, verdict
    for other in (*endings(utterance), *_with_key_word(utterance, decoder.model.words)):
        decision = decoder.decide([replace(whole.hypothesis, utterance=other)])
        second = verify(decision, decoder.model)
        if second.accepted and second.confidence >= _SURE and second.act not in _NEVER_GUESSED:
            return decision, replace(second, confidence=second.confidence * _SURE)
    return whole, verdict


def _with_key_word(utterance: Utterance, words: list[str]) -> Iterator[Utterance]:
    """The first word that the domain has no use for, and that is a letter away from one of its commonest:
    "light to Denver"."""
    common = [word for word in words[:_COMMON] if len(word) >= _SHORTEST_KEY_WORD]
    for at, (word, role) in enumerate(zip(utterance.pattern, utterance.roles, strict=True)):
        if role or word in words:
            continue
        if near := process.extractOne(word, common, scorer=OSA.distance, score_cutoff=1):
            pattern = (*utterance.pattern[:at], near[0], *utterance.pattern[at + 1 :])
            yield replace(utterance, pattern=pattern, heard=pattern)
            return
