"""The names that an earlier release shipped and that users' rule files and edits may still hold."""

from collections.abc import Container
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from whyfeel.core.affect import Affect, parse_affect
from whyfeel.core.facts import Figure, Overlay
from whyfeel.core.folders import data_folder
from whyfeel.core.yamlfile import Node, read_yaml

RETIRED = "rules/retired.yaml"


class Retired(NamedTuple):
    rules: dict[str, Node]
    """Id → its `then`."""
    marks: dict[str, str]
    situations: dict[str, Affect]


@cache
def retired() -> Retired:
    data = read_yaml(data_folder("rules") / "retired.yaml", RETIRED).fields()
    return Retired(
        data["rules"].fields(),
        {name: node.text for name, node in data["marks"].fields().items()},
        {name: node.read(parse_affect) for name, node in data["situations"].fields().items()},
    )


def with_retired(overlay: Overlay, stated: Container[str]) -> Overlay:
    """The overlay, over each retired situation that it builds on and that no lower layer has `stated`."""
    situations = retired().situations
    named = situations.keys() & replace(overlay, adjustments=()).concepts()
    wanted = sorted(name for name in named if name not in stated)
    if not wanted:
        return overlay
    figures = (Figure(name, situations[name], RETIRED, "written", whole=True) for name in wanted)
    return replace(
        overlay,
        figures=(*figures, *overlay.figures),
        situations={**dict.fromkeys(wanted, frozenset[str]()), **overlay.situations},
    )
