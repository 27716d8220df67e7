"""Takes out what carries no meaning: fillers, repeats and words broken off."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from asr.lattice import FILLER
from nlu.slots import lexicon
from nlu.slots.tokens import PAUSE, Token
from nlu.slots.values.dictation import is_symbol
from nlu.slots.values.numerals import CARDINALS, ORDINALS, is_number

_FILLED_PAUSE = re.compile(rf"{FILLER}|u+h+m*|u+m+|e+r+m*|a+h+|e+h+|h+m+|mm+|u+r*g+h+")
_ANSWER = re.compile(r"\b(?:uh huh|m+ hm+)\b")
_SPELLING = re.compile(r"\b(?:double|triple|\w (?:as in|for) \w+)\b")
_LONGEST_REPEAT = 5
_ASKS_ABOUT_KNOWING = frozenset(["do", "if", "did", "don't", "would", "let", "as", "that"])
_TAKES_BACK = frozenset(["no", "wait", "sorry", "actually"])
_LEADS_INTO_VALUE = frozenset(["from", "to", "on", "at", "for", "in", "around"])
_BEGIN_LONGER_WORDS = frozenset(
    ["for", "the", "and", "you", "any", "some", "out", "one", "can", "not", "are", "car"]
)


def is_filler(tokens: Sequence[Token], index: int) -> bool:
    token = tokens[index]
    if not _FILLED_PAUSE.fullmatch(token.text) or token.written == "ER":
        return False
    around = " ".join(each.text for each in tokens[max(index - 1, 0) : index + 2])
    return not any(each.glued for each in tokens[index : index + 2]) and not _ANSWER.search(around)


def fluent(tokens: Sequence[Token]) -> list[Token]:
    """The tokens that remain. One that follows a filler has PAUSE in its gap."""
    return _without_repeats(_without_fragments(_without_fillers(tokens)))


def _without_fillers(tokens: Sequence[Token]) -> list[Token]:
    kept: list[Token] = []
    paused = False
    index = 0
    while index < len(tokens):
        if _may_be_filler(tokens[index].text) and (
            length := _filler_length(tokens, index, kept[-1].text if kept else "", paused)
        ):
            paused = True
            index += length
        else:
            kept.append(replace(tokens[index], gap=f" {PAUSE}") if paused else tokens[index])
            paused = False
            index += 1
    return kept


@lru_cache(maxsize=4096)
def _may_be_filler(word: str) -> bool:
    return word in ("you", "like", "oh") or bool(_FILLED_PAUSE.fullmatch(word))


def _filler_length(tokens: Sequence[Token], index: int, before: str, paused: bool) -> int:
    if is_filler(tokens, index):
        return 1
    word, following = tokens[index].text, tokens[index + 1].text if index + 1 < len(tokens) else ""
    if (word, following) == ("you", "know") and before not in _ASKS_ABOUT_KNOWING:
        return 2
    if word == "oh":
        return int(is_number(before) and following in _TAKES_BACK)  # "Four, oh no, three" holds no zero.
    if word == "like" and following:
        set_apart = (paused or tokens[index].after_break) and tokens[index + 1].after_break
        return int(set_apart or before in _LEADS_INTO_VALUE)
    return 0


def _without_fragments(tokens: Sequence[Token]) -> list[Token]:
    broken = [
        index
        for index, (token, after) in enumerate(pairwise(tokens))
        if (after.gap != " " or after.text.startswith(token.text))
        and _is_fragment(token, tokens[index + 1 : index + 5])
    ]
    return [token for index, token in enumerate(tokens) if index not in broken] if broken else list(tokens)


def _is_fragment(token: Token, following: Sequence[Token]) -> bool:
    """ "Bos- Boston" as it is written, or "bos boston" as it is heard."""
    word = token.text
    if not word.isalpha():
        return False
    if following[0].gap.startswith(("- ", "-- ", "-, ", "— ")):
        completed = any(later.text.startswith(word) for later in following)
        return completed or (len(word) > 1 and not lexicon.is_known(word) and not token.written.isupper())
    begins_next = following[0].text.startswith(word) and following[0].text != word and len(word) > 2
    return (
        begins_next
        and word not in _BEGIN_LONGER_WORDS
        and word not in lexicon.people()
        and not is_number(word)
    )


def _without_repeats(tokens: Sequence[Token]) -> list[Token]:
    words = [token.text for token in tokens]
    if len(set(words)) == len(words):
        return list(tokens)
    kept = []
    index = 0
    while index < len(words):
        repeated = 0
        if words[index] in words[index + 1 : index + 1 + _LONGEST_REPEAT]:
            repeated = next(
                (size for size in range(1, _LONGEST_REPEAT + 1) if _repeats(tokens, words, index, size)), 0
            )
        if not repeated:
            kept.append(tokens[index])
        index += repeated or 1
    return kept


def _repeats(tokens: Sequence[Token], words: list[str], index: int, size: int) -> bool:
    """The `size` words at `index` are said twice by accident."""
    stretch = words[index : index + size]
    if stretch != words[index + size : index + 2 * size] or _SPELLING.search(" ".join(stretch)):
        return False
    again = tokens[index + size]
    if not all(map(is_symbol, stretch)):
        # Capitals on both mark a name such as Walla Walla.
        return size > 1 or not (tokens[index].capitalised and again.capitalised and again.gap in (" ", "-"))
    # Digits and letters repeat by right, except where they stand alone: "I I want", "two two tickets".
    beside = words[max(index - 1, 0) : index] + words[index + 2 * size : index + 2 * size + 1]
    could_be_one_value = (
        size > 1 or CARDINALS.get(stretch[0], 0) > 9 or (len(stretch[0]) > 1 and stretch[0].isdigit())
    )
    return stretch[-1] in ORDINALS or not (could_be_one_value or any(map(is_symbol, beside)))
