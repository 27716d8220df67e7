"""The FAQ: how often it answers rightly, wrongly, or says that it does not know.

    python -m bench.faq            # the half for tuning; prints each wrong answer
    python -m bench.faq --report

The demo FAQ is asked model-written rewordings. For scale, MedQuAD is imported without a fifth of its topics
and asked by model-written templates about all of them.
"""

import csv
import time
import zlib
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import typer
import yaml

from bench.text_corpora import rows
from domains.common.cells import words
from domains.common.importing import ImportJob
from domains.medical import faq, importers
from domains.medical.plugin import DEMO
from server.cli.domain_tools import trial_desk
from server.desk.desk import Desk

Item = TypeVar("Item")
Question = tuple[str, Collection[str]]
"""Its text, and the answers that are right. There are none if the FAQ cannot answer it."""

TEMPLATES = {
    "information": (
        "can you tell me about {}",
        "I'd like to know what {} is",
        "what exactly is {}",
        "explain {}",
    ),
    "causes": ("why do people get {}", "what is the cause of {}", "what brings on {}", "how is {} caused"),
    "symptoms": ("what are the signs of {}", "what symptoms does {} give you"),
    "treatment": (
        "how is {} treated",
        "how do doctors treat {}",
        "is there a cure for {}",
        "treatment for {}",
    ),
    "prevention": ("how can I avoid {}", "can {} be prevented"),
    "susceptibility": ("who is likely to get {}", "what are the risk factors for {}"),
    "exams and tests": ("how is {} diagnosed", "what tests are there for {}"),
}


def demo_questions(name: str, half: int) -> Iterator[Question]:
    written = yaml.safe_load((Path(__file__).with_name("medical_data") / f"{name}.yaml").read_bytes())
    answers = {entry.questions[0]: entry.answer for entry in importers.read_faq(DEMO / "faq.csv")}
    for stored, rewordings in written["answerable"].items():
        yield from ((text, [answers[stored]]) for text in rewordings[half::2])
    yield from ((text, []) for text in written["unanswerable"][half::2])


def load_medquad(desk: Desk, half: int) -> Iterator[Question]:
    def lot(row: dict[str, str]) -> int:
        return zlib.crc32(row["focus"].lower().encode())

    everything = [row for row in rows("medquad/all") if row["answer"] and row["focus"]]
    kept = [row for row in everything if lot(row) % 5]
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "medquad.csv")
        with file.open("w", newline="", encoding="utf-8") as stream:
            writer = csv.DictWriter(stream, ["question", "answer", "url"], extrasaction="ignore")
            writer.writeheader()
            writer.writerows(kept)
        job = ImportJob(
            desk.database, file, datetime.now(desk.site.time_zone), _quietly, lambda: desk.site.encoder
        )
        began = time.process_time()
        print(f"{importers.import_faq(job).summary} {time.process_time() - began:.1f} s of CPU")
    for number, row in enumerate(everything):
        if lot(row) // 5 % 2 == half and (templates := TEMPLATES.get(row["qtype"], ())[half::2]):
            same = (other for other in kept if lot(other) == lot(row) and other["qtype"] == row["qtype"])
            text = templates[number % len(templates)].format(
                row["focus"].removeprefix("Parasites - ").lower()
            )
            yield text, [words(other["answer"]) for other in same]


def _quietly(items: Sequence[Item], description: str) -> Sequence[Item]:
    return items


def score(title: str, desk: Desk, questions: Sequence[Question], *, show: bool) -> None:
    counts: Counter[str] = Counter()
    began = time.process_time()
    with desk.database.read() as connection:
        for text, right in questions:
            entry = faq.find(connection, text, desk.site.encoder)
            verdict = "declined" if entry is None else "right" if entry.answer in right else "wrong"
            counts[verdict] += 1
            if show and entry and verdict == "wrong":
                print(f"  {text} -> {entry.answer[:70]}")
    answerable, each = (
        sum(bool(right) for _, right in questions),
        (time.process_time() - began) / len(questions),
    )
    print(
        f"{title}: {counts['right']} of {answerable} answerable questions answered; {counts['wrong']} of "
        f"{len(questions)} got a wrong one ({counts['wrong'] / len(questions):.1%})"
        f"; {1000 * each:.1f} ms each"
    )


def main(report: bool = False) -> None:
    with trial_desk("medical") as desk:
        for name in ("faq", "faq_second"):
            score(f"demo, {name}", desk, list(demo_questions(name, int(report))), show=not report)
        score("MedQuAD", desk, list(load_medquad(desk, int(report))), show=not report)


if __name__ == "__main__":
    typer.run(main)
