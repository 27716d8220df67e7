"""A second look at a spoken value, in the light of the other readings and of the caller's earlier tries."""

import re
from collections import Counter
from dataclasses import replace

from nlu.decoding import Decision
from nlu.interpretation import Discourse, SlotValue
from nlu.people.choice import likeliest_name
from nlu.slots import lexicon, tokenise
from nlu.slots.units import PERSON
from nlu.slots.values.dictation import DICTATED_TYPES, REFERENCE_LENGTH

_BESIDE_A_NAME = re.compile(
    r"a|again|am|be|for|here|i'm|is|it's|just|me|name('?s)?|no|oh|okay|please|sorry|speaking|sure|thanks"
    r"|that's|the|to|under|well|yeah|yes"
)
_LEAST_RIVAL = 0.1
_MOST_READINGS = 6
_LONGEST_NAME = 40


def reheard(slot: SlotValue, slot_type: str, decision: Decision, discourse: Discourse) -> SlotValue:
    if slot_type == PERSON:
        return _name(slot, decision, discourse)
    rivals = [
        (rival, share)
        for hypothesis, share in zip(decision.hypotheses, decision.shares.tolist(), strict=True)
        for rival in hypothesis.reading.slots
        if rival.name == slot.name
    ]

    def is_usable(value: SlotValue) -> bool:
        if value.value is None:
            # A city that is not served must not be bent into one that is.
            return slot_type not in DICTATED_TYPES
        is_whole = slot_type != "reference" or len(str(value.value)) == REFERENCE_LENGTH
        return is_whole and value.value not in discourse.turned_down.get(slot.name, ())

    if is_usable(slot):
        return slot
    shares: Counter[object] = Counter()
    for rival, share in rivals:
        shares[rival.value] += share if rival.value is not None and is_usable(rival) else 0
    value, share = max(shares.items(), key=lambda rival: rival[1], default=(None, 0))
    if share < _LEAST_RIVAL:
        return slot
    best = next(rival for rival, _ in rivals if rival.value == value)
    return replace(best, confidence=best.confidence * share)


def _name(slot: SlotValue, decision: Decision, discourse: Discourse) -> SlotValue:
    if _is_more_than_first_and_last(slot, discourse) or len(slot.text.split()) > _LONGEST_NAME:
        return slot
    readings: dict[str, float] = {}
    for hypothesis, share in zip(decision.hypotheses, decision.shares.tolist(), strict=True):
        for rival in (each for each in hypothesis.reading.slots if each.name == slot.name):
            words = (
                _with_other_name(rival, hypothesis.text) if len(hypothesis.reading.slots) == 1 else rival.text
            )
            readings[words.lower()] = readings.get(words.lower(), 0.0) + share
    kept = dict(sorted(readings.items(), key=lambda reading: -reading[1])[:_MOST_READINGS])
    total = sum(kept.values())
    found = likeliest_name(
        {text: share / total for text, share in kept.items()},
        discourse.heard_as.get(slot.name, ()),
        discourse.turned_down.get(slot.name, ()),
    )
    if not found:
        return slot
    name, probability = found
    # The apostrophe of O'Brien and the accent of José are in the words as they were heard.
    as_heard = {token.text.replace("'", ""): token.written for token in tokenise(str(slot.value))}
    written = " ".join(as_heard.get(word.lower(), word) for word in name.split())
    return replace(slot, value=written, confidence=probability * sum(readings.values()))


def _with_other_name(name: SlotValue, text: str) -> str:
    """The tagger passes over half a name that was heard as an everyday word: "Terry land"."""
    before, _, after = (part.split() for part in text.partition(name.text))
    if " " in str(name.value):
        return name.text
    if len(after) == 1 and not _BESIDE_A_NAME.fullmatch(after[0]):
        return f"{name.text} {after[0]}"
    return f"{before[-1]} {name.text}" if before and not _BESIDE_A_NAME.fullmatch(before[-1]) else name.text


def _is_more_than_first_and_last(slot: SlotValue, discourse: Discourse) -> bool:
    """Middle names, initials and hyphens are kept as they were heard."""
    words = str(slot.value).lower().split()
    letters = sum(len(word) == 1 for word in slot.text.split())
    is_spelled = (
        letters > (0 if slot.name in discourse.heard_as else 1) or len(slot.text.split()) > len(words) + 2
    )
    known = all(word in lexicon.people() or len(word) == 1 or not lexicon.is_ordinary(word) for word in words)
    return "-" in str(slot.value) or (len(words) > 2 and known and not is_spelled)
