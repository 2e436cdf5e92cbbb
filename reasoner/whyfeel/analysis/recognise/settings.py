"""Reads rules/recogniser.yaml, which explains each threshold."""

from dataclasses import dataclass, fields
from functools import partial
from pathlib import Path

from whyfeel.core.affect import number
from whyfeel.core.yamlfile import read_yaml


@dataclass(frozen=True)
class Settings:
    least_confidence: float
    chance_to_be_listed: float
    confidence_for_a_name: float
    share_for_the_name: float
    chance_for_the_name: float
    least_likeness: float
    probably_felt: float
    surely_felt: float
    probably_plain: float
    surely_plain: float
    like_an_experts_example: float
    opposite_outcome: float

    @classmethod
    def read(cls, rules: Path) -> "Settings":
        keys = [each.name.replace("_", " ").replace("experts", "expert's") for each in fields(cls)]
        data = read_yaml(rules / "recogniser.yaml", "rules/recogniser.yaml").fields(keys, required=keys)
        return cls(*(data[key].read(partial(number, low=0, high=1)) for key in keys))
