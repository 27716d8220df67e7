"""An ONNX model whose nodes can be replaced, one by one."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from numpy.typing import ArrayLike, NDArray
from onnx import helper, numpy_helper

RUNTIME_DOMAIN = "com.microsoft"
"""Of the operators that only ONNX Runtime has."""


class Graph:
    def __init__(self, file: Path) -> None:
        self._source = onnx.load(file)
        self.nodes = list(self._source.graph.node)
        self.output: str = self._source.graph.output[0].name
        self.weights: dict[str, NDArray[Any]] = {
            tensor.name: numpy_helper.to_array(tensor) for tensor in self._source.graph.initializer
        }
        self._names = (f"voxdesk/{number}" for number in itertools.count())

    def replace(self, rewrite: Callable[[onnx.NodeProto], str | None]) -> None:
        """`rewrite` adds the nodes that stand for one and returns the last result, or None to keep it."""
        old, self.nodes = self.nodes, []
        for node in old:
            if rewrite(node):
                self.nodes[-1].output[0] = node.output[0]
            else:
                self.nodes.append(node)

    def add(self, operator: str, *inputs: str | ArrayLike, **attributes: Any) -> str:
        """A new node's result. An input is another result's name, or a constant."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        result = next(self._names)
        self.nodes.append(helper.make_node(operator, names, [result], result, **attributes))
        return result

    def transposed(self, signal: str) -> str:
        """From channels by time to time by channels, or back. ONNX Runtime cancels those that meet."""
        return self.add("Transpose", signal, perm=[0, 2, 1])

    def kernel(self, node: onnx.NodeProto, operator: str) -> NDArray[np.float32] | None:
        """The weights of a one-dimensional convolution of this kind; None for any other node."""
        kernel = self.weights.get(node.input[1]) if node.op_type == operator else None
        return kernel if kernel is not None and kernel.ndim == 3 else None

    def downstream(self, signals: Iterable[str]) -> set[str]:
        """The signals, and all that is made from them."""
        found = set(signals)
        for node in self.nodes:
            if found.intersection(node.input):
                found.update(node.output)
        return found

    def session(
        self, results: Sequence[str], *, start: str | None = None, save_to: Path | None = None
    ) -> onnxruntime.InferenceSession:
        """Runs what it takes to get the results, from the model's inputs or from the signal `start`."""
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        # Saved with the simplifications that suit every processor, which spares each start from making them.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(save_to or "")
        return onnxruntime.InferenceSession(self._model(results, start).SerializeToString(), options)

    def _constant(self, value: ArrayLike) -> str:
        self.weights[name := next(self._names)] = np.asarray(value)
        return name

    def _model(self, results: Sequence[str], start: str | None) -> onnx.ModelProto:
        source, used, nodes = self._source, set(results), list[onnx.NodeProto]()
        for node in reversed(self.nodes):
            if used.intersection(node.output) and start not in node.output:
                used.update(node.input)
                nodes.append(node)
        inputs = list(source.graph.input)
        if start:
            inputs = [helper.make_tensor_value_info(start, onnx.TensorProto.FLOAT, [1, None, None])]
        outputs = [onnx.ValueInfoProto(name=name) for name in results]
        weights = [numpy_helper.from_array(self.weights[name], name) for name in self.weights if name in used]
        graph = helper.make_graph(nodes[::-1], source.graph.name, inputs, outputs, weights)
        operator_sets = [*source.opset_import, helper.make_opsetid(RUNTIME_DOMAIN, 1)]
        return helper.make_model(graph, opset_imports=operator_sets, ir_version=source.ir_version)


def attributes_of(node: onnx.NodeProto) -> dict[str, Any]:
    return {attribute.name: helper.get_attribute_value(attribute) for attribute in node.attribute}
