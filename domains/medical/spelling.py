"""Mends the words that a hurried typist or a recogniser has made up."""

import functools
import re
from collections import Counter

from rapidfuzz import process
from rapidfuzz.distance import OSA

from domains.medical.examples import knowledge
from nlu.encoder import Encoder
from nlu.people.name_lists import name_lists

SHORTEST_MENDED = 4
LETTERS_PER_SLIP = 4


def mended(text: str, encoder: Encoder) -> str:
    """A word that the encoder can only take in pieces becomes the example word that it nearly is."""
    encoding = encoder.encoding(text)
    pieces = Counter(encoding.owners)
    return " ".join(_nearest(word) if pieces[at] > 1 else word for at, word in enumerate(encoding.words))


def _nearest(word: str) -> str:
    if len(word) < SHORTEST_MENDED or not word.isalpha():
        return word
    # Mrs. Breitling is not "breathing".
    if any(word in names.rarities for names in name_lists()):
        return word
    slips = min(2, len(word) // LETTERS_PER_SLIP)
    match = process.extractOne(word, _example_words(), scorer=OSA.distance, score_cutoff=slips)
    return match[0] if match else word


@functools.cache
def _example_words() -> list[str]:
    """The commonest first, since the first of equals is taken."""
    groups = [
        *knowledge("emergencies").values(),
        *(kind["examples"] for kind in knowledge("symptoms").values()),
    ]
    words = re.findall(r"[\w']+", " ".join(text for texts in groups for text in texts).lower())
    return [word for word, _ in Counter(words).most_common()]
