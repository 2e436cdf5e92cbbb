"""Fits how much affect each relation carries, by trying a few weights for each in turn."""

from dataclasses import replace

from whyfeel.fitting.figures import Fit
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.compiled import Fitted
from whyfeel.knowledge.shipped import Shipped

TRIALS = (0.85, 1.15)
"""No further: an expert's edit travels by the same weights, and must still arrive."""
SMALLEST_GAIN = 10.0
"""In the objective's units. A weight stays as written unless the corpora clearly prefer another."""


def fit_relation_weights(fit: Fit, shipped: Shipped) -> dict[str, float]:
    start = fit.start()

    def loss(weights: dict[str, float]) -> float:
        knowledge = Knowledge(replace(shipped, fitted=Fitted(relation_weights=weights)))
        return float(fit.loss(start._replace(affect=fit.affect_in(knowledge)[fit.live])))

    weights = {rule.id: 1.0 for rule in shipped.settings.rules if not rule.fixed}
    best = float(fit.loss(start))
    for rule in shipped.settings.rules:
        for trial in TRIALS if not rule.fixed else ():
            # No relation may carry more than it is given, or affect would grow as it travels.
            tried = weights | {rule.id: round(min(trial, 1 / rule.effect.scale), 2)}
            if tried != weights and (found := loss(tried)) < best - SMALLEST_GAIN:
                weights, best = tried, found
                break
    return weights
