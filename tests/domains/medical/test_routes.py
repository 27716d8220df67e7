from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from domains.medical.appointments import Patient
from domains.medical.routes import router
from tests.domains.medical.small_hospital import MARIA, ZONE, book


@pytest.fixture
def client(hospital, site):
    app = FastAPI()
    app.state.desk = SimpleNamespace(database=hospital, site=site)
    app.include_router(router)
    return TestClient(app)


def openings(client, days_ahead):
    day = datetime.now(ZONE).date() + timedelta(days=days_ahead)
    return client.get("/openings", params={"doctor": "nina-roy", "date": str(day)}).json()["items"]


def take(hospital, opening, patient=MARIA):
    start = datetime.fromisoformat(opening["start"])
    return book(hospital, start, patient, opening["doctor"], now=datetime.now(ZONE)).reference


def test_leave_lists_the_people_affected_until_they_are_moved(client, hospital):
    opening = openings(client, 3)[0]
    reference, day = take(hospital, opening), opening["start"][:10]
    leave = client.post("/leave", json={"doctor": "nina-roy", "first_day": day, "last_day": day}).json()
    assert [(one["name"], one["phone"]) for one in leave["affected"]] == [(MARIA.name, MARIA.phone)]
    assert openings(client, 3) == []
    assert client.get(f"/bookings/{reference}").json()["problem"] == "Dr. Nina Roy is away that day"

    later = openings(client, 4)[0]["start"]
    assert client.post(f"/bookings/{reference}/move", json={"start": later[:19]}).json()["start"] == later
    assert client.get("/leave").json()["items"][0]["affected"] == []
    assert client.delete(f"/leave/{leave['id']}").status_code == 204
    assert openings(client, 3)[0] == opening


def test_bookings_are_searched_paged_cancelled_and_exported(client, hospital):
    first = take(hospital, openings(client, 3)[0])
    second = take(hospital, openings(client, 4)[0], Patient("=Ann Lee", MARIA.birth_date, "2125550100"))

    def references(**wanted):
        return [one["reference"] for one in client.get("/bookings", params=wanted).json()["items"]]

    assert references() == references(department="urgent_care") == [first, second]
    assert references(cursor=client.get("/bookings?limit=1").json()["next_cursor"]) == [second]
    assert references(reference=second.lower()) == [second]
    assert references(name="maria lopes") == references(phone="(617) 555-0142") == [first]
    assert references(phone="+1 617 555 0142") == [first]
    assert client.post(f"/bookings/{first.lower()}/cancel").json()["status"] == "cancelled"
    assert references(status="booked") == [second]
    assert "'=Ann Lee" in client.get("/bookings.csv").text


def test_refusals_say_why(client, hospital):
    taken = openings(client, 3)[0]
    take(hospital, taken, Patient("Ann Lee", MARIA.birth_date, "2125550100"))
    mine = take(hospital, openings(client, 3)[0])
    assert client.post(f"/bookings/{mine}/move", json={"start": taken["start"]}).status_code == 409
    assert client.post("/bookings/NOPE/cancel").status_code == 404
    days = {"first_day": "2030-01-02", "last_day": "2030-01-03"}
    assert client.post("/leave", json={"doctor": "nobody", **days}).status_code == 404
    assert (
        client.post("/leave", json={"doctor": "nina-roy", **days, "last_day": "2030-01-01"}).status_code
        == 422
    )
    assert client.get("/bookings?last_day=9999-12-31").status_code == 422
    assert [one["id"] for one in client.get("/doctors?department=cardiology").json()["items"]] == [
        "omar-diaz",
        "sarah-lee",
    ]
