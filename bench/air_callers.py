"""Simulated callers of the airline's desk, for `python -m bench.dialogues air`. Wordings are model-written.

Of each list of wordings, the even items are for tuning and the odd ones are kept for reporting.
"""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta

from num2words import num2words
from sqlalchemy import Connection

from bench import air_wordings as wordings
from bench.callers import SPELLED, Caller, Chance, Outcome
from dialogue.actions import Offer
from dialogue.wording import FORMATS
from domains.air.ledger import BOOKING, Booking, Ledger, Party
from domains.air.search import Query, search
from domains.air.timetable import Timetable
from domains.air.travel import Itinerary
from domains.plugin import Site
from nlu.interpretation import Value
from server.desk.turn import Turn

KINDS = {"one way": 45, "round trip": 20, "look up": 10, "change": 13, "cancel": 12}
CHANGES_MIND = 0.25


class Traveller(Caller):
    """Words each of the airline's slots."""

    wordings = wordings

    def __init__(self, chance: Chance, kind: str, task: str, wanted: dict[str, Value], now: datetime) -> None:
        super().__init__(chance, kind, task, wanted)
        self.now = now

    def words(self, slot: str) -> str:
        value = self.wanted[slot]
        match slot:
            case "origin" | "destination":
                return wordings.CITIES[str(value)]
            case "date" | "return_date":
                return self._day(date.fromisoformat(str(value)))
            case "passengers":
                return str(num2words(value))
            case "cabin":
                return f"{value} class"
            case "phone":
                return FORMATS["phone"](str(value))
        return str(value)

    def _day(self, day: date) -> str:
        ahead, nth = (day - self.now.date()).days, num2words(day.day, to="ordinal_num")
        if 2 <= ahead <= 5:
            return f"{day:%A}"
        return self.chance.choice((f"{day:%B} {nth}", f"the {nth} of {day:%B}", f"{day:%A}, {day:%B} {nth}"))

    def answer(self, slot: str, attempt: int) -> str | None:
        if slot not in self.wanted:
            return None
        if slot in SPELLED and attempt:
            return self.spelled(slot, attempt)
        return self.chance.wording(wordings.ANSWERS[slot]).format(self.words(slot))

    def pick(self, offers: Sequence[Offer], offer: Offer) -> str:
        values, manner = offer.values, self.chance.random()
        others = [other.values for other in offers if other is not offer]
        if others and manner < 0.25 and all(other["time"] != values["time"] for other in others):
            return self.chance.wording(wordings.PICKS_BY_TIME).format(FORMATS["time"](values["time"]))
        if others and manner < 0.5 and all(other["price"] > values["price"] for other in others):
            return self.chance.wording(wordings.PICKS_BY_PRICE)
        if others and manner < 0.5 and all(other["airline"] != values["airline"] for other in others):
            return self.chance.wording(wordings.PICKS_BY_AIRLINE).format(wordings.AIRLINES[values["airline"]])
        return super().pick(offers, offer)

    def _picked(self, slot: str) -> str | None:
        """The itinerary that was last picked for that day."""
        on_day = [offer.id for offer in self.chosen if offer.values["date"] == self.wanted[slot]]
        return on_day[-1] if on_day else None

    def objection(self, turn: Turn) -> str | None:
        """A caller hears whether the read-back has the flights that they picked."""
        if not turn.reply.endswith(("book it?", "change your booking?")):
            return None
        for slot in ("passengers", "cabin", "return_date"):
            if slot in self.wanted and slot not in turn.slots:
                return f"No, {self.state(slot)}."
        if "return_date" not in self.wanted and "flight back." in turn.reply:
            return "No, it's one way."
        for offer in self.chosen:
            if offer.id in (self._picked(slot) for slot in ("date", "return_date") if slot in self.wanted):
                at = FORMATS["time"](offer.values["time"])
                day, number = FORMATS["date"](offer.values["date"]), offer.values["flight_number"]
                if not re.search(rf"{day}\. [\w ]+ flight {number}\. Leaving at {at}", turn.reply):
                    return f"No, I wanted the {at} flight."
        return None


class Booker(Traveller):
    def request(self) -> str:
        chance = self.chance
        details = [self._detail("origin"), self._detail("destination")] if chance.random() < 0.8 else []
        if details and chance.random() < 0.7:
            details.append(self._detail("date"))
            if chance.random() < 0.4:
                details.append(f"in the {chance.choice(('morning', 'afternoon', 'evening'))}")
            if "return_date" in self.wanted:
                details.append(self._detail("return_date"))
        details += [
            self._detail(slot) for slot in ("passengers", "cabin") if self.wanted[slot] not in (1, "economy")
        ]
        opening = wordings.ROUND_TRIPS if "return_date" in self.wanted else wordings.ONE_WAYS
        return " ".join([chance.wording(opening), *details]) + "."

    def _detail(self, slot: str) -> str:
        return self.chance.wording(wordings.DETAILS[slot]).format(self.words(slot))

    def is_served(self, turn: Turn) -> bool:
        return turn.summary is not None

    def outcome(self, connection: Connection, turn: Turn) -> Outcome:
        reference = turn.summary and turn.summary.reference
        booking = Ledger(Timetable(connection), self.now).get(reference) if reference else None
        if booking is None:
            return Outcome.NOTHING
        first, last = booking.journeys["outbound"].first, booking.journeys["outbound"].last
        party, back = booking.party, booking.journeys.get("return")
        is_right = (
            self.wanted["origin"] in (first.origin.code, first.origin.metro)
            and self.wanted["destination"] in (last.destination.code, last.destination.metro)
            and booking.journeys["outbound"].id == self._picked("date")
            and (back and back.id) == (self._picked("return_date") if "return_date" in self.wanted else None)
            and bool(back) == ("return_date" in self.wanted)
            and all(
                self.sounds_right(slot, getattr(party, slot))
                for slot in ("name", "phone", "passengers", "cabin")
            )
        )
        return Outcome.RIGHT if is_right else Outcome.WRONG


class Holder(Traveller):
    """Has a booking, and wants to hear it, change its day or cancel it."""

    booking: Booking

    def request(self) -> str:
        text = self.chance.wording(wordings.ABOUT_BOOKINGS[self.kind])
        return f"{text.rstrip('.?')}, {self.state('reference')}." if self.chance.random() < 0.3 else text

    def is_served(self, turn: Turn) -> bool:
        told = {"look up": "I found it.", "change": "is changed", "cancel": "is cancelled"}[self.kind]
        return told in turn.reply and turn.task == self.task

    def outcome(self, connection: Connection, turn: Turn) -> Outcome:
        (now,) = Ledger(Timetable(connection), self.now).find(BOOKING.id == self.booking.id)
        before, after = self.booking.journeys["outbound"], now.journeys["outbound"]
        if (now.status, after.id) == ("booked", before.id):
            was_told = self.kind == "look up" and f"flight {before.first.number}." in turn.reply
            return Outcome.RIGHT if was_told else Outcome.NOTHING
        if self.kind == "change":
            is_right = (now.status, after.id) == ("booked", self._picked("date"))
        else:
            is_right = self.kind == "cancel" and now.status == "cancelled"
        return Outcome.RIGHT if is_right else Outcome.WRONG


def new_caller(chance: Chance, connection: Connection, site: Site) -> Caller:
    now = datetime.now(site.time_zone)
    (kind,) = chance.choices(list(KINDS), list(KINDS.values()))
    timetable = Timetable(connection)
    origin, destination, other = chance.sample(list(wordings.CITIES), 3)
    day = now.date() + timedelta(
        days=chance.choice((2, 3, 4, 5, chance.randint(8, 90), chance.randint(8, 90)))
    )
    name = f"{chance.wording(wordings.FIRST_NAMES)} {chance.wording(wordings.LAST_NAMES)}"
    phone = f"{chance.choice((212, 303, 415, 617, 702, 808))}555{chance.randrange(10_000):04}"
    other_day = (day + timedelta(days=1)).isoformat()

    if kind in wordings.ABOUT_BOOKINGS:
        held: Itinerary = search(timetable, Query(origin, destination, day + timedelta(days=3), now))[0]
        party = Party(name, phone, 1, "economy")
        booking = Ledger(timetable, now).sell(party, {"outbound": held}, f"bench {chance.random()}", "")
        wanted: dict[str, Value] = {"reference": booking.reference, "name": name}
        if kind == "change":
            wanted["date"] = day.isoformat()
        holder = Holder(chance, kind, f"{kind.replace(' ', '_')}_booking", wanted, now)
        holder.booking = booking
        if kind == "change" and chance.random() < CHANGES_MIND:
            holder.second_thought = "date", other_day
        return holder

    wanted = {"origin": origin, "destination": destination, "date": day.isoformat()}
    if kind == "round trip":
        wanted["return_date"] = (day + timedelta(days=chance.randint(6, 14))).isoformat()
    passengers = chance.choice((1, 1, 1, 1, 2, 2, 3, 4))
    cabin = chance.choice(("economy",) * 6 + ("business", "first"))
    wanted |= {"name": name, "phone": phone, "passengers": passengers, "cabin": cabin}
    booker = Booker(chance, kind, "book_flight", wanted, now)
    if chance.random() < CHANGES_MIND:
        thoughts: list[tuple[str, Value]] = [
            ("date", other_day),
            ("destination", other),
            ("passengers", passengers + 1),
        ]
        booker.second_thought = chance.choice(thoughts)
    return booker
