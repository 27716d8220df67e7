"""Reads one hypothesis: mends it, tags it and resolves its values."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from asr.lattice import FILLER
from nlu.examples import Example, Span
from nlu.interpretation import Discourse, SlotValue
from nlu.names import Names
from nlu.slots.answers import plain_answer, with_whole_names
from nlu.slots.denials import without_denials
from nlu.slots.endings import is_unfinished
from nlu.slots.hesitations import fluent, is_filler
from nlu.slots.lessons import Tag, bare_answers, lesson_from, lessons_from
from nlu.slots.mishearings import Mishearings
from nlu.slots.repairs import Repairer
from nlu.slots.resolution import Phrase, Resolver
from nlu.slots.spelling import Speller
from nlu.slots.tagger import Tagger
from nlu.slots.tokens import Token, tokenise
from nlu.slots.units import PERSON, TEXT, Segmenter, Unit
from nlu.slots.vocabulary import Vocabulary


@dataclass(frozen=True, slots=True)
class Reading:
    heard: tuple[str, ...]
    """Every word, with each filler as FILLER and each value as its type: `{place}`."""
    words: tuple[str, ...]
    """What the caller meant to say: no fillers, repeats or words taken back, and typing slips mended."""
    pattern: tuple[str, ...]
    """`words` with each value as its type. Free text keeps its words."""
    roles: tuple[str | None, ...]
    """The slot of each item of `pattern`."""
    slots: tuple[SlotValue, ...] = ()
    denied: tuple[SlotValue, ...] = ()
    unfinished: bool = False
    confidence: float = 1.0
    """The tagger's probability for the word that it is least sure of."""


class SlotReader:
    """Thread-safe. The tagger learns of names only that they are in a list, so the lists may change."""

    def __init__(self, tagger: Tagger, vocabulary: Vocabulary, names: Names) -> None:
        self.slot_types = tagger.slot_types
        self._tagger = tagger
        self._vocabulary = vocabulary
        self._segmenter = Segmenter(self.slot_types.values(), names)
        name_words = {word for gazetteer in self._segmenter.gazetteers.values() for word in gazetteer.words}
        self._speller = Speller(vocabulary.words, name_words)
        self._mishearings = Mishearings(vocabulary, self._segmenter.gazetteers)

    @classmethod
    def train(cls, examples: Sequence[Example], slot_types: Mapping[str, str], names: Names) -> Self:
        """A slot that has no type is free text. The same input gives the same tagger."""
        used = sorted({span.name for example in examples for span in example.spans})
        types = {slot: slot_types.get(slot, TEXT) for slot in (*slot_types, *used) if slot in used}
        segmenter = Segmenter(types.values(), names)
        lessons = list(lessons_from([*examples, *bare_answers(types, names)], segmenter, types))
        return cls(Tagger.train(lessons, types), Vocabulary.of(lessons, types), names)

    def save(self, folder: Path) -> None:
        self._tagger.save(folder)
        (folder / "vocabulary.json").write_text(json.dumps(asdict(self._vocabulary)), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path, names: Names) -> Self:
        vocabulary = Vocabulary(**json.loads((folder / "vocabulary.json").read_bytes()))
        return cls(Tagger.load(folder), vocabulary, names)

    def with_names(self, names: Names) -> Self:
        return type(self)(self._tagger, self._vocabulary, names)

    def tag(self, text: str, asking: str | None = None) -> tuple[Span, ...]:
        """The tagger's own spans, with nothing mended or resolved."""
        units = self._segmenter.units(tokenise(text))
        tags, _ = self._tagger.tag(units, asking)
        return tuple(
            Span(tag.slot, units[tag.first].tokens[0].start, units[tag.end - 1].tokens[-1].end)
            for tag in tags
        )

    def gold(self, example: Example) -> Reading:
        """A training sentence as it would be read if it were tagged without fault. Values are left out."""
        lesson = lesson_from(example, self._segmenter, self.slot_types)
        return Reading(*self._wordings(tokenise(example.text), lesson.units, lesson.tags))

    def read(self, text: str, discourse: Discourse) -> Reading:
        asking, tokens = discourse.asking, tokenise(text)
        expected_type = self.slot_types.get(asking or "")
        meant = fluent(tokens)
        found = self._segmenter.units(meant if expected_type == PERSON else self._speller.mend(meant))

        def typed_spans(units: Sequence[Unit]) -> list[tuple[str, int, int]]:
            return [
                (self.slot_types[tag.slot], tag.first, tag.end) for tag in self._tagger.tag(units, asking)[0]
            ]

        affirmed, denials = without_denials(found)
        repairer = Repairer(affirmed, typed_spans)
        units = repairer.run()
        if len(units) != len(found):
            units = self._segmenter.units([token for unit in units for token in unit.tokens])
        units = self._mishearings.marked(units, expected_type)

        resolver = Resolver(text, self.slot_types, self._segmenter, discourse)
        tags, confidence = self._tagger.tag(units, asking)
        tags = [tag for tag in tags if resolver.is_plausible(tag, units)]
        tags = with_whole_names(units, tags, self.slot_types)
        if asking and expected_type and (answer := plain_answer(units, asking, expected_type, tags)):
            tags = [answer]
        phrases = [Phrase(tag.slot, units[tag.first : tag.end], tag.confidence) for tag in tags]
        slots, denied = resolver.resolve(phrases, denials, repairer.corrections)
        unfinished = is_unfinished(text, tokens, units, expected_type)
        return Reading(*self._wordings(tokens, units, tags), slots, denied, unfinished, confidence)

    def _wordings(
        self, tokens: Sequence[Token], units: Sequence[Unit], tags: Sequence[Tag]
    ) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...], tuple[str | None, ...]]:
        """A Reading's `heard`, `words`, `pattern` and `roles`."""
        tag_at = {at: tag for tag in tags for at in range(tag.first, tag.end)}
        pattern: list[str] = []
        roles: list[str | None] = []
        shown: dict[int, list[str]] = {}
        for at, unit in enumerate(units):
            tag = tag_at.get(at)
            for token in unit.tokens:
                items = [token.text]
                if tag and self.slot_types[tag.slot] != TEXT:
                    begins = at == tag.first and token is unit.tokens[0]
                    items = [f"{{{self.slot_types[tag.slot]}}}"] if begins else []
                shown.setdefault(token.start, []).extend(items)
                pattern += items
                roles += [tag.slot if tag else None] * len(items)
        heard = (
            item
            for index, token in enumerate(tokens)
            for item in ([FILLER] if is_filler(tokens, index) else shown.get(token.start, [token.text]))
        )
        words = (token.text for unit in units for token in unit.tokens)
        return tuple(heard), tuple(words), tuple(pattern), tuple(roles)
