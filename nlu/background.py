"""Sentences that teach the background act what lies outside a domain."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from asr.lattice import UNKNOWN
from nlu.corpus import read_corpus
from nlu.dependencies import FUNCTION_WORDS
from nlu.encoder import Encoder
from nlu.examples import Example, lot
from nlu.interpretation import OTHER
from nlu.language import Language
from nlu.sentences import Writer

CORPUS = Path(__file__).with_name("background.yaml")
_MOST_SENTENCES = 1200
_LEAST_SENTENCES = 50
_MOST_COMPARED = 800
_TOO_NEAR = 0.65
"""A background sentence this like one of the domain's own is not outside that domain."""


def other_subjects(examples: Sequence[Example], encoder: Encoder) -> list[Example]:
    """Requests about everything that the examples are not about."""
    general = Writer(Language(read_corpus(CORPUS), {}), {}).examples(_MOST_SENTENCES, least_each=1)
    compared = sorted({example.text for example in examples if example.act != OTHER}, key=lot)[
        :_MOST_COMPARED
    ]
    nearness = encoder.encode([each.text for each in general]) @ encoder.encode(compared).T
    near = {each.source for each, most in zip(general, nearness.max(axis=1), strict=True) if most > _TOO_NEAR}
    outside = [example for example in general if example.source not in near]
    # A background far richer than the domain would claim every wording that the domain has not listed.
    fair = max(_LEAST_SENTENCES, len({example.text for example in examples}) // 2)
    return sorted(outside, key=lambda example: lot(example.text))[:fair]


def babble(examples: Sequence[Example]) -> list[Example]:
    """What a recogniser that knows only the domain's words makes of other speech."""
    random = Random(0)
    sentences = {example.text.lower() for example in examples}
    vocabulary = sorted({word for sentence in sentences for word in sentence.split() if word.isalpha()})
    small_words = sorted(FUNCTION_WORDS.intersection(vocabulary))
    words = [UNKNOWN, *vocabulary, *small_words * 3]
    salads = [" ".join(random.choices(words, k=random.randint(4, 11))) for _ in range(len(sentences) // 60)]
    return [Example(text, OTHER) for text in salads]
