"""The actions on a booking that exists: looking it up, changing it and cancelling it."""

from dataclasses import replace

from domains.air import speech
from domains.air.disruptions import disruptions
from domains.air.ledger import Booking, Journey, Ledger, UnavailableError, in_order, total_cents
from domains.air.offering import chosen_journeys, offer_flights, offer_return, query_from
from domains.air.search import Query
from domains.air.selling import confirmation
from domains.air.timetable import Timetable
from domains.common.identity import admit, name_key, same_name
from domains.plugin import ActionContext, ActionResult


def identify(context: ActionContext) -> ActionResult:
    """The only way to a booking: later steps reach it through the `held` fact, never through the slots."""
    timetable = Timetable(context.connection)
    reference, name = context.slots["reference"], context.slots["name"]
    tried = {"reference": reference, "name": name}

    def find() -> Booking | None:
        booking = Ledger(timetable, context.now).get(reference)
        return booking if booking and same_name(name, booking.party.name) else None

    claims = [f"air reference {reference}", f"air name {name_key(name)}"]
    booking = admit(context, tried, claims, find, doubts=tuple(tried))
    if isinstance(booking, ActionResult):
        return booking
    if booking.status == "cancelled":
        return ActionResult(say="was_cancelled", then="finish")
    held = {
        **speech.journeys_in_full(booking.journeys),
        "reference": booking.reference,
        "seats": speech.seats(booking.party.passengers, booking.party.cabin),
    }
    return ActionResult(facts={"held": held, "has_return": "return" in booking.journeys})


def describe(context: ActionContext) -> ActionResult:
    timetable = Timetable(context.connection)
    booking = _held(context, timetable)
    if faults := disruptions(timetable, booking, context.now):
        return ActionResult(say="disrupted", facts={"faults": " ".join(faults)}, then="hand_over")
    return ActionResult(say="your_booking")


def check_open(context: ActionContext) -> ActionResult:
    booking = _held(context, Timetable(context.connection))
    return ActionResult() if booking.is_open(context.now) else ActionResult(say="has_flown", then="finish")


def cancel(context: ActionContext) -> ActionResult:
    ledger = Ledger(Timetable(context.connection), context.now)
    booking = ledger.get_to_change(context.facts["held"]["reference"])
    if booking is None or booking.status == "cancelled":
        return ActionResult(say="was_cancelled", then="finish")
    ledger.cancel(booking)
    return ActionResult(say="cancelled")


def plan_change(context: ActionContext) -> ActionResult:
    """Settle which journey is meant, and keep its day when the caller gave only a new time."""
    timetable, slots = Timetable(context.connection), context.slots
    booking = _held(context, timetable)
    if booking.demo != timetable.is_demo:
        return describe(context)
    means_return = slots.get("journey") == "return" or slots.keys() == {"return_time"}
    if "return" not in booking.journeys:
        if means_return or "return_date" in slots:
            return ActionResult(say="has_no_return", then="finish")
    elif booking.journeys["outbound"].first.departs_at <= context.now:
        if slots.get("journey") == "outbound":
            return ActionResult(say="has_flown", then="finish")
        means_return = True
    elif not slots:
        return ActionResult(ask="journey")

    if means_return:
        day = slots.get("date") or slots.get("return_date")
        time = slots.get("time") or slots.get("return_time")
        day = day or (time and _day_of(booking, "return"))
        moved = {"journey": "return", "date": None, "time": None, "return_date": day, "return_time": time}
        return ActionResult(slots=moved, facts={"talked_about": {"return_date": _day_of(booking, "return")}})
    facts = {"talked_about": {"date": _day_of(booking, "outbound")}}
    if "time" in slots and "date" not in slots:
        return ActionResult(slots={"date": _day_of(booking, "outbound")}, facts=facts)
    return ActionResult(facts=facts)


def find_new_outbound(context: ActionContext) -> ActionResult:
    timetable = Timetable(context.connection)
    return offer_flights(context, timetable, _query(context, _held(context, timetable), "outbound"), "date")


def check_return(context: ActionContext) -> ActionResult:
    """A flight out that lands after the flight back means that both must move."""
    timetable = Timetable(context.connection)
    booking = _held(context, timetable)
    outbound = timetable.itinerary(context.facts["outbound"]["id"], booking.party.cabin)
    if outbound and not in_order({**booking.journeys, "outbound": outbound}):
        return ActionResult(
            say="return_must_move", facts={"day": _day_of(booking, "return")}, ask="return_date"
        )
    return ActionResult()


def find_new_return(context: ActionContext) -> ActionResult:
    timetable = Timetable(context.connection)
    booking, choice = _held(context, timetable), context.facts.get("outbound")
    outbound = (
        timetable.itinerary(choice["id"], booking.party.cabin) if choice else booking.journeys["outbound"]
    )
    if outbound is None:
        return ActionResult(say="gone", redo="outbound")
    return offer_return(context, timetable, _query(context, booking, "return"), outbound)


def quote_change(context: ActionContext) -> ActionResult:
    timetable = Timetable(context.connection)
    booking = _held(context, timetable)
    try:
        journeys = chosen_journeys(context, timetable, booking.party.cabin)
    except UnavailableError as error:
        return ActionResult(say="gone", redo=error.journey)
    before, after = (
        booking.total_cents,
        total_cents({**booking.journeys, **journeys}, booking.party.passengers),
    )
    difference = None
    if before is not None and after is not None:
        more_or_less = f"{speech.money(abs(after - before))} {'more' if after > before else 'less'}"
        difference = "the same" if after == before else more_or_less
    return ActionResult(facts={"flights": speech.journeys_in_full(journeys), "difference": difference})


def change(context: ActionContext) -> ActionResult:
    timetable = Timetable(context.connection)
    ledger = Ledger(timetable, context.now)
    booking = ledger.get_to_change(context.facts["held"]["reference"])
    if booking is None or booking.status == "cancelled":
        return ActionResult(say="was_cancelled", then="finish")
    try:
        journeys = chosen_journeys(context, timetable, booking.party.cabin)
        if not in_order({**booking.journeys, **journeys}):
            # Somebody else has moved the other journey since it was checked.
            return ActionResult(say="schedule_changed", then="finish")
        return confirmation("changed", ledger.move(booking, journeys))
    except UnavailableError as error:
        return ActionResult(say="gone", redo=error.journey)


def _held(context: ActionContext, timetable: Timetable) -> Booking:
    booking = Ledger(timetable, context.now).get(context.facts["held"]["reference"])
    if booking is None:
        raise LookupError("the booking was erased during the call")
    return booking


def _day_of(booking: Booking, journey: Journey) -> str:
    return booking.journeys[journey].first.departs.date().isoformat()


def _query(context: ActionContext, booking: Booking, journey: Journey) -> Query:
    old = booking.journeys[journey]
    origin, destination = old.first.origin.code, old.last.destination.code
    query = query_from(context, origin, destination, returning=journey == "return")
    return replace(query, cabin=booking.party.cabin, passengers=booking.party.passengers, excluded=old.id)
