"""Concepts and edges as GraphML, for Gephi, Cytoscape and networkx."""

from typing import IO

import networkx as nx

from whyfeel.core.facts import PARTS_OF_SPEECH, split_name
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.ntriples import printable
from whyfeel.rdf.triples import licence_of, notice


def write_graphml(stream: IO[bytes], knowledge: Knowledge, concepts: list[str], neighbours: list[str]) -> None:
    graph = nx.MultiDiGraph(notice=notice())
    for concept in (*concepts, *neighbours):
        word, kind = split_name(concept)
        kind = PARTS_OF_SPEECH.get(kind, "situation" if concept in knowledge.situations else "any")
        graph.add_node(concept, label=word, kind=kind, **knowledge.affect(concept))
    for number, edge in enumerate(edge for concept in concepts for edge in knowledge.graph.edges_from(concept)):
        # GraphML's readers keep the name "source" for the node that an edge starts at.
        provenance = {"origin": printable(edge.source), "licence": licence_of(edge.source)}
        graph.add_edge(edge.subject, edge.object, number, relation=edge.relation, weight=edge.weight, **provenance)
    nx.write_graphml(graph, stream)
