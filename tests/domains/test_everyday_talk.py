"""Typed calls to both demo desks, in words that understanding alone reads wrongly or only in part."""

from contextlib import closing
from datetime import date, datetime, timedelta
from itertools import count

import pytest
from sqlalchemy import select

from asr.lattice import Lattice
from server.desk.desk import Desk
from server.settings import Settings
from store.schema import callbacks

_PHONES = (f"617 555 {number:04}" for number in count(100))


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    desk = Desk(Settings(data_dir=tmp_path_factory.mktemp("desk")))
    with closing(desk.database):
        yield desk


@pytest.fixture
def monday(desk):
    today = datetime.now(desk.site.time_zone).date()
    return today + timedelta(days=21 - today.weekday())


def call(desk, domain):
    """A function that says its texts and gives the last turn."""
    greeting, _ = desk.open(domain, "test")
    return lambda *texts: [desk.take_turn(greeting.conversation.id, Lattice.from_text(t)) for t in texts][-1]


def flight_read_back(desk, day, name):
    say = call(desk, "air")
    assert say(f"Boston to Denver on {day}", "the first one", name, next(_PHONES)).asking == "confirm"
    return say


def offered(turn, name):
    assert turn.offers
    return {offer.values[name] for offer in turn.offers}


@pytest.mark.parametrize(
    "text",
    [
        "yes I need to think about it",
        "okay I'll think about it",
        "sure, how long is the flight",
        "sounds expensive",
        "alright, maybe",
        "is that right?",
    ],
)
def test_a_half_hearted_yes_books_nothing(desk, monday, text):
    assert "reference" not in flight_read_back(desk, monday, "Ann Nelson")(text).slots


@pytest.mark.parametrize(
    ("name", "text"), [("Ann Baker", "hmm okay"), ("Joe Cole", "yes, go ahead and book it for me, cheers")]
)
def test_a_whole_yes_books(desk, monday, name, text):
    assert "reference" in flight_read_back(desk, monday, name)(text).slots


def test_what_is_ruled_out_is_neither_chosen_nor_offered(desk, monday):
    say = call(desk, "air")
    assert "B6" in offered(say(f"Boston to Denver on {monday}"), "airline")
    assert "B6" not in offered(say("anything but JetBlue"), "airline")
    turn = say("not in the morning")
    assert min(offered(turn, "time")) >= "12:00"
    assert "B6" not in offered(turn, "airline")


def test_a_day_that_does_not_suit_is_left_out_at_the_hospital(desk):
    say = call(desk, "medical")
    first = date.fromisoformat(say("I need a cardiologist").offers[0].values["date"])
    turn = say(f"I can't do {first:%B} {first.day}")
    assert turn.task == "book_appointment"
    assert first.isoformat() not in offered(turn, "date")


def test_the_hospital_offers_times_for_a_whole_week(desk, monday):
    say = call(desk, "medical")
    week = {(monday + timedelta(day - 7)).isoformat() for day in range(7)}
    assert offered(say("I need a cardiologist", "the week after next"), "date") <= week
    assert say("Tuesday").slots["date"] in week


def test_the_airline_asks_which_of_two_days(desk):
    reply = call(desk, "air")("Boston to Denver", "Tuesday or Wednesday").reply
    assert "Tuesday" in reply
    assert "Wednesday" in reply


def test_a_day_later_is_counted_from_the_booking(desk, monday):
    reference = flight_read_back(desk, monday, "Rosa Diaz")("yes").slots["reference"]
    turn = call(desk, "air")("change my booking", reference, "Rosa Diaz", "a day later")
    assert turn.slots["date"] == (monday + timedelta(1)).isoformat()
    turn = call(desk, "air")("look up my booking", reference, "Rosa Diaz", "can I move it to the 9th")
    assert turn.asking == "choice"


def test_a_day_later_is_counted_from_the_returns_on_offer(desk, monday):
    say, back = call(desk, "air"), monday + timedelta(7)
    turn = say(f"a round trip from Boston to Denver on {monday}", "the first one", str(back), "a day later")
    assert turn.slots["date"] == monday.isoformat()
    assert turn.slots["return_date"] == (back + timedelta(1)).isoformat()


def test_a_day_named_for_a_move_is_the_new_one_unless_it_is_the_old(desk, monday):
    patient = ("Lena Ortiz", "3/4/85", next(_PHONES))
    call(desk, "medical")("I need a cardiologist", "the first one", *patient, "yes")
    turn = call(desk, "medical")(f"can you reschedule my appointment for {monday:%B %d}", *patient)
    assert (turn.asking, turn.slots["date"]) == ("choice", monday.isoformat())


def test_another_patient_does_not_get_the_callers_details(desk, monday):
    say = call(desk, "medical")
    say("I need a cardiologist", "the first one", "Nina Ford", "3/4/85", next(_PHONES), "yes")
    turn = say(f"book cardiology for my son on {monday:%B} {monday.day}")
    assert turn.slots["date"] == monday.isoformat()
    assert say("the first one").asking == "name"

    say = call(desk, "medical")
    say("I need a cardiologist", "the first one", "Tina Ross", "3/4/85", next(_PHONES), "yes")
    say("I need a dermatologist next week", "the last one", "no", "the name")
    assert say("Max Ross").asking == "birth_date"


def test_cancel_that_drops_the_booking_under_way(desk):
    turn = call(desk, "medical")("I need a cardiologist", "the first one", "cancel that")
    assert "won't go ahead" in turn.reply


def test_all_for_today_is_no_change_of_date(desk, monday):
    assert flight_read_back(desk, monday, "Ivan Petrov")("yes", "No, that is all for today.").done


def test_a_position_is_not_taken_for_a_day_of_the_month(desk, monday):
    say = call(desk, "air")
    turn = say(f"Boston to Denver on {monday}", "the second one", "not the second one, the first")
    assert (turn.asking, turn.slots["date"]) == ("name", monday.isoformat())


@pytest.mark.parametrize("texts", [("Hope Church",), ("Olive", "Tapper")])
def test_everyday_words_may_be_a_name(desk, monday, texts):
    turn = call(desk, "air")(f"Boston to Denver on {monday}", "the first one", *texts)
    assert turn.slots["name"] == " ".join(texts)


def test_a_greeting_keeps_the_request_that_follows(desk):
    assert call(desk, "air")("hello, Boston to Denver").asking == "date"


@pytest.mark.parametrize(
    ("domain", "slot", "text", "value"),
    [
        ("air", "reference", "WK53H4", "WK53H4"),
        ("air", "reference", "53H4WK", "53H4WK"),
        ("air", "date", "15", "2027-01-15"),
        ("air", "date", "a week on Friday", "2027-01-15"),
        ("air", "date", "in 2wks", "2027-01-16"),
        ("air", "name", "it's for Olive Tapper", "Olive Tapper"),
        ("medical", "birth_date", "19850304", "1985-03-04"),
    ],
)
def test_answers_keep_their_value(desk, domain, slot, text, value):
    heard = desk.parse(domain, Lattice.from_text(text), datetime(2027, 1, 2, 9), slot)
    assert heard.slot(slot).value == value


@pytest.mark.parametrize(
    "texts",
    [
        ("my name is Siobhan O'Neill and I'd like to speak to someone",),
        ("check my appointment", "Siobhan O'Neill", "I want a person"),
    ],
)
def test_a_call_back_has_the_name_that_was_given(desk, texts):
    phone = next(_PHONES)
    assert call(desk, "medical")(*texts, phone, "yes").done
    with desk.database.read() as connection:
        query = select(callbacks.c.name).filter_by(phone=phone.replace(" ", ""))
        assert connection.scalar(query) == "Siobhan O'Neill"


@pytest.mark.parametrize(
    "text",
    [
        "my knee hurts, can I come the last Friday of next month",
        "my knee hurts can i come the last friday of next month",
        "I twisted my ankle last Friday, and I'd like the last Friday of next month",
        "My knee hurts. The last Friday of next month?",
    ],
)
def test_a_day_that_is_asked_for_beside_a_complaint_is_kept(desk, text):
    day = date.fromisoformat(call(desk, "medical")(text).slots["date"])
    assert day.weekday() == 4
    assert (day + timedelta(7)).month != day.month


@pytest.mark.parametrize(
    "text",
    [
        "I hurt my knee on Tuesday",
        "On Tuesday, I hurt my knee",
        "I fell on December 28th and my knee hurts",
        "i need to see someone i hurt my knee on tuesday",
        "can someone look at my knee from yesterday, it hurts",
        "I have had an earache all this week",
        "my feet get pins and needles at night",
        "In highschool I had a lot of acne.",
    ],
)
def test_a_day_a_time_or_a_rare_word_in_a_complaint_is_no_wish(desk, text):
    turn = call(desk, "medical")(text)
    assert turn.task == "book_appointment"
    assert not {"date", "time"} & turn.slots.keys()
    assert "Sorry" not in turn.reply


@pytest.mark.parametrize(
    ("text", "doctor"),
    [
        ("the heart one", "sarah-lee"),
        ("the one who does skin", "david-lee"),
        ("not the heart one", None),
        ("the other doctor", None),
    ],
)
def test_two_doctors_of_one_name_are_told_apart_by_what_they_treat(desk, text, doctor):
    assert call(desk, "medical")("I want to see Dr. Lee", text).slots.get("doctor") == doctor


@pytest.mark.parametrize(
    ("texts", "born"),
    [
        (("March 4th", "1985"), "1985-03-04"),
        (("the fourth of March", "oh, it's eighty five"), "1985-03-04"),
        (("March", "the fourth, 1985"), "1985-03-04"),
        (("1985", "March 4th"), "1985-03-04"),
        (("March 4th", "hold on", "nineteen eighty five"), "1985-03-04"),
        (("March 4th", "sorry, March 5th", "1985"), "1985-03-05"),
        (("March 4th", "April 9th 1970"), "1970-04-09"),
        (("February 30th 1985", "1985"), None),
    ],
)
def test_a_birth_date_may_come_in_two_turns(desk, texts, born):
    assert (
        call(desk, "medical")("cancel my appointment", "Mary Smith", *texts).slots.get("birth_date") == born
    )


def test_only_the_missing_year_is_asked_for(desk):
    assert call(desk, "medical")("cancel my appointment", "Mary Smith", "March 4th").reply == "And the year?"


@pytest.mark.parametrize("answer", ["yes", "that one"])
def test_which_is_the_cheapest_is_answered_before_anything_is_picked(desk, monday, answer):
    say = call(desk, "air")
    shown = say(f"Boston to Denver on {monday} in the afternoon").offers
    cheapest = min(shown, key=lambda offer: offer.values["price"])
    turn = say("which is the cheapest")
    position = ("first", "second", "third")[shown.index(cheapest)]
    assert turn.reply == f"Of those, the cheapest is the {position} one. Would you like that one?"
    assert say(answer, "Ann Nelson", next(_PHONES)).asking == "confirm"
    assert cheapest.values["time"] in say("yes").summary.start.isoformat()


def test_the_choice_stays_open_after_which_is_the_fastest(desk, monday):
    say = call(desk, "air")
    shown = say(f"Boston to Denver on {monday}").offers
    assert "the fastest is" in say("which is the fastest").reply
    assert say("no").offers == shown
    assert say("yes").asking == "choice"
    assert say("I'll take whichever is fastest").asking == "name"


def test_a_borderline_alarm_does_not_shut_the_caller_out(desk):
    complaint = "My wisdom tooth is coming through sideways."
    say = call(desk, "medical")
    assert say(complaint).task == "emergency"
    assert say(complaint).asking == "screening"
    assert say("no").slots["department"] == "dentistry"
    assert call(desk, "medical")(complaint, complaint, "yes").task == "emergency"


@pytest.mark.parametrize("text", ["I have crushing chest pain", "my husband has gone grey and won't wake up"])
def test_a_clear_alarm_is_raised_every_time(desk, text):
    assert "call 911 now" in call(desk, "medical")(text, text).reply


def test_a_department_that_is_asked_for_beside_a_complaint_is_said_not_to_be_here(desk):
    assert (
        "no rheumatologist here" in call(desk, "medical")("my knee hurts and I need a rheumatologist").reply
    )
