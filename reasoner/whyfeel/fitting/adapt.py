"""Adapts the figures of a running engine to a user's labelled text."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import floor
from typing import NamedTuple

from whyfeel.analysis.mapping.fuzzy import FuzzySystem
from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import Adjustment
from whyfeel.core.ontology import EMOTIONS
from whyfeel.fitting.figures import Fit, Pull
from whyfeel.fitting.limits import RECOGNISERS_RULES, Leeway
from whyfeel.fitting.objective import Labelled
from whyfeel.fitting.traces import parse_all, trace

USERS_AIMS = {"odds": 1.0, "f1": 3.0, "grades": 10.0, "valence": 3.0, "sides": 1.0}
USERS_PULL = Pull(squared=20, absolute=0.5, gains=20, thresholds=100, iterations=40)
USERS_LEEWAY = Leeway(unwritten=0.6, written=0.4, new_emotion=0.3, kept=0.3, keeps_character=False)
"""In a user's field a word may well mean something else."""
EDITED = 0.75
"""An emotion that an expert gives a concept this strongly is still a label after learning, whatever the rows say."""


class Adapted(NamedTuple):
    adjustments: list[Adjustment]
    """To be added to the figures that the pipeline already has. None is for a concept with a user's own figure."""
    fuzzy: FuzzySystem
    present: dict[str, float]
    """The threshold of each label."""


def adapt(pipeline: Pipeline, rows: Sequence[Labelled], fixed: Collection[str] = ()) -> Adapted:
    """`fixed` concepts keep their figures."""
    # Once such a word has learned a feeling, the recogniser no longer weighs it down.
    spared = {rule.id for rule in pipeline.book.rules if rule.file in RECOGNISERS_RULES}
    traces, mapper = trace(pipeline, parse_all(pipeline, [row.text for row in rows]), spared), pipeline.mapper
    if not traces.concepts:
        return Adapted([], mapper.fuzzy, mapper.thresholds.present)
    pull = replace(USERS_PULL, leeway=replace(USERS_LEEWAY, fixed=frozenset(fixed)))
    fit = Fit(traces, rows, {row.corpus: USERS_AIMS for row in rows}, pipeline.knowledge, mapper, pull)
    fitted = fit.best({}, cuts=False)
    learned = fit.fitted_mapper(fitted)
    present = dict(learned.thresholds.present)
    for name, emotion in EMOTIONS.items():
        alone = learned.figures([{name: EDITED, POLARITY: 0.6 * EDITED * emotion.valence}], 0).emotions[name]
        present[name] = min(present[name], floor(100 * alone) / 100)
    return Adapted(fit.adjustments(fitted), learned.fuzzy, present)
