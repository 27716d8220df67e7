"""What the airline's desk is likely to speak of, for `often_said` in domain.yaml."""

import calendar

from sqlalchemy import Connection, func, select

from domains.air import speech, tables
from domains.air.timetable import FLIGHT, Timetable
from domains.air.travel import CABINS
from domains.plugin import Site

_USUAL_PARTIES = range(1, 7)


def likely_values(connection: Connection, _site: Site) -> dict[str, list[str]]:
    known = Timetable(connection).airports
    busiest = select(FLIGHT.origin).group_by(FLIGHT.origin).order_by(func.count().desc(), FLIGHT.origin)
    airports = [known[code] for code in connection.scalars(busiest)]
    return {
        # An offer names an airport only within a city that the caller gave.
        "airport": [each.name for each in airports if each.metro] + list(map(speech.place, airports)),
        "city": [airport.city for airport in airports],
        "weekday": list(calendar.day_name),
        "party": list(map(str, _USUAL_PARTIES)),
        "seats": [speech.seats(party, cabin) for party in _USUAL_PARTIES for cabin in CABINS],
        "policy": list(connection.scalars(select(tables.policies.c.answer))),
    }
