"""Turns that bring no new value, such as yes, no and "any": what they mean depends on the question."""

import re
from dataclasses import replace

from dialogue import choosing, commands, filling, questions, tasks
from dialogue.assent import is_wholehearted
from dialogue.draft import Draft, Step
from dialogue.misses import miss
from dialogue.spec import CALL_BACK, YES_NO, Write
from dialogue.state import Wanted
from nlu.interpretation import Interpretation

SURE_ENOUGH_TO_WRITE = 0.5
_RESERVATION = re.compile(
    r"""\b(but|except|however|instead|actually|unless|only|as\ long\ as|provided
        |if(?!\ you\ (please|would|could|can))|wait|hold\ on|hang\ on|don'?t|do\ not|wrong|stop)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_QUESTION = re.compile(r"\?|^(is|was|does|did|are|can|will) (that|this|it|you|i)\b", re.IGNORECASE)
_INDIFFERENT = ("any", "dont_know")


def agreement(heard: Interpretation) -> str | None:
    """`yes` or `no`, whether it is the whole turn or only begins it."""
    return heard.act if heard.act in ("yes", "no") else heard.answer


def has_reservation(heard: Interpretation) -> bool:
    return bool(_RESERVATION.search(heard.text))


def is_plain_yes(draft: Draft, heard: Interpretation) -> bool:
    """A yes, followed by nothing that could be a wish for something else."""
    restates = heard.act == "inform" and heard.slots
    asks_for_it = heard.act in ("yes", "choose") or draft.spec.task_for(heard.act) == draft.frame.task
    is_open = has_reservation(heard) or _QUESTION.search(heard.text)
    return agreement(heard) == "yes" and bool(restates or asks_for_it) and not is_open


def answer(draft: Draft, heard: Interpretation) -> Step | None:
    match draft.state.question.kind:
        case "read_back":
            return _answer_read_back(draft, heard)
        case "amend":
            return _answer_amend(draft, heard)
        case "choice":
            return _answer_choice(draft, heard)
        case "check":
            return _answer_check(draft, heard)
        case "slot":
            return _answer_slot(draft, heard)
        case "start":
            return _answer_start(draft, heard)
        case "which":
            return _answer_which(draft, heard)
    return _answer_openly(draft, heard)


def _answer_read_back(draft: Draft, heard: Interpretation) -> Step | None:
    agreed = agreement(heard)
    if is_plain_yes(draft, heard):
        is_clear = heard.confidence >= SURE_ENOUGH_TO_WRITE and not heard.unfinished
        if not is_clear or not is_wholehearted(heard) or not _matches_request(draft, heard):
            return miss(draft, "not_sure_of_yes")
        draft.agreed_to = draft.state.question.read_out
        if draft.agreed_to:
            draft.progress()
        else:
            draft.say("hear_it_all")
        return None
    if agreed != "no" and heard.act != "correct" and not (agreed and has_reservation(heard)):
        return miss(draft, "not_sure_of_yes" if agreed else "not_understood")
    return _decline(draft, is_plain_no=heard.act == "no")


def _decline(draft: Draft, *, is_plain_no: bool) -> Step | None:
    step = draft.steps[draft.state.question.step or 0]
    if is_plain_no and isinstance(step, Write) and step.declined:
        draft.say_one_of(step.declined)
        tasks.finish(draft)
        draft.progress()
    elif draft.frame.task != CALL_BACK:
        return questions.ask_what_to_change(draft)
    elif draft.frame.refusals:
        commands.never_mind(draft)
    else:
        draft.want(Wanted("phone", "other_number"))
        draft.count_refusal()
    return None


def _matches_request(draft: Draft, heard: Interpretation) -> bool:
    """ "Yes, the second one" is no yes to the third, nor "yes, on Friday" to what has no such date."""
    index = choosing.latest_choice(draft)
    chosen = draft.frame.findings[index].chosen if index is not None else None
    known = draft.frame.values | (dict(chosen.values) if chosen else {})
    stated = [value for value in heard.slots if value.name not in filling.PICKING_SLOTS]
    is_other_pick = index is not None and choosing.names_another(draft, index, heard)
    return (
        not heard.denied
        and not is_other_pick
        and all(
            value.value in (known.get(value.name), draft.frame.values.get(value.name)) for value in stated
        )
    )


def _answer_amend(draft: Draft, heard: Interpretation) -> Step | None:
    if heard.act == "no":
        commands.never_mind(draft)
        return None
    return None if heard.act == "yes" else miss(draft)


def _answer_choice(draft: Draft, heard: Interpretation) -> Step | None:
    index, shown = draft.state.question.step, draft.state.offers
    assert index is not None
    is_content = agreement(heard) == "yes" or (heard.act == "choose" and not heard.slots)
    in_view = draft.frame.findings[index].in_view
    takes_it = is_content and in_view and not has_reservation(heard)
    declines = agreement(heard) == "no" and not heard.slots
    if (heard.act in _INDIFFERENT or takes_it) and not heard.denied:
        choosing.choose(draft, index, in_view or shown[0])
    elif declines and in_view and len(shown) > 1 and not heard.denied:
        choosing.point_out(draft, index, None)
    elif heard.denied or declines:
        choosing.browse(draft, index, "more")
    else:
        is_repeated = heard.slots and all(draft.frame.values.get(v.name) == v.value for v in heard.slots)
        unclear = "which_one" if is_content or heard.slots else "not_understood"
        return miss(draft, "have_that" if is_repeated else unclear)
    return None


def _answer_check(draft: Draft, heard: Interpretation) -> Step | None:
    name = draft.state.question.slot or ""
    if agreement(heard) == "yes":
        draft.set_slot(name, replace(draft.frame.slots[name], confirmed=True))
        draft.progress()
    elif agreement(heard) == "no" or heard.act == "correct":
        draft.say("my_mistake")
        draft.note_mishearing(name)
        filling.ask_again(draft, name)
        draft.reword = True
    else:
        return miss(draft)
    return None


def _answer_slot(draft: Draft, heard: Interpretation) -> Step | None:
    name = draft.state.question.slot or ""
    slot, wanted = draft.spec.slots[name], draft.frame.wanted
    declines = heard.act in _INDIFFERENT or agreement(heard) == "no"
    if declines and slot.type != YES_NO and draft.frame.task == CALL_BACK:
        commands.never_mind(draft)
    elif declines and (slot.skippable or (wanted and wanted.skippable)):
        skip(draft, name)
    elif heard.act == "dont_know" and draft.state.misses and not (slot.help or tasks.has_begun(draft)):
        # Someone who twice cannot say the very first thing was probably asking for something else.
        tasks.drop(draft)
        draft.say("wrong_task")
        return miss(draft, None)
    elif declines and slot.help:
        draft.say_one_of(slot.help)
        return miss(draft, None)
    else:
        return miss(draft, "needed" if heard.act in _INDIFFERENT else "not_understood")
    return None


def skip(draft: Draft, name: str) -> None:
    draft.set_slot(name, None)
    draft.update_frame(skipped=(*draft.frame.skipped, name), wanted=None)
    draft.progress()


def _answer_which(draft: Draft, heard: Interpretation) -> Step | None:
    if agreement(heard) != "no":
        return miss(draft)
    filling.ask_again(draft, draft.state.question.slot or "")
    draft.count_refusal()
    return None


def _answer_start(draft: Draft, heard: Interpretation) -> Step | None:
    if agreement(heard) == "yes":
        accept_start(draft)
        return None
    if agreement(heard) != "no":
        return miss(draft)
    if draft.frame.under_way:
        tasks.finish(draft)
    else:
        draft.update(suspended=draft.state.suspended[:-1])
    draft.say("all_right")
    draft.progress()
    return None


def accept_start(draft: Draft) -> None:
    if draft.frame.under_way:
        tasks.begin(draft, draft.state.question.task or "")
    else:
        tasks.resume(draft)
    draft.progress()


def _answer_openly(draft: Draft, heard: Interpretation) -> Step | None:
    if draft.state.question.kind == "anything_else" and agreement(heard) == "no":
        return commands.goodbye(draft)
    if agreement(heard) is None and heard.act not in _INDIFFERENT:
        return miss(draft)
    if heard.act in _INDIFFERENT:
        draft.say("help")
    draft.reword = True
    return None
