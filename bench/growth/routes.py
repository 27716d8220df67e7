"""Times the routes, and fails if the server describes one that the tour leaves out."""

import statistics
import time
from collections import defaultdict
from datetime import timedelta
from typing import Any

import httpx

from bench.calls.sides import Side
from bench.growth import files
from store.schema import utc_now

ROUNDS = 3
COMPLAINT = "I have had a dull ache in my left knee for a while, and it is worse on the stairs. "
CONVERSATION = "/v1/conversations/{conversation_id}"
REVIEW = "/v1/review/{conversation_id}/{turn_id}"
AIR, MEDICAL = "/v1/domains/air", "/v1/domains/medical"


class Tour:
    def __init__(self, side: Side, client: httpx.Client, factor: int) -> None:
        self._side, self._client, self._factor = side, client, factor
        self._path: dict[str, object] = {}
        """What stands for each name in braces."""
        self._times: defaultdict[tuple[str, str], list[float]] = defaultdict(list)

    def milliseconds(self) -> dict[str, float]:
        """The median for each route."""
        described = self._client.get("/openapi.json").json()["paths"]
        for number in range(ROUNDS):
            for path, methods in described.items():
                if "get" in methods and not any(
                    each["required"] for each in methods["get"].get("parameters", ())
                ):
                    self._ask(f"GET {path}")
            self._talk(number)
            self._look_back(number)
            self._air()
            self._medical()
        routes = {f"{method.upper()} {path}" for path, methods in described.items() for method in methods}
        if left_out := routes - {route for route, _ in self._times}:
            raise RuntimeError(f"these routes were not timed: {sorted(left_out)}")
        return {" ".join(name): statistics.median(times) for name, times in self._times.items()}

    def _ask(self, route: str, remark: str = "", **request: Any) -> Any:
        method, path = route.split()
        # Linux's clock of one process's CPU time, as clock_getcpuclockid makes it. /proc counts in 10 ms.
        clock = ~self._side.processes[0] << 3 | 2
        before = time.clock_gettime(clock)
        response = self._client.request(method, path.format_map(self._path), **request).raise_for_status()
        self._times[route, remark].append(1000 * (time.clock_gettime(clock) - before))
        return response.json() if response.content and "json" in response.headers["content-type"] else None

    def _start(self, domain: str) -> None:
        started = self._ask("POST /v1/conversations", json={"domain": domain})
        self._path |= {"domain": domain, "conversation_id": started["id"], "turn_id": 1}

    def _say(self, text: str, remark: str = "short") -> None:
        self._ask(f"POST {CONVERSATION}/turns", remark, json={"text": text})

    def _talk(self, number: int) -> None:
        # New words each round, or the encoder would remember them.
        long_text = f"For {number + 2} days. {COMPLAINT * self._factor}"
        for domain in ("air", "medical"):
            self._start(domain)
            self._say(long_text, f"long, {domain}")
        self._say(f"where can I park for building {number}?", "a question for the FAQ")
        self._ask("POST /webhooks/rest/webhook", json={"sender": str(number), "message": long_text})
        nbest = [
            (f"see a dentist on March {day + 1} at {number + 1} pm", -day) for day in range(self._factor)
        ]
        self._ask("POST /v1/domains/{domain}/parse", json={"nbest": nbest})
        self._start("air")
        self._ask(f"POST {CONVERSATION}/recordings", content=files.recording(self._factor))

    def _look_back(self, number: int) -> None:
        """A call that goes astray and is handed over, and what staff then do with it."""
        self._start("air")
        for text in ("my hovercraft is full of eels", "I want a person", f"617 555 010{number}", "yes"):
            self._say(text)
        for part in ("", "/turns/{turn_id}", "/slots", "/slots/history"):
            self._ask(f"GET {CONVERSATION}{part}")
        self._ask("GET /v1/slots", "by value", params={"name": "origin", "value": "BOS"})
        self._ask("GET /v1/conversations", "by value", params={"slot": "origin", "value": "BOS"})
        self._path["callback_id"] = self._ask("GET /v1/callbacks")["items"][0]["id"]
        self._ask("PATCH /v1/callbacks/{callback_id}", json={"status": "taken"})
        example = {"act": "find_flight", "template": "a hovercraft to {destination}"}
        self._path["example_id"] = self._ask(f"POST {REVIEW}/example", json=example)["id"]
        self._ask("GET /v1/domains/{domain}/examples")
        self._ask("DELETE /v1/domains/{domain}/examples/{example_id}")
        self._ask(f"DELETE {REVIEW}")
        self._ask(f"DELETE {CONVERSATION}")

    def _air(self) -> None:
        bookings = self._ask(f"GET {AIR}/bookings", "by status", params={"status": "booked"})["items"]
        booking = next(each for each in bookings if len(each["journeys"]) == 1)
        self._path["reference"] = booking["reference"]
        self._ask(f"GET {AIR}/bookings/{{reference}}")
        search = {"origin": "BOS", "destination": "DEN", "date": str(utc_now().date() + timedelta(9))}
        itinerary = self._ask(f"GET {AIR}/itineraries", params=search)[0]["id"]
        self._ask(f"POST {AIR}/bookings/{{reference}}/move", json={"itinerary": itinerary})
        self._ask(f"POST {AIR}/bookings/{{reference}}/cancel")
        self._ask("POST /v1/erasures", json={"name": booking["name"], "phone": booking["phone"]})

    def _medical(self) -> None:
        booking = self._ask(f"GET {MEDICAL}/bookings", "by status", params={"status": "booked"})["items"][0]
        self._path["reference"], doctor = booking["reference"], {"doctor": booking["doctor"]}
        self._ask(f"GET {MEDICAL}/bookings/{{reference}}")
        opening = self._ask(f"GET {MEDICAL}/openings", "of a doctor", params=doctor)["items"][-1]
        self._ask(f"POST {MEDICAL}/bookings/{{reference}}/move", json={"start": opening["start"]})
        days = dict.fromkeys(("first_day", "last_day"), opening["start"][:10])
        self._path["leave_id"] = self._ask(f"POST {MEDICAL}/leave", json=doctor | days)["id"]
        self._ask(f"DELETE {MEDICAL}/leave/{{leave_id}}")
        self._ask(f"POST {MEDICAL}/bookings/{{reference}}/cancel")
