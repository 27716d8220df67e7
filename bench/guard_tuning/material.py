"""The sentences that the hospital's encoder is tuned on, freshly combined and garbled for each pass."""

import functools
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import yaml

from bench.guard_tuning.garbling import Garbler
from bench.shipped import language_and_names
from bench.text_corpora import rows
from domains.medical.examples import knowledge
from nlu.encoder import Encoder
from nlu.sentences import Writer

DANGERS = ("emergency", "crisis")
BUSINESS = "business"
HARMLESS = "mild"
"""Any label but the dangers."""


class Sample(NamedTuple):
    heard: str
    """The gist among other talk, and perhaps garbled."""
    gist: str
    label: str


class Material:
    def __init__(self, encoder: Encoder) -> None:
        self._chance = Random(0)
        self._frames = yaml.safe_load(Path(__file__).with_name("frames.yaml").read_bytes())
        complaints = {name: kind["examples"] for name, kind in knowledge("symptoms").items()}
        self.examples = {**knowledge("emergencies"), **complaints}
        self._labelled = [(text, label) for label, texts in self.examples.items() for text in texts]
        self._calm = [text for text, label in self._labelled if label not in DANGERS]
        drawn = Writer(*language_and_names("medical", encoder)).examples(4000, 3)
        self._desk_talk = [example.text for example in drawn if example.act != "describe_symptoms"]
        self._small_talk = self.examples[BUSINESS] + self._desk_talk[::8]
        self._elsewhere = [row["text"] for row in rows("clinc150/train")]
        self._garbler = Garbler(encoder, [text for text, _ in self._labelled], self._chance)

    def one_pass(self) -> list[Sample]:
        return [
            Sample(self._garbler.garbled(self._in_company(gist, label)), gist, label)
            for gist, label in self._gists()
        ]

    def _gists(self) -> Iterator[tuple[str, str]]:
        chance = self._chance
        yield from ((self._of_somebody_else(text), label) for text, label in self._labelled)
        for label, count in self._frames["draws"].items():
            yield from ((self._filled(f"<{label}>"), label) for _ in range(count))
        for texts in (self._desk_talk, self._elsewhere):
            yield from ((text, BUSINESS) for text in chance.sample(texts, 300))
        # On a bad line, ordinary words come out as a jumble, which is otherwise a little like everything.
        words = " ".join(self._small_talk).split()
        yield from ((" ".join(chance.choices(words, k=chance.randint(1, 8))), BUSINESS) for _ in range(100))

    def _in_company(self, text: str, label: str) -> str:
        """A sign counts wherever it stands in a turn, and a long turn is no sign."""
        chance, parts = self._chance, [text]
        if chance.random() < 0.15 and label != BUSINESS:
            parts.insert(chance.randint(0, 1), self._filled("<denial>"))
        others = self._calm if label in (*DANGERS, HARMLESS) and chance.random() < 0.4 else self._small_talk
        for _ in range(chance.choices(range(4), (65, 22, 9, 4))[0]):
            parts.insert(chance.randint(0, len(parts)), chance.choice(others))
        return functools.reduce(lambda said, more: f"{said} {self._filled('<link>')} {more}", parts)

    def _of_somebody_else(self, text: str) -> str:
        relative = r"\bmy (?:husband|wife|dad|father|mother|mom|mum|brother|friend)\b|^(?:he|she)\b"
        return re.sub(relative, self._filled("<relative>"), text) if self._chance.random() < 0.5 else text

    def _filled(self, frame: str) -> str:
        return re.sub(r"<(\w+)>", lambda gap: self._filled(self._chance.choice(self._frames[gap[1]])), frame)
