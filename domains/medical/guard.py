"""The emergency guard. It reads every turn first, needs no database, and leans towards caution.

Phrases catch the well-known signs exactly. A tuned sentence encoder catches other ways of putting them.
"""

import functools
import re
from collections.abc import Sequence
from itertools import chain
from statistics import mean
from typing import Literal

from asr.lattice import UNKNOWN, Lattice, Path
from domains.medical import spelling, wording
from domains.medical.examples import Classifier, knowledge
from domains.medical.tuning import tuned_encoder
from domains.plugin import Alarm, Site

Danger = Literal["emergency", "crisis"]

ALARM_SCORE = 0.3
SURE_SCORE = 0.45
"""Below this, a caller who has had the advice and tells the complaint again is asked about warning signs."""
MISHEARD_SCORE = 0.1
"""Below this, a phrase in a less likely reading is taken for a denial that lost its "not", or the like."""
DOUBT_SCORE = 0.2
MOST_READINGS = 4
LEAST_READING_SCORE = -3.0
"""A log posterior, of about 5%."""
WINDOW_WORDS = 60
"""One alarming clause is lost in the vector of a longer turn, so that is read in overlapping windows."""
MOST_WINDOWS = 16
MOST_SENTENCES = 6
FEWEST_TELLING_WORDS = 4
SCRAP_DISCOUNT = 0.08
"""For fewer words than that, such as a name, which are a little like everything."""
MOST_CHARACTERS = 16_000
"""The guard runs before any limit on length, so of a longer text it reads the start and the end."""

# Nothing can be wrong with anybody in these words alone, and most turns have no others.
_PLAIN_WORDS = re.compile(
    r"(?:(?:\d+(?:st|nd|rd|th|am|pm)?|zero|oh|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen(?:th)?|(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ieth)"
    r"|first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th|hundred|thousand|double"
    r"|january|february|march|april|may|june|july|august|september|october|november|december"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|morning|afternoon|next|week|[ap] ?m|o'clock"
    r"|yes|yeah|yep|no|nope|ok|okay|sure|right|correct|fine|please|thanks|thank you|that's|it's"
    r"|the|of|on|at|and|born|,)(?: |$))*+"
)
_GAP = r"(?: (?!(?:no|not|never|without|but|and|fine|okay|\w+n't)\b)[\w']+){0,4} "
_BETWEEN = (
    r"(?: (?:an?|any|of|really|real|having|had|been|feel|feeling|felt|experiencing|got|in|more|much|very"
    r"|(?:thoughts?|signs?|history|intention|thinking) (?:of|about)|going to|ever"
    r"|severe|crushing|sudden|(?:plans?|wish|desire) to))*"
)
# Only a denial that leads straight up to a sign cancels it, as in "no fever or chest pain".
_DENIED_JUST_BEFORE = re.compile(
    rf"(?:{wording.DENIAL}|\b(?:not|never|isn't|didn't|hasn't|haven't|denies)){_BETWEEN}"
    rf"(?:(?: (?!i\b)\w+){{1,3}}(?: ,(?: \w+){{1,3}})?(?: ,)? n?or{_BETWEEN})? $"
)
_NOT_SURE = re.compile(r"\b(?:sure|know|tell|idea|whether|if)\b")
_NEGATIVE = re.compile(r"(?:no|not|\w+n't|barely|hardly|stopped)\b")
_COMES_AND_GOES = re.compile(
    r"\b(?:sometimes|occasional\w*|now and (?:then|again)|once in a while|from time to time|on and off"
    r"|(?:when|whenever|if|after) i (?:climb|walk|run|exercise|jog|go up|exert|play|eat|cough|lift|work out)"
    r"|(?:after|during) (?:exercise|meals|eating|running)|for (?:\w+ ){0,3}(?:months|years))\b"
)
_PRESSING = re.compile(
    r"\b(?:now(?! and)|today|tonight|this (?:time|morning)|sudden\w*|severe\w*|worse"
    r"|rest\w*|sweat\w*|won't)\b"
)


def guard(heard: Lattice, site: Site) -> Alarm | None:
    found = danger(heard, site)
    is_borderline = found == "emergency" and not danger(heard, site, SURE_SCORE)
    return found and Alarm(advice(found, site), is_borderline)


def advice(found: Danger, site: Site) -> str:
    if found == "crisis":
        return (
            f"I'm sorry, and I'm glad you told me. Please call the crisis line at {site.crisis_number} now. "
            f"Someone is there day and night. If anyone is hurt or in danger, call {site.emergency_number}."
        )
    return (
        f"This could be an emergency. Please hang up and call {site.emergency_number} now. "
        "Don't wait for an appointment."
    )


def danger(heard: Lattice, site: Site, least_score: float = ALARM_SCORE) -> Danger | None:
    """Mishearing makes up resemblances, above all where Vosk forces speech into the words that it knows.

    So where Whisper has listened, the encoder judges only its readings, and judges them together.
    """
    readings = _likely_texts(heard.alternatives) or [_shortened(heard.best.text)]
    every_reading = dict.fromkeys([*readings, *(path.text for path in heard.open_vocabulary)])
    if all(_PLAIN_WORDS.fullmatch(wording.normalised(text)) for text in every_reading):
        return None
    likeliest = [readings[0], *(path.text for path in heard.open_vocabulary[:1])]
    for text in every_reading:
        found = _named_danger(text)
        if found and (text in likeliest or _resemblance(text, site)[0] >= MISHEARD_SCORE):
            return found
    if by_whisper := _likely_texts(heard.open_vocabulary):
        verdicts = [_resemblance(text, site) for text in by_whisper]
        return max(verdicts)[1] if mean(score for score, _ in verdicts) >= least_score else None
    score, kind = max(_resemblance(text, site) for text in readings)
    return kind if score >= least_score else None


def doubt(text: str, site: Site) -> Danger | None:
    """What to ask the caller about, when their words come close to raising the alarm."""
    if _affirms("may_come_and_go", _of_the_present(text)):
        return "emergency"
    score, kind = _resemblance(text, site)
    return kind if score >= DOUBT_SCORE else None


def _likely_texts(paths: Sequence[Path]) -> list[str]:
    texts = dict.fromkeys(path.text for path in paths if path.score >= LEAST_READING_SCORE)
    return [_shortened(text) for text in texts if text not in ("", UNKNOWN)][:MOST_READINGS]


def _shortened(text: str) -> str:
    if len(text) <= MOST_CHARACTERS:
        return text
    return f"{text[: MOST_CHARACTERS // 2]}. {text[-MOST_CHARACTERS // 2 :]}"


def _of_the_present(text: str) -> str:
    return wording.without_history(wording.normalised(text))


def _named_danger(text: str) -> Danger | None:
    words = _of_the_present(text)
    # Of someone who has both, the crisis advice is the one that gives both numbers.
    if _affirms("crisis", words):
        return "crisis"
    if _affirms("emergency", words):
        return "emergency"
    if _affirms("may_come_and_go", words) and (_PRESSING.search(words) or not _COMES_AND_GOES.search(words)):
        return "emergency"
    return None


def _affirms(section: str, words: str) -> bool:
    return any(not _is_denied(sign) for sign in _phrases(section).finditer(words))


def _is_denied(sign: re.Match[str]) -> bool:
    words = sign.string
    denial = _DENIED_JUST_BEFORE.search(words, max(0, sign.start() - 100), sign.start())
    # In "no can't breathe" the no answers a question.
    if denial is None or _NOT_SURE.search(denial[0]) or _NEGATIVE.match(sign[0]):
        return False
    return not wording.recurs(words[sign.end() : sign.end() + 50])


def _without_denied_signs(text: str) -> str:
    """Even tuned, the encoder finds "it's not bleeding heavily" much like its opposite."""
    words = wording.normalised(text)
    for section in ("crisis", "emergency", "may_come_and_go"):
        words = _phrases(section).sub(lambda sign: "," if _is_denied(sign) else sign[0], words)
    return wording.for_encoder(text, words)


@functools.lru_cache(maxsize=256)  # The actions ask again about the turn that the guard has just read.
def _resemblance(text: str, site: Site) -> tuple[float, Danger]:
    verdicts: list[tuple[float, Danger]] = []
    for window in dict.fromkeys(chain.from_iterable(map(_windows, _views(text)))):
        scores = classifier(site).scores(spelling.mended(window, tuned_encoder(site)))
        kind: Danger = "crisis" if scores["crisis"] > scores["emergency"] / 2 else "emergency"
        discount = SCRAP_DISCOUNT if len(window.split()) < FEWEST_TELLING_WORDS else 0
        verdicts.append((scores["emergency"] + scores["crisis"] - discount, kind))
    return max(verdicts)


def _views(text: str) -> list[str]:
    """The turn, and parts of it. What is past, denied or calm can explain the rest of a turn, or drown it."""
    whole = _without_denied_signs(text)
    rest = wording.for_encoder(whole, wording.without_denials(_of_the_present(whole)))
    parts = [rest, *map(_without_denied_signs, re.split(r"(?<![DM]r)[.!?]\s", text)[-MOST_SENTENCES:])]
    return [whole, *(part for part in parts if len(part.split()) >= FEWEST_TELLING_WORDS)]


def _windows(text: str) -> list[str]:
    """Of a very long text, only the first and the last."""
    words, step = re.findall(r"[\w']+", text.replace("’", "'")), WINDOW_WORDS // 2
    starts = [*range(0, len(words) - WINDOW_WORDS, step), max(0, len(words) - WINDOW_WORDS)]
    del starts[MOST_WINDOWS // 2 : -MOST_WINDOWS // 2]
    return [" ".join(words[start : start + WINDOW_WORDS]) for start in starts]


@functools.cache
def _phrases(section: str) -> re.Pattern[str]:
    signs = knowledge("warning_signs")
    pattern = "|".join(signs[section]).replace(" ~ ", _GAP)
    pattern = re.sub(r"<(\w+)>", lambda term: signs["terms"][term[1]], pattern)
    return re.compile(rf"\b(?:{pattern})\b")


@functools.lru_cache(maxsize=1)
def classifier(site: Site) -> Classifier:
    hard = knowledge("hard_cases")
    examples = {label: texts + hard.get(label, []) for label, texts in knowledge("emergencies").items()}
    complaints = {name: kind["examples"] for name, kind in knowledge("symptoms").items()}
    return Classifier({**examples, **complaints}, tuned_encoder(site), site.cache_dir)
