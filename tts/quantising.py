"""Rewrites in 8-bit integers those of a voice's convolutions whose rounding is not heard.

The layers up to the phonemes' durations stay as they are, so the timing does. So do those that work at more
than a quarter of the sample rate: their rounding goes straight into the sound, as hiss.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from tts.graph import RUNTIME_DOMAIN, Graph, attributes_of

Inputs = Mapping[str, NDArray[Any]]
Floats = NDArray[np.float32]

_HIGHEST_RATE = 0.3
"""As a share of the sample rate."""
# Processors without VNNI add two products in 16 bits, which larger weights would overflow.
_LARGEST_WEIGHT = 63
_TINY = 1e-6


@dataclass(frozen=True)
class _Range:
    """Of each channel of a signal."""

    lowest: Floats
    highest: Floats

    @property
    def peaks(self) -> Floats:
        return np.maximum(np.maximum(self.highest, -self.lowest), _TINY)

    def codes(self, units: Floats) -> tuple[np.float32, np.uint8]:
        """The step and the zero of the 256 codes that cover the signal, with each channel in its own unit."""
        lowest, highest = (self.lowest / units).min(), (self.highest / units).max()
        step = max(highest - lowest, _TINY) / 255
        return np.float32(step), np.uint8(round(-lowest / step))


def quantise(graph: Graph, samples: Sequence[Inputs]) -> None:
    """`samples` are sentences that show how large each signal gets."""
    ranges = _ranges(graph, samples)

    def rewrite(node: onnx.NodeProto) -> str | None:
        if node.op_type == "Conv" and node.input[0] in ranges and node.output[0] in ranges:
            return _in_integers(graph, node, ranges[node.input[0]], ranges[node.output[0]])
        return None

    graph.replace(rewrite)


def _ranges(graph: Graph, samples: Sequence[Inputs]) -> dict[str, _Range]:
    """Of the signals into and out of each convolution that may be rounded."""
    durations = (node.output[0] for node in graph.nodes if node.op_type == "Ceil")  # They are whole frames.
    timed = graph.downstream(durations)
    convolutions = (node for node in graph.nodes if graph.kernel(node, "Conv") is not None)
    names = sorted({name for node in convolutions for name in (node.input[0], node.output[0])} & timed)
    # Measured inside the model, since the signals themselves would take gigabytes.
    gauges = {
        name: (
            graph.add("Shape", name),
            graph.add("GlobalMaxPool", graph.add("Neg", name)),
            graph.add("GlobalMaxPool", name),
        )
        for name in names
    }
    results = [graph.output, *chain(*gauges.values())]
    session = graph.session(results)
    runs = [dict(zip(results, session.run(None, inputs), strict=True)) for inputs in samples]

    def most(gauge: str) -> Floats:
        return np.asarray(np.max([run[gauge].ravel() for run in runs], axis=0, initial=0))

    return {
        name: _Range(-most(below), most(above))
        for name, (shape, below, above) in gauges.items()
        if runs[0][shape][-1] < _HIGHEST_RATE * runs[0][graph.output].size
    }


def _in_integers(graph: Graph, node: onnx.NodeProto, given: _Range, made: _Range) -> str:
    # A quiet channel would get few codes. On the way in it is raised by half, in decibels, since its weights
    # shrink by as much; on the way out that costs nothing, as each output has its own step for its weights.
    units_in, units_out = np.sqrt(given.peaks), made.peaks
    codes_in, codes_out = given.codes(units_in), made.codes(units_out)
    kernel = graph.weights[node.input[1]] * units_in[:, None] / units_out[:, None, None]
    bias = graph.weights[node.input[2]] / units_out if node.input[2:] else np.zeros_like(units_out)
    steps = np.maximum(np.abs(kernel).max(axis=(1, 2)) / _LARGEST_WEIGHT, _TINY)

    scaled = graph.add("Mul", graph.transposed(node.input[0]), 1 / units_in)
    result = graph.add(
        "QLinearConv",
        graph.add("QuantizeLinear", scaled, *codes_in),
        *codes_in,
        np.round(kernel / steps[:, None, None]).astype(np.int8),
        steps,
        np.zeros(len(kernel), np.int8),
        *codes_out,
        np.round(bias / steps / codes_in[0]).astype(np.int32),
        domain=RUNTIME_DOMAIN,
        channels_last=1,
        **attributes_of(node),
    )
    return graph.transposed(graph.add("Mul", graph.add("DequantizeLinear", result, *codes_out), units_out))
