"""What a user says of a word reaches its other senses: a figure, and the removal of an edge."""

from collections.abc import Iterator
from dataclasses import replace

from whyfeel.core.facts import LOOSE_SOURCE, Overlay
from whyfeel.knowledge.graph import Graph

Triple = tuple[str, str, str]
LOOSELY = {"IsA": "SeenAs", "PartOf": "AtLocation"}
"""What becomes of ConceptNet's claims, which name no sense and so can be no link in a chain."""


def reaching_senses(layer: Overlay, graph: Graph) -> Overlay:
    """The layer, with its figures repeated for each sense. A figure for the very sense stands over the word's."""
    others = graph.other_senses
    made: dict[str, list[str]] = {}
    for edge in layer.edges:
        if edge.relation == "SenseOf" and edge.subject not in others.get(edge.object, ()):
            made.setdefault(edge.object, []).append(edge.subject)
    spread = [
        figure._replace(concept=sense)
        for figure in layer.figures
        for sense in (*others.get(figure.concept, ()), *made.get(figure.concept, ()))
        if sense not in layer.removed_concepts and (sense, "SenseOf", figure.concept) not in layer.removed_edges
    ]
    removed = {each for triple in layer.removed_edges for each in edges_meant(triple, graph)}
    removed -= {edge[:3] for edge in layer.edges} if removed else set()
    return replace(layer, figures=(*spread, *layer.figures), removed_edges=layer.removed_edges | removed)


def edges_meant(triple: Triple, graph: Graph) -> Iterator[Triple]:
    """The edges that a removal takes away: that very one, or else those that say it of the words' other senses."""
    subject, relation, target = triple
    if any(edge[:3] == triple for edge in graph.edges_from(subject)):
        yield triple
        return
    targets = graph.senses(target)
    for edge in (edge for sense in graph.senses(subject) for edge in graph.edges_from(sense)):
        loosely = edge.source == LOOSE_SOURCE and edge.relation == LOOSELY.get(relation)
        if edge.object in targets and (edge.relation == relation or loosely):
            yield edge[:3]
