"""Adapts the figures of a running engine to a user's labelled text."""

from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import replace
from math import floor
from typing import NamedTuple

import numpy as np

from whyfeel.analysis.mapping.fuzzy import FuzzySystem
from whyfeel.analysis.mapping.mapper import Mapper
from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.affect import POLARITY, Floats
from whyfeel.core.facts import Adjustment
from whyfeel.core.ontology import EMOTIONS
from whyfeel.fitting.corpora import Labelled
from whyfeel.fitting.figures import Pull, adjustments, fit_figures
from whyfeel.fitting.mapper import fit_mapper
from whyfeel.fitting.objective import Evidence, Objective
from whyfeel.fitting.traces import parse_all, trace
from whyfeel.knowledge.base import Knowledge

USERS_PULL = Pull(squared=45, absolute=0.3, fewest_mentions=5, written_growth=0.5)
"""Chosen on held-out parts of SemEval-2018's training tweets."""
THRESHOLDS = np.arange(0.1, 0.555, 0.01).round(2)
EDITED = 0.75
"""An emotion that an expert gives a concept this strongly is still a label after learning, whatever the rows say."""
FOLDS, FEWEST_POSITIVES, PLATEAU = 4, 20, 0.005


class Adapted(NamedTuple):
    adjustments: list[Adjustment]
    """To be added to the figures that the pipeline already has. None is for a concept with a user's own figure."""
    fuzzy: FuzzySystem
    present: dict[str, float]
    """The threshold of each label."""


def adapt(pipeline: Pipeline, rows: Sequence[Labelled], fixed: Collection[str] = ()) -> Adapted:
    """`fixed` concepts keep their figures."""
    traces, mapper = trace(pipeline, parse_all(pipeline, [row.text for row in rows])), pipeline.mapper
    if not traces.concepts:
        return Adapted([], mapper.fuzzy, mapper.thresholds.present)
    objective = Objective(traces, rows, mapper.thresholds)
    pull = replace(USERS_PULL, fixed=frozenset(fixed))
    fitted = fit_figures(objective, pipeline.knowledge, (), pull)
    evidence = _unseen_evidence(objective, pipeline.knowledge, pull)
    fuzzy = fit_mapper(objective, evidence, mapper, afresh=False)
    learned = replace(mapper, fuzzy=fuzzy)
    present = mapper.thresholds.present | _thresholds(objective, evidence, learned)
    for name, emotion in EMOTIONS.items():
        alone = learned.figures([{name: EDITED, POLARITY: 0.6 * EDITED * emotion.valence}], 0).emotions[name]
        present[name] = min(present[name], floor(100 * alone) / 100)
    return Adapted(adjustments(objective, pipeline.knowledge, fitted), fuzzy, present)


def _unseen_evidence(objective: Objective, knowledge: Knowledge, pull: Pull) -> Evidence:
    """Each row's evidence under figures fitted without it, as a new text's will be. Its own would flatter it."""
    fold = np.arange(len(objective.targets)) % FOLDS
    totals, gross = np.zeros(objective.targets.shape), np.zeros(len(fold))
    for left_out in (fold == number for number in range(FOLDS)):
        others = copy(objective)
        others.weights = objective.weights * ~left_out[:, None]
        found = objective.evidence(fit_figures(others, knowledge, (), pull))
        totals[left_out], gross[left_out] = found.totals[left_out], found.gross[left_out]
    return Evidence(totals, gross)


def _thresholds(objective: Objective, evidence: Evidence, mapper: Mapper) -> dict[str, float]:
    """For each label that is judged yes or no, the middle of the thresholds that give about the best F1."""
    results = []
    for totals, gross, emphasis in zip(
        evidence.totals.tolist(), evidence.gross.tolist(), objective.traces.emphasis, strict=True
    ):
        good = dict(zip(objective.channels, totals, strict=True)) | {POLARITY: (gross + totals[0]) / 2}
        figures = mapper.figures([good, {POLARITY: (totals[0] - gross) / 2}], emphasis)
        results.append(figures.emotions | figures.dyads)
    strongest = np.array([max(degrees[name] for name in EMOTIONS) for degrees in results])
    thresholds = {}
    for column, name in list(enumerate(objective.channels))[1:]:
        judged = objective.weights[:, column] > 0
        true = objective.targets[judged, column]
        if np.isin(true, (0, 1)).all() and min(true.sum(), (1 - true).sum()) >= FEWEST_POSITIVES:
            shadow = mapper.thresholds.shadow if name in EMOTIONS else 0
            own = np.array([degrees[name] for degrees in results])
            f1 = f1_by_threshold(THRESHOLDS, own[judged], strongest[judged], true, shadow)
            thresholds[name] = round(float(np.median(THRESHOLDS[f1 >= f1.max() - PLATEAU])), 2)
    return thresholds


def f1_by_threshold(tried: Floats, degrees: Floats, strongest: Floats, true: Floats, shadow: float) -> Floats:
    """One label's F1 at each threshold, which each row's strongest emotion raises as `Thresholds.needed` does."""
    claimed = degrees >= tried[:, None] * (1 - shadow) + strongest * shadow
    f1: Floats = 2 * (claimed @ true) / np.maximum(claimed.sum(axis=1) + true.sum(), 1)
    return f1
