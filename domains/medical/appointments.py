"""Making, finding, moving and cancelling appointments, for callers and for staff alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from typing import Any

from sqlalchemy import ColumnElement, Connection, Executable, RowMapping, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from domains.common.datasets import hold_imports
from domains.common.identity import name_key, plain_name, same_name
from domains.common.locks import lock
from domains.common.references import new_reference
from domains.medical.diary import Diary, Opening
from domains.medical.directory import Doctor, staff
from domains.medical.tables import DOMAIN, appointments, doctors, leaves
from store.erasure import Person

MOST_OPEN = 4
"""How many appointments one patient may have ahead of them."""

WITH_DOCTORS = select(appointments, doctors.c.name.label("doctor_name"), doctors.c.department).join(doctors)


class NotFreeError(Exception):
    """The doctor is not free then, or is no longer."""


class ClashError(Exception):
    """The patient has another appointment at that time."""


class TooManyError(Exception):
    """The patient has as many appointments as one person may hold."""


class NotOpenError(Exception):
    """The appointment was cancelled, or has begun, or never was."""


@dataclass(frozen=True, slots=True)
class Patient:
    name: str
    birth_date: date
    phone: str


@dataclass(frozen=True, slots=True)
class Appointment:
    reference: str
    patient: Patient
    opening: Opening
    status: str

    @classmethod
    def from_row(cls, row: RowMapping, zone: tzinfo | None) -> "Appointment":
        doctor = Doctor(row["doctor_id"], row["doctor_name"], row["department"])
        start, end = row["starts_at"].astimezone(zone), row["ends_at"].astimezone(zone)
        patient = Patient(row["name"], row["birth_date"], row["phone"])
        return cls(row["reference"], patient, Opening(doctor, start, end, row["location"]), row["status"])


def upcoming(connection: Connection, now: datetime, *conditions: ColumnElement[bool]) -> list[Appointment]:
    query = WITH_DOCTORS.where(appointments.c.status == "booked", appointments.c.starts_at > now, *conditions)
    rows = connection.execute(query.order_by(appointments.c.starts_at, appointments.c.reference)).mappings()
    return [Appointment.from_row(row, now.tzinfo) for row in rows]


def held_by(
    connection: Connection, name: str, birth_date: date, proof: ColumnElement[bool], now: datetime
) -> list[Appointment]:
    """The upcoming appointments of the person so named and born, for which `proof` holds."""
    person = (appointments.c.name_key == name_key(name), appointments.c.birth_date == birth_date)
    return [
        found for found in upcoming(connection, now, *person, proof) if same_name(name, found.patient.name)
    ]


def of_patient(connection: Connection, patient: Patient, now: datetime) -> list[Appointment]:
    return held_by(connection, patient.name, patient.birth_date, appointments.c.phone == patient.phone, now)


@dataclass(frozen=True, slots=True)
class Request:
    patient: Patient
    doctor_id: str
    start: datetime
    key: str
    """Trying the same key again gives the appointment that it made."""
    conversation_id: str | None = None


def book(connection: Connection, request: Request, now: datetime) -> Appointment:
    patient = request.patient
    _lock_patient(connection, patient)
    if repeated := upcoming(connection, now, appointments.c.request_key == request.key):
        return repeated[0]
    held = of_patient(connection, patient, now)
    if len(held) >= MOST_OPEN:
        raise TooManyError
    opening = _claim(connection, request.doctor_id, request.start, held, now)
    reference = new_reference(connection, appointments.c.reference)
    row = insert(appointments).values(
        reference=reference,
        status="booked",
        name=patient.name,
        name_key=name_key(patient.name),
        birth_date=patient.birth_date,
        phone=patient.phone,
        conversation_id=request.conversation_id,
        request_key=request.key,
        created_at=now,
        **_columns(opening),
    )
    _write(connection, row)
    return Appointment(reference, patient, opening, "booked")


def move(
    connection: Connection, reference: str, doctor_id: str, start: datetime, now: datetime
) -> Appointment:
    """The old time is given up only once the new one is had."""
    appointment = _open_appointment(connection, reference, now)
    if (appointment.opening.doctor.id, appointment.opening.start) == (doctor_id, start):
        return appointment
    others = [
        held for held in of_patient(connection, appointment.patient, now) if held.reference != reference
    ]
    opening = _claim(connection, doctor_id, start, others, now)
    _write(connection, update(appointments).filter_by(reference=reference).values(_columns(opening)))
    return Appointment(reference, appointment.patient, opening, "booked")


def cancel(connection: Connection, reference: str, now: datetime) -> Appointment:
    appointment = _open_appointment(connection, reference, now)
    connection.execute(update(appointments).filter_by(reference=reference).values(status="cancelled"))
    return Appointment(reference, appointment.patient, appointment.opening, "cancelled")


def add_leave(connection: Connection, doctor_id: str, first_day: date, last_day: date) -> int:
    """Close the days to new appointments. Those already made stay, for staff to move or cancel."""
    lock(connection, f"doctor {doctor_id}")
    row = insert(leaves).values(doctor_id=doctor_id, first_day=first_day, last_day=last_day)
    leave_id: int = connection.execute(row.returning(leaves.c.id)).scalar_one()
    return leave_id


def broken(connection: Connection, held: Sequence[Appointment], now: datetime) -> dict[str, str]:
    """By reference, why each appointment that can no longer take place cannot."""
    diaries = {
        doctor_id: Diary(connection, active, now)
        for doctor_id in {appointment.opening.doctor.id for appointment in held}
        if (active := staff(connection, doctor=doctor_id))
    }

    def problem(opening: Opening) -> str | None:
        diary, day = diaries.get(opening.doctor.id), opening.start.date()
        if diary is None:
            return "no longer takes appointments"
        if diary.is_away(opening.doctor.id, day):
            return "is away that day"
        if not any(other.start <= opening.start < other.end for other in diary.working(day)):
            return "no longer has a clinic at that time"
        return None

    return {
        appointment.reference: f"{appointment.opening.doctor.title} {reason}"
        for appointment in held
        if (reason := problem(appointment.opening))
    }


def erase(connection: Connection, person: Person) -> list[str]:
    """Delete a person's appointments, past and cancelled ones too, and give their references."""
    details = {"phone": person.phone, "birth_date": person.birth_date, "reference": person.reference}
    given = {column: value for column, value in details.items() if value}
    if not given:
        return []
    rows = connection.execute(select(appointments).filter_by(name_key=name_key(person.name), **given))
    # Sounding alike is enough to be let in, but not to lose one's records.
    references = [row.reference for row in rows if plain_name(row.name) == plain_name(person.name)]
    connection.execute(delete(appointments).where(appointments.c.reference.in_(references)))
    return references


def _lock_patient(connection: Connection, patient: Patient) -> None:
    hold_imports(connection, DOMAIN)
    lock(connection, f"patient {name_key(patient.name)} {patient.birth_date}")


def _open_appointment(connection: Connection, reference: str, now: datetime) -> Appointment:
    """The appointment as it stands once nobody else can be changing it."""
    for seen in upcoming(connection, now, appointments.c.reference == reference):
        _lock_patient(connection, seen.patient)
        for current in upcoming(connection, now, appointments.c.reference == reference):
            return current
    raise NotOpenError


def _claim(
    connection: Connection, doctor_id: str, start: datetime, held: Sequence[Appointment], now: datetime
) -> Opening:
    # Leave that is being entered either stops this appointment, or lists it among those affected.
    lock(connection, f"doctor {doctor_id}", shared=True)
    free = Diary(connection, staff(connection, doctor=doctor_id), now).free(
        start.astimezone(now.tzinfo).date()
    )
    opening = next((opening for opening in free if opening.start.timestamp() == start.timestamp()), None)
    if opening is None:
        raise NotFreeError
    if any(other.opening.start < opening.end and opening.start < other.opening.end for other in held):
        raise ClashError
    return opening


def _columns(opening: Opening) -> dict[str, Any]:
    return {
        "doctor_id": opening.doctor.id,
        "starts_at": opening.start,
        "ends_at": opening.end,
        "location": opening.location,
    }


def _write(connection: Connection, statement: Executable) -> None:
    try:
        with connection.begin_nested():
            connection.execute(statement)
    except IntegrityError:
        raise NotFreeError from None
