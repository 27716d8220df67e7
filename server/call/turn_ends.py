"""Whether the words so far are a whole turn, judged by what they would do to the conversation."""

import math
import re

from asr.lattice import FILLER, Lattice
from dialogue.floor import Verdict
from dialogue.listening import answers_question
from dialogue.state import State
from nlu.interpretation import Interpretation
from nlu.slots.values.calendar import MONTHS
from nlu.slots.values.dictation import DICTATED_TYPES, PHONE_LENGTH, REFERENCE_LENGTH, is_symbol
from server.desk.draft import Draft

SURE = 0.7
# What a listener says to show that they are following.
_BACKCHANNEL = re.compile(r"((m+|m*h+m+|uh|huh|aha|oh|okay|ok|right|yeah|i see|sure)[ -]?)+")
_LOOSE_END = re.compile(r" (from|to)$")
_TAKEN_BACK = re.compile(r" (no|sorry)$")
_NUMBER_FOLLOWS = re.compile(r"\b(?:(phone|my number)|reference|code|confirmation)\b")
_MUMBLE_WORDS = 2
_MAY_BE_FILLER = 0.15
"""A share of the readings. To wait in vain costs less than to cut in on an "um"."""


def says_nothing(lattice: Lattice, prompt_heard: bool) -> bool:
    text = lattice.best.text
    return not text or (not prompt_heard and bool(_BACKCHANNEL.fullmatch(text)))


def verdict_on(draft: Draft, lattice: Lattice, prompt_heard: bool) -> Verdict:
    heard, before = draft.interpretation, draft.conversation.state
    assert heard
    if draft.alarmed:
        return Verdict.OPEN
    if heard.unfinished:
        return _on_loose_end(draft, heard)
    if _breaks_off(draft, heard) or _is_dictating(before, heard):
        return Verdict.UNFINISHED
    if not heard.accepted and not prompt_heard and len(lattice.best.words) <= _MUMBLE_WORDS:
        return Verdict.NOISE
    if draft.irrevocable:
        return Verdict.WRITES
    if _share_ending_in_filler(lattice) > _MAY_BE_FILLER:
        return _on_loose_end(draft, heard)
    if before.question.slot_type == "text" and not answers_question(before, heard):
        return Verdict.OPEN
    return Verdict.ANSWER if _is_an_answer(before, heard) else Verdict.POSSIBLE


def has_whole_phone(heard: Interpretation) -> bool:
    phone = heard.slot("phone")
    return phone is not None and len(str(phone.value or "")) >= PHONE_LENGTH


def is_amid_name(before: State, heard: Interpretation) -> bool:
    """Asked for a name, the caller has given half of one, or is spelling it."""
    name = heard.slot(before.asking or "")
    is_half = name is not None and " " not in str(name.value)
    return before.question.slot_type == "person" and (is_half or _ends_in_symbol(heard))


def _on_loose_end(draft: Draft, heard: Interpretation) -> Verdict:
    """Once an offer is picked, little that follows can matter."""
    had_offers = heard.act == "choose" and draft.conversation.state.offers
    has_picked = had_offers and not draft.state.offers and not draft.irrevocable
    return Verdict.OPEN if has_picked else Verdict.UNFINISHED


def _ends_in_symbol(heard: Interpretation) -> bool:
    return is_symbol(heard.text.rpartition(" ")[2])


def _share_ending_in_filler(lattice: Lattice) -> float:
    return sum(
        math.exp(path.score) for path in lattice.alternatives if path.words and path.words[-1].text == FILLER
    )


def _is_an_answer(before: State, heard: Interpretation) -> bool:
    if before.question.kind in ("open", "anything_else") or is_amid_name(before, heard):
        return False
    return answers_question(before, heard) and (bool(heard.slots) or heard.act in ("yes", "no", "choose"))


def _is_dictating(state: State, heard: Interpretation) -> bool:
    """People dictate a number in groups, and one group alone is easily taken for something else."""
    if has_whole_phone(heard):  # It may be given in place of a reference.
        return False
    in_mid_number = _ends_in_symbol(heard)
    if in_mid_number and (announced := _NUMBER_FOLLOWS.findall(heard.text)):
        is_phone, reference = bool(announced[-1]), heard.slot("reference")
        code = str(reference.value or "") if reference else ""
        return is_phone or len(code) < REFERENCE_LENGTH or code.isdigit()
    expected = state.question.slot_type
    if expected not in DICTATED_TYPES or heard.slot(state.asking or ""):
        return False
    date = heard.slot("date")
    ends_in_date = date and heard.text.endswith(date.text) and any(month in date.text for month in MONTHS)
    if heard.slots and (ends_in_date or not in_mid_number) and expected != "birth_date":
        return False
    return not heard.accepted or heard.act == "inform" or heard.confidence < SURE


def _breaks_off(draft: Draft, heard: Interpretation) -> bool:
    """ "Which airport is it from" is a whole question, but not so a request that leaves the desk asking."""
    if draft.conversation.state.task is not None:
        return False
    # A letter that belongs to no value is what is left of an "uh" or an "of".
    last = heard.text.rpartition(" ")[2]
    is_stray = len(last) == 1 and not any(heard.text.endswith(value.text) for value in heard.slots)
    breaks = is_stray or bool(_TAKEN_BACK.search(heard.text))
    if draft.state.question.kind == "slot":
        return breaks or bool(_LOOSE_END.search(heard.text))
    return breaks and bool(heard.slots)
