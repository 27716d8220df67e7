import csv
import gzip
import os
import subprocess
import sys
from datetime import date, time

import pytest
from sqlalchemy import func, select

from domains.air import demo, tables
from domains.air.importers import import_flights, import_policies
from domains.air.timetable import Timetable
from domains.common import datasets
from domains.common.importing import BadFileError
from tests.domains.air.small_airline import SCHEDULE, Call, air, bookings, import_text, job
from tests.support import evaluation_file

HEADER = "airline,flight,origin,destination,departure,arrival"


def flights(database):
    with database.read() as connection:
        return sorted(Timetable(connection).flights(), key=lambda flight: flight[:5])


def test_importing_again_changes_nothing(airline, tmp_path):
    before = flights(airline)
    Call(airline).book()
    report = import_text(airline, tmp_path)
    assert (flights(airline), len(bookings(airline)), report.broken_bookings) == (before, 1, [])


def test_broken_bookings_are_kept_and_listed(airline, tmp_path):
    overbooked = Call(airline).book(passengers=2)
    retimed = Call(airline).book(name="John Doe", flight_number=20)
    dropped = Call(airline).book(name="Ann Lee", origin="PWM", flight_number=62)
    Call(airline).book(name="Sam Roe", flight_number=30)
    changed = SCHEDULE.replace("daily,2,", "daily,1,").replace("13:00,15:30", "14:00,16:30")
    report = import_text(airline, tmp_path, changed[: changed.index("AS,60")])
    assert report.broken_bookings == [
        f"{overbooked}: Delta flight 10 on Tuesday, March 2 has fewer economy seats than were sold.",
        f"{retimed}: United flight 20 on Tuesday, March 2 now leaves at 2:00 PM and lands at 4:30 PM.",
        f"{dropped}: Alaska Airlines flight 62 on Tuesday, March 2 is no longer in the schedule.",
    ]
    assert "no longer in the schedule" in Call(airline).say(
        "look_up_booking", reference=dropped, name="Ann Lee"
    )
    with airline.read() as connection:
        assert "PWM" not in {name.value for name in air().names(connection)["place"]}


def test_demo_data_is_retired_and_never_comes_back(sqlite_database, tmp_path):
    with sqlite_database.write() as connection:
        demo.prepare(connection)
    reference = Call(sqlite_database).book()
    assert "carry-on" in Call(sqlite_database).say("ask_baggage")
    policies = tmp_path / "policies.csv"
    policies.write_text("Topic,Answer\nCheck-in,Opens at dawn.\n")
    with pytest.raises(BadFileError, match="flights first"):
        import_policies(job(sqlite_database, policies))

    report = import_text(sqlite_database, tmp_path)
    assert report.retired_demo
    assert report.broken_bookings == [
        f"{reference}: It was made on the demo schedule, so its flights do not exist."
    ]
    with sqlite_database.write() as connection:
        demo.prepare(connection)
        assert not datasets.is_demo(connection, "air")
        assert connection.scalar(select(func.count()).select_from(tables.seats)) == 0
    assert len(flights(sqlite_database)) == 11
    assert "You're booked" in (call := Call(sqlite_database)).reach_read_back() + call.say("yes")
    import_policies(job(sqlite_database, policies))
    assert "carry-on" not in Call(sqlite_database).say("ask_baggage")
    assert "Opens at dawn." in Call(sqlite_database).say("ask_check_in")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SCHEDULE.replace("18:15", "28:15"), "row 4, column \"departure\": '28:15' is not a time"),
        (SCHEDULE.replace("LGA", "QQQ"), 'row 10, column "origin": QQQ is not a known airport'),
        (SCHEDULE.replace("Wed", ""), 'row 11, column "days": a value is needed'),
        (SCHEDULE.replace("daily,2,", "daily,,"), 'row 2, column "seats"'),
        (SCHEDULE.replace("DL,30", "DL,10"), 'row 4, column "flight": row 2 gives this flight other times'),
        (SCHEDULE.replace("LGA,BOS", "BOS,BOS"), "leaves from BOS too"),
        (SCHEDULE.replace("origin", "start"), "has no column origin"),
        (f"{HEADER},date\nDL,1,BOS,DEN,7:00,9:30,03/04/2027\n", "day first or month first"),
        (
            f"{HEADER},date\nDL,1,BOS,DEN,7:00,9:30,2020-01-01\nDL,1,BOS,DEN,7:00,9:30,2020-02-01\n",
            "have passed",
        ),
    ],
    ids=range(9),
)
def test_a_fault_is_named_and_nothing_changes(sqlite_airline, tmp_path, text, message):
    before = flights(sqlite_airline)
    with pytest.raises(BadFileError, match=message):
        import_text(sqlite_airline, tmp_path, text)
    assert flights(sqlite_airline) == before


def test_coming_dates_are_those_days_only(sqlite_database, tmp_path):
    import_text(sqlite_database, tmp_path, f"{HEADER},date\nDL,1,BOS,DEN,7:00,9:30,2027-03-04\n")
    (flight,) = flights(sqlite_database)
    assert flight.flies_on(date(2027, 3, 4))
    assert not flight.flies_on(date(2027, 3, 11))


def test_an_unknown_airline_and_airport_can_be_named_and_no_fare_is_made_up(sqlite_database, tmp_path):
    text = f"{HEADER},destination city,destination time zone\n"
    text += "Acme Air,7,bos,QQQ,7 am,9:30 AM,Elsewhere,America/Chicago\n"
    import_text(sqlite_database, tmp_path, text)
    read_back = Call(sqlite_database).reach_read_back(destination="QQQ", flight_number=7)
    assert "From Boston. To Elsewhere. On Tuesday, March 2. Acme Air flight 7." in read_back
    assert "$" not in read_back


def test_a_real_past_week_becomes_a_weekly_pattern(sqlite_database, tmp_path):
    with gzip.open(evaluation_file("data/text/us_flights/schedule_2008-04-14_to_20.csv.gz"), "rt") as stream:
        lines = [
            line for number, line in enumerate(stream) if not number or ",LAS," in line or ",PFN," in line
        ]
    (file := tmp_path / "week.csv").write_text("".join(lines))
    import_flights(job(sqlite_database, file))
    stored = {
        (flight.airline, flight.number, flight.origin, flight.departure, day)
        for flight in flights(sqlite_database)
        for day in range(1, 8)
        if flight.flies_on(date(2027, 3, day))
    }
    assert stored == {
        (row[4], int(row[5]), row[6], time(*divmod(int(row[8]), 100)), int(row[3]))
        for row in csv.reader(lines[1:])
    }


def test_the_command_reports_success_and_faults(tmp_path):
    def run(kind, text):
        (file := tmp_path / "flights.csv").write_text(text)
        environment = os.environ | {"VOXDESK_DATA_DIR": str(tmp_path / "data"), "VOXDESK_DOMAINS": "air"}
        command = [sys.executable, "-m", "server.cli.main", "import", kind, file]
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    assert "Imported 11 rows" in run("flights", SCHEDULE).stdout
    failed = run("flights", SCHEDULE.replace("18:15", "soon"))
    assert failed.returncode == 1
    assert "row 4" in failed.stderr
    assert "Nothing was imported" in failed.stderr
