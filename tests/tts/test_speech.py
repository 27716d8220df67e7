import os
import signal
import threading

import numpy as np
import pytest

from server.settings import Settings
from server.voice import load_speech
from tests.support import program
from tts.engine import Sound, SynthesisError
from tts.pyttsx3_engine import Pyttsx3Engine
from tts.speech import Speech


class Beeper:
    """Records what it is asked for, and hangs on "wait" until released."""

    name = "beeper"

    def __init__(self):
        self.said = []
        self.waiting, self.release = threading.Event(), threading.Event()

    def synthesise(self, text):
        self.said.append(text)
        if text == "wait":
            self.waiting.set()
            self.release.wait(10)
        beep = np.full(800, 0.0 if text == "nothing" else 0.5, np.float32)
        return Sound(np.pad(beep, 8000), 8000)

    def close(self):
        self.release.set()


@pytest.fixture
def speech(tmp_path):
    speech = Speech(Beeper(), tmp_path)
    yield speech
    speech.close()


def test_a_clause_is_synthesised_once_and_trimmed(speech):
    sounds = [speech.say("hello").result(5) for _ in range(3)]
    assert speech.engine.said == ["hello"]
    assert sounds[0].seconds == pytest.approx(0.31, abs=0.01)


def test_personal_clauses_are_not_kept(speech):
    for _ in range(2):
        speech.say("for Ann Lee", personal=True).result(5)
    assert speech.engine.said == ["for Ann Lee"] * 2


def test_only_fixed_clauses_reach_the_disk_and_survive_a_restart(speech, tmp_path):
    speech.warm(["hello"])[0].result(5)
    speech.say("to Denver").result(5)
    assert len(list(tmp_path.rglob("*.wav"))) == 1
    restarted = Speech(Beeper(), tmp_path)
    assert restarted.warm(["hello"]) == []
    assert restarted.say("hello").done()
    restarted.close()


def test_what_is_no_longer_warmed_leaves_the_disk_and_no_caller_brings_it_back(speech, tmp_path):
    for sound in speech.warm(["last month", "today"]):
        sound.result(5)
    for file in tmp_path.rglob("*.wav"):
        os.utime(file, (0, 0))
    assert speech.warm(["today"]) == []
    speech.drop_stale()
    assert speech.say("today").done()
    speech.say("last month").result(5)
    assert len(list(tmp_path.rglob("*.wav"))) == 1


def test_the_clause_needed_soonest_is_made_first_and_cancelled_ones_never(speech):
    speech.say("wait")
    speech.engine.waiting.wait(5)
    later = speech.say("later", within=2)
    speech.say("never").cancel()
    speech.say("now")
    speech.engine.release.set()
    later.result(5)
    assert speech.engine.said == ["wait", "now", "later"]


def test_a_clause_that_is_needed_now_does_not_wait_for_one_that_is_needed_later(speech):
    later = speech.say("wait", within=10)
    speech.engine.waiting.wait(5)
    assert speech.say("now").result(5).seconds > 0
    assert not later.done()
    speech.engine.release.set()


def test_a_stuck_worker_is_replaced(tmp_path):
    speech = Speech(Beeper(), tmp_path, stuck_after=0.0)
    stuck = speech.say("wait")
    speech.engine.waiting.wait(5)
    assert speech.say("hello").result(5).seconds > 0
    assert not stuck.done()
    speech.close()


def test_silence_from_the_engine_is_an_error(speech):
    with pytest.raises(SynthesisError):
        speech.say("nothing").result(5)


def test_piper_starts_speaking_at_once(tmp_path):
    speech = Speech(load_speech(Settings()).engine, tmp_path)
    sound = speech.say("It leaves at 7:45 AM.").result(60)
    speech.close()
    assert 1.0 < sound.seconds < 4.0
    assert np.abs(sound.samples[: sound.rate // 20]).max() > 0.01


def test_pyttsx3_speaks_again_and_again_and_a_hung_process_is_replaced():
    program("espeak-ng")
    engine = Pyttsx3Engine(timeout=30)
    try:
        short, long = engine.synthesise("Yes."), engine.synthesise("That flight leaves in the morning.")
        assert 0.2 < short.seconds < long.seconds
        os.kill(engine.process.pid, signal.SIGSTOP)
        engine._timeout = 0.2
        with pytest.raises(SynthesisError, match="hung"):
            engine.synthesise("Hello.")
        engine._timeout = 30
        assert engine.synthesise("Yes.").seconds == pytest.approx(short.seconds, abs=0.1)
    finally:
        engine.close()
