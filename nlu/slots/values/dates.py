"""Dates as people say them. A day that does not exist has no meaning: it is never rolled over."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from nlu.interpretation import Value
from nlu.slots.values.calendar import (
    MONTH,
    WEEKDAY,
    in_month,
    in_week,
    month_and_day,
    month_number,
    on_or_after,
    real_date,
    weekday_number,
)
from nlu.slots.values.grammar import AMOUNT, NOT_COUNTING, Context, Grammar, Meanings, Mention, amount
from nlu.slots.values.numerals import Wording

_ANY_WEEKDAY = f"(?:{WEEKDAY}|sat|sun)"
_NOT_A_TIME = rf"(?! (?:[ap] ?m|o'? ?clock) ){NOT_COUNTING}"
_DAY = rf"(?P<day>\d\d?th|\d\d?{_NOT_A_TIME})"
_ON_WEEKDAY = rf"(?:(?:this |next |this coming )?(?P<weekday>{_ANY_WEEKDAY}) (?:the )?)?"
_YEAR = r"(?: (?:of |in )?(?P<year>(?:199|20[0-9])\d|20 [23]\d|19 9\d|(?:this|next) year))?"
_THIS = r"(?:this coming|this upcoming|the coming|coming|upcoming|this|next|following|last)"
_SPAN = rf"(?P<count>{AMOUNT}) (?P<unit>day|night|week|fortnight)s?"
_ORDERED = r"one|1|class|flight|option|choice|name|thing|thoughts?|opinion|time|available|appointment"
_COUNTED_FROM = re.compile(
    rf"\b(?:(?P<count>{AMOUNT}) |(?=day (?:after|before)))(?P<unit>day|week|fortnight)s? "
    r"(?P<direction>from|after|before|(?<=a week )on|(?<=fortnight )on)(?: the)?$"
)
_SIDE = re.compile(r"(?<! or )\b(after|before)(?: the)?$")
_DAYS_IN = {"day": 1, "night": 1, "week": 7, "fortnight": 14}
_HOLIDAYS = {
    "christmas eve": (12, 24),
    "christmas": (12, 25),
    "new year eve": (12, 31),
    "new year": (1, 1),
    "valentine": (2, 14),
    "halloween": (10, 31),
}

_grammar = Grammar(
    "date",
    rf"\d|day|week|night|tomorrow|this | {_ANY_WEEKDAY} |month| {MONTH} |christmas|year|valentine|halloween"
    r"|thanks|asap|a s a p|as soon",
)


def find_dates(wording: Wording) -> Iterator[Mention]:
    """Every date, and those counted from one: "two weeks from Friday", "after the 9th"."""
    for mention in _grammar(wording):
        yield mention
        at = wording.firsts.index(mention.first)
        before = " ".join(wording.words[max(at - 6, 0) : at])
        if mention.sure and (match := _COUNTED_FROM.search(before)):
            shift = -_length(match) if match["direction"] == "before" else _length(match)
            first = wording.firsts[at - len(match[0].split())]
            yield replace(mention, first=first, read=partial(_shifted, mention, shift))
        elif mention.sure and (side := _SIDE.search(before)):
            first = wording.firsts[at - len(side[0].split())]
            yield replace(mention, first=first, read=partial(_beside, mention, side[1]))


def _shifted(mention: Mention, shift: timedelta, context: Context) -> Meanings:
    days = (_as_date(meaning) for meaning in mention.read(Context(context.now)))
    return tuple((day + shift).isoformat() for day in days if day)


def _beside(mention: Mention, side: str, context: Context) -> Meanings:
    """The week on one side of a day, less any of it that has passed."""
    named = [day for meaning in mention.read(context) if (day := _as_date(meaning))]
    if not named:
        return ()
    first = max(named) + timedelta(1) if side == "after" else min(named) - timedelta(7)
    return _to_come((first + timedelta(days) for days in range(7)), context)


@_grammar.rule(rf"{_ON_WEEKDAY}(?P<month>{MONTH}) (?:the )?{_DAY}{_YEAR}")
@_grammar.rule(
    rf"{_ON_WEEKDAY}(?P<day>\d\d?(?:th)?) (?:day )?(?:of )?(?P<month>{MONTH})(?! (?:i|be|we) ){_YEAR}"
)
def _named_month(match: re.Match[str], context: Context) -> Meanings:
    day = _in_year(month_number(match["month"]), _day(match), match["year"], context)
    return _checked(day, match["weekday"])


@_grammar.rule(rf"{_ON_WEEKDAY}(?P<first>\d\d?)/(?P<second>\d\d?)(?:/(?P<year>(?:19|20)?\d\d))?")
@_grammar.rule(rf"{_ON_WEEKDAY}(?P<first>\d\d?)[-.](?P<second>\d\d?)[-.](?P<year>(?:19|20)?\d\d)")
@_grammar.rule(rf"{_ON_WEEKDAY}(?P<year>20\d\d)[-/.](?P<first>\d\d?)[-/.](?P<second>\d\d?)")
def _numeric(match: re.Match[str], context: Context) -> Meanings:
    month, day = month_and_day(int(match["first"]), int(match["second"]))
    return _checked(_in_year(month, day, match["year"], context), match["weekday"])


@_grammar.rule(rf"{_ON_WEEKDAY}{_DAY} (?:day )?(?:of )?(?P<which>this|next|the next|the following) month")
@_grammar.rule(rf"{_ON_WEEKDAY}(?P<which>this|next) month (?:on )?(?:the )?{_DAY}")
def _relative_month(match: re.Match[str], context: Context) -> Meanings:
    today = context.now.date()
    return _checked(in_month(today, match["which"] != "this", _day(match)), match["weekday"])


@_grammar.rule(r"(?:end|last day) of (?:the|this|(?P<next>next)) month")
def _end_of_month(match: re.Match[str], context: Context) -> Meanings:
    first = in_month(context.now.date(), 2 if match["next"] else 1, 1)
    return _iso(first and first - timedelta(1))


@_grammar.rule(rf"(?:this |next )?(?P<weekday>{_ANY_WEEKDAY}) (?:the )?(?P<day>\d\d?th)(?! class )")
@_grammar.rule(rf"{_ON_WEEKDAY}(?P<day>(?:[4-9]|\d\d)th)(?: of the month)?")
@_grammar.rule(rf"{_ON_WEEKDAY}(?P<day>\d\d?th) of the month")
@_grammar.rule(rf"(?P<weekday>)(?<! a )(?P<day>[123]th)(?! (?:{_ORDERED}) )", sure=False)
@_grammar.rule(rf"(?P<weekday>)(?P<day>[12]?\d|3[01]){_NOT_A_TIME}", sure=False)
def _day_of_month(match: re.Match[str], context: Context) -> Meanings:
    day, today = _day(match), context.now.date()
    start = _earliest(context)
    if (current := _as_date(context.current)) and not context.preceding:
        start = max(today, current.replace(day=1))
    return _checked(in_month(start, day < start.day, day), match["weekday"])


@_grammar.rule(rf"(?P<weekday>{_ANY_WEEKDAY}) (?:of |in )?(?:the )?(?P<which>{_THIS}) week")
@_grammar.rule(rf"(?P<which>this|next|following) week (?:on )?(?P<weekday>{_ANY_WEEKDAY})")
@_grammar.rule(rf"(?P<weekday>{_ANY_WEEKDAY}) (?:of )?(?:the )?(?:week )?(?P<which>after next)")
@_grammar.rule(rf"(?P<which>{_THIS}) (?P<weekday>{_ANY_WEEKDAY})")
@_grammar.rule(rf"(?P<which>)(?P<weekday>{WEEKDAY})")
@_grammar.rule(r"(?P<which>)(?P<weekday>sat|sun)", sure=False)
def _weekday(match: re.Match[str], context: Context) -> Meanings:
    return _on_weekday(weekday_number(match["weekday"]), match["which"], context)


def _on_weekday(weekday: int, which: str, context: Context) -> Meanings:
    today = context.now.date()
    if which in ("next", "after next"):
        day = in_week(today, weekday) + timedelta(7 if which == "next" else 14)
        return _iso(max(day, on_or_after(_earliest(context), weekday)))
    if which == "last":
        return _iso(on_or_after(today - timedelta(7), weekday))
    if which == "this":
        return _iso(on_or_after(today, weekday))
    if which == "following":
        return _iso(in_week(_last_named(context), weekday) + timedelta(7))
    current = _as_date(context.current)
    if not which and current and not context.preceding and (current - today).days > 7:
        return _iso(in_week(current, weekday))
    # People say "today" for today, so a bare weekday is the next one.
    return _iso(on_or_after(_earliest(context) + timedelta(1), weekday))


@_grammar.rule(rf"(?:(?P<next>next) )?(?P<one>{WEEKDAY}) or (?:on )?(?P<other>{WEEKDAY})(?! (?:the )?\d)")
def _either_weekday(match: re.Match[str], context: Context) -> Meanings:
    which = match["next"] or ""
    days = (_on_weekday(weekday_number(match[each]), which, context) for each in ("one", "other"))
    return tuple(sorted({day for meanings in days for day in meanings}))


@_grammar.rule(r"(?:later (?:on )?)?today|this(?= (?:morning|afternoon|evening|night) )|tomorrow|yesterday")
def _near_today(match: re.Match[str], context: Context) -> Meanings:
    return _iso(context.now.date() + timedelta({"tomorrow": 1, "yesterday": -1}.get(match["all"], 0)))


@_grammar.rule(rf"in {_SPAN}(?: time| from now)?")
@_grammar.rule(rf"{_SPAN} from now")
def _from_now(match: re.Match[str], context: Context) -> Meanings:
    return _iso(context.now.date() + _length(match))


@_grammar.rule(rf"{_SPAN} (?:later|after(?: that|wards)?|(?P<back>earlier|before(?: that)?|sooner))")
def _from_last_named(match: re.Match[str], context: Context) -> Meanings:
    if match["back"]:
        return _iso(
            (_as_date(context.talked_about or context.current) or _last_named(context)) - _length(match)
        )
    return _iso(_last_named(context) + _length(match))


@_grammar.rule(
    r"(?:next|following) day|day after(?: that)?|(?P<same>same day)|(?P<back>day before|previous day)"
)
def _neighbouring_day(match: re.Match[str], context: Context) -> Meanings:
    return _iso(_last_named(context) + timedelta(0 if match["same"] else -1 if match["back"] else 1))


@_grammar.rule(r"(?:this coming|this|(?P<next>next)|the) (?:(?P<end>weekend)|week)")
@_grammar.rule(r"(?:(?P<end>weekend)|week) (?P<next>after next)")
def _several_days(match: re.Match[str], context: Context) -> Meanings:
    today = context.now.date()
    monday = in_week(today, 0) + timedelta({"next": 7, "after next": 14}.get(match["next"], 0))
    days = (monday + timedelta(weekday) for weekday in range(5 if match["end"] else 0, 7))
    return _to_come(days, context)


@_grammar.rule(
    rf"next month(?! (?:on |the )*\d)|(?<!born )(?<! is )(?:in|during) (?P<named>{MONTH})(?! (?:the )?\d)"
)
def _whole_month(match: re.Match[str], context: Context) -> Meanings:
    today = context.now.date()
    ahead = (month_number(match["named"]) - today.month) % 12 if match["named"] else 1
    return _to_come((in_month(today, ahead, day) for day in range(1, 32)), context)


@_grammar.rule(rf"(?P<weekday>{WEEKDAY}) week")
def _weekday_week(match: re.Match[str], context: Context) -> Meanings:
    return _iso(
        on_or_after(context.now.date() + timedelta(1), weekday_number(match["weekday"])) + timedelta(7)
    )


@_grammar.rule(r"asap|a s a p|as soon as (?:possible|i can|you can)")
def _at_once(_: re.Match[str], context: Context) -> Meanings:
    return _iso(_earliest(context))


@_grammar.rule(r"(?P<name>christmas(?: eve)?|new years?(?: eve)?|valentines?|halloween)(?: day)?")
def _holiday(match: re.Match[str], context: Context) -> Meanings:
    month, day = _HOLIDAYS[match["name"].replace("years", "year").replace("tines", "tine")]
    return _iso(_in_year(month, day, None, context))


@_grammar.rule(
    rf"(?:(?P<nth>[1-5]th|last) )?(?P<weekday>{WEEKDAY}) (?:of|in) "
    rf"(?P<month>{MONTH}|(?:the|this|next) month)(?! \d)"
)
def _weekday_of_month(match: re.Match[str], context: Context) -> Meanings:
    today, month = context.now.date(), match["month"]
    ahead = month.startswith("next") if " " in month else (month_number(month) - today.month) % 12
    days = (in_month(today, ahead, day) for day in range(1, 32))
    fitting = tuple(
        day.isoformat() for day in days if day and day.weekday() == weekday_number(match["weekday"])
    )
    if match["nth"] == "last":
        return fitting[-1:]
    return fitting[int(match["nth"][0]) - 1 :][:1] if match["nth"] else fitting


@_grammar.rule(r"thanksgiving(?: day)?")
def _thanksgiving(_: re.Match[str], context: Context) -> Meanings:
    today = context.now.date()
    fourth_thursdays = (on_or_after(date(today.year + ahead, 11, 22), 3) for ahead in (0, 1))
    return _iso(next(day for day in fourth_thursdays if day >= today))


def _day(match: re.Match[str]) -> int:
    return int(match["day"].removesuffix("th"))


def _length(match: re.Match[str]) -> timedelta:
    return timedelta(amount(match["count"] or "a") * _DAYS_IN[match["unit"]])


def _in_year(month: int, day: int, year: str | None, context: Context) -> date | None:
    today = context.now.date()
    if not year:
        return real_date(today.year + ((month, day) < (today.month, today.day)), month, day)
    if year.endswith("year"):
        return real_date(today.year + year.startswith("next"), month, day)
    return real_date(int(year.replace(" ", "")) + (2000 if len(year) == 2 else 0), month, day)


def _checked(day: date | None, weekday: str | None) -> Meanings:
    """ "Tuesday the 6th", when the 6th is a Wednesday, could mean either day."""
    if not day or not weekday or weekday_number(weekday) == day.weekday():
        return _iso(day)
    nearest = on_or_after(day - timedelta(3), weekday_number(weekday))
    return tuple(sorted(_iso(day) + _iso(nearest)))


def _earliest(context: Context) -> date:
    return max(context.now.date(), _as_date(context.preceding) or date.min)


def _last_named(context: Context) -> date:
    return _as_date(context.talked_about or context.preceding or context.current) or context.now.date()


def _as_date(value: Value | None) -> date | None:
    return date.fromisoformat(value) if isinstance(value, str) else None


def _to_come(days: Iterable[date | None], context: Context) -> Meanings:
    return tuple(day.isoformat() for day in days if day and day >= context.now.date())


def _iso(day: date | None) -> Meanings:
    return (day.isoformat(),) if day else ()
