"""`voxdesk import doctors` and `voxdesk import faq`. Each file replaces all that was imported of its kind."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import date, datetime, time, timedelta
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from domains.common import cells
from domains.common.datasets import begin_import
from domains.common.identity import plain_name
from domains.common.importing import ImportJob, ImportReport
from domains.common.spreadsheet import Heading, Row, read_rows
from domains.medical import appointments, faq
from domains.medical.diary import Clinic
from domains.medical.directory import Doctor, department_key
from domains.medical.tables import DOMAIN, clinics, doctors, leaves

USUAL_MINUTES = 30
# Every worker keeps all names and questions in memory, and reads them at each start.
MOST_DOCTORS = 50_000
MOST_QUESTIONS = 100_000

DOCTOR_HEADINGS = (
    Heading("name", ("doctor", "doctor name", "full name", "physician", "provider", "clinician")),
    Heading("department", ("specialty", "speciality", "dept")),
    Heading("days", ("day", "weekday", "weekdays", "day of week", "clinic days")),
    Heading("start", ("from", "opens", "start time", "starts")),
    Heading("end", ("to", "until", "closes", "end time", "ends")),
    Heading("minutes", ("slot minutes", "appointment minutes", "length", "duration"), required=False),
    Heading("location", ("room", "building", "where"), required=False),
    Heading("id", ("doctor id", "staff id"), required=False),
)
FAQ_HEADINGS = (
    Heading("question", ("questions", "q")),
    Heading("answer", ("a", "response")),
    Heading("source", ("document",), required=False),
    Heading("url", ("link",), required=False),
    Heading("also_asked", ("other wordings", "variants"), required=False),
)


def import_doctors(job: ImportJob) -> ImportReport:
    listed, hours = read_doctors(job.progress(read_rows(job.file, DOCTOR_HEADINGS), "Reading clinics"))
    with job.database.write() as connection:
        retired_demo = _begin(connection)
        store_doctors(connection, listed, hours)
        broken = _broken_bookings(connection, job.now)
    departments = {doctor.department for doctor in listed}
    counts = f"{len(listed)} doctors in {len(departments)} departments, with {len(hours)} weekly clinics"
    return ImportReport(f"Imported {counts}.", retired_demo, broken)


def import_faq(job: ImportJob) -> ImportReport:
    entries, encoder = read_faq(job.file), job.encoder()
    # Encoding is the slow part, so it is done before anything is locked.
    vectors = [encoder.encode(entry.questions) for entry in job.progress(entries, "Reading questions")]
    with job.database.write() as connection:
        retired_demo = _begin(connection)
        faq.replace_all(connection, entries, np.concatenate(vectors), encoder)
        broken = _broken_bookings(connection, job.now) if retired_demo else []
    return ImportReport(f"Imported {len(entries)} answers.", retired_demo, broken)


def read_doctors(rows: Iterable[Row]) -> tuple[list[Doctor], list[Clinic]]:
    listed: dict[str, Doctor] = {}
    hours: dict[str, list[tuple[Row, Clinic]]] = {}
    for row in rows:
        doctor = _doctor(row)
        if listed.setdefault(doctor.id, doctor) != doctor:
            earlier = f"{listed[doctor.id].name} in {listed[doctor.id].department}"
            remedy = "If they are two people, add a column id and give each their own"
            raise row.fault("name", f"an earlier row has this doctor as {earlier}. {remedy}")
        if len(listed) > MOST_DOCTORS:
            raise row.fault("name", f"a file may list at most {MOST_DOCTORS:,} doctors")
        own = hours.setdefault(doctor.id, [])
        for clinic in _clinics(row, doctor):
            if all(clinic != other for _, other in own):
                _check_overlap(row, clinic, own)
                own.append((row, clinic))
    return list(listed.values()), [clinic for own in hours.values() for _, clinic in own]


def store_doctors(connection: Connection, listed: Sequence[Doctor], hours: Sequence[Clinic]) -> None:
    _retire_doctors(connection)
    known = set(connection.scalars(select(doctors.c.id)))
    rows = [{**asdict(doctor), "active": True} for doctor in listed]
    if new := [row for row in rows if row["id"] not in known]:
        connection.execute(insert(doctors), new)
    if kept := [{**row, "kept": row["id"]} for row in rows if row["id"] in known]:
        connection.execute(update(doctors).where(doctors.c.id == bindparam("kept")), kept)
    connection.execute(insert(clinics), [clinic._asdict() for clinic in hours])


def read_faq(file: Path) -> list[faq.Entry]:
    """Rows that repeat an answer are further wordings of its question."""
    wordings: dict[tuple[str, str], dict[str, None]] = {}
    count = 0
    for row in read_rows(file, FAQ_HEADINGS):
        site = urlsplit(row.text("url")).netloc.removeprefix("www.")
        source = cells.words(row.text("source")) or site or "the hospital's information"
        others = filter(None, map(cells.words, re.split(r"[|\n]", row.text("also_asked"))))
        questions = dict.fromkeys([row.required("question", cells.words), *others])
        if (count := count + len(questions)) > MOST_QUESTIONS:
            raise row.fault("question", f"a file may hold at most {MOST_QUESTIONS:,} wordings of questions")
        wordings.setdefault((row.required("answer", cells.words), source), {}).update(questions)
    return [faq.Entry(tuple(questions), answer, source) for (answer, source), questions in wordings.items()]


def _doctor(row: Row) -> Doctor:
    name = row.required("name", _spoken_name)
    department = row.required("department", department_key)
    if not department:
        raise row.fault("department", "a department's name is needed")
    return Doctor("-".join(plain_name(row.text("id") or name).split()), name, department)


def _spoken_name(written: str) -> str:
    """ "LEE, Sarah, MD" and "Dr. Sarah Lee" are both Sarah Lee."""
    name = re.sub(r"(?i)^(?:dr|doctor|prof|professor)\b\.?", "", cells.words(written))
    name = re.sub(r"(?:,? (?:M\.?D|D\.?D\.?S|D\.?M\.?D|Ph\.?D|MBBS)\.?|, D\.?O\.?|, [JS]r\.?)+$", "", name)
    surname, _, given = name.partition(",")
    words = [word.title() if word.isupper() else word for word in f"{given} {surname}".split()]
    if not plain_name(name):
        raise ValueError(f"{written!r} is not a name")
    return " ".join(words).title() if name.islower() else " ".join(words)


def _clinics(row: Row, doctor: Doctor) -> list[Clinic]:
    opens, closes = row.required("start", cells.clock_time), row.required("end", cells.clock_time)
    # A day's last moment stands for the midnight that ends it.
    closes = time.max if closes == time() else closes
    minutes = row.optional("minutes", cells.whole_number)
    minutes = USUAL_MINUTES if minutes is None else minutes
    if not 5 <= minutes <= 240:
        raise row.fault("minutes", "an appointment must last from 5 to 240 minutes")
    if datetime.combine(date.min, opens) + timedelta(minutes=minutes) > datetime.combine(date.min, closes):
        problem = f"no appointment fits between {opens:%H:%M} and {closes:%H:%M}"
        raise row.fault("end", f"{problem}. Write 17:00 or 5 PM for the afternoon, and split a night in two")
    location = cells.words(row.text("location"))
    days = sorted(row.required("days", cells.weekdays))
    return [Clinic(doctor.id, day, opens, closes, minutes, location) for day in days]


def _check_overlap(row: Row, clinic: Clinic, earlier: Sequence[tuple[Row, Clinic]]) -> None:
    for other_row, other in earlier:
        if other.weekday == clinic.weekday and other.opens < clinic.closes and clinic.opens < other.closes:
            day = cells.WEEKDAYS[clinic.weekday].title()
            raise row.fault(
                "start", f"on {day} these hours overlap the same doctor's in row {other_row.number}"
            )


def _begin(connection: Connection) -> bool:
    """Whether there was demo data, which is now all gone."""
    was_demo = begin_import(connection, DOMAIN)
    if was_demo:
        _retire_doctors(connection)
        connection.execute(delete(leaves))
        faq.remove_all(connection)
    return was_demo


def _retire_doctors(connection: Connection) -> None:
    connection.execute(delete(clinics))
    connection.execute(update(doctors).values(active=False))


def _broken_bookings(connection: Connection, now: datetime) -> list[str]:
    held = appointments.upcoming(connection, now)
    problems = appointments.broken(connection, held, now)
    starts = {appointment.reference: appointment.opening.start for appointment in held}
    return [f"{reference}, {starts[reference]:%Y-%m-%d %H:%M}: {why}" for reference, why in problems.items()]
