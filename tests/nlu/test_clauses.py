import pytest

from nlu.clauses import affirmed, endings
from nlu.utterance import Utterance


def utterance(text):
    words = tuple(text.split())
    return Utterance(words, tuple(word.strip("{}") if word[0] == "{" else None for word in words), words)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("i don't want to cancel i want to change my flight", "i want to change my flight"),
        ("no i'm not calling to book but i'd like the fare", "no i'd like the fare"),
        ("don't cancel it just move it to {date}", "just move it to {date}"),
        ("rather than cancel i'd like to move it", "i'd like to move it"),
        ("i want to change my flight not cancel it", "i want to change my flight"),
        ("can i change it instead of cancelling", "can i change it"),
    ],
)
def test_an_act_that_is_ruled_out_is_dropped(text, meant):
    assert affirmed(utterance(text)) == utterance(meant)


@pytest.mark.parametrize(
    "text",
    [
        "i don't want to cancel",
        "i don't want to fly anymore i want a refund",
        "i don't want to go to {place} i want a refund",
        "i need a doctor i am not sleeping",
        "i want to know why it did not leave",
        "i need help my tablets are not working",
        "what if the flight does not leave",
        "i would rather not cancel",
    ],
)
def test_a_negation_that_is_the_point_is_kept(text):
    assert affirmed(utterance(text)) == utterance(text)


def test_endings_begin_where_a_request_may():
    long = utterance("my dog is barking again sorry so can you tell me how many bags i get")
    assert [" ".join(ending.pattern) for ending in endings(long)] == [
        "can you tell me how many bags i get",
        "how many bags i get",
    ]
    assert not list(endings(utterance("tell me how many bags i get")))
