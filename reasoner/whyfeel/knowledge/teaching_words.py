"""The word lists of kb/language/teaching.yaml, which explains each."""

from dataclasses import dataclass
from functools import cache

from whyfeel.core.folders import data_folder
from whyfeel.core.yamlfile import read_yaml


@dataclass(frozen=True)
class TeachingWords:
    passing: frozenset[str]
    sentence_words: frozenset[str]
    fillers: frozenset[str]
    facts: dict[str, list[str]]
    ranges: list[str]
    amounts: dict[str, str]
    closed: frozenset[str]


@cache
def teaching_words() -> TeachingWords:
    data = read_yaml(data_folder("kb") / "language" / "teaching.yaml", "kb/language/teaching.yaml").fields()
    return TeachingWords(
        passing=frozenset(data["passing"].split()),
        sentence_words=frozenset(data["sentence words"].split()),
        fillers=frozenset(data["fillers"].split()),
        facts={name: node.split(";") for name, node in data["facts"].fields().items()},
        ranges=data["ranges"].split(";"),
        amounts={name: node.text for name, node in data["amounts"].fields().items()},
        closed=frozenset(data["closed"].split()),
    )
