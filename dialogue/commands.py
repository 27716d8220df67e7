"""What a caller may say at any point of any task: repeat, help, hold on, go back, start over and the like."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from dialogue import choosing, filling, handover, questions, tasks
from dialogue.draft import Draft, Step
from dialogue.misses import miss
from dialogue.spec import CALL_BACK, Run
from dialogue.wording import called, mentioned
from nlu.interpretation import Interpretation


def repeat(draft: Draft) -> None:
    draft.said += draft.state.last_said
    draft.take_as_unheard()


def _help(draft: Draft) -> None:
    question = draft.state.question
    if question.slot and (own := draft.spec.slots[question.slot].help):
        draft.say_one_of(own)
    elif draft.frame.under_way:
        draft.say("help_choice" if question.kind == "choice" else "help_in_task")
    else:
        draft.say("help")
    draft.take_as_unheard()
    draft.reword = True


def _wait(draft: Draft) -> Step:
    draft.say("take_your_time")
    return draft.reply(draft.state.question)


def goodbye(draft: Draft) -> Step:
    if tasks.has_yet_to_write(draft) and draft.frame.task != CALL_BACK:
        draft.say("left_undone")
    return draft.hang_up("goodbye")


def never_mind(draft: Draft) -> None:
    if not draft.frame.under_way:
        draft.update(suspended=())
        draft.say("all_right")
        return
    draft.say("dropped" if tasks.has_yet_to_write(draft) else "all_right")
    if not draft.task or not draft.task.aside:
        tasks.drop(draft)
    tasks.finish(draft)
    draft.progress()


def _start_over(draft: Draft) -> None:
    tasks.drop(draft)
    draft.update(suspended=())
    draft.say("starting_over")


def _go_back(draft: Draft) -> Step | None:
    """Take back the last thing that the caller gave or chose."""
    frame = draft.frame
    said = {name: slot.turn for name, slot in frame.slots.items() if not slot.assumed}
    last_turn = max(said.values(), default=0)
    chosen = [(found.chosen_at, index) for index, found in frame.findings.items() if found.chosen_at]
    chosen = [(turn, index) for turn, index in chosen if frame.findings[index].chosen]
    if frame.settled:
        draft.say("already_done")
    elif frame.under_way and chosen and max(chosen)[0] >= last_turn:
        draft.say("going_back")
        choosing.choose(draft, max(chosen)[1], None)
    elif frame.under_way and said:
        draft.say("going_back")
        draft.update_frame(wanted=None, unclear={}, skipped=())
        for name in (name for name, turn in said.items() if turn == last_turn):
            draft.set_slot(name, None)
    elif draft.state.suspended:
        tasks.resume(draft)
    else:
        _start_over(draft)
    return None


def _swap(draft: Draft) -> Step | None:
    slots = draft.frame.slots
    pairs = [(name, slot.swap) for name, slot in draft.spec.slots.items() if slot.swap]
    pair = next(((one, other) for one, other in pairs if one in slots or other in slots), None)
    if not pair or not draft.task or draft.frame.settled:
        return miss(draft)
    for name, other in (pair, pair[::-1]):
        draft.set_slot(name, replace(slots[other], turn=draft.state.turn) if other in slots else None)
    draft.update_frame(wanted=None, finished=False)
    draft.say("swapped")
    draft.progress()
    return None


COMMANDS: Mapping[str, Callable[[Draft], Step | None]] = {
    "repeat": repeat,
    "help": _help,
    "wait": _wait,
    "goodbye": goodbye,
    "never_mind": never_mind,
    "start_over": _start_over,
    "go_back": _go_back,
    "swap": _swap,
    "human": lambda draft: handover.hand_over(draft, "asked"),
    "greet": lambda draft: draft.say("hello"),
    "thanks": lambda draft: draft.say("welcome"),
}
DRASTIC = ("goodbye", "never_mind", "start_over", "human")
"""Commands that would cost the caller their work if they were misheard."""


def named_part(draft: Draft, heard: Interpretation) -> str | int | None:
    """The slot, or the step of the choice, that a turn speaks of: "the date", "a different flight"."""
    if not draft.task or not draft.frame.under_way:
        return None
    parts: dict[str, str | int] = {
        word: name for name in draft.task.slots for word in called(draft.spec, name)
    }
    for index, step in enumerate(draft.steps):
        if isinstance(step, Run) and (found := draft.frame.findings.get(index)) and found.chosen:
            parts |= dict.fromkeys(step.called or [str(step.choose)], index)
    named = mentioned(parts, heard.text)
    # In "the date of the flight" the slot is what is meant, and in "the return date" its fullest name.
    best = max(named, key=lambda word: (word.count(" "), isinstance(parts[word], str)), default=None)
    return parts[best] if best else None


def reopen_named(draft: Draft, heard: Interpretation) -> bool:
    """Act on "the date is wrong", which names a part of the request but gives no new value."""
    part = named_part(draft, heard)
    if isinstance(part, int):
        choosing.choose(draft, part, None)
    elif part:
        # A date that is wrong may only be a change of mind, but a name does not change.
        if draft.spec.slots[part].type in questions.SPELLED_TYPES:
            draft.note_mishearing(part)
            draft.reword = True
        filling.ask_again(draft, part)
        draft.progress()
    return part is not None
