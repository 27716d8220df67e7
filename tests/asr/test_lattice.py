import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asr.joining import in_sequence, timed_like
from asr.lattice import Lattice, Path, Word
from asr.phrases import Phrases
from asr.second_opinion import with_second_opinion
from asr.spoken import spoken_words
from tests.asr.listening import posterior


def timed(text, score=0.0):
    return Path(tuple(Word(word, n, n + 1) for n, word in enumerate(text.split())), score)


def lattice_of(*texts):
    return Lattice.from_alternatives(map(timed, texts))


def test_timed_alternatives_recombine_and_untimed_ones_do_not():
    texts = ("boston to denver", "austin to dallas")
    assert len(lattice_of(*texts).paths(9)) == 4
    assert len(Lattice.from_nbest((text, 0) for text in texts).paths(9)) == 2


def test_stretches_in_a_row_multiply_their_probabilities():
    first = Lattice.from_nbest([("from boston", math.log(0.8)), ("from austin", math.log(0.2))])
    second = Lattice.from_nbest([("today", math.log(0.75)), ("", math.log(0.25))])
    joined = {path.text: math.exp(path.score) for path in in_sequence([first, second]).alternatives}
    assert joined == pytest.approx(
        {"from boston today": 0.6, "from boston": 0.2, "from austin today": 0.15, "from austin": 0.05}
    )


def test_a_disputed_word_is_doubtful_and_an_agreed_one_is_sure():
    phrases = Phrases("", ["boston to denver dallas"])
    both = with_second_opinion(lattice_of("boston to denver"), lattice_of("boston to dallas"), phrases)
    assert posterior(both, "boston") == pytest.approx(1)
    assert all(0.3 < posterior(both, city) < 0.7 for city in ("dallas", "denver"))


def test_a_yes_that_either_engine_heard_as_no_is_never_sure():
    phrases = Phrases("", ["yes", "no"])
    for first, second in (("yes", "no"), ("no", "yes")):
        assert posterior(with_second_opinion(lattice_of(first), lattice_of(second), phrases), "yes") < 0.7


def test_the_reading_that_answers_the_question_wins_whichever_engine_gave_it():
    phrases = Phrases("", ["it takes an hour"], answers=["six one seven"])
    for first, second in (("six one", "takes one"), ("takes one", "six one")):
        assert with_second_opinion(lattice_of(first), lattice_of(second), phrases).best.text == "six one"


sentences = st.lists(st.sampled_from("abcd"), max_size=6)


@settings(derandomize=True, max_examples=150)
@given(sentences, sentences)
def test_a_second_opinion_loses_no_reading_and_no_probability(first, second):
    assert [word.text for word in timed_like(second, timed(" ".join(first)).words)] == second
    both = with_second_opinion(lattice_of(" ".join(first)), lattice_of(" ".join(second)), Phrases("", ()))
    paths = both.paths(500)
    assert {" ".join(first), " ".join(second)} <= {path.text for path in paths}
    assert sum(math.exp(path.score) for path in paths) == pytest.approx(1)
    assert all(arc.source < arc.target for arc in both.arcs)


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        (" Um, I’d like JFK at seven forty-five A.M.", "<fp> i'd like j f k at seven forty five a m"),
        ("Dr. Muñoz, S-M-I-T-H.", "doctor munoz s m i t h"),
        ("YES! OK, BOSTON, five PM", "yes okay boston five p m"),
        ("Mm-hmm. Uh-huh. Uh-uh.", "mhm mhm no"),
        ("... ♪", ""),
    ],
)
def test_whispers_writing_becomes_spoken_words(written, spoken):
    assert spoken_words(written, {"boston"}) == spoken.split()
