"""Confirmation by confidence: a value is taken silently, said back in passing, or asked about."""

from dialogue.draft import Draft
from dialogue.spec import Ask, Run, Write
from dialogue.templates import placeholders

_OFTEN_MISHEARD = 2
_SURE = 0.9


def needs_asking(draft: Draft, name: str) -> bool:
    slot = draft.frame.slots[name]
    if slot.confirmed:
        return False
    # Whoever has been misheard twice should not sit through a whole read-back to hear of a third time.
    if len(draft.frame.turned_down.get(name, ())) >= _OFTEN_MISHEARD and slot.confidence < _SURE:
        return True
    return slot.confidence < draft.spec.confidence.ask and not _can_wait(draft, name)


def needs_echo(draft: Draft, name: str) -> bool:
    bounds, confidence = draft.spec.confidence, draft.frame.slots[name].confidence
    if _can_wait(draft, name):
        return confidence < bounds.ask and not _ends_the_asking(draft, name)
    return confidence < bounds.echo


def _ends_the_asking(draft: Draft, name: str) -> bool:
    """This slot was asked for and none is wanted after it, so the read-back comes in the same breath."""
    asked = [step.ask for step in draft.steps if isinstance(step, Ask)]
    if draft.state.asking not in asked or name not in asked:
        return False
    return all(later in draft.frame.slots for later in asked[asked.index(draft.state.asking) :])


def _can_wait(draft: Draft, name: str) -> bool:
    """The read-back will say it, and until then a mistake costs the caller neither a choice nor a try."""
    ahead = draft.steps[draft.frame.settled :]
    read_back = {
        path for step in ahead if isinstance(step, Write) for path, _ in placeholders(step.read_back)
    }
    costly = (step for step in ahead if isinstance(step, Run) and (step.choose or step.audited))
    return name in read_back and not any(name in step.uses for step in costly)
