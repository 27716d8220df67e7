"""How many filled pauses an ear reports, how many of its reports are false, and what the detector costs."""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from asr.audio import RATE
from asr.events import FilledPause
from asr.fillers.detector import FillerDetector, FillerModel
from asr.lattice import FILLER
from asr.phrases import Phrases
from asr.recognisers import Recognisers
from bench.hearers import Rig
from bench.recordings import LINES, manifest, read_speech, samples_of, through
from bench.synthetic_callers import CALLER_VOICES, Speech, flight_requests, speak

_LEAD = 1.0
_TOLERANCE = 0.1
_MOST_OVERLAP = 0.1
"""A meeting turn with more of another speaker in it is left out."""

Counts = dict[str, Counter[str]]


def count(recognisers: Recognisers, phrases: Phrases, speeches: Iterable[Speech], line: str) -> Counts:
    """What the detector reports by itself, and what the lattice's best reading holds with Vosk's help.

    A filled pause is found if the middle of a span lies in it.
    """
    counts: Counts = defaultdict(Counter)
    for speech in speeches:
        ear = recognisers.ear()
        ear.expect(phrases)
        events = ear.feed(through(line, speech.samples, _LEAD))
        spans = {
            "detector": [event for event in events if isinstance(event, FilledPause)],
            "lattice": [word for word in ear.lattice().best.words if word.text == FILLER],
        }
        for source, found in spans.items():
            middles = [(each.start + each.end) / 2 - _LEAD for each in found]
            hits = [
                [a - _TOLERANCE <= middle <= b + _TOLERANCE for middle in middles] for a, b in speech.fillers
            ]
            counts[source]["found"] += sum(map(any, hits))
            counts[source]["false"] += sum(not any(row[n] for row in hits) for n in range(len(middles)))
    return counts


def share_of_a_core(model: FillerModel, speeches: list[Speech]) -> float:
    """For a stream that never falls silent."""
    audio = np.concatenate([speech.samples for speech in speeches])
    detector = FillerDetector(model)
    began = time.process_time()
    for at in range(0, len(audio), RATE // 8):
        detector.feed(audio[at : at + RATE // 8])
    return (time.process_time() - began) / (len(audio) / RATE)


def speech_sets(tuning: bool) -> dict[str, list[Speech]]:
    requests = flight_requests(*((30, 12) if tuning else (50, 13)), True, CALLER_VOICES)
    unseen = read_speech(training=False)
    readers = sorted({row["speaker"] for row in unseen})[0 if tuning else 1 :: 2]
    brisk = [speak(request.text, request.voice) for request in requests]
    sets = {
        "synthetic, drawn out": [speak(request.text, request.voice, drawl=2) for request in requests],
        "synthetic, brisk": brisk,
        "synthetic, brisk, then silence": list(map(_up_to_last_filler, brisk)),
        "real, read": [Speech(samples_of(row), []) for row in unseen if row["speaker"] in readers],
    }
    if not tuning:
        meetings = manifest("ami_excerpts")
        rows = [row for row in meetings if max(row["filler_overlap"] or [row["overlap"]]) <= _MOST_OVERLAP]
        rows += manifest("mfa_spontaneous")
        sets["real, spontaneous"] = [Speech(samples_of(row), row["fillers"]) for row in rows]
    return sets


def _up_to_last_filler(speech: Speech) -> Speech:
    start, end = speech.fillers[-1]
    cut = round(end * RATE)
    first = round(speech.fillers[-2][1] * RATE) if len(speech.fillers) > 1 else 0
    return Speech(speech.samples[first:cut], [(start - first / RATE, end - first / RATE)])


def _cell(got: Counter[str], fillers: int) -> str:
    f1 = 2 * got["found"] / max(1, fillers + got["found"] + got["false"])
    return f"{got['found']} / {got['false']}, F1 {f1:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="other sentences, and no real filled pauses")
    sets = speech_sets(parser.parse_args().tuning)
    rig = Rig()
    recognisers, phrases = (
        Recognisers(replace(rig.engines, whisper=None)),
        rig.desk.domains["air"].phrases(None),
    )
    print(f"| Speech | Filled pauses | Median length | Minutes | By | {' | '.join(LINES)} |")
    for name, speeches in sets.items():
        lengths = [end - start for speech in speeches for start, end in speech.fillers]
        minutes = sum(len(speech.samples) for speech in speeches) / RATE / 60
        title = f"{name} | {len(lengths)} | {np.median(lengths or 0):.2f} s | {minutes:.1f}"
        by_line = [count(recognisers, phrases, speeches, line) for line in LINES]
        for source in by_line[0]:
            cells = (_cell(counts[source], len(lengths)) for counts in by_line)
            print(f"| {title} | {source} | {' | '.join(cells)} |", flush=True)
    print(f"Share of a core: {share_of_a_core(rig.engines.fillers, sets['real, read']):.2%}")


if __name__ == "__main__":
    main()
