"""What the hospital's desk is likely to speak of, for `often_said` in domain.yaml."""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, date

from sqlalchemy import Connection, select

from domains.medical import directory, faq, guard, triage
from domains.medical.actions.advice import ANY_WARNING_SIGN
from domains.medical.actions.search import clock, in_the_week
from domains.medical.diary import DAY, clinics_of
from domains.medical.tables import faq_answers
from domains.plugin import Site

_A_MONDAY = date(2024, 1, 1)
_FIRST_ANSWERS = 100


def likely_values(connection: Connection, site: Site) -> dict[str, list[str]]:
    """From the weekly clinics, and never from what is booked."""
    doctors = {doctor.id: doctor for doctor in directory.staff(connection)}
    week = [
        opening
        for clinic in clinics_of(connection, list(doctors.values()))
        for opening in clinic.openings(doctors[clinic.doctor_id], _A_MONDAY + clinic.weekday * DAY, UTC)
    ]
    entries = connection.execute(select(faq_answers).order_by(faq_answers.c.id).limit(_FIRST_ANSWERS)).all()
    screenings = [complaint.screening for complaint in triage.complaints().values() if complaint.screening]
    return {
        "warning": [
            guard.advice("emergency", site),
            guard.advice("crisis", site),
            ANY_WARNING_SIGN,
            *screenings,
        ],
        "opening": _commonest_first(map(in_the_week, week)),
        "clinic_time": _commonest_first(clock(opening.start.time()) for opening in week),
        "doctor_title": _commonest_first(opening.doctor.title for opening in week),
        "location": _commonest_first(opening.location for opening in week if opening.location),
        "answer": [faq.brief(entry.answer) for entry in entries],
        "source": [entry.source for entry in entries],
    }


def _commonest_first(words: Iterable[str]) -> list[str]:
    return [each for each, _ in Counter(words).most_common()]
