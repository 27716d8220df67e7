"""What the operator's routes take and give."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import date, datetime, time
from typing import Annotated, Literal, Self, TypeVar

from fastapi import Query
from pydantic import AfterValidator, BaseModel, Field, StringConstraints, model_validator

from domains.medical import appointments, diary, directory

When = TypeVar("When", date, datetime)


def _within_reason(when: When) -> When:
    if not 1900 <= when.year <= 2200:
        raise ValueError("the year must be from 1900 to 2200")
    return when


Text = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
Day = Annotated[date, AfterValidator(_within_reason)]


class Clinic(BaseModel):
    weekday: int = Field(description="0 is Monday.")
    opens: time
    closes: time
    minutes: int
    location: str


class Doctor(BaseModel):
    id: str = Field(examples=["sarah-lee"])
    name: str
    department: str
    clinics: list[Clinic]

    @classmethod
    def of(cls, doctor: directory.Doctor, clinics: Sequence[diary.Clinic]) -> Self:
        own = [Clinic.model_validate(clinic, from_attributes=True) for clinic in clinics]
        return cls(**asdict(doctor), clinics=own)


class Doctors(BaseModel):
    items: list[Doctor]


class _TimeWithDoctor(BaseModel):
    doctor: str
    doctor_name: str
    department: str
    start: datetime
    end: datetime
    location: str


class Opening(_TimeWithDoctor):
    @staticmethod
    def of(opening: diary.Opening) -> "Opening":
        doctor = opening.doctor
        return Opening(
            doctor=doctor.id,
            doctor_name=doctor.name,
            department=doctor.department,
            start=opening.start,
            end=opening.end,
            location=opening.location,
        )


class Openings(BaseModel):
    items: list[Opening]


class Booking(_TimeWithDoctor):
    reference: str = Field(examples=["K7H39X"])
    status: str = Field(description="`booked` or `cancelled`.")
    name: str
    birth_date: date
    phone: str

    @staticmethod
    def of(held: appointments.Appointment) -> "Booking":
        opening = dict(Opening.of(held.opening))
        return Booking(reference=held.reference, status=held.status, **asdict(held.patient), **opening)


class CheckedBooking(Booking):
    problem: str | None = Field(description="Why it can no longer take place: leave, or changed clinics.")


@dataclass
class Search:
    reference: Annotated[Text | None, Query()] = None
    doctor: Annotated[Text | None, Query()] = None
    department: Annotated[Text | None, Query()] = None
    status: Literal["booked", "cancelled"] | None = None
    name: Annotated[Text | None, Query(description="First and last name, matched by sound.")] = None
    phone: Annotated[Text | None, Query()] = None
    first_day: Annotated[Day | None, Query()] = None
    last_day: Annotated[Day | None, Query()] = None


class Move(BaseModel):
    start: Annotated[datetime, AfterValidator(_within_reason)] = Field(
        description="Without an offset, the site's time.", examples=["2027-04-14T09:30:00"]
    )
    doctor: Text | None = Field(default=None, description="Without it, the same doctor.")


class NewLeave(BaseModel):
    doctor: Text = Field(examples=["sarah-lee"])
    first_day: Day
    last_day: Day

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.last_day < self.first_day:
            raise ValueError("last_day is before first_day")
        return self


class Leave(NewLeave):
    id: int
    affected: list[Booking] = Field(description="The bookings on those days, which need a new time.")


class Leaves(BaseModel):
    items: list[Leave]
