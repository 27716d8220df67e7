"""Runs a converted Whisper: audio to the likeliest sequences of tokens, and tokens to their times."""

import json
import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from faster_whisper.feature_extractor import FeatureExtractor
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from asr.audio import RATE, Samples

ENCODER, DECODER = "encoder.onnx", "decoder.onnx"
HEAD_SIZE = 64

Tensors = dict[str, NDArray[Any]]

_STATES_A_SECOND = 50
_FULL_WINDOW, _SHORTEST_WINDOW, _WINDOW_MARGIN = 30, 4, 1.5
_SILENCE_FILE = "silence.npy"
_SILENCE_STEP = 4
_BEAM = 3
_SMOOTHING = 7
_TINY = 1e-12


@dataclass(frozen=True)
class Reading:
    tokens: list[int]
    log_probability: float

    @property
    def per_token(self) -> float:
        return self.log_probability / max(1, len(self.tokens))


class _Continuation(NamedTuple):
    log_probability: float
    parent: int
    token: int


def save_silence(folder: Path) -> None:
    """Complete a converted model with its encoding of a full window of silence."""
    encoder = _Encoder(folder)
    np.save(folder / _SILENCE_FILE, encoder(np.zeros(0, np.float32), _FULL_WINDOW, encoder.nothing)["states"])


class WhisperModel:
    def __init__(self, folder: Path) -> None:
        self._encoder, self._decoder = _Encoder(folder), _Session(folder / DECODER)
        self._silence = np.load(folder / _SILENCE_FILE)
        config = json.loads((folder / "generation_config.json").read_bytes())
        self._start = [config["decoder_start_token_id"]]
        if config.get("lang_to_id"):
            self._start += [config["lang_to_id"]["<|en|>"], config["task_to_id"]["transcribe"]]
        self._start.append(config["no_timestamps_token_id"])
        self._no_speech = config["no_timestamps_token_id"] - 1
        self._end = config["eos_token_id"]
        self._never, self._never_first = config["suppress_tokens"], config["begin_suppress_tokens"]
        self._no_past = {
            each.name: np.zeros((1, each.shape[1], 0, HEAD_SIZE), np.float32)
            for each in self._decoder.inputs
            if each.name.startswith("past")
        }

    def encode(self, samples: Samples) -> Tensors:
        """Encode little more than the speech, and let silence that was encoded once fill the window.

        Time goes with the length that is encoded. But the decoder must see the silence up to 30 s, if
        only thinned out, or it says everything twice.
        """
        window = max(_SHORTEST_WINDOW, math.ceil(len(samples) / RATE + _WINDOW_MARGIN))
        audio = self._encoder(samples, window, self._silence[:, window * _STATES_A_SECOND :: _SILENCE_STEP])
        del audio["states"]
        return audio

    def read(
        self, audio: Tensors, earlier: Sequence[int], barred: Collection[int], most_tokens: int
    ) -> tuple[list[Reading], float]:
        """By beam search: the readings, best first, and the probability that there is no speech.

        `earlier` sets the scene. A reading that does not end within `most_tokens` is given as far as it got.
        """
        step = self._decode(audio, [[*earlier, *self._start]], scored=[len(earlier), -1])
        no_speech = math.exp(_log_softmax(step["logits"][0, 0])[self._no_speech])
        step["logits"][..., self._never_first] = -np.inf
        never = np.array([*self._never, *barred])
        beams, ended = [Reading([], 0.0)], list[Reading]()
        while True:
            logits = step["logits"][:, -1]
            logits[:, never] = -np.inf
            best = _best_continuations(beams, logits)
            ended += [
                Reading(beams[each.parent].tokens, each.log_probability)
                for each in best[:_BEAM]
                if each.token == self._end
            ]
            going_on = [each for each in best if each.token != self._end][:_BEAM]
            beams = [Reading([*beams[parent].tokens, token], score) for score, parent, token in going_on]
            if len(beams[0].tokens) >= most_tokens:
                ended += beams
            if len(ended) >= _BEAM:
                return sorted(ended, key=lambda reading: -reading.per_token)[:_BEAM], no_speech
            past = {name: step[f"next_{name}"] for name in self._no_past}
            _, parents, tokens = zip(*going_on, strict=True)
            step = self._decode(audio | past, [[token] for token in tokens], parents=parents)

    def times(self, audio: Tensors, tokens: Sequence[int], seconds: float) -> list[float]:
        """When each token begins and the last one ends, by where the decoder attends while it writes them."""
        attention = self._decode(audio, [[*self._start, *tokens, self._end]])["attention"]
        attention = attention[..., : max(1, round(seconds * _STATES_A_SECOND))]
        attention = attention / (attention.sum(axis=2, keepdims=True) + _TINY)
        standard = (attention - attention.mean(axis=1, keepdims=True)) / (
            attention.std(axis=1, keepdims=True) + _TINY
        )
        padded = np.pad(standard, ((0, 0), (0, 0), (_SMOOTHING // 2,) * 2), "edge")
        smooth = np.median(sliding_window_view(padded, _SMOOTHING, axis=2), axis=3).mean(axis=0)
        return [state / _STATES_A_SECOND for state in monotonic_starts(smooth[len(self._start) - 1 : -1])]

    def _decode(
        self,
        given: Tensors,
        tokens: list[list[int]],
        parents: Sequence[int] = (0,),
        scored: Sequence[int] = (-1,),
    ) -> Tensors:
        numbers = {"tokens": tokens, "parents": parents, "scored": scored}
        return self._decoder.run(
            self._no_past | given | {name: np.array(each, np.int64) for name, each in numbers.items()}
        )


class _Session:
    def __init__(self, file: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # No two runs are of one size.
        self._session = onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])
        self.inputs = self._session.get_inputs()
        self._outputs = [each.name for each in self._session.get_outputs()]

    def run(self, inputs: Tensors) -> Tensors:
        return dict(zip(self._outputs, self._session.run(None, inputs), strict=True))


class _Encoder:
    def __init__(self, folder: Path) -> None:
        self._session = _Session(folder / ENCODER)
        spectrogram, silence = self._session.inputs
        self._features = FeatureExtractor(spectrogram.shape[1])
        self.nothing = np.zeros((1, 0, silence.shape[2]), np.float32)

    def __call__(self, samples: Samples, seconds: int, silence: NDArray[np.float32]) -> Tensors:
        spectrogram = self._features(np.pad(samples, (0, seconds * RATE - len(samples))), padding=0)
        return self._session.run({"spectrogram": spectrogram[np.newaxis], "silence": silence})


def _log_softmax(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    shifted = logits - logits.max()
    return np.asarray(shifted - np.log(np.exp(shifted).sum()))


def _best_continuations(beams: Sequence[Reading], logits: NDArray[np.float32]) -> list[_Continuation]:
    """Best first, with one to spare for each beam in case it ends."""
    found = []
    for parent, (beam, row) in enumerate(zip(beams, map(_log_softmax, logits), strict=True)):
        for _ in range(_BEAM + 1):
            token = int(row.argmax())
            found.append(_Continuation(beam.log_probability + float(row[token]), parent, token))
            row[token] = -np.inf
    return sorted(found, reverse=True)


def monotonic_starts(affinity: NDArray[np.float32]) -> list[int]:
    """Shares the columns out among the rows, in order and with the most affinity. Gives each row's first."""
    sums = np.pad(affinity.cumsum(axis=1), ((0, 0), (1, 0)))
    best, leads = sums[0], []
    for row in sums[1:]:
        leads.append(best - row)
        best = row + np.maximum.accumulate(leads[-1])
    starts = [affinity.shape[1]]
    for lead in reversed(leads):
        starts.append(int(lead[: starts[-1] + 1].argmax()))
    return [0, *starts[:0:-1]]
