"""What is known of English words and people's names, whatever the domain."""

import gzip
import re
from functools import cache, lru_cache
from importlib.resources import files

_DATA = files("nlu.slots") / "data"


@cache
def _entries() -> dict[str, str]:
    """Each word's `o` (ordinary) or `p` (proper), its clusters and its topics: see bench/build_lexicon.py."""
    lines = gzip.decompress((_DATA / "lexicon.tsv.gz").read_bytes()).decode().splitlines()
    return dict(line.split("\t") for line in lines)


def is_known(word: str) -> bool:
    return word in _entries() or word in people()


@lru_cache(maxsize=4096)
def is_ordinary(word: str) -> bool:
    """The word has a meaning in lower case: "mobile" and "young" do, "denver" does not."""
    stem = word.removesuffix("n't").partition("'")[0] if not word.startswith(("o'", "d'")) else word
    return _entries().get(stem, "").startswith("o") or word in ("can't", "o'clock", "ok")


def clusters(word: str) -> list[str]:
    """Classes of words that mean much the same, coarse to fine. They carry training over to unseen words."""
    return _entries().get(word.partition("'")[0], "").split()[1:4]


def topics(word: str) -> list[str]:
    """Looser classes, of which a word has several."""
    return _entries().get(word.partition("'")[0], "").split()[4:]


def verb_stem(word: str) -> str | None:
    """What "leave", "leaves" and "leaving" share; None for a word that has no form in -ing."""
    stem = re.sub(r"(?<=([bdgmnprt]))\1(?:ing|ed)$|(?:ing|ed|es|s|e)$", "", word) if len(word) > 3 else word
    forms = (f"{stem}ing", f"{stem}{stem[-1:]}ing")
    return stem if len(stem) > 2 and word != "the" and any(map(is_ordinary, forms)) else None


@cache
def word_list(name: str) -> tuple[str, ...]:
    return tuple((_DATA / f"{name}.txt").read_text(encoding="utf-8").split())


@cache
def people() -> frozenset[str]:
    """Common first and last names. They are a hint: a caller's name need not be among them."""
    return frozenset(word_list("first_names") + word_list("last_names"))
