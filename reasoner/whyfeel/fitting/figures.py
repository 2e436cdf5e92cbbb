"""Fits concepts, rule weights, the fuzzy rules' gains and the thresholds together, each pulled toward its start."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import autograd.numpy as anp
import numpy as np
from autograd import value_and_grad
from scipy.optimize import Bounds, minimize
from scipy.sparse import csr_array

from whyfeel.analysis.mapping.fuzzy import GAINS, INPUTS, in_order
from whyfeel.analysis.mapping.mapper import Mapper
from whyfeel.analysis.mapping.settings import Thresholds
from whyfeel.core.affect import CHANNELS, VALENCE, Bools, Floats, Ints
from whyfeel.core.facts import Adjustment
from whyfeel.fitting.forward import BASIC, Array, Parameters
from whyfeel.fitting.limits import DYAD_PRESENT, GAIN_RANGE, PRESENT, SIDE, Leeway, concept_limits
from whyfeel.fitting.objective import Labelled, Objective
from whyfeel.fitting.traces import Traces
from whyfeel.knowledge.base import Knowledge

SMALLEST_CHANGE = 0.04
DISORDER = 20.0
"""How much more a gain that is out of order costs than one that has moved."""
FEWEST_WITNESSES, LIFT = 3, 1.5
"""A concept may gain an emotion that this many of its texts have, and this many times as often as other texts."""
_ALIKE = np.equal.outer(*[[*VALENCE.values()]] * 2)
_FELLOWS = _ALIKE / _ALIKE.sum(axis=1, keepdims=True)
"""Takes the mean over the emotions of one sign."""
Aims = Mapping[str, Mapping[str, float]]
"""Corpus → aim → the weight of a row."""


@dataclass(frozen=True)
class Pull:
    """How hard the fit is held back. Chosen on a fifth of the fitting rows, held out."""

    squared: float = 90.0
    absolute: float = 3.5
    """Keeps most adjustments at zero, and proofs short."""
    rules: float = 300.0
    gains: float = 100.0
    thresholds: float = 300.0
    fewest_mentions: int = 5
    iterations: int = 50
    leeway: Leeway = field(default_factory=Leeway)


class Fit:
    def __init__(
        self, traces: Traces, rows: Sequence[Labelled], aims: Aims, knowledge: Knowledge, mapper: Mapper, pull: Pull
    ) -> None:
        """Only the corpora that `aims` names are learned from."""
        self.traces, self.rows, self.mapper, self.pull = traces, rows, mapper, pull
        self.prior = self.affect_in(knowledge)
        self._teaching = aims.keys() - {row.corpus for row in rows if row.joined}
        self._taught = np.array([row.corpus in self._teaching for row in rows])
        text, concept, _ = traces.mentions[self._taught[traces.mentions[:, 0]]].T
        self._mentions = np.bincount(concept, minlength=len(traces.concepts))
        low, high = concept_limits(traces.concepts, self.prior, knowledge, mapper.intensities, pull.leeway)
        free = (self._mentions >= pull.fewest_mentions)[:, None] & ((self.prior != 0) | self._witnessed(text, concept))
        self._low, self._high = np.where(free, low, self.prior), np.where(free, high, self.prior)
        self.live = (self._low != 0) | (self._high != 0)
        self.objectives = {corpus: self.objective(corpus, each) for corpus, each in aims.items()}

    def affect_in(self, knowledge: Knowledge) -> Floats:
        return knowledge.table[[knowledge.graph.index[concept] for concept in self.traces.concepts]].astype(float)

    def objective(self, corpus: str, aims: Mapping[str, float]) -> Objective:
        rows = {at: row for at, row in enumerate(self.rows) if row.corpus == corpus}
        return Objective(self.traces, rows, aims, self.live, self.mapper)

    def start(self) -> Parameters:
        limits = self.mapper.thresholds
        return Parameters(
            self.prior[self.live],
            np.zeros(len(self.traces.rules)),
            self.mapper.fuzzy.gains.astype(float),
            np.array([limits.present[name] for name in CHANNELS[1:]]),
            np.array([limits.negative_below, limits.positive_above]),
            np.zeros((len(self.objectives), len(CHANNELS) - 1)),
        )

    def loss(self, parameters: Parameters) -> Array:
        as_written = parameters._replace(affect=self.prior[self.live])
        return sum(
            each(parameters if corpus in self._teaching else as_written, parameters.habits[at])
            for at, (corpus, each) in enumerate(self.objectives.items())
        )

    def best(self, rules: Mapping[str, tuple[float, float]], *, cuts: bool = True, gains: bool = True) -> Parameters:
        """`rules` are the limits of the weights that may change. `cuts` and `gains` say whether those may."""
        start, ranges = self.start(), np.array([rules.get(rule, (0, 0)) for rule in self.traces.rules], float)
        sides = np.array([-np.array(SIDE)[::-1], SIDE]).T if cuts else (start.cuts, start.cuts)
        by_gain = GAINS if gains else (start.gains, start.gains)
        present = np.array([PRESENT if name in VALENCE else DYAD_PRESENT for name in CHANNELS[1:]]).T
        limits = (self._low[self.live], self._high[self.live]), ranges.T, by_gain, present, sides, (-9, 9)
        origin, units = _flat(start, start), _flat(self._units(), start)
        low, high = (_flat([each[side] for each in limits], start) for side in (0, 1))
        free, origin = low < high, np.where(low < high, origin, low)
        # An emotion's evidence is flat at zero, so one that may be gained starts just above it.
        first = _flat(start._replace(affect=np.where(start.affect, start.affect, self._seeds())), start)
        gradient_of = value_and_grad(lambda values: self._cost(_shaped(values, start), start))

        def values(x: Floats) -> Floats:
            found = origin.copy()
            found[free] += x * units[free]
            return found

        def cost(x: Floats) -> tuple[float, Floats]:
            total, gradient = gradient_of(values(x))
            return total, (gradient * units)[free]

        low, high, first = (((each - origin) / units)[free] for each in (low, high, np.clip(first, low, high)))
        options = {"maxiter": self.pull.iterations, "maxfun": self.pull.iterations * 5 // 4}
        found = minimize(cost, first, jac=True, method="L-BFGS-B", bounds=Bounds(low, high), options=options)
        return self._as_stored(_shaped(values(found.x), start), start)

    def fitted_mapper(self, fitted: Parameters) -> Mapper:
        thresholds = Thresholds(dict(zip(CHANNELS[1:], fitted.present.tolist(), strict=True)), *fitted.cuts.tolist())
        return replace(self.mapper, thresholds=thresholds, fuzzy=self.mapper.fuzzy.with_gains(fitted.gains))

    def adjustments(self, fitted: Parameters) -> list[Adjustment]:
        changes = np.zeros_like(self.prior)
        changes[self.live] = np.round(fitted.affect - self.prior[self.live], 2)
        counts = self.counts(*self.traces.mentions.T[:2])
        return [
            Adjustment(name, {c: v for c, v in zip(CHANNELS, changes[at].tolist(), strict=True) if v}, counts[at])
            for at, name in enumerate(self.traces.concepts)
            if changes[at].any()
        ]

    def counts(self, texts: Ints, things: Ints) -> dict[int, dict[str, int]]:
        """For each thing, how many times each corpus has it."""
        counts: dict[int, dict[str, int]] = {}
        pairs = Counter(zip(things.tolist(), (self.rows[at].corpus for at in texts.tolist()), strict=True))
        for (thing, corpus), count in sorted(pairs.items()):
            if corpus in self._teaching:
                counts.setdefault(thing, {})[corpus] = count
        return counts

    def _witnessed(self, text: Ints, concept: Ints) -> Bools:
        """Concepts × channels: where the labels give a reason to try a figure that is zero now."""
        felt = np.array([[(row.targets.get(c) or row.grades.get(c, 0)) > 0 for c in CHANNELS] for row in self.rows])
        witnesses = csr_array((np.ones(len(text)), (concept, text)), (len(self.prior), len(self.rows))) @ felt
        usual = np.minimum(LIFT * felt[self._taught].mean(axis=0), 0.9) * self._mentions[:, None]
        found: Bools = witnesses >= np.maximum(usual, min(FEWEST_WITNESSES, self.pull.fewest_mentions))
        found[:, 0] = True
        return found

    def _seeds(self) -> Floats:
        return (np.nonzero(self.live)[1] > 0) * 2 * SMALLEST_CHANGE

    def _units(self) -> list[Array]:
        """Each variable is measured in units of its likely error, without which frequent words stall the optimiser."""
        pull, rows = self.pull, sum(each.size for each in self.objectives.values())
        uses = np.bincount(self.traces.steps[:, 1], minlength=len(self.traces.rules))
        mentions = self._mentions[np.nonzero(self.live)[0]]
        curvatures = (
            pull.squared + pull.absolute / SMALLEST_CHANGE + 2.0 * mentions,
            pull.rules + 0.3 * uses,
            pull.gains * DISORDER / 4 + 0.003 * rows,
            pull.thresholds + 0.5 * rows,
            pull.thresholds + 2.0 * rows,
            np.array([[1 + 0.03 * each.size] for each in self.objectives.values()]),
        )
        return [each**-0.5 for each in curvatures]

    def _cost(self, now: Parameters, start: Parameters) -> Array:
        pull, change = self.pull, now.affect - start.affect
        cost = anp.sum(pull.squared / 2 * change**2 + pull.absolute * anp.sqrt(change**2 + (SMALLEST_CHANGE / 2) ** 2))
        cost += pull.rules / 2 * anp.sum(now.rules**2) + pull.gains / 2 * anp.sum((now.gains - start.gains) ** 2)
        moved = anp.sum((now.present - start.present) ** 2) + anp.sum((now.cuts - start.cuts) ** 2)
        grid = now.gains.reshape(BASIC, *map(len, INPUTS.values()))
        for axis, sign in enumerate((1, 1, np.array([*VALENCE.values()]).reshape(-1, 1, 1, 1, 1), 1), 1):
            cost += DISORDER * pull.gains / 2 * anp.sum(anp.minimum(sign * anp.diff(grid, axis=axis), 0) ** 2)
        if pull.leeway.keeps_character:
            usual = anp.dot(_FELLOWS, now.gains)
            cost += (
                DISORDER * pull.gains * anp.sum(anp.maximum(anp.abs(now.gains - usual) - GAIN_RANGE * usual, 0) ** 2)
            )
        return cost + pull.thresholds / 2 * moved + self.loss(now)

    def _as_stored(self, found: Parameters, start: Parameters) -> Parameters:
        change = np.trunc((found.affect - start.affect) * 100) / 100  # toward zero, so within the limits
        usual, gains = _FELLOWS @ found.gains, found.gains
        if self.pull.leeway.keeps_character:
            gains = np.clip(gains, (1 - GAIN_RANGE) * usual, (1 + GAIN_RANGE) * usual)
        return found._replace(
            affect=start.affect + np.where(np.abs(change) < SMALLEST_CHANGE, 0, change),
            gains=np.array([in_order(*each) for each in zip(gains, VALENCE.values(), strict=True)]).round(3),
            present=found.present.round(2),
            cuts=found.cuts.round(2),
        )


def _flat(parts: Sequence[Array], like: Parameters) -> Floats:
    return np.concatenate([np.broadcast_to(a, b.shape).ravel() for a, b in zip(parts, like, strict=True)]).astype(float)


def _shaped(values: Array, like: Parameters) -> Parameters:
    ends = np.cumsum([each.size for each in like]).tolist()
    return Parameters(*(values[end - a.size : end].reshape(a.shape) for a, end in zip(like, ends, strict=True)))
