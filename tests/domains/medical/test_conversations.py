"""Typed calls to the demo hospital, through real understanding, the manager and SQL."""

from contextlib import closing
from datetime import date, datetime, timedelta

import pytest
from sqlalchemy import delete, select

from asr.lattice import Lattice
from domains.common.identity import MAX_TRIES
from domains.common.tables import failed_tries
from domains.medical import appointments, tables
from server.desk.desk import Desk
from server.settings import Settings

MARIA = ("Maria Lopez", "March 4, 1981", "617 555 0142")


@pytest.fixture(scope="module")
def shared_desk(new_database_url, tmp_path_factory):
    settings = Settings(
        data_dir=tmp_path_factory.mktemp("desk"), database_url=new_database_url(), domains=["medical"]
    )
    desk = Desk(settings)
    with closing(desk.database):
        yield desk


@pytest.fixture
def desk(shared_desk):
    with shared_desk.database.write() as connection:
        for table in (tables.appointments, tables.leaves, failed_tries):
            connection.execute(delete(table))
    return shared_desk


def call(desk, *texts):
    """Says the texts. Gives the last turn, and a function with which to say more."""
    greeting, _ = desk.open("medical", "test")

    def say(*texts):
        return [desk.take_turn(greeting.conversation.id, Lattice.from_text(text)) for text in texts][-1]

    return say(*texts), say


def rows(desk):
    with desk.database.read() as connection:
        return connection.execute(select(tables.appointments).filter_by(status="booked")).all()


def weekday(desk, number):
    """That day of the week after next."""
    today = datetime.now(desk.site.time_zone).date()
    return today + timedelta(days=14 + number - today.weekday())


def spoken(day):
    return f"{day:%B} {day.day}"


def book(desk):
    request = f"I'd like to see a cardiologist on {spoken(weekday(desk, 1))} at 10 am"
    return call(desk, request, *MARIA, "yes")[0].slots["reference"]


def test_a_symptom_leads_to_a_stored_appointment(desk):
    turn, say = call(desk, "I have an itchy rash on my arm")
    assert (turn.slots["department"], turn.asking, len(turn.offers)) == ("dermatology", "choice", 3)
    picked = turn.offers[1].values
    assert "visitor guide" in say("the second one", "where can I park?").reply
    assert say(*MARIA).asking == "confirm"
    assert not rows(desk)
    turn = say("yes", "yes")
    (row,) = rows(desk)
    assert (row.reference, row.doctor_id) == (turn.slots["reference"], picked["doctor"])
    assert (row.starts_at, row.birth_date) == (datetime.fromisoformat(picked["start"]), date(1981, 3, 4))


def test_two_dr_lees_get_a_question(desk):
    turn, say = call(desk, "I want to see Dr. Lee")
    assert "David Lee" in turn.reply
    assert "Sarah Lee" in turn.reply
    assert say("the one in cardiology").slots["doctor"] == "sarah-lee"


def test_a_day_with_no_clinic_gets_the_next(desk):
    turn, _ = call(desk, f"Can I see Dr. Garcia on {spoken(weekday(desk, 0))}")
    assert "nothing free" in turn.reply
    assert {offer.values["date"] for offer in turn.offers} == {str(weekday(desk, 1))}


def test_whoever_loses_a_race_is_offered_something_else(desk):
    request = f"I'd like to see a cardiologist on {spoken(weekday(desk, 1))} at 10 am"
    _, say = call(desk, request, "Tom Baker", "May 6, 1970", "212 555 0101")
    winner = book(desk)
    turn = say("yes")
    assert "just been taken" in turn.reply
    assert turn.asking == "choice"
    assert [row.reference for row in rows(desk)] == [winner]


def test_ringing_back_tells_of_the_booking_only_with_all_three_details(desk):
    reference = book(desk)
    assert reference in call(desk, "I need a cardiologist", "the first one", *MARIA)[0].reply
    assert (
        reference
        not in call(desk, "I need a cardiologist", "the first one", *MARIA[:2], "212 555 0101")[0].reply
    )


def test_a_booking_is_checked_moved_and_cancelled(desk):
    reference, thursday = book(desk), weekday(desk, 3)
    turn, say = call(desk, "When is my appointment?", *MARIA[:2], reference)
    assert f"{spoken(weekday(desk, 1))} at 10:00 AM" in turn.reply
    say(f"I need to move my appointment to {spoken(thursday)} at 11 am", "yes")
    assert [f"{row.starts_at.astimezone(desk.site.time_zone):%F %R}" for row in rows(desk)] == [
        f"{thursday} 11:00"
    ]
    assert "kept it" in call(desk, "Please cancel my appointment", *MARIA, "no")[0].reply
    _, say = call(desk, "Please cancel my appointment", *MARIA)
    assert rows(desk)
    say("yes")
    assert not rows(desk)


def test_a_patient_hears_that_the_doctor_is_away(desk):
    book(desk)
    with desk.database.write() as connection:
        appointments.add_leave(connection, "sarah-lee", weekday(desk, 0), weekday(desk, 4))
    turn, say = call(desk, "When is my appointment?", *MARIA)
    assert "is away that day" in turn.reply
    offers = say(f"I need to move my appointment to {spoken(weekday(desk, 2))}").offers
    assert {offer.values["doctor"] for offer in offers} == {"victor-patel"}


def test_a_refusal_is_the_same_for_a_stranger_and_tries_run_out_across_calls(desk):
    def guess():
        return call(desk, "Please cancel my appointment", *MARIA[:2], "212 555 0101")[0].reply

    to_a_stranger = guess()
    book(desk)
    assert {guess() for _ in range(MAX_TRIES - 1)} == {to_a_stranger}
    assert "too many tries" in call(desk, "Please cancel my appointment", *MARIA)[0].reply
    assert rows(desk)


def test_an_emergency_at_the_read_back_books_nothing(desk):
    turn, say = call(desk, "I need a dentist", "the first one", *MARIA, "yes, and my chest really hurts")
    assert turn.task == "emergency"
    assert "911" in turn.reply
    say("yes")
    assert not rows(desk)


def test_warning_signs_are_asked_about_for_each_complaint(desk):
    turn, say = call(desk, "I keep getting headaches")
    assert turn.asking == "screening"
    assert say("on Friday").asking == "screening"
    assert say("no").slots["department"] == "neurology"
    assert say("I also feel very depressed").asking == "screening"
    turn = say("yes")
    assert turn.task == "emergency"
    assert "988" in turn.reply


@pytest.mark.parametrize(("age", "is_emergency"), [("six weeks", True), ("six months", False), ("6", False)])
def test_a_fever_is_an_emergency_once_the_patient_proves_to_be_a_newborn(desk, age, is_emergency):
    turn, _ = call(desk, "my son has a fever", age)
    assert (turn.task == "emergency") is is_emergency


def test_not_wanting_to_cancel_keeps_the_appointment(desk):
    turn, _ = call(
        desk, "book cardiology", "the first", *MARIA, "yes", "cancel my appointment", "I don't want to cancel"
    )
    assert "kept it" in turn.reply
    assert len(rows(desk)) == 1


def test_a_day_of_the_month_is_looked_for_in_the_month_that_was_named(desk):
    day = (datetime.now(desk.site.time_zone).replace(day=1) + timedelta(days=31)).replace(day=28)
    turn, _ = call(desk, "I need a dermatologist next month", "the 28th")
    assert turn.slots["date"] == day.date().isoformat()


@pytest.mark.parametrize(
    ("texts", "department"),
    [
        (["I have a cough", "three days"], "general_medicine"),
        (["I have a cough", "about two months"], "pulmonology"),
        (["my son has an earache", "he's five"], "pediatrics"),
        (["my son has an earache", "he's thirty four"], "ent"),
        (["back pain"], "orthopedics"),
        (["I twisted my ankle yesterday"], "orthopedics"),
        (["I need an appointment", "back spasms"], "orthopedics"),
        (["my six year old has a toothache"], "dentistry"),
        (["I need an appointment", "I don't know", "my knee is swollen"], "orthopedics"),
        (["I'd like to see Dr. Walker", "my knee is swollen"], "general_medicine"),
    ],
)
def test_follow_up_questions_decide_the_department(desk, texts, department):
    turn, _ = call(desk, *texts)
    assert (turn.slots["department"], turn.asking) == (department, "choice")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("When does Dr. Foster work?", "Monday to Friday, 9:00 AM to 12:30 PM and 1:30 PM to 5:00 PM"),
        ("Who are the dermatologists?", "Dr. David Lee and Dr. Maria Garcia"),
        ("Where is cardiology?", "East Wing"),
        ("What does it cost?", "$120"),
        ("I have a question", "What would you like to know?"),
        ("Do you have an oncologist?", "we have no oncologist"),
        ("How many beds do you have?", "I don't know"),
        ("Can I take ibuprofen with my antibiotics?", "clinical staff"),
        ("Are my blood test results back?", "clinical staff"),
    ],
)
def test_questions_are_answered_from_the_database_or_not_at_all(desk, question, answer):
    assert answer in call(desk, question)[0].reply
