"""Beginning, suspending, resuming and dropping tasks, and sharing between them what was already said."""

from dataclasses import replace

from dialogue.draft import Draft
from dialogue.spec import CALL_BACK, YES_NO, Write
from dialogue.state import Frame, Slot


def switch_to(draft: Draft, task: str) -> None:
    """Turn to another task, keeping the one under way to come back to."""
    interrupted = draft.frame
    if interrupted.task == task and interrupted.under_way:
        return
    worth_keeping = _is_worth_keeping(draft, task)
    waiting = next((frame for frame in draft.state.suspended if frame.task == task), None)
    begin(draft, task)
    if waiting:
        draft.update(frame=waiting)
    if worth_keeping:
        draft.update(suspended=(*draft.state.suspended, interrupted))


def _is_worth_keeping(draft: Draft, next_task: str) -> bool:
    if not draft.task or draft.frame.finished or draft.task.aside or draft.frame.task == CALL_BACK:
        return False
    # With nothing said yet, a caller who asks for something else was most likely misunderstood.
    return has_begun(draft) or draft.spec.tasks[next_task].aside


def has_begun(draft: Draft) -> bool:
    return any(not slot.assumed for slot in draft.frame.slots.values())


def begin(draft: Draft, task: str) -> None:
    """Begin a task in place of the present one, with what is already known of its slots."""
    known = _known(draft)
    spec = draft.spec.tasks[task]
    slots = {name: slot for name, slot in known.items() if name in spec.slots and name not in spec.fresh}
    draft.update(
        frame=Frame(task, slots, begun_at=draft.state.turn),
        suspended=tuple(frame for frame in draft.state.suspended if frame.task != task),
        remembered=known,
        summary=None,
    )
    draft.progress()


def _known(draft: Draft) -> dict[str, Slot]:
    """What the caller has said so far that may hold for another task too."""
    superseded = draft.task.slots if draft.task else ()
    earlier = {name: slot for name, slot in draft.state.remembered.items() if name not in superseded}
    return {
        name: slot
        for name, slot in (earlier | dict(draft.frame.slots)).items()
        if not slot.assumed
        and (spec := draft.spec.slots[name]).type != YES_NO
        and (spec.lasting or not draft.frame.settled)
    }


def finish(draft: Draft) -> None:
    draft.update_frame(finished=True, wanted=None, unclear={})


def resume(draft: Draft) -> None:
    """Go back to the task that was interrupted last, with any lasting slot that has been given since."""
    *others, frame = draft.state.suspended
    known = _known(draft)
    wanted = draft.spec.tasks[frame.task or ""].slots
    lasting = {name: known[name] for name in wanted if name in known and draft.spec.slots[name].lasting}
    frame = replace(frame, slots=lasting | dict(frame.slots))
    draft.update(frame=frame, suspended=tuple(others), remembered=known, summary=None)


def drop(draft: Draft) -> None:
    """Give up the present task, and forget what was said in it."""
    draft.update(frame=Frame(), remembered={}, summary=None)


def has_yet_to_write(draft: Draft) -> bool:
    ahead = draft.steps[draft.frame.settled :]
    return draft.frame.under_way and any(isinstance(step, Write) for step in ahead)
