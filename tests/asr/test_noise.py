import math
from dataclasses import replace
from itertools import product

import pytest

from asr.lattice import FILLER, UNKNOWN, Lattice
from asr.noise import weighed_against_noise, with_unknown_speech
from asr.phrases import Phrases

PLACES = [f"place{number}" for number in range(80)]
AMPLE = Phrases(
    "ample",
    ["i need a flight to boston tomorrow", *map(" ".join, product(PLACES, PLACES))],
    answers=["yes", "no"],
)
SALAD = Lattice.from_nbest([(f"need tomorrow a boston flight i to {FILLER}", 0)])


@pytest.mark.parametrize(
    ("text", "voice", "is_heard"),
    [("yes", 0.3, False), ("yes", 0.7, True), ("for my wife", 0.8, False), ("for my wife", 0.95, True)],
)
def test_unlikely_words_need_a_clearer_voice(text, voice, is_heard):
    weighed = weighed_against_noise(Lattice.from_nbest([(text, 0)]), voice, AMPLE)
    assert bool(weighed.best.words) == is_heard
    assert text in [path.text for path in weighed.alternatives]
    assert sum(math.exp(path.score) for path in weighed.alternatives) == pytest.approx(1)


def test_a_faint_cry_that_whisper_is_sure_of_is_heard():
    cry = Lattice.from_nbest([("i can't breathe", 0)])
    assert weighed_against_noise(replace(cry, open_vocabulary=cry.alternatives), 0.7, AMPLE).best.words


def test_faint_free_speech_is_heard_without_whisper():
    cry = Lattice.from_nbest([("i can't breathe", 0)])
    assert weighed_against_noise(cry, 0.7, replace(AMPLE, free_speech=True)).best.words


def test_words_in_a_strange_order_are_unknown_but_a_filled_pause_stays():
    assert [word.text for word in with_unknown_speech(SALAD, AMPLE).best.words] == [UNKNOWN] * 7 + [FILLER]


@pytest.mark.parametrize("text", ["i need a flight to boston sorry place1 tomorrow", "k o w a l s k i"])
def test_repairs_and_spelling_are_not_strange(text):
    assert with_unknown_speech(Lattice.from_nbest([(text, 0)]), AMPLE).best.text == text


@pytest.mark.parametrize("phrases", [replace(AMPLE, free_speech=True), Phrases("small", ["a flight"])])
def test_wording_is_not_judged_where_the_domain_cannot_foresee_it(phrases):
    assert with_unknown_speech(SALAD, phrases) is SALAD
