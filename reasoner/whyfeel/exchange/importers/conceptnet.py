"""ConceptNet 5's dump of assertions: URI, relation, start, end and a JSON object, parted by tabs."""

import json
from collections.abc import Iterator

from whyfeel.core.aliases import aliases, key
from whyfeel.core.ontology import RELATIONS
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import Format, Item, Link, Skipped, each_line, figure

MOST_BYTES = 32 * 2**30
HALF_BELIEVED = 2.0
"""The weight in the dump that becomes 0.5 here."""
KINDS = {"n": "/n", "v": "/v", "a": "/a", "s": "/a", "r": "/r"}
FOREIGN = Skipped("not between two English terms")


def _read(source: ImportFile) -> Iterator[Item]:
    return each_line(source.lines(MOST_BYTES), _assertion)


def _assertion(line: int, text: str) -> list[Item]:
    fields = text.split("\t")
    if len(fields) != 5 or not fields[1].startswith("/r/"):
        raise ValueError("expected an assertion, a relation, a start, an end and JSON, parted by tabs")
    _, name, start, end, details = fields
    if not (start.startswith("/c/en/") and end.startswith("/c/en/")):
        return [FOREIGN]
    relation = aliases().relations.get(key(name[3:]))
    if relation not in RELATIONS or relation == "FormOf":  # its FormOf lists inflections, which grounding undoes
        return [Skipped(f"the relation {name[3:40]} carries no affect here")]
    try:
        weight = figure(str(json.loads(details)["weight"]), 0, 1e6)
    except (json.JSONDecodeError, KeyError, TypeError, RecursionError):
        raise ValueError("the last field is not a JSON object with a weight") from None
    return [
        Link(line, _term(start), relation, _term(end), max(0.01, round(weight / (weight + HALF_BELIEVED), 2)), True)
    ]


def _term(uri: str) -> str:
    text, kind, *_ = [*uri.split("/")[3:], ""]
    return text.replace("_", " ") + KINDS.get(kind, "")


FORMAT = Format(
    "ConceptNet 5 assertions", lambda source: any(x.startswith("/a/[/r/") for x in source.first_lines), _read
)
