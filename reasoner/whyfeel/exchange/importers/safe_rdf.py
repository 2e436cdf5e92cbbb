"""Reads RDF from a file that nobody has vouched for.

Oxigraph's parsers open no file or address. What is left is to bound size and nesting, to keep XML entities from
them, and to drop the two properties on which owlready2 would fetch an ontology or import a Python module.
A syntax error refuses the whole file: after one, no parser can tell which triples were meant.
"""

import codecs
import io
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote

from pyoxigraph import BlankNode, Literal, NamedNode, RdfFormat, Triple, parse

from whyfeel.core.errors import DataError, WhyfeelError
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.safe_xml import DEEPEST, plain_xml
from whyfeel.knowledge.iris import split_iri

BASE = "http://whyfeel.example/imported"
MOST_TRIPLES = 5_000_000
MOST_TEXT_BYTES = 256 * 2**20
LONGEST_IRI = 2_000
DEEPEST_JSON = 64
OWL_IMPORTS = "http://www.w3.org/2002/07/owl#imports"
SUFFIXES = {
    **dict.fromkeys((".ttl", ".turtle", ".n3", ".nt", ".trig"), RdfFormat.TRIG),
    **dict.fromkeys((".rdf", ".rdfs", ".owl", ".owx", ".xml"), RdfFormat.RDF_XML),
    ".nq": RdfFormat.N_QUADS,
    ".jsonld": RdfFormat.JSON_LD,
}
_COMMENTS = re.compile(r"(?:\s|#[^\r\n]*+)*+")
_TURTLE = re.compile(r"(?i:@?prefix\s+[\w.-]*:\s*<|@?base\s*<)|(?:<[^\s<>]*>|_:\S+)\s+(?:<\w+:[^\s<>]*>|a)\s")
_XML = re.compile(r"<[?!]|<[\w:.-]+\s[^<]*xmlns")
_JSON_LD = re.compile(r'[\[{].*?"@(?:context|id|graph)"\s*:', re.DOTALL)
_JSON_MARKS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_TURTLE_MARKS = re.compile(
    rb'''"""(?:[^"\\]++|\\.|"(?!""))*+(?:""")?|\'\'\'(?:[^'\\]++|\\.|'(?!''))*+(?:\'\'\')?'''
    rb"""|"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?|<<|>>|<[^<>\s]*+>?|\#[^\r\n]*+|\\.""",
    re.DOTALL,
)


class Statement(NamedTuple):
    line: int
    """Where the triple ends; 0 in JSON-LD, whose triples have no line."""
    subject: NamedNode | BlankNode
    predicate: NamedNode
    object: NamedNode | BlankNode | Literal


def rdf_format(source: ImportFile) -> RdfFormat | None:
    """The syntax of a file, by its content or else its name; None where it is not RDF."""
    start = source.head[len(_COMMENTS.match(source.head)[0]) :]  # type: ignore[index]
    if _TURTLE.match(start):
        return RdfFormat.N_QUADS if source.suffix == ".nq" else RdfFormat.TRIG  # Turtle and N-Triples are TriG too
    if _XML.match(start):
        return RdfFormat.RDF_XML
    return RdfFormat.JSON_LD if _JSON_LD.match(start) else SUFFIXES.get(source.suffix)


def local_name(iri: str) -> str:
    return unquote(split_iri(iri)[1].rstrip("/#"))


def read_statements(
    source: ImportFile, *, lenient: bool = False, dropped: list[Statement] | None = None
) -> Iterator[Statement]:
    """`lenient` lets IRIs hold spaces and stray marks, as published files do. Never write such terms out again.

    `dropped` is given the statements that are not passed on; one about a quoted triple has it as text.
    """
    dropped = [] if dropped is None else dropped
    syntax = rdf_format(source)
    if syntax is None or re.search(r"^(?:Prefix|Ontology)[(:]", source.head, re.MULTILINE):
        raise WhyfeelError(f"{source.name} is not Turtle, RDF/XML or JSON-LD. Save it as one of those.")
    feed = _Feed(plain_xml(source) if syntax == RdfFormat.RDF_XML else _checked_text(source, syntax))
    try:
        quads = parse(feed, syntax, base_iri=BASE, lenient=lenient)  # type: ignore[arg-type]
        for count, (subject, predicate, value, _) in enumerate(quads):
            if count == MOST_TRIPLES:
                raise WhyfeelError(f"{source.name} holds over {MOST_TRIPLES:,} triples. Import it in parts.")
            if isinstance(subject, Triple) or isinstance(value, Triple):
                dropped.append(Statement(feed.line, BlankNode(), predicate, Literal(str(value))))
                continue
            iris = subject, predicate, value.datatype if isinstance(value, Literal) else value
            if any(len(iri.value) > LONGEST_IRI for iri in iris):
                raise DataError(source.name, feed.line or 1, f"an IRI has over {LONGEST_IRI:,} characters")
            if predicate.value != OWL_IMPORTS and not predicate.value.endswith("python_module"):
                yield Statement(feed.line, subject, predicate, value)
            else:
                dropped.append(Statement(feed.line, subject, predicate, value))
    except (SyntaxError, MemoryError) as error:
        if feed.error:
            raise feed.error from None
        raise _syntax_error(source, syntax, error, feed.line) from None
    if feed.error:
        raise feed.error


def _syntax_error(source: ImportFile, syntax: RdfFormat, error: Exception, line: int) -> WhyfeelError:
    cause = re.sub(r"^Parser error [^:]*: ", "", str(error.args[0]))[:300]
    if "LoadDocumentCallback" in cause:
        return WhyfeelError(
            f"{source.name} takes its @context from another file or address, which an import never reads. "
            "Put the context in the file itself."
        )
    name = "Turtle" if syntax == RdfFormat.TRIG else syntax.name
    line = getattr(error, "lineno", None) or line
    cause = f"this is not valid {name}: {cause}"
    return DataError(source.name, line, cause) if line else WhyfeelError(f"{source.name}: {cause}")


def _checked_text(source: ImportFile, syntax: RdfFormat) -> Iterator[tuple[int, bytes]]:
    """Turtle line by line, or JSON whole. Oxigraph recurses into nested JSON and quoted triples, and would crash."""
    is_json = syntax == RdfFormat.JSON_LD
    content = source.read(MOST_TEXT_BYTES).removeprefix(codecs.BOM_UTF8)
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise WhyfeelError(f"{source.name} is saved as UTF-16, and its format requires UTF-8. Save it as UTF-8.")
    if is_json or b"<<" in content:
        depth, deepest = 0, DEEPEST_JSON if is_json else DEEPEST
        for mark in (_JSON_MARKS if is_json else _TURTLE_MARKS).finditer(content):
            depth = max(0, depth + (mark[0] in (b"[", b"{", b"<<")) - (mark[0] in (b"]", b"}", b">>")))
            if depth > deepest:
                raise DataError(
                    source.name, content.count(b"\n", 0, mark.start()) + 1, f"nested more than {deepest} deep"
                )
    yield from [(0, content)] if is_json else enumerate(io.BytesIO(content), 1)


class _Feed(io.RawIOBase):
    """Hands the parser one piece at a time, so that the line of each triple is known."""

    def __init__(self, pieces: Iterator[tuple[int, bytes]]) -> None:
        self._pieces, self._rest = pieces, memoryview(b"")
        self.line = 0
        self.error: WhyfeelError | None = None

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            while not self._rest:
                self.line, piece = next(self._pieces)
                self._rest = memoryview(piece)
        except StopIteration:
            return 0
        except WhyfeelError as error:
            self.error = error
            return 0
        size = min(len(buffer), len(self._rest))
        buffer[:size], self._rest = self._rest[:size], self._rest[size:]
        return size
