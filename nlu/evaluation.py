"""Trains on one corpus of labelled sentences and tests on another."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein

from asr.lattice import Lattice
from nlu import fragments
from nlu.act_model import ActModel
from nlu.arrays import log_softmax
from nlu.decoding import Decoder, in_lattice, read_paths, utterance_of
from nlu.encoder import Encoder
from nlu.examples import Example
from nlu.interpretation import Discourse
from nlu.measures import Outcome
from nlu.slots import SlotReader, tokenise
from nlu.training import ANY_TIME
from nlu.utterance import Utterance


def train(examples: Sequence[Example], encoder: Encoder, model: str = "fused") -> Decoder:
    reader = SlotReader.train(examples, {}, {})
    return Decoder(ActModel.train(labelled_utterances(examples, reader), encoder, model), reader, encoder)


def labelled_utterances(examples: Sequence[Example], reader: SlotReader) -> list[tuple[Utterance, Example]]:
    """A sentence that was spoken is learned as the recogniser heard it, mistakes and all."""
    labelled = []
    for example in examples:
        if example.nbest:
            heard = read_paths(*turn_of(example), reader)
            utterance = in_lattice(heard, np.exp(log_softmax(np.array([path.score for path in heard]))), 0)
        else:
            utterance = utterance_of(reader.gold(example), example.asking, example.previous_act)
        labelled.append((utterance, example))
    return labelled


def outcome_of(example: Example, decoder: Decoder) -> Outcome:
    """The act comes from the hypotheses where there are any; slots' spans always refer to the text."""
    decision = decoder.decide(decoder.read(*turn_of(example)))
    said, decoded = (
        fragments.segment([token.text for token in tokenise(text)], decoder.model.lexicon.numbers)
        for text in (example.text, decision.hypothesis.text)
    )
    spans = decoder.reader.tag(example.text, example.asking)
    edits = Levenshtein.distance(said, decoded)
    act = int(decision.probabilities.argmax())
    confidence = decoder.model.confidence(decision.probabilities.item(act), decision.verifications.item(act))
    return Outcome(example, decoder.model.acts[act], confidence, spans, (len(said), edits))


def turn_of(example: Example) -> tuple[Lattice, Discourse]:
    lattice = Lattice.from_nbest(example.nbest) if example.nbest else Lattice.from_text(example.text)
    return lattice, Discourse(ANY_TIME, example.asking, example.previous_act)
