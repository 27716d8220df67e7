"""What callers give one character at a time: references, phone numbers and the spelling of names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_lowercase

from asr.lattice import UNKNOWN
from nlu.interpretation import phone_value
from nlu.slots import lexicon
from nlu.slots.values.calendar import MONTH
from nlu.slots.values.grammar import Mention, fixed
from nlu.slots.values.numerals import REPEATS, Wording, is_number

DICTATED_TYPES = ("phone", "reference", "birth_date")
"""The slot types that callers give in groups of characters, with pauses between."""
REFERENCE_LENGTH = 6
"""The usual length. Five to ten characters are taken too, where the sentence calls for a reference."""
PHONE_LENGTH = 10
_WHOLE_PHONE = re.compile(rf"\d{{{PHONE_LENGTH}}}|[+0]\d{{10,15}}")
_LOCAL_PHONE = re.compile(r"\d{7}")
_MISHEARD = (UNKNOWN, "i", "a", "e")
"""Between digits, each of these stands for one that was lost."""

RADIO_ALPHABET = (
    "alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel", "india", "juliet", "kilo",
    "lima", "mike", "november", "oscar", "papa", "quebec", "romeo", "sierra", "tango", "uniform", "victor",
    "whiskey", "xray", "yankee", "zulu"
)  # fmt: skip
_RADIO = {word: word[0] for word in [*RADIO_ALPHABET, "alfa", "juliett", "whisky"]}
LETTER_NAMES = (
    "ay", "bee", "see", "dee", "ee", "ef", "gee", "aitch", "eye", "jay", "kay", "el", "em", "en", "oh", "pee",
    "cue", "are", "es", "tee", "you", "vee", "doubleyou", "ex", "why", "zed"
)  # fmt: skip
_NAMED = dict(zip(LETTER_NAMES, ascii_lowercase, strict=True))
_NAMED |= {"be": "b", "cee": "c", "sea": "c", "eff": "f", "queue": "q", "ess": "s", "tea": "t", "zee": "z"}
# Everyday words count as characters only between two others.
_SOUND_ALIKES = {word: _NAMED[word] for word in ("be", "see", "sea", "eye", "oh", "are", "you", "why")}
_SOUND_ALIKES |= {"won": "1", "to": "2", "too": "2", "for": "4", "ate": "8"}
_SURE_NAMES = {word: letter for word, letter in _NAMED.items() if word not in _SOUND_ALIKES} | {"niner": "9"}
_SEPARATORS = {"dash": "", "hyphen": "-", "apostrophe": "'", "space": " ", "then": "", "capital": ""}
_SAID_AFTER_I = frozenset("need want would am was have had think believe will can just guess mean".split())  # noqa: SIM905
_SYMBOLS = re.compile(rf"\d| (?:[b-hj-z]|[ai] [ai]|{'|'.join([*_RADIO, *_SURE_NAMES])}) ")
# An airline and its flight ("delta 296" too), a number, or a time with a filler that was heard as a letter.
_NO_REFERENCE = re.compile(r"[A-Z]{2}\d{1,3}|D\d{2,4}|\d{1,5}|\d{7,}|1?\d[0-5]\d[AP]M[AMOR]?")
_DIGIT_GROUP = re.compile(r"\+?\d+(?:[-.]\d+)*")
_DATE = re.compile(r"\d\d?[-.]\d\d?[-.]\d{2,4}|\d{4}-\d\d-\d\d")


@dataclass(frozen=True, slots=True)
class _Symbol:
    """One or more characters, and the words that gave them."""

    characters: str
    first: int
    end: int


def is_symbol(word: str) -> bool:
    return len(word) == 1 or word in _RADIO or is_number(word)


def find_references(wording: Wording) -> Iterator[Mention]:
    for run in _runs(wording):
        for symbols in _trimmings(run):
            code = re.sub(r"\W", "", "".join(symbol.characters for symbol in symbols)).upper()
            if 2 <= len(code) <= 10 and not _NO_REFERENCE.fullmatch(code):
                sure = len(code) == REFERENCE_LENGTH and not code.isdigit()
                yield _mention("reference", wording, symbols, sure, code if len(code) >= 5 else None)
    for index, token in enumerate(wording.tokens):
        if len(token.text) == REFERENCE_LENGTH and token.text.isalpha() and not lexicon.is_known(token.text):
            yield Mention("reference", index, index + 1, False, fixed(token.text.upper()))


def find_spellings(wording: Wording) -> Iterator[Mention]:
    """Names given letter by letter. The value is in lower case, for `people.full_name` to finish."""
    for run in _runs(wording):
        letters: list[_Symbol] = []
        for symbol in [*run, _Symbol("0", 0, 0)]:
            if not symbol.characters.isdigit():
                letters.append(symbol)
                continue
            # In "Smyth with a Y", only the Y is a letter.
            if len(letters) > 2 or (len(letters) == 2 and letters[0].characters != "a"):
                spelled = "".join(letter.characters for letter in letters)
                yield _mention("person", wording, letters, len(letters) > 2, spelled)
            letters = []


def words_and_letters(wording: Wording) -> Iterator[tuple[str, str]]:
    """Each word with the letter that it may stand for, or with none. "Double L" gives two."""
    index = 0
    while index < len(wording.words):
        symbol = _symbol_at(wording, index)
        word = wording.tokens[wording.firsts[index]].text
        if symbol and symbol.characters.isalpha():
            said = word if symbol.end == index + 1 else ""
            yield from ((said or letter, letter) for letter in symbol.characters)
        else:
            yield word, ""
        index = symbol.end if symbol else index + 1


def find_phones(wording: Wording) -> Iterator[Mention]:
    words = wording.words if any(word[-1].isdigit() for word in wording.words) else []
    groups: list[_Symbol] = []
    for index, word in enumerate([*words, ""]):
        if _DIGIT_GROUP.fullmatch(word) and not _DATE.fullmatch(word):
            groups.append(_Symbol(re.sub(r"[-.]", "", word), index, index + 1))
        elif groups and (word == "o" or _between_digits(words, index, groups)):
            digit = "0" if word == "o" else "?" if word in _MISHEARD else _SOUND_ALIKES.get(word, "")
            groups.append(_Symbol(digit, index, index + 1))
        elif groups:
            yield from _phones_in(groups, wording)
            groups = []


def _between_digits(words: list[str], index: int, before: list[_Symbol]) -> bool:
    if not 0 < index < len(words) - 1 or not words[index + 1].isdigit():
        return False
    word = words[index]
    if len(before) == 1 and word in _SOUND_ALIKES:
        return False  # "For 4, for 2 people" is no phone number.
    return word in ("dash", "dot", "then", *_MISHEARD) or (
        _SOUND_ALIKES.get(word, "").isdigit() and len(words[index + 1]) == 1
    )


def _phones_in(groups: list[_Symbol], wording: Wording) -> Iterator[Mention]:
    before = wording.words[groups[0].first - 1] if groups[0].first else ""
    # A phone number may follow straight on from the end of a date of birth.
    follows_date = re.fullmatch(rf"{MONTH}|\d+th", before)
    for skipped in range(min(4, len(groups)) if follows_date else 1):
        digits = ("+" if before == "plus" else "") + "".join(group.characters for group in groups[skipped:])
        digits = phone_value(digits)
        whole = bool(_WHOLE_PHONE.fullmatch(digits))
        if whole or (len(digits) >= 3 and not follows_date):
            number = digits if whole or _LOCAL_PHONE.fullmatch(digits) else None
            yield _mention("phone", wording, groups[skipped:], whole, number)


def _mention(
    type_name: str, wording: Wording, symbols: list[_Symbol], sure: bool, value: str | None
) -> Mention:
    first, end = wording.firsts[symbols[0].first], wording.firsts[symbols[-1].end]
    return Mention(type_name, first, end, sure, fixed(value) if value else fixed())


def _trimmings(run: list[_Symbol]) -> Iterator[list[_Symbol]]:
    """The run, and the run without a first or last symbol that may be the word "a" or "I"."""
    for first in range(1 + (run[0].characters in ("a", "i"))):
        for dropped in range(1 + (run[-1].characters in ("a", "i"))):
            if symbols := run[first : len(run) - dropped]:
                yield symbols


def _runs(wording: Wording) -> Iterator[list[_Symbol]]:
    if not _SYMBOLS.search(f" {wording.text} "):
        return
    run: list[_Symbol] = []
    index = 0
    while index < len(wording.words):
        symbol = _symbol_at(wording, index)
        if not symbol and run and index + 1 < len(wording.words) and _symbol_at(wording, index + 1):
            word = wording.words[index]
            characters = _SOUND_ALIKES.get(word, _SEPARATORS.get(word))
            if characters is not None and len(run[-1].characters) <= 2 and wording.words[index + 1] != "a":
                symbol = _Symbol(characters, index, index + 1)
        if symbol:
            run.append(symbol)
        elif run:
            yield run
            run = []
        index = symbol.end if symbol else index + 1
    if run:
        yield run


def _symbol_at(wording: Wording, index: int) -> _Symbol | None:
    word, *following = wording.words[index : index + 4]
    if word in REPEATS and following and following[0] not in REPEATS:
        repeated = _symbol_at(wording, index + 1)
        return repeated and _Symbol(repeated.characters * REPEATS[word], index, repeated.end)
    letter = word if len(word) == 1 and word.isalpha() else _RADIO.get(word) or _SURE_NAMES.get(word)
    if letter:
        return _letter(letter, following, index)
    if word.replace("-", "").isdigit() or _is_part_of_code(wording, index):
        return _Symbol(word.replace("-", ""), index, index + 1)
    return None


def _letter(letter: str, following: list[str], index: int) -> _Symbol | None:
    match following:
        # The example is heard more surely than the letter, so "D as in boy" is a B.
        case ["as", "in", example] | ["like", "in", example]:
            return _Symbol(example[0] if letter in "bcdegptvzmnfs" else letter, index, index + 4)
        case ["for" | "like" | "as", example, *_] if example[0] == letter and len(example) > 1:
            return _Symbol(letter, index, index + 3)
        case ["ray", *_] if letter == "x":
            return _Symbol(letter, index, index + 2)
        case [word, *_] if letter == "i" and word in _SAID_AFTER_I:
            return None
    return _Symbol(letter, index, index + 1)


def _is_part_of_code(wording: Wording, index: int) -> bool:
    """Letters typed against digits, as in "KH7392", or capitals beside digits, as in "KHX 392"."""
    position = wording.firsts[index]
    token, *following = wording.tokens[position : position + 2]
    if not token.text.isalpha():
        return False
    if token.glued or (following and following[0].glued):
        return True
    beside = wording.words[max(index - 1, 0) : index + 2]
    in_capitals = token.written.isupper() and len(token.text) <= 4 and not lexicon.is_ordinary(token.text)
    return in_capitals and any(word.isdigit() for word in beside)
