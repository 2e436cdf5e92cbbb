"""The encoder in PyTorch, frozen but for a low-rank change to each matrix of its upper layers."""

import io
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from whyfeel.analysis.recognise.network import EPSILON, HEADS, LAYERS, WIDTH, base_weights

RANK, FROZEN_LAYERS = 32, 2
COVERED = 0.9
"""The share of texts that a range holds whole. A wider one would round every text more coarsely."""
MATRICES = ("attention.self", "attention.output.dense", "intermediate.dense", "output.dense")


class Adapted:
    def __init__(self, saved: bytes = b"") -> None:
        self._extremes: dict[str, list[Tensor]] | None = None
        self._weights = {name: torch.tensor(array) for name, array in base_weights().items()}
        self.adapter: dict[str, Tensor] = {}
        for name in (f"encoder.layer.{layer}.{each}" for layer in range(FROZEN_LAYERS, LAYERS) for each in MATRICES):
            outputs, inputs = self._weights[f"{name}.weight"].shape
            self.adapter[f"{name}.down"] = (torch.randn(inputs, RANK) / (3 * inputs) ** 0.5).requires_grad_()
            self.adapter[f"{name}.up"] = torch.zeros(RANK, outputs, requires_grad=True)
        if saved:
            matrices = np.load(io.BytesIO(saved))
            self.adapter = {name: torch.tensor(matrices[name]).float() for name in self.adapter}

    def __call__(self, tokens: Tensor) -> Tensor:
        """The texts of a batch are of one length, so nothing is padded."""
        texts, length = tokens.shape
        words, places, kinds = (
            self._weights[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
        )
        state = self._normed((words[tokens] + places[:length] + kinds[0]).flatten(0, 1), "embeddings")
        for layer in range(LAYERS):
            name = f"encoder.layer.{layer}"
            three = self._dense(state, f"{name}.attention.self").view(texts, length, 3, HEADS, -1)
            mixed = functional.scaled_dot_product_attention(*three.permute(2, 0, 3, 1, 4))
            change = self._dense(mixed.transpose(1, 2).reshape(-1, WIDTH), f"{name}.attention.output.dense")
            state = self._normed(state + change, f"{name}.attention.output")
            wide = functional.gelu(self._dense(state, f"{name}.intermediate.dense"))
            state = self._normed(state + self._dense(wide, f"{name}.output.dense"), f"{name}.output")
        return functional.normalize(state.view(texts, length, WIDTH).mean(1))

    def saved(self, samples: Sequence[list[int]]) -> bytes:
        """The matrices that change anything, and each layer's range of inputs, which the samples' tokens show."""
        self._extremes = extremes = defaultdict[str, list[Tensor]](list)
        with torch.no_grad():
            for tokens in samples:
                self(torch.tensor([tokens]))
        self._extremes = None
        ranges = {f"{name}.range": torch.stack(each).abs().quantile(COVERED, dim=0) for name, each in extremes.items()}
        arrays = {name: ends * torch.tensor([-1, 1]) for name, ends in ranges.items()}
        if any(matrix.any() for name, matrix in self.adapter.items() if name.endswith(".up")):
            arrays |= {name: matrix.detach().half() for name, matrix in self.adapter.items()}
        file = io.BytesIO()
        np.savez(file, **{name: array.numpy() for name, array in arrays.items()})
        return file.getvalue()

    def _dense(self, state: Tensor, name: str) -> Tensor:
        if self._extremes is not None:
            self._extremes[name].append(torch.stack(state.aminmax()))
        result = functional.linear(state, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])
        if f"{name}.down" in self.adapter:
            result.addmm_(state @ self.adapter[f"{name}.down"], self.adapter[f"{name}.up"])
        return result

    def _normed(self, state: Tensor, name: str) -> Tensor:
        gains = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(state, (WIDTH,), *gains, EPSILON)
