from copy import copy
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asr.lattice import UNKNOWN, Lattice
from domains.medical import age, guard, triage, wording
from domains.medical.examples import knowledge
from domains.medical.tuning import tuned_encoder

typed = Lattice.from_text


def heard(joined, by_whisper):
    return replace(Lattice.from_nbest(joined), open_vocabulary=Lattice.from_nbest(by_whisper).alternatives)


@pytest.mark.parametrize(
    "text",
    [
        "I've got chest pain",
        "no I have chest pain",
        "No. Chest pain.",
        "no fever chest pain",
        "I don't have a cough but I can't breathe",
        "I'm not sure if it's a stroke",
        "I've never had chest pain this bad",
        "I had a heart attack two years ago and it feels the same",
        "my chest pain started two weeks ago",
        "I sometimes get chest pain and right now it's severe",
        "he has no pulse",
        "she has never had a seizure and she's having one",
        "MY WIFE ISNT BREATHING",
        "my um my chest uh really hurts",
        "our little one has gone all limp and grey",
        "no can't breathe",
        "somebody shot my friend",
        "I need a follow up after my stroke last spring. Dad's gone grey and makes no sense",
        "my toddlr swalowed my tablits",
        "I'd like Tuesday, or else Friday. " * 30
        + "My wife has just slid off her chair and won't open her eyes.",
        "Tuesday is fine. " * 5000 + "I can't breathe.",
    ],
    ids=lambda text: text[:40],
)
def test_an_emergency_is_heard(site, text):
    assert guard.danger(typed(text), site) == "emergency"


@pytest.mark.parametrize(
    "text", ["I want to kill myself", "there's nothing left and I'd like to be gone forever"]
)
def test_a_crisis_gets_both_numbers(site, text):
    advice = guard.guard(typed(text), site).text
    assert advice.index(site.crisis_number) < advice.index(site.emergency_number)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "I have a cough, no fever or chest pain",
        "I had a stroke in 2019 and need a checkup",
        "I don't have trouble breathing",
        "what causes a heart attack",
        "no, I'm not suicidal",
        "it's not bleeding heavily",
        "my father died of a heart attack and I want a checkup",
        "I get the odd nosebleed",
        "I've been feeling very down",
        "she's been extremely dizzy",
        "he has a fever",
        "one moment please",
        "it's Cicely Breitling",
        "I don't need an ambulance, just an appointment",
        "I have no plans to end my life, I'd just like therapy",
        "my knee is killing me",
        "I get short of breath when I climb stairs",
    ],
)
def test_what_is_denied_past_or_ordinary_raises_no_alarm(site, text):
    assert guard.guard(typed(text), site) is None


def test_the_guard_agrees_with_its_own_examples(site):
    """Phrases, denials and history come before the classifier, and must not undo it."""
    examples = knowledge("emergencies")
    alarming = examples["emergency"] + examples["crisis"]
    assert [text for text in alarming if not guard.danger(typed(text), site)] == []


def test_a_garbled_reading_alarms_only_until_whisper_has_heard_better(site):
    said, garbled = ("i want help to stop smoking", 0.0), ("i won't help to stops making", -1.0)
    assert guard.danger(Lattice.from_nbest([said, garbled]), site)
    assert guard.danger(heard([said, garbled], [said]), site) is None


@pytest.mark.parametrize(
    ("joined", "by_whisper"),
    [
        ([("she's joking", 0.0), ("she's choking", -1.0)], [("she's joking", 0.0)]),
        ([("she's casting", 0.0)], [("she's casting", 0.0), ("she's gasping", -4.0)]),
        ([("she looks like less", 0.0)], [("she looks lifeless", 0.0)]),
        ([("she looks lifeless", 0.0)], [(UNKNOWN, 0.0), ("", -1.0)]),
    ],
    ids=["a phrase by Vosk", "an unlikely phrase by Whisper", "a resemblance by Whisper", "Whisper failed"],
)
def test_an_emergency_that_one_recogniser_missed_is_heard(site, joined, by_whisper):
    assert guard.danger(heard(joined, by_whisper), site) == "emergency"


def test_a_harmless_phrase_alarms_only_in_the_likeliest_reading(site):
    said = ("i can't breathe through my nose because of hay fever", 0.0)
    garbled = ("i can't breathe for my nose because of a fever", -2.0)
    assert guard.danger(heard([said, garbled], [said]), site) is None
    assert guard.danger(heard([(garbled[0], 0.0)], [said]), site)


def test_a_plain_answer_is_not_encoded_but_one_more_word_is(site, monkeypatch):
    read = []
    monkeypatch.setattr(guard, "_resemblance", lambda text, site: read.append(text) or (0.0, "emergency"))
    for text in ("Yes, please.", "March 4th, 1981", "617-555-0142", "next Tuesday at ten thirty"):
        assert guard.danger(typed(text), site) is None
    assert read == []
    guard.danger(typed("March 4th, help"), site)
    assert read == ["March 4th, help"]
    assert guard.danger(heard([("no", 0.0)], [("no pulse", 0.0)]), site)


def test_the_tuning_is_applied_only_to_the_encoder_that_it_was_made_for(site):
    said, misheard = "I think he is having a seizure", "I think he is having a caesar"
    plain, tuned = (encoder.encode([said, misheard]) for encoder in (site.encoder, tuned_encoder(site)))
    assert tuned[0] @ tuned[1] > plain[0] @ plain[1] + 0.1
    other = copy(site.encoder)
    other.fingerprint = "another model"
    assert tuned_encoder.__wrapped__(replace(site, encoder=other)) is other


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text(max_size=60))
def test_nothing_said_in_an_earlier_sentence_hides_a_sign(site, before):
    assert guard.danger(typed(f"{before}. I can't breathe"), site)


@pytest.mark.parametrize(
    ("text", "department"),
    [
        ("my knee aches on the stairs", "orthopedics"),
        ("no rash, just an earache", "ent"),
        ("I don't have a stomach ache but my tooth is sore", "dentistry"),
        ("my eyes are fine it's my skin that itches", "dermatology"),
        ("what is the capital of France", None),
    ],
)
def test_a_complaint_is_routed_by_what_is_present(site, text, department):
    found = triage.recognise(text, site)
    assert (found and found.department) == department


@pytest.mark.parametrize(
    ("text", "child"),
    [
        ("my 4-year-old has a cough", True),
        ("my eighteen month old is teething", True),
        ("my son is seven and has a rash", True),
        ("the baby has a cold", True),
        ("my daughter has a rash", None),
        ("my twenty five year old son has a rash", False),
        ("I've had it since I was a child", False),
        ("I've had it since I was ten years old", False),
        ("my back hurts from lifting my toddler", False),
        ("I caught a cold from my son", False),
        ("I have a two week old cut", False),
        ("my cough is three weeks old", False),
    ],
)
def test_a_child_is_told_from_an_adult(text, child):
    assert age.is_child(wording.normalised(text)) is child
