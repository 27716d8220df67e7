import pytest

from domains.common.importing import BadFileError
from domains.common.spreadsheet import read_rows
from domains.medical import directory, faq, importers
from domains.medical.plugin import plugin
from tests.domains.medical.small_hospital import DOCTORS, at, book, booked, free_times

FAQ = """\
Question;Answer;URL
What causes hemolytic anemia?;Red cells break down early.;https://www.example.org/a
Where can I park?;"In the garage. It's on Mill Street.";
"""


def test_a_spreadsheet_s_own_spellings_are_read(database, load):
    load(
        "doctors", 'Doctor;Specialty;Day;From;To\n"LEE, SARAH, MD";Ear, Nose & Throat;Tuesday;9 AM;10:00:00\n'
    )
    with database.read() as connection:
        assert directory.staff(connection) == [directory.Doctor("sarah-lee", "Sarah Lee", "ent")]
    assert free_times(database, 5) == ["09:00", "09:30"]


def test_a_bad_row_is_named_and_nothing_changes(hospital, load):
    faults = {
        "Al Wu,ENT,Mon,9:00,5:00,30,": r'row 5, column "end": no appointment fits',
        "Al Wu,ENT,Someday,9:00,10:00,30,": r'row 5, column "days"',
        "Al Wu,ENT,Mon,9:00,10:00,0,": r'row 5, column "minutes"',
        "Sarah Lee,Cardiology,Mon,11:00,13:00,30,": r"on Monday these hours overlap .* row 2",
        "Sarah Lee,ENT,Sat,9:00,10:00,30,": r"add a column id",
    }
    for row, message in faults.items():
        with pytest.raises(BadFileError, match=message):
            load("doctors", f"{DOCTORS.replace('Omar', 'Olga')}{row}\n")
    assert free_times(hospital, 5, "omar-diaz") == ["10:00", "10:30"]


def test_bookings_are_kept_and_the_broken_ones_listed(hospital, load):
    fine, late, gone = (
        book(hospital, at(5, 9, 30)),
        book(hospital, at(6, 11)),
        book(hospital, at(5, 10), doctor="omar-diaz"),
    )
    assert load("doctors", DOCTORS).broken_bookings == []
    report = load(
        "doctors", "name,department,days,start,end,minutes\nDr. Sarah Lee,Cardiology,Mon-Fri,9,11,20\n"
    )
    assert report.broken_bookings == [
        f"{gone.reference}, 2030-03-05 10:00: Dr. Omar Diaz no longer takes appointments",
        f"{late.reference}, 2030-03-06 11:00: Dr. Sarah Lee no longer has a clinic at that time",
    ]
    assert booked(hospital) == [fine, gone, late]
    # The kept half hour straddles two of the new, shorter openings.
    assert free_times(hospital, 5) == ["09:00", "10:00", "10:20", "10:40"]


def test_any_import_retires_all_of_the_demo(database, load, site):
    with database.write() as connection:
        plugin.prepare(connection, site)
        assert plugin.is_demo(connection)
        assert faq.find(connection, "is there wifi", site.encoder)
    assert load("faq", FAQ).retired_demo
    with database.write() as connection:
        plugin.prepare(connection, site)
        assert not plugin.is_demo(connection)
        assert directory.staff(connection) == []
        assert faq.find(connection, "is there wifi", site.encoder) is None


def test_the_faq_answers_only_what_was_asked(database, load, site):
    load("faq", FAQ)
    with database.read() as connection:
        assert (
            faq.find(connection, "why do people get hemolytic anemia", site.encoder).source == "example.org"
        )
        assert faq.find(connection, "where should I park", site.encoder).answer.startswith("In the garage.")
        for other in ("how is hemolytic anemia treated", "what causes asthma", "how much is parking"):
            assert faq.find(connection, other, site.encoder) is None


def test_a_long_answer_is_cut_at_a_sentence():
    assert faq.brief("One two three four five. " * 40) == ("One two three four five. " * 11).strip()


def test_more_doctors_or_questions_than_a_worker_can_hold_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(importers, "MOST_DOCTORS", 1)
    monkeypatch.setattr(importers, "MOST_QUESTIONS", 2)
    file = tmp_path / "large.csv"
    file.write_text(
        "name,department,days,start,end\nAnn Lee,ENT,Mon,9,12\nAnn Lee,ENT,Tue,9,12\nBo Roe,ENT,Mon,9,12"
    )
    with pytest.raises(BadFileError, match=r"row 4.*at most 1 doctors"):
        importers.read_doctors(read_rows(file, importers.DOCTOR_HEADINGS))
    file.write_text("question,answer,also_asked\nParking?,Yes.,Garage?\nWifi?,Yes.,")
    with pytest.raises(BadFileError, match=r"row 3.*at most 2 wordings"):
        importers.read_faq(file)
