"""Makes a faster copy of a Piper voice, once."""

import logging
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice
from scipy.signal import spectrogram

from tts.convolutions import interleave_output, interleave_upsampling, widen
from tts.graph import Graph
from tts.piper_engine import BACK, FRONT, read_config
from tts.quantising import Inputs, quantise

MOST_DECIBELS = 1.5
"""The spectral distance from the original at which a voice is left in floating point."""
# The sounds of English, in statements and questions. They are short, which saves memory.
_CALIBRATION = (
    "The quick brown fox jumps.",
    "She sells such good cheese.",
    "Would you like Thursday?",
    "March twenty-sixth.",
    "Leaving at eight forty-five.",
    "B, four, J, Q, Z.",
    "How are you, Joy?",
    "Nothing unusual was found.",
)
_TRIAL = "Please hold on while I check the booking for Wednesday, at seven."
_BANDS, _BINS_A_BAND = 64, 8
_FLOOR = 1e-7
"""Of the loudest band's power. Nothing quieter is heard."""

log = logging.getLogger(__name__)


def speed_up(model: Path, config: Path, folder: Path) -> None:
    """Fill `folder` with what `PiperEngine` runs."""
    graph, voice = Graph(model), read_config(config)
    middle = [node.input[0] for node in graph.nodes if node.op_type == "ConvTranspose"][1]
    interleave_upsampling(graph)
    exact = graph.nodes
    trial = inputs_for(_TRIAL, voice, noise=False)
    (original,) = graph.session([graph.output]).run(None, trial)
    quantise(graph, [inputs_for(sentence, voice) for sentence in _CALIBRATION])
    distance = spectral_distance(original, *graph.session([graph.output]).run(None, trial))
    if not distance < MOST_DECIBELS:
        log.info("%s stays in floating point, since 8 bits change it by %.1f dB", model.stem, distance)
        graph.nodes = exact
    interleave_output(graph)
    widen(graph, graph.downstream([middle]) - {middle})
    graph.session([middle], save_to=folder / FRONT)
    graph.session([graph.output], start=middle, save_to=folder / BACK)


def inputs_for(sentence: str, voice: PiperConfig, *, noise: bool = True) -> Inputs:
    """What Piper gives its model. Without `noise`, a sentence sounds the same each time."""
    piper = PiperVoice(session=None, config=voice)
    ids = piper.phonemes_to_ids(piper.phonemize(sentence)[0])
    scales = [voice.noise_scale * noise, voice.length_scale, voice.noise_w_scale * noise]
    speaker = {"sid": np.array([voice.default_speaker_id])} if voice.num_speakers > 1 else {}
    return {
        "input": np.array([ids]),
        "input_lengths": np.array([len(ids)]),
        "scales": np.array(scales, np.float32),
        **speaker,
    }


def spectral_distance(original: NDArray[np.float32], copy: NDArray[np.float32]) -> float:
    """The mean difference in decibels over narrow bands and short frames, quiet ones included."""
    window = 2 * _BANDS * _BINS_A_BAND
    powers = spectrogram(np.stack([original.ravel(), copy.ravel()]), window="hann", nperseg=window)[2]
    bands = powers[:, 1:].reshape(2, _BANDS, _BINS_A_BAND, -1).sum(axis=2)
    before, after = 10 * np.log10(bands + _FLOOR * bands[0].max())
    return float(np.abs(after - before).mean())
