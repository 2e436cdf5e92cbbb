"""The eight trained ANFIS models, evaluated side by side.

Each is a first-order Sugeno system whose rules all conclude `degree = gain × own evidence`, so no evidence gives no
degree. Fitting keeps the gains in order, so more evidence never gives less. This module computes what
pyfuzzy-toolbox's `forward_batch` does, for all eight at once and without that library's start-up time.
"""

import json
from collections.abc import Mapping
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from whyfeel.core.affect import Floats
from whyfeel.core.ontology import EMOTIONS

INPUTS = {
    "evidence": ("faint", "clear", "strong"),
    "lead": ("behind", "level", "ahead"),
    "polarity": ("negative", "slight", "positive"),
    "emphasis": ("low", "high"),
}
"""`lead` is an emotion's share of its own evidence and the strongest other's."""
FIRST_SETS = (((0.2, 0.5, 0.85), 0.16), ((0.25, 0.5, 0.8), 0.13), ((-0.7, 0.0, 0.7), 0.35), ((0.0, 0.6), 0.3))
"""Centres and width for each input, before training."""
GAINS = (0.25, 1.0)
RULES = tuple(product(*(range(len(terms)) for terms in INPUTS.values())))
Models = Mapping[str, Mapping[str, Any]]
"""Emotion → pyfuzzy-toolbox's `mf_params` and `consequent_params`."""


class FuzzySystem:
    def __init__(self, models: Models) -> None:
        self.models = models
        sets = [[[models[e]["mf_params"][i][term] for i, term in enumerate(rule)] for rule in RULES] for e in EMOTIONS]
        self._centres, self._widths = np.array(sets).transpose(3, 2, 0, 1).copy()  # inputs × emotions × rules
        self.gains: Floats = np.array([models[emotion]["consequent_params"] for emotion in EMOTIONS])[:, :, 1]

    @classmethod
    def read(cls, kb: Path) -> "FuzzySystem":
        return cls(json.loads((kb / "fitted" / "mapper.json").read_bytes()))

    def write(self, kb: Path) -> None:
        lines = (json.dumps({emotion: model})[1:-1] for emotion, model in self.models.items())
        (kb / "fitted" / "mapper.json").write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())

    def with_gains(self, gains: Floats) -> "FuzzySystem":
        return FuzzySystem(
            {name: model_of(self.models[name]["mf_params"], row) for name, row in zip(EMOTIONS, gains, strict=True)}
        )

    def firings(self, inputs: Floats) -> Floats:
        """Emotions × inputs → emotions × rules, each row summing to one."""
        strengths = np.exp(-0.5 * (((inputs.T[:, :, None] - self._centres) / self._widths) ** 2).sum(axis=0))
        normalised: Floats = strengths / strengths.sum(axis=1, keepdims=True)
        return normalised

    def gain(self, inputs: Floats) -> Floats:
        """For each emotion, the mean of its rules' gains, weighted by their firing."""
        gain: Floats = (self.firings(inputs) * self.gains).sum(axis=1)
        return gain

    def in_words(self, emotion: str, rule: int) -> str:
        terms = (f"{name} is {terms[at]}" for (name, terms), at in zip(INPUTS.items(), RULES[rule], strict=True))
        gain = self.models[emotion]["consequent_params"][rule][1]
        return f"if {emotion} {' and '.join(terms)}, then the gain is {gain:.2f}"


def first_sets() -> list[list[list[float]]]:
    return [[[centre, width] for centre in centres] for centres, width in FIRST_SETS]


def model_of(sets: Any, gains: Floats) -> dict[str, Any]:
    """As the toolbox holds it: of a rule's coefficients, only that of the evidence is not zero."""
    return {"mf_params": sets, "consequent_params": [[0, round(gain, 3), 0, 0, 0] for gain in gains.tolist()]}


def in_order(gains: Floats, valence: int) -> Floats:
    """The nearest gains that rise with evidence, lead, emphasis and a polarity of the emotion's own sign."""
    above = below = gains.reshape([len(terms) for terms in INPUTS.values()])
    for axis, sign in enumerate((1, 1, valence, 1)):
        if sign:
            above, below = _running(np.maximum, above, axis, sign), _running(np.minimum, below, axis, -sign)
    ordered: Floats = np.clip((above + below).ravel() / 2, *GAINS)
    return ordered


def _running(extreme: np.ufunc, values: Floats, axis: int, way: int) -> Floats:
    return (
        extreme.accumulate(values, axis) if way > 0 else np.flip(extreme.accumulate(np.flip(values, axis), axis), axis)
    )
