"""Names that may stand for several things: two Portlands, two Dr. Lees, the days of next week."""

import re
from datetime import date

from dialogue import offers
from dialogue.draft import Draft
from dialogue.wording import mentioned, worded, words
from nlu.interpretation import Interpretation, SlotValue, Value

_DAY_OF_MONTH = re.compile(r"(the )?((twenty|thirty) )?(\d*(st|nd|rd|th)|first|second|third|\w+th)")
_SHORTEST_TELLING_WORD = 3


def narrow_down(draft: Draft) -> None:
    """Other slots may settle it: with cardiology known, "Dr. Lee" is the "Dr. Sarah Lee in cardiology"."""
    spec = draft.spec
    for name, candidates in draft.frame.unclear.items():
        kind = spec.slots[name].type
        known = [
            worded(spec, value, spec.slots[other].type)
            for other, value in draft.frame.values.items()
            if spec.slots[other].type in spec.names.keys() - {kind}
        ]
        fitting = [value for value in candidates if mentioned(known, worded(spec, value, kind))]
        if len(fitting) == 1:
            draft.fill(name, fitting[0])


def meant_candidate(draft: Draft, name: str, heard: Interpretation) -> Value | None:
    """Which of an ambiguous name's meanings "the one in Maine" or "the first" stands for."""
    candidates = draft.frame.unclear[name]
    named = next((value.value for value in heard.slots if value.value in candidates), None)
    if named is not None or heard.act == "any":
        return candidates[0] if named is None else named
    ordinal = heard.slot("ordinal")
    if (
        ordinal
        and len(candidates) <= offers.PAGE
        and (position := offers.at_position(len(candidates), ordinal.value)) is not None
    ):
        return candidates[position]
    given = heard.slot(name)
    if given and given.value is not None:
        return named_among(draft, given, candidates)
    said = set(words(heard.text))
    if heard.answer == "no" or heard.denied or "not" in said:
        return None
    for words_for in (_words_for, _kindred_words):
        shared = [len(words_for(draft, name, value) & said) for value in candidates]
        if shared.count(max(shared)) == 1:
            return candidates[shared.index(max(shared))]
    return None


def named_among(draft: Draft, given: SlotValue, candidates: tuple[Value, ...]) -> Value | None:
    """After "next week", "Tuesday" is that week's and not the nearest. Any other value is a new one."""
    said = set(words(given.text)) - {"the"}
    if draft.spec.slots[given.name].type == "date" and _DAY_OF_MONTH.fullmatch(" ".join(words(given.text))):
        said = {str(date.fromisoformat(str(given.value)).day)}
    return next((value for value in candidates if said <= _words_for(draft, given.name, value)), None)


def _words_for(draft: Draft, name: str, value: Value) -> set[str]:
    return set(words(worded(draft.spec, value, draft.spec.slots[name].type)))


def _kindred_words(draft: Draft, name: str, value: Value) -> set[str]:
    """ "Dr. Lee in cardiology" is "the heart one", since no other department is called by that word."""
    kind = draft.spec.slots[name].type
    spoken, kindred = worded(draft.spec, value, kind), set()
    for other_kind in draft.spec.names.keys() - {kind}:
        inside: set[str] = set()
        outside: set[str] = set()
        for forms in draft.spec.names[other_kind].values():
            (inside if mentioned(forms[:1], spoken) else outside).update(words(" ".join(forms)))
        kindred |= inside - outside
    # "G I" is no reason to take "I" for the stomach.
    return {word for word in kindred if len(word) >= _SHORTEST_TELLING_WORD}
