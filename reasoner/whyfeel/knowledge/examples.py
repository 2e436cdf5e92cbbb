"""Reads kb/examples: the sentences by which the recogniser knows each situation, and those in which nothing is felt."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from whyfeel.core.facts import PLAIN, fold
from whyfeel.core.yamlfile import read_yaml
from whyfeel.knowledge.graph import Graph


class Examples(NamedTuple):
    """The sentences under one heading."""

    situation: str
    """`plain` for any heading of plain sentences."""
    heading: str
    lines: str
    source: str

    @property
    def sentences(self) -> list[str]:
        return [line for line in map(str.strip, self.lines.splitlines()) if line]


def read_examples(kb: Path, situations: Collection[str]) -> dict[str, Examples]:
    """By heading, which for plain sentences starts with `plain: `."""
    found: dict[str, Examples] = {}
    for path in sorted((kb / "examples").glob("*.yaml")):
        sections = read_yaml(path, f"kb/examples/{path.name}").fields(
            ("source", "examples", PLAIN), required=["source"]
        )
        for section in sections.keys() - {"source"}:
            for key, node in sections[section].fields().items():
                situation, heading = (PLAIN, f"{PLAIN}: {key}") if section == PLAIN else (fold(key), fold(key))
                if section != PLAIN and situation not in situations:
                    raise node.error(f"there is no situation called {key!r}")
                if heading in found:
                    raise node.error(f"{key!r} already has examples in {found[heading].source}")
                found[heading] = Examples(situation, heading, node.text, node.file)
    return dict(sorted(found.items()))


def lineage(graph: Graph, situation: str) -> list[str]:
    """A situation, its first parent, that one's first parent, and so on up to its root."""
    line = [situation]
    while line[-1] != PLAIN and (above := [name for name in graph.ancestors(line[-1]) if name not in line]):
        line.append(above[0])
    return line
