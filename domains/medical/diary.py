"""When doctors are free: their weekly clinics, less their leave and their appointments."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import pairwise
from typing import NamedTuple

from sqlalchemy import BindParameter, Connection, Executable, bindparam, select

from domains.medical.directory import Doctor
from domains.medical.tables import appointments, clinics, leaves

HORIZON = timedelta(days=180)
"""How far ahead appointments are given."""
NOTICE = timedelta(minutes=15)
"""How soon an appointment may start."""
DAY = timedelta(days=1)

_DOCTORS: BindParameter[Sequence[str]] = bindparam("doctors", expanding=True)
_CLINICS = (
    select(clinics).where(clinics.c.doctor_id.in_(_DOCTORS)).order_by(clinics.c.weekday, clinics.c.opens)
)
_LEAVES = select(*leaves.c["doctor_id", "first_day", "last_day"]).where(
    leaves.c.doctor_id.in_(_DOCTORS), leaves.c.last_day >= bindparam("today")
)
_TAKEN = select(*appointments.c["doctor_id", "starts_at", "ends_at"]).where(
    appointments.c.doctor_id.in_(_DOCTORS),
    appointments.c.status == "booked",
    appointments.c.starts_at.between(bindparam("start"), bindparam("end")),
)


class Opening(NamedTuple):
    """A time at which a doctor sees one patient, by the site's clock."""

    doctor: Doctor
    start: datetime
    end: datetime
    location: str


class Clinic(NamedTuple):
    doctor_id: str
    weekday: int
    opens: time
    closes: time
    minutes: int
    location: str

    def openings(self, doctor: Doctor, day: date, zone: tzinfo | None) -> list[Opening]:
        bounds = _bounds(day, self.opens, self.closes, self.minutes, zone)
        return [Opening(doctor, start, end, self.location) for start, end in pairwise(bounds)]


# Many doctors keep the same hours, and many callers ask for the same days.
@functools.lru_cache(maxsize=1024)
def _bounds(day: date, opens: time, closes: time, minutes: int, zone: tzinfo | None) -> tuple[datetime, ...]:
    """When each appointment starts, and the last one ends."""
    # Counted in UTC, so that the night the clocks change has the hours that it really has.
    first, last = (datetime.combine(day, at, zone).astimezone(UTC) for at in (opens, closes))
    length = timedelta(minutes=minutes)
    return tuple((first + length * step).astimezone(zone) for step in range((last - first) // length + 1))


def clinics_of(connection: Connection, doctors: Sequence[Doctor]) -> list[Clinic]:
    return [Clinic(*row) for row in connection.execute(_CLINICS, {"doctors": [each.id for each in doctors]})]


class Diary:
    """Some doctors' days, from `now` to the horizon."""

    def __init__(self, connection: Connection, doctors: Sequence[Doctor], now: datetime) -> None:
        self._connection = connection
        self._doctors = {doctor.id: doctor for doctor in doctors}
        self._now = now
        self._clinics = clinics_of(connection, doctors)
        self._leaves = self._spans(_LEAVES, today=now.date())
        self.last_day = now.date() + HORIZON

    def is_away(self, doctor_id: str, day: date) -> bool:
        return any(first <= day <= last for first, last in self._leaves[doctor_id])

    def working(self, day: date) -> list[Opening]:
        """All of the day's openings, whether or not they are taken."""
        return [
            opening
            for clinic in self._clinics
            if clinic.weekday == day.weekday() and not self.is_away(clinic.doctor_id, day)
            for opening in clinic.openings(self._doctors[clinic.doctor_id], day, self._now.tzinfo)
        ]

    def free(self, day: date) -> list[Opening]:
        """What can still be booked that day, earliest first."""
        if not self._now.date() <= day <= self.last_day:
            return []
        soonest = self._now + NOTICE
        openings = [opening for opening in self.working(day) if opening.start >= soonest]
        if not openings:
            return []
        midnight = datetime.combine(day, time(), self._now.tzinfo)
        taken = self._spans(_TAKEN, start=midnight, end=midnight + DAY)
        # An appointment made before an import may straddle two of today's openings.
        free = (
            opening
            for opening in openings
            if not any(start < opening.end and opening.start < end for start, end in taken[opening.doctor.id])
        )
        return sorted(free, key=lambda opening: (opening.start, opening.doctor.id))

    def free_days(self, first: date) -> Iterator[list[Opening]]:
        """The free openings of each day that has any, from `first` on."""
        first = max(first, self._now.date())
        days = (first + DAY * step for step in range((self.last_day - first).days + 1))
        return filter(None, map(self.free, days))

    def _spans(self, query: Executable, **values: date) -> defaultdict[str, list[tuple[date, date]]]:
        """By doctor, the beginnings and ends that a query finds."""
        spans: defaultdict[str, list[tuple[date, date]]] = defaultdict(list)
        for doctor_id, start, end in self._connection.execute(query, {"doctors": [*self._doctors], **values}):
            spans[doctor_id].append((start, end))
        return spans
