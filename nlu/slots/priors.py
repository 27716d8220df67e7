"""What holds of slots in any domain, however little its corpus shows of it."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from nlu.slots.crf import Floats
from nlu.slots.units import CLOSED_TYPES, PERSON, TEXT, Unit, is_list

_SURE_VALUE_ODDS = 20
_ASKED_TYPE_ODDS = 30
_ASKED_SLOT_ODDS = 5
_MARKED_ROLE_ODDS = 0.25
"""Beside the slot `time`, it takes some words to make a time an `arrival_time`."""
_CUED_RETURN_ODDS = 10
_CUE_REACH = 4
RETURN = "return_"
"""The slot `return_date` is the way back of the slot `date`."""
RETURNING = re.compile(r"\b(?:return\w*|back|home|until|till)\b")
_OFTEN_NO_VALUE = ("number", "ordinal", "duration")
"""Even where these are plain to see, they often fill no slot: "one way", "at first"."""


class Priors:
    def __init__(self, slot_types: Mapping[str, str]) -> None:
        self._slot_types = slot_types
        self._remembered = lru_cache(maxsize=1024)(self._odds)

    def odds(self, units: Sequence[Unit], wanted: Sequence[int], asking: str | None) -> list[Floats]:
        """For each wanted unit, a factor for each of the tagger's labels."""
        asked_type = self._slot_types.get(asking or "", TEXT)
        # Of "from Boston to Phoenix", only one city can be the answer, and the words must say which.
        only = asking is None or sum(asked_type in unit.mentions for unit in units) < 2
        rows = []
        for at in wanted:
            unit = units[at]
            sure = any(
                mention.sure and name not in _OFTEN_NO_VALUE for name, mention in unit.mentions.items()
            )
            wants_name = asked_type == PERSON or (is_list(asked_type) and not unit.mentions)
            answers = asked_type in unit.mentions or (wants_name and unit.may_be_name)
            returning = _return_odds(units, at) if "date" in unit.mentions else 1
            answered = asking if answers else None
            rows.append(self._remembered(tuple(unit.mentions), sure, answered, only, returning))
        return rows

    def _odds(
        self, mentioned: tuple[str, ...], sure: bool, answered: str | None, only: bool, returning: float
    ) -> Floats:
        odds: list[float] = []
        for slot, type_name in self._slot_types.items():
            is_marked = slot not in (type_name, answered) and type_name in self._slot_types
            role = (returning if slot.startswith(RETURN) else _MARKED_ROLE_ODDS) if is_marked else 1
            if answered and type_name == self._slot_types[answered]:
                odds.append(role * _ASKED_TYPE_ODDS * (_ASKED_SLOT_ODDS if slot == answered and only else 1))
            elif answered and self._slot_types[answered] == "phone":
                odds.append(0)  # Half a phone number is no flight number.
            else:
                # Only its own finder's words make a date, and a sure date is no unlisted city.
                needs_mention = type_name in CLOSED_TYPES or (sure and is_list(type_name))
                odds.append(role if type_name in mentioned or not needs_mention else 0)
        return np.array([1 / _SURE_VALUE_ODDS if sure else 1, *np.repeat(odds, 2)], dtype=np.float32)


def _return_odds(units: Sequence[Unit], at: int) -> float:
    """High for a date just after "coming back", and low for a first date with no such word before it."""
    for distance, unit in enumerate(reversed(units[:at]), start=1):
        if "date" in unit.mentions and unit.is_value:
            return 1
        if RETURNING.fullmatch(unit.word):
            return _CUED_RETURN_ODDS if distance <= _CUE_REACH else 1
    return _MARKED_ROLE_ODDS
