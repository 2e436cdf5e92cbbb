"""The geometry of the page's charts. The templates turn it into SVG."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from math import ceil, cos, pi, sin
from typing import NamedTuple

from whyfeel.core.ontology import EMOTIONS
from whyfeel.saved.briefs import Brief
from whyfeel.saved.statistics import Estimate, Profile

LABEL_RADIUS = 190
BINS = 20


class Petal(NamedTuple):
    emotion: str
    turn: float
    """Degrees, clockwise from the top."""
    length: float
    x: float
    y: float


class Curve(NamedTuple):
    line: str
    band: str
    points: list[tuple[float, float]]


def ceiling(shares: Iterable[float], margin: float = 0) -> float:
    """A round top for a scale of shares."""
    most = max(shares, default=0) + margin
    step = 0.02 if most <= 0.1 else 0.1
    return min(1, max(1, ceil(round(most / step, 6))) * step)


def reach(means: Iterable[Estimate]) -> float:
    """Half of a scale about zero that holds every interval."""
    return ceiling(abs(end) for mean in means for end in mean)


def estimates(profiles: Iterable[Profile], label: str) -> list[Estimate]:
    return [profile.share(label) for profile in profiles]


def shares(profiles: Iterable[Profile], labels: Collection[str]) -> list[float]:
    return [profile.share(label).value for profile in profiles for label in labels]


def petals(profile: Profile, top: float) -> list[Petal]:
    """A petal's area is in step with its share, since that is what the eye compares."""
    found = []
    for place, emotion in enumerate(EMOTIONS):
        angle, length = 2 * pi * place / len(EMOTIONS), (profile.share(emotion).value / top) ** 0.5
        x, y = LABEL_RADIUS * sin(angle), -(LABEL_RADIUS - 12) * cos(angle)
        found.append(Petal(emotion, angle * 180 / pi, round(length, 3), round(x, 1), round(y, 1)))
    return found


def histogram(texts: Iterable[Brief]) -> list[Counter[str]]:
    """Texts by polarity label, in even steps of score from −1 to 1."""
    bins = [Counter[str]() for _ in range(BINS + 1)]
    for text in texts:
        bins[round((text.score + 1) / 2 * BINS)][text.polarity] += 1
    return bins


def curve(
    places: Sequence[float], figures: Sequence[Estimate], low: float, high: float, width: float, height: float
) -> Curve:
    def points(values: Iterable[float]) -> list[tuple[float, float]]:
        rises = (min(1, max(0, (value - low) / (high - low))) for value in values)
        return [
            (round(place * width, 1), round((1 - rise) * height, 1)) for place, rise in zip(places, rises, strict=True)
        ]

    middle, lows, highs = map(points, zip(*figures, strict=True))
    line, band = (" ".join(f"{x},{y}" for x, y in each) for each in (middle, highs + lows[::-1]))
    return Curve(line, band, middle)
