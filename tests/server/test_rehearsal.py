from datetime import datetime, timedelta

import pytest

from asr.lattice import Lattice
from server.desk.draft import Utterance
from server.desk.staffing import StaffedDomain
from server.likely_clauses import likely_clauses
from server.rehearsal import rehearse_speech

PATIENT = ["Rhea Searle", "March 4 1981", "617 555 0199"]


def likely(desk):
    with desk.database.read() as connection:
        return likely_clauses(desk.domains.values(), connection)


@pytest.mark.parametrize(
    ("domain", "turns", "unrehearsed"),
    [
        (
            "air",
            ["from Washington to Chicago next Friday", "the first one", "Rhea Searle", "617 555 0199"],
            [" flight ", "For Rhea Searle"],
        ),
        ("air", ["how many bags can I take"], []),
        ("medical", ["I'd like to see a dentist", "the first one", *PATIENT], ["For Rhea Searle"]),
        ("medical", ["where can I park", "I have a headache", "yes"], []),
    ],
)
def test_the_desk_says_little_that_was_not_rehearsed(desk, domain, turns, unrehearsed):
    answer, _ = desk.open(domain, "rest")
    said = list(answer.reply.clauses)
    for text in turns:
        answer = desk.commit(desk.consider(answer.conversation, Utterance(Lattice.from_text(text))))
        said += answer.reply.clauses
    rehearsed = set(likely(desk))
    fresh = [clause.text for clause in said if clause.text not in rehearsed]
    assert len(fresh) == len(unrehearsed), fresh
    assert all(part in text for part, text in zip(unrehearsed, fresh, strict=True))


def test_what_is_rehearsed_owes_nothing_to_a_booking(desk):
    before = set(likely(desk))
    answer, _ = desk.open("medical", "rest")
    for text in ["I'd like to see a dermatologist", "the first one", *PATIENT, "yes"]:
        answer = desk.commit(desk.consider(answer.conversation, Utterance(Lattice.from_text(text))))
    assert "reference" in answer.turn.slots
    assert set(likely(desk)) == before


def test_each_new_day_is_rehearsed_once(desk, monkeypatch):
    class Listening(list):
        warm = list.append

        def drop_stale(self):
            pass

    speech = Listening()
    occasion = rehearse_speech(desk, speech)
    rehearse_speech(desk, speech, unless=occasion)
    assert len(speech) == 1
    tomorrow = datetime.now(desk.site.time_zone) + timedelta(days=1)
    monkeypatch.setattr(StaffedDomain, "now", lambda self: tomorrow)
    rehearse_speech(desk, speech, unless=occasion)
    last = tomorrow + timedelta(days=99)
    assert f"For {last:%A, %B} {last.day}." in set(speech[1]) - set(speech[0])
