"""Typed or spoken text to lower-case words that remember where they stood."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from nlu.slots import lexicon

PAUSE = "…"
"""Added to a token's `gap` where a filler was taken out."""

_TOKEN = re.compile(
    r"""<fp>|<unk>
    | (?<![^\W_])(?:[^\W\d_]\.)+[^\W\d_](?![^\W_])\.?      # D.C.
    | (?<=\d)[ap]\.m\b\.?
    | (?<![^\W_])\d{1,2}(?:st|nd|rd|th)(?![^\W_])
    | \+?\d+(?:[:/.-]\d+|,\d{3}(?!\d))*
    | [^\W\d_]+(?:['’"][^\W\d_]+)*
    | [$&@]""",
    re.VERBOSE | re.IGNORECASE,
)
_SIGNS = {"&": "and", "@": "at"}


@dataclass(slots=True)
class Token:
    text: str
    start: int
    end: int
    written: str = ""
    """The word with its capitals and accents."""
    gap: str = " "
    """What stands between this word and the last: nothing inside "K7H", a comma, a dash."""
    mended: bool = False
    """`text` is a guess at what a misspelled word was meant to be."""

    @property
    def glued(self) -> bool:
        return not self.gap

    @property
    def after_break(self) -> bool:
        """Punctuation or a filler comes before the word. The hyphen in "twenty-one" is no break."""
        return self.gap.strip() != "" and self.gap != "-"

    @property
    def after_pause(self) -> bool:
        """A filler, an ellipsis or a dash comes before the word."""
        return self.gap != " " and any(mark in self.gap for mark in (PAUSE, "...", "- ", "—"))

    @property
    def capitalised(self) -> bool:
        """It has a capital that the start of a sentence does not explain."""
        if not self.written.istitle() or len(self.text) == 1:
            return False
        return self.start > 0 and self.gap.strip() not in (".", "?", "!")

    @property
    def may_be_name(self) -> bool:
        return _may_be_name(self.text, self.capitalised)


@lru_cache(maxsize=4096)
def _may_be_name(text: str, capitalised: bool) -> bool:
    word = text.removesuffix("'s")
    is_word = word.replace("'", "").isalpha() and not word.startswith("i'")
    return is_word and (capitalised or word in lexicon.people() or not lexicon.is_ordinary(word))


def tokenise(text: str) -> list[Token]:
    """Words and numbers. Letters and digits that touch are separate tokens, as they are in speech."""
    tokens = []
    last_end = 0
    for match in _TOKEN.finditer(text):
        start, end = match.span()
        gap = text[last_end:start] if last_end else " "
        written = match[0]
        tokens.append(Token(_plain(written), start, end, written, gap))
        last_end = end
    return tokens


@lru_cache(maxsize=4096)
def _plain(written: str) -> str:
    word = written.lower()
    if word.isascii() and word.isalnum():
        return word
    word = unicodedata.normalize("NFKD", word.replace("’", "'").replace('"', "'"))
    word = "".join(letter for letter in word if not unicodedata.combining(letter))
    return _SIGNS.get(word) or word.replace("." if word[:1].isalpha() else ",", "")
