"""The schedule in SQL: reading dated legs from the weekly pattern, and replacing the pattern."""

import functools
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta

from sqlalchemy import ColumnElement, Connection, Table, bindparam, delete, exists, func, insert, select

from domains.air import tables
from domains.air.travel import Airline, Airport, Flight, Itinerary, Leg
from domains.common import datasets

FLIGHT = tables.flights.c
_FLIGHTS = select(*(FLIGHT[field] for field in Flight._fields))
_AIRPORTS, _AIRLINES = select(tables.airports), select(tables.airlines)
_SERVICE = _FLIGHTS.where(
    *(FLIGHT[field] == bindparam(field) for field in ("airline", "number", "origin", "destination"))
)
_SEAT = tables.seats.c
_SEATS_SOLD = (
    select(_SEAT.leg, func.count())
    .where(_SEAT.leg.in_(bindparam("legs", expanding=True)), _SEAT.cabin == bindparam("cabin"))
    .group_by(_SEAT.leg)
)


def flying_on(days: Collection[date]) -> ColumnElement[bool]:
    """Narrows a query to flights that may operate on one of the days. `Flight.flies_on` has the last word."""
    weekdays = sum({1 << day.weekday() for day in days})
    return (
        (FLIGHT.weekdays.bitwise_and(weekdays) > 0)
        & (FLIGHT.first_day.is_(None) | (FLIGHT.first_day <= max(days)))
        & (FLIGHT.last_day.is_(None) | (FLIGHT.last_day >= min(days)))
    )


class Timetable:
    """The schedule as one transaction sees it."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    @functools.cached_property
    def airports(self) -> dict[str, Airport]:
        """Those that are served, and those that only an older booking still names."""
        rows = self.connection.execute(_AIRPORTS).all()
        regions = Counter(city for city, _ in {(city, region) for _, _, city, region, *_ in rows})
        return {
            code: Airport(code, name, city, region, zone, metro, has_namesake=regions[city] > 1)
            for code, name, city, region, zone, metro in rows
        }

    @functools.cached_property
    def airlines(self) -> dict[str, Airline]:
        return {row[0]: Airline(*row) for row in self.connection.execute(_AIRLINES).all()}

    @functools.cached_property
    def is_demo(self) -> bool:
        return datasets.is_demo(self.connection, tables.DOMAIN)

    def served(self) -> tuple[list[Airport], list[Airline]]:
        code = tables.airports.c.code
        flown = exists().where(FLIGHT.origin == code) | exists().where(FLIGHT.destination == code)
        places = self.connection.scalars(select(code).where(flown).order_by(code))
        carriers = self.connection.scalars(select(FLIGHT.airline).distinct().order_by(FLIGHT.airline))
        return [self.airports[place] for place in places], [self.airlines[carrier] for carrier in carriers]

    def airports_of(self, place: str) -> list[str]:
        """The airports that an airport's code or a metropolitan code stands for."""
        return [airport.code for airport in self.airports.values() if place in (airport.code, airport.metro)]

    def hubs_between(self, origins: Sequence[str], destinations: Sequence[str]) -> list[str]:
        """The airports where one could change planes, the smallest detour first."""
        there = self._shortest(FLIGHT.destination, FLIGHT.origin.in_(origins))
        onward = self._shortest(FLIGHT.origin, FLIGHT.destination.in_(destinations))
        hubs = (there.keys() & onward.keys()) - {*origins, *destinations}
        return sorted(hubs, key=lambda hub: (there[hub] + onward[hub], hub))

    def _shortest(self, end: ColumnElement[str], condition: ColumnElement[bool]) -> dict[str, int]:
        return dict(
            self.connection.execute(
                select(end, func.min(FLIGHT.minutes)).where(condition).group_by(end)
            ).all()
        )

    def flights(self, *conditions: ColumnElement[bool]) -> list[Flight]:
        return [Flight(*row) for row in self.connection.execute(_FLIGHTS.where(*conditions)).all()]

    def legs(self, flights: Iterable[Flight], day: date, cabin: str) -> list[Leg]:
        """Those of the flights that leave on that day, by the origin's calendar."""
        return [self._leg(flight, day, cabin) for flight in flights if flight.flies_on(day)]

    def _leg(self, flight: Flight, day: date, cabin: str) -> Leg:
        origin, destination = self.airports[flight.origin], self.airports[flight.destination]
        departs_at = flight.departs_at(day, origin.zone)
        arrives_at = departs_at + timedelta(minutes=flight.minutes)
        capacity, fare = flight.cabins.get(cabin, (0, None))
        airline = self.airlines[flight.airline]
        return Leg(airline, flight.number, origin, destination, departs_at, arrives_at, fare, capacity)

    def leg(self, key: str, cabin: str) -> Leg | None:
        """What the schedule now holds under a `Leg.key`."""
        airline, number, origin, destination, day = key.split("/")
        service = {"airline": airline, "number": int(number), "origin": origin, "destination": destination}
        flights = [Flight(*row) for row in self.connection.execute(_SERVICE, service).all()]
        return next(iter(self.legs(flights, date.fromisoformat(day), cabin)), None)

    def itinerary(self, itinerary_id: str, cabin: str) -> Itinerary | None:
        keys = itinerary_id.split("+")
        legs = tuple(leg for key in keys if (leg := self.leg(key, cabin)))
        return Itinerary(legs) if len(legs) == len(keys) else None

    def seats_sold(self, keys: Collection[str], cabin: str) -> dict[str, int]:
        return dict(self.connection.execute(_SEATS_SOLD, {"legs": list(keys), "cabin": cabin}).all())


def replace_schedule(
    connection: Connection,
    airports: Iterable[Airport],
    airlines: Iterable[Airline],
    flights: Iterable[Flight],
) -> None:
    """Put in a whole new schedule. Airports and airlines that bookings name are kept."""
    old, leg = Timetable(connection), tables.legs.c
    booked = connection.execute(select(leg.airline, leg.origin, leg.destination).distinct()).all()
    kept_airports = {code: old.airports[code] for _, *route in booked for code in route}
    kept_airlines = {code: old.airlines[code] for code, *_ in booked}
    contents: Sequence[tuple[Table, Iterable[Airport | Airline | Flight]]] = [
        (tables.airports, (kept_airports | {airport.code: airport for airport in airports}).values()),
        (tables.airlines, (kept_airlines | {airline.code: airline for airline in airlines}).values()),
        (tables.flights, flights),
    ]
    for table, records in contents:
        connection.execute(delete(table))
        columns = [column.name for column in table.c if column.name != "id"]
        connection.execute(
            insert(table), [{name: getattr(record, name) for name in columns} for record in records]
        )
