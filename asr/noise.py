"""Weighs what was heard against noise, and against speech that the domain has no words for."""

import math
from collections.abc import Sequence
from dataclasses import replace

from scipy.special import expit, logit

from asr.joining import likeliest
from asr.lattice import FILLER, UNKNOWN, Lattice, Path, log_add
from asr.phrases import Phrases

# The voice detector's log odds at which speech and noise are as likely. Barks and cries reach 1.5, a lone
# word on a bad line may get no more than 0.5, and a few words pass 2.5.
_FOR_LIKELY_WORDS, _FOR_OTHER_WORDS, _FOR_EACH_WORD = 0.2, 1.1, 0.25
_COUNTED_WORDS = 4
_STEEPNESS = 3.0
_SURELY_NOT, _CLEAR_SHARE = 0.03, 0.4
_LEAST = 1e-6

_FEWEST_TO_JUDGE = 6
_STRANGE_SHARE = 0.36
"""Of a reading's word pairs. People's requests have a tenth, and other speech, once bent, has half."""
_UNKNOWN_SHARE = 0.6


def worded(lattice: Lattice) -> list[Path]:
    return [path for path in lattice.alternatives if path.words]


def chance_of_nothing(lattice: Lattice) -> float:
    return min(1, sum(math.exp(path.score) for path in lattice.alternatives if not path.words))


def with_nothing(paths: Sequence[Path], nothing: float) -> Lattice:
    """The empty reading with that probability, and the paths with the rest."""
    if nothing < _LEAST:
        return likeliest(paths)
    rest = math.log(max(1 - nothing, _LEAST))
    shared = Lattice.from_alternatives(paths).alternatives
    return likeliest([Path((), math.log(nothing)), *(Path(path.words, path.score + rest) for path in shared)])


def weighed_against_noise(lattice: Lattice, voice: float, phrases: Phrases | None = None) -> Lattice:
    """Move the odds that nothing was said by `voice`, the voice detector's probability that something was.

    With `phrases`, words that they do not make likely need a clearer voice.
    """
    readings, nothing = worded(lattice), chance_of_nothing(lattice)
    needed = _FOR_LIKELY_WORDS
    if phrases and readings and not _gets_benefit_of_doubt(lattice, phrases):
        needed = _FOR_OTHER_WORDS + _FOR_EACH_WORD * min(len(readings[0].text.split()), _COUNTED_WORDS)
    doubt = needed - _log_odds(voice)
    # A recogniser's doubt grows or shrinks with the voice detector's, which also has a say of its own.
    odds = log_add(_log_odds(nothing) + doubt, _STEEPNESS * doubt)
    return replace(lattice, alternatives=with_nothing(readings, expit(odds)).alternatives)


def with_unknown_speech(lattice: Lattice, phrases: Phrases) -> Lattice:
    """Vosk bends any speech into the words that it knows, but they then follow each other strangely."""
    words = lattice.best.text.split()
    judged = sum(word not in phrases.radio_alphabet for word in words)
    if not phrases.covers_the_talk or judged < _FEWEST_TO_JUDGE:
        return lattice
    if phrases.strange_pairs(words) < _STRANGE_SHARE * len(words):
        return lattice
    unknown = (word if word.text == FILLER else replace(word, text=UNKNOWN) for word in lattice.best.words)
    return likeliest([*lattice.alternatives, Path(tuple(unknown), logit(_UNKNOWN_SHARE))])


def _gets_benefit_of_doubt(lattice: Lattice, phrases: Phrases) -> bool:
    best, nothing = worded(lattice)[0], chance_of_nothing(lattice)
    is_clear = math.exp(best.score) > _CLEAR_SHARE * (1 - nothing)
    if is_clear and phrases.usual_words.issuperset(best.text.split()):
        return True
    # Whisper's word decides if it has listened. Until then, a patient's faint words must not be lost.
    return nothing < _SURELY_NOT if lattice.open_vocabulary else phrases.free_speech


def _log_odds(probability: float) -> float:
    return float(logit(min(max(probability, _LEAST), 1 - _LEAST)))
