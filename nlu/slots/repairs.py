"""Self-repairs: "to Denver, no wait, Dallas" becomes "to Dallas" before it is tagged.

The new value takes the old one's place, and so its role. Words are dropped only where something replaces
them, since "no" and "actually" are mostly meant.
"""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field

from nlu.slots import lexicon
from nlu.slots.editing import editing_length, hedge_length, is_plain, may_hold_editing
from nlu.slots.priors import RETURNING
from nlu.slots.sounds import likeness
from nlu.slots.splices import spliced
from nlu.slots.units import PERSON, TEXT, Unit, is_list

PREPOSITIONS = frozenset(["from", "to", "on", "at", "in", "for", "with", "into", "via", "through", "of"])
_ARTICLES = frozenset(["the", "a", "an"])
_GIVES_NO_ROLE = _ARTICLES | {"on", "at", "in", "for", "only", "just", "i", "want", "need", "dr", "doctor"}
_GIVES_ROLE = frozenset(["from", "to", "into", "leaving", "between", "and", "via"])
_LEADS_AGAIN = ("from", "to", "on")
_CHANGING = ("change", "swap", "switch")
_ASKS_FOR_CHANGE = ("you", "to", "i", "we", "please")
_BEGINS_AFRESH = PREPOSITIONS | {"i", "i'd", "i'm", "we", "the", "my", "what", "can", "could", "show", "how"}
_DICTATED = (PERSON, "phone", "reference")
_LONGEST_LEAD = 4
_LONGEST_RESTART = 10
_FURTHEST_VALUE = 25

TypedSpans = Callable[[Sequence[Unit]], list[tuple[str, int, int]]]
"""Tags some units, and gives each slot's type, first unit and end."""


@dataclass
class Repairer:
    """Works through one sentence, moving units from `rest` to `kept`."""

    rest: list[Unit]
    typed_spans: TypedSpans
    kept: list[Unit] = field(default_factory=list)
    corrections: list[int] = field(default_factory=list)
    """The offsets at which the caller may have begun to correct something."""

    def run(self) -> list[Unit]:
        edited = may_hold_editing(self.rest)
        while self.rest:
            if not (self.kept and ((edited and self._after_editing_phrase()) or self._after_stumble())):
                self.kept.append(self.rest.pop(0))
        return self.kept

    def _after_editing_phrase(self) -> bool:
        if self.rest[0].text in _CHANGING and self.kept[-1].text in _ASKS_FOR_CHANGE:
            return False  # "It is on Monday, can you change that to Tuesday" needs both days.
        editing = editing_length(self.rest)
        length = editing or hedge_length(self.rest)
        if length in (0, len(self.rest)):
            return self.rest[0].text == "or" and self._replace_in_role(2, _GIVES_ROLE, least_back=2)
        phrase, self.rest = self.rest[:length], self.rest[length:]
        if any(unit.mentions for unit in self.rest[:_LONGEST_LEAD]):
            self.corrections.append(phrase[0].tokens[0].start)
        # In "from Boston to Narnia, no, Denver", the nearest listed place is not the one taken back.
        after_unlisted_name = self.kept[-1].may_be_name and not self.kept[-1].mentions
        if (after_unlisted_name and self._replace_name()) or self._replace_value():
            return True
        if editing and self._replace_in_role(_LONGEST_RESTART, _GIVES_ROLE, least_back=1):
            return True
        if editing and self._replace_words(is_plain(phrase, self.rest[0])):
            return True
        self.rest = phrase + self.rest
        return False

    def _after_stumble(self) -> bool:
        """Repairs with no phrase: "to Denver, to Dallas", "Monday, uh, Tuesday", "to, uh, from Boston"."""
        old, new = self.kept[-1], self.rest[0]
        paused = new.tokens[0].after_pause
        if not paused and not (old.mentions and new.text in _LEADS_AGAIN):
            return False
        if paused:
            self.corrections.append(new.tokens[0].start)
        if not old.mentions:
            return paused and self._drop_dangling()
        # "On Monday to Paris, uh, on Tuesday."
        is_late = paused and new.text == "on" and "date" not in old.mentions
        if is_late and self._replace_in_role(2, ["on"], least_back=2):
            return True
        lead = self._lead_of(len(self.kept) - 1)[-1:]
        led_again = [new.text] == lead and new.text in (PREPOSITIONS if paused else _LEADS_AGAIN)
        value = next((unit for unit in self.rest[led_again:][:2] if unit.text not in _ARTICLES), new)
        shared = [name for name in value.mentions if name in old.mentions and name not in _DICTATED]
        # "Boston, uh, Denver" may be a route, but "to Boston, uh, Denver" is not.
        may_be_pair = any(map(is_list, shared)) and lead in ([], ["between"], ["flights"], ["flight"])
        return bool(shared) and (led_again or (paused and not may_be_pair)) and self._replace_value()

    def _replace_value(self) -> bool:
        for count, new in enumerate(self.rest[: _LONGEST_LEAD + 1]):
            lead = [unit.text for unit in self.rest[:count] if unit.text not in _ARTICLES]
            if (position := self._replaced_by(lead, new, self.rest[count + 1 : count + 3])) is not None:
                old = self.kept[position]
                tokens = spliced(old, new)
                self.kept[position] = Unit(tokens, old.mentions) if tokens else new
                del self.rest[: count + 1]
                self._take_restated(position + 1)
                return True
            if new.mentions:
                return bool(lead) and self._change_role(new)
        return False

    def _replace_in_role(self, reach: int, leads: Container[str], least_back: int) -> bool:
        """A value within `reach` that is led in as an earlier one was takes its place, whatever words come
        first: "from Boston to Denver, no, what I meant was from Miami"."""
        ahead = self.rest[: reach + 1]
        at = next((at for at, unit in enumerate(ahead) if at and unit.is_value), 0)
        lead = [unit.text for unit in ahead[:at] if unit.text not in _ARTICLES][-1:]
        if not lead or lead[0] not in leads or _turns_back(ahead[:at]):
            return False
        last = len(self.kept) - least_back
        for position in range(last, max(last - _FURTHEST_VALUE, -1), -1):
            if self.kept[position].shares_type(ahead[at]) and self._lead_of(position)[-1:] == lead:
                # After "on the 4th and back from Denver, uh", another date is the return's.
                if lead == ["on"] and _turns_back(self.kept[position:]):
                    return False
                self.kept[position] = ahead[at]
                del self.rest[: at + 1]
                self._take_restated(position + 1)
                return True
        return False

    def _replaced_by(self, lead: list[str], new: Unit, following: Sequence[Unit]) -> int | None:
        """The earlier value that stood among the same words, or else the nearest of its type."""
        last = len(self.kept) - 1
        olds = [
            at for at in range(last, max(last - _FURTHEST_VALUE, -1), -1) if self.kept[at].shares_type(new)
        ]
        # "March fourth, no, April" mends a part, but "March fourth, no, two tickets" does not.
        ends_phrase = (
            not following or following[0].text in PREPOSITIONS | {"and", "please"} or following[0].mentions
        )
        if not ends_phrase and "number" in new.mentions:
            olds = [
                at for at in olds if "number" in self.kept[at].mentions or "time" in self.kept[at].mentions
            ]
        if last not in olds and ends_phrase and spliced(self.kept[last], new):
            olds.insert(0, last)
        for position in olds:
            if lead and self._lead_of(position)[-len(lead) :] == lead:
                return position
            if (
                not lead
                and len(following) == 2
                and following[1].mentions
                and self._matching(position + 1, following) == 2
            ):
                return position
        return olds[0] if olds and _GIVES_NO_ROLE.issuperset(lead) else None

    def _lead_of(self, position: int) -> list[str]:
        before = self.kept[max(position - _LONGEST_LEAD - 1, 0) : position]
        return [unit.text for unit in before if unit.text not in _ARTICLES]

    def _matching(self, position: int, units: Sequence[Unit]) -> int:
        """How many of the units run parallel to what was kept from `position` on."""
        count = 0
        for old, new in zip(self.kept[position:], units, strict=False):
            if old.text != new.text and not old.shares_type(new):
                break
            count += 1
        return count

    def _take_restated(self, position: int) -> None:
        """After "from Boston tomorrow, no, from Denver", a second "tomorrow" is not a second date."""
        count = self._matching(position, self.rest)
        while count and not self.rest[count - 1].mentions:
            count -= 1
        self.kept[position : position + count] = self.rest[:count]
        del self.rest[:count]

    def _change_role(self, new: Unit) -> bool:
        """The same value with another lead: "to Boston, I mean from Boston"."""
        if len(self.kept) < 2 or self.kept[-1].text != new.text:
            return False
        del self.kept[-2 if self.kept[-2].text in PREPOSITIONS else -1 :]
        return True

    def _replace_words(self, plain: bool) -> bool:
        if self._replace_name() or ((plain or self.rest[0].text in _BEGINS_AFRESH) and self._restart()):
            return True
        # A phrase that follows a value goes even if its repair is a new sentence. "Yes, no wait" must stay.
        return plain and (self._replace_word() or any(unit.mentions for unit in self.kept))

    def _replace_name(self) -> bool:
        """A name that no list holds is known only to the tagger."""
        lead = int(self.rest[0].text in PREPOSITIONS)
        repair = self.rest[lead:]
        length = next((count for count, unit in enumerate(repair) if not unit.may_be_name), len(repair))
        spans = self.typed_spans(self.kept) if length and PERSON not in repair[0].mentions else []
        if not spans or spans[-1][2] != len(self.kept):
            return False
        (type_name, first, end), new = spans[-1], repair[0]
        fits = type_name == PERSON or (is_list(type_name) and (not new.mentions or type_name in new.mentions))
        if not fits or (lead and self._lead_of(first)[-1:] != [self.rest[0].text]):
            return False
        if type_name == PERSON and length == 1:
            # One word replaces the word that it is like, or else the last.
            first = max(
                reversed(range(first, end)), key=lambda at: likeness(self.kept[at].text, new.text) > 0.5
            )
            end = first + 1
        self.kept[first:end] = [new]
        del self.rest[: lead + 1]
        return True

    def _restart(self) -> bool:
        """Go back to where the same words were said before, unless a value would be lost."""
        starts = range(len(self.kept) - 1, max(len(self.kept) - _LONGEST_RESTART, 0) - 1, -1)
        start = max(starts, key=lambda position: self._matching(position, self.rest))
        restated = start + self._matching(start, self.rest)
        if restated == start:
            return self._drop_dangling()
        if any(end > (start if name == TEXT else restated) for name, _, end in self.typed_spans(self.kept)):
            return False
        del self.kept[start:]
        return True

    def _drop_dangling(self) -> bool:
        if dangling := PREPOSITIONS.issuperset([self.kept[-1].text, self.rest[0].text]):
            self.kept.pop()
        return dangling

    def _replace_word(self) -> bool:
        """One word for another of its class: "my left, sorry, right knee"."""
        old, new = (lexicon.clusters(unit.text)[1:] for unit in (self.kept[-1], self.rest[0]))
        if alike := len(self.kept) > 1 and any(a == b for a, b in zip(old, new, strict=False)):
            self.kept.pop()
        return alike


def _turns_back(units: Sequence[Unit]) -> bool:
    return any(RETURNING.search(unit.text) for unit in units)
