"""`voxdesk import flights` and `voxdesk import policies`."""

import functools
import gc
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, timedelta

from sqlalchemy import delete, insert, select

from domains.air import gazetteer, tables
from domains.air.disruptions import disruptions
from domains.air.enquiries import TOPICS
from domains.air.ledger import BOOKING, LEG, SEAT, Ledger
from domains.air.schedule_file import ASSUMED_SEATS, HEADINGS, ScheduleFile
from domains.air.seasons import as_seasons
from domains.air.timetable import Timetable, replace_schedule
from domains.air.travel import Flight, miles, usual_minutes
from domains.common import cells, datasets
from domains.common.importing import BadFileError, ImportJob, ImportReport
from domains.common.spreadsheet import Header, Heading, read_rows

DOUBTS_SHOWN = 10
LONGEST_ANSWER = 400

Listed = tuple[Flight, int]
"""A flight and the number of its row."""


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Millions of rows hold no cycles, and searching them for some would take a quarter of the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_without_collecting()
def import_flights(job: ImportJob) -> ImportReport:
    """Replace the whole schedule. The file is read before anything is locked."""
    rows = read_rows(job.file, HEADINGS)
    schedule = ScheduleFile(rows, job.now.date())
    services: defaultdict[tuple[object, ...], list[Listed]] = defaultdict(list)
    header, count = rows[0].header, len(rows)
    rows.reverse()
    for _ in job.progress(range(count), "Reading flights"):
        row = rows.pop()  # Its memory goes to the flights that follow.
        flight = schedule.flight(row)
        services[flight.airline, flight.number, flight.origin, flight.destination].append(
            (flight, row.number)
        )
    checked = job.progress(list(services.values()), "Checking")
    listed = [each for service in checked for each in _merged(service, header)]
    flights = list(as_seasons(flight for flight, _ in listed))

    with job.database.write() as connection:
        was_demo = datasets.begin_import(connection, tables.DOMAIN)
        if was_demo:
            connection.execute(delete(tables.policies))
            # Bookings on invented flights are kept, but hold no seats on real ones.
            connection.execute(
                delete(tables.seats).where(SEAT.booking_id.in_(select(BOOKING.id).where(BOOKING.demo)))
            )
        replace_schedule(connection, schedule.airports.values(), schedule.airlines.values(), flights)
        broken = list(_broken_bookings(job, Timetable(connection)))
    return ImportReport("\n".join(_summary(schedule, header, count, listed)), was_demo, broken)


def _merged(service: Sequence[Listed], header: Header) -> list[Listed]:
    """Join the rows of one flight that differ only in the weekday, and refuse rows that contradict."""
    merged: list[Listed] = []
    running: list[int] = []
    for flight, row in sorted(service, key=lambda each: each[0].first_day or date.min):
        running = [
            at for at in running if (merged[at][0].last_day or date.max) >= (flight.first_day or date.min)
        ]
        twin = None
        for at in running:
            other, other_row = merged[at]
            if other._replace(weekdays=flight.weekdays) == flight:
                twin = at
            elif other.weekdays & flight.weekdays:
                problem = f"row {other_row} gives this flight other times, seats or dates for the same day"
                raise header.fault(row, "flight_number", problem)
        if twin is None:
            running.append(len(merged))
            merged.append((flight, row))
        else:
            other, other_row = merged[twin]
            merged[twin] = other._replace(weekdays=other.weekdays | flight.weekdays), other_row
    return merged


def _broken_bookings(job: ImportJob, timetable: Timetable) -> Iterator[str]:
    # A day earlier than the site's covers every airport's own today.
    coming = select(LEG.booking_id).where(LEG.day >= job.now.date() - timedelta(days=1))
    bookings = Ledger(timetable, job.now).find(BOOKING.status == "booked", BOOKING.id.in_(coming))
    for booking in job.progress(bookings, "Checking bookings"):
        if faults := disruptions(timetable, booking, job.now):
            yield f"{booking.reference}: {' '.join(faults)}"


def _summary(schedule: ScheduleFile, header: Header, rows: int, listed: Sequence[Listed]) -> Iterator[str]:
    yield f"Imported {rows:,} rows of flights."
    yield f"Airports: {len(schedule.airports)}. Airlines: {len(schedule.airlines)}."
    if schedule.sample_week:
        yield "Their dates lie in one past week, so they repeat every week."
    if unused := header.unused:
        yield f"Columns that were not used: {', '.join(unused)}."
    if not schedule.has_days:
        yield "The file has no days or date column, so each flight leaves daily."
    if not schedule.has_seats:
        yield f"The file has no seats column, so {ASSUMED_SEATS} economy seats are sold on each flight."
    if any(fare is None for flight, _ in listed for _, fare in flight.cabins.values()):
        yield "Where there is no fare, the desk quotes none."
    if doubts := sorted(row for flight, row in listed if _is_implausible(flight)):
        shown = ", ".join(map(str, doubts[:DOUBTS_SHOWN])) + (" and more" if doubts[DOUBTS_SHOWN:] else "")
        yield f"Check the times in row {shown}: the flying time does not fit the distance."


def _is_implausible(flight: Flight) -> bool:
    usual = _usual_minutes(flight.origin, flight.destination)
    return usual is not None and not usual / 4 <= flight.minutes <= usual * 2 + 30


@functools.lru_cache(maxsize=16384)
def _usual_minutes(origin: str, destination: str) -> float | None:
    one, other = gazetteer.position(origin), gazetteer.position(destination)
    return usual_minutes(miles(one, other)) if one and other else None


def import_policies(job: ImportJob) -> ImportReport:
    """Replace what the desk says about baggage, check-in and the like."""
    answers: dict[str, str] = {}
    for row in read_rows(job.file, [Heading("topic"), Heading("answer", ("text", "policy"))]):
        topic, answer = row.required("topic", _topic), row.required("answer", cells.words)
        if len(answer) > LONGEST_ANSWER:
            raise row.fault("answer", f"more than {LONGEST_ANSWER} characters are too many to listen to")
        if answers.setdefault(topic, answer) != answer:
            raise row.fault("topic", f"an earlier row has another answer for {topic}")
    with job.database.write() as connection:
        if not datasets.revision(connection, tables.DOMAIN) or datasets.begin_import(
            connection, tables.DOMAIN
        ):
            raise BadFileError("import your flights first: your policies are never mixed with demo flights")
        connection.execute(delete(tables.policies))
        connection.execute(
            insert(tables.policies), [{"topic": key, "answer": text} for key, text in answers.items()]
        )
    return ImportReport(f"Imported answers on {', '.join(answers)}.", retired_demo=False)


def _topic(text: str) -> str:
    topic = re.sub(r"[\s-]+", "_", text.lower())
    if topic not in TOPICS:
        raise ValueError(f"{text!r} is none of {', '.join(TOPICS)}")
    return topic
