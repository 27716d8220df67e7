"""Reads one hypothesis: mends it, tags it and resolves its values."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple, Self

from asr.lattice import FILLER
from nlu.examples import Example, Span
from nlu.interpretation import Discourse, SlotValue
from nlu.names import Names
from nlu.slots.answers import bare_extent, plain_answer, with_whole_names, without_second_person
from nlu.slots.denials import Denial, without_denials
from nlu.slots.endings import is_unfinished
from nlu.slots.hesitations import fluent, is_filler
from nlu.slots.lessons import Tag, bare_answers, lesson_from, lessons_from
from nlu.slots.mishearings import Mishearings
from nlu.slots.repairs import Repairer
from nlu.slots.resolution import Phrase, Resolver
from nlu.slots.spelling import Speller
from nlu.slots.tagger import Tagger, Tagging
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

    def gives(self, slot: str) -> bool:
        return any(given.name == slot and given.value is not None for given in self.slots)


class _Mended(NamedTuple):
    """A hypothesis that is ready to be tagged."""

    text: str
    tokens: list[Token]
    units: list[Unit]
    denials: list[Denial]
    corrections: list[int]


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
        tags = self._tagger.tag([units], asking)[0].tags
        return tuple(
            Span(tag.slot, units[tag.first].tokens[0].start, units[tag.end - 1].tokens[-1].end)
            for tag in tags
        )

    def gold(self, example: Example) -> Reading:
        """A training sentence as it would be read if it were tagged without fault. Values are left out."""
        lesson = lesson_from(example, self._segmenter, self.slot_types)
        return Reading(*self._wordings(tokenise(example.text), lesson.units, lesson.tags))

    def read(self, text: str, discourse: Discourse) -> Reading:
        return self.read_all([text], discourse)[0]

    def read_all(self, texts: Sequence[str], discourse: Discourse) -> list[Reading]:
        """The hypotheses of one turn, which is quicker than reading each."""
        readings, asking = self._read_each(texts, discourse), discourse.asking or ""
        if self.slot_types.get(asking) != "birth_date" or not discourse.heard_as.get(asking):
            return readings
        # After "March 4th", a turn that holds no date of birth by itself may hold the year.
        begun = discourse.heard_as[asking][-1]
        joined = self._read_each([f"{begun} {self._bare(text)}" for text in texts], discourse)
        return [
            both if both.gives(asking) and not alone.gives(asking) else alone
            for alone, both in zip(readings, joined, strict=True)
        ]

    def _read_each(self, texts: Sequence[str], discourse: Discourse) -> list[Reading]:
        mended = [self._mend(text, discourse.asking) for text in texts]
        taggings = self._tagger.tag([sentence.units for sentence in mended], discourse.asking)
        return [self._resolve(*each, discourse) for each in zip(mended, taggings, strict=True)]

    def _bare(self, text: str) -> str:
        """Without a lead-in such as "oh, it's"."""
        units = self._segmenter.units(fluent(tokenise(text)))
        first, _ = bare_extent(units)
        return text[units[first].tokens[0].start :] if units[first:] else ""

    def _mend(self, text: str, asking: str | None) -> _Mended:
        tokens, expected_type = tokenise(text), self.slot_types.get(asking or "")
        meant = fluent(tokens)
        found = self._segmenter.units(meant if expected_type == PERSON else self._speller.mend(meant))

        def typed_spans(units: Sequence[Unit]) -> list[tuple[str, int, int]]:
            tags = self._tagger.tag([units], asking)[0].tags
            return [(self.slot_types[tag.slot], tag.first, tag.end) for tag in tags]

        affirmed, denials = without_denials(found)
        repairer = Repairer(affirmed, typed_spans)
        units = repairer.run()
        if len(units) != len(found):
            units = self._segmenter.units([token for unit in units for token in unit.tokens])
        return _Mended(
            text, tokens, self._mishearings.marked(units, expected_type), denials, repairer.corrections
        )

    def _resolve(self, sentence: _Mended, tagging: Tagging, discourse: Discourse) -> Reading:
        text, tokens, units, denials, corrections = sentence
        asking, expected_type = discourse.asking, self.slot_types.get(discourse.asking or "")
        resolver = Resolver(text, self.slot_types, self._segmenter, discourse)
        tags = [tag for tag in tagging.tags if resolver.is_plausible(tag, units)]
        tags = with_whole_names(units, tags, self.slot_types)
        if asking and expected_type and (answer := plain_answer(units, asking, expected_type, tags)):
            tags = [answer]
        valued = without_second_person(units, tags, self.slot_types)
        phrases = [Phrase(tag.slot, units[tag.first : tag.end], tag.confidence) for tag in valued]
        slots, denied = resolver.resolve(phrases, denials, corrections)
        unfinished = is_unfinished(text, tokens, units, expected_type)
        return Reading(*self._wordings(tokens, units, tags), slots, denied, unfinished, tagging.confidence)

    def _wordings(
        self, tokens: Sequence[Token], units: Sequence[Unit], tags: Sequence[Tag]
    ) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...], tuple[str | None, ...]]:
        """A Reading's `heard`, `words`, `pattern` and `roles`."""
        tag_at = {at: tag for tag in tags for at in range(tag.first, tag.end)}
        shown: list[tuple[Token, str | None, str | None]] = []
        for at, unit in enumerate(units):
            tag = tag_at.get(at)
            if tag and self.slot_types[tag.slot] != TEXT:
                shown += [(token, None, None) for token in unit.tokens]
                if at == tag.first:
                    shown[-len(unit.tokens)] = (unit.tokens[0], f"{{{self.slot_types[tag.slot]}}}", tag.slot)
            else:
                for token in unit.tokens:
                    shown.append((token, token.text, tag.slot if tag else None))
        words = tuple([token.text for token, _, _ in shown])
        pattern = tuple([item for _, item, _ in shown if item])
        roles = tuple([role for _, item, role in shown if item])
        is_fluent = [token.start for token, _, _ in shown] == [token.start for token in tokens]
        return pattern if is_fluent else _heard(tokens, shown), words, pattern, roles


def _heard(tokens: Sequence[Token], shown: Sequence[tuple[Token, str | None, str | None]]) -> tuple[str, ...]:
    items: dict[int, list[str]] = {}
    for token, item, _ in shown:
        items.setdefault(token.start, []).extend([item] if item else [])
    return tuple(
        item
        for index, token in enumerate(tokens)
        for item in ([FILLER] if is_filler(tokens, index) else items.get(token.start, [token.text]))
    )
