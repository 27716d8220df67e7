"""CPU time to train each shipped domain, to load it again, and to understand a turn of ten hypotheses."""

import gc
import time
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
from threadpoolctl import threadpool_limits

from asr.lattice import Lattice
from bench.recordings import evaluation_path
from bench.shipped import language_and_names
from nlu.corpus_files import read_examples
from nlu.encoder import Encoder
from nlu.interpretation import Discourse
from nlu.understander import Understander, load_or_train
from server.models import encoder_files


def ten_hypotheses(words: list[str], vocabulary: Sequence[str], random: Random) -> Lattice:
    """The sentence, and nine close rivals that each have one word wrong."""
    nbest = [(" ".join(words), 0.0)]
    for rank in range(1, 10):
        place = random.randrange(len(words))
        nbest.append(
            (" ".join([*words[:place], random.choice(vocabulary), *words[place + 1 :]]), -0.3 * rank)
        )
    return Lattice.from_nbest(nbest)


def milliseconds(understander: Understander, lattices: Sequence[Lattice]) -> str:
    spent = []
    for lattice in lattices:
        began = time.process_time()
        understander.interpret(lattice, Discourse(datetime(2030, 1, 1)))
        spent.append(1000 * (time.process_time() - began))
    return f"median {np.median(spent):.1f} ms, p99 {np.percentile(spent, 99):.1f} ms"


def main() -> None:
    encoder = Encoder(*encoder_files())
    for domain in ("medical", "air"):
        language, names = language_and_names(domain, encoder)
        with TemporaryDirectory() as cache:
            for doing in ("training", "loading"):
                began = time.process_time()
                understander = load_or_train(language, names, encoder, Path(cache))
                print(f"{doing} {domain}: {time.process_time() - began:.2f} s")

    sentences = [
        example.text.split() for example in read_examples(evaluation_path("data/text/atis/dev.jsonl"))
    ]
    running = [word for words in sentences for word in words]
    random = Random(0)
    gc.freeze()  # As the server does once its models are loaded.
    typed = [Lattice.from_text(" ".join(words)) for words in sentences]
    print(f"ATIS dev, one hypothesis: {milliseconds(understander, typed)}")
    heard = [ten_hypotheses(words, running, random) for words in sentences]
    print(f"ATIS dev, ten hypotheses: {milliseconds(understander, heard)}")
    for length in (5, 10, 20, 40, 80):
        heard = [ten_hypotheses(running[at : at + length], running, random) for at in range(0, 4000, 100)]
        print(f"{length} words, ten hypotheses: {milliseconds(understander, heard)}")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
