"""Whether the patient is a child, from how the caller speaks of them."""

import re

ADULT = 18

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen"
).split()
_NUMBER = rf"(?P<number>\d+|{'|'.join(_SMALL)}|eighteen|nineteen|\w{{3,5}}ty(?: \w+)??)(?: and a half)?"
_UNIT = r"(?P<unit>year|yr|month|week|day)s?"
_PERSON = r"(?:he|she|who|son|daughter|boy|girl|baby|child|kid|patient)"
_STATED_AGES = (
    re.compile(rf"\b(?:my|our|for an?|i'm) {_NUMBER} {_UNIT} old\b"),
    re.compile(rf"\b{_NUMBER} {_UNIT} old {_PERSON}\b"),
    re.compile(rf"\b(?:aged|{_PERSON}(?:'s| is)) (?:only |just )?{_NUMBER}(?: {_UNIT})?\b"),
)
_BARE_AGE = re.compile(rf"\b{_NUMBER}(?: {_UNIT})?\b")
_CHILD = re.compile(
    r"\b(?:my|our|the|a|for) (?:\w+ )?(?:baby|newborn|infant|toddler|child|kids?|children|teen\w*|preschooler"
    r"|little (?:one|boy|girl|brother|sister))\b"
)
_NOT_THE_PATIENT = re.compile(r"\b(?:as|was|had|having|expecting|since|lifting|carrying|with|from) $")
_OFFSPRING = re.compile(r"\b(?:my|our) (?:\w+ )?(?:(?:grand|step)?(?:son|daughter)|boy|girl|niece|nephew)\b")


def is_child(words: str) -> bool | None:
    """None where it could be either, as with "my son". `words` are normalised."""
    stated = next(filter(None, (pattern.search(words) for pattern in _STATED_AGES)), None)
    if stated and not _NOT_THE_PATIENT.search(words[: stated.start()]):
        return _is_young(stated)
    for pattern, verdict in ((_CHILD, True), (_OFFSPRING, None)):
        if any(not _NOT_THE_PATIENT.search(words[: found.start()]) for found in pattern.finditer(words)):
            return verdict
    return False


def answer_is_child(words: str) -> bool:
    """From the answer to "how old?". A son or daughter whose age is not given counts as a child."""
    if stated := _BARE_AGE.search(words):
        return _is_young(stated)
    return not re.search(r"\b(?:adult|grown|\w+ties)\b", words)


def answer_is_newborn(words: str) -> bool:
    """Under three months."""
    stated = _BARE_AGE.search(words)
    if stated is None:
        return "newborn" in words
    number = stated["number"]
    count = int(number[:4]) if number.isdecimal() else _SMALL.index(number) if number in _SMALL else ADULT
    return count < {"day": 90, "week": 13, "month": 3}.get(stated["unit"], 0)


def _is_young(stated: re.Match[str]) -> bool:
    number = stated["number"]
    if stated["unit"] in ("month", "week", "day"):
        return True
    return int(number[:4]) < ADULT if number.isdecimal() else number in _SMALL
