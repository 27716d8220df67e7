"""The actions of booking a flight."""

from collections.abc import Sequence

from domains.air import speech
from domains.air.ledger import BOOKING, Booking, Journeys, Ledger, Party, UnavailableError, total_cents
from domains.air.offering import chosen_journeys, offer_flights, offer_return, query_from
from domains.air.timetable import Timetable
from domains.air.travel import Itinerary
from domains.common.identity import plain_name
from domains.plugin import ActionContext, ActionResult

MOST_PASSENGERS = 9
MOST_OPEN_BOOKINGS = 6


def check_request(context: ActionContext) -> ActionResult:
    """Turn down at once what no search could satisfy."""
    timetable, slots = Timetable(context.connection), context.slots
    if set(timetable.airports_of(slots["origin"])) & set(timetable.airports_of(slots["destination"])):
        # A caller who insists on the destination was misheard about the origin.
        doubted = "origin" if context.facts.get("doubted") == "destination" else "destination"
        return ActionResult(say="same_place", facts={"doubted": doubted}, ask=doubted)
    if not 1 <= slots["passengers"] <= MOST_PASSENGERS:
        return ActionResult(say="party_size", facts={"most": MOST_PASSENGERS}, ask="passengers")
    return ActionResult()


def find_outbound(context: ActionContext) -> ActionResult:
    query = query_from(context, context.slots["origin"], context.slots["destination"])
    return offer_flights(context, Timetable(context.connection), query, "date")


def find_return(context: ActionContext) -> ActionResult:
    timetable = Timetable(context.connection)
    query = query_from(context, context.slots["destination"], context.slots["origin"], returning=True)
    outbound = timetable.itinerary(context.facts["outbound"]["id"], query.cabin)
    if outbound is None:
        return ActionResult(say="gone", redo="outbound")
    return offer_return(context, timetable, query, outbound)


def quote(context: ActionContext) -> ActionResult:
    """Work out what is read back before booking."""
    timetable, party = Timetable(context.connection), _party(context)
    try:
        journeys = chosen_journeys(context, timetable, party.cabin)
    except UnavailableError as error:
        return ActionResult(say="gone", redo=error.journey)
    total = total_cents(journeys, party.passengers)
    facts = {
        "flights": speech.journeys_in_full(journeys),
        "seats": speech.seats(party.passengers, party.cabin),
        "one_way": None if "return" in journeys else "one way",
        "total": None if total is None else total / 100,
    }
    held = Ledger(timetable, context.now).open_bookings(party.name, party.phone)
    # A name that only sounds the same may be the caller's, misheard, or a relative's.
    warning = "may_be_booked" if _names_on_trip(held, journeys) else None
    return _refusal(held, party, journeys) or ActionResult(say=warning, facts=facts)


def book(context: ActionContext) -> ActionResult:
    timetable, party = Timetable(context.connection), _party(context)
    ledger = Ledger(timetable, context.now)
    ledger.hold_person(party.name, party.phone)
    for repeated in ledger.find(BOOKING.request_key == context.key):
        return confirmation("booked", repeated)
    try:
        journeys = chosen_journeys(context, timetable, party.cabin)
        held = ledger.open_bookings(party.name, party.phone)
        return _refusal(held, party, journeys) or confirmation(
            "booked", ledger.sell(party, journeys, context.key, context.conversation)
        )
    except UnavailableError as error:
        return ActionResult(say="gone", redo=error.journey)


def confirmation(prompt: str, booking: Booking) -> ActionResult:
    """Leave the conversation's slots saying what is stored, which may be another day than was asked for."""
    first = booking.journeys["outbound"].first
    slots: dict[str, str | int] = {
        "reference": booking.reference,
        "date": first.departs.date().isoformat(),
        "time": f"{first.departs:%H:%M}",
        "airline": first.airline.code,
        "flight_number": first.number,
    }
    if back := booking.journeys.get("return"):
        slots |= {
            "return_date": back.first.departs.date().isoformat(),
            "return_time": f"{back.first.departs:%H:%M}",
        }
    return ActionResult(say=prompt, slots=slots, summary=speech.summary(booking))


def _party(context: ActionContext) -> Party:
    slots = context.slots
    return Party(slots["name"], slots["phone"], slots["passengers"], slots["cabin"])


def _refusal(held: Sequence[Booking], party: Party, journeys: Journeys) -> ActionResult | None:
    # A name and a phone number do not open a booking, so the caller hears no more than they said themselves.
    if plain_name(party.name) in _names_on_trip(held, journeys):
        return ActionResult(say="already_booked", then="finish")
    if len(held) >= MOST_OPEN_BOOKINGS:
        return ActionResult(say="too_many_bookings", then="hand_over")
    return None


def _names_on_trip(held: Sequence[Booking], journeys: Journeys) -> set[str]:
    wanted = {_trip(itinerary) for itinerary in journeys.values()}
    return {
        plain_name(booking.party.name)
        for booking in held
        if wanted & {_trip(itinerary) for itinerary in booking.journeys.values()}
    }


def _trip(itinerary: Itinerary) -> tuple[object, ...]:
    """Flights between the same cities on the same day are the same trip."""
    ends = itinerary.first.origin, itinerary.last.destination
    return (*(airport.metro or airport.code for airport in ends), itinerary.first.departs.date())
