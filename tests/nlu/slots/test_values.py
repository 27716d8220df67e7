from datetime import date, datetime
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words

from nlu.slots import Sampler, spoken_forms, tokenise
from nlu.slots.units import CLOSED_TYPES
from nlu.slots.values.grammar import Context
from nlu.slots.values.numerals import fold_numbers

FRIDAY_MARCH_1 = datetime(2019, 3, 1, 9)
quick = settings(max_examples=150, derandomize=True, deadline=None)


def meanings(type_name, text, now=FRIDAY_MARCH_1, **context):
    """What the longest mention in the text means."""
    found = CLOSED_TYPES[type_name](fold_numbers(tokenise(text)))
    return max(found, key=lambda each: (each.end - each.first, each.sure)).read(Context(now, **context))


def cases(table):
    return [tuple(part.strip() for part in line.split("=")) for line in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("text", "day"),
    cases("""
    today = 03-01
    the day after tomorrow = 03-03
    the 11th of this month = 03-11
    the third of next month = 04-03
    Thursday next week = 03-07
    next Friday = 03-08
    this Friday = 03-01
    Friday = 03-08
    Sunday this week = 03-03
    March twenty-first = 03-21
    Tues., Mar. 5 = 03-05
    3/15 = 03-15
    15/3/2019 = 03-15
    2019-04-02 = 04-02
    in two weeks = 03-15
    a week from Tuesday = 03-12
    the day before Thanksgiving = 11-27
    Christmas Eve = 12-24
    the first Monday in April = 04-01
    last Friday of the month = 03-29
    the end of the month = 03-31
    Monday week = 03-11
    as soon as possible = 03-01
    """),
)
def test_dates(text, day):
    assert meanings("date", text) == (f"2019-{day}",)


@pytest.mark.parametrize(
    ("text", "first", "last"),
    cases("""
    after Wednesday = 03-07 = 03-13
    before the 5th = 03-01 = 03-04
    next month = 04-01 = 04-30
    in May = 05-01 = 05-31
    """),
)
def test_a_stretch_of_days_means_each_of_them(text, first, last):
    days = meanings("date", text)
    assert (days[0], days[-1]) == (f"2019-{first}", f"2019-{last}")


def test_a_day_that_has_passed_is_the_next_one():
    now = datetime(2019, 12, 20)
    assert meanings("date", "January 5th", now) == meanings("date", "the fifth", now) == ("2020-01-05",)


@pytest.mark.parametrize("text", ["February 30th", "the 31st of April", "13/13", "the 31st of next month"])
def test_an_impossible_date_is_never_rolled_over(text):
    assert meanings("date", text) == ()


def test_a_weekday_that_does_not_match_its_date_gives_both_days():
    assert meanings("date", "Tuesday the 6th") == ("2019-03-05", "2019-03-06")


def test_a_return_is_counted_from_the_outward_date():
    assert meanings("date", "the 2nd", preceding="2019-03-28") == ("2019-04-02",)
    assert meanings("date", "Sunday", preceding="2019-03-12") == ("2019-03-17",)
    assert meanings("date", "three days later", preceding="2019-03-12") == ("2019-03-15",)


def test_a_changed_day_stays_in_the_month_under_discussion():
    assert meanings("date", "the 14th", current="2019-06-10") == ("2019-06-14",)


@pytest.mark.parametrize(
    ("text", "value"),
    cases("""
    5pm = 17:00
    5:30 P.M. = 17:30
    twelve a m = 00:00
    around noon = 12:00
    quarter past six = 18:15
    quarter to 1 in the afternoon = 12:45
    ten to twelve in the morning = 11:50
    half six = 18:30
    a quarter of seven = 06:45
    seven oh five = 07:05
    seventeen hundred hours = 17:00
    at 0600 = 06:00
    evening 7 = 19:00
    two at night = 02:00
    after five = 17:00-23:59
    no later than 9 am = 00:00-09:00
    before midnight = 00:00-23:59
    between 11 and 1 = 11:00-13:00
    between seven and nine pm = 19:00-21:00
    2-4pm = 14:00-16:00
    in the morning after eight = 08:00-11:59
    in the morning = 05:00-11:59
    late afternoon = 15:00-17:59
    """),
)
def test_times(text, value):
    assert meanings("time", text) == (value,)


@pytest.mark.parametrize("text", ["25:00", "7:75 pm", "13 am"])
def test_an_impossible_time_has_no_value(text):
    assert meanings("time", text) == ()


def test_a_bare_hour_follows_the_time_so_far():
    assert meanings("time", "at eight", current="17:00-21:59") == ("20:00",)


@pytest.mark.parametrize(
    ("type_name", "text", "value"),
    cases("""
    birth_date = March fourth eighty-one = 1981-03-04
    birth_date = the fourth of July two thousand and five = 2005-07-04
    birth_date = two fifteen sixty two = 1962-02-15
    birth_date = oh three oh four nineteen oh five = 1905-03-04
    birth_date = 03041981 = 1981-03-04
    birth_date = Dec 5 '25 = 1925-12-05
    number = just me = 1
    number = my wife and I = 2
    number = me, my husband and our two kids = 4
    number = two adults and a child = 3
    number = twenty-one = 21
    number = i need to seats = 2
    ordinal = the 2nd = 2
    ordinal = the last one = -1
    flight_number = two twelve = 212
    flight_number = eleven oh five = 1105
    flight_number = four hundred and six = 406
    duration = a couple of weeks = P2W
    duration = since Monday = P4D
    duration = six hours = PT6H
    phone = (617) 555-0142 = 6175550142
    phone = six one seven double five five oh one four two = 6175550142
    phone = one eight hundred five five five twelve twelve = 8005551212
    phone = +44 20 7946 0958 = +442079460958
    reference = k7h39x = K7H39X
    reference = K-7-H-3-9-X = K7H39X
    reference = B as in boy seven double five K nine = B755K9
    reference = d as in boy seven double k three nine = B7KK39
    reference = kilo seven hotel thirty nine x-ray = K7H39X
    """),
)
def test_other_types(type_name, text, value):
    assert [str(meaning) for meaning in meanings(type_name, text)] == [value]


@pytest.mark.parametrize(
    ("type_name", "text"),
    cases("""
    birth_date = February 29 1981
    birth_date = March 4 2031
    birth_date = March fourth
    phone = 617 555
    phone = 617 555 0142 99
    reference = k seven h
    """),
)
def test_half_a_value_or_an_impossible_one_has_no_meaning(type_name, text):
    assert meanings(type_name, text) == ()


@quick
@given(st.dates(date(1905, 1, 1), date(2019, 3, 1)))
def test_any_spoken_birth_date_comes_back(born):
    said = f"{born:%B} {num2words(born.day, to='ordinal')} {num2words(born.year, to='year')}"
    assert meanings("birth_date", said) == (born.isoformat(),)


@quick
@given(st.integers(0, 99_999))
def test_any_spoken_number_is_folded(number):
    assert fold_numbers(tokenise(num2words(number).replace(",", ""))).words == [str(number)]


@pytest.mark.parametrize("spoken", [True, False])
@pytest.mark.parametrize("type_name", CLOSED_TYPES)
def test_every_sample_is_found_whole(type_name, spoken):
    sampler = Sampler({}, Random(0))
    for _ in range(200):
        text = sampler.draw(type_name, spoken).removeprefix("the ")
        tokens = tokenise(text)
        spans = [(mention.first, mention.end) for mention in CLOSED_TYPES[type_name](fold_numbers(tokens))]
        assert (0, len(tokens)) in spans, text


def test_spoken_forms_hold_every_word_that_a_date_or_name_needs(names):
    words = {word for phrase in spoken_forms("date", {}) for word in phrase.split()}
    assert {"february", "thirtieth", "twelfth", "wednesday", "tomorrow"} <= words
    assert {"j f k", "boston", "saint louis"} <= set(spoken_forms("place", names))
