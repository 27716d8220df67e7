"""Finds a domain's names in a sentence, by spelling and by sound."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from nlu.interpretation import Value
from nlu.names import Name
from nlu.slots import lexicon
from nlu.slots.sounds import likeness, respelled, skeleton
from nlu.slots.tokens import Token, tokenise
from nlu.slots.values.calendar import MONTH, WEEKDAY
from nlu.slots.values.grammar import Meanings, Mention, fixed
from nlu.slots.values.people import TITLES

SOUND_CONFIDENCE = 0.75
"""Low enough that the desk says the name back."""
_LEAST_LIKENESS = 0.74
_LEAST_LIKENESS_OF_KNOWN_WORD = 0.86
"""Austin is a place of its own, and no mishearing of Boston."""
_LEAST_LIKENESS_OF_MISHEARD = 0.63
_SHORTEST_MISHEARD = 5
_TIE = 0.03
_MOST_SOUNDED_WORDS = 3
_NO_SURNAME = re.compile(rf"{MONTH}|{WEEKDAY}|today|tomorrow|will|asap|appt")
_SHORT_FORMS = {"st": "saint", "ft": "fort", "mt": "mount", "intl": "international"}


class Gazetteer:
    """One list of names. Forms are kept without spaces, since recognisers and typists split words freely."""

    def __init__(self, type_name: str, names: Sequence[Name]) -> None:
        self._type = type_name
        self._values: dict[str, list[Value]] = {}
        self._phrases: set[str] = set()
        self._beginnings: set[str] = set()
        self._sound_beginnings: set[str] = set()
        self.words: set[str] = set()
        self._sounds: dict[str, list[str]] = defaultdict(list)
        self._served: list[list[str]] = []
        self._titled = False
        # Each of a turn's hypotheses asks about the same words.
        self._nearest = lru_cache(maxsize=64)(self._find_nearest)
        for name in names:
            for form in name.forms:
                self._add(_words(tokenise(form)), name.value)

    def _add(self, words: list[str], value: Value | None) -> None:
        if len(words) > 1 and words[0] in TITLES:
            words, self._titled = words[1:], True
        key = "".join(words)
        if key not in self._values:
            self._values[key] = []
            sound = "".join(map(respelled, words))
            self._sounds[sound].append(key)
            self._beginnings.update(accumulate(key))
            self._sound_beginnings.update(accumulate(sound))
        if value is not None and value not in self._values[key]:
            self._values[key].append(value)
            self._served.append(words)
        self._phrases.add(" ".join(words))
        self.words.update(words)

    def may_begin(self, word: str, following: str) -> bool:
        """Whether `mentions_at` can find anything that starts with these two words."""
        sound = respelled(word)
        if word not in self._beginnings and sound not in self._sound_beginnings:
            return self._is_title(word)
        return (
            word in self._values
            or word + following in self._beginnings
            or sound in self._sounds
            or sound + respelled(following) in self._sound_beginnings
            or self._is_title(word)
        )

    def mentions_at(self, tokens: Sequence[Token], words: list[str], first: int) -> Iterator[Mention]:
        yield from self._sounded(words, first)
        if self._is_title(words[first]):
            yield from self._after_title(tokens, first + 1)
        key = ""
        for last in range(first, len(words)):
            if last > first and self._values.get(words[last]) and tokens[last].after_pause:
                break  # "Baltimore, uh, Washington" is two names.
            key += words[last]
            if key not in self._beginnings:
                break
            if key in self._values and (mention := self._spelled(tokens, words, first, last + 1)):
                yield mention

    def _is_title(self, word: str) -> bool:
        return self._titled and word in ("dr", "doctor")

    def _spelled(self, tokens: Sequence[Token], words: list[str], first: int, end: int) -> Mention | None:
        said = words[first:end]
        key = "".join(said)
        as_listed = " ".join(said) in self._phrases
        if not as_listed and len(key) < 6 and len(key) > len(said):
            return None  # "Or D" is not ORD.
        mended = any(token.mended for token in tokens[first:end])
        if len(said) == 1:
            sure = not lexicon.is_ordinary(key) or tokens[first].written.isupper()
        else:
            sure = len(key) > len(said) or not {"a", "i"}.issuperset(said)
        confidence = SOUND_CONFIDENCE if mended else 1.0
        return Mention(self._type, first, end, sure and not mended, fixed(*self._values[key]), confidence)

    def _sounded(self, words: list[str], first: int) -> Iterator[Mention]:
        sound = ""
        for last, word in enumerate(words[first : first + _MOST_SOUNDED_WORDS], first):
            sound += respelled(word)
            if sound not in self._sound_beginnings:
                break
            # Short words run together sound like too much: "has an" like Hassan.
            if len(sound) >= (5 if last == first else 7) and (keys := self._sounds.get(sound)):
                key = "".join(words[first : last + 1])
                if key not in keys and (last > first or not lexicon.is_ordinary(word)):
                    yield Mention(
                        self._type, first, last + 1, False, fixed(*self._meanings(keys)), SOUND_CONFIDENCE
                    )

    def _after_title(self, tokens: Sequence[Token], first: int) -> Iterator[Mention]:
        """What follows "Dr." is a doctor, listed or not. Donna Lee is not the listed David Lee."""
        end = first
        for token in tokens[first : first + _MOST_SOUNDED_WORDS]:
            is_initial = len(token.text) == 1 and token.written.isupper() and token.text != "i"
            parted = token.after_break and (
                (end > first and len(tokens[end - 1].text) > 1) or "," in token.gap
            )
            if parted or _NO_SURNAME.fullmatch(token.text) or not (token.may_be_name or is_initial):
                break
            end += 1
        if end > first and "".join(_words(tokens[first:end])) not in self._values:
            yield Mention(
                self._type, first, end, True, fixed(*self.nearest(tokens[first:end])), SOUND_CONFIDENCE
            )

    def nearest(self, tokens: Sequence[Token]) -> Meanings:
        """What words that are known to be a name of this list, but are not in it, are most like."""
        return self._nearest(tuple(_words(tokens)))

    def _find_nearest(self, words: tuple[str, ...]) -> Meanings:
        heard = "".join(words)
        sound = "".join(map(respelled, words))
        close = process.extract(
            sound, self._all_sounds, scorer=OSA.normalized_similarity, score_cutoff=0.6, limit=20
        )
        alike = {key: likeness(heard, key) for near, _, _ in close for key in self._sounds[near]}
        known = len(words) == 1 and lexicon.is_known(heard)
        least = max(
            _LEAST_LIKENESS_OF_KNOWN_WORD if known else _LEAST_LIKENESS, max(alike.values(), default=0) - _TIE
        )
        return self._meanings([key for key, score in alike.items() if score >= least])

    def misheard(self, tokens: Sequence[Token]) -> Meanings:
        """The served names that everyday words could be a mishearing of, as "tamper" is of Tampa."""
        words = _words(tokens)
        heard = "".join(words)
        keys = self._skeletons.get(_skeleton(words), ()) if len(heard) >= _SHORTEST_MISHEARD else ()
        alike = {key: likeness(heard, key) for key in keys}
        least = max(_LEAST_LIKENESS_OF_MISHEARD, max(alike.values(), default=0) - _TIE)
        return self._meanings([key for key, score in alike.items() if score >= least])

    @cached_property
    def _skeletons(self) -> dict[str, list[str]]:
        keys = defaultdict(list)
        for words in self._served:
            if len(key := "".join(words)) >= _SHORTEST_MISHEARD:
                keys[_skeleton(words)].append(key)
        return keys

    @cached_property
    def _all_sounds(self) -> list[str]:
        return list(self._sounds)

    def _meanings(self, keys: list[str]) -> Meanings:
        return tuple(dict.fromkeys(value for key in keys for value in self._values[key]))


class NameFinder:
    """Looks for the names of all a domain's lists at once, since at most words none of them begins."""

    def __init__(self, gazetteers: Iterable[Gazetteer]) -> None:
        self._gazetteers = list(gazetteers)
        self._beginning_at = lru_cache(maxsize=4096)(self._find_beginning_at)

    def __call__(self, tokens: Sequence[Token]) -> Iterator[Mention]:
        words = _words(tokens)
        for first, pair in enumerate(pairwise([*words, " "])):
            for gazetteer in self._beginning_at(*pair):
                yield from gazetteer.mentions_at(tokens, words, first)

    def _find_beginning_at(self, word: str, following: str) -> list[Gazetteer]:
        return [gazetteer for gazetteer in self._gazetteers if gazetteer.may_begin(word, following)]


def _skeleton(words: Sequence[str]) -> str:
    return re.sub(r"(.)\1+", r"\1", "".join(map(skeleton, words)))


def _words(tokens: Sequence[Token]) -> list[str]:
    return [_word(token.text) for token in tokens]


@lru_cache(maxsize=4096)
def _word(text: str) -> str:
    return _SHORT_FORMS.get(text) or text.removesuffix("'s").replace("'", "")
