"""The files that `python -m whyfeel.build` and `python -m whyfeel.fitting` leave in kb/."""

import gzip
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import Adjustment, Edge, Figure


@dataclass
class Compiled:
    """The lexical graph, in kb/compiled."""

    concepts: list[str]
    edges: list[Edge]
    figures: list[Figure]
    inflections: dict[str, str]
    """Irregular form with its part of speech → lemma."""
    synsets: dict[str, str] = field(default_factory=dict)
    """Concept → its synset of WordNet 3.0. Analysis needs none, so they are read apart, by `read_synsets`."""

    @classmethod
    def read(cls, kb: Path) -> "Compiled":
        rows = partial(_rows, kb)
        return cls(
            [name for (name,) in rows("concepts")],
            [Edge(a, relation, b, float(weight), source) for a, relation, b, weight, source in rows("edges")],
            [Figure(name, {POLARITY: float(value)}, source, source) for name, value, source in rows("polarities")],
            {form: lemma for form, lemma in rows("inflections")},  # noqa: C416 - the rows are lists, not pairs
        )

    def write(self, kb: Path) -> None:
        def table(name: str, rows: Iterable[Iterable[object]]) -> None:
            content = "".join(sorted("\t".join(map(str, row)) + "\n" for row in rows))
            (kb / "compiled" / f"{name}.tsv.gz").write_bytes(gzip.compress(content.encode(), mtime=0))

        (kb / "compiled").mkdir(parents=True, exist_ok=True)
        table("concepts", ([name] for name in self.concepts))
        table("edges", self.edges)
        table("polarities", ((f.concept, f.affect[POLARITY], f.source) for f in self.figures))
        table("inflections", self.inflections.items())
        table("synsets", self.synsets.items())


def read_synsets(kb: Path) -> dict[str, str]:
    return {row[0]: row[1] for row in _rows(kb, "synsets")}


def _rows(kb: Path, name: str) -> Iterator[list[str]]:
    content = gzip.decompress((kb / "compiled" / f"{name}.tsv.gz").read_bytes())
    return (line.split("\t") for line in content.decode().splitlines())


@dataclass
class Fitted:
    """The figures fitted on labelled text, in kb/fitted. A weight multiplies a rule's `scale`."""

    adjustments: list[Adjustment] = field(default_factory=list)
    relation_weights: dict[str, float] = field(default_factory=dict)
    rule_weights: dict[str, float] = field(default_factory=dict)
    rule_counts: dict[str, dict[str, int]] = field(default_factory=dict)
    corpora: dict[str, int] = field(default_factory=dict)
    """The rows of each corpus."""

    @classmethod
    def read(cls, kb: Path) -> "Fitted":
        concepts = json.loads((kb / "fitted" / "concepts.json").read_bytes())
        weights = json.loads((kb / "fitted" / "weights.json").read_bytes())
        return cls([Adjustment(name, *entry) for name, entry in concepts.items()], **weights)

    def write(self, kb: Path) -> None:
        lines = (json.dumps({a.concept: [a.change, a.counts]}, ensure_ascii=False)[1:-1] for a in self.adjustments)
        (kb / "fitted" / "concepts.json").write_bytes(("{\n" + ",\n".join(sorted(lines)) + "\n}\n").encode())
        weights = {key: value for key, value in vars(self).items() if key != "adjustments"}
        (kb / "fitted" / "weights.json").write_bytes(json.dumps(weights, indent=1, sort_keys=True).encode() + b"\n")
