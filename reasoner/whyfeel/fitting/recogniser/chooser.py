"""The choice among situations, and what a wrong choice costs.

A situation's prototype is the mean of its examples, and is not trained. So a row that is labelled with a feeling alone
cannot pull one particular situation towards texts that merely feel alike. What it trains is the leaning towards each
general situation, which all those beneath it share.
"""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from whyfeel.core.affect import POLARITY, Floats
from whyfeel.core.facts import PLAIN
from whyfeel.core.ontology import EMOTIONS
from whyfeel.fitting.recogniser.rows import Row
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.examples import lineage

GENERAL = ("kb/examples/core.yaml", "kb/examples/reactions.yaml", "kb/examples/scales.yaml")
SHARPNESS, LEANING = 22.0, 10.0
"""Where the factor on cosines starts, and the factor on leanings, which lets them keep pace with the adapter."""
DOUBT = 0.02
"""The share of labels that are taken to be wrong."""
UNJUDGED = float("nan")


class Chooser:
    def __init__(self, knowledge: Knowledge, rows: Sequence[Row]) -> None:
        examples = knowledge.shipped.examples
        self.headings = list(examples)
        lines = [lineage(knowledge.graph, each.situation) for each in examples.values()]
        general = [PLAIN, *(name for name, each in examples.items() if each.source in GENERAL)]
        roots = sorted({line[-1] for line in lines})
        self.under = torch.tensor([[float(name in line) for line in lines] for name in general])
        self._root = torch.tensor([roots.index(line[-1]) for line in lines])
        self._families = functional.one_hot(self._root).float()
        self._plain = torch.tensor([float(line[0] == PLAIN) for line in lines])
        affects = [{} if line[0] == PLAIN else knowledge.affect(line[0]) for line in lines]
        self._valence = torch.tensor([affect.get(POLARITY, 0.0) for affect in affects])
        polar = ((self._valence.abs() - 0.05) / 0.25).clamp(0, 1)
        self._signs = torch.stack([polar * (self._valence < 0), 1 - polar, polar * (self._valence > 0)], 1)
        strengths = torch.tensor([[affect.get(name, 0.0) for name in EMOTIONS] for affect in affects])
        self._named = ((strengths - 0.1) / 0.55).clamp(0, 1)
        self.leanings = torch.zeros(len(general), 384, requires_grad=True)
        self.priors = torch.zeros(len(general), requires_grad=True)
        self._log_sharpness = torch.tensor(SHARPNESS).log().requires_grad_()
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
        self._in_prototype = (self.heading >= 0) & torch.tensor([not row.held_out for row in rows])
        self._is_plain = torch.tensor([UNJUDGED if row.plain is None else row.plain for row in rows])
        self._has_valence = torch.tensor([UNJUDGED if row.valence is None else row.valence for row in rows])
        self._has_signs = torch.tensor([row.signs or (0.0, 0.0, 0.0) for row in rows])
        self._has_emotions = torch.tensor([[row.emotions.get(name, UNJUDGED) for name in EMOTIONS] for row in rows])
        named = self.heading >= 0
        self._has_signs[named] = self._signs[self.heading[named]]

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
        return (self.sharpness * cosines + leanings @ self.under).softmax(1)

    def loss(self, rows: Tensor, vectors: Tensor) -> Tensor:
        chances, heading = self.chances(rows, vectors), self.heading[rows]
        named = (heading >= 0).nonzero()[:, 0]
        specific = named[self._plain[heading[named]] == 0]
        naming = -(chances[specific, heading[specific]] + 1e-6).log().sum()
        family = -((chances @ self._families)[named, self._root[heading[named]]] + DOUBT / 10).log().sum()
        signs = -(self._has_signs[rows] * (chances @ self._signs + DOUBT).log()).sum()
        plain = _cross_entropy(chances @ self._plain, self._is_plain[rows])
        emotions = _cross_entropy(chances @ self._named, self._has_emotions[rows])
        rated = ~self._has_valence[rows].isnan()
        valence = ((chances @ self._valence)[rated] - self._has_valence[rows][rated]).square().sum()
        return 0.6 * naming + 0.6 * family + signs + 0.7 * plain + 0.7 * emotions + 3 * valence

    def scores(self, rows: Tensor, vectors: Tensor) -> dict[str, float]:
        """The share of these rows that it gets right, in each way in which they are labelled."""
        chances, heading = self.chances(rows, vectors), self.heading[rows]
        named, signs, plain = heading >= 0, self._has_signs[rows], self._is_plain[rows]
        hits = {
            "situation": (chances.argmax(1) == heading)[named & (self._plain[heading] == 0)],
            "family": ((chances @ self._families).argmax(1) == self._root[heading])[named],
            "sign": ((chances @ self._signs).argmax(1) == signs.argmax(1))[signs.sum(1) > 0],
            "plain": ((chances @ self._plain > 0.5) == (plain > 0.5))[~plain.isnan()],
        }
        return {name: round(float(each.float().mean()), 3) for name, each in hits.items() if len(each)}


def _cross_entropy(chances: Tensor, targets: Tensor) -> Tensor:
    judged = ~targets.isnan()
    return functional.binary_cross_entropy(DOUBT + (1 - 2 * DOUBT) * chances[judged], targets[judged], reduction="sum")
