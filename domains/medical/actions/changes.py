"""Reading, moving and cancelling an appointment, for a caller who can show that it is theirs."""

from datetime import date, datetime

from sqlalchemy import or_

from dialogue.wording import FORMATS
from domains.common import identity
from domains.medical import appointments, directory, tables
from domains.medical.actions.booking import stored
from domains.medical.actions.search import as_values, clock, when
from domains.medical.appointments import Appointment
from domains.medical.diary import Opening
from domains.plugin import ActionContext, ActionResult, Offer

PROOFS = ("reference", "phone")
NARROWING = {"old_date": "date", "doctor": "doctor", "department": "department"}


def identify(context: ActionContext) -> ActionResult:
    """Offer the caller's appointments, or take the one that they can only mean."""
    held = _verified(context)
    if isinstance(held, ActionResult):
        return held
    offers = _offers(context, held)
    for slot, name in (*NARROWING.items(), ("reference", "reference")):
        offers = [offer for offer in offers if offer.values[name] == context.slots.get(slot)] or offers
    is_clear = len(offers) == 1
    return ActionResult(say=None if is_clear else "several_held", offers=tuple(offers), taken=is_clear)


def look_up(context: ActionContext) -> ActionResult:
    held = _verified(context)
    if isinstance(held, ActionResult):
        return held
    offers = _offers(context, held)
    said: list[str] = []
    for appointment, offer in zip(held, offers, strict=True):
        said.append(f"You {'also ' if said else ''}have an appointment on {offer.title}.")
        said.append(f"{_with_whom(appointment.opening)}.")
        if problem := offer.values["problem"]:
            said.append(f"But {problem}, so it needs to be moved.")
    text = " ".join(["Here's what I found.", *said])
    if len(offers) > 1:
        return ActionResult(text=text)
    only = offers[0]
    return ActionResult(text=text, say="looked_up", facts=only.values, slots={"reference": only.id})


def move(context: ActionContext) -> ActionResult:
    reference, opening = context.facts["appointment"]["reference"], context.facts["opening"]
    start = datetime.fromisoformat(opening["start"])
    try:
        return stored(
            "moved", appointments.move(context.connection, reference, opening["doctor"], start, context.now)
        )
    except appointments.NotFreeError:
        return ActionResult(say="just_taken", redo="opening")
    except appointments.ClashError:
        return ActionResult(say="clash", redo="opening", slots={"time": None})
    except appointments.NotOpenError:
        return ActionResult(say="no_longer_open", then="finish")


def cancel(context: ActionContext) -> ActionResult:
    try:
        appointments.cancel(context.connection, context.facts["appointment"]["reference"], context.now)
    except appointments.NotOpenError:
        return ActionResult(say="no_longer_open", then="finish")
    return ActionResult(say="cancelled")


def _verified(context: ActionContext) -> list[Appointment] | ActionResult:
    """The appointments that the caller's details open, or the refusal, which is the same for everybody."""
    slots, name = context.slots, context.slots["name"]
    proofs = {proof: slots[proof] for proof in PROOFS if proof in slots}
    if not proofs:
        return ActionResult(say="no_proof", then="hand_over")
    birth_date = date.fromisoformat(slots["birth_date"])
    matches = or_(*(tables.appointments.c[proof] == value for proof, value in proofs.items()))
    claims = [
        f"medical name {identity.name_key(name)}",
        *(f"medical {proof} {value}" for proof, value in proofs.items()),
    ]
    tried = {"name": name, "birth_date": slots["birth_date"], **proofs}
    # One proof is enough, so a caller who gave both is asked again only for the phone number.
    doubts = ("name", "birth_date", "phone" if "phone" in proofs else "reference")

    def find() -> list[Appointment] | None:
        return appointments.held_by(context.connection, name, birth_date, matches, context.now) or None

    return identity.admit(context, tried, claims, find, doubts)


def _offers(context: ActionContext, held: list[Appointment]) -> list[Offer]:
    problems = appointments.broken(context.connection, held, context.now)

    def offer(appointment: Appointment) -> Offer:
        opening, reference = appointment.opening, appointment.reference
        who = f"{opening.doctor.title} in {directory.department_name(opening.doctor.department)}"
        values = {**as_values(opening), "reference": reference, "problem": problems.get(reference)}
        day = FORMATS["date"](values["date"])
        speech = f"{day}. At {clock(opening.start.time())}. {_with_whom(opening)}"
        return Offer(reference, when(opening), who, speech, values)

    return [offer(appointment) for appointment in held]


def _with_whom(opening: Opening) -> str:
    return f"With {opening.doctor.title}. In {directory.department_name(opening.doctor.department)}"
