"""Builds Whisper's encoder and decoder for ONNX Runtime from the published weights, without PyTorch.

faster-whisper's own runtime, CTranslate2, takes 1.6 times as long for a short turn on an AMD EPYC.
"""

import itertools
import json
import shutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import ArrayLike, NDArray
from onnx import helper, numpy_helper
from safetensors.numpy import load_file

from asr.whisper_model import DECODER, ENCODER, HEAD_SIZE, save_silence

Weights = Mapping[str, NDArray[np.float32]]

_RUNTIME_OPERATORS = {"DynamicQuantizeMatMul", "MatMulNBits", "MultiHeadAttention", "Gelu"}
_BLOCK = 128
_IN_8_BITS = 4
# Processors without VNNI add two products in 16 bits, which larger weights would overflow.
_LARGEST_WHOLE_ROW_WEIGHT = 63


def convert_whisper(fetch: Callable[[str], Path], folder: Path) -> None:
    """Fill `folder` with an 8-bit model. `fetch` finds a file of the published model by its name."""
    sizes = json.loads(fetch("config.json").read_bytes())
    for name in ("generation_config.json", "tokenizer.json"):
        shutil.copyfile(fetch(name), folder / name)
    timing_heads = json.loads(fetch("generation_config.json").read_bytes())["alignment_heads"]
    published = load_file(fetch("model.safetensors"))
    weights = {name: np.asarray(each, np.float32) for name, each in published.items()}
    _Encoder(weights, sizes).save(folder / ENCODER)
    _Decoder(weights, sizes, timing_heads).save(folder / DECODER)
    save_silence(folder)


class _Network(ABC):
    """The layers that the encoder and the decoder have in common. A signal is the name of a node's result."""

    def __init__(self, weights: Weights, sizes: Mapping[str, int]) -> None:
        self._weights = weights
        self._width = sizes["d_model"]
        self._heads = self._width // HEAD_SIZE
        self._graph = helper.make_graph([], "whisper", [], [])
        self._names = map(str, itertools.count())

    def save(self, file: Path) -> None:
        operator_sets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(self._graph, opset_imports=operator_sets, ir_version=8)
        onnx.save(model, file, save_as_external_data=True, location=f"{file.name}.data")

    def _input(self, name: str, shape: list[int | None], kind: int = onnx.TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def _output(self, name: str, signal: str) -> None:
        self._graph.node.append(helper.make_node("Identity", [signal], [name]))
        self._graph.output.append(onnx.ValueInfoProto(name=name))

    def _nodes(self, operator: str, count: int, *inputs: str | ArrayLike, **attributes: Any) -> list[str]:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        results = list(itertools.islice(self._names, count))
        domain = "com.microsoft" if operator in _RUNTIME_OPERATORS else None
        self._graph.node.append(helper.make_node(operator, names, results, domain=domain, **attributes))
        return results

    def _node(self, operator: str, *inputs: str | ArrayLike, **attributes: Any) -> str:
        return self._nodes(operator, 1, *inputs, **attributes)[0]

    def _constant(self, value: ArrayLike) -> str:
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), name := next(self._names)))
        return name

    @abstractmethod
    def _product(self, signal: str, matrix: NDArray[np.float32]) -> str:
        """The signal times the matrix's transpose, in 8 bits."""

    def _linear(self, signal: str, name: str) -> str:
        result = self._product(signal, self._weights[f"{name}.weight"])
        bias = self._weights.get(f"{name}.bias")  # The keys have none.
        return result if bias is None else self._node("Add", result, bias)

    def _normalised(self, signal: str, name: str) -> str:
        return self._node("LayerNormalization", signal, *self._weight_and_bias(name))

    def _weight_and_bias(self, name: str) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]

    def _positioned(self, signal: str, stack: str, first: str | list[int]) -> str:
        last = self._node("Add", first, self._node("Shape", signal, start=1, end=2))
        places = self._node("Slice", self._weights[f"{stack}.embed_positions.weight"], first, last)
        return self._node("Add", signal, places)

    def _self_attention(self, signal: str, layer: str, *past: str) -> tuple[str, list[str]]:
        """With the `past` keys and values of a decoder, also what they have become."""
        given = self._normalised(signal, f"{layer}.self_attn_layer_norm")
        inputs = [self._linear(given, f"{layer}.self_attn.{part}_proj") for part in "qkv"]
        inputs += ["", "", "", *past] if past else []
        attended, *present = self._nodes(
            "MultiHeadAttention", 1 + len(past), *inputs, num_heads=self._heads, unidirectional=bool(past)
        )
        return self._node("Add", signal, self._linear(attended, f"{layer}.self_attn.out_proj")), present

    def _feed_forward(self, signal: str, layer: str) -> str:
        hidden = self._linear(self._normalised(signal, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self._node("Add", signal, self._linear(self._node("Gelu", hidden), f"{layer}.fc2"))

    def _by_head(self, signal: str, order: list[int]) -> str:
        return self._node(
            "Transpose", self._node("Reshape", signal, [-1, self._heads, HEAD_SIZE]), perm=order
        )


class _Encoder(_Network):
    """From a spectrogram to its states and, with `silence` after them, to what the decoder attends to."""

    def __init__(self, weights: Weights, sizes: Mapping[str, int]) -> None:
        super().__init__(weights, sizes)
        signal = self._input("spectrogram", [1, sizes["num_mel_bins"], None])
        for stride in (1, 2):
            kernel = self._weight_and_bias(f"model.encoder.conv{stride}")
            signal = self._node("Gelu", self._node("Conv", signal, *kernel, pads=[1, 1], strides=[stride]))
        signal = self._positioned(self._node("Transpose", signal, perm=[0, 2, 1]), "model.encoder", [0])
        for number in range(sizes["encoder_layers"]):
            layer = f"model.encoder.layers.{number}"
            signal = self._feed_forward(self._self_attention(signal, layer)[0], layer)
        self._output("states", signal := self._normalised(signal, "model.encoder.layer_norm"))
        signal = self._node("Concat", signal, self._input("silence", [1, None, self._width]), axis=1)
        for number in range(sizes["decoder_layers"]):
            for part, order in (("k", [1, 0, 2]), ("v", [1, 2, 0])):
                projected = self._linear(signal, f"model.decoder.layers.{number}.encoder_attn.{part}_proj")
                self._output(f"audio_{part}{number}", self._by_head(projected, order))

    def _product(self, signal: str, matrix: NDArray[np.float32]) -> str:
        """With one step for a whole row, which is fastest over the hundreds of states of a recording."""
        codes, steps = _rounded(matrix, _LARGEST_WHOLE_ROW_WEIGHT)
        return self._node("DynamicQuantizeMatMul", signal, codes.T, steps.ravel())


class _Decoder(_Network):
    """From each beam's new `tokens`, and the past of its parent, to the logits at the `scored` places."""

    def __init__(self, weights: Weights, sizes: Mapping[str, int], timing_heads: list[list[int]]) -> None:
        super().__init__(weights, sizes)
        tokens = self._input("tokens", [None, None], onnx.TensorProto.INT64)
        parents, scored = (
            self._input(name, [None], onnx.TensorProto.INT64) for name in ("parents", "scored")
        )
        embeddings = weights["model.decoder.embed_tokens.weight"]
        codes, steps = (self._node("Gather", table, tokens) for table in _rounded(embeddings))
        signal = self._node("Mul", self._node("Cast", codes, to=onnx.TensorProto.FLOAT), steps)
        signal = self._positioned(signal, "model.decoder", self._node("Shape", "past_k0", start=2, end=3))
        attention = []
        for number in range(sizes["decoder_layers"]):
            layer = f"model.decoder.layers.{number}"
            past = [
                self._input(f"past_{part}{number}", [None, self._heads, None, HEAD_SIZE]) for part in "kv"
            ]
            signal, present = self._self_attention(
                signal, layer, *(self._node("Gather", each, parents) for each in past)
            )
            for name, each in zip(past, present, strict=True):
                self._output(f"next_{name}", each)
            signal, shares = self._cross_attention(signal, layer, number)
            attention += [self._node("Gather", shares, [head]) for at, head in timing_heads if at == number]
            signal = self._feed_forward(signal, layer)
        signal = self._normalised(self._node("Gather", signal, scored, axis=1), "model.decoder.layer_norm")
        self._output("logits", self._product(signal, embeddings))
        self._output("attention", self._node("Concat", *attention, axis=0))

    def _product(self, signal: str, matrix: NDArray[np.float32]) -> str:
        """With a step for each block of a row, which is more exact and, for a few tokens, as fast."""
        codes, steps = _rounded(matrix.reshape(len(matrix), -1, _BLOCK))
        unsigned = (codes.astype(np.int16) + 128).astype(np.uint8)
        layout = {"N": len(matrix), "K": matrix.shape[1], "bits": 8, "block_size": _BLOCK}
        return self._node("MatMulNBits", signal, unsigned, steps[..., 0], accuracy_level=_IN_8_BITS, **layout)

    def _cross_attention(self, signal: str, layer: str, number: int) -> tuple[str, str]:
        """Also each head's share of attention for each state. All beams read the one copy of the audio."""
        keys = self._input(f"audio_k{number}", [self._heads, None, HEAD_SIZE])
        values = self._input(f"audio_v{number}", [self._heads, HEAD_SIZE, None])
        given = self._normalised(signal, f"{layer}.encoder_attn_layer_norm")
        queries = self._by_head(self._linear(given, f"{layer}.encoder_attn.q_proj"), [1, 2, 0])
        queries = self._node("Mul", queries, np.float32(HEAD_SIZE**-0.5))
        # The audio stands on the left, since the right side of a product is copied before each use.
        scores = self._node("Transpose", self._node("MatMul", keys, queries), perm=[0, 2, 1])
        shares = self._node("Softmax", scores)
        attended = self._node("MatMul", values, self._node("Transpose", shares, perm=[0, 2, 1]))
        attended = self._node("Transpose", attended, perm=[2, 0, 1])
        attended = self._node("Reshape", attended, self._node("Shape", signal))
        return self._node("Add", signal, self._linear(attended, f"{layer}.encoder_attn.out_proj")), shares


def _rounded(rows: NDArray[np.float32], largest: int = 127) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers up to `largest`, and the step that each row's numbers count."""
    steps = np.maximum(np.abs(rows).max(axis=-1, keepdims=True) / largest, np.finfo(np.float32).tiny)
    return np.round(rows / steps).astype(np.int8), steps
