"""The chance that a caller who has paused will go on, from their words and their tone.

Two logistic regressions give it. `python -m bench.going_on` fits them.
"""

import json
import math
import re
from collections.abc import Mapping
from pathlib import Path

from scipy.special import expit

from asr.audio import Samples
from dialogue.commands import COMMANDS
from dialogue.listening import answers_question
from dialogue.state import State
from nlu.interpretation import Interpretation
from server.call.tone import tone_of
from server.call.turn_ends import has_whole_phone, is_amid_name
from server.desk.draft import Draft

WEIGHTS_FILE = Path(__file__).with_suffix(".json")
_WEIGHTS = json.loads(WEIGHTS_FILE.read_bytes())

_LEAD_IN = re.compile(r"((oh|hi|hello|sorry|wait|actually|hang on|hold on|excuse me) ?)+")
_SIGN_OFF = re.compile(r" (please|thanks|thank you)$")
_BARE_WORDS, _SENTENCE_WORDS = 3, 8


def chance_of_going_on(cues: Mapping[str, float]) -> float:
    weights = _WEIGHTS["cues"]
    return float(expit(weights["bias"] + sum(weights[name] * value for name, value in cues.items())))


def odds_by_tone(speech: Samples) -> float:
    """The log odds of going on, by sound alone."""
    weights = _WEIGHTS["tone"]
    return float(weights["bias"] + tone_of(speech) @ weights["measures"])


def cues_in(draft: Draft, speech: Samples) -> dict[str, float]:
    """None of them knows a domain's words."""
    heard, before, after = draft.interpretation, draft.conversation.state, draft.state
    assert heard
    words = heard.text.split() or [""]
    asked_for = heard.slot(before.asking or "") if before.question.kind == "slot" else None
    is_lead_in = bool(_LEAD_IN.fullmatch(heard.text))
    is_bare = heard.act in ("yes", "no") and not heard.slots and len(words) <= _BARE_WORDS
    is_short_by_nature = asked_for or is_bare or is_lead_in or _picks(before, heard)
    time = heard.slot("time")
    return {
        "tone": odds_by_tone(speech),
        "length": math.log(len(words)),
        "fragment": 0 if is_short_by_nature else max(0, math.log(_SENTENCE_WORDS / len(words))),
        "lead-in": is_lead_in,
        "bare yes or no": is_bare,
        "command": heard.act in COMMANDS,
        "open question": before.question.kind in ("open", "anything_else"),
        "answers the question": answers_question(before, heard),
        "gives what was asked for": bool(asked_for),
        "leaves nothing to ask": _leaves_nothing(before, after, heard),
        "signs off": bool(_SIGN_OFF.search(heard.text)) or has_whole_phone(heard),
        "rejected": not heard.accepted,
        "doubtful value": 1 - min((value.confidence for value in heard.slots), default=1),
        "ends in a value": any(heard.text.endswith(value.text) for value in heard.slots),
        # "The 7:55" may be followed by "a.m.", and "noon" by "please".
        "ends in a time": bool(time and heard.text.endswith(time.text)),
        "amid a name": is_amid_name(before, heard),
    }


def _picks(before: State, heard: Interpretation) -> bool:
    return before.question.kind == "choice" and heard.act == "choose"


def _leaves_nothing(before: State, after: State, heard: Interpretation) -> bool:
    """Nothing that a caller would add in the same breath is left to say."""
    if heard.act in ("yes", "no"):
        # "That's not right" is followed by what is.
        return heard.act == "yes" and len(heard.text.split()) >= _BARE_WORDS
    if _picks(before, heard) or heard.act in COMMANDS or has_whole_phone(heard):
        return True
    if before.question.kind == "slot" and before.question.slot_type != "person":
        return after.question.kind != "which"  # "Portland" is followed by "Oregon".
    # A request is whole once the desk has no more details to ask for.
    return after.question.kind not in ("slot", "which")
