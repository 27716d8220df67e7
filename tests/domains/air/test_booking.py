from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest
from sqlalchemy import func, insert, select
from sqlalchemy.exc import IntegrityError

from domains.air import tables
from domains.air.selling import MOST_OPEN_BOOKINGS, book
from domains.plugin import ActionContext
from tests.domains.air.small_airline import NOW, SCHEDULE, SITE, ZONE, Call, air, bookings, import_text


def seats_sold(database):
    with database.read() as connection:
        return connection.scalar(select(func.count()).select_from(tables.seats))


def test_a_round_trip_is_read_back_and_stored_only_after_a_yes(airline):
    call = Call(airline)
    read_back = call.reach_read_back(return_date="2027-03-09", passengers=2)
    assert "From Boston. To Denver. On Tuesday, March 2. Delta flight 10. Leaving at 7:45 AM." in read_back
    assert (
        "back. From Denver. To Boston. On Tuesday, March 9. Delta flight 11. Leaving at 8:00 AM." in read_back
    )
    assert "2 economy seats. For Maria Lopez" in read_back
    assert "$838" in read_back
    assert bookings(airline) == []

    reply = call.say("yes")
    call.say("yes")
    (booking,) = bookings(airline)
    assert booking.reference in reply
    assert [leg.number for leg in booking.legs] == [10, 11]
    assert (booking.total_cents, seats_sold(airline)) == (83800, 4)
    assert call.state.summary.start.isoformat() == "2027-03-02T07:45:00-05:00"


def test_the_same_request_tried_again_books_once(airline):
    call = Call(airline)
    call.search()
    offer = call.state.offers[0]
    slots = {"name": "Maria Lopez", "phone": "6175550142", "passengers": 1, "cabin": "economy"}
    facts = {"outbound": {"id": offer.id, **offer.values}}
    with airline.write() as connection:
        context = ActionContext(connection, SITE, NOW, "call", slots, facts, key="once")
        assert book(context) == book(context)
    assert len(bookings(airline)) == 1


def test_of_many_who_race_for_the_last_seat_one_wins_and_the_rest_get_other_offers(airline):
    Call(airline).book()
    calls = [Call(airline) for _ in range(12)]
    for number, call in enumerate(calls):
        assert "flight 10." in call.reach_read_back(phone=f"21255501{number:02}")
    with ThreadPoolExecutor(len(calls)) as pool:
        replies = list(pool.map(lambda call: call.say("yes"), calls))
    losers = [call for call, reply in zip(calls, replies, strict=True) if "no longer available" in reply]
    assert (len(losers), len(bookings(airline)), seats_sold(airline)) == (11, 2, 2)
    assert all(call.offered == [20, 30] for call in losers)


def test_one_person_on_two_lines_at_once_books_once(airline):
    calls = [Call(airline) for _ in range(4)]
    for call in calls:
        call.reach_read_back(flight_number=20)
    with ThreadPoolExecutor(len(calls)) as pool:
        replies = list(pool.map(lambda call: call.say("yes"), calls))
    assert (len(bookings(airline)), sum("already have" in reply for reply in replies)) == (1, 3)


def test_the_database_refuses_a_seat_sold_twice(airline):
    Call(airline).book()
    with pytest.raises(IntegrityError), airline.write() as connection:
        connection.execute(
            insert(tables.seats).values(connection.execute(select(tables.seats)).one()._asdict())
        )


def test_a_person_who_rings_back_is_told_but_not_given_the_reference(sqlite_airline):
    reference = Call(sqlite_airline).book()
    call = Call(sqlite_airline)
    reply = call.reach_read_back(name="maria lópez", time="13:00")
    assert "already have a booking" in reply
    assert reference not in reply + str(call.state.to_json())


def test_a_relative_whose_name_sounds_the_same_is_warned_but_can_book(sqlite_airline):
    Call(sqlite_airline).book()
    call = Call(sqlite_airline)
    assert "may already have" in call.reach_read_back(name="Mario Lopez")
    assert "You're booked" in call.say("yes")


def test_open_bookings_are_capped(sqlite_airline):
    for day in range(MOST_OPEN_BOOKINGS):
        Call(sqlite_airline).book(date=f"2027-04-{day + 1:02}")
    assert "as many open bookings" in Call(sqlite_airline).reach_read_back()


def test_a_fare_that_changed_since_the_read_back_is_not_sold(sqlite_airline, tmp_path):
    call = Call(sqlite_airline)
    call.reach_read_back()
    import_text(sqlite_airline, tmp_path, SCHEDULE.replace(",219,", ",299,"))
    assert "$299" in call.say("yes")
    assert bookings(sqlite_airline) == []


@pytest.mark.parametrize(
    ("wishes", "said", "asking"),
    [
        ({"date": "2027-02-28"}, "has passed", "date"),
        ({"date": "2028-03-02"}, "months ahead", "date"),
        ({"origin": "NYC", "destination": "LGA"}, "same city", "destination"),
        ({"passengers": 12}, "larger group", "passengers"),
        ({"cabin": "first"}, "no seats in first class that day, but there are some in economy", "cabin"),
        ({"time": "03:00"}, "nothing at that time", "choice"),
        ({"airline": "AS"}, "nothing on that airline", "choice"),
        ({"destination": "PHX", "stops": "nonstop"}, "It stops in Denver", "choice"),
        ({"origin": "PDX"}, "The nearest day is Wednesday, March 3", "choice"),
        ({"origin": "PHX"}, "no seats on that route", None),
    ],
)
def test_what_cannot_be_had_gets_a_reason_and_the_nearest_thing(sqlite_airline, wishes, said, asking):
    call = Call(sqlite_airline)
    assert said in call.search(**wishes)
    assert call.state.asking == asking


def test_the_stored_day_replaces_the_one_asked_for_and_a_namesake_city_is_told_apart(sqlite_airline):
    call = Call(sqlite_airline)
    call.search(origin="PDX", name="Maria Lopez", phone="6175550142")
    assert "From Portland, Oregon. To Denver. On Wednesday, March 3" in call.say("yes")
    call.say("yes")
    assert call.state.slots["date"].value == "2027-03-03"


def test_the_flight_back_leaves_after_the_flight_out_has_landed(sqlite_airline):
    call = Call(sqlite_airline)
    assert "can't be before" in call.reach_read_back(date="2027-03-05", return_date="2027-03-04")
    call.say("inform", return_date="2027-03-05")
    assert call.offered == [21]


def test_a_flight_that_was_asked_about_does_not_narrow_the_next_search(sqlite_airline):
    call = Call(sqlite_airline)
    call.say("ask_times", airline="UA", flight_number=21)
    call.search()
    assert call.offered == [10, 20, 30]


def test_today_is_the_origins(sqlite_airline):
    after_midnight = datetime(2027, 3, 2, 0, 30, tzinfo=ZONE)
    with sqlite_airline.read() as connection:
        assert air().local_now(connection, SITE, {"origin": "DEN"}, after_midnight).day == 1
    call = Call(sqlite_airline, after_midnight)
    call.search(origin="DEN", destination="BOS", date="2027-03-01")
    assert call.offered == [21]


def test_side_questions_are_answered_from_the_database_and_lose_nothing(sqlite_airline):
    call = Call(sqlite_airline)
    call.search()
    assert "land in Denver at 3:30 PM" in call.say("ask_details", ordinal=2)
    assert "$250.50" in call.say("ask_price", ordinal=3)
    assert "lands in Boston at 5:20 AM on Wednesday" in call.say("ask_times", flight_number=21)
    assert "don't have that information" in call.say("ask_baggage")
    assert call.offered == [10, 20, 30]


@pytest.mark.parametrize("parts", [["Maria", "Lopez"], ["Lopez", "Maria"], ["Maria", "Maria Lopez"]])
def test_a_name_may_come_one_part_at_a_time(sqlite_airline, parts):
    call = Call(sqlite_airline)
    assert {"Maria": "last name", "Lopez": "first name"}[parts[0]] in call.reach_read_back(name=parts[0])
    replies = [call.say("inform", name=part) for part in parts[1:]]
    assert "For Maria Lopez, phone" in replies[-1]


def test_the_first_offers_are_only_those_at_the_wanted_time(sqlite_airline):
    call = Call(sqlite_airline)
    call.search(time="05:00-11:59")
    assert call.offered == [10]
    call.say("later")
    assert call.offered == [20, 30]
