"""The eight trained ANFIS models, evaluated side by side.

Each is a first-order Sugeno system whose rules all conclude `degree = gain × own evidence`, so no evidence gives no
degree. Training (whyfeel.fitting.anfis) keeps the gains in order, so more evidence never gives less. This module
computes what pyfuzzy-toolbox's `forward_batch` does, for all eight at once and without that library's start-up time.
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
    "rival evidence": ("weak", "strong"),
    "polarity": ("negative", "neutral", "positive"),
    "emphasis": ("low", "high"),
}
RULES = tuple(product(*(range(len(terms)) for terms in INPUTS.values())))
Models = Mapping[str, Mapping[str, Any]]
"""Emotion → pyfuzzy-toolbox's `mf_params` and `consequent_params`."""


class FuzzySystem:
    def __init__(self, models: Models) -> None:
        self.models = models
        sets = [[[models[e]["mf_params"][i][term] for i, term in enumerate(rule)] for rule in RULES] for e in EMOTIONS]
        self._centres, self._widths = np.array(sets).transpose(3, 2, 0, 1).copy()  # inputs × emotions × rules
        self._gains = np.array([models[emotion]["consequent_params"] for emotion in EMOTIONS])[:, :, 1]

    @classmethod
    def read(cls, kb: Path) -> "FuzzySystem":
        return cls(json.loads((kb / "fitted" / "mapper.json").read_bytes()))

    def write(self, kb: Path) -> None:
        lines = (json.dumps({emotion: model})[1:-1] for emotion, model in self.models.items())
        (kb / "fitted" / "mapper.json").write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())

    def firings(self, inputs: Floats) -> Floats:
        """Emotions × inputs → emotions × rules, each row summing to one."""
        strengths = np.exp(-0.5 * (((inputs.T[:, :, None] - self._centres) / self._widths) ** 2).sum(axis=0))
        normalised: Floats = strengths / (strengths.sum(axis=1, keepdims=True) + 1e-10)
        return normalised

    def degrees(self, inputs: Floats, firings: Floats) -> Floats:
        degrees: Floats = np.minimum(inputs[:, 0] * (firings * self._gains).sum(axis=1), 1)
        return degrees

    def in_words(self, emotion: str, rule: int) -> str:
        terms = (f"{name} is {terms[at]}" for (name, terms), at in zip(INPUTS.items(), RULES[rule], strict=True))
        gain = self.models[emotion]["consequent_params"][rule][1]
        return f"if {emotion} {' and '.join(terms)}, then {emotion} is {gain:.2f} × its evidence"
