"""The operator's routes: doctors, free times, leave and bookings."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, time, tzinfo
from itertools import chain, islice
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, HTTPException, Path, Query
from sqlalchemy import ColumnElement, Connection, RowMapping, delete, select

from domains.common.identity import name_key
from domains.medical import appointments, directory, schemas, tables
from domains.medical.appointments import Appointment
from domains.medical.diary import DAY, Clinic, Diary, clinics_of
from domains.medical.schemas import Day, Text
from domains.plugin import Site
from domains.routing import CsvResponse, CurrentDatabase, CurrentSite, RequestedPage, export_csv
from nlu.interpretation import phone_value
from store.paging import Listing, Page

router = APIRouter()
BOOKINGS = tables.appointments.c
Item = TypeVar("Item")
RequestedSearch = Annotated[schemas.Search, Depends()]


@router.get("/doctors")
def list_doctors(database: CurrentDatabase, department: Text | None = None) -> schemas.Doctors:
    """The doctors who take appointments, with their weekly clinics."""
    with database.read() as connection:
        doctors = directory.staff(connection, department)
        clinics: defaultdict[str, list[Clinic]] = defaultdict(list)
        for clinic in clinics_of(connection, doctors):
            clinics[clinic.doctor_id].append(clinic)
    return schemas.Doctors(items=[schemas.Doctor.of(doctor, clinics[doctor.id]) for doctor in doctors])


@router.get("/openings")
def list_openings(
    database: CurrentDatabase,
    site: CurrentSite,
    department: Text | None = None,
    doctor: Text | None = None,
    date: Annotated[Day | None, Query(description="Only this day. Without it, the soonest.")] = None,
    limit: Annotated[int, Query(ge=1, le=500)] = 100,
) -> schemas.Openings:
    """Free appointments, earliest first."""
    now = _now(site)
    with database.read() as connection:
        diary = Diary(connection, directory.staff(connection, department, doctor), now)
        free = diary.free(date) if date else chain.from_iterable(diary.free_days(now.date()))
        return schemas.Openings(items=[schemas.Opening.of(opening) for opening in islice(free, limit)])


@router.get("/leave")
def list_leave(database: CurrentDatabase, site: CurrentSite) -> schemas.Leaves:
    """Leave that is not over yet, each with the bookings that still fall in it."""
    now = _now(site)
    query = select(tables.leaves).where(tables.leaves.c.last_day >= now.date())
    with database.read() as connection:
        rows = connection.execute(query.order_by(tables.leaves.c.first_day, tables.leaves.c.id)).all()
        wishes = {
            row.id: schemas.NewLeave(doctor=row.doctor_id, first_day=row.first_day, last_day=row.last_day)
            for row in rows
        }
        return schemas.Leaves(items=[_leave(connection, key, wish, now) for key, wish in wishes.items()])


@router.post("/leave", status_code=201)
def add_leave(database: CurrentDatabase, site: CurrentSite, leave: schemas.NewLeave) -> schemas.Leave:
    """Close a doctor's days to new bookings. Those already made are kept, and listed for you to ring."""
    with database.write() as connection:
        if not directory.staff(connection, doctor=leave.doctor):
            raise HTTPException(404, "there is no such doctor")
        leave_id = appointments.add_leave(connection, leave.doctor, leave.first_day, leave.last_day)
        return _leave(connection, leave_id, leave, _now(site))


@router.delete("/leave/{leave_id}", status_code=204)
def remove_leave(database: CurrentDatabase, leave_id: Annotated[int, Path(ge=1, lt=2**63)]) -> None:
    with database.write() as connection:
        if not connection.execute(delete(tables.leaves).filter_by(id=leave_id)).rowcount:
            raise HTTPException(404, "there is no such leave")


@router.get("/bookings")
def list_bookings(
    database: CurrentDatabase, site: CurrentSite, paging: RequestedPage, search: RequestedSearch
) -> Page[schemas.CheckedBooking]:
    """Bookings in the order of their times."""
    with database.read() as connection:
        page = _listing(search, lambda row: Appointment.from_row(row, site.time_zone), site).page(
            connection, paging
        )
        return Page(items=_checked(connection, page.items, _now(site)), next_cursor=page.next_cursor)


@router.get("/bookings.csv", response_class=CsvResponse)
def export_bookings(database: CurrentDatabase, site: CurrentSite, search: RequestedSearch) -> CsvResponse:
    listing = _listing(
        search, lambda row: schemas.Booking.of(Appointment.from_row(row, site.time_zone)), site
    )
    return export_csv(database, listing, schemas.Booking, "appointments")


@router.get("/bookings/{reference}")
def read_booking(database: CurrentDatabase, site: CurrentSite, reference: Text) -> schemas.CheckedBooking:
    with database.read() as connection:
        return _checked(connection, [_find(connection, reference, site)], _now(site))[0]


@router.post("/bookings/{reference}/move")
def move_booking(
    database: CurrentDatabase, site: CurrentSite, reference: Text, move: schemas.Move
) -> schemas.Booking:
    """Move a booking to one of the openings."""
    with _refusing(), database.write() as connection:
        held = _find(connection, reference, site)
        doctor = move.doctor or held.opening.doctor.id
        start = move.start if move.start.tzinfo else move.start.replace(tzinfo=site.time_zone)
        return schemas.Booking.of(appointments.move(connection, held.reference, doctor, start, _now(site)))


@router.post("/bookings/{reference}/cancel")
def cancel_booking(database: CurrentDatabase, site: CurrentSite, reference: Text) -> schemas.Booking:
    with _refusing(), database.write() as connection:
        held = _find(connection, reference, site)
        return schemas.Booking.of(appointments.cancel(connection, held.reference, _now(site)))


def _now(site: Site) -> datetime:
    return datetime.now(site.time_zone)


def _find(connection: Connection, reference: str, site: Site) -> Appointment:
    query = appointments.WITH_DOCTORS.where(BOOKINGS.reference == reference.upper())
    if row := connection.execute(query).mappings().first():
        return Appointment.from_row(row, site.time_zone)
    raise HTTPException(404, "there is no such booking")


def _listing(search: schemas.Search, item: Callable[[RowMapping], Item], site: Site) -> Listing[Item]:
    equal = {
        BOOKINGS.reference: search.reference and search.reference.strip().upper(),
        BOOKINGS.doctor_id: search.doctor,
        tables.doctors.c.department: search.department,
        BOOKINGS.status: search.status,
        BOOKINGS.name_key: search.name and name_key(search.name),
        BOOKINGS.phone: search.phone and phone_value(re.sub(r"[^\d+]", "", search.phone)),
    }
    query = appointments.WITH_DOCTORS.where(
        *(column == value for column, value in equal.items() if value is not None),
        *_between(search.first_day, search.last_day, site.time_zone),
    )
    return Listing(query, [BOOKINGS.starts_at, BOOKINGS.reference], item)


def _between(
    first_day: date | None, last_day: date | None, zone: tzinfo | None
) -> Iterator[ColumnElement[bool]]:
    if first_day:
        yield BOOKINGS.starts_at >= datetime.combine(first_day, time(), zone)
    if last_day:
        yield BOOKINGS.starts_at < datetime.combine(last_day + DAY, time(), zone)


def _checked(
    connection: Connection, held: Sequence[Appointment], now: datetime
) -> list[schemas.CheckedBooking]:
    ahead = [one for one in held if one.status == "booked" and one.opening.start > now]
    problems = appointments.broken(connection, ahead, now)
    return [
        schemas.CheckedBooking(**dict(schemas.Booking.of(one)), problem=problems.get(one.reference))
        for one in held
    ]


def _leave(connection: Connection, leave_id: int, leave: schemas.NewLeave, now: datetime) -> schemas.Leave:
    days = _between(leave.first_day, leave.last_day, now.tzinfo)
    affected = appointments.upcoming(connection, now, BOOKINGS.doctor_id == leave.doctor, *days)
    return schemas.Leave(id=leave_id, affected=[schemas.Booking.of(one) for one in affected], **dict(leave))


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except appointments.NotFreeError:
        raise HTTPException(409, "the doctor has no free appointment at that time") from None
    except appointments.ClashError:
        raise HTTPException(409, "the patient has another appointment at that time") from None
    except appointments.NotOpenError:
        raise HTTPException(409, "the booking is cancelled, or its time has passed") from None
