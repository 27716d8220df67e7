"""Filling slots, repairing them, choosing among offers, and what it takes to write."""

import pytest

from dialogue.actions import ActionResult
from dialogue.events import ActionDone, Heard, Resumed, Silence
from nlu.interpretation import Interpretation, SlotValue
from tests.dialogue.shuttle import FRIDAY, MONDAY, TRIP, Call


@pytest.fixture
def call():
    return Call()


def test_asks_only_for_what_is_missing_and_books_after_a_yes(call):
    assert call.say("find_flight", destination="DEN") == "From where?"
    call.say("inform", origin="BOS", date=MONDAY, name="Ann Lee")
    assert (call.state.asking, call.offered) == ("choice", ["06:05", "08:00", "10:30"])
    call.say("choose", ordinal=2)
    assert call.state.asking == "phone"
    assert call.say("inform", phone="6175550142") == (
        "Let me check. That's the 08:00 from Boston to Denver on Monday, January 4, 1 for Ann Lee, "
        "on 617-555-0142. Shall I book it?"
    )
    assert [clause.personal for clause in call.reply.clauses] == [False, True, False]
    assert (call.state.asking, call.bookings) == ("confirm", {})
    assert call.say("yes").startswith("Booked, as K1.")
    assert (call.state.task, call.state.asking, call.state.done) == ("book", None, False)
    assert call.slots["reference"] == "K1"
    assert call.state.slots["origin"].confirmed
    call.say("no")
    assert call.state.done
    assert call.reply.end


def test_bare_values_begin_the_default_task(call):
    assert call.say("inform", origin="BOS") == "To where?"


@pytest.mark.parametrize(
    ("sure", "reply", "asking"),
    [(0.95, "To where?", "destination"), (0.6, "From Boston. To where?", "destination"),
     (0.2, "Did you say Boston?", "confirm")],
)  # fmt: skip
def test_confirms_by_confidence(call, sure, reply, asking):
    assert (call.say("find_flight", origin="BOS", sure=sure), call.state.asking) == (reply, asking)


def test_a_doubtful_name_is_left_to_the_read_back(call):
    call.say("find_flight", **TRIP, time="13:00")
    assert call.say("inform", name="Ann Lee", sure=0.2) == "Okay, Ann Lee. What's your phone number?"


def test_a_doubtful_number_is_not_said_twice_in_one_reply(call):
    call.say("find_flight", **TRIP, time="13:00")
    call.say("inform", name="Ann Lee")
    assert call.say("inform", phone="6175550123", sure=0.2).count("0123") == 1


def test_a_misheard_answer_does_not_fill_another_slot(call):
    call.say("find_flight", origin="BOS")
    call.say("inform", name="Sannar Diego", sure=0.5)
    call.say("inform", destination="DEN")
    call.say("inform", "let's go with friday", return_date=FRIDAY)
    assert call.slots == TRIP | {"date": FRIDAY, "passengers": 1}


def test_a_value_that_is_denied_is_asked_for_in_other_words_and_not_refilled(call):
    call.say("find_flight", origin="BOS", sure=0.2)
    assert call.say("no") == "My mistake. Which city do you leave from?"
    call.say("thanks")
    assert "origin" not in call.slots


def test_an_answer_without_the_wanted_value_keeps_the_rest(call):
    call.say("find_flight", destination="DEN")
    assert call.say("yes").endswith("Which city do you leave from?")
    assert (call.state.task, call.slots["destination"]) == ("book", "DEN")


def test_a_name_that_is_not_served_is_named(call):
    call.say("find_flight", origin="BOS")
    assert call.say("inform", destination=None) == "We don't fly to Atlantis. To where?"


@pytest.mark.parametrize(
    ("answer", "meant"),
    [
        ({"text": "the one in maine", "accepted": False}, "PWM"),
        ({"ordinal": 1}, "PDX"),
        ({"state": "ME", "text": "down east"}, "PWM"),
        ({"destination": "PWM"}, "PWM"),
        ({"destination": "DEN"}, "DEN"),
    ],
)
def test_an_ambiguous_name_gets_a_question(call, answer, meant):
    reply = call.say("find_flight", origin="BOS", destination=("PDX", "PWM"))
    assert (reply, call.state.asking) == ("Do you mean Portland, Oregon or Portland, Maine?", "destination")
    call.say("inform", **answer)
    assert (call.slots["destination"], call.state.asking) == (meant, "date")


def test_a_weekday_picks_among_the_days_of_next_week(call):
    week = tuple(f"2027-01-{day}" for day in range(11, 18))
    assert call.say("find_flight", **TRIP | {"date": week}) == "Which date exactly?"
    call.send(Heard(Interpretation("inform", 1, True, (SlotValue("date", FRIDAY, "friday", 1),), "friday")))
    assert call.slots["date"] == "2027-01-15"


def test_an_action_turns_a_value_down_and_asks_again(call):
    assert call.say("find_flight", **TRIP | {"date": "2020-01-01"}) == "That day has gone. Which day?"
    call.say("inform", date=FRIDAY)
    assert call.state.asking == "choice"


@pytest.mark.parametrize(
    ("pick", "flight"),
    [
        ({"ordinal": -1}, "10:30"),
        ({"time": "10:30"}, "10:30"),
        ({"time": "22:30"}, "10:30"),
        ({"time": "06:00"}, "06:05"),
        ({"time": "10:00-12:00"}, "10:30"),
        ({"preference": "cheapest"}, "08:00"),
        ({"preference": "earliest"}, "06:05"),
        ({"ordinal": 2, "passengers": 3}, "08:00"),
    ],
)
def test_picks_an_offer(call, pick, flight):
    call.say("find_flight", **TRIP)
    call.say("choose", **pick)
    assert call.state.asking == "name"
    assert call.state.frame.findings[3].chosen.values["time"] == flight


def test_a_position_that_was_not_offered_picks_nothing(call):
    call.say("find_flight", **TRIP)
    assert "which one you mean" in call.say("choose", ordinal=5)
    assert call.state.asking == "choice"


def test_pages_through_offers(call):
    call.say("find_flight", **TRIP, time="12:00-17:00")
    assert call.offered == ["13:00", "16:45", "19:45"]
    call.say("later")
    assert call.offered == ["21:00"]
    assert call.say("later").startswith("There's nothing later.")
    call.say("more")
    assert call.offered == ["06:05", "08:00", "10:30"]
    assert call.say("no").startswith("That's all that I have.")
    assert call.say("earlier").startswith("There's nothing earlier.")


def test_offers_outside_the_window_wait_until_they_are_asked_for(call):
    call.say("find_flight", **TRIP, time="05:00-09:00")
    assert call.offered == ["06:05", "08:00"]
    call.say("later", preference="latest")
    assert call.offered == ["10:30", "13:00", "16:45"]
    call.say("choose", "earlier", preference="earliest")
    assert call.offered == ["06:05", "08:00"]


def test_just_what_was_asked_for_needs_no_choice(call):
    call.say("find_flight", **TRIP, time="13:00")
    assert call.state.asking == "name"


def test_a_time_said_while_choosing_the_return_leaves_the_outward_flight_alone(call):
    call.reach_read_back(return_date=FRIDAY)
    call.say("inform", time="17:00-23:59")
    call.say("choose", time="21:00")
    call.say("yes")
    booking = call.bookings["K1"]
    assert (booking["outbound"], booking["inbound"]) == (f"{MONDAY} 06:05", f"{FRIDAY} 21:00")


@pytest.mark.parametrize("details", [{"text": "i must leave on friday"}, {"answer": "no"}])
def test_the_outward_day_can_be_corrected_while_choosing_the_return(call, details):
    call.reach_read_back(return_date=FRIDAY)
    call.say("inform", date=FRIDAY, **details)
    assert call.slots["date"] == FRIDAY


def test_a_changed_slot_drops_the_choice_that_depended_on_it(call):
    call.reach_read_back()
    assert call.say("inform", answer="yes", date=FRIDAY).startswith("Okay, Friday, January 8.")
    assert (call.state.asking, call.bookings, call.slots["name"]) == ("choice", {}, "Ann Lee")


def test_yes_but_changes_and_reads_back_again(call):
    call.reach_read_back()
    assert "the 06:05" in call.say("inform", "yes but for two", answer="yes", passengers=2)
    assert (call.state.asking, call.bookings) == ("confirm", {})
    call.say("yes")
    assert call.bookings["K1"]["passengers"] == 2


def test_a_later_one_can_be_asked_for_at_the_read_back(call):
    call.reach_read_back()
    call.say("find_flight", "no, a later flight", answer="no")
    assert call.offered == ["08:00", "10:30", "13:00"]


def test_another_offer_can_be_picked_at_the_read_back(call):
    call.reach_read_back()
    assert "the 10:30" in call.say("choose", answer="no", ordinal=3)


@pytest.mark.parametrize(
    ("text", "asking"),
    [("no the day is wrong", "date"), ("no a different flight", "choice"), ("no my name", "name")],
)
def test_naming_the_wrong_part_reopens_it(call, text, asking):
    call.reach_read_back()
    call.say("correct", text, answer="no")
    assert call.state.asking == asking


def test_two_noes_give_the_request_up(call):
    call.reach_read_back()
    assert call.say("no") == "What would you like to change?"
    assert "won't go ahead" in call.say("no")
    assert (call.bookings, call.slots) == ({}, {})


@pytest.mark.parametrize(
    ("act", "details"),
    [
        ("yes", {"prompt_heard": False}),
        ("yes", {"text": "yes but"}),
        ("yes", {"text": "is that right"}),
        ("yes", {"text": "yes if it is refundable"}),
        ("yes", {"unfinished": True}),
        ("yes", {"sure": 0.3}),
        ("yes", {"accepted": False}),
        ("other", {"answer": "yes", "accepted": False}),
        ("inform", {"answer": "yes", "denied": {"time": "06:05"}}),
        ("inform", {"answer": "yes", "birth_date": FRIDAY}),
        ("inform", {"answer": "yes", "ordinal": 3}),
        ("never_mind", {"answer": "yes"}),
        ("ask_baggage", {"answer": "yes"}),
        ("find_flight", {}),
        ("thanks", {}),
        ("inform", {"answer": "yes"}),
        ("dont_know", {"answer": "yes"}),
        ("cancel_booking", {"answer": "yes", "text": "yes, change the date"}),
        ("yes", {"text": "yes, don't book it"}),
    ],
)
def test_anything_short_of_a_clear_yes_writes_nothing(call, act, details):
    call.reach_read_back()
    call.say(act, **details)
    assert not call.bookings


@pytest.mark.parametrize(
    ("act", "details"),
    [("thanks", {}), ("goodbye", {}), ("find_flight", {}), ("inform", {"destination": "DEN"})],
)
def test_a_yes_may_come_with_more_words(call, act, details):
    call.reach_read_back()
    call.say(act, answer="yes", **details)
    assert len(call.bookings) == 1


@pytest.mark.parametrize(("heard", "booked"), [(True, 1), (False, 0)])
def test_a_yes_after_a_pause_counts_only_if_the_read_back_was_heard(call, heard, booked):
    call.reach_read_back()
    call.say("wait", prompt_heard=heard)
    call.say("yes")
    assert len(call.bookings) == booked


@pytest.mark.parametrize("event", [Silence(), Resumed()])
def test_the_read_back_is_said_again_after_a_gap(call, event):
    call.reach_read_back()
    assert "Let me check. That's the 06:05" in call.send(event)


def test_a_repeated_yes_books_once(call):
    call.reach_read_back()
    for _ in range(3):
        call.say("yes")
    assert (len(call.bookings), call.slots["reference"]) == (1, "K1")


def test_a_task_can_be_done_twice_and_starts_clean(call):
    call.reach_read_back()
    call.say("yes")
    assert call.say("find_flight") == "From where?"
    assert call.slots == {"name": "Ann Lee", "phone": "6175550142", "passengers": 1}
    call.reach_read_back()
    call.say("yes")
    assert len(call.bookings) == len({made.key for made in call.calls if made.writes}) == 2


def test_a_seat_lost_in_a_race_brings_fresh_offers(call):
    call.reach_read_back()
    call.sold_out.add(f"{MONDAY} 06:05")
    assert call.say("yes").startswith("That flight has just sold out.")
    assert (call.offered, "reference" in call.slots) == (["08:00", "10:30", "13:00"], False)


def test_a_failed_write_is_tried_again_under_the_same_key_after_another_yes(call):
    call.reach_read_back()
    call.fail("book")
    assert call.say("yes").startswith("Sorry, that didn't go through.")
    call.faults.clear()
    call.say("yes")
    first, second = (made for made in call.calls if made.writes)
    assert (first.key, len(call.bookings)) == (second.key, 1)


@pytest.mark.parametrize("silent", [False, True])
def test_a_write_with_no_answer_is_called_neither_done_nor_failed(call, silent):
    call.reach_read_back()
    call.fail("book", unknown=True)
    if silent:
        call.faults["book"] = ActionDone(ActionResult())
    assert "can't tell whether that went through" in call.say("yes")
    assert call.reply.hand_over.reason == "unknown_outcome"
    assert "reference" not in call.slots
    assert not call.state.suspended


def test_caller_id_saves_a_question_but_proves_nothing():
    call = Call(caller_number="6175550199")
    call.say("find_flight", **TRIP, name="Ann Lee")
    assert "617-555-0199" in call.say("choose", ordinal=1)
    call.say("cancel_booking")
    call.say("dont_know")
    assert call.state.asking == "phone"
