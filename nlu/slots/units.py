"""A sentence as the tagger sees it: plain words, and each mention of a value as one unit."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from nlu.names import Names
from nlu.slots import lexicon
from nlu.slots.gazetteer import Gazetteer, NameFinder
from nlu.slots.tokens import Token
from nlu.slots.values.birth_dates import find_birth_dates
from nlu.slots.values.calendar import MONTHS, WEEKDAYS
from nlu.slots.values.counts import find_durations, find_flight_numbers, find_numbers, find_ordinals
from nlu.slots.values.dates import find_dates
from nlu.slots.values.dictation import find_phones, find_references, find_spellings, is_symbol
from nlu.slots.values.grammar import Mention
from nlu.slots.values.numerals import Wording, fold_numbers
from nlu.slots.values.times import find_times

Finder = Callable[[Wording], Iterable[Mention]]

TEXT, PERSON = "text", "person"
CLOSED_TYPES: dict[str, Finder] = {
    "date": find_dates,
    "birth_date": find_birth_dates,
    "time": find_times,
    "number": find_numbers,
    "ordinal": find_ordinals,
    "flight_number": find_flight_numbers,
    "duration": find_durations,
    "phone": find_phones,
    "reference": find_references,
}
"""A slot of one of these types holds only words that its finder knows. Any other may hold any words."""

_UNSURE_WORTH = 0.6
_UNIT_COST = 0.1
_SHORT_NAME = 3
_ANY_NAME = ("somewhere", "somewhere", " ")


class Unit:
    __slots__ = ("mentions", "text", "tokens", "word")

    def __init__(self, tokens: Sequence[Token], mentions: Mapping[str, Mention]) -> None:
        self.tokens = tokens
        self.mentions = mentions
        """Each type that these very tokens could be a value of."""
        self.word = tokens[0].text if len(tokens) == 1 else "*"
        """The text if it is one word, for patterns that count units by their spaces."""
        self.text = self.word if len(tokens) == 1 else " ".join([token.text for token in tokens])

    @property
    def may_be_name(self) -> bool:
        if self.mentions and any(is_list(name) or name == PERSON for name in self.mentions):
            return True
        return len(self.tokens) == 1 and self.tokens[0].may_be_name

    @property
    def is_value(self) -> bool:
        """Its words could hardly be anything else."""
        return any(mention.sure for mention in self.mentions.values())

    def shares_type(self, other: "Unit") -> bool:
        return not self.mentions.keys().isdisjoint(other.mentions)


def is_list(type_name: str) -> bool:
    return type_name not in CLOSED_TYPES and type_name not in (TEXT, PERSON)


class Segmenter:
    """Finds the mentions of a domain's slot types. It is all that depends on the names."""

    def __init__(self, types: Collection[str], names: Names) -> None:
        # A number that is no value may still repair a part of one.
        wanted = sorted({*types, *("number" for name in types if name in CLOSED_TYPES)})
        self.gazetteers = {name: Gazetteer(name, names.get(name, ())) for name in wanted if is_list(name)}
        finders = CLOSED_TYPES | {PERSON: find_spellings}
        self._finders = [finders[name] for name in wanted if name in finders]
        self._find_names = NameFinder(self.gazetteers.values())
        self._only_names = {
            word
            for gazetteer in self.gazetteers.values()
            for word in gazetteer.words
            if word.isalpha() and len(word) > _SHORT_NAME and not _may_be_other_value(word)
        }
        self._in_stretch = lru_cache(maxsize=1024)(self._find_in_stretch)

    def units(self, tokens: Sequence[Token]) -> list[Unit]:
        """Where mentions overlap, the choice that explains most words in fewest units wins."""
        found: dict[int, dict[int, dict[str, Mention]]] = {}
        for offset, mention in self._mentions(tokens):
            rivals = found.setdefault(offset + mention.end, {}).setdefault(offset + mention.first, {})
            if mention.type not in rivals or mention.sure > rivals[mention.type].sure:
                rivals[mention.type] = mention

        best = [(0.0, 0)]  # For each end: the worth of the tokens before it, and where its last unit starts.
        for end in range(1, len(tokens) + 1):
            choice = (best[-1][0], end - 1)
            if end in found:
                for first, mentions in found[end].items():
                    worth = 1.0 if any(mention.sure for mention in mentions.values()) else _UNSURE_WORTH
                    choice = max(choice, (best[first][0] + worth * (end - first) - _UNIT_COST, first))
            best.append(choice)

        units = []
        end = len(tokens)
        while end:
            first = best[end][1]
            units.append(Unit(tokens[first:end], found[end].get(first, {}) if end in found else {}))
            end = first
        return units[::-1]

    def _mentions(self, tokens: Sequence[Token]) -> Iterator[tuple[int, Mention]]:
        """Each with the token that its positions are counted from.

        No date, number or code runs through "to Denver", so the grammars read the stretches on either side
        apart. A turn's hypotheses have most stretches in common, and each is read once.
        """
        first = 0
        stretch: list[tuple[str, str, str]] = []
        for at, token in enumerate(tokens):
            if token.text in self._only_names and at and tokens[at - 1].text in ("from", "to"):
                for mention in self._in_stretch((*stretch, _ANY_NAME)):
                    yield first, mention
                first, stretch = at, [_ANY_NAME]
            else:
                stretch.append((token.text, token.written, token.gap))
        for mention in self._in_stretch(tuple(stretch)):
            yield first, mention
        for mention in self._find_names(tokens):
            yield 0, mention

    def _find_in_stretch(self, words: tuple[tuple[str, str, str], ...]) -> list[Mention]:
        wording = fold_numbers(
            [Token(text, at, at, written, gap) for at, (text, written, gap) in enumerate(words)]
        )
        return [mention for finder in self._finders for mention in finder(wording)]


def _may_be_other_value(word: str) -> bool:
    return lexicon.is_ordinary(word) or is_symbol(word) or word in MONTHS or word in WEEKDAYS
