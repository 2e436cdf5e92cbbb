"""Shares and means, each with its 95% confidence interval. Texts are taken to be independent."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean
from typing import NamedTuple

import numpy as np
from scipy.special import ndtri, stdtrit

from whyfeel.core.ontology import EMOTIONS
from whyfeel.saved.briefs import Brief

LEVEL = 0.975
SIDES = ("negative", "neutral", "positive")


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def is_apart_from(self, other: "Estimate") -> bool:
        return self.low > other.high or self.high < other.low


def share(count: int, total: int) -> Estimate:
    """Wilson's interval, which holds for small counts and at 0% and 100%."""
    if not total:
        return Estimate(0, 0, 1)
    p, spread = count / total, float(ndtri(LEVEL)) ** 2 / total
    middle, half = p + spread / 2, sqrt(spread * (p * (1 - p) + spread / 4))
    return Estimate(p, max(0, (middle - half) / (1 + spread)), min(1, (middle + half) / (1 + spread)))


def mean_polarity(scores: Sequence[float]) -> Estimate:
    """Student's interval, cut to the scale. One text says nothing of the spread."""
    mean = fmean(scores) if scores else 0.0
    half = float(stdtrit(size - 1, LEVEL) * np.std(scores, ddof=1)) / sqrt(size) if (size := len(scores)) > 1 else 2
    return Estimate(mean, max(-1, mean - half), min(1, mean + half))


@dataclass(frozen=True)
class Profile:
    """The feeling of some texts."""

    size: int
    counts: Counter[str]
    """By emotion, dyad and polarity label."""
    polarity: Estimate

    @classmethod
    def of(cls, texts: Sequence[Brief]) -> "Profile":
        counts = Counter(label for text in texts for label in (*text.labels, text.polarity))
        return cls(len(texts), counts, mean_polarity([text.score for text in texts]))

    def share(self, label: str) -> Estimate:
        return share(self.counts[label], self.size)

    @property
    def emotions(self) -> list[str]:
        """Those that are present, commonest first."""
        return sorted((name for name in EMOTIONS if self.counts[name]), key=lambda name: -self.counts[name])
