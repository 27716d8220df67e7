"""Values that belong to a caller's account: "I fell on Tuesday" does not ask to come on Tuesday."""

import re
from dataclasses import replace

from dialogue.spec import Spec
from dialogue.wording import words
from nlu.interpretation import Interpretation, SlotValue

# Speech has no punctuation, so a new subject ends a clause too, unless it is that of "could I".
_CLAUSE_BREAK = re.compile(
    r"(?<!\bdr)[.,;?!]|\b(?:and|but|so|because|since|when|which)\b"
    r"|(?<!can )(?<!could )(?<!may )(?=\b(?:i|we|he|she)\b)"
)
_WISH = re.compile(
    r"\b(?:(?:can|could|may) (?:i|we|he|she|you|some\w+)|(?:\w+'d|would) (?:like|prefer|be|suit)|need|want"
    r"|hoping|book\w*|appointment|visit|come in|to (?:come|see|be seen)|free|available|openings?"
    r"|anything|any time|(?:how|what) about|please|possible|preferably|ideally|suits?|works"
    r"|is (?:best|better|good|fine))\b"
)
_LINKS = frozenset({"on", "in", "at", "for", "the", "this", "maybe", "say", "um", "uh"})


def without_story_values(spec: Spec, heard: Interpretation) -> Interpretation:
    """Beside free text, such as symptoms, some values count only if they are asked for."""
    if not any(spec.slots[value.name].whole_turn for value in heard.slots):
        return heard
    doubtful = [value for value in heard.slots if _may_be_story(spec, value)]
    wanted = (
        each for each in heard.slots if each not in doubtful or _is_asked_for(each, heard.text, doubtful)
    )
    return replace(heard, slots=tuple(wanted))


def _may_be_story(spec: Spec, value: SlotValue) -> bool:
    """A day, a time, or a rare word that was taken for a name that the desk lacks."""
    kind = spec.slots[value.name].type
    return kind in ("date", "time") or (kind in spec.names and value.value is None and not value.candidates)


def _is_asked_for(value: SlotValue, text: str, doubtful: list[SlotValue]) -> bool:
    """Its clause makes a wish, or holds nothing but such values: "my knee hurts. Tuesday morning?"."""
    if value.is_past:
        return False
    before, found, after = text.lower().partition(value.text.lower())
    if not found:
        return True  # A repair broke up its words, so its clause is unknown.
    clause = f"{_CLAUSE_BREAK.split(before)[-1]} {_CLAUSE_BREAK.split(after)[0]}"
    rest = set(words(clause)) - _LINKS.union(*(words(each.text) for each in doubtful))
    if rest:
        return bool(_WISH.search(clause))
    # "On Tuesday I fell" and "on Tuesday I'd like to come" go by what follows.
    following = [part for part in _CLAUSE_BREAK.split(re.split(r"[.?!]", after)[0])[1:] if part.strip()]
    return not following or bool(_WISH.search(following[0]))
