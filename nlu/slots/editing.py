"""The phrases with which people take something back: "no wait", "or rather", "sorry, I mean".

They are those of Disfl-QA's training part (Gupta et al., CC BY 4.0), and others like them.
"""

import re
from collections.abc import Sequence

from nlu.slots.tokens import PAUSE
from nlu.slots.units import Unit

_TAKING_BACK = (
    r"no+|nope|nah|sorry|rather(?! than )|wait|actually|instead(?! of )|o+p+s(?:ie)?|whoops|oy|eek|shoot"
    r"|correction|pardon(?: me)?|excuse me|i (?:really )?meant?(?: to (?:say|ask))?|meant to (?:say|ask)"
    r"|i should say|i guess|i misspoke|i intended|(?:i )?take that back|more (?:specifically|precisely)"
    r"|make (?:that|it(?! to ))|(?:change|swap|switch) that(?: to)?"
    r"|(?:scratch|strike|nix|cancel|forget|not|ignore|disregard) that"
    r"|never ?mind|(?:hold|hang) on|my (?:bad|mistake|apologies)|on second thoughts?|better (?:yet|still)"
    r"|let me (?:rephrase|correct|change|ask)(?: that)?|(?:that|it) should (?:be|have been)"
    r"|that's (?:wrong|not right)|or (?:like|better|even better|maybe|perhaps)|alternatively"
)
_BEFORE = r"or|oh|well|i'm(?= sorry )|let's|i said|please|okay|ok|so"
_AFTER = (
    r"like|just|say|maybe|but|better|try|(?:and )?(?:tell|give) me|let me(?: \w+)? ask|(?:how|what) about"
    r"|i want to (?:know|ask|say)|it's|it is|that's|make|(?:change|swap|switch) (?:it|this)(?: to)?"
)
_EDITING = re.compile(rf"(?:(?:{_BEFORE}) )*(?:{_TAKING_BACK}) (?:(?:{_TAKING_BACK}|{_BEFORE}|{_AFTER}) )*")
_HEDGE = re.compile(rf"(?:(?:or|oh|well|maybe|better) )+(?:(?:{_AFTER}) )*")
_ANY = re.compile(rf" (?:{_TAKING_BACK}|or|oh|well|maybe|better) ")
_MOST_WORDS = 12
# Alone, each of these is as likely to be meant: "no fever", "I'd rather".
_AMBIGUOUS = frozenset(["no", "rather", "wait", "instead", "make it", "cancel that", "not that"])


def editing_length(units: Sequence[Unit], at: int = 0) -> int:
    """How many units from `at` on are an editing phrase."""
    return _length(_EDITING, units, at)


def hedge_length(units: Sequence[Unit]) -> int:
    """ "Or" offers an alternative, but with a pause or more words it takes back: "Denver, or, uh, Dallas"."""
    length = _length(_HEDGE, units, 0)
    if length == 1 and units[0].text == "or" and not (units[1:] and units[1].tokens[0].after_break):
        return int(PAUSE in units[0].tokens[0].gap)
    return length


def is_plain(phrase: Sequence[Unit], following: Unit) -> bool:
    """The phrase can only be an editing phrase."""
    return " ".join(unit.text for unit in phrase) not in _AMBIGUOUS or following.tokens[0].after_break


def _length(pattern: re.Pattern[str], units: Sequence[Unit], at: int) -> int:
    # A mention is one unit however many words it has, so "no later than five" is no editing phrase.
    match = pattern.match("".join([f"{unit.word} " for unit in units[at : at + _MOST_WORDS]]))
    return match[0].count(" ") if match else 0


def may_hold_editing(units: Sequence[Unit]) -> bool:
    """Most sentences have no repair, and are passed over at once."""
    return bool(_ANY.search("".join([f" {unit.word}" for unit in units]) + " "))
