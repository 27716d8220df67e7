"""Rewrites a voice's convolutions, which are most of its work, in forms that ONNX Runtime runs faster.

The sound stays the same.
"""

import numpy as np
import onnx

from tts.graph import Graph, attributes_of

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


def widen(graph: Graph) -> None:
    """Each convolution becomes one over an image of height one, since only those have vectorised kernels."""

    def rewrite(node: onnx.NodeProto) -> str | None:
        if (kernel := graph.kernel(node, "Conv")) is None:
            return None
        attributes = attributes_of(node)
        before, after = attributes.get("pads", (0, 0))
        attributes["pads"] = [0, before, 0, after]
        for name in attributes.keys() & _ALONG_EACH_AXIS:
            attributes[name] = [1, *attributes[name]]
        image = graph.add("Unsqueeze", node.input[0], [_HEIGHT_AXIS])
        result = graph.add("Conv", image, np.expand_dims(kernel, _HEIGHT_AXIS), *node.input[2:], **attributes)
        return graph.add("Squeeze", result, [_HEIGHT_AXIS])

    graph.replace(rewrite)
