"""Trains the eight ANFIS models on pyfuzzy-toolbox, under the constraints that make their answers sane.

The library's own learning steps are replaced: its premise gradients are wrong, and its least squares knows no
constraints. Gaussian sets of one width give each input's higher sets more of the vote as the input grows; with gains
in order along that input, the output can then only move one way. No set gets narrower than it starts.
"""

import contextlib
import io
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, minimize

from whyfeel.analysis.mapping.fuzzy import FIRST_SETS, GAINS, INPUTS, RULES, FuzzySystem, first_sets, in_order, model_of
from whyfeel.analysis.mapping.mapper import Mapper
from whyfeel.analysis.mapping.settings import Thresholds
from whyfeel.core.affect import VALENCE, Floats
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.fitting.figures import Fit
from whyfeel.fitting.objective import ABSENT

with contextlib.redirect_stdout(io.StringIO()):  # it prints when imported
    from fuzzy_systems.learning.anfis import ANFIS

EPOCHS = 12
LEARNING_RATE = 0.02
PULL = 0.08
"""Holds the gains near those that training starts from, most of all for a rule that little data reaches."""
CLOSEST_CENTRES = 0.15
FIRST_GAIN, BY_LEAD, BY_POLARITY = 0.7, np.array([0.7, 1, 1.1]), 1.25
"""At first, a lead over the other emotions raises a rule's gain, and so does an agreeing polarity."""
FIRST_THRESHOLDS = Thresholds(dict.fromkeys(EMOTIONS, 0.21) | dict.fromkeys(DYADS, 0.32), -0.2, 0.2)
FEWEST_ROWS = 100
_TERMS = np.array(RULES)


def first_model(valence: int) -> dict[str, Any]:
    """`valence` is the sign of the polarity that goes with the emotion."""
    return model_of(first_sets(), FIRST_GAIN * BY_LEAD[_TERMS[:, 1]] * BY_POLARITY ** (valence * (_TERMS[:, 2] - 1)))


class OrderedANFIS(ANFIS):  # type: ignore[misc]
    def __init__(self, valence: int, model: Mapping[str, Any] | None = None) -> None:
        """`model` is one to start from."""
        super().__init__(len(INPUTS), [len(terms) for terms in INPUTS.values()], "gaussmf", LEARNING_RATE)
        model, self._valence = model or first_model(valence), valence
        self.mf_params = [np.array(sets) for sets in model["mf_params"]]
        self.consequent_params = np.array(model["consequent_params"], float)
        self._first_gains = self.consequent_params[:, 1].copy()
        self._rule_indices_cache = list(RULES)
        self.weights: Floats | float = 1.0
        """Of the rows, with a mean of one."""
        # Each row is the step in gain from one rule to the next along an input, and the sign that it must have.
        steps, signs = [], []
        for axis, sign in enumerate((1, 1, valence, 1)):
            for rule, terms in enumerate(RULES):
                if (higher := (*terms[:axis], terms[axis] + 1, *terms[axis + 1 :])) in RULES:
                    steps.append(np.eye(len(RULES))[RULES.index(higher)] - np.eye(len(RULES))[rule])
                    signs.append(sign)
        self._ordered = (np.array(steps) * np.array(signs)[:, None])[np.array(signs) != 0]

    def stored(self) -> dict[str, Any]:
        gains = in_order(self.consequent_params[:, 1], self._valence)  # the solver keeps order only within a tolerance
        return model_of([sets.round(3).tolist() for sets in self.mf_params], gains)

    def premise_gradient(self, inputs: Floats, targets: Floats) -> list[Floats]:
        """Of half the mean squared error, by each input's sets."""
        firings, gains = self._firings(inputs), self.consequent_params[:, 1]
        gain = firings @ gains
        errors = (inputs[:, 0] * gain - targets) * self.weights / len(targets)
        pulls = (errors * inputs[:, 0])[:, None] * firings * (gains - gain[:, None])
        gradients = []
        for axis, sets in enumerate(self.mf_params):
            by_set = pulls @ np.eye(len(sets))[_TERMS[:, axis]]
            distance = (inputs[:, axis, None] - sets[:, 0]) / sets[:, 1]
            gradients.append(
                np.stack([(by_set * distance**power).sum(axis=0) / sets[:, 1] for power in (1, 2)], axis=1)
            )
        return gradients

    def _firings(self, inputs: Floats) -> Floats:
        firings = np.ones((len(inputs), len(RULES)))
        for axis, sets in enumerate(self.mf_params):
            firings *= np.exp(-0.5 * ((inputs[:, axis, None] - sets[:, 0]) / sets[:, 1]) ** 2)[:, _TERMS[:, axis]]
        firings /= firings.sum(axis=1, keepdims=True)
        return firings

    def _create_batches(self, inputs: Floats, targets: Floats, *_: Any, **__: Any) -> list[tuple[Floats, Floats]]:
        return [(inputs, targets)]  # one batch, unshuffled, so that training is the same every time

    def _adjust_consequents_least_squares(self, inputs: Floats, targets: Floats) -> None:
        design = self._firings(inputs) * inputs[:, :1]
        weighted = design.T * self.weights / len(targets)
        square = weighted @ design + PULL / len(RULES) * np.eye(len(RULES))
        linear = weighted @ targets + PULL / len(RULES) * self._first_gains
        unit = 1 / square.diagonal().mean()
        self.consequent_params[:, 1] = minimize(
            lambda gains: (unit * (gains @ square @ gains / 2 - linear @ gains), unit * (square @ gains - linear)),
            self.consequent_params[:, 1],
            jac=True,
            method="SLSQP",
            bounds=Bounds(*GAINS),
            constraints=LinearConstraint(self._ordered, 0, np.inf),
        ).x

    def _adjust_premises_gradient(self, inputs: Floats, targets: Floats) -> tuple[float, float]:
        gradients = self.premise_gradient(inputs, targets)
        size = float(np.sqrt(sum((gradient**2).sum() for gradient in gradients)))
        for sets, gradient, (_, narrowest) in zip(self.mf_params, gradients, FIRST_SETS, strict=True):
            step = self.lr * gradient / (size + 1e-12)
            apart = CLOSEST_CENTRES * np.arange(len(sets))
            sets[:, 0] = np.maximum.accumulate(sets[:, 0] - step[:, 0] - apart) + apart
            sets[:, 1] = max(sets[0, 1] - step[:, 1].sum(), narrowest)
        return size, self.lr


def train(
    inputs: Floats, targets: Floats, weights: Floats, valence: int, model: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    anfis = OrderedANFIS(valence, model)
    anfis.weights = weights / weights.mean()
    anfis.fit(inputs, targets, epochs=EPOCHS, verbose=False)
    return anfis.stored()


def untrained(mapper: Mapper) -> Mapper:
    models = {name: first_model(valence) for name, valence in VALENCE.items()}
    return replace(mapper, thresholds=FIRST_THRESHOLDS, fuzzy=FuzzySystem(models))


def trained(fit: Fit) -> Mapper:
    """The fit's mapper, with each model trained on the graded rows that have evidence for its emotion."""
    graded = [each for each in fit.objectives.values() if "grades" in each.aims]
    models = dict(fit.mapper.fuzzy.models)
    if not graded:
        return fit.mapper
    inputs = np.concatenate([np.stack(each.forward(fit.start()).inputs, axis=2) for each in graded], axis=1)
    grades = np.concatenate([each.grades[:, : len(EMOTIONS)] for each in graded])
    weights = np.concatenate([each.graded[:, : len(EMOTIONS)] * each.aims["grades"] for each in graded])
    weights *= np.where(grades > 0, 1, ABSENT)
    for at, (name, valence) in enumerate(VALENCE.items()):
        rows = (weights[:, at] > 0) & (inputs[at, :, 0] > 0)
        if rows.sum() >= FEWEST_ROWS:
            models[name] = train(inputs[at, rows], grades[rows, at], weights[rows, at], valence)
    return replace(fit.mapper, fuzzy=FuzzySystem(models))
