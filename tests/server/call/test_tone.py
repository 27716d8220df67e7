import numpy as np
import pytest

from asr.audio import RATE
from server.call.going_on import odds_by_tone
from tests.asr.listening import silence, speech


@pytest.mark.parametrize("seconds", [0, 0.01, 0.3, 20])
@pytest.mark.parametrize("level", [0, 1])
def test_any_sound_has_a_tone(seconds, level):
    sound = level * np.random.default_rng(0).uniform(-1, 1, round(seconds * RATE)).astype(np.float32)
    assert np.isfinite(odds_by_tone(sound))


def test_the_tone_does_not_depend_on_how_loud_the_line_is():
    said = np.concatenate([speech("I would like to see a doctor."), silence(0.1)])
    said += np.random.default_rng(0).normal(0, 0.001, len(said)).astype(np.float32)
    assert odds_by_tone(said / 8) == pytest.approx(odds_by_tone(said), abs=0.05)
