"""How alike two names are, in spelling and in sound."""

import re
from functools import lru_cache

from jellyfish import metaphone
from rapidfuzz.distance import OSA

# Metaphone drops vowels, and so cannot tell Dallas from Dulles. This keeps them, each under one spelling.
_RESPELLINGS = {
    "ph": "f",
    "gh": "g",
    "ck": "k",
    "qu": "kw",
    "x": "ks",
    "z": "s",
    "ee": "i",
    "ea": "i",
    "ie": "i",
}
_RESPELLINGS |= {
    "ey": "i",
    "y": "i",
    "oo": "u",
    "ou": "u",
    "ew": "u",
    "ch": "ch",
    "sh": "sh",
    "th": "th",
    "c": "k",
}
_BLURRED = str.maketrans("bdgvjeiou", "ptkfcaaaa")
_RESPELLED = re.compile("|".join(_RESPELLINGS))
_SILENT = re.compile(r"(?<=[aeiou])h|(?<=...[^aeiou])e$|(.)(?=\1)")


@lru_cache(maxsize=4096)
def respelled(word: str) -> str:
    return _SILENT.sub(
        "", _RESPELLED.sub(lambda match: _RESPELLINGS[match[0]], re.sub(r"c(?=[eiy])", "s", word))
    )


@lru_cache(maxsize=4096)
def skeleton(word: str) -> str:
    """What is left of a word on a poor line: its consonants without their voicing, and where vowels come."""
    spelling = re.sub(r"(?<=[^td])ed$", "d", word.replace("eigh", "ey"))
    sound = re.sub(r"(?<=..)[aeiou]r$", "a", respelled(spelling))
    return sound.translate(_BLURRED)


def likeness(heard: str, name: str) -> float:
    """From 0 to 1. Names that differ only as "Smith" and "Smyth" do score close to 1."""
    spelling = OSA.normalized_similarity(heard, name)
    respelling = OSA.normalized_similarity(respelled(heard), respelled(name))
    consonants = OSA.normalized_similarity(metaphone(heard), metaphone(name))
    return max(spelling, 0.1 * spelling + 0.55 * respelling + 0.35 * consonants)
