import pytest

from asr.lattice import Lattice
from dialogue.floor import UNLIKELY, Verdict
from server.call import going_on
from server.call.listener import Listener
from server.desk.draft import Utterance
from tests.asr.listening import recognisers, silence, speech

OFFERED = ["a flight from boston to denver next friday"]
FROM_BOSTON = ["i need a flight from boston"]
BEFORE_PHONE = [*OFFERED, "the first one", "my name is Carl Ortega"]
BEFORE_REFERENCE = ["I want to cancel my appointment", "Maria Lopez", "March 4 1981"]


def weighed(desk, monkeypatch, said, first_heard, second_heard=None):
    """Vosk's first pass is set, because which sentences it garbles depends on the model and the take."""
    conversation = desk.open("medical", "test")[0].conversation
    listener = Listener(desk, recognisers("both"))
    listener.expect_answer(conversation)
    listener.ear.feed(speech(said))
    listener.ear.feed(silence(0.3))
    monkeypatch.setattr(listener.ear, "lattice", lambda: Lattice.from_text(first_heard))
    assert listener.weigh(conversation, prompt_heard=True).provisional
    if second_heard:
        monkeypatch.setattr(listener.ear, "second_opinion", lambda: second_heard)
    return listener.weigh(conversation, prompt_heard=True, again=True).draft


@pytest.mark.parametrize(
    ("said", "alarmed"), [("I would like to see a doctor.", False), ("My husband is not breathing.", True)]
)
def test_an_alarm_from_the_first_pass_is_checked_by_whisper(desk, monkeypatch, said, alarmed):
    draft = weighed(desk, monkeypatch, said, "somebody shot my friend")
    assert draft.cause.lattice.open_vocabulary
    assert draft.alarmed is alarmed


def test_an_alarm_stands_when_whisper_hears_only_noise(desk, monkeypatch):
    mostly_noise = Lattice.from_nbest([("", 0.0), ("can't breathe", -1.0)])
    assert weighed(desk, monkeypatch, "Help.", "can't breathe", mostly_noise).alarmed


@pytest.fixture
def weighing_of(desk, monkeypatch):
    """By the words alone."""

    def weigh(domain, earlier, said):
        conversation = desk.open(domain, "test")[0].conversation
        for text in earlier:
            draft = desk.consider(conversation, Utterance(Lattice.from_text(text)))
            conversation = desk.commit(draft).conversation
        listener = Listener(desk, recognisers("both"))
        lattice = Lattice.from_text(said) if isinstance(said, str) else said
        monkeypatch.setattr(listener.ear, "lattice", lambda: lattice)
        return listener.weigh(conversation, prompt_heard=True)

    monkeypatch.setattr(going_on, "odds_by_tone", lambda speech: -0.5)
    return weigh


@pytest.mark.parametrize(
    ("domain", "earlier", "said", "verdict"),
    [
        ("air", [], "a flight from boston to denver next friday", Verdict.POSSIBLE),
        ("air", [], "cancel my trip the code is five eight", Verdict.UNFINISHED),
        ("air", OFFERED, "the first one", Verdict.ANSWER),
        ("air", [], "what flights do you have from", Verdict.UNFINISHED),
        ("air", [], "a flight from boston to denver tomorrow sorry", Verdict.UNFINISHED),
        ("air", [], "a flight from boston to denver on the fifteenth o", Verdict.UNFINISHED),
        ("air", [], "a flight from boston to denver tomorrow at nine a m", Verdict.POSSIBLE),
        ("air", BEFORE_PHONE[:-1], "my name is carl", Verdict.POSSIBLE),
        ("air", BEFORE_PHONE[:-1], "my name is carl ortega", Verdict.ANSWER),
        ("air", FROM_BOSTON, "to denver", Verdict.ANSWER),
        ("air", OFFERED, "sorry", Verdict.POSSIBLE),
        ("air", BEFORE_PHONE, "six one seven", Verdict.UNFINISHED),
        ("air", BEFORE_PHONE, "actually i want to go on march twenty third", Verdict.ANSWER),
        ("medical", BEFORE_REFERENCE, "three zero three five five five zero", Verdict.UNFINISHED),
        ("medical", BEFORE_REFERENCE, "three zero three five five five zero one nine seven", Verdict.WRITES),
    ],
)
def test_how_long_the_desk_may_wait_follows_from_the_words(weighing_of, domain, earlier, said, verdict):
    assert weighing_of(domain, earlier, said).verdict is verdict


@pytest.mark.parametrize(("score", "verdict"), [(-1, Verdict.UNFINISHED), (-4, Verdict.POSSIBLE)])
def test_a_last_word_that_may_well_be_an_um_holds_the_floor(weighing_of, score, verdict):
    lattice = Lattice.from_nbest([("book me a ticket to home", 0), ("book me a ticket <fp>", score)])
    assert weighing_of("air", [], lattice).verdict is verdict


@pytest.mark.parametrize(
    ("earlier", "whole", "start"),
    [
        ([], "a flight from boston to denver next friday please", "i need a flight"),
        (OFFERED, "i'll take the first one", "sorry"),
        (OFFERED, "the second one please", "no"),
        (FROM_BOSTON, "to denver please", "sure"),
    ],
)
def test_a_whole_turn_is_answered_at_once_and_the_start_of_one_is_not(weighing_of, earlier, whole, start):
    assert weighing_of("air", earlier, whole).going_on < UNLIKELY
    assert weighing_of("air", earlier, start).going_on > UNLIKELY
