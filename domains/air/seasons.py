"""Folds a schedule that lists every day on a row of its own into weekly patterns, which are far fewer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import groupby

from domains.air.travel import Flight


def as_seasons(flights: Iterable[Flight]) -> Iterator[Flight]:
    """Flights that leave on exactly the same days. No two of those given may share a number and a day."""
    days_by_details: defaultdict[tuple[object, ...], list[date]] = defaultdict(list)
    examples: dict[object, Flight] = {}
    for flight in flights:
        if flight.first_day and flight.first_day == flight.last_day and flight.flies_on(flight.first_day):
            service = flight.airline, flight.number, flight.origin, flight.destination
            key = service, flight.departure, flight.minutes, *flight.cabins.items()
            examples.setdefault(key, flight)
            days_by_details[key].append(flight.first_day)
        else:
            yield flight
    for key, days in days_by_details.items():
        for season in _seasons(days):
            weekdays = sum({1 << day.weekday() for day in season})
            yield examples[key]._replace(weekdays=weekdays, first_day=min(season), last_day=max(season))


def _seasons(days: Iterable[date]) -> Iterator[list[date]]:
    """Runs of weeks that follow each other and have the same weekdays."""
    season: list[date] = []
    previous: list[int] = []
    for _, in_week in groupby(sorted(days), key=lambda day: day.toordinal() - day.weekday()):
        week = list(in_week)
        if season and [day.toordinal() - 7 for day in week] != previous:
            yield season
            season = []
        season += week
        previous = [day.toordinal() for day in week]
    yield season
