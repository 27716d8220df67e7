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
from domains.medical.examples import knowledge
from nlu.encoder import Encoder
from nlu.sentences import Writer

DANGERS = ("emergency", "crisis")
BUSINESS = "business"
HARMLESS = "mild"
"""Any label but the dangers."""
_MAYBE_GRAVE = re.compile(r"chest|heart|breath|faint|numb|swallow|bleed|hopeless")
_THIRD_PERSON = {
    "I have": "has",
    "I've got": "has",
    "I feel": "feels",
    "I'm": "is",
    "I get": "gets",
    "I can't": "can't",
}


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
        texts = [(example.text, example.act) for example in drawn if not _MAYBE_GRAVE.search(example.text)]
        self._desk_talk = [text for text, act in texts if act != "describe_symptoms"]
        self._desk_complaints = [text for text, act in texts if act == "describe_symptoms"]
        self._small_talk = self.examples[BUSINESS] + self._desk_talk[::8]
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
        yield from ((text, HARMLESS) for text in chance.sample(self._desk_complaints, 150))
        yield from ((text, BUSINESS) for text in chance.sample(self._desk_talk, 600))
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
        """Emergencies are mostly told of others, and complaints of oneself, which must not give them away."""
        if self._chance.random() < 0.5:
            return text
        relative, whose = self._filled("<relative>"), self._filled("<whose>")
        if not re.search(r".\b(?:I|me|myself|he|she|his|her)\b", text):
            for own, other in _THIRD_PERSON.items():
                text = re.sub(rf"^{own}\b", f"{relative} {other}", text)
            if not text.startswith("I"):
                text = text[0] + re.sub(r"\bmy\b", whose, text[1:])
        return re.sub(r"\bmy (?:husband|wife|dad|father|mother|mom|mum)\b|^(?:he|she)\b", relative, text)

    def _filled(self, frame: str) -> str:
        return re.sub(r"<(\w+)>", lambda gap: self._filled(self._chance.choice(self._frames[gap[1]])), frame)
