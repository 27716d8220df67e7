"""From what a caller asked for to offers or the nearest alternative, and from a choice back to flights."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any

from dialogue.limits import is_ruled_out
from domains.air import speech
from domains.air.ledger import JOURNEYS, TURNAROUND, Journey, UnavailableError
from domains.air.search import DAYS_ON_SALE, SALES_CLOSE, Query, Window, search
from domains.air.timetable import Timetable
from domains.air.travel import CABINS, Itinerary
from domains.plugin import ActionContext, ActionResult

NEARBY_DAYS = (1, -1, 2, -2, 3, -3, 4, 5, 6, 7)


def query_from(context: ActionContext, origin: str, destination: str, *, returning: bool = False) -> Query:
    slots = context.slots
    leaving, arriving = slots.get("return_time" if returning else "time"), slots.get("arrival_time")
    return Query(
        origin=origin,
        destination=destination,
        day=date.fromisoformat(slots["return_date" if returning else "date"]),
        not_before=context.now + SALES_CLOSE,
        cabin=slots.get("cabin", "economy"),
        passengers=slots.get("passengers", 1),
        leaving=Window.parse(leaving) if leaving else None,
        arriving=Window.parse(arriving) if arriving else None,
        airline=slots.get("airline"),
        number=slots.get("flight_number"),
        nonstop=slots.get("stops") == "nonstop",
        via=slots.get("via"),
        preference=slots.get("preference"),
    )


def offer_flights(context: ActionContext, timetable: Timetable, query: Query, date_slot: str) -> ActionResult:
    origins = timetable.airports_of(query.origin)
    if not origins or not timetable.airports_of(query.destination):
        return ActionResult(say="schedule_changed", then="finish")
    today = context.now.astimezone(timetable.airports[origins[0]].zone).date()
    if query.day < today:
        return ActionResult(say="day_has_passed", ask=date_slot)
    if query.day > today + timedelta(days=DAYS_ON_SALE):
        return ActionResult(say="not_on_sale_yet", ask=date_slot)

    for prompt, tried in _alternatives(query, today, may_change_cabin="cabin" in context.slots):
        if found := search(timetable, tried):
            if tried.cabin != query.cabin:
                return ActionResult(
                    say=prompt, facts={"wanted": query.cabin, "free": tried.cabin}, ask="cabin"
                )
            wanted = [each for each in found if not is_ruled_out(speech.offer_values(each), context.facts)]
            return _offers(timetable, tried, wanted or found, prompt or (None if wanted else "only_unwanted"))
    return ActionResult(say="no_flights", then="finish")


def _alternatives(query: Query, today: date, *, may_change_cabin: bool) -> Iterator[tuple[str | None, Query]]:
    """What was asked for, then ever further departures from it, each with the prompt that owns up to it."""
    yield None, query
    relaxations: list[tuple[str, dict[str, Any]]] = [
        ("no_such_flight", {"number": None}),
        ("none_that_way", {"via": None}),
        ("none_nonstop", {"nonstop": False}),
        ("none_on_airline", {"airline": None}),
    ]
    for prompt, change in relaxations:
        if (relaxed := replace(query, **change)) != query:
            yield prompt, (query := relaxed)
    for cabin in CABINS if may_change_cabin else ():
        if cabin != query.cabin:
            yield "none_in_cabin", replace(query, cabin=cabin)
    for days in NEARBY_DAYS:
        if today <= (day := query.day + timedelta(days=days)) <= today + timedelta(days=DAYS_ON_SALE):
            yield "none_that_day", replace(query, day=day)


def _offers(
    timetable: Timetable, query: Query, found: Sequence[Itinerary], apology: str | None
) -> ActionResult:
    if not apology and not query.is_timely(found[0]):
        apology = "none_at_that_time"
    name_origin, name_destination = (
        len(timetable.airports_of(place)) > 1 for place in (query.origin, query.destination)
    )
    offers = tuple(
        speech.offer(each, query.passengers, name_origin=name_origin, name_destination=name_destination)
        for each in found
    )
    # A caller who names a flight has chosen it.
    if not apology and query.number and len(offers) == 1:
        return ActionResult(offers=offers, taken=True)
    fitting = sum(map(query.is_timely, found)) or None
    return ActionResult(
        say=apology or "flights_found", facts={"day": query.day.isoformat()}, offers=offers, fitting=fitting
    )


def chosen_journeys(context: ActionContext, timetable: Timetable, cabin: str) -> dict[Journey, Itinerary]:
    """The flights that the caller picked. Raises UnavailableError if they are no longer as offered."""
    journeys: dict[Journey, Itinerary] = {}
    for journey in JOURNEYS:
        if choice := context.facts.get(journey):
            itinerary = timetable.itinerary(choice["id"], cabin)
            if itinerary is None or not _is_as_offered(itinerary, choice, context.now):
                raise UnavailableError(journey)
            journeys[journey] = itinerary
    return journeys


def _is_as_offered(itinerary: Itinerary, choice: Mapping[str, Any], now: datetime) -> bool:
    unchanged = all(choice.get(name) == value for name, value in speech.offer_values(itinerary).items())
    return unchanged and itinerary.first.departs_at >= now + SALES_CLOSE


def offer_return(
    context: ActionContext, timetable: Timetable, query: Query, outbound: Itinerary
) -> ActionResult:
    """Flights back that leave after the outbound journey has landed."""
    if query.day < outbound.last.arrives.date():
        facts = {"landing": outbound.last.arrives.date().isoformat()}
        return ActionResult(say="return_too_soon", facts=facts, ask="return_date")
    not_before = max(query.not_before, outbound.last.arrives_at + TURNAROUND)
    result = offer_flights(context, timetable, replace(query, not_before=not_before), "return_date")
    return replace(result, say="flights_back") if result.say == "flights_found" else result
