"""Brings both recognisers' words to one form: lower case, as spoken, without punctuation."""

import re
import unicodedata
from collections.abc import Container
from importlib.resources import files

from asr.lattice import FILLER, UNKNOWN

EVERYDAY_WORDS = frozenset(files("asr").joinpath("everyday_words.txt").read_text().split())
REPAIRS = ("i mean", "sorry", "no wait", "actually")
"""What callers say as they correct themselves, wherever in a sentence that may be."""

_FILLER_SPELLINGS = frozenset({"uh", "uhh", "um", "umm", "uhm", "er", "erm", "ah", "eh", "hm", "hmm", "mm"})
_AGREEMENT_SOUND = re.compile(r"\b(?:uh[- ]huh|m+[- ]?hm+)\b", re.IGNORECASE)
_REFUSAL_SOUND = re.compile(r"\b(?:n?uh-uh|mm-mm)\b", re.IGNORECASE)
_WORD = re.compile(r"[A-Za-z]+(?:'[A-Za-z]+)*")
_NOT_INITIALS = frozenset({"ok", "yes", "no"})
_ABBREVIATIONS = {"dr": "doctor", "st": "saint", "ft": "fort", "ok": "okay"}


def as_lattice_word(word: str) -> str:
    return FILLER if word in _FILLER_SPELLINGS else UNKNOWN if word == "[unk]" else word


def spoken_words(written: str, vocabulary: Container[str]) -> list[str]:
    """Whisper's text as words. Capitals that spell no word of `vocabulary` were said letter by letter."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", written) if not unicodedata.combining(c))
    plain = _REFUSAL_SOUND.sub("no", _AGREEMENT_SOUND.sub("mhm", plain.replace("’", "'")))
    words: list[str] = []
    for token in _WORD.findall(plain):
        word = token.lower()
        is_word = word in vocabulary or word in _NOT_INITIALS or "'" in word
        if token in ("AM", "PM") or (token.isupper() and not is_word):
            words.extend(word)
        else:
            words.append(as_lattice_word(_ABBREVIATIONS.get(word, word)))
    return words
