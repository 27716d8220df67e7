"""More lessons from the same sentences.

A corpus is tidier than its callers. It names only what is listed, answers only what was asked, and says
one thing at a time.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from random import Random

from nlu.slots.lessons import Lesson, Tag, family_of
from nlu.slots.tokens import tokenise
from nlu.slots.units import TEXT, Unit, is_list
from nlu.slots.values.grammar import Mention, fixed

_COPIES = 1.5
"""Varied lessons for each of the corpus's own."""
_JOINED = 0.3
_SWAPPED_VALUE = 0.7
_THINNED = 0.4
_ALTERNATIVE = 0.02
_STRAY_WORD = 0.04
_UNSEEN_VALUE = 0.1
_DOUBTFUL_NAME = 0.08
_WORD_LIKE_A_NAME = 0.01
_OTHER_QUESTION = 0.6
_CUE_REACH = 3
_CUE_RATIO = 10

Piece = tuple[str | None, Sequence[Unit]]
"""A slot and its units, or None and one unit outside any slot."""


class Varier:
    def __init__(self, lessons: Sequence[Lesson], slot_types: Mapping[str, str]) -> None:
        self._lessons = lessons
        self._types = slot_types
        self._random = Random(0)
        self._lists = sorted(set(filter(is_list, slot_types.values())))
        self._questions = sorted({lesson.asking for lesson in lessons if lesson.asking})
        self._values: dict[str, dict[str, Sequence[Unit]]] = defaultdict(dict)
        self._plain: list[Unit] = []
        self._counts: Counter[str] = Counter()
        self._before: dict[str, Counter[str]] = defaultdict(Counter)
        for lesson in lessons:
            pieces = _pieces(lesson)
            for at, (slot, units) in enumerate(pieces):
                if slot:
                    self._values[self._family(slot)][" ".join(unit.text for unit in units)] = units
                    self._counts[slot] += 1
                    self._before[slot].update(_words_before(pieces, at))
                elif not units[0].mentions:
                    self._plain += units
        self._plain = list({unit.text: unit for unit in self._plain}.values())
        self._pool = {family: list(values.values()) for family, values in self._values.items()}

    def lessons(self) -> Iterator[Lesson]:
        # Sentences with rare slots are varied more often.
        weights = [
            max((self._counts[tag.slot] ** -0.5 for tag in lesson.tags), default=0)
            for lesson in self._lessons
        ]
        scale = _COPIES * len(weights) / (sum(weights) or 1)
        totals = list(accumulate(weights))
        met: Counter[str] = Counter()
        for lesson, weight in zip(self._lessons, weights, strict=True):
            # Each has a seed of its own, so that an edit to a corpus changes few other lessons.
            text = " ".join(unit.text for unit in lesson.units)
            met[text] += 1
            self._random.seed(f"{text} {met[text]}")
            yield replace(lesson, asking=lesson.asking or self._question(_pieces(lesson)))
            for _ in range(int(weight * scale + self._random.random())):
                yield self._variation(lesson, totals)

    def _variation(self, lesson: Lesson, cumulative_weights: Sequence[float]) -> Lesson:
        random, pieces = self._random, _pieces(lesson)
        if random.random() < _JOINED:
            weights = random.choice([cumulative_weights, None])
            pieces = self._joined(lesson, random.choices(self._lessons, cum_weights=weights)[0])
        if not lesson.asking and random.random() < _THINNED:
            pieces = self._thinned(pieces)
        asking = lesson.asking or self._question(pieces)
        return _lesson([varied for piece in pieces for varied in self._varied(piece)], asking)

    def _family(self, slot: str) -> str:
        return family_of(slot, self._types)

    def _rivals(self, slot: str) -> list[str]:
        return [
            other for other in self._counts if other != slot and self._family(other) == self._family(slot)
        ]

    def _joined(self, first: Lesson, second: Lesson) -> list[Piece]:
        if second.asking or {tag.slot for tag in first.tags} & {tag.slot for tag in second.tags}:
            return _pieces(first)
        parts = [_pieces(first), _pieces(second)]
        if not first.asking:
            self._random.shuffle(parts)
        return [*parts[0], *self._random.choice([[], [_word("and")]]), *parts[1]]

    def _thinned(self, pieces: list[Piece]) -> list[Piece]:
        """Leave a value out, so that "returning" gives a role even where no other date comes before."""
        slots = [at for at, (slot, _) in enumerate(pieces) if slot]
        if len(slots) < 2:
            return pieces
        end = self._random.choice(slots[:-1])
        family = self._family(pieces[end][0] or "")
        if any(
            slot and at > end and self._family(slot) == family and not self._is_cued(pieces, at, slot)
            for at, (slot, _) in enumerate(pieces)
        ):
            return pieces
        start = end
        while start > max(end - 2, 0) and not pieces[start - 1][0]:
            start -= 1
        return [*pieces[:start], *pieces[end + 1 :]]

    def _varied(self, piece: Piece) -> Iterator[Piece]:
        random = self._random
        slot, units = piece
        if not slot:
            if random.random() < _STRAY_WORD:
                yield None, [random.choice(self._plain)]
            if self._lists and not units[0].mentions and random.random() < _WORD_LIKE_A_NAME:
                name = random.choice(self._lists)
                units = [Unit(units[0].tokens, {name: Mention(name, 0, 0, False, fixed())})]
            yield None, units
            return
        values = self._pool[self._family(slot)]
        yield slot, self._doubted(random.choice(values) if random.random() < _SWAPPED_VALUE else units, slot)
        if self._types[slot] != TEXT and random.random() < _ALTERNATIVE:
            yield from (_word("or"), (slot, random.choice(values)))

    def _doubted(self, units: Sequence[Unit], slot: str) -> Sequence[Unit]:
        """Now and then a name is not in its list, or only seems to be."""
        type_name, draw = self._types[slot], self._random.random()
        mention = units[0].mentions.get(type_name)
        if not is_list(type_name) or not mention or not mention.sure or draw > _UNSEEN_VALUE + _DOUBTFUL_NAME:
            return units
        if draw < _UNSEEN_VALUE:
            return [Unit([token], {}) for token in units[0].tokens]
        return [Unit(units[0].tokens, {type_name: replace(mention, sure=False)})]

    def _question(self, pieces: Sequence[Piece]) -> str | None:
        """A question that the sentence might follow without meaning anything else."""
        if not self._questions or self._random.random() > _OTHER_QUESTION:
            return None
        slots = [(at, slot) for at, (slot, _) in enumerate(pieces) if slot]
        # Without a word that gives its role, a value would answer the question.
        uncued = [slot for at, slot in slots if not self._is_cued(pieces, at, slot)]
        barred = {self._types[slot] for slot in uncued}
        open_to = [name for name in self._questions if self._types.get(name) not in barred]
        # The telling cases are those where the question is about a slot of the same type.
        telling = [
            name for name in open_to if any(self._types.get(name) == self._types[slot] for _, slot in slots)
        ]
        return self._random.choice([*open_to, *telling * 4, *uncued])

    def _is_cued(self, pieces: Sequence[Piece], at: int, slot: str) -> bool:
        return any(self._is_cue(word, slot) for word in _words_before(pieces, at))

    def _is_cue(self, word: str, slot: str) -> bool:
        """The word comes before this slot far more than before others of its type."""
        share = self._before[slot][word] / self._counts[slot]
        return all(
            share > _CUE_RATIO * (self._before[rival][word] + 0.5) / self._counts[rival]
            for rival in self._rivals(slot)
        )


def _word(text: str) -> Piece:
    return None, [Unit(tokenise(text), {})]


def _words_before(pieces: Sequence[Piece], at: int) -> list[str]:
    return [units[0].text for slot, units in pieces[max(at - _CUE_REACH, 0) : at] if not slot]


def _pieces(lesson: Lesson) -> list[Piece]:
    pieces: list[Piece] = []
    at = 0
    for tag in lesson.tags:
        pieces += [
            *((None, [unit]) for unit in lesson.units[at : tag.first]),
            (tag.slot, lesson.units[tag.first : tag.end]),
        ]
        at = tag.end
    return [*pieces, *((None, [unit]) for unit in lesson.units[at:])]


def _lesson(pieces: Sequence[Piece], asking: str | None) -> Lesson:
    units: list[Unit] = []
    tags = []
    for slot, piece_units in pieces:
        if slot:
            tags.append(Tag(slot, len(units), len(units) + len(piece_units)))
        units += piece_units
    return Lesson(units, tags, asking)
