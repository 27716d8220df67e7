from collections import Counter
from datetime import date, time, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from domains.air.seasons import as_seasons
from domains.air.travel import Flight

MONDAY = date(2027, 3, 1)


def on_day(ahead, fare=100):
    day = MONDAY + timedelta(ahead)
    return Flight("DL", 10, "BOS", "DEN", time(7), 200, 1 << day.weekday(), day, day, {"economy": (9, fare)})


def departures(flights):
    days = [MONDAY + timedelta(ahead) for ahead in range(-10, 50)]
    return Counter((day, each.cabins["economy"]) for each in flights for day in days if each.flies_on(day))


def test_the_same_weekdays_week_after_week_are_one_season():
    assert len(list(as_seasons(on_day(ahead) for ahead in range(35) if ahead % 7 < 5))) == 1


@settings(derandomize=True, max_examples=200)
@given(st.dictionaries(st.integers(0, 35), st.sampled_from([100, 100, 100, 200])))
def test_seasons_have_the_very_departures_and_fares_of_the_days(fares):
    flights = [on_day(ahead, fare) for ahead, fare in fares.items()]
    assert departures(list(as_seasons(flights))) == departures(flights)
