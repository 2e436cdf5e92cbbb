"""What other people's files call our emotions, relations and columns, as kb/language/aliases.yaml lists it."""

import re
from dataclasses import dataclass
from functools import cache

from whyfeel.core.folders import data_folder
from whyfeel.core.ontology import DYADS, EMOTIONS, RELATIONS
from whyfeel.core.yamlfile import read_yaml


def key(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.lower())


@dataclass(frozen=True)
class Aliases:
    """Each table is looked up by `key`."""

    emotions: dict[str, str]
    polarities: dict[str, float]
    relations: dict[str, str]
    inverses: dict[str, str]
    columns: dict[str, str]
    spelt_columns: dict[str, list[str]]
    """Meaning → its names as they are written."""
    codebook: dict[str, list[str]]
    """The same for a codebook's columns."""


@cache
def aliases() -> Aliases:
    sections = read_yaml(data_folder("kb") / "language" / "aliases.yaml", "kb/language/aliases.yaml").fields()

    def table(section: str) -> dict[str, str]:
        return {key(alias): ours for ours, node in sections[section].fields().items() for alias in node.split()}

    forms = {form: name for name, emotion in EMOTIONS.items() for form in (name, emotion.mild, emotion.intense)}
    readings = {key(r.reads): name for name, r in RELATIONS.items() if r.reads != "is"}  # "is" could as well be IsA
    return Aliases(
        forms | {name: name for name in DYADS} | table("emotions"),
        {alias: float(sign) for alias, sign in table("polarities").items()},
        {key(name): name for name in (*RELATIONS, *sections["relations"].fields())} | readings | table("relations"),
        table("inverses"),
        table("columns"),
        {meaning: node.split() for meaning, node in sections["columns"].fields().items()},
        {meaning: node.split() for meaning, node in sections["codebook"].fields().items()},
    )
