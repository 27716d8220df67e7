"""What the caller is likely to say next."""

import sys
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise

from asr.spoken import REPAIRS

EDGE = ""
"""Stands before a sentence's first word and after its last."""

_REPAIR_WORDS = frozenset(" ".join(REPAIRS).split()) - {"i"}
_AMPLE_PAIRS = 5000
_EXAMPLES = 4
_USUAL_SHARE, _NEARLY_ALL = 0.02, 0.7

_Vocabulary = tuple[frozenset[str], frozenset[tuple[str, str]]]
"""Words, and every two that follow each other."""


@dataclass(frozen=True)
class Phrases:
    """Lower-case spoken sentences. One that is repeated weighs more.

    Work that is prepared from them is kept under `key`, so other sentences need another key.
    """

    key: str
    sentences: Sequence[str] = field(compare=False, repr=False)
    answers: Sequence[str] = field(default=(), compare=False, repr=False)
    """A fair sample of the answers to the question just asked."""
    radio_alphabet: Collection[str] = field(default=(), compare=False, repr=False)
    """The words that stand for letters, such as "alpha"."""
    free_speech: bool = field(default=False, compare=False, repr=False)
    """Callers also speak in words of their own, as of their symptoms, so strange wording is no fault."""

    @cached_property
    def examples(self) -> list[str]:
        """What sets the scene for Whisper: the few likeliest answers, or the few words that make up all."""
        if self.is_dictation:
            return [", ".join(sorted(self.usual_words))]
        return [answer for answer, _ in Counter(self.answers).most_common(_EXAMPLES)]

    @cached_property
    def is_dictation(self) -> bool:
        """A few words make up nearly all of the answers."""
        said = " ".join(self.answers).split()
        return sum(word in self.usual_words for word in said) > _NEARLY_ALL * len(said)

    @cached_property
    def usual_words(self) -> frozenset[str]:
        """What the answers are mostly made of: digits when a phone number is asked for, but no one name."""
        counts = Counter(" ".join(self.answers).split())
        return frozenset(word for word, count in counts.items() if count >= _USUAL_SHARE * counts.total())

    @cached_property
    def words(self) -> frozenset[str]:
        (of_domain, _), (of_answers, _) = self._vocabularies
        return of_domain if of_answers <= of_domain else of_domain | of_answers

    @property
    def covers_the_talk(self) -> bool:
        """The sentences hold nearly every way in which callers put things, so other wording is suspect."""
        (_, pairs), _ = self._vocabularies
        return not self.free_speech and len(pairs) >= _AMPLE_PAIRS

    def strange_pairs(self, words: Sequence[str]) -> int:
        """How many of the words never follow the word before them. Letters and repairs go anywhere."""
        return sum(
            all(pair not in known for _, known in self._vocabularies)
            for pair in pairwise(words)
            if not (len(pair[0]) == len(pair[1]) == 1) and _REPAIR_WORDS.isdisjoint(pair)
        )

    @cached_property
    def _vocabularies(self) -> tuple[_Vocabulary, _Vocabulary]:
        return _shared_vocabulary(tuple(self.sentences)), _vocabulary(self.answers)


def _vocabulary(sentences: Sequence[str]) -> _Vocabulary:
    said = [sys.intern(word) for sentence in set(sentences) for word in (EDGE, *sentence.split())]
    return frozenset(said) - {EDGE}, frozenset(pairwise([*said, EDGE]))


# All of a domain's questions have the same sentences, whose pairs take 2 MB.
_shared_vocabulary = lru_cache(maxsize=8)(_vocabulary)
