"""Turns about offers: picking one by position, time, name or price, and asking for others."""

import re
from dataclasses import replace

from dialogue import offers
from dialogue.actions import Offer
from dialogue.draft import Draft, offer_as_fact
from dialogue.spec import Run
from dialogue.state import Browse
from nlu.interpretation import Interpretation, Value

_ASKS_WHICH = re.compile(r"\b(which|what('s| is))\b", re.IGNORECASE)
_TAKES_IT = re.compile(r"\b(take|book|give me|go (with|for)|want|i'd like)\b", re.IGNORECASE)
_POSITIONS = ("first", "second", "third")


def latest_choice(draft: Draft) -> int | None:
    """The step whose offers are being chosen from, or were last."""
    if draft.state.question.kind == "choice":
        return draft.state.question.step
    open_to_change = range(draft.frame.settled, len(draft.steps)) if draft.frame.under_way else ()
    found = draft.frame.findings
    return max((index for index in open_to_change if index in found and found[index].chosen), default=None)


def choose(draft: Draft, index: int, offer: Offer | None) -> None:
    found = draft.frame.findings[index]
    draft.set_finding(index, replace(found, chosen=offer, chosen_at=draft.state.turn, pointed_out=None))
    draft.progress()


def browse(draft: Draft, index: int, direction: Browse) -> None:
    found = draft.frame.findings[index]
    # Once one is chosen, "anything later?" means later than that one.
    heard = (found.chosen,) if found.chosen and direction != "more" else found.offers
    draft.set_finding(index, replace(found, offers=heard, chosen=None, pointed_out=None, browse=direction))


def point_out(draft: Draft, index: int, offer: Offer | None) -> None:
    draft.set_finding(index, replace(draft.frame.findings[index], pointed_out=offer.id if offer else None))
    draft.progress()


def tell_which(draft: Draft, heard: Interpretation) -> bool:
    """Answer "which is the fastest?", and leave the choice to the caller. False for any other turn."""
    index, shown, preference = draft.state.question.step, draft.state.offers, heard.slot("preference")
    is_question = _ASKS_WHICH.search(heard.text) and not _TAKES_IT.search(heard.text)
    if index is None or len(shown) < 2 or not is_question or not preference or heard.slots[1:]:
        return False
    best = offers.preferred(shown, preference.value) if preference.value else None
    if best:
        draft.say("pointed_out", quality=preference.value, position=_POSITIONS[shown.index(best)])
        point_out(draft, index, best)
    return best is not None


def pick(draft: Draft, heard: Interpretation) -> Interpretation | None:
    """If the turn picks an offer, choose it and return what else was said."""
    index = latest_choice(draft)
    if index is None or not isinstance(step := draft.steps[index], Run):
        return None
    is_asked = draft.state.question.kind == "choice"
    if not is_asked and heard.act != "choose":
        return None
    found = draft.frame.findings[index]
    offered_as = {target: source for source, target in step.hears.items()} if is_asked else {}
    names = {value.name: offered_as.get(value.name, value.name) for value in heard.slots}
    described = {
        names[value.name]: value.value
        for value in heard.slots
        if value.value is not None
        and value.name not in step.keeps
        and any(names[value.name] in offer.values for offer in found.offers)
    }
    offer = _meant(found.offers, heard, described, is_searchable="preference" in step.uses)
    if offer is None or offer == found.chosen:
        return None
    choose(draft, index, offer)
    if draft.state.question.kind not in ("choice", "read_back", "amend"):
        draft.say("echo", value=offer_as_fact(offer)["speech"])
    spent = {*described, "ordinal", "preference"}
    return replace(heard, slots=tuple(value for value in heard.slots if names[value.name] not in spent))


def _meant(
    shown: tuple[Offer, ...], heard: Interpretation, described: dict[str, Value], *, is_searchable: bool
) -> Offer | None:
    is_picking = heard.act in ("choose", "yes") or heard.answer == "yes"
    fitting = offers.fitting(shown, described, loosely=is_picking)
    if heard.denied and not is_picking:
        return None
    if ordinal := heard.slot("ordinal"):
        position = offers.at_position(len(shown), ordinal.value)
        return shown[position] if position is not None and shown[position] in fitting else None
    preference = heard.slot("preference")
    if preference and preference.value and (is_picking or not is_searchable):
        return offers.preferred(fitting, preference.value)
    # "What about Wednesday?" asks for a new search, but "9:15" can only mean the offer at 9:15.
    names_a_time = "time" in described and "-" not in str(described["time"])
    is_meant = described and (names_a_time or (is_picking and heard.answer != "no"))
    return fitting[0] if is_meant and len(fitting) == 1 else None


def names_another(draft: Draft, index: int, heard: Interpretation) -> bool:
    """Whether a position or a preference in the turn points away from what was chosen."""
    found = draft.frame.findings[index]
    points = any(heard.slot(name) for name in ("ordinal", "preference"))
    return points and _meant(found.offers, heard, {}, is_searchable=False) != found.chosen
