"""What a turn comes to under the open question: "no thanks" may be a farewell, or only a no."""

import re
from dataclasses import replace

from dialogue import choosing, commands, filling, tasks
from dialogue.draft import Draft
from dialogue.routing import SURE_ENOUGH_TO_LEAVE, task_asked_for
from dialogue.wording import mentioned, words
from nlu.interpretation import OTHER, Interpretation, SlotValue

SURELY_ANOTHER_MATTER = 0.8
_PLAIN_ANSWERS = ("yes", "no", "any", "dont_know")
_UNDOING = ("go_back", "start_over", "never_mind")
_SURELY_UNDOING = 0.9
_GRATITUDE = re.compile(r"\b(thanks?|appreciate)\b", re.IGNORECASE)
_FAREWELL = re.compile(r"bye|\b(hang|hanging|go|quit|exit|end|later|night|day|done|see you)\b", re.IGNORECASE)
_ALL_FOR_TODAY = re.compile(
    r"\b(all|(is|be|was|that's) it|okay|enough|everything) for today\b", re.IGNORECASE
)
_CANCEL_THIS = re.compile(r"\bcancel (that|this|it)( please)?\W*$", re.IGNORECASE)
_REFUSES_A_TASK = re.compile(
    r"(no\W+)?(i|we) (don'?t|do not) want (you )?to (cancel|change|move|book)"
    r"( it| that| anything| my \w+)?\W*",
    re.IGNORECASE,
)
_POSITIONS = {"first": 1, "second": 2, "third": 3}
_LONGEST_NAME = 4
_QUESTION_WORDS = ("Why", "What", "Who", "Whose", "Which", "How", "When", "Where")


def in_context(draft: Draft, heard: Interpretation) -> Interpretation:
    """The turn as the open question makes it read."""
    question = draft.state.question
    known = tuple(value for value in heard.slots if value.name in draft.spec.slots)
    way = mentioned(("earlier", "sooner", "later"), heard.text)
    if heard.act == "choose" and way and not mentioned(("the", "whichever"), heard.text):
        # "The earlier one" picks an offer, and "an earlier one" asks for others.
        heard = replace(heard, act="later" if "later" in way else "earlier")
    if heard.act in ("earlier", "later"):
        # The same word is also tagged as a preference, which would pick one of the present offers.
        known = tuple(value for value in known if value.name != "preference")
    heard = replace(heard, slots=known, accepted=heard.accepted and heard.act != OTHER)
    heard = _with_position(draft, _without_courtesies(draft, heard))
    if draft.frame.under_way and draft.frame.task == draft.spec.default_task and _cancels_this(draft, heard):
        return replace(heard, act="never_mind")
    if _REFUSES_A_TASK.fullmatch(heard.text):
        # Every word but one asks for that very task.
        return replace(heard, act="no", accepted=True, answer=None)
    if _has_nothing_to_act_on(draft, heard):
        return replace(heard, accepted=False)
    if question.slot_type == "person" and not heard.accepted and _is_written_as_a_name(heard.text):
        # Olive and Hope Church are everyday words. The name is doubted, so it will be said back.
        name = heard.text.strip(" .")
        return replace(
            heard, act="inform", accepted=True, slots=(SlotValue(question.slot or "", name, name, 0),)
        )
    if heard.act in commands.COMMANDS and heard.act not in commands.DRASTIC and _brings_values(draft, heard):
        # "Wait, make that Friday" is a correction, not a wish to be put on hold.
        return replace(heard, act="correct")
    if question.kind == "slot" and question.slot_type == "text" and _is_free_answer(draft, heard):
        free = replace(heard, act="inform", accepted=True)
        return filling.with_whole_turn(draft, free, asked=question.slot)
    asked = heard.slot(question.slot or "")
    if not heard.accepted and asked and heard.confidence < SURELY_ANOTHER_MATTER:
        # The wording is strange but holds what was asked for, so the caller is asked whether that is right.
        return replace(heard, act="inform", accepted=True, answer=None, slots=(replace(asked, confidence=0),))
    return heard


def _has_nothing_to_act_on(draft: Draft, heard: Interpretation) -> bool:
    """Before anything was said, "back pain" is no wish to go back, nor is "late period" a choice."""
    if not draft.spec.fallback or tasks.has_begun(draft) or draft.state.question.kind == "anything_else":
        return False
    is_doubtful = heard.act in _UNDOING and heard.confidence < _SURELY_UNDOING and not draft.state.suspended
    return is_doubtful or (heard.act == "choose" and draft.state.question.kind == "open")


def _cancels_this(draft: Draft, heard: Interpretation) -> bool:
    """In the middle of a new booking, "cancel that" is not about one that exists."""
    return heard.accepted and bool(_CANCEL_THIS.search(heard.text) and task_asked_for(draft, heard))


def _is_written_as_a_name(text: str) -> bool:
    parts = text.strip(" .").split()
    in_capitals = all(part.istitle() and part.isalpha() for part in parts)
    return 0 < len(parts) <= _LONGEST_NAME and in_capitals and parts[0] not in _QUESTION_WORDS


def _with_position(draft: Draft, heard: Interpretation) -> Interpretation:
    """Once offers were read out, "not the second one, the first" is not about the first of the month."""
    if len(heard.slots) != 1 or "one" not in words(heard.text) or choosing.latest_choice(draft) is None:
        return heard
    value = heard.slots[0]
    position = _POSITIONS.get(value.text.lower().removeprefix("the "))
    if (
        not position
        or draft.spec.slots[value.name].type != "date"
        or draft.state.question.slot_type == "date"
    ):
        return heard
    return replace(heard, act="choose", slots=(replace(value, name="ordinal", value=position),), denied=())


def _without_courtesies(draft: Draft, heard: Interpretation) -> Interpretation:
    kind = draft.state.question.kind
    if kind == "anything_else" and _ALL_FOR_TODAY.search(heard.text) and not draft.spec.task_for(heard.act):
        # Taken for a date, "today" would begin a change to what has just been booked.
        return replace(heard, act="goodbye", accepted=True, slots=())
    if kind == "anything_else" and _takes_leave(draft, heard):
        return replace(heard, act="goodbye" if heard.answer == "no" else "thanks", accepted=True)
    if heard.act == "greet" and not draft.frame.under_way and len(heard.slots) > 1:
        return replace(heard, act="inform")  # "Hello, Boston to Denver."
    if heard.act in ("greet", "thanks"):
        return replace(heard, act=heard.answer or heard.act)
    if heard.act != "goodbye" or not draft.frame.under_way:
        return heard
    if heard.answer == "yes" and draft.state.asking == "confirm":
        return replace(heard, act="yes")
    # In the middle of a task, "no thanks" and "nothing else" answer the question.
    return heard if _FAREWELL.search(heard.text) else replace(heard, act="yes" if kind == "amend" else "no")


def _takes_leave(draft: Draft, heard: Interpretation) -> bool:
    """After "anything else?", thanks with no request in them are a farewell, however they are worded."""
    is_request = heard.slots or draft.spec.task_for(heard.act) or heard.act in ("human", "goodbye", "no")
    return (
        not is_request
        and bool(_GRATITUDE.search(heard.text))
        and (heard.answer == "no" or heard.act == "yes")
    )


def _brings_values(draft: Draft, heard: Interpretation) -> bool:
    taken = draft.task.slots if draft.task and draft.frame.under_way else ()
    return heard.act not in ("repeat", "help", "swap") and any(
        value.name in taken and value.value not in (None, draft.frame.values.get(value.name))
        for value in heard.slots
    )


def _is_free_answer(draft: Draft, heard: Interpretation) -> bool:
    if not heard.accepted or heard.confidence < SURE_ENOUGH_TO_LEAVE:
        return bool(heard.text)
    is_command = heard.act in commands.COMMANDS or heard.act in _PLAIN_ANSWERS
    return not is_command and not task_asked_for(draft, heard)
