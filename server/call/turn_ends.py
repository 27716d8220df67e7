"""Whether the words so far are a whole turn, judged by what they would do to the conversation."""

import re

from asr.lattice import Lattice
from dialogue.commands import COMMANDS
from dialogue.floor import Verdict
from dialogue.listening import answers_question
from dialogue.spec import YES_NO
from dialogue.state import State
from nlu.interpretation import Interpretation
from nlu.slots.values.dictation import DICTATED_TYPES, PHONE_LENGTH, REFERENCE_LENGTH, is_symbol
from server.desk.draft import Draft

SURE = 0.7
# What a listener says to show that they are following.
_BACKCHANNEL = re.compile(r"((m+|m*h+m+|uh|huh|aha|oh|okay|ok|right|yeah|i see|sure)[ -]?)+")
_LOOSE_END = re.compile(r" (from|to|no|sorry)$")
_LEAD_IN = re.compile(r"((oh|hi|hello|sorry|wait|actually|hang on|hold on|excuse me) ?)+")
_SIGN_OFF = re.compile(r" (please|thanks|thank you)$")
_NUMBER_FOLLOWS = re.compile(r"\b(phone|my number|reference|code|confirmation)\b")
_MUMBLE_WORDS = 2
_SHORT_REQUEST_WORDS = 4


def says_nothing(lattice: Lattice, prompt_heard: bool) -> bool:
    text = lattice.best.text
    return not text or (not prompt_heard and bool(_BACKCHANNEL.fullmatch(text)))


def verdict_on(draft: Draft, lattice: Lattice, prompt_heard: bool) -> Verdict:
    heard, before = draft.interpretation, draft.conversation.state
    assert heard
    if draft.alarmed:
        return Verdict.OPEN
    if heard.unfinished:
        has_picked = (
            heard.act == "choose" and before.offers and not draft.state.offers and not draft.irrevocable
        )
        return Verdict.OPEN if has_picked else Verdict.UNFINISHED
    if _breaks_off(draft, heard) or _is_dictating(before, heard):
        return Verdict.UNFINISHED
    if not heard.accepted and not prompt_heard and len(lattice.best.words) <= _MUMBLE_WORDS:
        return Verdict.NOISE
    if draft.irrevocable:
        return Verdict.WRITES
    if not answers_question(before, heard) or _is_only_a_start(before, heard):
        return Verdict.OPEN
    is_closed = _SIGN_OFF.search(heard.text) or _leaves_nothing(draft, heard)
    return Verdict.COMPLETE if is_closed else Verdict.LIKELY


def _is_dictating(state: State, heard: Interpretation) -> bool:
    """People dictate a number in groups, and one group alone is easily taken for something else."""
    if _has_whole_phone(heard):  # It may be given in place of a reference.
        return False
    in_mid_number = is_symbol(heard.text.rpartition(" ")[2])
    if in_mid_number and _NUMBER_FOLLOWS.search(heard.text):
        reference = heard.slot("reference")
        code = str(reference.value or "") if reference else ""
        return len(code) < REFERENCE_LENGTH or code.isdigit()
    expected = state.question.slot_type
    if expected not in DICTATED_TYPES or heard.slot(state.asking or ""):
        return False
    if heard.slots and not in_mid_number and expected != "birth_date":
        return False
    return not heard.accepted or heard.act == "inform" or heard.confidence < SURE


def _breaks_off(draft: Draft, heard: Interpretation) -> bool:
    """ "Which airport is it from" is a whole question, but not so a request that leaves the desk asking."""
    before, after = draft.conversation.state, draft.state
    return before.task is None and after.question.kind == "slot" and bool(_LOOSE_END.search(heard.text))


def _has_whole_phone(heard: Interpretation) -> bool:
    phone = heard.slot("phone")
    return phone is not None and len(str(phone.value or "")) >= PHONE_LENGTH


def _is_only_a_start(before: State, heard: Interpretation) -> bool:
    """The words would pass for a whole turn, but as often as not a caller is only drawing breath."""
    if _LEAD_IN.fullmatch(heard.text):
        return True
    if heard.act in COMMANDS or (heard.act in ("yes", "no") and before.question.slot_type in (None, YES_NO)):
        return False
    if _has_whole_phone(heard):
        return False
    if before.question.kind in ("open", "anything_else"):
        return len(heard.text.split()) <= _SHORT_REQUEST_WORDS or heard.act == "inform"
    return before.question.kind == "slot" and not heard.slot(before.asking or "")


def _leaves_nothing(draft: Draft, heard: Interpretation) -> bool:
    """Nothing that a caller would add in the same breath is left to say."""
    before, after = draft.conversation.state, draft.state
    if heard.act in ("yes", "no"):
        # "That's not right" is followed by what is.
        return heard.act == "yes" and len(heard.text.split()) > _MUMBLE_WORDS
    if before.question.kind == "choice" and heard.act == "choose":
        # "The 7:55" may be followed by "a.m.", and "noon" by "please".
        time = heard.slot("time")
        return not (time and heard.text.endswith(time.text))
    if heard.act in COMMANDS or _has_whole_phone(heard):
        return True
    if before.question.kind == "slot" and before.question.slot_type != "person":
        return after.question.kind != "which"  # "Portland" is followed by "Oregon".
    # A request is whole once the desk has no more details to ask for.
    return after.question.kind not in ("slot", "which")
