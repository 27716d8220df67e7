"""Books flights by typed turns over REST on a real server, and reports the cost of a turn.

python -m bench.typed_turns [--postgresql]
python -m bench.typed_turns --postgresql --workers 2   # against one worker, in rounds that take turns
"""

import os
import random
import statistics
import time
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import typer

from bench.calls.sides import CALLER_CORE, SERVER_CORE, Side, voxdesk
from tests.databases import PostgreSQL

CORES = sorted(os.sched_getaffinity(0))
CALLERS_PER_WORKER = 4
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


@dataclass(frozen=True)
class Round:
    turn_seconds: list[float]
    booked: int
    cpu_ms: float
    """Of the server, for each turn. Starting the conversations is included."""
    turns_a_second: float


def measure(side: Side, seeds: range, callers: int) -> Round:
    # A connection stays with one worker, so each conversation makes its own.
    def on_new_connection(seed: int) -> tuple[list[float], bool]:
        with side.client() as client:
            return book(client, seed)

    with ThreadPoolExecutor(callers) as pool:
        cpu, began = side.cpu_seconds(), time.perf_counter()
        results = list(pool.map(on_new_connection, seeds))
        wall, cpu = time.perf_counter() - began, side.cpu_seconds() - cpu
    seconds = [each for turns, _ in results for each in turns]
    return Round(
        seconds, sum(booked for _, booked in results), 1000 * cpu / len(seconds), len(seconds) / wall
    )


def children(process: int) -> list[int]:
    return [int(each) for each in Path(f"/proc/{process}/task/{process}/children").read_text().split()]


def hold(process: int, cores: Collection[int]) -> None:
    """Keeps all its threads to those cores."""
    with suppress(FileNotFoundError, ProcessLookupError):
        for thread in Path(f"/proc/{process}/task").iterdir():
            os.sched_setaffinity(int(thread.name), cores)


def workers_of(side: Side) -> list[int]:
    spawned = [
        child
        for child in children(side.processes[0])
        if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes()
    ]
    return spawned or side.processes


def compare(sides: list[Side], database: PostgreSQL | None, conversations: int, rounds: int) -> None:
    """Two processes that take turns on one core spoil each other's caches, whatever they are."""

    def cpu_ms(side: Side, own_cores: bool, seeds: range) -> float:
        workers = workers_of(side)
        cores = CORES[: len(workers)] if own_cores else [SERVER_CORE]
        for number, worker in enumerate(workers):
            hold(worker, [cores[number % len(cores)]])
        # With a core each, every core also carries its share of the callers and of the database.
        for process in (os.getpid(), *processes_of(database)):
            hold(process, cores if own_cores else [CALLER_CORE])
        return measure(side, seeds, CALLERS_PER_WORKER * len(cores)).cpu_ms

    batches = (range(first, first + conversations) for first in range(0, 10**9, conversations))
    for own_cores, title in ((True, "a core for each worker"), (False, "all workers on one core")):
        seeds = [next(batches) for _ in range(1 + rounds)]
        _warming_up, *pairs = ([cpu_ms(side, own_cores, each) for side in sides] for each in seeds)
        one, several = (statistics.median(column) for column in zip(*pairs, strict=True))
        more = sorted(after / before - 1 for before, after in pairs)
        spread = f"{statistics.median(more):+.0%}, from {more[0]:+.0%} to {more[-1]:+.0%} in {rounds} rounds"
        print(f"{title}: {one:.1f} ms of CPU a turn with one, {several:.1f} ms with several ({spread})")


def processes_of(database: PostgreSQL | None) -> Iterator[int]:
    if database:
        main_process = int((database.folder / "data" / "postmaster.pid").read_text().split()[0])
        yield from (main_process, *children(main_process))


def report(side: Side, conversations: int) -> None:
    """The worker is held to one core, and the callers and the database to the other."""
    measure(side, range(9000, 9020), CALLERS_PER_WORKER)
    held = measure(side, range(conversations), CALLERS_PER_WORKER)
    median_ms = 1000 * statistics.median(held.turn_seconds)
    print(f"{len(held.turn_seconds)} turns; {held.booked} of {conversations} conversations booked")
    print(f"{held.cpu_ms:.1f} ms of server CPU a turn, starting the conversations included")
    print(f"{held.turns_a_second:.0f} turns a second, answered in a median {median_ms:.0f} ms")


def main(conversations: int = 200, workers: int = 1, postgresql: bool = False, rounds: int = 5) -> None:
    os.sched_setaffinity(0, {CALLER_CORE})
    with ExitStack() as stack:
        database = PostgreSQL() if postgresql else None
        if database:
            stack.callback(database.remove)

        def server(count: int) -> Side:
            url = database.url(database.new_database()) if database else None
            return stack.enter_context(voxdesk(workers=count, database_url=url))

        if workers == 1:
            report(server(1), conversations)
        else:
            compare([server(1), server(workers)], database, conversations, rounds)


if __name__ == "__main__":
    typer.run(main)
