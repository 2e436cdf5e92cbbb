"""Concepts as RDF: with their provenance to be read, or as OWL to be changed in an editor."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import IO

from pyoxigraph import RdfFormat, serialize

from whyfeel.exchange.baseline import GRAPH_EXPORT, OWL_EXPORT, baseline_lines
from whyfeel.exchange.classes import class_lines
from whyfeel.exchange.importers.keeping import is_ours, statements_of
from whyfeel.exchange.readback import implied_rows
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.iris import COLLECTION, COLUMN, DCTERMS, OWL, PREFIXES, RDF, RDFS, WF
from whyfeel.knowledge.ntriples import TYPE, string, to_quads
from whyfeel.knowledge.schema import schema_lines
from whyfeel.rdf.ontologies import marked_lines, ontology_lines, terms
from whyfeel.rdf.triples import Triples, notice
from whyfeel.workspace.kept import Kept

OWL_SCHEMA = ("whyfeel.ttl", "plutchik.ttl")
_ELEMENT = re.compile(r"(?<![\w.-])[\d.-]*+[^\W\d][\w.-]*+>$")
_RESERVED = re.compile(
    f"<{re.escape(RDF)}(li|RDF|ID|about|bagID|parseType|resource|nodeID|datatype|Description|aboutEach.*)>"
)
_PREFIXES = {prefix: iri for prefix, iri in PREFIXES.items() if iri not in (COLLECTION, COLUMN)}


def write_rdf(
    stream: IO[bytes], knowledge: Knowledge, concepts: list[str], neighbours: list[str], kept: Kept, syntax: RdfFormat
) -> None:
    triples = Triples(knowledge)
    lines = chain(_header(GRAPH_EXPORT), schema_lines(), triples.lines(concepts), *map(triples.own_lines, neighbours))
    serialize(to_quads(chain(lines, marked_lines(ontology_lines(kept, knowledge)))), stream, syntax, prefixes=_PREFIXES)


def write_owl(stream: IO[bytes], knowledge: Knowledge, concepts: list[str], neighbours: list[str], kept: Kept) -> None:
    """One ontology, with the user's classes and each concept as an individual. Provenance would bury them."""
    triples, classes = Triples(knowledge), class_lines(kept, knowledge, set(concepts), OWL_EXPORT)
    implied = implied_rows([each for each in statements_of(classes) if not is_ours(each.subject)], knowledge)

    def lines() -> Iterator[str]:
        yield from _header(OWL_EXPORT)
        yield from classes
        yield from _declared(_without_headers(list(schema_lines(OWL_SCHEMA))))
        yield from _declared(chain(triples.lines(concepts, provenance=False), *map(triples.own_lines, neighbours)))

    serialize(to_quads(chain(lines(), baseline_lines(lines(), implied))), stream, RdfFormat.RDF_XML, prefixes=_PREFIXES)


def fit_for_xml(kept: Kept) -> tuple[Kept, list[str]]:
    """RDF/XML names each property by an element, which some IRIs cannot be. Gives the rest, and those properties."""
    properties = {terms(line)[1] for line in kept.statements}
    unfit = {each for each in properties if not _ELEMENT.search(each) or _RESERVED.fullmatch(each)}
    statements = {line: file for line, file in kept.statements.items() if terms(line)[1] not in unfit}
    return replace(kept, statements=statements), sorted(unfit)


def _header(iri: str) -> Iterator[str]:
    yield f"<{iri}> {TYPE} <{OWL}Ontology> .\n"
    yield f'<{iri}> <{DCTERMS}license> "CC BY-SA 4.0, for what ships with whyfeel" .\n'
    yield f"<{iri}> <{RDFS}comment> {string(notice())} .\n"


def _without_headers(schema: list[str]) -> Iterator[str]:
    headers = {line.split()[0] for line in schema if line.endswith(f"{TYPE} <{OWL}Ontology> .\n")}
    return (line for line in schema if line.split()[0] not in headers)


def _declared(lines: Iterable[str]) -> Iterator[str]:
    """OWL wants each individual declared as one."""
    last = ""
    for line in lines:
        subject, _, rest = line.partition(" ")
        if rest.startswith(f"{TYPE} <{WF}") and subject != last:
            yield f"{(last := subject)} {TYPE} <{OWL}NamedIndividual> .\n"
        yield line
