"""Trains the fuzzy mapper on the evidence that fitted figures give."""

import numpy as np

from whyfeel.analysis.mapping.fuzzy import FuzzySystem
from whyfeel.analysis.mapping.mapper import Mapper
from whyfeel.core.affect import Floats
from whyfeel.core.ontology import EMOTIONS
from whyfeel.fitting.anfis import train
from whyfeel.fitting.objective import Evidence, Objective

FEWEST_ROWS = 100
USUAL_GAIN = 0.75
"""The rows that have an emotion are weighted to give this gain on average. Otherwise its degree would say how often
a corpus's labellers chose it, and the degrees of a rare emotion and a common one could not be compared."""


def fuzzy_inputs(objective: Objective, evidence: Evidence, mapper: Mapper) -> Floats:
    """Texts × emotions × the fuzzy system's inputs."""
    inputs = []
    for totals, gross, emphasis in zip(
        evidence.totals.tolist(), evidence.gross.tolist(), objective.traces.emphasis, strict=True
    ):
        score = mapper.polarity((gross + totals[0]) / 2, (gross - totals[0]) / 2).score
        inputs.append(mapper.inputs(dict(zip(objective.channels, totals, strict=True)), score, emphasis))
    return np.array(inputs)


def fit_mapper(objective: Objective, evidence: Evidence, mapper: Mapper, *, afresh: bool) -> FuzzySystem:
    """An emotion keeps the model that it has if it has too few labelled rows, or none that tells against it."""
    inputs, models = fuzzy_inputs(objective, evidence, mapper), dict(mapper.fuzzy.models)
    for at, (name, emotion) in enumerate(EMOTIONS.items()):
        column = objective.channels.index(name)
        rows = (objective.weights[:, column] >= 1) & (inputs[:, at, 0] > 0)
        if rows.sum() >= FEWEST_ROWS and (objective.targets[rows, column] < 1).any():
            start = None if afresh else models[name]
            own, labelled = inputs[rows, at, 0], objective.targets[rows, column]
            weight = USUAL_GAIN * (own @ (1 - labelled)) / max((1 - USUAL_GAIN * own) @ labelled, 1)
            models[name] = train(inputs[rows, at], labelled, 1 + (weight - 1) * labelled, emotion.valence, start)
    return FuzzySystem(models)
