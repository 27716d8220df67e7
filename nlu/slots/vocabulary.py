"""The words of a domain's sentences, apart from its values."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from nlu.slots.lessons import Lesson
from nlu.slots.units import TEXT, is_list

_LEADS = ("from", "to")
_LEAST_LED = 0.15


@dataclass(frozen=True)
class Vocabulary:
    words: list[str]
    """Commonest first."""
    leads: dict[str, str]
    """The list whose names often follow "from" or "to", where there is one."""

    @classmethod
    def of(cls, lessons: Sequence[Lesson], slot_types: Mapping[str, str]) -> Self:
        words: Counter[str] = Counter()
        led: Counter[tuple[str, str]] = Counter()
        for lesson in lessons:
            typed = [tag for tag in lesson.tags if slot_types[tag.slot] != TEXT]
            named = {at for tag in typed for at in range(tag.first, tag.end)}
            words.update(
                token.text for at, unit in enumerate(lesson.units) if at not in named for token in unit.tokens
            )
            led.update((lesson.units[tag.first - 1].text, slot_types[tag.slot]) for tag in typed if tag.first)
        leads = {
            word: type_name
            for (word, type_name), times in reversed(led.most_common())
            if word in _LEADS and is_list(type_name) and times >= _LEAST_LED * words[word]
        }
        return cls([word for word, _ in words.most_common()], leads)
