"""Joins Whisper's hearing to Vosk's, settling each dispute between them on its own."""

import math
from itertools import chain

from scipy.special import softmax

from asr.disputes import Part, Wording, parts_of, wording
from asr.joining import in_sequence, timed_like
from asr.lattice import FILLER, UNKNOWN, Lattice, Path, Word
from asr.noise import chance_of_nothing, with_nothing, worded
from asr.phrases import EDGE, Phrases
from asr.spoken import EVERYDAY_WORDS

# What counts for a wording, in log probability.
_VOSK_WEIGHT, _WHISPER_WEIGHT = 0.8, 1.1
_UNHEARD = 0.02
"""An engine's probability for a wording that it did not give."""
_STRANGE_PAIR, _UNKNOWN_WORD, _UNUSUAL_ANSWER = -2.0, -2.0, -1.2
_OUTSIDE_DOMAIN = 0.8
"""The share of strange pairs in Whisper's reading at which they no longer count."""
_TERM = 1.0
"""Whisper, which knows nothing of the domain, seldom hits on one of its uncommon words by mistake."""
_HESITATION = 2.3
"""Either engine writes a word for a filled pause far more often than a filled pause for a word."""
_RADIO_WORD, _SPELLING_WORDS = 2.0, 4
_MOST_IN_DISPUTE = 0.69
"""So that what either engine contradicts is never taken without a check."""
_WHISPER_ON_NOISE = 0.8
"""Its share in judging whether anything was said at all."""
_AGREED_ON_NOISE = 0.2


def with_second_opinion(vosk: Lattice, whisper: Lattice, phrases: Phrases) -> Lattice:
    nothing = _WHISPER_ON_NOISE * chance_of_nothing(whisper) + (1 - _WHISPER_ON_NOISE) * chance_of_nothing(
        vosk
    )
    ours, theirs = worded(vosk), worded(whisper)
    if not (ours and theirs):
        return with_nothing(ours or theirs, nothing)
    # The two hardly ever make the same words of a noise.
    if ours[0].text == theirs[0].text:
        nothing *= _AGREED_ON_NOISE
    parts, judge = parts_of(ours, theirs), _Judge(ours[0], theirs[0], phrases)
    settled = in_sequence(judge.settled(part, _neighbours(parts, n)) for n, part in enumerate(parts))
    timing = (ours if vosk.best.words else theirs)[0].words
    return with_nothing(
        [Path(timed_like(wording(path.words), timing), path.score) for path in settled.alternatives], nothing
    )


class _Judge:
    """Weighs the wordings of each part, knowing both engines' best readings of the whole."""

    def __init__(self, by_vosk: Path, by_whisper: Path, phrases: Phrases) -> None:
        self._phrases = phrases
        # The further the caller is from the domain's wording, the less it can tell what they said.
        said = [EDGE, *by_whisper.text.split(), EDGE]
        self._in_domain = max(0, 1 - phrases.strange_pairs(said) / (len(said) - 1) / _OUTSIDE_DOMAIN)
        self._expects_usual = phrases.is_dictation or len(by_whisper.words) == 1
        # Vosk does not come on this many by chance, and Whisper hardly knows them: "tilo elfer fox threat".
        self._spelling = sum(word.text in phrases.radio_alphabet for word in by_vosk.words) >= _SPELLING_WORDS

    def settled(self, part: Part, neighbours: tuple[str, str]) -> Lattice:
        wordings = list(part.by_vosk | part.by_whisper)
        scores = [self._score(words, part, neighbours) for words in wordings]
        shares = dict(zip(wordings, softmax(scores).tolist(), strict=True))
        winner = max(shares, key=shares.__getitem__)
        if losers := [words for words in set(part.bests) if _spoken(words) != _spoken(winner)]:
            excess = max(0, shares[winner] - _MOST_IN_DISPUTE)
            shares |= {winner: shares[winner] - excess} | {
                w: shares[w] + excess / len(losers) for w in losers
            }
        return Lattice.from_alternatives(
            Path(tuple(map(Word, words)), math.log(share)) for words, share in shares.items() if share
        )

    def _score(self, words: Wording, part: Part, neighbours: tuple[str, str]) -> float:
        phrases, spoken = self._phrases, _spoken(words)
        terms = sum(len(word) > 3 and word in phrases.words and word not in EVERYDAY_WORDS for word in spoken)
        return (
            _VOSK_WEIGHT * math.log(_UNHEARD + part.by_vosk.get(words, 0))
            + _WHISPER_WEIGHT * math.log(_UNHEARD + part.by_whisper.get(words, 0))
            + _STRANGE_PAIR * self._in_domain * phrases.strange_pairs([neighbours[0], *spoken, neighbours[1]])
            + _TERM * terms * (words in part.by_whisper)
            + _UNUSUAL_ANSWER * (self._expects_usual and not phrases.usual_words.issuperset(spoken))
            + _HESITATION * (FILLER in words)
            + _UNKNOWN_WORD * (UNKNOWN in words)
            + _RADIO_WORD * sum(self._spelling and word in phrases.radio_alphabet for word in spoken)
        )


def _neighbours(parts: list[Part], place: int) -> tuple[str, str]:
    """The words before and after a part."""
    before, after = (
        _spoken(*(part.bests[0] for part in side)) for side in (parts[:place], parts[place + 1 :])
    )
    return [EDGE, *before][-1], [*after, EDGE][0]


def _spoken(*wordings: Wording) -> list[str]:
    return [word for word in chain(*wordings) if word != FILLER]
