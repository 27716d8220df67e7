"""From tagged words to one typed value for each slot."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from asr.lattice import UNKNOWN
from nlu.interpretation import Discourse, SlotValue, Value
from nlu.slots import lexicon
from nlu.slots.denials import Denial
from nlu.slots.gazetteer import SOUND_CONFIDENCE
from nlu.slots.lessons import Tag
from nlu.slots.priors import RETURN, RETURNING
from nlu.slots.tokens import Token
from nlu.slots.units import CLOSED_TYPES, PERSON, TEXT, Segmenter, Unit, is_list
from nlu.slots.values.grammar import Context, Meanings
from nlu.slots.values.people import NamePart, full_name

_RESTATED_WITHIN = 4
_ALTERNATIVE = re.compile(r"\b(?:or|otherwise)\b")
_CONTINUES = re.compile(r"\b(?:and|or|then|back|\w+ing)\b")


@dataclass(slots=True)
class Phrase:
    """Units that the tagger gave to one slot."""

    slot: str
    units: Sequence[Unit]
    confidence: float

    @property
    def tokens(self) -> list[Token]:
        return [token for unit in self.units for token in unit.tokens]

    @property
    def start(self) -> int:
        return min(token.start for token in self.tokens)

    @property
    def end(self) -> int:
        return max(token.end for token in self.tokens)

    def holds(self, offset: int) -> bool:
        """A repaired phrase has gaps, so this asks its tokens rather than its ends."""
        return any(token.start == offset for token in self.tokens)


@dataclass
class Resolver:
    """Resolves the slots of one sentence."""

    text: str
    slot_types: Mapping[str, str]
    segmenter: Segmenter
    discourse: Discourse

    def is_plausible(self, tag: Tag, units: Sequence[Unit]) -> bool:
        """Everyday words are not a name that the list lacks, and speech that was not made out is no value."""
        type_name, tagged = self.slot_types[tag.slot], units[tag.first : tag.end]
        if any(type_name in unit.mentions for unit in tagged):
            return True
        tokens = [token for unit in tagged for token in unit.tokens]
        if all(token.text == UNKNOWN for token in tokens):
            return False
        if not is_list(type_name):
            return True
        # "Will" and "may" are names of people, but no reason to say that a city is not served.
        unheard_of = any(
            token.may_be_name and (token.capitalised or not lexicon.is_ordinary(token.text))
            for token in tokens
        )
        return unheard_of or bool(self.segmenter.gazetteers[type_name].nearest(tokens))

    def resolve(
        self, phrases: Sequence[Phrase], denials: Sequence[Denial], corrections: Sequence[int]
    ) -> tuple[tuple[SlotValue, ...], tuple[SlotValue, ...]]:
        """The values given, and the values ruled out."""
        given, denied = self._part_denied(list(phrases), denials)
        by_slot: dict[str, list[Phrase]] = defaultdict(list)
        for phrase in given:
            by_slot[phrase.slot].append(phrase)
        self._part_trip(by_slot, corrections)
        known: dict[str, Value | None] = dict(self.discourse.slots)
        values = {}
        for slot in sorted(by_slot, key=lambda slot: slot.startswith(RETURN)):
            standing = [phrase for phrase in by_slot[slot] if not (denied and self._is_among(phrase, denied))]
            if standing:
                values[slot] = self._value(self._merged(standing, corrections), known)
                known[slot] = values[slot].value
        return (
            tuple(values[slot] for slot in by_slot if slot in values),
            tuple(self._value(phrase, self.discourse.slots) for phrase in denied),
        )

    def _part_trip(self, by_slot: dict[str, list[Phrase]], corrections: Sequence[int]) -> None:
        """Two dates that were both taken for one leg of a trip are its two legs, if a return is spoken of."""
        for slot, phrases in [(slot, phrases) for slot, phrases in by_slot.items() if len(phrases) == 2]:
            legs = (slot.removeprefix(RETURN), RETURN + slot.removeprefix(RETURN))
            if any(self.slot_types.get(leg) != "date" for leg in legs):
                continue
            first, second = phrases
            before, between = self.text[: first.start].lower(), self.text[first.end : second.start].lower()
            one_leg = _ALTERNATIVE.search(between) or _is_corrected(first, second, corrections)
            if one_leg or set(legs) <= by_slot.keys() or not RETURNING.search(f"{before} {between}"):
                continue
            ordered = phrases if RETURNING.search(between) else phrases[::-1]
            by_slot.update({leg: [replace(each, slot=leg)] for leg, each in zip(legs, ordered, strict=True)})

    def _part_denied(
        self, given: list[Phrase], denials: Sequence[Denial]
    ) -> tuple[list[Phrase], list[Phrase]]:
        denied = []
        for denial in denials:
            offset = (denial.rival or denial.unit).tokens[0].start
            tagged = next((phrase for phrase in given if phrase.holds(offset)), None)
            slot = tagged.slot if tagged else self._likeliest_slot(denial.unit)
            if slot is None or self.slot_types[slot] not in denial.unit.mentions:
                continue
            denied.append(
                self._in_held_role(Phrase(slot, [denial.unit], tagged.confidence if tagged else 1.0))
            )
            if tagged:
                at = given.index(tagged)
                given[at : at + 1] = [replace(tagged, slot=denied[-1].slot)] if denial.rival else []
        return given, denied

    def _likeliest_slot(self, unit: Unit) -> str | None:
        """A corpus has "not today" as a plain no, so the tagger may pass over what follows "not"."""
        sure = [name for name, mention in unit.mentions.items() if mention.sure]
        slots = (self.discourse.asking or "", *self.slot_types)
        return next((slot for slot in slots if self.slot_types.get(slot) in sure), None)

    def _in_held_role(self, denied: Phrase) -> Phrase:
        """ "Not Denver, Dallas" is about whichever slot holds Denver."""
        value = self._value(denied, self.discourse.slots).value
        holders = [
            slot
            for slot, held in self.discourse.slots.items()
            if held == value and self.slot_types.get(slot) == self.slot_types[denied.slot]
        ]
        return replace(denied, slot=holders[0]) if holders and denied.slot not in holders else denied

    def _is_among(self, phrase: Phrase, denied: Sequence[Phrase]) -> bool:
        words = [unit.text for unit in phrase.units]
        return any(
            each.slot == phrase.slot and [unit.text for unit in each.units] == words for each in denied
        )

    def _merged(self, phrases: list[Phrase], corrections: Sequence[int]) -> Phrase:
        """One phrase for a slot that was tagged more than once."""
        if len(phrases) == 1:
            return phrases[0]
        type_name = self.slot_types[phrases[0].slot]
        if type_name in (PERSON, TEXT):
            return replace(phrases[0], units=[unit for phrase in phrases for unit in phrase.units])
        chosen = phrases[0]
        for phrase in phrases[1:]:
            between = self.text[chosen.end : phrase.start].lower()
            corrected = _is_corrected(chosen, phrase, corrections)
            # "From Tampa, oopsie, from Denver" is a repair, whatever the word in the middle.
            restated = 1 < len(between.split()) <= _RESTATED_WITHIN and not _CONTINUES.search(between)
            # Of "I fell last Friday, can I come on Monday", only the second day can be booked.
            is_bygone = type_name == "date" and self._value(chosen, self.discourse.slots).is_past
            if not corrected and (joined := self._joined(chosen, phrase, type_name)):
                chosen = joined
            elif corrected or restated or is_bygone or _outranks(phrase, chosen, type_name):
                chosen = phrase
        return chosen

    def _joined(self, first: Phrase, second: Phrase, type_name: str) -> Phrase | None:
        """ "In the evening on Friday, at seven" has two parts of one time."""
        if type_name in ("date", "time"):
            for tokens in (first.tokens + second.tokens, second.tokens + first.tokens):
                units = self.segmenter.units(tokens)
                if len(units) == 1 and type_name in units[0].mentions:
                    return replace(first, units=units)
        return None

    def _value(self, phrase: Phrase, known: Mapping[str, Value | None]) -> SlotValue:
        type_name = self.slot_types[phrase.slot]
        outward = phrase.slot.removeprefix(RETURN)
        is_return = outward != phrase.slot and self.slot_types.get(outward) == type_name
        preceding = known.get(outward) if is_return else None
        talked_about = self.discourse.talked_about.get(phrase.slot)
        meanings, confidence = self._meanings(
            phrase, type_name, Context(self.discourse.now, known.get(phrase.slot), preceding, talked_about)
        )
        return SlotValue(
            phrase.slot,
            meanings[0] if len(meanings) == 1 else None,
            self._written(phrase.tokens),
            confidence * phrase.confidence,
            meanings if len(meanings) > 1 else (),
            is_past=type_name == "date"
            and any(str(day) < str(self.discourse.now.date()) for day in meanings),
        )

    def _meanings(self, phrase: Phrase, type_name: str, context: Context) -> tuple[Meanings, float]:
        if type_name == TEXT:
            return (self._written(phrase.tokens),), 1.0
        if type_name == PERSON:
            name = full_name([part for unit in phrase.units for part in self._name_parts(unit, context)])
            return ((name,) if name else ()), 1.0
        mentions = [unit.mentions[type_name] for unit in phrase.units if type_name in unit.mentions]
        if type_name in CLOSED_TYPES or len(phrase.units) == len(mentions) == 1:
            return mentions[0].read(context), mentions[0].confidence
        if nearest := self.segmenter.gazetteers[type_name].nearest(phrase.tokens):
            return nearest, SOUND_CONFIDENCE
        # "Paris, Texas" is a listed name and more, which is worth saying back.
        return (mentions[0].read(context), SOUND_CONFIDENCE) if mentions else ((), 1.0)

    def _name_parts(self, unit: Unit, context: Context) -> list[NamePart]:
        if spelling := unit.mentions.get(PERSON):
            return [NamePart(str(spelling.read(context)[0]), spelled=True)]
        return [
            NamePart(token.written.removesuffix("'s"), gap=token.gap)
            for token in unit.tokens
            if token.text != UNKNOWN and token.text[0].isalpha()
        ]

    def _written(self, tokens: Sequence[Token]) -> str:
        """The words as the caller gave them, less any that were repaired away."""
        if len(tokens) == 1:
            return tokens[0].written
        written, end = "", None
        for token in tokens:
            if token.end != end:
                between = self.text[end : token.start] if end is not None and end <= token.start else " "
                written += " " if any(letter.isalnum() for letter in between) else between
                written += token.written
            end = token.end
        return written.strip()


def _is_corrected(earlier: Phrase, later: Phrase, corrections: Sequence[int]) -> bool:
    return any(earlier.end <= offset <= later.start for offset in corrections)


def _outranks(later: Phrase, earlier: Phrase, type_name: str) -> bool:
    """A value that is plain to see beats one that the tagger only guessed at."""

    def plainness(phrase: Phrase) -> int:
        return max(
            (1 + unit.mentions[type_name].sure for unit in phrase.units if type_name in unit.mentions),
            default=0,
        )

    return plainness(later) > plainness(earlier)
