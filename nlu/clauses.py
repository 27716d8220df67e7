"""Finds the part of a turn that carries its act."""

import re
from collections.abc import Iterator

from nlu.slots import lexicon
from nlu.utterance import Utterance

_WANTING = (
    r"(?:(?:i|we) (?:just |only |actually |really |do )?(?:want|wanted|need|would like|would rather|have to)"
    r"|(?:i'd|we'd) (?:just |only )?(?:like|rather|prefer))"
)
_NOT_WANTING = (
    r"(?:(?:i|we) (?:don't|do not|didn't|did not) (?:want|wish|need|mean|intend|ask) (?:you )?to"
    r"|(?:i'm|i am|we're|we are) not (?:calling|ringing|trying|looking|asking|here) (?:to|about|for))"
)
_FEW_WORDS = r"(?:(?!anymore |\{)\S+ ){1,7}?"
# What the caller does not want is dropped only beside what they do.
_RULED_OUT_FIRST = re.compile(
    rf"(?:(?<= ){_NOT_WANTING}|(?:(?<=^ )|(?<=^ no ))(?:please )?(?:don't|do not|rather than|instead of))"
    rf" {_FEW_WORDS}(?:but )?(?={_WANTING} |just |only )"
)
_RULED_OUT_LAST = re.compile(
    rf"(?<=\S )(?:but |and )?(?:{_NOT_WANTING}|instead of|rather than) {_FEW_WORDS}$"
)
_NOT_DOING = re.compile(r"(?<=\S )(?:but |and )?not (?:to )?(?P<verb>\w+) (?:it )?$")
_GOVERNS_NOT = re.compile(
    r"(?: (?:am|is|are|was|were|do|does|did|can|will|\w+ould|rather|better|to|why)|'\w+) $"
)
_ASKING = re.compile(
    rf" (?:{_WANTING}|(?:i|we) (?:was|were|am) (?:wondering|hoping|calling|looking)|(?:can|could) (?:you|i)"
    r"|i'm (?:calling|looking|trying)|do you|is there|are there|what|what's|where|how|please)(?= )"
)
_NEGATION = re.compile(r"n't | not | instead | rather ")
_LEAST_PREAMBLE = 4
_MOST_ENDINGS = 2


def affirmed(utterance: Utterance) -> Utterance:
    """Without an act that is named only to be ruled out: "I don't want to cancel, I want to change it"."""
    text = f" {' '.join(utterance.pattern)} "
    if not _NEGATION.search(text):
        return utterance
    match = _RULED_OUT_FIRST.search(text) or _afterthought(text)
    if not match:
        return utterance
    first, end = (text.count(" ", 0, offset) - 1 for offset in match.span())
    # "I don't want to wake up in pain" holds a symptom, which is the point of the sentence.
    return utterance if any(utterance.roles[first:end]) else utterance.without(first, end)


def _afterthought(text: str) -> re.Match[str] | None:
    """The "not cancel it" of "I want to change my flight, not cancel it"."""
    match = _RULED_OUT_LAST.search(text)
    if not match and (match := _NOT_DOING.search(text)):
        verb = match["verb"]
        is_bare_verb = lexicon.verb_stem(verb) and not verb.endswith(("ing", "ed"))
        if not is_bare_verb or _GOVERNS_NOT.search(text, 0, match.start()):
            return None
    return match if match and _ASKING.search(text, 0, match.start()) else None


def endings(utterance: Utterance) -> Iterator[Utterance]:
    """What is left of a long turn from each of the last places where a request may begin, longest first."""
    text = f" {' '.join(utterance.pattern)} "
    starts = [text.count(" ", 0, match.start()) for match in _ASKING.finditer(text)]
    late = [start for start in starts if _LEAST_PREAMBLE <= start < len(utterance.pattern) - 2]
    return map(utterance.after, late[-_MOST_ENDINGS:])
