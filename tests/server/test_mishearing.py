"""Recovering from misheard names and numbers, through the real desk."""

import pytest

from asr.lattice import Lattice

TO_THE_NAME = ("a flight from boston to denver next friday", "the first one")


class Caller:
    def __init__(self, desk, domain, *earlier):
        self.desk, self.id = desk, desk.open(domain, "test")[0].conversation.id
        for text in earlier:
            self.type(text)

    def type(self, text):
        return self.desk.take_turn(self.id, Lattice.from_text(text))

    def say(self, *readings):
        nbest = [(text, -0.5 * rank) for rank, text in enumerate(readings)]
        return self.desk.take_turn(self.id, Lattice.from_nbest(nbest))


def test_a_spoken_name_is_mended_and_a_typed_one_never(desk):
    assert Caller(desk, "air", *TO_THE_NAME).say("olivia m v r t i n e z").slots["name"] == "Olivia Martinez"
    assert Caller(desk, "air", *TO_THE_NAME).type("Olivia Mvrtinez").slots["name"] == "Olivia Mvrtinez"


@pytest.mark.parametrize("name", ["Sean O'Brien", "José Ruiz", "Mary Ann Lopez"])
def test_a_spoken_name_keeps_its_apostrophe_accent_and_middle_name(desk, name):
    assert Caller(desk, "air", *TO_THE_NAME).say(name.lower()).slots["name"] == name


def test_a_name_that_was_turned_down_is_not_offered_again(desk):
    caller = Caller(desk, "air", *TO_THE_NAME)
    readings = "larry martinez", "mary martinez"
    assert caller.say(*readings).slots["name"] == "Larry Martinez"
    caller.type("617 555 0142")
    assert caller.type("no, the name is wrong").asking == "name"
    assert caller.say(*readings).slots["name"] == "Mary Martinez"


def test_a_name_that_is_never_right_ends_in_a_hand_over(desk):
    caller = Caller(desk, "air", *TO_THE_NAME, "Ann Lee", "617 555 0142")
    for name in ("Ann Li", "Anne Lee", "Anna Lee", "Anne Li"):
        assert caller.type("no, the name is wrong").task == "book_flight"
        caller.type(name)
    assert caller.type("no, the name is wrong").task == "call_back"


def test_a_task_whose_first_question_cannot_be_answered_is_given_up(desk):
    turn = Caller(desk, "air", "I need a flight", "I don't know").type("no idea")
    assert (turn.task, turn.asking) == (None, None)
    assert "look up" in turn.reply


def test_a_whole_reference_is_preferred_to_a_likelier_part_of_one(desk):
    caller = Caller(desk, "air", "cancel my booking")
    turn = caller.say("nine seven k eight nine", "five nine seven k eight nine")
    assert turn.slots["reference"] == "597K89"


def test_after_no_match_only_what_may_have_been_misheard_is_asked_again(desk):
    caller = Caller(desk, "medical", "cancel my appointment", "Lena Quist", "June 3 1942")
    assert caller.say("three five three nine five k", "three five three nine nine k").asking == "reference"
    same_again = caller.type("35395K")
    assert same_again.asking == "name"
    assert "can't find" not in same_again.reply
    assert "can't find" in caller.type("Elena Quist").reply


def test_the_same_wrong_details_over_and_over_end_in_a_hand_over(desk):
    details = {"reference": "K7H39X", "name": "Ivo Quist"}
    caller = Caller(desk, "air")
    turn = caller.type("cancel my booking")
    for _ in range(8):
        if turn.asking in details:
            turn = caller.type(details[turn.asking])
    assert turn.task == "call_back"
