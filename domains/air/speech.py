"""How flights and bookings are put into words. Times are each airport's own."""

from datetime import datetime

from dialogue.wording import FORMATS, listed
from domains.air.ledger import Booking, Journeys
from domains.air.travel import Airport, Itinerary, Leg
from domains.plugin import Offer, Summary

CABIN_NAMES = {"business": "business class", "first": "first class"}


def clock(moment: datetime) -> str:
    return FORMATS["time"](f"{moment:%H:%M}")


def day(moment: datetime) -> str:
    return FORMATS["date"](moment.date().isoformat())


def money(cents: int) -> str:
    return FORMATS["money"](str(cents / 100))


def duration(minutes: int) -> str:
    parts = zip(divmod(minutes, 60), ("hour", "minute"), strict=True)
    return " ".join(_counted(count, unit) for count, unit in parts if count)


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def place(airport: Airport) -> str:
    """The city or, where it has several airports, which of them."""
    if not airport.metro:
        return (
            f"{airport.city}, {airport.region}" if airport.has_namesake and airport.region else airport.city
        )
    return airport.name if airport.city in airport.name else f"{airport.city} {airport.name}"


def seats(passengers: int, cabin: str) -> str:
    return _counted(passengers, f"{CABIN_NAMES.get(cabin, cabin.replace('_', ' '))} seat")


def flight_name(leg: Leg) -> str:
    return f"{leg.airline.name} flight {leg.number}"


def arrival(itinerary: Itinerary) -> str:
    arrives = itinerary.last.arrives
    return f"{clock(arrives)} on {arrives:%A}" if _is_overnight(itinerary) else clock(arrives)


def _is_overnight(itinerary: Itinerary) -> bool:
    return itinerary.last.arrives.date() != itinerary.first.departs.date()


def _change_of_planes(itinerary: Itinerary) -> list[str]:
    return [f"It stops in {itinerary.first.destination.city}."] if itinerary.stops else []


def in_full(itinerary: Itinerary) -> str:
    """Speech is cached by the sentence, so each holds one thing and is likely to have been said before."""
    first, last = itinerary.first, itinerary.last
    route = f"From {place(first.origin)}. To {place(last.destination)}."
    departure = f"On {day(first.departs)}. {flight_name(first)}. Leaving at {clock(first.departs)}."
    return " ".join([route, departure, *_change_of_planes(itinerary)])


def details(itinerary: Itinerary) -> str:
    first, last = itinerary.first, itinerary.last
    times = (
        f"{flight_name(first)} leaves {place(first.origin)} at {clock(first.departs)}, "
        f"and you land in {place(last.destination)} at {arrival(itinerary)}, local time."
    )
    if not itinerary.stops:
        return f"{times} It's nonstop, and takes {duration(itinerary.minutes)}."
    layover = duration(int((last.departs_at - first.arrives_at).total_seconds()) // 60)
    return f"{times} You have {layover} in {place(first.destination)} to change to {flight_name(last)}."


def offer(itinerary: Itinerary, passengers: int, *, name_origin: bool, name_destination: bool) -> Offer:
    """Airports are named where the caller gave a city that has several."""
    first, last, fare = itinerary.first, itinerary.last, itinerary.fare_cents
    carriers = listed(list(dict.fromkeys(leg.airline.name for leg in itinerary.legs)))
    price = "" if fare is None else money(fare) + (" each" if passengers > 1 else "")
    sentences = [
        f"{carriers}.",
        *([f"From {first.origin.name}."] if name_origin else []),
        *([f"To {last.destination.name}."] if name_destination else []),
        f"Leaving at {clock(first.departs)}.",
        *_change_of_planes(itinerary),
        f"Landing at {clock(last.arrives)}.",
        *([f"That's on {last.arrives:%A}."] if _is_overnight(itinerary) else []),
        *([f"It costs {price}."] if price else []),
    ]
    stops = f"One stop in {first.destination.city}" if itinerary.stops else "Nonstop"
    route = f"{first.origin.code} to {last.destination.code}"
    return Offer(
        id=itinerary.id,
        title=f"{clock(first.departs)} to {arrival(itinerary)}, {flight_name(first)}",
        detail=" · ".join(
            filter(None, (day(first.departs), route, stops, duration(itinerary.minutes), price))
        ),
        speech=" ".join(sentences).removesuffix("."),
        values=offer_values(itinerary),
    )


def offer_values(itinerary: Itinerary) -> dict[str, str | float | None]:
    """What a caller can pick an offer by."""
    first, fare = itinerary.first, itinerary.fare_cents
    return {
        "date": first.departs.date().isoformat(),
        "time": f"{first.departs:%H:%M}",
        "arrival_time": f"{itinerary.last.arrives:%H:%M}",
        "minutes": itinerary.minutes,
        "price": None if fare is None else fare / 100,
        "airline": first.airline.code,
        "flight_number": first.number,
        "stops": "one_stop" if itinerary.stops else "nonstop",
    }


def journeys_in_full(journeys: Journeys) -> dict[str, str]:
    return {journey: in_full(itinerary) for journey, itinerary in journeys.items()}


def summary(booking: Booking) -> Summary:
    itinerary = booking.journeys["outbound"]
    first, last = itinerary.first, itinerary.last
    title = f"{flight_name(first)} from {place(first.origin)} to {place(last.destination)}"
    location = f"{first.origin.name} ({first.origin.code})"
    return Summary(title, first.departs, last.arrives, location, booking.reference)
