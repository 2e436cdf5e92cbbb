"""How far the mapper's own figures and labels are from a corpus's.

Each aim is a measure that users judge by, made smooth: a label counts by how far its degree clears its threshold.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import autograd.numpy as anp
import numpy as np

from whyfeel.analysis.compose.rulefile import POLARITIES
from whyfeel.analysis.mapping.mapper import Mapper
from whyfeel.core.affect import CHANNELS, POLARITY, Affect, Bools, Floats
from whyfeel.fitting.forward import BASIC, Array, Forward, Outputs, Parameters
from whyfeel.fitting.traces import Traces

AIMS = ("f1", "odds", "grades", "order", "ranks", "valence", "sides", "silence", "holds")
SHARPNESS, LEAST = 7.0, 0.02
"""A label's odds are ((degree + least) / (threshold + least)) to the power of the sharpness."""
SIDE_WIDTH, RANK_WIDTH = 0.04, 0.15
NEUTRAL, POLAR = 0.1, 0.3
"""A rated polarity between these two sizes is on no side."""
ABSENT = 0.25
"""What a grade of zero counts beside any other."""
FEWEST_POSITIVES = 5
SAFE = 0.7
"""The margin, in log odds, by which a statement must hold to cost nothing."""


class Labelled(NamedTuple):
    text: str
    corpus: str
    targets: Affect
    """A polarity in -1..1, and for each label the share of people who gave it. One that is left out was not judged."""
    grades: Mapping[str, float] = {}
    """How strong each emotion is, in 0..1."""
    plain: bool = False
    """People saw no feeling in it."""
    barred: tuple[str, ...] = ()
    """The polarity labels that it must not get."""
    joined: bool = False
    """It is made of other rows, so its corpus teaches the mapper and the rules, and no concept."""


class Objective:
    """One corpus's. It costs the sum, over its aims, of weight × rows × shortfall."""

    def __init__(
        self, traces: Traces, rows: Mapping[int, Labelled], aims: Mapping[str, float], live: Bools, mapper: Mapper
    ) -> None:
        """`rows` are by their place among the traced texts, in order."""
        listed = list(rows.values())
        named = {name for row in listed for name in (*row.targets, *row.grades)}
        wanted = aims.keys() - {"valence", "sides"}
        labels = [at for at, name in enumerate(CHANNELS) if at and wanted and (at <= BASIC or name in named)]
        self.labels, self.size = np.array(labels, int), len(rows)
        self.forward = Forward(traces, np.array(list(rows)), live, self.labels, mapper)
        names = [CHANNELS[at] for at in labels]
        self.judged, self.true = _table([row.targets for row in listed], names)
        self.graded, self.grades = _table([row.grades for row in listed], names)
        rated, valence = _table([row.targets for row in listed], [POLARITY])
        self._rated, self._valence = rated[:, 0], valence[:, 0]
        self._plain = np.array([row.plain for row in listed])
        self._barred = np.array([[side in row.barred for row in listed] for side in POLARITIES])
        self._common = self.true.sum(axis=0) >= FEWEST_POSITIVES
        possible = {
            "f1": self._common.any(),
            "odds": self.judged.any(),
            "grades": self.graded.any(),
            "order": self.graded.any(),
            "ranks": self._common[:BASIC].sum() > 1,
            "valence": self._valence.any(),
            "sides": (np.abs(self._valence) >= POLAR).any(),
            "silence": self._plain.any(),
            "holds": True,
        }
        self.aims = {aim: weight for aim, weight in aims.items() if possible[aim]}

    def __call__(self, parameters: Parameters, habits: Array) -> Array:
        shortfalls = self._shortfalls(self.forward(parameters), parameters, habits, hard=False)
        return self.size * sum(weight * shortfalls[aim] for aim, weight in self.aims.items())

    def scores(self, parameters: Parameters) -> dict[str, float]:
        """With every label given or not, as a user sees it: 1 is perfect. The aims for sizes are correlations."""
        shortfalls = self._shortfalls(self.forward(parameters), parameters, np.zeros(len(CHANNELS)), hard=True)
        return {aim: round(1 - float(each), 3) for aim, each in shortfalls.items() if aim != "odds"}

    def _shortfalls(self, found: Outputs, parameters: Parameters, habits: Array, *, hard: bool) -> dict[str, Array]:
        def chance(margin: Array) -> Array:
            return 1.0 * (margin >= 0) if hard else 0.5 + 0.5 * anp.tanh(margin / 2)

        strength = anp.log(found.degrees + LEAST)
        clears = SHARPNESS * (strength - anp.log(found.needed + LEAST))
        below, above = (parameters.cuts[0] - found.score) / SIDE_WIDTH, (found.score - parameters.cuts[1]) / SIDE_WIDTH
        given, negative, positive = chance(clears), chance(below), chance(above)
        measures = {
            "f1": lambda: self._f1(given),
            "odds": lambda: self._odds(2 * strength + 2 + habits[self.labels - 1]),
            "grades": lambda: self._graded(found.degrees, hard),
            "order": lambda: self._order(found.degrees),
            "ranks": lambda: self._ranks(found.degrees, hard),
            "valence": lambda: 1 - _cosine(found.score * self._rated, self._valence),
            "sides": lambda: self._sides(negative, positive),
            "silence": lambda: self._silence(given, negative + positive),
            "holds": lambda: self._holds(clears, below, above, hard),
        }
        return {aim: measures[aim]() for aim in self.aims}

    def _f1(self, given: Array) -> Array:
        f1 = 2 * anp.sum(given * self.true, axis=0) / (anp.sum(given * self.judged + self.true, axis=0) + 1e-9)
        # The eight emotions count for more than the many dyads.
        weights = self._common * np.where(self.labels <= BASIC, 1, 0.4)
        return 1 - anp.dot(f1, weights) / weights.sum()

    def _odds(self, logits: Array) -> Array:
        """Log loss, whatever the thresholds. It alone can teach a word whose degree is far below them."""
        return anp.sum(self.judged * (anp.logaddexp(0, logits) - self.true * logits)) / self.size

    def _graded(self, degrees: Array, hard: bool) -> Array:
        if hard:
            felt = self.grades[:, :BASIC] > 0
            return 1 - np.corrcoef(degrees[:, :BASIC][felt], self.grades[:, :BASIC][felt])[0, 1]
        return anp.sum(self.graded * np.where(self.grades > 0, 1, ABSENT) * (degrees - self.grades) ** 2) / self.size

    def _order(self, degrees: Array) -> Array:
        """Whether each emotion's degrees rise with its grades, which is what sorting texts by it needs."""
        weights = self.graded * np.where(self.grades > 0, 1, ABSENT)
        weights = weights[:, (rated := weights.any(axis=0))] / weights.sum(axis=0)[rated]
        found, true = (each[:, rated] - anp.sum(weights * each[:, rated], axis=0) for each in (degrees, self.grades))
        spreads = anp.sum(weights * found**2, axis=0) * np.sum(weights * true**2, axis=0)
        return 1 - anp.mean(anp.sum(weights * found * true, axis=0) / anp.sqrt(spreads + 1e-9))

    def _ranks(self, degrees: Array, hard: bool) -> Array:
        """Whether the highest emotion is a true one, with every emotion counting alike."""
        true, judged, degrees = self.true[:, :BASIC], self.judged[:, :BASIC], degrees[:, :BASIC]
        weights = (true / np.maximum(true.sum(axis=0), FEWEST_POSITIVES)).max(axis=1)
        if hard:
            best = (degrees * judged).argmax(axis=1)
            return 1 - weights @ (true[np.arange(self.size), best] * (degrees.max(axis=1) > 0)) / weights.sum()
        votes = judged * anp.exp(degrees / RANK_WIDTH)
        right = (anp.sum(votes * true, axis=1) + 1e-9) / (anp.sum(votes, axis=1) + 1e-9)
        return 1 - anp.dot(right, weights) / weights.sum()

    def _sides(self, negative: Array, positive: Array) -> Array:
        value = self._valence
        sides = (
            (negative, value <= -POLAR),
            (1 - negative - positive, self._rated & (np.abs(value) < NEUTRAL)),
            (positive, value >= POLAR),
        )
        recalls = [anp.dot(given, true * 1.0) / true.sum() for given, true in sides if true.any()]
        return 1 - sum(recalls) / len(recalls)

    def _holds(self, clears: Array, below: Array, above: Array, hard: bool) -> Array:
        """For statements that must stay true: the cost of each grows for as long as it is missed by more."""
        negative, neutral, positive = self._barred
        misses = (
            (clears * (1 - 2 * self.true), self.judged),
            (below, negative),
            (above, positive),
            (-below, neutral & positive),
            (-above, neutral & negative),
        )
        costs = (
            anp.sum(asked * (miss > 0 if hard else anp.maximum(miss + SAFE, 0) ** 2 / (1 + anp.abs(miss + SAFE))))
            for miss, asked in misses
        )
        return sum(costs) / self.size

    def _silence(self, given: Array, polar: Array) -> Array:
        silent = anp.exp(anp.sum(anp.log(1 + 1e-9 - given), axis=1)) * (1 - polar)
        return 1 - anp.dot(silent, self._plain * 1.0) / self._plain.sum()


def _table(rows: Sequence[Mapping[str, float]], names: Sequence[str]) -> tuple[Bools, Floats]:
    table = np.array([[row.get(name, np.nan) for name in names] for row in rows], float)
    return ~np.isnan(table), np.nan_to_num(table)


def _cosine(found: Array, true: Floats) -> Array:
    """A correlation about zero, which is neutral. Corpora use the scale differently, so size is not compared."""
    return anp.dot(found, true) / anp.sqrt(anp.dot(found, found) * (true @ true) + 1e-9)
