"""Piper, the default voice."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice

from tts.engine import Sound

FRONT, BACK = "front.onnx", "back.onnx"
"""The halves of a voice: from phonemes to steps of 32 samples, and from those to sound."""
_PIECE_STEPS = 768
_REACH_STEPS = 16
"""How far a step is felt in the sound, to either side: 9 steps in medium voices, and 15 in high ones."""


class Halves:
    """Stands in for the session of a whole voice, and gives the same sound.

    The back half works on about a second at a time. That fits in the processor's cache, and a long sentence
    takes little more memory than a short one.
    """

    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # No two sentences are of one length.
        self._front, self._back = (
            onnxruntime.InferenceSession(str(folder / half), options, providers=["CPUExecutionProvider"])
            for half in (FRONT, BACK)
        )

    def run(self, _outputs: None, inputs: dict[str, Any]) -> list[NDArray[np.float32]]:
        (steps,) = self._front.run(None, inputs)
        starts = range(0, steps.shape[-1], _PIECE_STEPS)
        return [np.concatenate([self._piece(steps, start) for start in starts])]

    def _piece(self, steps: NDArray[np.float32], start: int) -> NDArray[np.float32]:
        before = min(start, _REACH_STEPS)
        around = steps[..., start - before : start + _PIECE_STEPS + _REACH_STEPS]
        (sound,) = self._back.run(None, {self._back.get_inputs()[0].name: around})
        return np.ravel(sound.reshape(around.shape[-1], -1)[before : before + _PIECE_STEPS])


class PiperEngine:
    def __init__(self, folder: Path, config: Path) -> None:
        """`folder` holds the halves that `tts.rewriting` made of the voice that `config` describes."""
        self.name = f"piper-{config.name.removesuffix('.onnx.json')}"
        self._voice = PiperVoice(session=Halves(folder), config=read_config(config))

    def synthesise(self, text: str) -> Sound:
        sentences = [chunk.audio_float_array for chunk in self._voice.synthesize(text)]
        return Sound(np.concatenate(sentences), self._voice.config.sample_rate)

    def close(self) -> None:
        """Piper holds nothing but memory."""


def read_config(file: Path) -> PiperConfig:
    return PiperConfig.from_dict(json.loads(file.read_bytes()))
