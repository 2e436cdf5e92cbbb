"""Reads an exported graph back, and finds the statements that are new in it and those that are gone."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, pairwise

from whyfeel.exchange.baseline import BASELINE, CHANNEL_OF, GRAPH_EXPORT, OWL_EXPORT, Row, baseline_rows, row_of
from whyfeel.exchange.differences import Differences
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import Item, OwnFormat, Skipped
from whyfeel.exchange.importers.safe_rdf import rdf_format, read_statements
from whyfeel.exchange.names import Names
from whyfeel.knowledge.iris import BASE, CONCEPT, EDGE, EDIT, FIGURE, SOURCE, WF
from whyfeel.workspace.live import Live

DERIVED = (WF, EDGE, FIGURE, SOURCE, EDIT, f"{BASE}ontology", f"{BASE}plutchik", f"{BASE}models", GRAPH_EXPORT)
"""What a graph's export holds besides concepts."""


def read_owl(source: ImportFile, live: Live) -> Iterator[Item]:
    """Just what was done to the file since it was exported."""
    rows: dict[Row, int] = {}
    for line, *triple in read_statements(source):
        if row := row_of(*triple):  # type: ignore[arg-type]
            rows[_plain_number(row)] = line
        elif str(triple[0]).startswith(f"<{CONCEPT}"):
            yield Skipped("a statement with a class expression or a blank node")
    parts = {value for _, predicate, value in rows if predicate == BASELINE}
    before = set(map(_plain_number, baseline_rows(parts, source.name)))
    added = {row: line for row, line in rows.items() if row not in before and BASELINE not in row}
    knowledge = live.current()[1].knowledge
    differences = Differences(knowledge, Names(knowledge, before, added))
    yield from differences.of_edited(added, before - rows.keys(), rows)


def read_graph(source: ImportFile, live: Live) -> Iterator[Item]:
    """What the file says and the workspace does not. A file may be one topic, so what it lacks is not removed."""
    rows: dict[Row, int] = {}
    weights: dict[str, str] = {}
    for line, *triple in read_statements(source):
        if row := row_of(*triple):  # type: ignore[arg-type]
            if row[1] == f"{WF}weight":
                weights[row[0]] = row[2]
            elif not row[0].startswith(DERIVED) and row[1] != f"{WF}takesAffectBy":
                rows[row] = line
    knowledge = live.current()[1].knowledge
    yield from Differences(knowledge, Names(knowledge, (), rows), weights).of_stated(rows)


def _plain_number(row: Row) -> Row:
    """An editor may write 0.5 as 0.50 or 5.0E-1."""
    try:
        return (*row[:2], repr(float(row[2]))) if row[1] in CHANNEL_OF else row
    except ValueError:
        return row


def _mentions(iri: str, source: ImportFile) -> bool:
    """A tool that saves the file may move its header anywhere."""
    if BASE not in source.head or not rdf_format(source):
        return False
    pieces = pairwise(chain([b""], source.pieces(2**20)))
    return any(iri.encode() in last[-len(iri) :] + piece for last, piece in pieces)


OWL_FORMAT = OwnFormat("an edited OWL export", partial(_mentions, OWL_EXPORT), read_owl, "edit")
GRAPH_FORMAT = OwnFormat("an exported graph", partial(_mentions, GRAPH_EXPORT), read_graph, "import")
