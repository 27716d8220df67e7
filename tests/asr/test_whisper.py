import itertools
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from asr.audio import RATE
from asr.phrases import Phrases
from asr.whisper_model import monotonic_starts
from tests.asr.listening import FLIGHTS, shared_whisper
from tests.support import caller_speech


def test_tokens_get_the_best_of_all_ways_to_share_out_the_audio():
    chance = np.random.default_rng(0)
    for _ in range(100):
        affinity = chance.normal(size=chance.integers(1, 6, 2))
        rows, columns = affinity.shape

        def total(starts, affinity=affinity):
            spans = itertools.pairwise([*starts, None])
            return sum(row[start:end].sum() for row, (start, end) in zip(affinity, spans, strict=True))

        ways = itertools.combinations_with_replacement(range(columns + 1), rows - 1)
        assert monotonic_starts(affinity) == list(max(((0, *way) for way in ways), key=total))


def test_words_are_timed_where_they_were_said():
    first, second = caller_speech("I need a flight"), caller_speech("from Boston to Denver")
    words = (
        shared_whisper().hear(np.concatenate([first, np.zeros(RATE, np.float32), second]), FLIGHTS).best.words
    )
    assert [word.text for word in words] == ["i", "need", "a", "flight", "from", "boston", "to", "denver"]
    assert words[3].start < len(first) / RATE < words[5].start - 0.8


def test_long_examples_leave_room_for_the_answer():
    rambling = " ".join(f"{a}{b}" for a, b in itertools.product("bcdfghklmnprstvwz", ["ab", "ek", "ix"] * 9))
    phrases = Phrases("rambling", (), [rambling])
    assert "boston" in shared_whisper().hear(caller_speech("I need a flight from Boston."), phrases).best.text


def test_calls_that_ask_at_once_each_get_their_own_words():
    texts = ["a flight to boston", "tomorrow morning", "a flight to denver"]
    recordings, whisper = [caller_speech(text) for text in texts], shared_whisper()
    with ThreadPoolExecutor(len(texts)) as calls:
        assert list(calls.map(lambda each: whisper.hear(each, FLIGHTS).best.text, recordings)) == texts
    assert not whisper.busy
