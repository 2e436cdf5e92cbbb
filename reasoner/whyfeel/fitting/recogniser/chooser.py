"""The choice among situations, and what a wrong choice costs.

A situation's prototype is the mean of its examples, and is not trained. So a row that is labelled with a general
situation or a feeling cannot pull one particular situation towards texts that merely feel alike. What it trains is the
leaning towards each general situation, which all those beneath it share.
"""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from whyfeel.core.affect import CHANNELS, Floats
from whyfeel.core.facts import PLAIN
from whyfeel.fitting.limits import BASIC
from whyfeel.fitting.recogniser.rows import Row
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.examples import lineage

GENERAL = ("kb/examples/core.yaml", "kb/examples/reactions.yaml", "kb/examples/scales.yaml")
SHARPNESS, LEANING = 22.0, 10.0
"""Where the factor on cosines starts, and the factor on leanings, which lets them keep pace with the adapter."""
DOUBT = 0.02
"""The share of labels that are taken to be wrong."""
UNJUDGED = float("nan")
TWO = (0.6, 0.4)
"""The shares of a row's two situations."""


class Chooser:
    def __init__(self, knowledge: Knowledge, rows: Sequence[Row]) -> None:
        examples = knowledge.shipped.examples
        self.headings = list(examples)
        lines = [lineage(knowledge.graph, each.situation) for each in examples.values()]
        self._general = [PLAIN, *(name for name, each in examples.items() if each.source in GENERAL)]
        self.under = torch.tensor([[float(name in line) for line in lines] for name in self._general])
        place = {name: at for at, name in enumerate(self._general)}
        self._root = torch.tensor([place[line[-1]] for line in lines])
        self._nearest = torch.tensor([next(place[name] for name in line if name in place) for line in lines])
        affects = [{} if line[0] == PLAIN else knowledge.affect(line[0]) for line in lines]
        self._affects = torch.tensor([[affect.get(name, 0.0) for name in CHANNELS] for affect in affects])
        valence = self._affects[:, 0]
        polar = ((valence.abs() - 0.05) / 0.25).clamp(0, 1)
        self._signs = torch.stack([polar * (valence < 0), 1 - polar, polar * (valence > 0)], 1)
        self.leanings = torch.zeros(len(self._general), 384, requires_grad=True)
        self.priors = torch.zeros(len(self._general), requires_grad=True)
        self._log_sharpness = torch.tensor(SHARPNESS).log().requires_grad_()
        self.temper = 1.0
        """The factor on every score."""
        self._read(rows)

    @property
    def parameters(self) -> list[Tensor]:
        return [self.leanings, self.priors, self._log_sharpness]

    @property
    def sharpness(self) -> Tensor:
        return self._log_sharpness.exp()

    def _read(self, rows: Sequence[Row]) -> None:
        place = {heading: at for at, heading in enumerate(self.headings)}
        self.heading = torch.tensor([place[row.heading] if row.heading else -1 for row in rows])
        self._in_prototype = named = self.heading >= 0
        self._has_signs = torch.tensor([row.signs or (0.0, 0.0, 0.0) for row in rows])
        self._has_affect = torch.tensor([[row.affect.get(name, UNJUDGED) for name in CHANNELS] for row in rows])
        self._has_signs[named], self._has_affect[named] = (
            self._signs[self.heading[named]],
            self._affects[self.heading[named]],
        )
        self._has_general, self._has_root = torch.zeros(2, len(rows), len(self._general))
        self._has_general[named, self._nearest[self.heading[named]]] = 1
        for at, row in enumerate(rows):
            for situation, share in zip(row.situations, TWO if len(row.situations) > 1 else (1.0,), strict=False):
                self._has_general[at, self._general.index(situation)] = share
        self._has_root.index_add_(1, self._root[self.under.argmax(1)], self._has_general)

    def place(self, vectors: Floats) -> None:
        """Take a vector for every row, and make the prototypes anew."""
        self._vectors, kept = torch.tensor(vectors), self._in_prototype
        self._sums = torch.zeros(len(self.headings), 384).index_add_(0, self.heading[kept], self._vectors[kept])

    def move(self, rows: Tensor, vectors: Tensor) -> None:
        """Keep the prototypes in step with an encoder that is being trained."""
        rows, vectors = rows[self._in_prototype[rows]], vectors.detach()[self._in_prototype[rows]]
        self._sums.index_add_(0, self.heading[rows], vectors - self._vectors[rows])
        self._vectors[rows] = vectors

    def chances(self, rows: Tensor, vectors: Tensor) -> Tensor:
        """Rows × headings. An example is left out of its own prototype, so it is as new to it as a user's text."""
        cosines = vectors @ self._sums.T / self._sums.norm(dim=1).clamp(min=1e-6)
        at = self._in_prototype[rows].nonzero()[:, 0]
        own = self.heading[rows[at]]
        others = functional.normalize(self._sums[own] - self._vectors[rows[at]], eps=1e-3)
        cosines = cosines.index_put((at, own), (vectors[at] * others).sum(1))
        leanings = LEANING * (vectors @ self.leanings.T + self.priors)
        return (self.temper * (self.sharpness * cosines + leanings @ self.under)).softmax(1)

    def loss(self, rows: Tensor, vectors: Tensor) -> Tensor:
        chances, heading = self.chances(rows, vectors), self.heading[rows]
        particular = ((heading >= 0) & (self._root[heading] > 0)).nonzero()[:, 0]
        naming = -(chances[particular, heading[particular]] + 1e-6).log().sum()
        surprisal = -(chances @ self.under.T + DOUBT / 100).log()
        general, root = ((each[rows] * surprisal).sum() for each in (self._has_general, self._has_root))
        signs = -(self._has_signs[rows] * (chances @ self._signs + DOUBT).log()).sum()
        expected, affect = chances @ self._affects, self._has_affect[rows]
        emotions, dyads = (
            _cross_entropy(expected[:, part], affect[:, part]) for part in (BASIC, slice(BASIC.stop, None))
        )
        rated = ~affect[:, 0].isnan()
        valence = (expected[rated, 0] - affect[rated, 0]).square().sum()
        return 0.3 * naming + 0.5 * general + 0.5 * root + signs + emotions + 0.3 * dyads + 3 * valence

    def scores(self, rows: Tensor, vectors: Tensor) -> dict[str, float]:
        """The share of these rows that it gets right, in each way in which they are labelled."""
        chances, heading = self.chances(rows, vectors), self.heading[rows]
        roots, signs = self._has_root[rows], self._has_signs[rows]
        by_root = torch.zeros_like(roots).index_add_(1, self._root, chances).argmax(1)
        hits = {
            "situation": (chances.argmax(1) == heading)[(heading >= 0) & (self._root[heading] > 0)],
            "root": (roots[torch.arange(len(rows)), by_root] > 0)[roots.sum(1) > 0],
            "sign": ((chances @ self._signs).argmax(1) == signs.argmax(1))[signs.sum(1) > 0],
        }
        return {name: round(float(each.float().mean()), 3) for name, each in hits.items() if len(each)}


def _cross_entropy(found: Tensor, true: Tensor) -> Tensor:
    judged = ~true.isnan()
    return functional.binary_cross_entropy(DOUBT / 2 + (1 - DOUBT) * found[judged], true[judged], reduction="sum")
