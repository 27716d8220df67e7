import pytest

from asr.lattice import Lattice
from dialogue.floor import Verdict
from server.call.listener import Listener
from server.desk.draft import Utterance
from tests.asr.listening import recognisers, silence, speech

OFFERED = ["a flight from boston to denver next friday"]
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


@pytest.mark.parametrize(
    ("domain", "earlier", "said", "verdict"),
    [
        ("air", [], "a flight from boston to denver next friday", Verdict.COMPLETE),
        ("air", [], "i need a flight from boston", Verdict.LIKELY),
        ("air", [], "a flight please", Verdict.OPEN),
        ("air", [], "cancel my trip the code is five eight", Verdict.UNFINISHED),
        ("air", OFFERED, "the first one", Verdict.COMPLETE),
        ("air", OFFERED, "sorry", Verdict.OPEN),
        ("air", OFFERED, "sorry say that again", Verdict.COMPLETE),
        ("air", [], "what flights do you have from", Verdict.UNFINISHED),
        ("air", ["i need a flight from boston"], "to denver", Verdict.COMPLETE),
        ("air", ["i need a flight from boston"], "to portland", Verdict.LIKELY),
        ("air", ["i need a flight from boston"], "sure", Verdict.OPEN),
        ("medical", BEFORE_REFERENCE, "three zero three five five five zero", Verdict.UNFINISHED),
        ("medical", BEFORE_REFERENCE, "three zero three five five five zero one nine seven", Verdict.WRITES),
    ],
)
def test_how_long_the_desk_waits_follows_from_what_is_still_to_be_said(
    desk, monkeypatch, domain, earlier, said, verdict
):
    conversation = desk.open(domain, "test")[0].conversation
    for text in earlier:
        conversation = desk.commit(
            desk.consider(conversation, Utterance(Lattice.from_text(text)))
        ).conversation
    listener = Listener(desk, recognisers("both"))
    monkeypatch.setattr(listener.ear, "lattice", lambda: Lattice.from_text(said))
    assert listener.weigh(conversation, prompt_heard=True).verdict is verdict
