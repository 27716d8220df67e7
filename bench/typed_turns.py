"""Books flights by typed turns over REST on a real server, and reports the cost of a turn.

python -m bench.typed_turns [--postgresql] [--workers 2]
"""

import os
import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import typer

from bench.calls.sides import CALLER_CORE, Side, voxdesk
from tests.databases import PostgreSQL

CALLERS_AT_ONCE = 4
CITIES = ["Boston", "Denver", "Seattle", "Atlanta", "Miami", "Phoenix", "Detroit", "Nashville", "Orlando"]
REQUESTS = ["I need a flight from {} to {}", "can you get me from {} to {} please", "{} to {}"]
DAYS = ["next Monday", "on Friday morning", "a week from today", "in three weeks", "next Thursday evening"]
FIRST_NAMES = ["Maria", "John", "Priya", "Chen", "Olga", "Samuel", "Aisha", "Peter", "Lucy", "Victor"]
LAST_NAMES = ["Lopez", "Smith", "Patel", "Wang", "Novak", "Adams", "Khan", "Brown", "Evans", "Silva"]


def book(client: httpx.Client, seed: int) -> tuple[list[float], bool]:
    """Each turn's seconds, and whether the conversation ended in a booking."""
    chance = random.Random(seed)
    answers = {
        "date": chance.choice(DAYS),
        "choice": "the first one",
        "name": f"{chance.choice(FIRST_NAMES)} {chance.choice(LAST_NAMES)}",
        "phone": f"617 555 {seed % 10_000:04}",
        "confirm": "yes",
    }
    started = client.post("/v1/conversations", json={"domain": "air"}).raise_for_status().json()
    text, seconds = chance.choice(REQUESTS).format(*chance.sample(CITIES, 2)), []
    for _ in range(10):
        response = client.post(f"/v1/conversations/{started['id']}/turns", json={"text": text})
        turn = response.raise_for_status().json()
        seconds.append(response.elapsed.total_seconds())
        if turn["asking"] not in answers:
            break
        text = answers[turn["asking"]]
    return seconds, "reference" in turn["slots"]


def measure(side: Side, conversations: int) -> None:
    # A connection stays with one worker, so each conversation makes its own.
    def on_new_connection(seed: int) -> tuple[list[float], bool]:
        with side.client() as client:
            return book(client, seed)

    with ThreadPoolExecutor(CALLERS_AT_ONCE) as pool:
        list(pool.map(on_new_connection, range(9000, 9020)))
        cpu, began = side.cpu_seconds(), time.perf_counter()
        results = list(pool.map(on_new_connection, range(conversations)))
        wall, cpu = time.perf_counter() - began, side.cpu_seconds() - cpu
    seconds = [each for turns, _ in results for each in turns]
    booked, median_ms = sum(booked for _, booked in results), 1000 * statistics.median(seconds)
    print(f"{len(seconds)} turns; {booked} of {conversations} conversations booked")
    print(f"{1000 * cpu / len(seconds):.1f} ms of server CPU a turn, starting the conversations included")
    print(f"{len(seconds) / wall:.0f} turns a second, answered in a median {median_ms:.0f} ms")


def main(conversations: int = 200, workers: int = 1, postgresql: bool = False) -> None:
    """The workers are held to one core, and the client and a throw-away PostgreSQL to the other."""
    os.sched_setaffinity(0, {CALLER_CORE})
    with ExitStack() as stack:
        url = None
        if postgresql:
            stack.callback((server := PostgreSQL()).remove)
            url = server.url(server.new_database())
        measure(stack.enter_context(voxdesk(workers=workers, database_url=url)), conversations)


if __name__ == "__main__":
    typer.run(main)
