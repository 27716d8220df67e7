"""Sorts a caller's turn: a command, another task, a pick among offers, new values, or a plain answer."""

import re
from dataclasses import replace

from dialogue import ambiguity, answers, choosing, commands, filling, tasks
from dialogue.actions import ActionCall
from dialogue.agenda import last_offers
from dialogue.context import in_context
from dialogue.draft import Draft, Step, digest
from dialogue.misses import miss
from dialogue.routing import SURE_ENOUGH_TO_LEAVE, task_asked_for
from dialogue.spec import CALL_BACK, YES_NO
from dialogue.state import Browse
from dialogue.wording import mentioned
from nlu.interpretation import Interpretation

_BROWSING: dict[str, Browse] = {"earlier": "earlier", "later": "later", "more": "more"}
_FOR_SOMEBODY_ELSE = re.compile(
    r"""\b(some(one|body)\ else|another\ (person|patient|passenger)
        |(my|our)\ (son|daughter|child|kid|baby|boy|girl|wife|husband|partner|mother|father|mom|mum|dad
            |sister|brother|friend|colleague|grand\w+))\b""",
    re.IGNORECASE | re.VERBOSE,
)


def take_turn(draft: Draft, heard: Interpretation) -> Step | None:
    """None means that the turn has been taken in, and the task goes on from there."""
    heard = in_context(draft, heard)
    filling.note_part_of_birth_date(draft, heard)
    if _settles_ambiguity(draft, heard):
        return None
    if not heard.accepted:
        return _not_understood(draft, heard)
    if heard.act in commands.COMMANDS:
        if heard.act in commands.DRASTIC and _is_doubtful(draft, heard):
            return miss(draft)
        if heard.act == "human":
            _note_who_is_calling(draft, heard)
        return commands.COMMANDS[heard.act](draft)
    if task := task_asked_for(draft, heard):
        is_after_a_write = draft.frame.settled
        tasks.switch_to(draft, task)
        if is_after_a_write and _FOR_SOMEBODY_ELSE.search(heard.text):
            filling.forget_taken_over(draft, ("person", "birth_date", "reference"))
        filling.fill_slots(draft, filling.with_whole_turn(draft, filling.with_uncued_date(draft, heard)))
        return None
    heard = filling.redirected(draft, filling.with_whole_turn(draft, heard))
    return _carry_on(draft, filling.without_strays(draft, heard))


def _note_who_is_calling(draft: Draft, heard: Interpretation) -> None:
    for value in heard.slots:
        if value.value is not None and draft.spec.slots[value.name].type in ("person", "phone"):
            draft.fill(value.name, value.value, value.confidence)


def _is_doubtful(draft: Draft, heard: Interpretation) -> bool:
    # "Yes, cancel it" at the read-back of a cancellation is anything but a wish to drop the task.
    contradicts = heard.act == "never_mind" and heard.answer == "yes"
    return draft.frame.under_way and (contradicts or heard.confidence < SURE_ENOUGH_TO_LEAVE)


def _settles_ambiguity(draft: Draft, heard: Interpretation) -> bool:
    name = draft.state.question.slot
    if draft.state.question.kind != "which" or not name or (heard.accepted and task_asked_for(draft, heard)):
        return False
    meant = ambiguity.meant_candidate(draft, name, heard)
    if meant is not None:
        draft.fill(name, meant)
        # The words that told the two apart must not be taken for another slot of the same type.
        kind = draft.spec.slots[name].type
        rest = tuple(value for value in heard.slots if draft.spec.slots[value.name].type != kind)
        filling.fill_slots(draft, replace(heard, slots=rest if heard.accepted else (), denied=()))
        draft.progress()
    return meant is not None


def _not_understood(draft: Draft, heard: Interpretation) -> Step | None:
    if draft.state.question.kind == "amend" and commands.reopen_named(draft, heard):
        return None
    if not draft.spec.fallback or not heard.text or draft.frame.task == CALL_BACK:
        return miss(draft)
    key = digest([draft.state.turn, heard.text])
    slots, facts = draft.frame.values, draft.facts()
    return draft.call(
        None, ActionCall(draft.spec.fallback, slots, facts, heard.text, last_offers(draft), False, key)
    )


def _carry_on(draft: Draft, heard: Interpretation) -> Step | None:
    question, agreed = draft.state.question, answers.agreement(heard)
    if question.kind == "start" and agreed != "no" and (agreed or _wants_offered_task(draft, heard)):
        answers.accept_start(draft)
        filling.fill_slots(draft, heard)
        return None
    if not draft.frame.under_way:
        return _outside_a_task(draft, heard)
    if choosing.tell_which(draft, heard):
        return None
    answered = question.kind == "slot" and question.slot_type == YES_NO and agreed
    if answered:
        draft.fill(question.slot or "", answered)
        draft.update_frame(wanted=None)
    rest = choosing.pick(draft, heard)
    filled = filling.fill_slots(draft, rest or heard)
    if answered or rest or filled.changed:
        _keep_agreement(draft, heard)
        draft.progress()
        return None
    if filled.unusable:
        return miss(draft, None)
    return None if _steers(draft, heard) else answers.answer(draft, heard)


def _wants_offered_task(draft: Draft, heard: Interpretation) -> bool:
    """ "Tomorrow, if possible" takes up the offer to book, without a yes."""
    own = draft.task.slots if draft.task and draft.frame.under_way else ()
    offered = draft.spec.tasks[draft.state.question.task or ""].slots
    return any(value.name in offered and value.name not in own for value in heard.slots)


def _keep_agreement(draft: Draft, heard: Interpretation) -> None:
    """A yes that comes with other values still answers a small question. It never answers a read-back."""
    question = draft.state.question
    if answers.agreement(heard) != "yes" or answers.has_reservation(heard):
        return
    slot = draft.frame.slots.get(question.slot or "")
    if question.kind == "check" and question.slot and slot and slot.turn < draft.state.turn:
        draft.set_slot(question.slot, replace(slot, confirmed=True))
    elif question.kind == "choice" and question.step is not None:
        found = draft.frame.findings[question.step]
        if found.in_view and not found.chosen:
            choosing.choose(draft, question.step, found.in_view)


def _steers(draft: Draft, heard: Interpretation) -> bool:
    """Act on a turn that gives no value but says which way to go."""
    index = choosing.latest_choice(draft)
    # "A later flight" may well be understood as a new search.
    ways = [heard.act, *([] if heard.slots else mentioned(("earlier", "later"), heard.text))]
    if index is not None and (way := next((way for way in ways if way in _BROWSING), None)):
        choosing.browse(draft, index, _BROWSING[way])
        return True
    question = draft.state.question
    is_amending = question.kind in ("read_back", "amend") and not answers.is_plain_yes(draft, heard)
    if heard.act == "any" and question.kind != "choice" and _drops_named(draft, heard):
        return True
    return (is_amending or heard.act == "correct") and commands.reopen_named(draft, heard)


def _drops_named(draft: Draft, heard: Interpretation) -> bool:
    """ "Any airline will do" lifts a wish that was stated earlier."""
    name = commands.named_part(draft, heard)
    if not isinstance(name, str) or name not in draft.frame.slots or not draft.spec.slots[name].skippable:
        return False
    answers.skip(draft, name)
    return True


def _outside_a_task(draft: Draft, heard: Interpretation) -> Step | None:
    if draft.frame.settled and heard.act in ("inform", "correct", "earlier", "later"):
        draft.say("already_done")
        return None
    if draft.frame.task is None and filling.fill_slots(draft, heard).changed:
        draft.update_frame(wanted=None, unclear={})
        draft.progress()
        return None
    return answers.answer(draft, heard)
