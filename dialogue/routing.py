"""Which task, if any, a turn asks to begin."""

from dialogue import commands, tasks
from dialogue.draft import Draft
from dialogue.spec import CALL_BACK
from nlu.interpretation import Interpretation

SURE_ENOUGH_TO_LEAVE = 0.6
"""The confidence that it takes to turn away from a task that the same words could also carry on."""
_GUESS = 0.4
"""Below this, no task that has been begun is left for another."""


def task_asked_for(draft: Draft, heard: Interpretation) -> str | None:
    task, current = draft.spec.task_for(heard.act), draft.task
    if not current or not draft.frame.under_way:
        return task or _task_implied(draft, heard)
    if not task or task == draft.frame.task or heard.act in current.also:
        return None
    question = draft.state.question
    if question.kind == "choice" and heard.denied and not (heard.slots and draft.spec.tasks[task].aside):
        return None  # "I can't do Monday" is about the offers, not about a booking that exists.
    if heard.confidence < _GUESS and tasks.has_begun(draft) and not draft.spec.tasks[task].aside:
        return None
    fits = any(value.name in current.slots for value in heard.slots) or heard.answer
    if fits and heard.confidence < SURE_ENOUGH_TO_LEAVE:
        return None
    # At a read-back, "change the date" is about this request, not about a booking that exists.
    is_amending = question.kind in ("read_back", "amend") and not draft.spec.tasks[task].aside
    return None if is_amending and not heard.slots and commands.named_part(draft, heard) is not None else task


def _task_implied(draft: Draft, heard: Interpretation) -> str | None:
    """The task that bare values belong to: "and on Friday?" after a question asks it again."""
    if draft.state.question.kind == "start":
        return None
    amending = draft.task.amended_by if draft.task else None
    for task in [amending] if draft.frame.settled else [draft.frame.task, draft.spec.default_task]:
        if task in draft.spec.tasks and task != CALL_BACK:
            slots = draft.spec.tasks[task].slots
            if any(value.name in slots for value in heard.slots):
                return task
    return None
