"""Mends typing slips, towards the words that matter in a domain."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from nlu.slots import lexicon
from nlu.slots.tokens import Token
from nlu.slots.values.calendar import MONTH, MONTHS, WEEKDAYS
from nlu.slots.values.numerals import CARDINALS, NUMBER_WORDS

_VALUE_WORDS = (
    *MONTHS,
    *WEEKDAYS,
    "tomorrow",
    "today",
    "tonight",
    "morning",
    "afternoon",
    "evening",
    "midnight",
)
_SHORTHAND = {
    "tonight": ("this", "night"),  # It is both a date and a time.
    "tonite": ("this", "night"),
    "tmrw": ("tomorrow",),
    "tmr": ("tomorrow",),
    "tomorrows": ("tomorrow",),
    "todays": ("today",),
    "nite": ("night",),
    "til": ("till",),
    "wk": ("week",),
    "wks": ("weeks",),
    "ppl": ("people",),
    "pax": ("passengers",),
    "pls": ("please",),
    "plz": ("please",),
    "appt": ("appointment",),
    "im": ("i'm",),
    "dont": ("don't",),
    **{f"{hour}ish": ("around", hour) for hour in (*CARDINALS, "noon")},
}


class Speller:
    """A word of English is never touched: only what no dictionary has is taken for a slip."""

    def __init__(self, vocabulary: Sequence[str], name_words: Iterable[str]) -> None:
        """`vocabulary` has the commonest words first, which settles ties."""
        proper = [*_VALUE_WORDS, *sorted(name_words)]
        self._proper = frozenset(proper)
        self._words = [word for word in (*vocabulary, *sorted(NUMBER_WORDS), *proper) if word.isalpha()]
        self._known = frozenset(self._words)
        self._nearest = lru_cache(maxsize=2048)(self._find_nearest)

    def mend(self, tokens: Sequence[Token]) -> list[Token]:
        mended: list[Token] = []
        for index, token in enumerate(tokens):
            word = token.text
            if word not in self._known and word not in _SHORTHAND and _may_be_slip(tokens, index):
                meant = self._nearest(word)
                # A capital in mid-sentence marks a name, so "Mr. Wanta" is not mended to "want".
                if meant and (meant in self._proper or not token.capitalised):
                    token = replace(token, text=meant, mended=True)
            # "2wks" is shorthand, but the WK of the reference WK53H4 is not.
            is_short = token.text in _SHORTHAND and not _is_in_a_reference(tokens, index)
            short = _SHORTHAND[token.text] if is_short else None
            if full := short or ("-" in word and _range_of_days(mended, word)):
                mended += [replace(token, text=part) for part in full]
            else:
                mended.append(token)
        return mended

    def _find_nearest(self, word: str) -> str | None:
        most = 1 if len(word) < 8 else 2
        found = process.extractOne(word, self._words, scorer=OSA.distance, score_cutoff=most)
        # Three letters could be an airport's code, so they may only have lost a letter: "frm".
        return found[0] if found and (len(word) > 3 or len(found[0]) > 3) else None


def _is_in_a_reference(tokens: Sequence[Token], index: int) -> bool:
    """Something is glued to its end, or more than a small count to its start."""
    is_followed = any(token.glued for token in tokens[index + 1 : index + 2])
    before = tokens[index - 1]
    return is_followed or (tokens[index].glued and (before.glued or len(before.text) > 2))


def _may_be_slip(tokens: Sequence[Token], index: int) -> bool:
    word = tokens[index].text
    in_code = any(token.glued for token in tokens[index : index + 2])
    return len(word) > 2 and word.isalpha() and not in_code and not lexicon.is_known(word)


def _range_of_days(before: Sequence[Token], word: str) -> tuple[str, ...]:
    """ "March 4-8" is two dates."""
    days = re.fullmatch(rf"{MONTH} (\d\d?)-(\d\d?)", f"{before[-1].text} {word}") if before else None
    return (f"{days[1]}th", "to", f"{days[2]}th") if days else ()
