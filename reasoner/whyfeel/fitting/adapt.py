"""Adapts the figures of a running engine to a user's labelled text."""

from collections.abc import Sequence
from typing import NamedTuple

from whyfeel.fitting.corpora import Labelled
from whyfeel.fitting.figures import Pull, adjustments, fit_figures
from whyfeel.fitting.mapper import fit_mapper
from whyfeel.fitting.objective import Objective
from whyfeel.fitting.traces import parse_all, trace
from whyfeel.knowledge.facts import Adjustment
from whyfeel.mapping.fuzzy import FuzzySystem
from whyfeel.pipeline import Pipeline

USERS_PULL = Pull(squared=10, absolute=0.7, fewest_mentions=3)
"""Gentler than for the shipped figures: the user's rows are few, and are the very text that matters."""


class Adapted(NamedTuple):
    adjustments: list[Adjustment]
    """To be added to the figures that the pipeline already has. None is for a concept with a user's own figure."""
    fuzzy: FuzzySystem


def adapt(pipeline: Pipeline, rows: Sequence[Labelled]) -> Adapted:
    traces = trace(pipeline, parse_all(pipeline, [row.text for row in rows]))
    if not traces.concepts:
        return Adapted([], pipeline.mapper.fuzzy)
    objective = Objective(traces, rows, pipeline.mapper.thresholds)
    fitted = fit_figures(objective, pipeline.knowledge, (), USERS_PULL)
    fuzzy = fit_mapper(objective, objective.evidence(fitted), pipeline.mapper, afresh=False)
    return Adapted(adjustments(objective, pipeline.knowledge, fitted), fuzzy)
