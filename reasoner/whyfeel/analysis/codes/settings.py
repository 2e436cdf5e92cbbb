"""Reads rules/codes.yaml, which explains each figure."""

from dataclasses import dataclass, fields
from functools import cache

from whyfeel.core.folders import data_folder
from whyfeel.core.yamlfile import read_yaml


@dataclass(frozen=True)
class Settings:
    share_of_words: float
    smoothing: float
    weight_of_a_name: float
    weight_of_a_counterexample: float
    bar: float
    bar_for_few_codes: float
    least_likeness: float
    nearly_the_same: float
    like_a_counterexample: float
    share_of_a_rival: float


@cache
def settings() -> Settings:
    stated = read_yaml(data_folder("rules") / "codes.yaml", "rules/codes.yaml").fields()
    return Settings(*(stated[each.name.replace("_", " ")].read(float) for each in fields(Settings)))
