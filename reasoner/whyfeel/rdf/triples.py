"""Knowledge as triples, in lines of N-Triples. docs/sparql.md describes their shape.

Every triple belongs to the schema, to one source or to one concept, so the store can replace one concept's alone.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

import numpy as np

from whyfeel.core.affect import POLARITY, Affect, Ints
from whyfeel.core.facts import LOOSE_SOURCE, PARTS_OF_SPEECH, Edge, Example, headword, split_name, term
from whyfeel.core.folders import data_folder
from whyfeel.core.ontology import LICENCES
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.compiled import read_synsets
from whyfeel.knowledge.graph import group_rows
from whyfeel.knowledge.iris import (
    CONCEPT,
    DCTERMS,
    EDIT,
    FIGURE,
    SKOS,
    SOURCE,
    WF,
    ConceptIris,
    channel_iri,
    conceptnet_iri,
    edge_iri,
    escape,
    wordnet_iri,
)
from whyfeel.knowledge.ntriples import LABEL, TYPE, decimal, string

FITTED, LEARNED = "Fitted", "Learned"
NO_LICENCE = LICENCES[LEARNED]
CREDIT = re.compile(r"(?:\w+, )?(?:edit|import|learn|undo) (\d+) ")
"""The start of `Entry.credit`, as edges and figures cite it."""
OWNED_BY = (f"{WF}subject", f"{WF}about", f"{WF}describedIn")
"""The properties that tie an edge, a figure or a subject of a user's ontology to what it belongs to."""


def source_iri(source: str) -> str:
    if entry := CREDIT.match(source):
        return EDIT + entry[1]
    return (
        WF + source if source in LICENCES else SOURCE + "/".join(map(escape, source.removesuffix(".yaml").split("/")))
    )


def notice() -> str:
    """The credits and terms that must go with any copy of the shipped graph."""
    return (data_folder("kb") / "NOTICE").read_text(encoding="utf-8")


def licence_of(source: str) -> str:
    return LICENCES.get(source.partition("/")[0], NO_LICENCE)


def source_lines(source: str) -> Iterator[str]:
    """For a file of kb/ or an entry of the log. The schema describes the other sources."""
    node = f"<{source_iri(source)}>"
    yield f"{node} {TYPE} <{WF}Source> .\n"
    yield f"{node} {LABEL} {string(source)} .\n"
    yield f"{node} <{DCTERMS}license> {string(licence_of(source))} .\n"


@cache
def _synsets() -> dict[str, str]:
    return read_synsets(data_folder("kb"))


class Triples:
    """The triples of one state of the knowledge."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.iris = knowledge, ConceptIris(knowledge)
        self.sources: dict[str, str] = {}
        """Name → IRI, of the sources that the lines made so far have cited."""

    def concepts(self) -> list[str]:
        return [name for name in self.knowledge.graph.names if name not in self.knowledge.overlay.removed_concepts]

    def lines(self, concepts: Iterable[str] | None = None, *, provenance: bool = True) -> Iterator[str]:
        """All concepts or the chosen ones, with the sources that they cite. The schema is apart: `schema_lines`."""
        for concept in self.concepts() if concepts is None else concepts:
            yield from self.concept_lines(concept, provenance=provenance)
        yield from self.cited_lines()

    def cited_lines(self) -> Iterator[str]:
        return (line for source in self.sources if source not in LICENCES for line in source_lines(source))

    def own_lines(self, concept: str) -> Iterator[str]:
        """A concept without its edges."""
        knowledge, node, (word, kind) = self.knowledge, f"<{self.iris.iri(concept)}>", split_name(concept)
        yield f"{node} {TYPE} <{WF}Concept> .\n"
        if concept in self.knowledge.situations:
            yield f"{node} {TYPE} <{WF}Situation> .\n"
        yield f"{node} {LABEL} {string(word)} .\n"
        if name := knowledge.overlay.codes.get(concept):
            yield f"{node} {TYPE} <{WF}Code> .\n"
            yield f"{node} <{WF}codeName> {string(name)} .\n"
        if kind:
            yield f'{node} <{WF}partOfSpeech> "{PARTS_OF_SPEECH[kind]}" .\n'
        for iri in self._public_iris(concept):
            yield f"{node} <{SKOS}closeMatch> <{iri}> .\n"
        for text in self.phrasings.get(concept, ()):
            yield f"{node} <{WF}phrasing> {string(text)} .\n"
        for example in self.examples.get(concept, ()):
            yield f"{node} <{WF}{'counter' * example.counter}example> {string(example.text)} .\n"
        for appraisal in sorted(knowledge.situations.get(concept, ())):
            yield f"{node} <{WF}appraisal> <{WF}{appraisal}> .\n"
        for channel, value in knowledge.affect(concept).items():
            yield f"{node} <{channel_iri(channel)}> {decimal(value)} .\n"
            if channel != POLARITY:
                yield f"{node} <{WF}Evokes> <{WF}{channel}> .\n"

    def concept_lines(self, concept: str, *, provenance: bool = True) -> Iterator[str]:
        iri, edges = self.iris.iri(concept), self.knowledge.graph.edges_from(concept)
        node = f"<{iri}>"
        yield from self.own_lines(concept)
        for edge in edges:
            yield f"{node} <{WF}{edge.relation}> <{self.iris.iri(edge.object)}> .\n"
        if provenance:
            for edge in self.carrying_edges(concept):
                yield f"{node} <{WF}takesAffectBy> <{self._edge_iri(edge)}> .\n"
            for edge in edges:
                yield from self.edge_lines(edge)
            for number, (kind, affect, source) in enumerate(self.figures(concept), 1):
                yield from self._figure_lines(iri, number, kind, affect, source)

    def edge_lines(self, edge: Edge) -> Iterator[str]:
        node = f"<{self._edge_iri(edge)}>"
        yield f"{node} {TYPE} <{WF}Edge> .\n"
        yield f"{node} <{WF}subject> <{self.iris.iri(edge.subject)}> .\n"
        yield f"{node} <{WF}relation> <{WF}{edge.relation}> .\n"
        yield f"{node} <{WF}object> <{self.iris.iri(edge.object)}> .\n"
        yield f"{node} <{WF}weight> {decimal(edge.weight)} .\n"
        yield f"{node} <{WF}source> <{self._cite(edge.source)}> .\n"

    def figures(self, concept: str) -> Iterator[tuple[str, Affect, str]]:
        """The class, affect and source of each of a concept's own figures and adjustments, the outranked first."""
        for figure in self.knowledge.figures(concept):
            yield "Figure", figure.affect or {POLARITY: 0.0}, figure.source
        for adjustment in self.knowledge.adjustments.get(concept, ()):
            yield "Adjustment", adjustment.change, FITTED if id(adjustment) in self._fitted else LEARNED

    def carrying_edges(self, concept: str) -> list[Edge]:
        """The edges by which affect reaches a concept."""
        (_, edges), (order, starts) = self.carriers, self._carriers_by_taker
        at = self.knowledge.graph.index[concept]
        return [self.knowledge.graph.edge(row) for row in edges[order[starts[at] : starts[at + 1]]].tolist()]

    @cached_property
    def carriers(self) -> tuple[Ints, Ints]:
        """The taker and the edge of each flow that brings a concept some of its affect."""
        propagated, felt = self.knowledge.propagated, np.asarray(self.knowledge.table.any(axis=1))
        flows, shares = propagated.flows, propagated.shares.max(axis=0)
        giving = np.asarray(propagated.affect.any(axis=1) | self.knowledge.own.any(axis=1))
        live = (shares > 0) & felt[flows.taker] & giving[flows.giver]
        pairs = np.unique(flows.taker[live].astype(np.int64) << 32 | flows.edge[live])
        return pairs >> 32, pairs & 0xFFFFFFFF

    @cached_property
    def phrasings(self) -> dict[str, list[str]]:
        """The ways to say each concept, other than by its own name."""
        overlay, found = self.knowledge.overlay, defaultdict[str, list[str]](list)
        for concept, text, *_ in (*self.knowledge.shipped.phrasings, *overlay.phrasings):
            if (
                text != term(concept)
                and (concept, text) not in overlay.removed_phrasings
                and text not in found[concept]
            ):
                found[concept].append(text)
        return found

    def _public_iris(self, concept: str) -> Iterator[str]:
        if concept in _synsets():
            yield wordnet_iri(_synsets()[concept])
        if concept in self._in_conceptnet:
            yield conceptnet_iri(headword(concept))

    @cached_property
    def _in_conceptnet(self) -> set[str]:
        """The shipped concepts that one of its edges speaks of."""
        graph = self.knowledge.shipped.graph
        ends = graph.rows[graph.rows[:, 3] == graph.sources.index(LOOSE_SOURCE)][:, [0, 2]]
        return {graph.names[row] for row in np.unique(ends).tolist()}

    @cached_property
    def examples(self) -> dict[str, list[Example]]:
        """The workspace's own."""
        found = defaultdict[str, list[Example]](list)
        for example in self.knowledge.overlay.examples:
            found[example.concept].append(example)
        return found

    @cached_property
    def _carriers_by_taker(self) -> tuple[Ints, Ints]:
        return group_rows(self.carriers[0], len(self.knowledge.graph.names))

    @cached_property
    def _fitted(self) -> set[int]:
        return set(map(id, self.knowledge.shipped.fitted.adjustments))

    def _figure_lines(self, iri: str, number: int, kind: str, affect: Affect, source: str) -> Iterator[str]:
        for channel, value in affect.items():
            node = f"<{FIGURE}{iri.removeprefix(CONCEPT)}/{number}/{channel}>"
            yield f"{node} {TYPE} <{WF}{kind}> .\n"
            yield f"{node} <{WF}about> <{iri}> .\n"
            yield f"{node} <{WF}channel> <{WF}{channel}> .\n"
            yield f"{node} <{WF}value> {decimal(value)} .\n"
            yield f"{node} <{WF}source> <{self._cite(source)}> .\n"

    def _edge_iri(self, edge: Edge) -> str:
        return edge_iri(self.iris.iri(edge.subject), edge.relation, self.iris.iri(edge.object))

    def _cite(self, source: str) -> str:
        if source not in self.sources:
            self.sources[source] = source_iri(source)
        return self.sources[source]
