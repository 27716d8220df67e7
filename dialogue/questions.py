"""Puts each kind of question, and puts it differently each time that the answer is not understood."""

from collections.abc import Sequence

from dialogue.draft import Draft, Step, digest, offer_as_fact
from dialogue.offers import PAGE
from dialogue.spec import YES_NO, Ask, Run, Write
from dialogue.state import EMERGENCY, Question, Wanted
from dialogue.wording import called, listed, worded

KEYED_DIGITS = {"phone": 10, "birth_date": 8}
"""The slot types that can be keyed, and how many digits make a whole value."""
SPELLED_TYPES = ("person", "reference")
HINT_AFTER_MISSES = 2
_POSITIONS = ("first_offer", "second_offer", "third_offer")


def ask_slot(draft: Draft, wanted: Wanted) -> Step:
    name, slot = wanted.slot, draft.spec.slots[wanted.slot]
    asks = [(index, step) for index, step in enumerate(draft.steps) if isinstance(step, Ask)]
    index, own = next(((index, step.question) for index, step in asks if step.ask == name), (None, ()))
    wordings = draft.spec.prompts.get(wanted.question or "") or (*own, *slot.ask[bool(own) :])
    draft.keep_for_repeating()
    _put(draft, wordings or draft.spec.prompts["ask_slot"], label=called(draft.spec, name)[0])
    if slot.type == YES_NO:
        _hint(draft, "yes_or_no", "key_yes_or_no")
        return draft.reply(Question("slot", "screening" if slot.screening else "confirm", name, slot.type))
    if slot.type in SPELLED_TYPES and (draft.reword or draft.state.misses >= HINT_AFTER_MISSES):
        # Words for letters are heard best, but are too much to ask of a caller at first.
        is_spelled_already = slot.type == "reference" or len(draft.frame.turned_down.get(name, ())) > 2
        draft.say("spell_with_words" if is_spelled_already else "spell")
    if slot.type in KEYED_DIGITS:
        _hint(draft, None, f"key_{slot.type}")
    return draft.reply(Question("slot", name, name, slot.type, index))


def ask_which(draft: Draft, name: str) -> Step:
    kind = draft.spec.slots[name].type
    draft.keep_for_repeating()
    candidates = [worded(draft.spec, value, kind) for value in draft.frame.unclear[name]]
    if len(candidates) > PAGE:
        draft.say("which_exactly", label=called(draft.spec, name)[0])
    else:
        draft.say("which", candidates=listed(candidates, "or"))
        _hint(draft, "by_position", "key_position")
    return draft.reply(Question("which", name, name, kind))


def ask_to_check(draft: Draft, name: str) -> Step:
    draft.keep_for_repeating()
    value = worded(draft.spec, draft.frame.slots[name].value, draft.spec.slots[name].type)
    draft.say("check", value=value, label=called(draft.spec, name)[0])
    _hint(draft, "yes_or_no", "key_yes_or_no")
    return draft.reply(Question("check", "confirm", name))


def ask_to_choose(draft: Draft, index: int, step: Run) -> Step:
    found = draft.frame.findings[index]
    offers = [offer_as_fact(offer)["speech"].rstrip(".") for offer in found.offers]
    content = digest([index, found.slots, offers, [offer.id for offer in found.offers]])
    draft.keep_for_repeating()
    if len(offers) == 1:
        draft.say("only_offer", offer=offers[0])
        _hint(draft, "yes_or_no", "key_position")
    elif found.in_view and not draft.state.misses:
        draft.say("that_one")
    else:
        if draft.state.question.read_out != content or draft.state.misses >= HINT_AFTER_MISSES:
            for prompt, offer in zip(_POSITIONS, offers, strict=False):
                draft.say(prompt, offer=offer)
        draft.say_one_of(step.question or draft.spec.prompts["choose"])
        _hint(draft, "by_position", "key_position")
    return draft.reply(Question("choice", "choice", step=index, read_out=content))


def request_digest(draft: Draft, index: int) -> str:
    """Stands for everything that a write would be given."""
    return digest([draft.frame.task, draft.frame.begun_at, index, draft.frame.values, draft.facts(index)])


def read_back(draft: Draft, index: int, step: Write) -> Step:
    draft.keep_for_repeating()
    draft.say_one_of([step.read_back])
    _hint(draft, "yes_or_no", "key_yes_or_no")
    return draft.reply(Question("read_back", "confirm", step=index, read_out=request_digest(draft, index)))


def ask_what_to_change(draft: Draft) -> Step:
    draft.say("what_to_change")
    return draft.reply(Question("amend"))


def ask_to_start(draft: Draft, task: str, wordings: Sequence[str]) -> Step:
    draft.keep_for_repeating()
    draft.say_one_of(wordings, task=draft.spec.tasks[task].label)
    _hint(draft, "yes_or_no", "key_yes_or_no")
    return draft.reply(Question("start", "confirm", task=task))


def ask_openly(draft: Draft) -> Step:
    draft.keep_for_repeating()
    if draft.frame.task == EMERGENCY:
        draft.say("after_emergency")
        return draft.reply(Question("open"))
    if draft.state.misses >= HINT_AFTER_MISSES:
        draft.say("help")
        _hint(draft, None, "key_person")
    if draft.frame.finished and not draft.state.misses and not draft.reword:
        draft.say("anything_else")
        return draft.reply(Question("anything_else"))
    draft.say("how_can_i_help")
    return draft.reply(Question("open"))


def _put(draft: Draft, wordings: Sequence[str], label: str) -> None:
    attempt = max(draft.state.misses, draft.reword)
    draft.say_one_of([wordings[min(attempt, len(wordings) - 1)]], label=label)


def _hint(draft: Draft, spoken: str | None, keyed: str) -> None:
    if draft.state.misses >= HINT_AFTER_MISSES and draft.state.channel.keypad:
        draft.say(keyed)
    elif draft.state.misses and spoken:
        draft.say(spoken)
