from random import Random

import pytest

from nlu.people.choice import likeliest_name
from nlu.people.name_lists import is_last_name, name_lists
from nlu.slots.values.dictation import RADIO_ALPHABET


def made_out(*readings, earlier=(), turned_down=()):
    return likeliest_name(dict.fromkeys(readings, 1 / len(readings)), earlier, turned_down)[0]


@pytest.mark.parametrize(
    ("heard", "name"),
    [
        ("maria lopez", "Maria Lopez"),
        ("maria l o p e said", "Maria Lopez"),
        ("olivia m v r t i n e z", "Olivia Martinez"),
        ("monica papa alpha tandu echo lima", "Monica Patel"),
        ("first name m o n i h c eight name p a t e l", "Monica Patel"),
        ("last name s m i t h first name john", "John Smith"),
        ("m a r i a l o p e z", "Maria Lopez"),
        ("k i m b a double l", "Kimball"),
        ("victor lima", "Victor Lima"),
    ],
)
def test_a_misheard_letter_is_mended_by_what_names_there_are(heard, name):
    assert made_out(heard) == name


def test_recognisers_that_each_lose_a_letter_make_up_for_each_other():
    assert made_out("kevin o k a f o", "kevin o a f o r") == "Kevin Okafor"


@pytest.mark.parametrize(
    ("heard", "name"),
    [
        ("j o n last name s m y t h", "Jon Smyth"),
        ("john smith that's s m y t h", "John Smyth"),
        ("john j o h n s o n n", "John Johnsonn"),
    ],
)
def test_a_clear_spelling_is_never_changed_into_one_that_sounds_the_same(heard, name):
    assert made_out(heard) == name


def test_a_rare_name_gets_through_once_the_common_one_is_turned_down():
    spelled = "mary h e l l i n g e r"
    assert made_out(spelled, earlier=[spelled], turned_down=["Mary Dellinger"]) == "Mary Hellinger"


def test_an_earlier_try_does_not_bend_another_persons_name():
    assert made_out("jane doe", earlier=["john smith"] * 4, turned_down=["John Smith"]) == "Jane Doe"


def test_any_listed_name_that_is_heard_clearly_in_the_radio_alphabet_stays_as_it_is():
    chance, words = Random(0), {word[0]: word for word in RADIO_ALPHABET}
    for _ in range(40):
        first, last = (chance.choice(sorted(names.rarities)) for names in name_lists())
        spelled = (" ".join(words[letter] for letter in name) for name in (first, last))
        assert made_out("first name {} last name {}".format(*spelled)).lower() == f"{first} {last}"


def test_a_lone_word_is_placed_by_how_people_are_named():
    assert [is_last_name(word) for word in ("Martinez", "Olivia", "James")] == [True, False, False]
