"""Fits how much affect each relation carries, by trying a few weights for each in turn."""

from dataclasses import replace

import numpy as np

from whyfeel.fitting.figures import prior_affect
from whyfeel.fitting.objective import Objective, Parameters
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.compiled import Fitted
from whyfeel.knowledge.shipped import Shipped

TRIALS = (0.85, 1.15)
"""No further: an expert's edit travels by the same weights, and must still arrive."""
SMALLEST_GAIN = 2.0
"""In log likelihood. A weight stays as written unless the corpora clearly prefer another."""


def fit_relation_weights(objective: Objective, shipped: Shipped, heads: Parameters) -> dict[str, float]:
    def loss(weights: dict[str, float]) -> float:
        knowledge = Knowledge(replace(shipped, fitted=Fitted(relation_weights=weights)))
        parameters = Parameters(prior_affect(objective, knowledge), np.zeros_like(heads.rules), heads.heads)
        return objective.judge(objective.evidence(parameters), heads.heads)[0]

    weights = {rule.id: 1.0 for rule in shipped.settings.rules if not rule.fixed}
    best = loss(weights)
    for rule in shipped.settings.rules:
        for trial in TRIALS if not rule.fixed else ():
            # No relation may carry more than it is given, or affect would grow as it travels.
            tried = weights | {rule.id: round(min(trial, 1 / rule.effect.scale), 2)}
            if (found := loss(tried)) < best - SMALLEST_GAIN:
                weights, best = tried, found
                break
    return weights
