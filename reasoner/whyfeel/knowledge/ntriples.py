"""Triples as lines of N-Triples, which Python makes several times faster than objects and every RDF library reads."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from pyoxigraph import Quad, RdfFormat, Triple, parse

from whyfeel.knowledge.iris import RDF, RDFS, XSD

TYPE, LABEL = f"<{RDF}type>", f"<{RDFS}label>"
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
BATCH_LINES = 5_000


def printable(text: str) -> str:
    """The text with the characters that XML cannot hold replaced, so that every format can carry it."""
    return NOT_IN_XML.sub("\ufffd", text)


def string(text: str) -> str:
    return json.dumps(printable(text), ensure_ascii=False)  # JSON's escapes are a subset of N-Triples'


def decimal(value: float) -> str:
    return f'"{round(value, 3) + 0.0:g}"^^<{XSD}decimal>'


def integer(value: int) -> str:
    return f'"{value}"^^<{XSD}integer>'


def boolean(value: bool) -> str:
    return f'"{str(value).lower()}"^^<{XSD}boolean>'


def is_keepable(triple: str) -> bool:
    """Whether this is one statement, written as Oxigraph writes it, on which no tool would fetch or run anything."""
    try:
        (quad,) = parse(f"{triple} .", RdfFormat.N_TRIPLES)
    except (SyntaxError, ValueError):
        return False
    is_inert = not quad.predicate.value.endswith(("owl#imports", "python_module"))
    return is_inert and not isinstance(quad.object, Triple) and str(quad.triple) == triple


def to_quads(lines: Iterable[str]) -> Iterator[Quad]:
    """The same triples as Oxigraph's objects. Blank nodes keep their names."""
    remaining = iter(lines)
    while batch := "".join(islice(remaining, BATCH_LINES)):
        yield from parse(io.BytesIO(batch.encode()), RdfFormat.N_QUADS)
