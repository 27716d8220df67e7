"""The actions that answer questions: a flight's times, an offer's details and the airline's policies."""

from collections.abc import Sequence
from datetime import date, timedelta

from sqlalchemy import select

from dialogue.offers import at_position
from dialogue.wording import FORMATS, listed
from domains.air import speech, tables
from domains.air.timetable import FLIGHT, Timetable
from domains.air.travel import Flight, Itinerary, Leg
from domains.plugin import Action, ActionContext, ActionResult, Offer

TOPICS = ("baggage", "check_in", "refunds", "payment", "airport", "on_board")
MOST_LEGS_TOLD = 3


def flight_times(context: ActionContext) -> ActionResult:
    timetable, slots = Timetable(context.connection), context.slots
    conditions = [FLIGHT.number == slots["flight_number"]]
    if "airline" in slots:
        conditions.append(FLIGHT.airline == slots["airline"])
    conditions += [
        FLIGHT[end].in_(timetable.airports_of(slots[end]))
        for end in ("origin", "destination")
        if end in slots
    ]
    flights = timetable.flights(*conditions)
    carriers = {flight.airline for flight in flights}
    if len(carriers) > 1:
        # A caller who has just been offered a flight with this number means that one.
        offered = {
            each.values["airline"]
            for each in context.offers
            if each.values["flight_number"] == slots["flight_number"]
        }
        if len(offered & carriers) != 1:
            return ActionResult(ask="airline")
        flights = [flight for flight in flights if flight.airline in offered]
    if not flights:
        return ActionResult(say="unknown_flight")
    legs = _next_legs(context, timetable, flights)
    if not legs:
        return ActionResult(say="not_flying_then")
    told = [
        f"It leaves {speech.place(leg.origin)} at {speech.clock(leg.departs)}, "
        f"and lands in {speech.place(leg.destination)} at {speech.arrival(Itinerary((leg,)))}."
        for leg in legs[:MOST_LEGS_TOLD]
    ]
    facts = {
        "flight": speech.flight_name(legs[0]),
        "day": speech.day(legs[0].departs),
        "times": " ".join(told),
    }
    return ActionResult(say="flight_times", facts=facts)


def _next_legs(context: ActionContext, timetable: Timetable, flights: Sequence[Flight]) -> list[Leg]:
    """On the day asked about or, if none was, on the first day from today that the flight operates."""
    if "date" in context.slots:
        days = [date.fromisoformat(context.slots["date"])]
    else:
        today = context.now.astimezone(timetable.airports[flights[0].origin].zone).date()
        days = [today + timedelta(days=ahead) for ahead in range(7)]
    legs = next(filter(None, (timetable.legs(flights, day, "economy") for day in days)), [])
    return sorted(legs, key=lambda leg: leg.departs_at)


def offer_details(context: ActionContext) -> ActionResult:
    timetable = Timetable(context.connection)
    found = [each for offer in _offers_meant(context) if (each := timetable.itinerary(offer.id, "economy"))]
    if not found:
        return ActionResult(say="no_flight_yet")
    if len(found) == 1:
        return ActionResult(text=speech.details(found[0]))
    told = [
        f"The {speech.clock(each.first.departs)} "
        + (f"stops in {each.first.destination.city}" if each.stops else "is nonstop")
        + f", and lands in {speech.place(each.last.destination)} at {speech.arrival(each)}."
        for each in found
    ]
    return ActionResult(text=" ".join(told))


def offer_price(context: ActionContext) -> ActionResult:
    offers = _offers_meant(context)
    if not offers:
        return ActionResult(say="no_flight_yet")
    if any(offer.values["price"] is None for offer in offers):
        return ActionResult(say="no_fare")
    prices = [
        f"the {FORMATS['time'](offer.values['time'])} is {FORMATS['money'](str(offer.values['price']))}"
        for offer in offers
    ]
    return ActionResult(say="fares", facts={"prices": listed(prices)})


def _offers_meant(context: ActionContext) -> Sequence[Offer]:
    position = at_position(len(context.offers), context.slots.get("ordinal"))
    return context.offers if position is None else [context.offers[position]]


def policy(topic: str) -> Action:
    def answer(context: ActionContext) -> ActionResult:
        text = context.connection.scalar(
            select(tables.policies.c.answer).where(tables.policies.c.topic == topic)
        )
        return ActionResult(say="policy", facts={"policy": text}) if text else ActionResult(say="no_policy")

    return answer
