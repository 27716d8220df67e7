"""One hearing of a person's name, parted into what bears on the first name and what on the last."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from asr.lattice import FILLER, UNKNOWN
from nlu.people.clues import Sound
from nlu.slots.tokens import tokenise
from nlu.slots.values.dictation import words_and_letters
from nlu.slots.values.numerals import fold_numbers
from nlu.slots.values.people import FRAMING, TITLES

Sounds = tuple[Sound, ...]

_PASSED_OVER = {*FRAMING, *TITLES, FILLER, UNKNOWN, "uh", "um", "im", "thats", "its", "names", "lost"}
_PARTING_A_SPELLING = 8.0
"""K I M B A L L is one name sooner than two."""


def partings(text: str) -> Iterator[tuple[Sounds, Sounds, float]]:
    """Each way to part the words into a first and a last name, and its cost. One of the two may be empty."""
    heard = [
        Sound(word.replace("'", ""), letter)
        for word, letter in words_and_letters(fold_numbers(tokenise(text)))
    ]
    words = [sound.word for sound in heard]
    if (cut := _named_cut(words)) is not None:
        before, after = _of_names(heard[:cut]), _of_names(heard[cut:])
        yield (after, before, 0.0) if words[cut] == "first" else (before, after, 0.0)
        return
    sounds = _of_names(heard)
    yield from ((sounds, (), 0.0), ((), sounds, 0.0)) if sounds else ()
    for cut, (before_cut, after_cut) in enumerate(pairwise(sounds), 1):
        is_inside = len(before_cut.word) == len(after_cut.word) == 1 or (
            before_cut.letter and after_cut.letter and cut > 1
        )
        yield sounds[:cut], sounds[cut:], _PARTING_A_SPELLING * bool(is_inside)


def _named_cut(words: Sequence[str]) -> int | None:
    """Where the caller says which name comes next."""
    for place, word in enumerate(words):
        if (
            word in ("last", "surname")
            or words[place : place + 2] == ["lost", "name"]
            or (place and word == "first")
        ):
            return place if place or "first" not in words else words.index("first")
    # "Last" is easily misheard, but "first name ... name" leaves no doubt.
    if words[:2] == ["first", "name"] and "name" in words[3:]:
        return words.index("name", 3)
    return None


def _of_names(sounds: Sequence[Sound]) -> Sounds:
    """Less the words around a name. Next to a letter, "and" is an N."""
    spelled = {at for at, sound in enumerate(sounds) if len(sound.word) == 1}
    return tuple(
        sound
        for at, sound in enumerate(sounds)
        if sound.word not in _PASSED_OVER or (sound.word == "and" and {at - 1, at + 1} & spelled)
    )
