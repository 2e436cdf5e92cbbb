"""From the contributions of a proof, and nothing else, to the figures of a result.

Each number is rounded as the proof prints it before it is used, so that a reader's calculator gives the same answer.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import hypot, sqrt
from pathlib import Path
from typing import NamedTuple

import numpy as np

from whyfeel.analysis.mapping.fuzzy import INPUTS, FuzzySystem
from whyfeel.analysis.mapping.intensity import Intensities
from whyfeel.analysis.mapping.settings import Settings, Thresholds
from whyfeel.core import proof
from whyfeel.core.affect import POLARITY, Affect, Floats
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.core.proof import RECOGNISED, Blend, Naming, Wording
from whyfeel.core.result import Dominant, Polarity
from whyfeel.core.yamlfile import read_yaml
from whyfeel.knowledge.graph import Graph

AMOUNT_PLACES, WORKING_PLACES, DECIMALS = 2, 3, 4
Wordings = Callable[[int], Wording] | None
"""Gives the wording of the piece of evidence at a place."""


class Figures(NamedTuple):
    polarity: Polarity
    emotions: dict[str, float]
    dyads: dict[str, float]
    labels: tuple[str, ...]
    dominant: Dominant | None
    ambiguous: bool


class Working(NamedTuple):
    """The mapper's part of a proof."""

    mappings: tuple[proof.Mapping, ...]
    blends: tuple[Blend, ...]
    naming: Naming | None
    reserve: float


class Totals(NamedTuple):
    evidence: Affect
    """For each emotion and dyad that has any."""
    good: float
    bad: float


@dataclass(frozen=True)
class Mapper:
    settings: Settings
    intensities: Intensities
    thresholds: Thresholds
    fuzzy: FuzzySystem

    @classmethod
    def read(cls, rules: Path, kb: Path, graph: Graph) -> "Mapper":
        data = read_yaml(rules / "mapping.yaml", "rules/mapping.yaml").fields()
        intensities = Intensities.read(data["intensity"], graph)
        return cls(Settings.read(data), intensities, Thresholds.read(kb), FuzzySystem.read(kb))

    def adapted(self, fuzzy: FuzzySystem, present: dict[str, float]) -> "Mapper":
        """With other fuzzy models, and other thresholds for the labels that `present` names."""
        thresholds = replace(self.thresholds, present=self.thresholds.present | present)
        return replace(self, thresholds=thresholds, fuzzy=fuzzy)

    def figures(self, contributions: Iterable[Affect], emphasis: float, wordings: Wordings = None) -> Figures:
        pieces = list(contributions)
        evidence, good, bad = add_up(pieces)
        polarity = self.polarity(good, bad)
        emotions, dyads = dict.fromkeys(EMOTIONS, 0.0), dict.fromkeys(DYADS, 0.0)
        if evidence:
            inputs = self.inputs(evidence, polarity.score, emphasis)
            degrees = inputs[:, 0] * self.fuzzy.gain(inputs).round(WORKING_PLACES)
            emotions = dict(zip(EMOTIONS, degrees.round(DECIMALS).tolist(), strict=True))
            dyads = self._dyads(evidence, emotions)
        lowest = self.thresholds.present
        present = {n: at for n, at in (emotions | dyads).items() if at >= lowest[n] and at >= self.needed(n, emotions)}
        labels = tuple(sorted(present, key=lambda name: -present[name]))
        first = next((name for name in labels if name in EMOTIONS), None)
        dominant = Dominant(first, self._named(first, pieces, wordings)[0]) if first else None
        doubt = self.settings.ambiguous
        conflict = min(good, bad) >= max(doubt["conflict"], doubt["share"] * max(good, bad))
        faint = doubt["faint from"] <= abs(polarity.score) < doubt["faint to"]
        return Figures(polarity, emotions, dyads, labels, dominant, conflict or faint)

    def working(self, contributions: Sequence[Affect], emphasis: float, wordings: Wordings = None) -> Working:
        """The steps to each degree of an emotion that has evidence, to each dyad that is a label, and to the name."""
        figures, evidence = self.figures(contributions, emphasis, wordings), add_up(contributions).evidence
        inputs = self.inputs(evidence, figures.polarity.score, emphasis)
        firings, gains = self.fuzzy.firings(inputs), self.fuzzy.gain(inputs).round(WORKING_PLACES).tolist()
        mappings = tuple(
            proof.Mapping(
                emotion,
                dict(zip(INPUTS, inputs[at].round(DECIMALS).tolist(), strict=True)),
                self.fuzzy.in_words(emotion, int(firings[at].argmax())),
                round(float(firings[at].max()), DECIMALS),
                figures.emotions[emotion],
                gains[at],
                self._reserve(evidence),
            )
            for at, emotion in enumerate(EMOTIONS)
            if emotion in evidence
        )
        reserve, shares = self._dyads_reserve(evidence), self.settings.shares
        blends = tuple(Blend(n, reserve, shares[n], figures.dyads[n]) for n in figures.labels if n in DYADS)
        naming = self._named(figures.dominant.emotion, contributions, wordings)[1] if figures.dominant else None
        return Working(mappings, blends, naming, self.settings.polarity_reserve)

    def needed(self, name: str, emotions: Mapping[str, float]) -> float:
        """The degree at which a label is present, in a text whose eight emotions have these degrees."""
        alone, strongest = self.thresholds.present[name], max(emotions.values())
        background = sum(emotions.values()) / len(emotions) - self.settings.mixed_from
        return max(alone, min(self.settings.stands_out * background, strongest))

    def polarity(self, good: float, bad: float) -> Polarity:
        score = round((good - bad) / hypot(self.settings.polarity_reserve, good + bad), DECIMALS) + 0.0
        label = "negative" if score < self.thresholds.negative_below else "neutral"
        return Polarity(score, "positive" if score > self.thresholds.positive_above else label)

    def inputs(self, evidence: Affect, score: float, emphasis: float) -> Floats:
        """Emotions × the fuzzy system's inputs."""
        own, reserve = [evidence.get(emotion, 0.0) for emotion in EMOTIONS], self._reserve(evidence)
        second, first = sorted(own)[-2:]
        leads = (each and each / (each + (second if each == first else first)) for each in own)
        return np.array([(e / hypot(e, reserve), lead, score, emphasis) for e, lead in zip(own, leads, strict=True)])

    def _reserve(self, evidence: Affect) -> float:
        """A long text has much evidence for every emotion, so there each is measured against the mean of the eight."""
        return max(self.settings.reserve, mean_evidence(evidence))

    def _dyads_reserve(self, evidence: Affect) -> float:
        """A dyad's own evidence is measured against the strongest emotion's, or a long text would have them all."""
        return max(self.settings.reserve, *(evidence.get(emotion, 0.0) for emotion in EMOTIONS))

    def _dyads(self, evidence: Affect, emotions: Mapping[str, float]) -> dict[str, float]:
        reserve, shares, dyads = self._dyads_reserve(evidence), self.settings.shares, {}
        for name, (one, other) in DYADS.items():
            blend = shares[name] * sqrt(emotions[one] * emotions[other])
            direct = evidence[name] / hypot(evidence[name], reserve) if name in evidence else 0.0
            dyads[name] = round(1 - (1 - direct) * (1 - blend), DECIMALS) if direct or blend else 0.0
        return dyads

    def _named(self, emotion: str, pieces: Sequence[Affect], wordings: Wordings) -> tuple[str, Naming]:
        """The text's own words know the intensity better than a situation that it is only like."""
        amounts = [piece.get(emotion, 0.0) for piece in pieces]
        ranked = sorted(range(len(amounts)), key=lambda at: -amounts[at])
        leading = (at for at in ranked if amounts[at] >= self.intensities.own_words * amounts[ranked[0]])
        at = next((at for at in leading if not wordings or RECOGNISED not in wordings(at).rules), ranked[0])
        return self.intensities.name(emotion, at, amounts[at], wordings(at) if wordings else Wording("", {}, ()))


def mean_evidence(evidence: Affect) -> float:
    """Of the eight emotions."""
    return round(sum(evidence.get(emotion, 0.0) for emotion in EMOTIONS) / len(EMOTIONS), AMOUNT_PLACES)


def add_up(contributions: Iterable[Affect]) -> Totals:
    """Good and bad polarity are sums. An emotion's evidence is the root of a sum of squares, so hints do not add up."""
    squares: Affect = {}
    good = bad = 0.0
    for contribution in contributions:
        for channel, value in contribution.items():
            amount = round(value, AMOUNT_PLACES)
            if channel == POLARITY:
                good, bad = (good + amount, bad) if amount > 0 else (good, bad - amount)
            elif amount > 0:
                squares[channel] = squares.get(channel, 0.0) + amount * amount
    evidence = {channel: round(sqrt(total), WORKING_PLACES) for channel, total in squares.items()}
    return Totals(evidence, round(good, AMOUNT_PLACES), round(bad, AMOUNT_PLACES))
