"""Trains the eight ANFIS models on pyfuzzy-toolbox, under the constraints that make their answers sane.

The library's own learning steps are replaced: its premise gradients are wrong, and its least squares knows no
constraints. Gaussian sets of one width give each input's higher sets more of the vote as the input grows; with gains
in order along that input, the output can then only move one way.
"""

import contextlib
import io
from collections.abc import Mapping
from typing import Any

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, minimize

from whyfeel.analysis.mapping.fuzzy import INPUTS, RULES
from whyfeel.core.affect import Floats

with contextlib.redirect_stdout(io.StringIO()):  # it prints when imported
    from fuzzy_systems.learning.anfis import ANFIS

EPOCHS = 12
LEARNING_RATE = 0.02
GAINS = (0.15, 1.3)
PULL = 0.08
"""Holds the gains near those that training starts from, most of all for a rule that little data reaches."""
CLOSEST_CENTRES = 0.15
FIRST_SETS = (((0.05, 0.4, 0.75), 0.22), ((0.0, 0.8), 0.4), ((-1.0, 0.0, 1.0), 0.55), ((0.0, 0.7), 0.35))
"""Centres and width for each input. No set may get narrower than it starts, so degrees change smoothly."""
FIRST_GAIN, BY_RIVAL, BY_POLARITY = 0.75, np.array([0.42, 0.5, 0.72]), 1.9
"""At first, a strong rival lowers a rule's gain (least for strong evidence), and an agreeing polarity raises it."""
_TERMS = np.array(RULES)


class OrderedANFIS(ANFIS):  # type: ignore[misc]
    def __init__(self, valence: int, model: Mapping[str, Any] | None = None) -> None:
        """`valence` is the sign of the polarity that goes with the emotion; `model` is one to start from."""
        super().__init__(len(INPUTS), [len(terms) for terms in INPUTS.values()], "gaussmf", LEARNING_RATE)
        first = [[(centre, width) for centre in centres] for centres, width in FIRST_SETS]
        self.mf_params = [np.array(sets) for sets in (model["mf_params"] if model else first)]
        self.consequent_params = np.zeros((len(RULES), len(INPUTS) + 1))
        self.consequent_params[:, 1] = (
            FIRST_GAIN * BY_RIVAL[_TERMS[:, 0]] ** _TERMS[:, 1] * BY_POLARITY ** (valence * (_TERMS[:, 2] - 1))
        )
        if model:
            self.consequent_params = np.array(model["consequent_params"], float)
        self._first_gains = self.consequent_params[:, 1].copy()
        self._rule_indices_cache = list(RULES)
        self.weights: Floats | float = 1.0
        """Of the rows, with a mean of one."""
        # Each row is the step in gain from one rule to the next along an input, and the sign that it must have.
        steps, signs = [], []
        for axis, sign in enumerate((1, -1, valence, 1)):
            for rule, terms in enumerate(RULES):
                if (higher := (*terms[:axis], terms[axis] + 1, *terms[axis + 1 :])) in RULES:
                    steps.append(np.eye(len(RULES))[RULES.index(higher)] - np.eye(len(RULES))[rule])
                    signs.append(sign)
        self._ordered = (np.array(steps) * np.array(signs)[:, None])[np.array(signs) != 0]

    def stored(self) -> dict[str, Any]:
        consequents = self.consequent_params.copy()
        for _ in RULES:  # the solver meets its constraints only to within a tolerance
            for step in self._ordered:
                consequents[step.argmax(), 1] = max(consequents[step.argmax(), 1], consequents[step.argmin(), 1])
        return {
            "mf_params": [sets.round(3).tolist() for sets in self.mf_params],
            "consequent_params": consequents.round(3).tolist(),
        }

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
        firings /= firings.sum(axis=1, keepdims=True) + 1e-10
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
