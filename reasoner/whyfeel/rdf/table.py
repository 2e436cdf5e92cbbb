"""A query's answer as lines for a terminal."""

import json
import re
from collections.abc import Iterator, Mapping

from rich.cells import cell_len

from whyfeel.core.terminal import safe
from whyfeel.knowledge.iris import PREFIXES

WIDEST = 60
"""A longer value is shown whole, but does not widen its column."""
_LOCAL_NAME = re.compile(r"\w[\w%.-]*(?<!\.)|%[\w%.-]*(?<!\.)", re.ASCII)


def short_iri(iri: str) -> str:
    """As a query can spell it: `c:knife`, or in angle brackets."""
    for prefix, namespace in PREFIXES.items():
        if iri.startswith(namespace) and _LOCAL_NAME.fullmatch(iri, len(namespace)):
            return f"{prefix}:{iri.removeprefix(namespace)}"
    return f"<{iri}>"


def table_lines(content: bytes) -> Iterator[str]:
    """`content` is in the standard's JSON format."""
    answer = json.loads(content)
    if "boolean" in answer:
        yield str(answer["boolean"]).lower()
        return
    names = answer["head"]["vars"]
    rows = [[_cell(row.get(name)) for name in names] for row in answer["results"]["bindings"]]
    widths = [min(max(map(cell_len, column)), WIDEST) for column in zip(names, *rows, strict=True)]
    for row in (names, ["─" * width for width in widths], *rows):
        yield "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)).rstrip()


def _cell(term: Mapping[str, str] | None) -> str:
    if not term:
        return ""
    if term["type"] == "uri":
        return short_iri(term["value"])
    return "_:" * (term["type"] == "bnode") + safe(" ".join(str(term["value"]).splitlines())).plain
