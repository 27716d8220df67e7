import json
import math
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from random import Random

import pytest

from asr.lattice import FILLER, UNKNOWN, Lattice, Word
from asr.lattice import Path as Heard
from nlu import training
from nlu.corpus import read_corpus
from nlu.encoder import Encoder
from nlu.interpretation import Discourse
from nlu.language import Language
from nlu.names import Name
from nlu.sentences import Writer
from nlu.understander import MOST_CHARACTERS, TooLongError, load_or_train
from server.models import encoder_files

CORPUS = Path(__file__).with_name("cafe.yaml")
TYPES = {"drink": "drink", "size": "size", "count": "number", "date": "date", "ordinal": "ordinal"}
NAMES = {
    "drink": [Name(drink, (drink,)) for drink in ("latte", "mocha", "espresso", "green tea")],
    "size": [Name("S", ("small",)), Name("L", ("large", "big"))],
}
NOW = datetime(2030, 3, 4, 9)


@pytest.fixture(scope="module")
def encoder():
    return Encoder(*encoder_files())


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(scope="module")
def cafe(encoder, cache):
    return load_or_train(Language(read_corpus(CORPUS), TYPES), NAMES, encoder, cache)


def understood(understander, heard, asking=None):
    lattice = Lattice.from_text(heard) if isinstance(heard, str) else Lattice.from_nbest(heard)
    return understander.interpret(lattice, Discourse(NOW, asking))


def values(interpretation):
    return {slot.name: slot.value for slot in interpretation.slots}


@pytest.mark.parametrize(
    ("text", "act", "slots"),
    [
        ("Um, I would love a big latte!", "order", {"size": "L", "drink": "latte"}),
        ("how much would a mocha be", "ask_price", {"drink": "mocha"}),
        ("till when are you open tomorrow", "ask_hours", {"date": "2030-03-05"}),
    ],
)
def test_wording_that_no_template_has_is_understood(cafe, text, act, slots):
    result = understood(cafe, text)
    assert (result.act, result.accepted, values(result)) == (act, True, slots)


@pytest.mark.parametrize(
    "text", ["who wrote moby dick", "is it going to hail tomorrow", "", "um", "?!", UNKNOWN]
)
def test_speech_outside_the_domain_and_silence_are_refused(cafe, text):
    assert not understood(cafe, text).accepted


@pytest.mark.parametrize(
    "nbest",
    [
        [("that'll", -0.5), ("", -1.0)],
        [("", -0.5), ("so", -1.4), ("yes", -1.6)],
        [("all", 0)],
        [("as well", 0)],
    ],
)
def test_a_stray_word_is_never_a_yes(cafe, nbest):
    assert not understood(cafe, nbest, "confirm").accepted


def test_the_question_decides_what_a_bare_word_means(cafe):
    assert (understood(cafe, "two", "count").act, understood(cafe, "two", "choice").act) == (
        "inform",
        "choose",
    )


@pytest.mark.parametrize(
    ("text", "answer", "act", "accepted"),
    [
        ("yes, and make it large", "yes", "inform", True),
        ("no, a mocha", "no", "inform", True),
        ("that's right. how much is it?", "yes", "ask_price", True),
        ("yes but my llama must come along", "yes", "other", False),
        ("okay how much is it", None, "ask_price", True),
        ("yes that is correct", None, "yes", True),
        ("no thank you", None, "no", True),
        ("yes but", "yes", "other", False),
        ("yes, nope", None, "no", True),
    ],
)
def test_two_acts_in_one_breath(cafe, text, answer, act, accepted):
    result = understood(cafe, text, "confirm")
    assert (result.answer, result.act, result.accepted) == (answer, act, accepted)


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("I don't want to know the price, I just want a drink", "order"),
        ("my sister's wedding was rained off and the dog ran away, anyway, how much is a mocha", "ask_price"),
    ],
)
def test_the_clause_that_asks_for_something_gives_the_act(cafe, text, act):
    result = understood(cafe, text)
    assert (result.act, result.accepted) == (act, True)


def test_a_preamble_is_never_dropped_to_find_a_yes(cafe):
    result = understood(cafe, "the senate voted on the tax bill last winter please go ahead", "confirm")
    assert not (result.accepted and result.act == "yes")


@pytest.mark.parametrize(
    "nbest", [[("", -0.3), ("a large latte", -1.5), ("yes", -1.6)], [(f"{UNKNOWN} {UNKNOWN} a latte", 0)]]
)
def test_what_was_mostly_not_heard_is_refused(cafe, nbest):
    assert not understood(cafe, nbest, "drink").accepted


def test_a_yes_is_no_surer_than_the_lattice_is_that_it_was_no_no(cafe):
    alone = understood(cafe, [("yes", 0)], "confirm")
    disputed = understood(cafe, [("yes", math.log(0.6)), ("no", math.log(0.4))], "confirm")
    assert disputed.confidence < 0.8 < alone.confidence


def test_a_new_line_changes_no_other_lines_sentences(cafe, tmp_path):
    edited = tmp_path / "edited.yaml"
    edited.write_text(CORPUS.read_text().replace("  order:\n", "  order:\n    - (brew|fix) me a {drink}\n"))
    before, after = (
        set(Writer(Language(read_corpus(file), TYPES), NAMES).examples(4000, least_each=3))
        for file in (CORPUS, edited)
    )
    assert before < after


def test_a_slot_is_as_sure_as_the_lattice_is_of_it(cafe):
    split = understood(
        cafe, [("a large latte please", math.log(0.6)), ("a large mocha please", math.log(0.4))]
    )
    assert split.slot("size").confidence > 0.85
    assert split.slot("drink").value == "latte"
    assert 0.45 < split.slot("drink").confidence < 0.65


def test_paths_that_agree_outweigh_the_top_one(cafe):
    nbest = [("i want a latte", -1.0), ("i want a mocha", -1.2), ("i need a mocha", -1.2)]
    assert values(understood(cafe, nbest)) == {"drink": "mocha"}


def test_the_sahmm_prefers_a_reading_that_makes_sense(cafe):
    assert understood(cafe, [("how mulch is it", -1.0), ("how much is it", -1.1)]).text == "how much is it"


def test_the_trace_is_json_with_timed_arcs_fragments_and_rankings(cafe):
    words = (Word(FILLER, 0.1, 0.4), Word("a", 0.5, 0.6), Word("latte", 0.6, 1.0))
    result = cafe.interpret(Lattice.from_alternatives([Heard(words)]), Discourse(NOW, "drink"))
    trace = json.loads(json.dumps(result.trace, allow_nan=False))
    assert [(arc["word"], arc["end"]) for arc in trace["arcs"]] == [(FILLER, 0.4), ("a", 0.6), ("latte", 1.0)]
    assert [fragment["text"] for fragment in trace["fragments"]] == ["a", "{drink}"]
    assert {"sahmm", "fhmm", "graphs", "encoder"} <= {scorer["name"] for scorer in trace["scorers"]}
    assert trace["fused"][0]["act"] == trace["bbm"]["act"] == result.act == "inform"


def test_text_past_the_limit_is_refused(cafe):
    assert understood(cafe, "a latte " * (MOST_CHARACTERS // 8)).slot("drink")
    with pytest.raises(TooLongError, match=str(MOST_CHARACTERS)):
        understood(cafe, "x" * (MOST_CHARACTERS + 1))


def test_new_names_are_understood_and_heard_without_training(cafe):
    renamed = cafe.with_names({**NAMES, "drink": [Name("chai", ("masala chai",))]})
    assert values(understood(renamed, "i want a masala chai")) == {"drink": "chai"}
    vocabulary = {word for phrase in renamed.phrases() for word in phrase.split()}
    assert "masala" in vocabulary
    assert "latte" not in vocabulary


def test_phrases_cover_the_domain_and_answers_fit_the_question(cafe):
    assert {"pour", "expensive", "espresso", "february"} <= set(" ".join(cafe.phrases()).split())
    assert all(phrase == phrase.lower() and not any(map(str.isdigit, phrase)) for phrase in cafe.phrases())
    assert all({"small", "large", "big"} & set(answer.split()) for answer in cafe.answers("size"))
    assert {"yes", "no"} <= set(cafe.answers("confirm"))
    assert cafe.answers(None) == []


def test_training_is_deterministic(cafe, encoder, cache, tmp_path):
    load_or_train(cafe.language, NAMES, encoder, tmp_path)
    first, second = ({file.name: file.read_bytes() for file in top.glob("*/*")} for top in (cache, tmp_path))
    assert "acts.npz" in first
    assert first == second


def test_the_cache_serves_the_same_language_and_no_other(cafe, encoder, cache, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "train", lambda *_: 1 / 0)
    moved = tmp_path / "moved.yaml"
    moved.write_text(f"# Only a comment and the place have changed.\n{CORPUS.read_text()}")
    again = load_or_train(Language(read_corpus(moved), TYPES), NAMES, encoder, cache)
    assert understood(again, "a big mocha") == understood(cafe, "a big mocha")
    moved.write_text(CORPUS.read_text().replace("pour me", "brew me"))
    with pytest.raises(ZeroDivisionError):
        load_or_train(Language(read_corpus(moved), TYPES), NAMES, encoder, cache)


def test_any_jumble_gives_a_sound_result_and_the_same_one_on_any_thread(cafe):
    random = Random(0)
    words = [
        *[
            "yes",
            "no",
            "but",
            "and",
            "a",
            "latte",
            "large",
            "two",
            "tomorrow",
            "not",
            "um",
            "wait",
            "how",
            "much",
            "é",
            "7:45",
            "{drink}",
        ],
        FILLER,
    ]
    jumbles = [
        [(" ".join(random.choices(words, k=random.randrange(9))), -3 * random.random()) for _ in range(3)]
        for _ in range(150)
    ]
    results = [understood(cafe, nbest) for nbest in jumbles]
    for result in results:
        assert all(0 <= part.confidence <= 1 for part in (result, *result.slots))
        assert not (result.accepted and result.act == "other")
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda nbest: understood(cafe, nbest), jumbles)) == results


def test_the_encoder_gives_a_sentence_one_vector_however_it_is_written_or_batched(encoder):
    alone = encoder.encode(["a latte please"])
    among, near, far = encoder.encode(["A latte, please!", "one coffee thanks", "the senate voted"])
    assert (alone[0] == among).all()
    assert among @ among == pytest.approx(1)
    assert among @ near > among @ far + 0.2
