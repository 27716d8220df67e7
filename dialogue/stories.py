"""Days and times in a caller's account: "I fell on Tuesday" does not ask to come on Tuesday."""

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


def without_story_times(spec: Spec, heard: Interpretation) -> Interpretation:
    """Beside free text, such as symptoms, a day or a time counts only if it is asked for."""
    if not any(spec.slots[value.name].whole_turn for value in heard.slots):
        return heard
    times = [value for value in heard.slots if spec.slots[value.name].type in ("date", "time")]
    wanted = (value for value in heard.slots if value not in times or _is_asked_for(value, heard.text, times))
    return replace(heard, slots=tuple(wanted))


def _is_asked_for(value: SlotValue, text: str, times: list[SlotValue]) -> bool:
    """Its clause makes a wish, or holds nothing but such times: "my knee hurts. Tuesday morning?"."""
    if value.is_past:
        return False
    before, found, after = text.lower().partition(value.text.lower())
    if not found:
        return True  # A repair broke up its words, so its clause is unknown.
    clause = f"{_CLAUSE_BREAK.split(before)[-1]} {_CLAUSE_BREAK.split(after)[0]}"
    rest = set(words(clause)) - _LINKS.union(*(words(each.text) for each in times))
    return not rest or bool(_WISH.search(clause))
