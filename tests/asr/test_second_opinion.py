from asr.lattice import Lattice
from asr.phrases import Phrases
from asr.second_opinion import with_second_opinion
from nlu.slots.values.dictation import RADIO_ALPHABET

NAMES = Phrases("names", ["rachel", *RADIO_ALPHABET], radio_alphabet=RADIO_ALPHABET)


def joined(by_vosk, by_whisper):
    return with_second_opinion(Lattice.from_text(by_vosk), Lattice.from_text(by_whisper), NAMES).best.text


def test_vosk_is_believed_on_the_radio_alphabet():
    spelled = "rachel oscar kilo alpha foxtrot oscar romeo"
    assert joined(spelled, "rachel oscar tilo elfer fox threat oscar romilo") == spelled


def test_a_name_that_vosk_bent_into_a_letter_is_left_to_whisper():
    assert joined("rachel sierra", "rachel brandt") == "rachel brandt"


def test_each_dispute_is_settled_on_its_own():
    flights = Phrases(
        "flights", ["a flight from los angeles to nashville on friday", "a flight to midway on monday"]
    )
    by_vosk = Lattice.from_text("a flight from los angeles to midway on friday")
    by_whisper = Lattice.from_text("a flight from lost angeles to nashville on friday")
    both = with_second_opinion(by_vosk, by_whisper, flights)
    assert both.best.text == "a flight from los angeles to nashville on friday"


def test_a_lesser_reading_that_both_engines_gave_beats_their_best():
    by_vosk = Lattice.from_nbest([("four three", 0), ("four oh three", -0.5)])
    by_whisper = Lattice.from_nbest([("four or three", 0), ("four oh three", -0.5)])
    assert with_second_opinion(by_vosk, by_whisper, NAMES).best.text == "four oh three"
