"""Finding times to offer: what was asked for if it is free, and otherwise the nearest."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import chain, islice
from typing import Any

from dialogue.limits import is_ruled_out
from dialogue.offers import PAGE
from dialogue.wording import FORMATS
from domains.medical import directory, wording
from domains.medical.diary import DAY, Diary, Opening
from domains.medical.directory import Doctor
from domains.plugin import ActionContext, ActionResult, Offer

DAYS_OFFERED = 3
DAYS_SEARCHED_FOR_A_TIME = 7
SPREAD = timedelta(hours=2)
"""Three times a quarter of an hour apart are no choice, so the first ones lie up to this far apart."""


def doctors_meant(context: ActionContext) -> list[Doctor]:
    """The doctor, or the department's doctors. Where the two slots disagree, the one just said wins."""
    department, doctor = context.slots.get("department"), context.slots.get("doctor")
    if not department and not doctor:
        return []
    named = directory.staff(context.connection, doctor=doctor) if doctor else []
    if named and department in (None, named[0].department):
        return named
    heard = f" {wording.normalised(context.heard)} "
    forms = directory.department_forms(department) if department else ()
    says_department = any(f" {wording.normalised(form)}" in heard for form in forms)
    if named and (f" {named[0].surname.lower()} " in heard or not says_department):
        return named
    return directory.staff(context.connection, department) if department else []


def settle_doctor(context: ActionContext) -> ActionResult:
    """Make the department and the doctor agree, and turn to a colleague when the caller wants another."""
    meant = doctors_meant(context)
    if not meant:
        return ActionResult(say="no_doctors", then="hand_over")
    department, doctor = meant[0].department, context.slots.get("doctor")
    kept = doctor if doctor == meant[0].id else None
    if "other_doctor" not in context.slots:
        return ActionResult(slots={"department": department, "doctor": kept})
    colleagues = [colleague.id for colleague in directory.staff(context.connection, department)]
    if len(colleagues) == 1:
        return ActionResult(say="only_doctor", slots={"other_doctor": None}, facts={"only": meant[0].title})
    current = kept or next((offer.values["doctor"] for offer in context.offers), None)
    following = colleagues.index(current) + 1 if current in colleagues else 0
    return ActionResult(slots={"other_doctor": None, "doctor": colleagues[following % len(colleagues)]})


def find_times(context: ActionContext) -> ActionResult:
    doctors = directory.staff(
        context.connection, context.slots.get("department"), context.slots.get("doctor")
    )
    return _search(context, doctors, usual_day=None)


def find_new_times(context: ActionContext) -> ActionResult:
    """For a move: with the same doctor, unless the caller names a colleague or the doctor cannot do it."""
    held = context.facts["appointment"]
    colleagues = directory.staff(context.connection, held["department"])
    wanted = context.slots.get("doctor") or (None if held["problem"] else held["doctor"])
    doctors = [doctor for doctor in colleagues if doctor.id == wanted] or colleagues
    return _search(context, doctors, usual_day=held["date"])


def settle_day(context: ActionContext) -> ActionResult:
    """ "Reschedule my appointment for Thursday" names the new day, unless the appointment is on Thursday."""
    named = context.slots.get("old_date")
    is_new = named not in (None, context.facts["appointment"]["date"]) and "date" not in context.slots
    return ActionResult(slots={"date": named} if is_new else {})


def as_values(opening: Opening) -> dict[str, Any]:
    return {
        "doctor": opening.doctor.id,
        "department": opening.doctor.department,
        "date": opening.start.date().isoformat(),
        "time": f"{opening.start:%H:%M}",
        "start": opening.start.isoformat(),
        "with": opening.doctor.title,
        "location": opening.location or None,
    }


def when(opening: Opening) -> str:
    return f"{FORMATS['date'](opening.start.date().isoformat())} at {clock(opening.start.time())}"


def in_the_week(opening: Opening) -> str:
    return f"{opening.start:%A} at {clock(opening.start.time())}"


def clock(at: time) -> str:
    return FORMATS["time"](f"{at:%H:%M}")


def _search(context: ActionContext, doctors: Sequence[Doctor], usual_day: str | None) -> ActionResult:
    diary = Diary(context.connection, doctors, context.now)
    asked_day = date.fromisoformat(context.slots["date"]) if "date" in context.slots else None
    if asked_day and not context.now.date() <= asked_day <= diary.last_day:
        say = "too_far_ahead" if asked_day > diary.last_day else "in_the_past"
        return ActionResult(say=say, ask="date", facts={"last_day": diary.last_day.isoformat()})
    wanted = _Wish(context.slots.get("time"))
    # A time by itself means the day that is being talked about.
    talked_about = (
        next((offer.values["date"] for offer in context.offers), usual_day) if wanted.given else None
    )
    any_of = sorted(map(date.fromisoformat, context.facts.get("any_of", {}).get("date", ())))
    first = asked_day or (date.fromisoformat(talked_about) if talked_about and not any_of else None)
    since = first or min(any_of, default=context.now.date())
    most_days = DAYS_SEARCHED_FOR_A_TIME if wanted.given or any_of else DAYS_OFFERED
    days = _wanted_days(context, diary.free_days(since), any_of, most_days)
    if not days:
        if asked_day or any_of or "ruled_out" in context.facts:
            return ActionResult(say="nothing_from_then", ask="date", facts={"day": since.isoformat()})
        return ActionResult(say="fully_booked", then="hand_over")
    best = next((day for day in days if any(map(wanted.fits, day))), days[0]) if first is None else days[0]
    day = best[0].start.date()
    later = [other for other in days if other[0].start.date() > day][: DAYS_OFFERED - 1]
    ranked = [wanted.ranked(each) for each in (best, *later)]
    # A caller who named no day and wants "something else" hears the next day before the rest of this one.
    ahead = ranked[:1] if asked_day else [each[:PAGE] for each in ranked]
    openings = list(dict.fromkeys(chain(*ahead, *ranked)))
    openings += _one_at_a_time(_not_ruled_out(context, diary.free(day - DAY)))

    # That the day asked for is full is said once; after that, the day that was offered is the one meant.
    full_day = context.slots["date"] if asked_day not in (None, day) else None
    result = _present(openings, wanted, is_on_day=full_day in (None, context.facts.get("full_day")))
    if any_of and day not in any_of:
        result = replace(result, say="other_days", taken=False)
    return replace(result, facts={**result.facts, "full_day": full_day})


def _wanted_days(
    context: ActionContext, free_days: Iterable[list[Opening]], any_of: Sequence[date], most: int
) -> list[list[Opening]]:
    """The first days with a time that is not ruled out, and of them only `any_of`, if one is free."""
    wanted = filter(None, (_not_ruled_out(context, day) for day in free_days))
    days = list(islice(wanted, most))
    return [day for day in days if day[0].start.date() in any_of] or days


def _not_ruled_out(context: ActionContext, openings: list[Opening]) -> list[Opening]:
    if "ruled_out" not in context.facts:
        return openings
    return [opening for opening in openings if not is_ruled_out(as_values(opening), context.facts)]


def _present(openings: Sequence[Opening], wanted: "_Wish", *, is_on_day: bool) -> ActionResult:
    """The day and the doctor are said once, and an offer repeats them only where it differs."""
    first = openings[0]
    doctor = first.doctor if all(other.doctor == first.doctor for other in openings[:PAGE]) else None
    if not is_on_day:
        say = "other_day"
    elif not any(wanted.fits(other) for other in openings[:PAGE] if other.start.date() == first.start.date()):
        say = "other_time"
    else:
        say = "time_is_free" if wanted.is_exact else "times"
    return ActionResult(
        say=say,
        facts={"first": as_values(first), "only": doctor and doctor.title},
        offers=tuple(_offer(opening, first.start.date(), doctor) for opening in openings),
        taken=say == "time_is_free",
    )


class _Wish:
    """A time of day, a stretch of the day, or any time."""

    def __init__(self, slot: str | None) -> None:
        first, _, last = (slot or "00:00-23:59").partition("-")
        self.given, self.is_exact = slot is not None, not last
        self._first, self._last = time.fromisoformat(first), time.fromisoformat(last or first)

    def fits(self, opening: Opening) -> bool:
        return not self._distance(opening)

    def ranked(self, openings: Sequence[Opening]) -> list[Opening]:
        nearest = sorted(_one_at_a_time(openings), key=self._distance)
        spread: list[Opening] = []
        fitting = list(filter(self.fits, nearest))
        for opening in fitting:
            apart = min(SPREAD, (fitting[-1].start - fitting[0].start) / PAGE)
            if not spread or opening.start - spread[-1].start >= apart:
                spread.append(opening)
        order = [*spread, *(opening for opening in nearest if opening not in spread)]
        if self.fits(order[0]) and self.is_exact:
            return order
        # The three that are read out together are easier to follow in the order of the clock.
        return [*sorted(order[:PAGE], key=lambda opening: opening.start), *order[PAGE:]]

    def _distance(self, opening: Opening) -> timedelta:
        start = opening.start.replace(tzinfo=None)
        first, last = (datetime.combine(start.date(), at) for at in (self._first, self._last))
        return max(first - start, start - last, timedelta())


def _one_at_a_time(openings: Sequence[Opening]) -> list[Opening]:
    """Two doctors at the same time would make "the nine o'clock" ambiguous."""
    by_start: dict[datetime, Opening] = {}
    for opening in openings:
        by_start.setdefault(opening.start, opening)
    return list(by_start.values())


def _offer(opening: Opening, announced_day: date, announced_doctor: Doctor | None) -> Offer:
    speech = when(opening)
    if opening.start.date() == announced_day:
        speech = in_the_week(opening)
    detail = (opening.doctor.title, directory.department_name(opening.doctor.department), opening.location)
    return Offer(
        id=f"{opening.doctor.id} {opening.start.isoformat()}",
        title=when(opening),
        detail=", ".join(filter(None, detail)),
        speech=speech if opening.doctor == announced_doctor else f"{speech}. With {opening.doctor.title}",
        values=as_values(opening),
    )
