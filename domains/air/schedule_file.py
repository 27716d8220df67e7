"""Reading an operator's schedule from a spreadsheet, row by row."""

import functools
import re
import unicodedata
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import available_timezones

from domains.air import gazetteer
from domains.air.travel import CABINS, EVERY_DAY, Airline, Airport, Flight
from domains.common import cells
from domains.common.importing import BadFileError
from domains.common.spreadsheet import Heading, Row, remembering

ASSUMED_SEATS = 100
MOST_SEATS = 999
MOST_DOLLARS = 100_000
DAY = timedelta(days=1)
_DAY_COLUMNS = {"days", "date", "year", "month", "day", "first_day", "last_day"}

_optional = functools.partial(Heading, required=False)
# The aliases include the names in the US Bureau of Transportation Statistics' files.
HEADINGS = (
    _optional(
        "airline", ("carrier", "airline code", "UniqueCarrier", "Reporting_Airline", "OP_UNIQUE_CARRIER")
    ),
    _optional("airline_name", ("carrier name",)),
    Heading("flight_number", ("flight", "flight no", "FlightNum", "number", "OP_CARRIER_FL_NUM")),
    Heading("origin", ("from", "origin airport", "departure airport")),
    Heading("destination", ("to", "dest", "destination airport", "arrival airport")),
    Heading("departure", ("departs", "depart", "departure time", "dep", "dep time", "STD", "CRSDepTime")),
    _optional("arrival", ("arrives", "arrive", "arrival time", "arr", "arr time", "STA", "CRSArrTime")),
    _optional("minutes", ("duration", "CRSElapsedTime")),
    _optional(
        "days",
        (
            "weekdays",
            "weekday",
            "days of week",
            "DayOfWeek",
            "days of operation",
            "operating days",
            "frequency",
        ),
    ),
    _optional("date", ("flight date", "FL_DATE", "departure date")),
    _optional("year"),
    _optional("month"),
    _optional("day", ("DayofMonth",)),
    _optional("first_day", ("valid from", "start date", "effective from")),
    _optional("last_day", ("valid until", "valid to", "end date", "effective to")),
    _optional("economy_seats", ("seats", "capacity")),
    _optional("economy_fare", ("fare", "price")),
    *(_optional(f"{cabin}_{part}") for cabin in CABINS[1:] for part in ("seats", "fare")),
    *(_optional(f"{end}_{part}") for end in ("origin", "destination") for part in ("city", "time_zone")),
)


class _Service(NamedTuple):
    """All that a row says, but for the days."""

    airline: str
    number: int
    origin: Airport
    destination: Airport
    departure: time
    arrival: time | None
    cabins: dict[str, tuple[int, int | None]]


class ScheduleFile:
    """Turns rows into flights, and gathers the airports and airlines that they name."""

    def __init__(self, rows: Sequence[Row], today: date) -> None:
        self.airports: dict[str, Airport] = {}
        self.airlines: dict[str, Airline] = {}
        self._today = today
        self._seatings: dict[object, dict[str, tuple[int, int | None]]] = {}
        columns = rows[0].header.positions
        self.has_days = bool({"days", "day", "date"} & columns.keys())
        self.has_seats = "economy_seats" in columns
        self._cabins = [
            "economy",
            *(each for each in CABINS[1:] if {f"{each}_seats", f"{each}_fare"} & columns.keys()),
        ]
        dates = [column for column in ("date", "first_day", "last_day") if column in columns]
        self._read_date = cells.date_reader(row.text(column) for row in rows for column in dates)
        # Where other times are written like 745, a 5 is five past midnight.
        times = (row.text(column) for row in rows for column in ("departure", "arrival"))
        self._unpadded = any(map(re.compile(r"\d{3,4}(\.0)?").fullmatch, times))
        # A file with a row for each day says the same of a flight many times, and of a day too.
        self._day = remembering(self._read_day, rows[0].header, _DAY_COLUMNS)
        self._days = remembering(self._read_days, rows[0].header, _DAY_COLUMNS)
        self._service = remembering(self._read_service, rows[0].header, columns.keys() - _DAY_COLUMNS)
        self.sample_week = self._is_sample_week(rows)

    def flight(self, row: Row) -> Flight:
        service = airline, number, origin, destination, departure, _, cabins = self._service(row)
        day, weekdays, first_day, last_day = self._days(row)
        minutes = _minutes(row, service, day or first_day or self._today)
        route = origin.code, destination.code
        return Flight(airline, number, *route, departure, minutes, weekdays, first_day, last_day, cabins)

    def _read_service(self, row: Row) -> _Service:
        airline, number = self._designator(row)
        origin, destination = self._airport(row, "origin"), self._airport(row, "destination")
        if origin == destination:
            raise row.fault("destination", f"the flight leaves from {origin.code} too")
        departure = row.required("departure", self._clock)
        arrival = row.optional("arrival", lambda text: self._clock(re.sub(r"\s*\(?\+\d\)?$", "", text)))
        return _Service(airline, number, origin, destination, departure, arrival, self._seats(row))

    def _designator(self, row: Row) -> tuple[str, int]:
        prefix, number = row.required("flight_number", _flight_number)
        written = unicodedata.normalize("NFKC", cells.words(row.text("airline"))).rstrip(".") or prefix
        if not written or re.search(r"[/+]", written):
            raise row.fault("airline", "the airline's code or name is needed, without / or +")
        airline = gazetteer.airline(written)
        if name := cells.words(row.text("airline_name")):
            self.airlines[airline.code] = Airline(airline.code, name)
        self.airlines.setdefault(airline.code, airline)
        return airline.code, number

    def _airport(self, row: Row, end: str) -> Airport:
        code = row.required(end, _airport_code)
        if code not in self.airports:
            known = gazetteer.airport(code)
            city, zone = cells.words(row.text(f"{end}_city")), row.optional(f"{end}_time_zone", _time_zone)
            if known:
                self.airports[code] = known._replace(
                    city=city or known.city, time_zone=zone or known.time_zone
                )
            elif city and zone:
                self.airports[code] = Airport(code, f"{city} airport", city, "", zone)
            else:
                remedy = f"Check it, or give the columns {end}_city and {end}_time_zone"
                raise row.fault(end, f"{code} is not a known airport code. {remedy}")
        return self.airports[code]

    def _clock(self, text: str) -> time:
        text = text.removesuffix(".0")
        return cells.clock_time(text.zfill(3) if self._unpadded and text.isdigit() else text)

    def _read_day(self, row: Row) -> date | None:
        if "month" not in row.header.positions:
            return row.optional("date", self._read_date)
        year, month, day = (row.required(part, cells.whole_number) for part in ("year", "month", "day"))
        try:
            return date(year, month, day)
        except (ValueError, OverflowError):
            raise row.fault("day", f"there is no date {year}-{month}-{day}") from None

    def _read_days(self, row: Row) -> tuple[date | None, int, date | None, date | None]:
        """The row's own date, if it has one, then the weekdays and the first and last day."""
        if day := self._day(row):
            only = None if self.sample_week else day
            return day, 1 << day.weekday(), only, only
        first_day, last_day = (row.optional(end, self._read_date) for end in ("first_day", "last_day"))
        if first_day and last_day and last_day < first_day:
            raise row.fault("last_day", f"it is before the first day, {first_day}")
        if not self.has_days:
            return None, EVERY_DAY, first_day, last_day
        # An empty cell is not taken for "daily": that would sell flights which do not exist.
        column = next(name for name in ("days", "date", "day") if name in row.header.positions)
        weekdays = sum(1 << weekday for weekday in row.required(column, cells.weekdays))
        return None, weekdays, first_day, last_day

    def _is_sample_week(self, rows: Sequence[Row]) -> bool:
        """Dates that all lie in one past week stand for every week."""
        days = {day for row in rows if (day := self._day(row))}
        if not days or max(days) >= self._today:
            return False
        if max(days) - min(days) >= 7 * DAY:
            raise BadFileError(
                f"{rows[0].header.file.name}: all its dates, {min(days)} to {max(days)}, have passed. "
                "Give coming dates, or one past week to repeat."
            )
        return True

    def _seats(self, row: Row) -> dict[str, tuple[int, int | None]]:
        cabins = {}
        for cabin in self._cabins:
            fare, seats = row.optional(f"{cabin}_fare", _fare), row.optional(f"{cabin}_seats", _seat_count)
            if cabin == "economy" and not self.has_seats:
                seats = ASSUMED_SEATS
            if seats is None and (cabin == "economy" or fare is not None):
                raise row.fault(f"{cabin}_seats", "the number of seats is needed")
            if seats:
                cabins[cabin] = seats, fare
        # Rows with the same seats and fares share one mapping, since there may be millions.
        return self._seatings.setdefault(tuple(cabins.items()), cabins)


def _minutes(row: Row, service: _Service, day: date) -> int:
    """The arrival is what passengers are told, so it wins over a duration."""
    if service.arrival is None:
        minutes = row.optional("minutes", cells.whole_number)
        if not minutes or minutes >= 24 * 60:
            raise row.fault("arrival", "an arrival time is needed, or a duration of under a day in minutes")
        return minutes
    departs, zone = datetime.combine(day, service.departure, service.origin.zone), service.destination.zone
    landing = datetime.combine(departs.astimezone(zone), service.arrival, zone)
    if (seconds := landing.timestamp() - departs.timestamp()) < 0:
        seconds = (landing + DAY).timestamp() - departs.timestamp()
    if not seconds:
        raise row.fault(
            "arrival", "the flight lands at the moment it leaves. Times are local to each airport"
        )
    return int(seconds) // 60


def _flight_number(text: str) -> tuple[str, int]:
    """The airline's code, if it is written before the number, and the number."""
    match = re.fullmatch(r"([A-Z]{2,3}|[A-Z]\d|\d[A-Z])?[\s-]*(\d{1,4}|\d[,.\s]\d{3})(?:\.0)?", text.upper())
    if not match:
        raise ValueError(f"{text!r} is not a flight number such as 212 or DL212")
    return match[1] or "", cells.whole_number(match[2])


def _airport_code(text: str) -> str:
    if len(text) != 3 or not text.isalnum() or not text.isascii():
        raise ValueError(f"{text!r} is not an airport code such as BOS")
    return text.upper()


def _time_zone(text: str) -> str:
    if text not in available_timezones():
        raise ValueError(f"{text!r} is not a time zone such as America/Chicago")
    return text


def _seat_count(text: str) -> int:
    if (seats := cells.whole_number(text)) > MOST_SEATS:
        raise ValueError(f"{text} is more than {MOST_SEATS} seats")
    return seats


def _fare(text: str) -> int:
    if (fare := cells.cents(text)) > 100 * MOST_DOLLARS:
        raise ValueError(f"{text} is more than ${MOST_DOLLARS:,}")
    return fare
