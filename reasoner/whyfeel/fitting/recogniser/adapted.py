"""The encoder in PyTorch, frozen but for a low-rank change to each matrix of its upper layers, and a projection."""

import io
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from whyfeel.analysis.recognise.encoder import PROJECTION
from whyfeel.analysis.recognise.model import Model
from whyfeel.analysis.recognise.network import EPSILON, HEADS, WIDTH, base_weights

RANK, ADAPTED_LAYERS, DROPOUT = 32, 4, 0.1
PROJECTION_PACE, RIDGE = 0.05, 0.3
"""The projection is a whole matrix, and would outrun the low-rank ones at their rate."""
COVERED = 0.9
"""The share of texts that a range holds whole. A wider one would round every text more coarsely."""
MATRICES = ("attention.self", "attention.output.dense", "intermediate.dense", "output.dense")


class Adapted:
    """The texts of a batch are of one length, so nothing is padded."""

    def __init__(self, model: Model) -> None:
        self._extremes: dict[str, list[Tensor]] | None = None
        self._weights = {name: torch.tensor(array) for name, array in base_weights(model).items()}
        self._frozen, self._upper = range(model.layers)[:-ADAPTED_LAYERS], range(model.layers)[-ADAPTED_LAYERS:]
        self._kept = (torch.rand(2**22) > DROPOUT) / (1 - DROPOUT)  # drawing a mask each time would be the slowest step
        self.adapter = {PROJECTION: torch.zeros(WIDTH + 1, WIDTH, requires_grad=True)}
        for name in (f"encoder.layer.{layer}.{each}" for layer in self._upper for each in MATRICES):
            outputs, inputs = self._weights[f"{name}.weight"].shape
            self.adapter[f"{name}.down"] = (torch.randn(inputs, RANK) / (3 * inputs) ** 0.5).requires_grad_()
            self.adapter[f"{name}.up"] = torch.zeros(RANK, outputs, requires_grad=True)
        self._centre = torch.zeros(WIDTH)

    def lower(self, tokens: Tensor) -> Tensor:
        """The states that training does not change."""
        words, places, kinds = (
            self._weights[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
        )
        return self._layers(
            self._normed(words[tokens] + places[: tokens.shape[1]] + kinds[0], "embeddings"), self._frozen
        )

    def pooled(self, lower: Tensor) -> Tensor:
        return self._layers(lower, self._upper).mean(1)

    def __call__(self, lower: Tensor) -> Tensor:
        matrix = PROJECTION_PACE * self.adapter[PROJECTION]
        return functional.normalize((self.pooled(lower) - self._centre) @ matrix[:-1] + matrix[-1])

    def project(self, pooled: Tensor, wanted: Tensor) -> None:
        """Start the projection as the one that best takes these mean states to these vectors."""
        self._centre = pooled.mean(0)
        centred = pooled - self._centre
        spread = centred.T @ centred
        matrix = torch.linalg.solve(spread + RIDGE * spread.diag().mean() * torch.eye(WIDTH), centred.T @ wanted)
        self.adapter[PROJECTION][:] = torch.vstack([matrix, wanted.mean(0)]) / PROJECTION_PACE

    def _layers(self, state: Tensor, layers: range) -> Tensor:
        texts, length, _ = state.shape
        state = state.flatten(0, 1)
        for name in (f"encoder.layer.{layer}" for layer in layers):
            three = self._dense(state, f"{name}.attention.self").view(texts, length, 3, HEADS, -1)
            mixed = functional.scaled_dot_product_attention(*three.permute(2, 0, 3, 1, 4))
            change = self._dense(mixed.transpose(1, 2).reshape(-1, WIDTH), f"{name}.attention.output.dense")
            state = self._normed(state + self._thinned(change), f"{name}.attention.output")
            wide = functional.gelu(self._dense(state, f"{name}.intermediate.dense"))
            change = self._dense(wide, f"{name}.output.dense")
            state = self._normed(state + self._thinned(change), f"{name}.output")
        return state.view(texts, length, WIDTH)

    def _thinned(self, change: Tensor) -> Tensor:
        """Dropout, while it is being trained."""
        if not change.requires_grad:
            return change
        start = int(torch.randint(len(self._kept) - change.numel(), ()))
        return change * self._kept[start : start + change.numel()].view_as(change)

    def saved(self, samples: Sequence[list[int]]) -> bytes:
        """The matrices that change anything, and each layer's range of inputs, which the samples' tokens show."""
        self._extremes = extremes = defaultdict[str, list[Tensor]](list)
        with torch.no_grad():
            for tokens in samples:
                self.pooled(self.lower(torch.tensor([tokens])))
        self._extremes = None
        ranges = {f"{name}.range": torch.stack(each).abs().quantile(COVERED, dim=0) for name, each in extremes.items()}
        arrays = {name: ends * torch.tensor([-1, 1]) for name, ends in ranges.items()}
        if any(matrix.any() for name, matrix in self.adapter.items() if name.endswith(".up")):
            arrays |= {name: matrix.detach().half() for name, matrix in self.adapter.items()}
            matrix = (PROJECTION_PACE * self.adapter[PROJECTION].detach()).half().float()
            matrix[-1] -= self._centre @ matrix[:-1]
            arrays[PROJECTION] = matrix.half()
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
