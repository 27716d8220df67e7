"""Puts what a caller said into the task's slots, and lets them know what was heard where that is in doubt."""

from dataclasses import dataclass, replace

from dialogue import ambiguity, doubts, limits
from dialogue.draft import Draft
from dialogue.questions import SPELLED_TYPES
from dialogue.spec import YES_NO, Ask, Run
from dialogue.state import Wanted
from dialogue.stories import without_story_values
from dialogue.wording import called, listed, mentioned, worded, words
from nlu.interpretation import Interpretation, SlotValue, Value

PICKING_SLOTS = ("ordinal", "preference")
_TRIES_KEPT = 4
_LONGEST_SAID_NAME = 3


@dataclass
class Filled:
    changed: bool = False
    unusable: bool = False
    """Something was said for a slot that could not go into it, and the caller has been told."""


def redirected(draft: Draft, heard: Interpretation) -> Interpretation:
    """Give values to the slots that the open question makes them belong to: a date to the return, say."""
    question = draft.state.question
    step = draft.steps[question.step] if question.step is not None and draft.frame.under_way else None
    hears = dict(step.hears) if isinstance(step, Ask | Run) else {}
    if question.kind == "slot" and question.slot:
        hears |= {value.name: question.slot for value in heard.slots if _is_mistagged(draft, heard, value)}
    hears = {source: target for source, target in hears.items() if _belongs_to(draft, heard, source, target)}

    def renamed(values: tuple[SlotValue, ...]) -> tuple[SlotValue, ...]:
        return tuple(replace(value, name=hears.get(value.name, value.name)) for value in values)

    return replace(heard, slots=renamed(heard.slots), denied=renamed(heard.denied))


def _is_mistagged(draft: Draft, heard: Interpretation, value: SlotValue) -> bool:
    """Whether a value of the type that was asked for has no claim to the other slot that it was given."""
    slot, asked_type = draft.spec.slots[value.name], draft.state.question.slot_type
    if value.name == "ordinal" and asked_type == "number":
        return set(words(heard.text)) <= {*words(value.text), "please"}
    lacks_cue = bool(slot.cues) and value.name not in draft.frame.slots
    return slot.type == asked_type and (lacks_cue or not _is_taken(draft, value.name))


def without_strays(draft: Draft, heard: Interpretation) -> Interpretation:
    """A misheard answer tends to come out as a doubtful value of some other slot, most of all a name."""
    asked = draft.state.question.slot
    if not asked or draft.state.question.slot_type == YES_NO:
        return heard
    answer = heard.slot(asked)
    is_all_answer = answer is not None and _takes_whole_turn(draft, answer, heard)

    def is_stray(value: SlotValue) -> bool:
        kind = draft.spec.slots[value.name].type
        if value is answer or value.confidence >= draft.spec.confidence.echo:
            return False
        # Ten digits do not come about by chance, and a good answer may well be followed by more.
        if _is_usable(value) and (kind == "phone" or (answer and _is_usable(answer) and not is_all_answer)):
            return False
        is_correction = value.name in draft.frame.slots and kind != "person" and not is_all_answer
        return not is_correction and not mentioned(called(draft.spec, value.name), heard.text)

    return replace(heard, slots=tuple(value for value in heard.slots if not is_stray(value)))


def _takes_whole_turn(draft: Draft, answer: SlotValue, heard: Interpretation) -> bool:
    """The "five" of an age is no time, nor is a misheard letter of a spelling a date."""
    kind = draft.state.question.slot_type
    is_long = kind == "text" or (kind in SPELLED_TYPES and len(words(answer.text)) > _LONGEST_SAID_NAME)
    return is_long and not mentioned(("and", "for"), heard.text)


def _is_usable(value: SlotValue) -> bool:
    return value.value is not None or bool(value.candidates)


def _belongs_to(draft: Draft, heard: Interpretation, source: str, target: str) -> bool:
    if heard.slot(target):
        return False
    given = heard.slot(source)
    if given and heard.answer == "no" and given.value == draft.frame.values.get(target, ""):
        # The caller objects, and gives again what was just taken for the target.
        return False
    is_cued = {name: bool(mentioned(draft.spec.slots[name].cues, heard.text)) for name in (source, target)}
    return is_cued[target] or not is_cued[source]


def with_whole_turn(draft: Draft, heard: Interpretation, asked: str | None = None) -> Interpretation:
    """Symptoms and questions are kept as they were said, whatever part of them was tagged."""
    names = [name for name, slot in draft.spec.slots.items() if heard.act in slot.whole_turn or name == asked]
    whole = [SlotValue(name, heard.text, heard.text, 1.0) for name in names]
    others = [value for value in heard.slots if value.name not in names]
    return without_story_values(draft.spec, replace(heard, slots=(*whole, *others)))


def _is_taken(draft: Draft, name: str) -> bool:
    return name in draft.task.slots if draft.task else name not in PICKING_SLOTS


def with_uncued_date(draft: Draft, heard: Interpretation) -> Interpretation:
    """A request's one date is not for the way back unless it says so: "can I move it to the 9th?"."""
    slots = draft.spec.slots
    said = [value for value in heard.slots if slots[value.name].type == "date"]
    if len(said) != 1 or not (cues := slots[said[0].name].cues) or mentioned(cues, heard.text):
        return heard
    return _renamed(heard, said[0], next(name for name, slot in slots.items() if slot.type == "date"))


def _renamed(heard: Interpretation, value: SlotValue, name: str) -> Interpretation:
    return replace(
        heard, slots=tuple(replace(each, name=name) if each is value else each for each in heard.slots)
    )


def _with_own_date(draft: Draft, heard: Interpretation) -> Interpretation:
    """The turn's one date is for the task's one date slot, though it was tagged as another task's."""
    slots = draft.spec.slots
    own = [name for name in (draft.task.slots if draft.task else ()) if slots[name].type == "date"]
    said = [value for value in heard.slots if slots[value.name].type == "date"]
    return _renamed(heard, said[0], own[0]) if len(own) == len(said) == 1 else heard


def fill_slots(draft: Draft, heard: Interpretation) -> Filled:
    filled = Filled()
    heard = _with_own_date(draft, heard)
    given = {value.name: value for value in heard.slots if _is_taken(draft, value.name)}
    before = draft.frame
    draft.update_frame(wanted=None)
    for value in given.values():
        if value.value is not None:
            meant = ambiguity.named_among(draft, value, before.any_of.get(value.name, ()))
            filled.changed |= _fill(draft, value, meant or value.value)
        elif value.candidates and draft.spec.slots[value.name].any_of:
            filled.changed |= limits.allow_any_of(draft, value.name, value.candidates)
        elif value.candidates:
            draft.set_slot(value.name, None)
            draft.update_frame(unclear={**draft.frame.unclear, value.name: value.candidates})
            filled.changed |= before.unclear.get(value.name) != value.candidates
        elif _lacks_only_year(draft, heard, value) and before.wanted != Wanted(value.name, "which_year"):
            draft.want(Wanted(value.name, "which_year"))
            filled.changed = True
        elif value.confidence >= draft.spec.confidence.ask or value.name == draft.state.question.slot:
            _turn_down(draft, value)
            filled.unusable = True
    for value in heard.denied:
        if value.value is None or (value.name in given and given[value.name].value is not None):
            continue
        filled.changed |= limits.rule_out(draft, value.name, value.value)
        if value.name not in given and before.values.get(value.name) == value.value:
            ask_again(draft, value.name)
            filled.changed = True
    ambiguity.narrow_down(draft)
    if not filled.changed and not filled.unusable:
        draft.update_frame(wanted=before.wanted)
    _echo(draft, [name for name in given if name in draft.frame.slots], before.values)
    return filled


def _lacks_only_year(draft: Draft, heard: Interpretation, value: SlotValue) -> bool:
    question = draft.state.question
    return question.slot == value.name and question.slot_type == "birth_date" and heard.unfinished


def _fill(draft: Draft, heard: SlotValue, value: Value) -> bool:
    """Whether that is news. Saying a doubted value again confirms it."""
    old = draft.frame.slots.get(heard.name)
    if draft.spec.slots[heard.name].type == "person":
        _note_try_at_name(draft, heard)
    if not old or old.value != value:
        _forget_another_persons(draft, heard.name, value)
        is_free_text = draft.spec.slots[heard.name].type == "text"
        draft.fill(heard.name, value, 1.0 if is_free_text else heard.confidence)
        return True
    draft.set_slot(heard.name, replace(old, confirmed=True, assumed=False))
    return draft.state.question.kind == "check" and draft.state.question.slot == heard.name


def _note_try_at_name(draft: Draft, heard: SlotValue) -> None:
    if draft.frame.values.get(heard.name, heard.value) != heard.value:
        draft.note_mishearing(heard.name)
    _note_try(draft, heard.name, heard.text)


def note_part_of_birth_date(draft: Draft, heard: Interpretation) -> None:
    """Keep an answer that is no whole date of birth, since the next turn may bring the rest."""
    question = draft.state.question
    if question.slot and question.slot_type == "birth_date":
        given = heard.slot(question.slot)
        is_an_answer = given or heard.act == "inform" or not heard.accepted
        if is_an_answer and not (given and given.value):
            _note_try(draft, question.slot, (given or heard).text)


def _note_try(draft: Draft, name: str, text: str) -> None:
    tries = (*draft.frame.heard_as.get(name, ()), text)[-_TRIES_KEPT:]
    draft.update_frame(heard_as={**draft.frame.heard_as, name: tries})


def _forget_another_persons(draft: Draft, name: str, value: Value) -> None:
    """A birth date that was taken over from an earlier task belongs to the name that was given there."""
    earlier = draft.state.remembered.get(name)
    if draft.spec.slots[name].type == "person" and earlier and earlier.value != value:
        forget_taken_over(draft, ("birth_date",))


def forget_taken_over(draft: Draft, types: tuple[str, ...]) -> None:
    for name, slot in draft.frame.slots.items():
        if draft.spec.slots[name].type in types and slot.turn < draft.frame.begun_at:
            draft.set_slot(name, None)


def _turn_down(draft: Draft, heard: SlotValue) -> None:
    slot = draft.spec.slots[heard.name]
    prompt = "unknown_name" if slot.type in draft.spec.names else "invalid_value"
    label = called(draft.spec, heard.name)[0]
    draft.say_one_of(slot.unknown or draft.spec.prompts[prompt], text=heard.text, label=label)
    ask_again(draft, heard.name)


def ask_again(draft: Draft, name: str) -> None:
    is_required = any(isinstance(step, Ask) and step.ask == name for step in draft.steps)
    draft.want(Wanted(name, skippable=not is_required))


def _echo(draft: Draft, names: list[str], before: dict[str, Value]) -> None:
    """Say back, in passing, values that replace others or were heard with middling confidence."""
    plain = []
    for name in names:
        slot, spec = draft.frame.slots[name], draft.spec.slots[name]
        if before.get(name) == slot.value or spec.type == "text" or doubts.needs_asking(draft, name):
            continue
        is_correction = name in before and draft.frame.begun_at < draft.state.turn
        if is_correction or doubts.needs_echo(draft, name):
            if spec.echo is not None:
                draft.say_one_of(spec.echo)
            elif spec.type != "number":
                plain.append(worded(draft.spec, slot.value, spec.type))
    if plain:
        draft.say("echo", value=listed(plain))
