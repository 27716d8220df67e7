"""Simulated callers of the hospital's desk, for `python -m bench.dialogues medical`."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import islice
from uuid import uuid4

from num2words import num2words
from sqlalchemy import Connection

from bench import medical_wordings as wordings
from bench.callers import SPELLED, Caller, Chance, Outcome
from dialogue.actions import Offer
from dialogue.wording import FORMATS
from domains.medical import appointments, directory, tables
from domains.medical.actions.search import as_values, when
from domains.medical.appointments import Appointment, Patient
from domains.medical.diary import Diary
from domains.medical.directory import Doctor
from domains.plugin import Site
from nlu.interpretation import Value
from server.desk.turn import Turn

KINDS = {"department": 30, "doctor": 15, "symptoms": 25, "check": 8, "move": 12, "cancel": 10}
CHANGES_MIND = 0.25


class Visitor(Caller):
    """Words each of the hospital's slots."""

    wordings = wordings

    def __init__(self, chance: Chance, kind: str, task: str, wanted: dict[str, Value], now: datetime) -> None:
        super().__init__(chance, kind, task, wanted)
        self.now = now

    def words(self, slot: str) -> str:
        value = str(self.wanted[slot])
        match slot:
            case "department":
                return self.chance.wording(
                    wordings.SPECIALISTS.get(value, [directory.department_name(value)])
                )
            case "doctor":
                return f"Doctor {value.replace('-', ' ').title()}"
            case "date":
                day = date.fromisoformat(value)
                nth = num2words(day.day, to="ordinal_num")
                is_near = 2 <= (day - self.now.date()).days <= 5
                return (
                    f"{day:%A}"
                    if is_near
                    else self.chance.choice((f"{day:%B} {nth}", f"the {nth} of {day:%B}"))
                )
            case "phone" | "birth_date":
                return FORMATS[slot](value)
        return value

    def answer(self, slot: str, attempt: int) -> str | None:
        if slot == "duration":
            return self.chance.wording(wordings.DURATIONS)
        # The desk asks for a department or a doctor, and for a reference or a phone number, in one breath.
        slot = slot if slot in self.wanted else {"department": "doctor", "reference": "phone"}.get(slot, slot)
        if slot not in self.wanted:
            return None
        if slot in SPELLED and attempt:
            return self.spelled(slot, attempt)
        return self.chance.wording(wordings.ANSWERS[slot]).format(self.words(slot))

    def pick(self, offers: Sequence[Offer], offer: Offer) -> str:
        at = offer.values["time"]
        if (
            len(offers) > 1
            and sum(other.values["time"] == at for other in offers) == 1
            and self.chance.random() < 0.4
        ):
            return self.chance.wording(wordings.PICKS_BY_TIME).format(FORMATS["time"](at))
        return super().pick(offers, offer)

    def objection(self, turn: Turn) -> str | None:
        """A caller hears whether the read-back has the day that they want and the time that they picked."""
        if not turn.reply.endswith(("book it?", "move it?")):
            return None
        if "date" in self.wanted and FORMATS["date"](str(self.wanted["date"])) not in turn.reply:
            return f"No, {self.state('date')}."
        if self.chosen and self.chosen[-1].title not in turn.reply.replace(". At ", " at "):
            return f"No, I wanted {self.chosen[-1].title}."
        return None

    def is_as_wanted(self, held: Appointment) -> bool:
        patient = held.patient
        stored = as_values(held.opening) | {"name": patient.name, "birth_date": patient.birth_date}
        stored |= {"phone": patient.phone, "reference": held.reference}
        is_the_pick = not self.chosen or self.chosen[-1].values["start"] == stored["start"]
        return is_the_pick and all(self.sounds_right(slot, stored[slot]) for slot in self.wanted)

    def stored(self, connection: Connection, reference: str | None) -> Appointment | None:
        found = appointments.upcoming(connection, self.now, tables.appointments.c.reference == reference)
        return next(iter(found), None)


class Booker(Visitor):
    def request(self) -> str:
        chance = self.chance
        if self.kind == "symptoms":
            return chance.wording(wordings.COMPLAINTS[str(self.wanted["department"])])
        if chance.random() < 0.2:
            return chance.wording(wordings.VAGUE)
        day = f" on {self.words('date')}" if "date" in self.wanted else ""
        return f"{chance.wording(wordings.TO_SEE).format(self.words(self.kind))}{day}."

    def answer(self, slot: str, attempt: int) -> str | None:
        if self.kind == "symptoms" and slot in ("symptoms", "department"):
            return self.request()
        return super().answer(slot, attempt)

    def is_served(self, turn: Turn) -> bool:
        return turn.summary is not None

    def outcome(self, connection: Connection, turn: Turn) -> Outcome:
        held = self.stored(connection, turn.summary.reference if turn.summary else None)
        return (
            Outcome.NOTHING if held is None else Outcome.RIGHT if self.is_as_wanted(held) else Outcome.WRONG
        )


class Holder(Visitor):
    """Has an appointment, and rings to check, move or cancel it."""

    held: Appointment

    def request(self) -> str:
        return self.chance.wording(wordings.REQUESTS[self.task])

    def say(self, turn: Turn, attempt: int) -> str:
        """A caller who is being offered a new appointment, or the like, says again what they rang for."""
        is_astray = turn.asking and turn.task != self.task and str(turn.task).endswith("_appointment")
        return f"No. {self.request()}" if is_astray else super().say(turn, attempt)

    def is_served(self, turn: Turn) -> bool:
        if self.kind == "check":
            return f"You have an appointment on {when(self.held.opening)}" in turn.reply
        return "That's cancelled" in turn.reply or turn.summary is not None

    def outcome(self, connection: Connection, turn: Turn) -> Outcome:
        now_held = self.stored(connection, self.held.reference)
        if now_held == self.held:
            if turn.summary:
                return Outcome.WRONG
            return Outcome.RIGHT if self.kind == "check" and self.is_served(turn) else Outcome.NOTHING
        is_right = (
            self.kind == "cancel" if now_held is None else self.kind == "move" and self.is_as_wanted(now_held)
        )
        return Outcome.RIGHT if is_right else Outcome.WRONG


def new_caller(chance: Chance, connection: Connection, site: Site) -> Caller:
    now = datetime.now(site.time_zone)
    (kind,) = chance.choices(list(KINDS), list(KINDS.values()))
    department = chance.choice(list(wordings.COMPLAINTS if kind == "symptoms" else wordings.SPECIALISTS))
    doctor = chance.choice(directory.staff(connection, department))
    first_day, second_day = chance.sample(_free_days(connection, doctor, now), 2)
    patient = Patient(
        f"{chance.wording(wordings.FIRST_NAMES)} {chance.wording(wordings.LAST_NAMES)}",
        date(1940, 1, 1) + timedelta(days=chance.randrange(65 * 365)),
        f"{chance.choice((617, 212, 415, 303))}555{chance.randrange(100, 200):04}",
    )
    person: dict[str, Value] = {"name": patient.name, "birth_date": patient.birth_date.isoformat()}
    caller: Visitor
    if kind in ("department", "doctor", "symptoms"):
        wanted: dict[str, Value] = {"doctor": doctor.id} if kind == "doctor" else {"department": department}
        if kind != "symptoms" and chance.random() < 0.7:
            wanted["date"] = first_day.isoformat()
        caller = Booker(chance, kind, "book_appointment", {**wanted, **person, "phone": patient.phone}, now)
    else:
        free = Diary(connection, [doctor], now).free_days(
            now.date() + timedelta(days=chance.randrange(40, 80))
        )
        request = appointments.Request(patient, doctor.id, chance.choice(next(free)).start, str(uuid4()))
        held = appointments.book(connection, request, now)
        person |= {"reference": held.reference} if chance.random() < 0.5 else {"phone": patient.phone}
        person |= {"date": first_day.isoformat()} if kind == "move" else {}
        caller = Holder(chance, kind, f"{kind}_appointment", person, now)
        caller.held = held
    if "date" in caller.wanted and chance.random() < CHANGES_MIND:
        caller.second_thought = ("date", second_day.isoformat())
    return caller


def _free_days(connection: Connection, doctor: Doctor, now: datetime) -> list[date]:
    days = Diary(connection, [doctor], now).free_days(now.date() + timedelta(days=2))
    return [day[0].start.date() for day in islice((day for day in days if len(day) > 3), 10)]
