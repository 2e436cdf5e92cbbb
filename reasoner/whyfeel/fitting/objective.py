"""How well a set of figures explains labelled text, with its gradient.

Corpora label by different habits, so each set of habits has a small head of its own (a bias for each emotion, and
slopes for the inputs that the fuzzy mapper also sees). The heads soak up those habits and are then thrown away.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from whyfeel.analysis.mapping.mapper import RIVALS, Thresholds
from whyfeel.core.affect import CHANNELS, COLUMN, POLARITY, Floats, Ints
from whyfeel.core.ontology import EMOTIONS
from whyfeel.fitting.corpora import Labelled
from whyfeel.fitting.traces import Traces
from whyfeel.knowledge.graph import group_rows

BASIC = len(EMOTIONS)
POLARITY_WEIGHT = 10.0
"""Brings a squared error in polarity to the scale of a label's log loss."""
HEAD = ("bias", "own", "rival", "polarity")


class Parameters(NamedTuple):
    affect: Floats
    """Concepts × the objective's channels."""
    rules: Floats
    """The logarithm of each rule's weight."""
    heads: Floats
    """`HEAD` × habits × channels."""


class Evidence(NamedTuple):
    totals: Floats
    """Texts × channels."""
    gross: Floats
    """Good plus bad polarity."""


class Objective:
    def __init__(self, traces: Traces, rows: Sequence[Labelled], thresholds: Thresholds) -> None:
        self.traces, self._half, self._reserve = traces, thresholds.half, thresholds.polarity["reserve"]
        judged = {channel for row in rows for channel in row.targets}
        self.channels = [c for c in CHANNELS if c == POLARITY or c in EMOTIONS or c in judged]
        self.columns = [COLUMN[channel] for channel in self.channels]
        self.corpora = list(dict.fromkeys(row.corpus for row in rows))
        self.corpus = np.array([self.corpora.index(row.corpus) for row in rows])
        self.habits = np.unique([row.habits for row in rows], return_inverse=True)[1]
        targets = np.array([[row.targets.get(channel, np.nan) for channel in self.channels] for row in rows])
        self.weights = ~np.isnan(targets) * np.array([row.weight for row in rows])[:, None]
        self.weights[:, 0] *= [POLARITY_WEIGHT * row.polarity_weight for row in rows]
        self.targets = np.nan_to_num(targets)
        self._by_habits = _indicator(self.habits, self.habits.max() + 1)
        # Mentions of one concept under one matrix share their work.
        text, concept, shape = traces.mentions.T
        pairs, self._pair = np.unique(shape * len(traces.concepts) + concept, return_inverse=True)
        pair_shape, self._pair_concept = np.divmod(pairs, len(traces.concepts))
        self._text, self._text_starts = text, group_rows(text, len(rows))[1]
        self._shape_starts = group_rows(pair_shape, len(traces.shapes))[1].tolist()
        self._shapes = traces.shapes[:, self.columns][:, :, self.columns]
        self._by_concept = _indicator(self._pair_concept, len(traces.concepts))
        size = len(text), len(traces.rules)
        self._steps = csr_array((np.ones(len(traces.steps)), tuple(traces.steps.T)), shape=size)

    def first_heads(self) -> Floats:
        heads = np.zeros((len(HEAD), self.habits.max() + 1, len(self.channels)))
        heads[0, :, 1:], heads[1, :, 1:], heads[1, :, 0] = -3, 5, 1
        return heads

    def evidence(self, parameters: Parameters) -> Evidence:
        spread, turned = self._forward(parameters)
        totals = spread @ turned
        totals[:, 1:] = np.maximum(totals[:, 1:], 0)  # a polarity that changed sign can turn into less than nothing
        return Evidence(totals, spread @ np.abs(turned[:, 0]))

    def __call__(self, parameters: Parameters) -> tuple[float, Parameters]:
        spread, turned = self._forward(parameters)
        totals, gross = spread @ turned, spread @ np.abs(turned[:, 0])
        loss, d_totals, d_gross, d_heads = self.judge(Evidence(totals, gross), parameters.heads)
        d_turned = spread.T @ d_totals
        d_turned[:, 0] += (spread.T @ d_gross) * np.sign(turned[:, 0])
        d_scales = np.einsum("ij,ij->i", d_totals[self._text], turned[self._pair])
        d_scales += d_gross[self._text] * np.abs(turned[:, 0])[self._pair]
        d_affect = self._by_concept @ self._turn(d_turned, self._shapes.transpose(0, 2, 1))
        return loss, Parameters(d_affect, self._steps.T @ (d_scales * spread.data), d_heads)

    def judge(self, evidence: Evidence, heads: Floats) -> tuple[float, Floats, Floats, Floats]:
        """The loss, and its gradients by the totals, the gross polarity and the heads."""
        totals, gross = evidence
        norm = np.hypot(self._reserve, gross)
        score = totals[:, 0] / norm
        room = np.maximum(totals, 0) + self._half
        own = 1 - self._half / room
        own[:, 0] = score
        rival, lean = np.zeros_like(own), np.zeros_like(own)
        rival[:, 1 : 1 + BASIC], lean[:, 1 : 1 + BASIC] = own[:, 1 : 1 + BASIC] @ RIVALS, score[:, None]
        bias, by_own, by_rival, by_lean = heads[:, self.habits]
        raw = bias + by_own * own + by_rival * rival + by_lean * lean
        losses = np.maximum(raw, 0) + np.log1p(np.exp(-np.abs(raw))) - self.targets * raw
        d_raw = expit(raw) - self.targets
        d_raw[:, 0] = raw[:, 0] - self.targets[:, 0]
        losses[:, 0] = d_raw[:, 0] ** 2 / 2
        d_raw *= self.weights
        d_own = d_raw * by_own
        d_own[:, 1 : 1 + BASIC] += (d_raw * by_rival)[:, 1 : 1 + BASIC] @ RIVALS
        d_score = d_own[:, 0] + (d_raw * by_lean)[:, 1 : 1 + BASIC].sum(axis=1)
        d_totals = d_own * self._half / room**2
        d_totals[:, 0] = d_score / norm
        d_heads = np.stack([self._by_habits @ part for part in (d_raw, d_raw * own, d_raw * rival, d_raw * lean)])
        return float((losses * self.weights).sum()), d_totals, -d_score * score * gross / norm**2, d_heads

    def _forward(self, parameters: Parameters) -> tuple[csr_array, Floats]:
        scales = self.traces.scales * np.exp(self._steps @ parameters.rules)
        size = len(self.targets), len(self._pair_concept)
        spread = csr_array((scales, self._pair, self._text_starts), shape=size)
        return spread, self._turn(parameters.affect[self._pair_concept], self._shapes)

    def _turn(self, values: Floats, shapes: Floats) -> Floats:
        starts = self._shape_starts
        return np.concatenate([values[starts[at] : starts[at + 1]] @ shape for at, shape in enumerate(shapes)])


def _indicator(keys: Ints, size: int) -> csr_array:
    """Sums rows by their keys."""
    return csr_array((np.ones(len(keys)), (keys, np.arange(len(keys)))), shape=(size, len(keys)))
