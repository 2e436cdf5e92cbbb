"""Affect, and the one kind of change that rules make to it.

An affect maps channels to figures and leaves out the zeros. The channels are polarity, the eight emotions and
direct evidence for each dyad.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whyfeel.core.ontology import DYADS, EMOTIONS

Affect = dict[str, float]
Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]

POLARITY = "polarity"
CHANNELS = (POLARITY, *EMOTIONS, *DYADS)
COLUMN = {channel: column for column, channel in enumerate(CHANNELS)}
VALENCE = {name: emotion.valence for name, emotion in EMOTIONS.items()}


def number(text: str, low: float, high: float) -> float:
    try:
        value = float(text.replace("−", "-"))
    except ValueError:
        raise ValueError(f"{text!r} is not a number") from None
    if not low <= value <= high:
        raise ValueError(f"{text} is outside {low:g} to {high:g}")
    return value


def parse_strengths(text: str, high: float = 1) -> Affect:
    """Read `fear 0.9 surprise 0.2`."""
    parts = text.split()
    if len(parts) % 2:
        raise ValueError(f"in {text!r}, each emotion needs a strength after it")
    for name in parts[::2]:
        if name not in COLUMN or name == POLARITY:
            raise ValueError(f"{name!r} is not an emotion or a dyad")
    return {str(name): number(value, 0, high) for name, value in zip(parts[::2], parts[1::2], strict=True)}


def parse_affect(text: str) -> Affect:
    """Read `-0.8 fear 0.9 surprise 0.2`, or `none`."""
    if text == "none":
        return {}
    polarity, _, rest = text.partition(" ")
    affect = {POLARITY: number(polarity, -1, 1), **parse_strengths(rest)}
    return {channel: value for channel, value in affect.items() if value}


def to_vector(affect: Mapping[str, float]) -> Floats:
    vector = np.zeros(len(CHANNELS), np.float32)
    for channel, value in affect.items():
        vector[COLUMN[channel]] = value
    return vector


def from_vector(vector: Floats) -> Affect:
    return {channel: round(value, 3) for channel, value in zip(CHANNELS, vector.tolist(), strict=True) if value}


@dataclass(frozen=True, slots=True)
class Effect:
    """Multiply each channel by its factor, add what `turn` moves between channels, then multiply all by `scale`.

    An emotion that `keep` does not name has the factor `emotions`. A turn from polarity takes its size, not its sign.
    """

    scale: float = 1.0
    polarity: float = 1.0
    emotions: float = 1.0
    keep: Mapping[str, float] = field(default_factory=dict)
    turn: tuple[tuple[str, str, float], ...] = ()

    @property
    def only_scales(self) -> bool:
        return self.polarity == 1 and self.emotions == 1 and not self.keep and not self.turn

    def apply(self, affect: Affect) -> Affect:
        changed = {}
        for channel, value in affect.items():
            factor = self.scale * (self.polarity if channel == POLARITY else self.keep.get(channel, self.emotions))
            if factor:
                changed[channel] = value * factor
        for source, target, share in self.turn:
            if source in affect:
                changed[target] = changed.get(target, 0.0) + abs(affect[source]) * share * self.scale
        return changed

    def matrix(self, sign: float = 1.0) -> Floats:
        """The same change as `row @ matrix`, for an affect whose polarity has this sign."""
        units = (sign, *[1.0] * (len(CHANNELS) - 1))
        return np.stack([to_vector(self.apply({c: unit})) * unit for c, unit in zip(CHANNELS, units, strict=True)])

    def to_dict(self) -> dict[str, Any]:
        return {
            "scale": self.scale,
            "polarity": self.polarity,
            "emotions": self.emotions,
            "keep": dict(self.keep),
            "turn": [list(turn) for turn in self.turn],
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Effect":
        return cls(**{**data, "turn": tuple(tuple(turn) for turn in data["turn"])})


SET_ASIDE = Effect(scale=0)
