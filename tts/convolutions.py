"""Rewrites a voice's convolutions, which are most of its work, in forms that ONNX Runtime runs faster.

The sound stays the same.
"""

from collections.abc import Collection
from typing import Any

import numpy as np
import onnx

from tts.graph import Graph, attributes_of

_LANES = 16
_HEIGHT_AXIS = 2
_ALONG_EACH_AXIS = {"kernel_shape", "strides", "dilations"}


def interleave_upsampling(graph: Graph) -> None:
    """Each transposed convolution becomes a plain one that gives all of its phases, which are interleaved."""

    def rewrite(node: onnx.NodeProto) -> str | None:
        if (kernel := graph.kernel(node, "ConvTranspose")) is None:
            return None
        inputs, outputs, width = kernel.shape
        (phases,), (before, after) = (attributes_of(node)[name] for name in ("strides", "pads"))
        if width != 2 * phases or not after:
            return None
        by_phase = kernel.reshape(inputs, outputs, 2, phases)[:, :, ::-1].transpose(3, 1, 0, 2)
        bias = np.tile(graph.weights[node.input[2]], phases)
        stacked = graph.add("Conv", node.input[0], by_phase.reshape(-1, inputs, 2), bias, pads=[1, 1])
        interleaved = graph.add("Reshape", graph.transposed(stacked), [0, -1, outputs])
        return graph.transposed(graph.add("Slice", interleaved, [before], [-after], [1]))

    graph.replace(rewrite)


def interleave_output(graph: Graph) -> None:
    """The last convolution has one channel, and so fills one lane of a vector. It gives 16 phases instead."""

    def rewrite(node: onnx.NodeProto) -> str | None:
        kernel = graph.kernel(node, "Conv")
        if kernel is None or len(kernel) > 1 or kernel.shape[-1] == 1:
            return None
        shifted = [np.pad(kernel[0], [(0, 0), (phase, _LANES - 1 - phase)]) for phase in range(_LANES)]
        bias = [np.tile(graph.weights[name], _LANES) for name in node.input[2:]]
        pads = attributes_of(node)["pads"]
        stacked = graph.add("Conv", node.input[0], np.stack(shifted), *bias, strides=[_LANES], pads=pads)
        return graph.add("Reshape", graph.transposed(stacked), [0, 1, -1])

    graph.replace(rewrite)


def widen(graph: Graph, vocoder: Collection[str]) -> None:
    """Each convolution becomes one over an image of height one, since only those have vectorised kernels.

    Those kernels have a layout of their own, which lasts only through convolutions, their activations and
    their sums. So among the signals of the `vocoder`, what would end it is first convolved with one.
    """
    images: dict[str, str] = {}
    channels: dict[str, int] = {}
    for node in graph.nodes:
        if (kernel := graph.kernel(node, "Conv")) is not None:
            channels[node.output[0]], channels[node.input[0]] = kernel.shape[:2]

    def image_of(signal: str) -> str:
        return images.get(signal) or graph.add("Unsqueeze", signal, [_HEIGHT_AXIS])

    def times_one(signal: str, count: int) -> str:
        ones = np.ones((count, 1, 1, 1), np.float32)
        return graph.add("Conv", image_of(signal), ones, group=count)

    def rewrite(node: onnx.NodeProto) -> str | None:
        result, attributes = node.output[0], attributes_of(node)
        if (kernel := graph.kernel(node, "Conv")) is not None:
            wide = np.expand_dims(kernel, _HEIGHT_AXIS)
            image = graph.add(
                "Conv", image_of(node.input[0]), wide, *node.input[2:], **_with_height(attributes)
            )
        elif node.op_type == "LeakyRelu" and result in vocoder and result in channels:
            image = graph.add("LeakyRelu", times_one(node.input[0], channels[result]), **attributes)
        elif node.op_type == "Add" and result in vocoder and node.input[0] in images:
            channels[result] = channels[node.input[0]]
            if node.input[1] not in images:
                images[node.input[1]] = times_one(node.input[1], channels[result])
            image = graph.add("Add", *map(image_of, node.input))
        else:
            return None
        images[result] = image
        return graph.add("Squeeze", image, [_HEIGHT_AXIS])

    graph.replace(rewrite)


def _with_height(attributes: dict[str, Any]) -> dict[str, Any]:
    before, after = attributes.get("pads", (0, 0))
    heights = {name: [1, *attributes[name]] for name in attributes.keys() & _ALONG_EACH_AXIS}
    return attributes | heights | {"pads": [0, before, 0, after]}
