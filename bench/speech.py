"""What speaking costs a newly started server, and what 8-bit arithmetic does to its voice.

python -m bench.speech [--dialogues 100] [--tune]
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnxruntime
import soxr
from rapidfuzz.distance import Levenshtein

from asr.audio import RATE
from asr.lattice import Lattice
from asr.phrases import Phrases
from bench.calls.callers import new_caller
from bench.dialogues import converse
from dialogue.events import Clause
from dialogue.wording import words
from server import models
from server.desk.desk import Answer, Desk
from server.desk.draft import Draft
from server.likely_clauses import likely_clauses
from server.recognisers import load_engines
from server.settings import Settings
from server.voice import load_speech, rewritten_voice
from tts.piper_engine import Halves, read_config
from tts.rewriting import inputs_for, spectral_distance
from tts.saying import as_spoken
from tts.speech import Speech

SENTENCES_HEARD = 60


class RecordingDesk(Desk):
    replies: list[Sequence[Clause]]

    def commit(self, draft: Draft, idempotency_key: str | None = None) -> Answer:
        answer = super().commit(draft, idempotency_key)
        self.replies.append(answer.reply.clauses)
        return answer


def replies_to_callers(desk: RecordingDesk, dialogues: int, *, reporting: bool) -> list[Sequence[Clause]]:
    """Greetings aside, which are fixed."""
    desk.replies = []
    for number in range(dialogues):
        caller = new_caller(desk, number, reporting=reporting)
        converse(desk, *caller, lambda text, *_: Lattice.from_text(text), number)
    return desk.replies


def speak(desk: Desk, replies: Sequence[Sequence[Clause]], dialogues: int) -> list[str]:
    """Prints the cost, and returns the sentences that had to be synthesised."""
    with closing(load_speech(desk.settings)) as loaded, desk.database.read() as connection:
        made: list[float] = []
        speech = Speech(loaded.engine, models.cache_dir() / "speech", on_synthesised=made.append)
        likely = likely_clauses(desk.domains.values(), connection)
        pending = speech.warm(likely)
        while pending:  # Letting go of each sound.
            pending.pop(0).result()
        minutes = sum(speech.say(text).result().seconds for text in likely) / 60
        print(f"Rehearsed: {len(likely)} sentences, {minutes:.0f} minutes")
        fresh, late = [], 0
        spoken, started = 0.0, time.process_time()
        made.clear()
        for reply in replies:
            for position, (clause, times) in enumerate(Counter(reply).items()):
                before = len(made)
                spoken += times * speech.say(clause.text, personal=clause.personal).result().seconds
                if len(made) > before:
                    fresh.append(clause.text)
                    late += position == 0
        milliseconds = 1000 * (time.process_time() - started)
    print(f"A dialogue: {spoken / dialogues:.1f} s spoken, {sum(made) / dialogues:.1f} s synthesised")
    print(f"From the cache: {1 - sum(made) / spoken:.1%}")
    print(f"CPU: {milliseconds / dialogues:.0f} ms a dialogue")
    print(f"Replies whose first sentence was not ready: {late} of {len(replies)}")
    return fresh


def compare_voices(settings: Settings, sentences: Sequence[str]) -> None:
    """Without the voice's randomness, so that both say each sentence in the same way."""
    model = models.piper_voice(settings.voice)
    config = read_config(Path(f"{model}.json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    voices = {
        "published": onnxruntime.InferenceSession(model, options),
        "ours": Halves(rewritten_voice(model)),
    }
    whisper = load_engines(settings)[0].whisper
    assert whisper
    cpu, errors = dict.fromkeys(voices, 0.0), dict.fromkeys(voices, 0)
    seconds, said, distances = 0.0, 0, []
    for sentence in map(as_spoken, sentences):
        inputs, sounds = dict(inputs_for(sentence, config, noise=False)), []
        for name, voice in voices.items():
            started = time.process_time()
            sounds.append(voice.run(None, inputs)[0].ravel())
            cpu[name] += time.process_time() - started
            heard = whisper.hear(soxr.resample(sounds[-1], config.sample_rate, RATE), Phrases("", ()))
            errors[name] += Levenshtein.distance(words(sentence), words(heard.best.text))
        seconds += len(sounds[0]) / config.sample_rate
        said += len(words(sentence))
        distances.append(spectral_distance(*sounds))
    for name in voices:
        print(f"{name}: {1000 * cpu[name] / seconds:.1f} ms a second; {errors[name]} word errors in {said}")
    print(f"Spectral distance: mean {np.mean(distances):.2f} dB, worst {max(distances):.2f} dB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dialogues", type=int, default=100)
    parser.add_argument(
        "--tune", action="store_true", help="use the other wordings, and list what was synthesised"
    )
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        desk = RecordingDesk(Settings(data_dir=Path(scratch), database_url=f"sqlite:///{scratch}/bench.db"))
        replies = replies_to_callers(desk, arguments.dialogues, reporting=not arguments.tune)
        fresh = speak(desk, replies, arguments.dialogues)
        if arguments.tune:
            print(*sorted(fresh), sep="\n")
        compare_voices(desk.settings, random.Random(0).sample(fresh, min(len(fresh), SENTENCES_HEARD)))


if __name__ == "__main__":
    main()
