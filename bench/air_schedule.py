"""How long the real week of US flights takes to import and to search, and whether the demo links every pair.

python -m bench.air_schedule [--weeks 16]
"""

import gzip
import itertools
import random
import re
import resource
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import typer

import migrations
from bench.recordings import evaluation_path
from domains.air import demo
from domains.air.importers import import_flights
from domains.air.search import Query, Window, search
from domains.air.timetable import Timetable
from domains.common.importing import ImportJob
from nlu.encoder import Encoder
from server.models import encoder_files
from store.database import Database, open_database
from store.schema import utc_now

WEEK = "data/text/us_flights/schedule_2008-04-14_to_20.csv.gz"
SEARCHES = 1000


@contextmanager
def timed(title: str) -> Iterator[None]:
    cpu, wall = time.process_time(), time.perf_counter()
    yield
    print(f"{title}: {time.process_time() - cpu:.2f} s of CPU, {time.perf_counter() - wall:.2f} s in all")


def check_demo(database: Database) -> None:
    with timed("seeding the demo"), database.write() as connection:
        demo.prepare(connection)
    with database.read() as connection:
        timetable, day = Timetable(connection), utc_now().date() + timedelta(days=90)
        pairs = [
            (one.code, other.code)
            for one, other in itertools.permutations(timetable.served()[0], 2)
            if not one.metro or one.metro != other.metro
        ]
        unlinked = [pair for pair in pairs if not search(timetable, Query(*pair, day, utc_now()))]
    print(f"pairs of demo airports with no itinerary: {len(unlinked)} of {len(pairs)} {unlinked or ''}")


def time_searches(database: Database) -> None:
    chance = random.Random(0)
    with database.read() as connection:
        timetable = Timetable(connection)
        # Each airport is drawn as often as flights leave from it, and a city stands for all its airports.
        places = [timetable.airports[each.origin].metro or each.origin for each in timetable.flights()]
    milliseconds = []
    while len(milliseconds) < SEARCHES:
        origin, destination = chance.sample(places, 2)
        day = utc_now().date() + timedelta(days=chance.randint(1, 90))
        leaving = chance.choice((None, Window.parse("05:00-11:59"), Window.parse("17:00")))
        if origin != destination:
            start = time.process_time()
            with database.read() as connection:
                search(Timetable(connection), Query(origin, destination, day, utc_now(), leaving=leaving))
            milliseconds.append(1000 * (time.process_time() - start))
    cuts = quantiles(milliseconds, n=100)
    print(f"a search, in ms of CPU: median {cuts[49]:.1f}, p95 {cuts[94]:.1f}, p99 {cuts[98]:.1f}")


def dated_weeks(week: Path, count: int, folder: Path) -> Path:
    """The week over and over from next Monday on, each flight on a row of its own. Sixteen make 94 MB."""
    header, *rows = gzip.decompress(week.read_bytes()).decode().splitlines()
    today, file = utc_now().date(), folder / "weeks.csv"
    with file.open("w") as out:
        print(header, file=out)
        for number, row in itertools.product(range(1, count + 1), rows):
            *_, weekday, rest = row.split(",", 4)
            if re.search("PHX|TUS|YUM|FLG", rest):
                continue  # Arizona keeps its clocks, so these times hold in summer only.
            day = today + timedelta(weeks=number, days=int(weekday) - today.isoweekday())
            print(day.year, day.month, day.day, weekday, rest, sep=",", file=out)
    return file


def main(weeks: int = 0) -> None:
    with TemporaryDirectory() as folder, closing(open_database(f"sqlite:///{folder}/bench.db")) as database:
        migrations.upgrade(database)
        check_demo(database)
        week = evaluation_path(WEEK)
        file = dated_weeks(week, weeks, Path(folder)) if weeks else week
        job = ImportJob(database, file, utc_now(), lambda items, _: items, lambda: Encoder(*encoder_files()))
        with timed(f"importing {file.name}, {file.stat().st_size / 1e6:.0f} MB"):
            import_flights(job)
        print(f"most memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")
        time_searches(database)


if __name__ == "__main__":
    typer.run(main)
