"""A person's name, put together from the parts that were said and the parts that were spelled."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from nlu.slots import lexicon
from nlu.slots.sounds import likeness

TITLES = frozenset(
    ["mr", "mister", "mrs", "ms", "miss", "missus", "dr", "doctor", "doc", "prof", "professor"]
)
FRAMING = frozenset(["first", "last", "name", "surname", "is", "and", "my", "that", "it", "spelled", "spelt"])
_SAME_NAME = 0.45
"""A spelling at least this like a word that was said is that word's spelling, not a further name."""


@dataclass(frozen=True, slots=True)
class NamePart:
    text: str
    spelled: bool = False
    gap: str = " "
    """What is written between it and the part before."""


def full_name(parts: Sequence[NamePart]) -> str:
    words: list[str] = []
    if len(parts) > 2 and parts[-2].text in ("a", "an") and len(parts[-1].text) == 1:
        parts = parts[:-2]  # "Smyth with a Y."
    for part in _first_name_first(parts):
        if part.spelled:
            words = _with_spelling(words, part.text)
        elif part.gap == "-" and words:
            words[-1] += f"-{part.text}"
        elif part.text.lower() not in TITLES | FRAMING and part.text.lower() not in map(
            str.lower, words[:-1]
        ):
            words.append(part.text)
    return " ".join(map(capitalised, words))


def _first_name_first(parts: Sequence[NamePart]) -> Sequence[NamePart]:
    """Puts "Smith, first name John" and "Smith, John" in order."""
    words = [part.text.lower() for part in parts]
    if "first" in words[1:]:
        cut = words.index("first", 1)
        return [*parts[cut:], *parts[:cut]]
    is_first_name = [word in lexicon.word_list("first_names") for word in words]
    return parts[::-1] if is_first_name == [False, True] and parts[1].gap.startswith(",") else parts


def _with_spelling(words: list[str], letters: str) -> list[str]:
    """The spelling overrules the word or two that it is most like."""
    stretches = [
        (first, end) for first in range(len(words)) for end in (first + 1, first + 2) if end <= len(words)
    ]
    alike = {(first, end): likeness("".join(words[first:end]).lower(), letters) for first, end in stretches}
    first, end = max(alike, key=alike.__getitem__, default=(0, 0))
    if alike.get((first, end), 0) < _SAME_NAME:
        return [*words, *(letters.split() if words else _first_and_last(letters))]
    if end - first == 1 or " " in letters:
        return [*words[:first], *letters.split(), *words[end:]]
    said_first, said_last = words[first].lower(), words[first + 1].lower()
    cut = max(
        range(1, len(letters)),
        key=lambda at: likeness(letters[:at], said_first) + likeness(letters[at:], said_last),
    )
    return [*words[:first], letters[:cut], letters[cut:], *words[end:]]


def _first_and_last(letters: str) -> list[str]:
    """Two names spelled in one breath are parted where both halves are common names."""
    if " " not in letters and not lexicon.is_known(letters):
        for cut in range(len(letters) - 2, 2, -1):
            if letters[:cut] in lexicon.word_list("first_names") and letters[cut:] in lexicon.people():
                return [letters[:cut], letters[cut:]]
    return letters.split()


def capitalised(word: str) -> str:
    """A name typed with its own capitals, such as "DeShawn", keeps them."""
    if not word.islower() and not word.isupper():
        return word
    return re.sub(r"^Mc(\w)", lambda match: f"Mc{match[1].upper()}", word.title())
