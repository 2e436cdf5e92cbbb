"""Tests what is stated of concepts against ontology/shapes.ttl, with pySHACL.

pySHACL is slow, so it is shown only the properties that the shapes mention, and for an edit only the concepts round it.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, Any

import numpy as np
from pyoxigraph import NamedNode, RdfFormat, parse

from whyfeel.core.affect import CHANNELS
from whyfeel.core.facts import Edge, term
from whyfeel.core.folders import data_folder
from whyfeel.core.ontology import RELATIONS
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.graph import RELATION_CODE
from whyfeel.knowledge.iris import CONCEPT, RDF, WF, channel_iri, escape, unescape

if TYPE_CHECKING:
    import rdflib

Statement = tuple[str, str, str | float]
"""A concept's name, a property's IRI, and an IRI or a figure."""
Violation = tuple[frozenset[str], str]
"""The concepts at fault, and the reason."""

_lock = Lock()


def violations(knowledge: Knowledge) -> set[Violation]:
    """In the whole of the knowledge."""
    graph = knowledge.graph
    rows = np.flatnonzero(np.isin(graph.rows[:, 1], [RELATION_CODE[name] for name in _relations()]))
    figures = (
        (graph.names[row], channel_iri(CHANNELS[column]), round(float(knowledge.own[row, column]), 3))
        for row, column in np.argwhere(knowledge.own).tolist()
    )
    return _validate([*_statements(knowledge, knowledge.situations, map(graph.edge, rows.tolist())), *figures])


def new_violations(before: Knowledge, after: Knowledge, concepts: Collection[str]) -> list[Violation]:
    """Among the edges and appraisals of these concepts. Figures are left to `faults`, whose messages say more."""
    old, new = (_around(knowledge, concepts) for knowledge in (before, after))
    if old == new or not (found := _validate(new)):
        return []
    said_once = dict(sorted(found - _validate(old), key=lambda violation: violation[1], reverse=True))
    return list(said_once.items())


def _around(knowledge: Knowledge, concepts: Collection[str]) -> set[Statement]:
    graph = knowledge.graph
    edges = [
        e for name in concepts for e in graph.edges_from(name) + graph.edges_to(name) if e.relation in _relations()
    ]
    return set(_statements(knowledge, {*concepts, *(end for edge in edges for end in edge[:3:2])}, edges))


def _statements(knowledge: Knowledge, concepts: Iterable[str], edges: Iterable[Edge]) -> Iterator[Statement]:
    for name in concepts:
        if name in knowledge.situations:
            yield name, f"{RDF}type", f"{WF}Situation"
            yield from ((name, f"{WF}appraisal", WF + appraisal) for appraisal in knowledge.situations[name])
    for subject, relation, target, *_ in edges:
        yield subject, WF + relation, CONCEPT + escape(target)
        if RELATIONS[relation].symmetric:
            yield target, WF + relation, CONCEPT + escape(subject)


def _validate(statements: Iterable[Statement]) -> set[Violation]:
    import pyshacl
    from rdflib import SH, Graph, Literal, URIRef

    data = Graph()
    for name, prop, value in statements:
        data.add(
            (URIRef(CONCEPT + escape(name)), URIRef(prop), URIRef(value) if isinstance(value, str) else Literal(value))
        )
    with _lock:
        _, report, _ = pyshacl.validate(data, shacl_graph=_shapes(), inplace=True)
    found = set()
    for result, focus in report.subject_objects(SH.focusNode):
        value, message = _name(report.value(result, SH.value) or ""), str(report.value(result, SH.resultMessage))
        for this in map(_name, data.subjects(None, focus) if isinstance(focus, Literal) else [focus]):
            found.add((frozenset({this, value} - {""}), message.format(this=term(this), value=term(value))))
    return found


def _name(node: Any) -> str:
    return unescape(str(node).removeprefix(CONCEPT))


@cache
def _shapes() -> "rdflib.Graph":
    from rdflib import Graph

    return Graph().parse(data=(data_folder("ontology") / "shapes.ttl").read_bytes(), format="turtle")


@cache
def _relations() -> frozenset[str]:
    quads = parse(path=data_folder("ontology") / "shapes.ttl", format=RdfFormat.TURTLE)
    mentioned = {quad.object.value for quad in quads if isinstance(quad.object, NamedNode)}
    return frozenset(name for name in RELATIONS if WF + name in mentioned)
