"""Takes in what an action answered. Only here does the desk say that something was found or done."""

from dataclasses import replace

from dialogue import handover, offers, tasks
from dialogue.actions import ActionResult
from dialogue.agenda import given_facts, used_slots
from dialogue.draft import Draft, Step, digest
from dialogue.events import Clause
from dialogue.misses import miss
from dialogue.spec import Run, Write
from dialogue.state import EMERGENCY, Finding, Frame, Question, Wanted
from dialogue.templates import sentences

_AS_GOOD_AS_SURE = 0.9


def take_result(draft: Draft, index: int | None, result: ActionResult) -> Step | None:
    if index is None:
        return _take_fallback(draft, result)
    step = draft.steps[index]
    has_words = bool(result.say or result.text)
    if isinstance(step, Write) and not has_words:
        return take_failure(draft, index, unknown=True)
    result = _with_one_doubt(draft, result)
    _take_slots(draft, result)
    if isinstance(step, Run):
        _take_found(draft, index, step, result)
    else:
        _take_written(draft, index, result)
    return _follow(draft, result)


def _with_one_doubt(draft: Draft, result: ActionResult) -> ActionResult:
    slots, doubted = draft.frame.slots, draft.frame.doubted
    if not (doubts := [name for name in result.doubts if name in slots]):
        return result
    # Typed values are all but equally sure, and keep the action's order.
    name = min(doubts, key=lambda name: (doubted.count(name), min(slots[name].confidence, _AS_GOOD_AS_SURE)))
    if name in doubted and not result.say:
        draft.count_refusal()
    draft.update_frame(doubted=(*doubted, name))
    draft.reword = True
    return replace(result, ask=name)


def _take_slots(draft: Draft, result: ActionResult) -> None:
    answered = {*draft.frame.slots, *draft.frame.skipped}
    emptied = {result.ask, *(name for name, value in result.slots.items() if value is None)} & answered
    if result.redo or (emptied and (result.say or result.text)):
        draft.count_refusal()
    for name, value in result.slots.items():
        if value is None:
            draft.set_slot(name, None)
        elif draft.frame.values.get(name) != value:
            draft.fill(name, value)
    if result.ask:
        draft.want(Wanted(result.ask, result.question))
    for index, step in enumerate(draft.steps):
        if isinstance(step, Run) and result.redo and step.choose == result.redo:
            draft.set_finding(index, None)


def _take_found(draft: Draft, index: int, step: Run, result: ActionResult) -> None:
    before = draft.frame.findings.get(index)
    found = Finding(used_slots(draft, step), digest(given_facts(draft, index, step)), result.facts)
    found = replace(found, waiting=bool(result.ask))
    draft.set_finding(index, found)
    if not step.choose or result.ask or result.start or result.then != "go_on":
        _say(draft, result)
    elif not result.offers:
        _say(draft, result, otherwise="no_offers")
        tasks.finish(draft)
    elif before and before.browse and before.slots == found.slots:
        _browse(draft, index, before, result)
    else:
        _offer(draft, index, step, before, result)


def _offer(draft: Draft, index: int, step: Run, before: Finding | None, result: ActionResult) -> None:
    found = draft.frame.findings[index]
    page = result.offers[: result.fitting or None][: offers.PAGE]
    found = replace(found, offers=page, seen=tuple(offer.id for offer in page))
    if before and before.chosen and _same_but_for(before, found, step.keeps):
        kept = next((offer for offer in result.offers if offer.id == before.chosen.id), None)
        if kept:
            # Positions go on meaning what the caller heard, though prices may have moved.
            fresh = {offer.id: offer for offer in result.offers}
            still = all(offer.id in fresh for offer in before.offers)
            heard = tuple(fresh[offer.id] for offer in before.offers) if still else (kept,)
            draft.set_finding(index, replace(found, offers=heard, chosen=kept, chosen_at=before.chosen_at))
            return
    if result.taken:
        found = replace(found, offers=page[:1], seen=found.seen[:1], chosen=page[0])
    draft.set_finding(index, found)
    _say(draft, result, otherwise="offers" if len(found.offers) > 1 else None)


def _same_but_for(before: Finding, found: Finding, keeps: tuple[str, ...]) -> bool:
    names = {*before.slots, *found.slots} - set(keeps)
    return all(before.slots.get(name) == found.slots.get(name) for name in names)


def _browse(draft: Draft, index: int, before: Finding, result: ActionResult) -> None:
    page = offers.next_page(result.offers, before)
    if page:
        draft.progress()
    else:
        draft.say(f"nothing_{before.browse}")
        heard = {offer.id for offer in before.offers}
        page = tuple(offer for offer in result.offers if offer.id in heard) or result.offers[: offers.PAGE]
    seen = tuple(dict.fromkeys([*before.seen, *(offer.id for offer in page)]))
    draft.set_finding(index, replace(draft.frame.findings[index], offers=page, seen=seen))


def _take_written(draft: Draft, index: int, result: ActionResult) -> None:
    draft.set_finding(index, Finding(draft.frame.values, facts=result.facts))
    _say(draft, result)
    if not result.ask and not result.redo:
        draft.update_frame(settled=index + 1)
        draft.update(summary=result.summary)


def _take_fallback(draft: Draft, result: ActionResult) -> Step | None:
    if result == ActionResult():
        return miss(draft)
    draft.progress()
    if result.start:
        tasks.switch_to(draft, result.start)
    for name, value in result.slots.items():
        if value is not None and draft.task and draft.frame.under_way and name in draft.task.slots:
            draft.fill(name, value)
            draft.update_frame(wanted=None)
    _say(draft, result)
    return _follow(draft, replace(result, start=None)) if result.then != "finish" else None


def _say(draft: Draft, result: ActionResult, otherwise: str | None = None) -> None:
    draft.said += [Clause(sentence, personal=True) for sentence in sentences(result.text or "")]
    if prompt := result.say or (None if result.text else otherwise):
        draft.say(prompt, **result.facts)


def _follow(draft: Draft, result: ActionResult) -> Step | None:
    if result.then == "emergency":
        return end_in_emergency(draft)
    if result.start:
        tasks.begin(draft, result.start)
    elif result.then != "go_on":
        tasks.finish(draft)
    return handover.hand_over(draft, "domain") if result.then == "hand_over" else None


def end_in_emergency(draft: Draft) -> Step:
    """The line stays open, since the guard leans towards caution and may be wrong."""
    draft.update(frame=Frame(EMERGENCY, finished=True), suspended=(), remembered={}, summary=None)
    draft.progress()
    draft.keep_for_repeating()
    return draft.reply(Question("open"))


def take_failure(draft: Draft, index: int | None, *, unknown: bool) -> Step | None:
    if index is None:
        return miss(draft)
    if not isinstance(draft.steps[index], Write):
        draft.say("action_failed")
        if draft.task and draft.task.aside:
            tasks.finish(draft)
            return None
        return handover.hand_over(draft, "failed")
    if unknown:
        draft.say("write_unknown")
        tasks.finish(draft)
        return handover.hand_over(draft, "unknown_outcome")
    draft.say("write_failed")
    draft.count_refusal()
    return handover.hand_over(draft, "failed") if draft.frame.refusals > 1 else None
