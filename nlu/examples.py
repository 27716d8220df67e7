"""A labelled sentence: what every part of understanding is trained and scored on."""

from dataclasses import dataclass
from hashlib import blake2s


class CorpusError(ValueError):
    """A corpus that cannot be used. The message names the file, the line and the cause."""


@dataclass(frozen=True, slots=True)
class Span:
    """The characters of a sentence that fill a slot."""

    name: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    act: str
    spans: tuple[Span, ...] = ()
    asking: str | None = None
    """The question that the sentence answers, as in `Discourse.asking`."""
    previous_act: str | None = None
    nbest: tuple[tuple[str, float], ...] = ()
    """What a recogniser made of the sentence, with log scores, if it was spoken."""
    source: str = ""
    """Sentences with one source, such as a template or a caller, are held out together."""


def lot(text: str) -> float:
    """A draw between 0 and 1 that depends on the text alone.

    With one random stream for a whole corpus, adding a line would change what is drawn for every line after
    it, and so how unrelated sentences are understood.
    """
    return (int.from_bytes(blake2s(text.encode(errors="replace"), digest_size=4).digest()) + 0.5) / 2**32
