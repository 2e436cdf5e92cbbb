"""The formats of a query's answer: choosing one, and writing those that need more care than Oxigraph takes."""

import codecs
import csv
import re
from collections.abc import Mapping
from typing import IO, Any

import mimeparse
import pyoxigraph as ox

from whyfeel.files.output.cells import inert
from whyfeel.rdf.errors import NotAcceptable

TABLE_TYPES = {
    "json": "application/sparql-results+json",
    "xml": "application/sparql-results+xml",
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
}
GRAPH_TYPES = {
    "turtle": "text/turtle",
    "ntriples": "application/n-triples",
    "xml": "application/rdf+xml",
    "json": "application/ld+json",
}
PLAIN_TYPES = ("application/json", "application/xml")
"""What clients that know nothing of RDF ask for. Oxigraph reads each as the format of that family."""
_TSV_FORMULA = re.compile(r'(?<![^\t\n])(" *)([=+\-@＝＋－＠])')


def accept_header(format_name: str) -> str:
    """For a key of `TABLE_TYPES` or `GRAPH_TYPES`."""
    return ", ".join(types[format_name] for types in (TABLE_TYPES, GRAPH_TYPES) if format_name in types)


def best_type(types: Mapping[str, str], accept: str) -> str:
    """Empty where the HTTP header `accept` allows none."""
    ranges = ", ".join(filter(str.strip, accept.lower().split(","))) or "*/*"
    try:  # of equally good types, mimeparse takes the last
        return str(mimeparse.best_match([*types.values(), *PLAIN_TYPES][::-1], ranges))
    except ValueError:
        raise NotAcceptable(f"{accept!r:.100} is not a list of media types.") from None


def write_csv(solutions: ox.QuerySolutions, output: IO[bytes]) -> None:
    """The standard's CSV, except that no text can become a formula in a spreadsheet."""

    def cell(term: Any) -> str:
        if isinstance(term, ox.Literal):
            return inert(term.value)
        return term.value if isinstance(term, ox.NamedNode) else str(term or "")

    writer = csv.writer(codecs.getwriter("utf-8")(output))
    writer.writerow(variable.value for variable in solutions.variables)
    writer.writerows(map(cell, solution) for solution in solutions)


def inert_tsv(content: bytes) -> bytes:
    """The same values, with the sign that would start a formula written as Turtle's escape for it."""
    return _TSV_FORMULA.sub(lambda start: f"{start[1]}\\u{ord(start[2]):04X}", content.decode()).encode()
