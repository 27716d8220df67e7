from datetime import datetime
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlu.examples import Example, Span
from nlu.interpretation import Discourse
from nlu.names import Name
from nlu.slots import Sampler, SlotReader, tokenise

OPENING = Discourse(datetime(2019, 3, 1))
ROUTE = {"origin": "BOS", "destination": "DEN"}
TUESDAY, WEDNESDAY = "2019-03-05", "2019-03-06"


@pytest.mark.parametrize(
    "text",
    [
        "i need a flight from boston to denver on tuesday",
        "Tuesday, to Denver, Colorado from Boston, please!",
        "BOS-DEN 3/5",
        "flights frm Bostn to Denvr on Teusday",
        "um I I need a <fp> flight from Bos- Boston to uh to denver you know on on tuesday",
        "from boston to dallas no wait denver on tuesday",
        "from Miami to Denver on Tuesday, sorry, from Boston",
        "from chicago to miami no boston to denver tuesday",
        "from Boston to Narnia, or rather, Denver on March fourth, no, fifth",
        "from boston to miami uh denver on monday no the day after",
        "from miami to denver on tuesday no what i was trying to say is from boston",
        "from rally to denver on tuesday or from boston",
        "on monday from boston to denver uh on tuesday",
        "flights to uh from boston to denver not on monday but tuesday",
        "I want to go, sorry, I want to fly from Boston to Denver, not Dallas, on Tuesday",
    ],
)
def test_one_request_however_it_is_put(slots, text):
    assert slots(text) == {**ROUTE, "date": TUESDAY}


def test_roles_come_from_the_words_and_then_from_the_question(slots):
    assert slots("Denver", "origin") == {"origin": "DEN"}
    assert slots("Denver", "destination") == {"destination": "DEN"}
    assert slots("to Denver", "origin") == {"destination": "DEN"}
    assert slots("the 9th", "return_date") == {"return_date": "2019-03-09"}
    assert slots("starting on the 7th and returning on the 13th", "return_date")["date"] == "2019-03-07"
    assert slots("arriving before noon") == {"arrival_time": "00:00-12:00"}
    assert slots("leave March 28 and come back on the 2nd") == {
        "date": "2019-03-28",
        "return_date": "2019-04-02",
    }


def test_parts_of_a_time_are_joined(slots):
    assert slots("leaving tonight at 8") == {"date": "2019-03-01", "time": "20:00"}
    assert slots("in the evening on Tuesday at seven") == {"date": TUESDAY, "time": "19:00"}


@pytest.mark.parametrize(
    ("text", "asking", "expected"),
    [
        ("at 5 pm, no, 6", None, {"time": "18:00"}),
        ("on next Tuesday, no wait, on the 2nd", None, {"date": "2019-03-02"}),
        ("for 4, uh, for 2 people", None, {"passengers": 2}),
        ("there will be 4 oh no actually 3 passengers", None, {"passengers": 3}),
        ("on monday, no, change it to tuesday", None, {"date": TUESDAY}),
        ("two no three passengers", None, {"passengers": 3}),
        ("from Boston, I mean to Boston", None, {"destination": "BOS"}),
        ("617 555 0142, no sorry, 0143", "phone", {"phone": "6175550143"}),
        ("six one seven", "phone", {"phone": None}),
        ("six one seven i five five", "phone", {"phone": None}),
        ("k seven h sorry k seven a three nine x", "reference", {"reference": "K7A39X"}),
        ("John Smith, no, Smyth", "name", {"name": "John Smyth"}),
        ("the first um, one", "choice", {"ordinal": 1}),
        ("not the first one, the second", "choice", {"ordinal": 2}),
    ],
)
def test_repairs_and_slips(slots, text, asking, expected):
    assert slots(text, asking) == expected


@pytest.mark.parametrize("change", ["switch it", "can you change it", "can you change that"])
def test_a_request_to_change_a_booking_is_no_repair(read, change):
    text = f"my flight is on monday {change} to tuesday"
    assert " ".join(read(text).words) == text


@pytest.mark.parametrize(
    "text", ["no to dallas", "i have a cough no fever", "yes no wait", "i'd rather fly on monday", "uh huh"]
)
def test_words_that_repair_nothing_are_kept(read, text):
    assert " ".join(read(text).words) == text


@pytest.mark.parametrize(
    ("text", "given_date"),
    [
        ("not Tuesday, Wednesday", WEDNESDAY),
        ("Tuesday doesn't work, try Wednesday", WEDNESDAY),
        ("not Tuesday", None),
    ],
)
def test_a_denied_value_is_not_a_slot(read, text, given_date):
    reading = read(text)
    assert [(slot.name, slot.value) for slot in reading.denied] == [("date", TUESDAY)]
    assert [slot.value for slot in reading.slots] == ([given_date] if given_date else [])


@pytest.mark.parametrize(
    ("text", "slot"), [("not Denver, Miami", "destination"), ("not Boston, Miami", "origin")]
)
def test_a_denial_is_about_the_slot_that_holds_the_value(slots, text, slot):
    assert slots(text, "confirm", **ROUTE) == {slot: "MIA"}


def test_names_match_by_sound_with_less_confidence(read):
    (slot,) = read("a flight to fill a delphia").slots
    assert slot.value == "PHL"
    assert slot.confidence < 0.8 < read("a flight to philadelphia").slots[0].confidence


@pytest.mark.parametrize(
    ("text", "asking", "expected"),
    [
        ("a flight from rally to tamper", None, {"origin": "RDU", "destination": "TPA"}),
        ("it's tamper", "destination", {"destination": "TPA"}),
        ("to bossed in on tuesday", None, {"destination": "BOS", "date": TUESDAY}),
        ("i want to rally my friends", None, {}),
        ("the rally is on tuesday", None, {"date": TUESDAY}),
        ("tamper", "date", {}),
    ],
)
def test_an_everyday_word_is_a_place_by_sound_only_where_one_is_expected(read, text, asking, expected):
    found = read(text, asking).slots
    assert {slot.name: slot.value for slot in found} == expected
    assert all(slot.confidence < 0.8 for slot in found if slot.name != "date")


def test_a_date_is_a_return_by_its_cue(slots):
    assert slots("leave on the 4th and come back from denver uh on the 9th")["date"] == "2019-03-04"
    assert slots("to denver, sorry, and then back to boston")["destination"] == "DEN"
    assert slots("i will return on the 4th") == {"return_date": "2019-03-04"}
    assert slots("a flight for my son on 2019-04-14") == {"date": "2019-04-14"}


def test_hypotheses_are_read_together_as_they_are_alone(reader):
    random = Random(0)
    words = "from to boston denver new york on march fourth at five p m no uh two k seven h fly".split()  # noqa: SIM905
    texts = [" ".join(random.choices(words, k=random.randrange(12))) for _ in range(200)]
    for text, together in zip(texts, reader.read_all(texts, OPENING), strict=True):
        alone = reader.read(text, OPENING)
        assert (together.pattern, together.roles) == (alone.pattern, alone.roles)
        assert together.confidence == pytest.approx(alone.confidence, abs=1e-4)


@pytest.mark.parametrize("city", ["Narnia", "Bolton", "Auckland"])
def test_a_city_that_is_not_served_is_not_bent_into_one_that_is(read, city):
    (slot,) = read(f"I need a flight to {city}").slots
    assert (slot.name, slot.value, slot.text, slot.candidates) == ("destination", None, city, ())


def test_an_ambiguous_name_gives_candidates(read):
    (slot,) = read("to Portland").slots
    assert (slot.value, set(slot.candidates)) == (None, {"PDX", "PWM"})


@pytest.mark.parametrize(
    "text", ["I want to fly to see my mother", "to <unk>", "yeah, that's the one", "good morning"]
)
def test_no_slot_is_made_of_nothing(slots, text):
    assert slots(text) == {}


def test_ten_thousand_new_names_need_no_training(reader, names, read):
    sampler = Sampler({}, Random(0))
    many = [Name(number, (f"{sampler.draw('place', True)} field",)) for number in range(10_000)]
    renamed = reader.with_names({**names, "place": [*many, Name("ZZV", ("Zanesville",))]})
    found = renamed.read("from Zainsville to Boston", OPENING).slots
    assert {slot.name: slot.value for slot in found} == {"origin": "ZZV", "destination": None}
    assert read("to Boston").slots[0].value == "BOS"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Oluwaseun Adebayo-Clarke", "Oluwaseun Adebayo-Clarke"),
        ("it's maría josé garcía", "María José García"),
        ("My name is Nora Early.", "Nora Early"),
        ("Olive Tapper", "Olive Tapper"),
        ("austin jackson", "Austin Jackson"),
        ("john smith spelled s m y t h e", "John Smythe"),
        ("j o h n s m i t h", "John Smith"),
        ("first name mary last name mcdonald", "Mary McDonald"),
        ("austin dallas", "Austin Dallas"),
        ("Maria Lopez and Juan Lopez", "Maria Lopez"),
        ("first name mary and last name smith", "Mary Smith"),
        ("john smith and that's s m y t h", "John Smyth"),
        ("Grace Friday", "Grace Friday"),
        ("Smith, John", "John Smith"),
    ],
)
def test_names_of_people(slots, text, name):
    assert slots(text, "name") == {"name": name}


def test_short_everyday_words_do_not_run_together_into_a_name(reader, names):
    renamed = reader.with_names({**names, "place": [Name("HSN", ("Hassan",))]})
    assert renamed.read("my son has an earache", OPENING).slots == ()


def test_whoever_follows_a_title_is_a_doctor_even_if_unlisted():
    doctors = {"doctor": [Name("lee", ("Dr. David Lee", "Lee")), Name("patel", ("Dr. Mira Patel", "Patel"))]}
    examples = [
        Example(f"see dr {name}", "book", (Span("doctor", 7, 7 + len(name)),)) for name in ("lee", "patel")
    ]
    reader = SlotReader.train(examples * 20, {"doctor": "doctor"}, doctors)
    for said, value in {"Patell": "patel", "li": "lee", "Zimmerman": None, "Donna Lee": None}.items():
        (slot,) = reader.read(f"see Dr. {said}", OPENING).slots
        assert (slot.text, slot.value) == (said, value)


@pytest.mark.parametrize(
    ("text", "asking", "unfinished"),
    [
        ("i want to fly from", None, True),
        ("I need a flight to.", None, True),
        ("to denver <fp>", None, True),
        ("you know", "confirm", True),
        ("on march", "date", True),
        ("six one seven five five five", "phone", True),
        ("k seven h", "reference", True),
        ("six one seven five five five oh one four two", "phone", False),
        ("where does it leave from", None, False),
        ("yes that is exactly what i want", "confirm", False),
        ("hold on", None, False),
        ("mm hmm", "confirm", False),
    ],
)
def test_unfinished(read, text, asking, unfinished):
    assert read(text, asking).unfinished is unfinished


def test_the_wordings_for_the_act_scorers(read):
    reading = read("um to New York, no, Denver")
    assert reading.heard == ("<fp>", "to", "new", "york", "no", "{place}")
    assert (reading.words, reading.pattern) == (("to", "denver"), ("to", "{place}"))
    assert reading.roles == (None, "destination")


def test_a_saved_reader_reads_the_same(reader, names, tmp_path):
    reader.save(tmp_path)
    text = "two seats frm Boston to Denver"
    assert SlotReader.load(tmp_path, names).read(text, OPENING) == reader.read(text, OPENING)


AWKWARD = (
    "no not sorry wait i mean or uh <fp> <unk> from to the a one two twenty hundred oh double first 31st 0 "
    "99 1981 3:30 24:00 2-4 3/15 617-555-0142 +1 am pm at after between and quarter past noon midnight "
    "morning march may next week day before tonight friday boston denver portland delta dr k x-ray as in "
    "name me my wife you know like since ² é , . - ..."
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(AWKWARD.split()), max_size=12).map(" ".join) | st.text(max_size=30),
    st.sampled_from([None, "origin", "date", "time", "name", "phone", "reference", "choice"]),
)
def test_any_words_can_be_read(read, text, asking):
    reading = read(text, asking, date=TUESDAY, time="17:00-21:59")
    assert len(reading.pattern) == len(reading.roles)
    assert len({slot.name for slot in reading.slots}) == len(reading.slots)
    assert all(0 <= slot.confidence <= 1.001 and slot.text for slot in reading.slots)
    assert all(text[token.start : token.end] == token.written for token in tokenise(text))
