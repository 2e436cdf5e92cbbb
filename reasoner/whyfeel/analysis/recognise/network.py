"""Writes the encoder as an ONNX graph in 8-bit integers, with the adapter merged into its weights.

Activations are quantised over fixed ranges, measured once: over a batch's own range, a text's vector would depend on
its neighbours. The texts of a batch are of one length, so nothing is padded or masked. The state's axes
are place, text and width: in that order, attention can read each head where it lies, with no copy.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load

from whyfeel.analysis.recognise.model import WEIGHTS, Model, published
from whyfeel.core.affect import Floats

HEADS, WIDTH, EPSILON = 12, 384, 1e-12
LARGEST_WEIGHT = 63
"""Seven bits: with eight, processors without VNNI overflow while they add, and give other vectors."""
FUSED = "com.microsoft"


def base_weights(model: Model) -> dict[str, Floats]:
    """The published weights, with each layer's query, key and value joined as `attention.self`."""
    weights: dict[str, Floats] = load(published(model, WEIGHTS))
    for layer in range(model.layers):
        name = f"encoder.layer.{layer}.attention.self"
        for part in ("weight", "bias"):
            three = [weights.pop(f"{name}.{each}.{part}") for each in ("query", "key", "value")]
            weights[f"{name}.{part}"] = np.concatenate(three)
    return weights


def build(model: Model, adapter: Mapping[str, Floats]) -> bytes:
    """`adapter` holds each matrix's `NAME.range` of inputs, and `NAME.down` and `NAME.up` for those that it changes."""
    graph = _Graph(base_weights(model), adapter)
    state = graph.embedded()
    for layer in range(model.layers):
        name = f"encoder.layer.{layer}"
        state = graph.normed(graph.attended(state, f"{name}.attention"), state, f"{name}.attention.output")
        wide = graph.node("Gelu", [graph.dense(state, f"{name}.intermediate.dense")], domain=FUSED)[0]
        state = graph.normed(graph.dense(wide, f"{name}.output.dense"), state, f"{name}.output")
    return graph.serialised(state)


class _Graph:
    def __init__(self, weights: Mapping[str, Floats], adapter: Mapping[str, Floats]) -> None:
        self._weights, self._adapter = weights, adapter
        self._nodes: list[Any] = []
        self._constants: list[TensorProto] = []

    def node(self, kind: str, inputs: list[str], **attributes: Any) -> list[str]:
        names = [f"{kind}{len(self._nodes)}"]
        self._nodes.append(helper.make_node(kind, inputs, names, **attributes))
        return names

    def embedded(self) -> str:
        words, places, kinds = (
            self._weights[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
        )
        halves = self.node("Gather", [self._constant(words.astype(np.float16)), "tokens"])
        placed = self.node("Gather", [self._constant(places + kinds[0]), "places"])
        return self.normed(self.node("Cast", halves, to=TensorProto.FLOAT)[0], placed[0], "embeddings")

    def attended(self, state: str, name: str) -> str:
        three = self._products(self._rounded(state, f"{name}.self"), f"{name}.self", 3)
        query, key, value = (self._reshaped(each, WIDTH // HEADS) for each in three)
        strided = {"domain": FUSED, "transBatchB": 1}
        scale = (WIDTH // HEADS) ** -0.5
        scores = self.node("FusedMatMul", [query, key], transBatchA=1, transB=1, alpha=scale, **strided)
        mixed = self.node("FusedMatMul", [*self.node("Softmax", scores), value], **strided)[0]
        by_place = self.node("Transpose", [self._rounded(mixed, f"{name}.output.dense")], perm=[1, 0, 2])[0]
        return self._products(self._reshaped(by_place, WIDTH), f"{name}.output.dense", 1)[0]

    def dense(self, state: str, name: str) -> str:
        return self._products(self._rounded(state, name), name, 1)[0]

    def _rounded(self, state: str, name: str) -> str:
        return self.node("QuantizeLinear", [state, *self._step_and_zero(name)])[0]

    def _step_and_zero(self, name: str) -> tuple[str, str]:
        low, high = self._adapter[f"{name}.range"].tolist()
        step, zero = (high - low) / 255, round(255 * -low / (high - low))
        return self._constant(np.array(step, np.float32)), self._constant(np.array(zero, np.uint8))

    def _products(self, rounded: str, name: str, parts: int) -> list[str]:
        """The product with a matrix, in so many parts of its columns."""
        matrix = self._weights[f"{name}.weight"].T
        if f"{name}.down" in self._adapter:
            down, up = (self._adapter[f"{name}.{part}"].astype(np.float64) for part in ("down", "up"))
            matrix = matrix + down @ up
        scales = (np.abs(matrix).max(axis=0) / LARGEST_WEIGHT).astype(np.float32)
        whole, bias = np.rint(matrix / scales).astype(np.int8), self._weights[f"{name}.bias"]
        (step, zero), products = self._step_and_zero(name), []
        for part in zip(*(np.split(each, parts, axis=-1) for each in (whole, scales, bias)), strict=True):
            columns, steps, shifts = map(self._constant, part)
            products += self.node(
                "MatMulIntegerToFloat", [rounded, columns, step, steps, zero, "", shifts], domain=FUSED
            )
        return products

    def _reshaped(self, state: str, width: int) -> str:
        return self.node("Reshape", [state, self._constant(np.array([0, -1, width], np.int64))])[0]

    def normed(self, change: str, state: str, name: str) -> str:
        gains = [self._constant(self._weights[f"{name}.LayerNorm.{part}"]) for part in ("weight", "bias")]
        return self.node("LayerNormalization", [*self.node("Add", [change, state]), *gains], epsilon=EPSILON)[0]

    def serialised(self, output: str) -> bytes:
        shapes: dict[str, list[str | int]] = {"tokens": ["length", "texts"], "places": ["length", 1]}
        inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, shape) for name, shape in shapes.items()]
        outputs = [helper.make_tensor_value_info(output, TensorProto.FLOAT, ["length", "texts", WIDTH])]
        graph = helper.make_graph(self._nodes, "encoder", inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
        return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString())

    def _constant(self, array: np.ndarray[Any, Any]) -> str:
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name
