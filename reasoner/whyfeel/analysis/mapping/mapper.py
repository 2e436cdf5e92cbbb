"""From the contributions of a proof, and nothing else, to the figures of a result."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import hypot, sqrt
from pathlib import Path
from typing import NamedTuple

import numpy as np

from whyfeel.analysis.mapping.fuzzy import INPUTS, FuzzySystem
from whyfeel.core.affect import CHANNELS, POLARITY, Affect, Floats
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.core.proof import Mapping
from whyfeel.core.result import Dominant, Polarity
from whyfeel.core.yamlfile import read_yaml

DECIMALS = 4
_APART = np.abs(np.subtract.outer(*[np.arange(len(EMOTIONS))] * 2))
RIVALS = np.minimum(_APART, len(EMOTIONS) - _APART) > 1
"""Neighbours on the wheel go together; the others compete."""


class Figures(NamedTuple):
    polarity: Polarity
    emotions: dict[str, float]
    dyads: dict[str, float]
    labels: tuple[str, ...]
    dominant: Dominant | None
    ambiguous: bool


@dataclass(frozen=True)
class Thresholds:
    """rules/mapping.yaml, which explains each."""

    half: float
    polarity: dict[str, float]
    ambiguous: dict[str, float]
    present: dict[str, float]
    shadow: float
    basic: float
    intense: float
    shares: dict[str, float]

    @classmethod
    def read(cls, rules: Path) -> "Thresholds":
        data = read_yaml(rules / "mapping.yaml", "rules/mapping.yaml").fields()
        dyads = data["dyads"].fields()
        polarity, ambiguous, present, shares = (
            {key: value.read(float) for key, value in node.fields().items()}
            for node in (data["polarity"], data["ambiguous"], data["present"], dyads["shares"])
        )
        return cls(
            data["half"].read(float),
            polarity,
            ambiguous,
            dict.fromkeys(DYADS, dyads["present"].read(float)) | present,
            data["shadow"].read(float),
            data["basic"].read(float),
            data["intense"].read(float),
            dict.fromkeys(DYADS, dyads["usual share"].read(float)) | shares,
        )

    def needed(self, name: str, strongest: float) -> float:
        """The degree at which a label is present, in a text whose strongest emotion has the degree `strongest`."""
        alone = self.present[name]
        return alone + self.shadow * (strongest - alone) if strongest > alone and name in EMOTIONS else alone


@dataclass(frozen=True)
class Mapper:
    thresholds: Thresholds
    fuzzy: FuzzySystem

    def adapted(self, fuzzy: FuzzySystem, present: dict[str, float]) -> "Mapper":
        """With other fuzzy models, and other thresholds for the labels that `present` names."""
        return Mapper(replace(self.thresholds, present=self.thresholds.present | present), fuzzy)

    def figures(self, contributions: Iterable[Affect], emphasis: float) -> Figures:
        totals, good, bad = add_up(contributions)
        polarity = self.polarity(good, bad)
        inputs = self.inputs(totals, polarity.score, emphasis)
        degrees = self.fuzzy.degrees(inputs, self.fuzzy.firings(inputs)).round(DECIMALS).tolist()
        emotions = dict(zip(EMOTIONS, degrees, strict=True))
        limits, dyads = self.thresholds, {}
        for name, (one, other) in DYADS.items():
            blend = limits.shares[name] * sqrt(emotions[one] * emotions[other])
            direct = totals[name] / (totals[name] + limits.half)
            dyads[name] = round(direct + blend - direct * blend, DECIMALS) if direct or blend else 0.0
        top = max(degrees)
        present = {name: at for name, at in (emotions | dyads).items() if at and at >= limits.needed(name, top)}
        labels = tuple(sorted(present, key=lambda name: -present[name]))
        dominant = next((self._dominant(name, emotions[name]) for name in labels if name in EMOTIONS), None)
        doubt = limits.ambiguous
        conflict = min(good, bad) >= max(doubt["conflict"], doubt["share"] * max(good, bad))
        faint = doubt["faint from"] <= abs(polarity.score) < doubt["faint to"]
        return Figures(polarity, emotions, dyads, labels, dominant, conflict or faint)

    def mappings(self, contributions: Iterable[Affect], emphasis: float) -> tuple[Mapping, ...]:
        """The fuzzy step of the proof, for each emotion that has evidence."""
        totals, good, bad = add_up(contributions)
        inputs = self.inputs(totals, self.polarity(good, bad).score, emphasis)
        firings = self.fuzzy.firings(inputs)
        degrees = self.fuzzy.degrees(inputs, firings).round(DECIMALS).tolist()
        return tuple(
            Mapping(
                emotion,
                dict(zip(INPUTS, inputs[at].round(DECIMALS).tolist(), strict=True)),
                self.fuzzy.in_words(emotion, int(firings[at].argmax())),
                round(float(firings[at].max()), DECIMALS),
                degrees[at],
            )
            for at, emotion in enumerate(EMOTIONS)
            if totals[emotion]
        )

    def polarity(self, good: float, bad: float) -> Polarity:
        limits = self.thresholds.polarity
        score = round((good - bad) / hypot(limits["reserve"], good + bad), DECIMALS) + 0.0
        label = "negative" if score < limits["negative below"] else "neutral"
        return Polarity(score, "positive" if score > limits["positive above"] else label)

    def inputs(self, totals: Affect, score: float, emphasis: float) -> Floats:
        """Emotions × the fuzzy system's inputs."""
        own = np.array([totals[emotion] for emotion in EMOTIONS])
        own /= own + self.thresholds.half
        inputs = np.empty((len(EMOTIONS), len(INPUTS)))
        inputs[:, 0], inputs[:, 1], inputs[:, 2], inputs[:, 3] = own, (RIVALS * own).max(axis=1), score, emphasis
        return inputs

    def _dominant(self, name: str, degree: float) -> Dominant:
        emotion, limits = EMOTIONS[name], self.thresholds
        return Dominant(
            name, emotion.intense if degree >= limits.intense else name if degree >= limits.basic else emotion.mild
        )


def add_up(contributions: Iterable[Affect]) -> tuple[Affect, float, float]:
    """The total of each channel, and the totals of good and of bad polarity."""
    totals, good, bad = dict.fromkeys(CHANNELS, 0.0), 0.0, 0.0
    for contribution in contributions:
        for channel, value in contribution.items():
            totals[channel] += value
        polarity = contribution.get(POLARITY, 0.0)
        good, bad = (good + polarity, bad) if polarity > 0 else (good, bad - polarity)
    return totals, good, bad
