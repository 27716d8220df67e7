"""Everyday words that stand where a name is expected, and sound like one: "from rally to tamper"."""

from collections.abc import Mapping, Sequence

from nlu.slots import lexicon
from nlu.slots.answers import bare_extent
from nlu.slots.gazetteer import SOUND_CONFIDENCE, Gazetteer
from nlu.slots.repairs import PREPOSITIONS
from nlu.slots.units import Unit
from nlu.slots.values.grammar import Mention, fixed
from nlu.slots.vocabulary import Vocabulary

_LONGEST = 3
_MAY_FOLLOW = PREPOSITIONS | {"and", "please", "leaving", "arriving", "returning"}


class Mishearings:
    def __init__(self, vocabulary: Vocabulary, gazetteers: Mapping[str, Gazetteer]) -> None:
        self._leads = vocabulary.leads
        self._own_words = frozenset(vocabulary.words)
        self._gazetteers = gazetteers

    def marked(self, units: list[Unit], expected_type: str | None) -> list[Unit]:
        """The units, with each such stretch as one doubtful mention."""
        if expected_type and expected_type in self._leads.values():
            first, end = bare_extent(units)
            if name := self._as_name(units[first:end], expected_type):
                return [*units[:first], name, *units[end:]]
        for at in range(len(units) - 1, 0, -1):
            if (type_name := self._leads.get(units[at - 1].text)) and not units[at].mentions:
                units = self._with_name_at(units, at, type_name)
        return units

    def _with_name_at(self, units: list[Unit], first: int, type_name: str) -> list[Unit]:
        for end in range(min(first + _LONGEST, len(units)), first, -1):
            # In "to rally my friends", the phrase goes on.
            ends_phrase = end == len(units) or units[end].is_value or units[end].text in _MAY_FOLLOW
            if ends_phrase and (name := self._as_name(units[first:end], type_name)):
                return [*units[:first], name, *units[end:]]
        return units

    def _as_name(self, units: Sequence[Unit], type_name: str) -> Unit | None:
        """A word that the domain has a use for is meant as it is, and a name of its own is another place."""
        if not 0 < len(units) <= _LONGEST or (len(units) == 1 and units[0].text in self._own_words):
            return None
        tokens = [token for unit in units for token in unit.tokens]
        if any(unit.is_value for unit in units) or not all(
            lexicon.is_ordinary(token.text) for token in tokens
        ):
            return None
        if meanings := self._gazetteers[type_name].misheard(tokens):
            mention = Mention(type_name, 0, len(tokens), False, fixed(*meanings), SOUND_CONFIDENCE)
            return Unit(tokens, {type_name: mention})
        return None
