import numpy as np
import onnx
import onnxruntime
import pytest

from server import models
from tts import rewriting
from tts.piper_engine import Halves, read_config


@pytest.fixture
def rewritten(tmp_path):
    """Speeds the voice up, and gives the copy's nodes, the original's sound and the copy's."""

    def rewrite():
        model = models.piper_voice()
        config = model.with_suffix(".onnx.json")
        rewriting.speed_up(model, config, tmp_path)
        inputs = rewriting.inputs_for(
            "For Ann Lee, born on the first of May.", read_config(config), noise=False
        )
        sessions = (onnxruntime.InferenceSession(str(model)), Halves(tmp_path))
        nodes = [node for half in tmp_path.iterdir() for node in onnx.load(half).graph.node]
        return nodes, *(session.run(None, inputs)[0].ravel() for session in sessions)

    return rewrite


def test_the_faster_voice_keeps_the_timing_and_the_spectrum(rewritten):
    nodes, before, after = rewritten()
    assert sum(node.op_type == "QLinearConv" for node in nodes) > 50
    assert after.shape == before.shape
    assert 0 < rewriting.spectral_distance(before, after) < rewriting.MOST_DECIBELS
    hiss = np.random.default_rng(0).normal(0, before.std() / 50, before.shape)
    assert rewriting.spectral_distance(before, before + hiss) > rewriting.MOST_DECIBELS


def test_a_voice_that_rounding_would_spoil_makes_the_same_sound_without_seams(rewritten, monkeypatch):
    monkeypatch.setattr("tts.quantising._LARGEST_WEIGHT", 2)
    nodes, before, after = rewritten()
    assert np.abs(before).max() > 0.05
    assert len(before) > 2 * 22_050  # Several pieces.
    np.testing.assert_allclose(after, before, atol=1e-3)
    assert not {"QLinearConv", "ConvTranspose"} & {node.op_type for node in nodes}
