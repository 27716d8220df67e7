"""Trains a domain's slot reader and act model from its language, or finds them in the cache."""

import hashlib
import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from filelock import FileLock

from asr.lattice import UNKNOWN
from nlu import artefacts, background
from nlu.act_model import ActModel
from nlu.decoding import Decoder, utterance_of
from nlu.encoder import Encoder
from nlu.examples import Example, lot
from nlu.interpretation import OTHER, Discourse
from nlu.language import Language
from nlu.names import Names
from nlu.sentences import Writer
from nlu.slots import SlotReader
from nlu.utterance import Utterance

_PACKAGE = Path(__file__).parent
_MOST_SENTENCES = 4200
_MISHEARD_SHARE = 0.15
ANY_TIME = datetime(2030, 1, 1)
"""Stands for now where only the words matter, and not the dates that they come to."""

log = logging.getLogger(__name__)


def cached_decoder(language: Language, names: Names, encoder: Encoder, cache_dir: Path) -> Decoder:
    folder = cache_dir / f"understanding-{_fingerprint(language, encoder)}"
    cache_dir.mkdir(parents=True, exist_ok=True)
    # Of several workers that start together, one trains and the rest wait for it.
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            log.warning("Training a domain on its sentences. This takes about 20 s, once.")
            decoder = train(language, names, encoder)
            with TemporaryDirectory(dir=cache_dir) as scratch:
                draft = Path(scratch, folder.name)
                draft.mkdir()
                artefacts.save(decoder.model, draft)
                decoder.reader.save(draft)
                draft.rename(folder)
    return Decoder(artefacts.load(ActModel, folder), SlotReader.load(folder, names), encoder)


def train(language: Language, names: Names, encoder: Encoder, model: str = "fused") -> Decoder:
    writer = Writer(language, names)
    examples = writer.examples(_MOST_SENTENCES, least_each=3)
    outside = background.other_subjects(examples, encoder)
    reader = SlotReader.train([*examples, *outside[: len(outside) // 3]], language.slot_types, names)
    labelled = []
    for example in writer.in_context([*examples, *outside, *background.babble(examples)]):
        if example.act == OTHER:
            # The tagger will find a place and a date in "the weather in Boston tomorrow". The scorers
            # must meet those here too, or a slot would be proof of being in the domain.
            reading = reader.read(example.text, Discourse(ANY_TIME, example.asking))
        else:
            reading = reader.gold(example)
        labelled.append((utterance_of(reading, example.asking, None), example))
    return Decoder(ActModel.train([*labelled, *_misheard(labelled)], encoder, model), reader, encoder)


def _misheard(labelled: Sequence[tuple[Utterance, Example]]) -> Iterator[tuple[Utterance, Example]]:
    """Some sentences again, as a recogniser spoils them: the word before a value's phrase is wrong, and
    often the start is lost too. "Light to Denver" is still about going to Denver."""
    vocabulary = [UNKNOWN, *sorted({word for each, _ in labelled for word in each.pattern if word.isalpha()})]
    for utterance, example in labelled:
        first_value = next((at for at, word in enumerate(utterance.pattern) if word[0] == "{"), 0)
        drawn = example.act != OTHER and lot(example.text) < _MISHEARD_SHARE
        if drawn and first_value > 1 and not any(utterance.roles[:first_value]):
            random = Random(example.text)
            pattern = list(utterance.pattern)
            pattern[first_value - 2] = random.choice(vocabulary)
            lost = random.choice([0, first_value - 2])
            yield replace(utterance, pattern=tuple(pattern)).after(lost), example


def _fingerprint(language: Language, encoder: Encoder) -> str:
    """Changes with whatever shapes the models, this package's code included. Names are looked up later."""
    digest = hashlib.sha256(repr((language, encoder.fingerprint)).encode())
    for file in sorted([background.CORPUS, *_PACKAGE.rglob("*.py")]):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:20]
