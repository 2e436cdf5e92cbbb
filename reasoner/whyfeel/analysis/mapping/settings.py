"""The mapper's settings: those that rules/mapping.yaml states and explains, and the thresholds that are fitted."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from whyfeel.core.ontology import DYADS
from whyfeel.core.yamlfile import Node


@dataclass(frozen=True)
class Settings:
    reserve: float
    polarity_reserve: float
    ambiguous: dict[str, float]
    mixed_from: float
    stands_out: float
    shares: dict[str, float]

    @classmethod
    def read(cls, data: dict[str, Node]) -> "Settings":
        ambiguous, shares = (
            {key: value.read(float) for key, value in data[name].fields().items()} for name in ("ambiguous", "shares")
        )
        return cls(
            data["reserve"].read(float),
            data["polarity reserve"].read(float),
            ambiguous,
            data["mixed from"].read(float),
            data["stands out"].read(float),
            dict.fromkeys(DYADS, data["usual share"].read(float)) | shares,
        )


@dataclass(frozen=True)
class Thresholds:
    present: dict[str, float]
    """The degree at which each emotion and dyad is a label."""
    negative_below: float
    positive_above: float

    @classmethod
    def read(cls, kb: Path) -> "Thresholds":
        return cls(**json.loads((kb / "fitted" / "thresholds.json").read_bytes()))

    def write(self, kb: Path) -> None:
        (kb / "fitted" / "thresholds.json").write_bytes(json.dumps(asdict(self), indent=1).encode() + b"\n")
