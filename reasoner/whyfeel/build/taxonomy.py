"""Keeps the hierarchy sound where the sources disagree about what is a kind of what."""

from collections.abc import Collection, Iterable, Iterator

import networkx

from whyfeel.core.facts import LOOSE_SOURCE, Edge
from whyfeel.knowledge.senses import LOOSELY


def sound_kinds(written: Iterable[Edge], compiled: Iterable[Edge], settled: Collection[str]) -> Iterator[Edge]:
    """The compiled IsA edges that close no cycle. What is written outranks WordNet, and WordNet outranks ConceptNet.

    Within a `settled` class WordNet has the last word, which is how "dog IsA bird" is left out.
    """
    compiled = sorted(compiled, key=lambda edge: (edge.source != "WordNet", -edge.weight, edge))
    wordnet = networkx.DiGraph([(edge.subject, edge.object) for edge in compiled if edge.source == "WordNet"])
    members = [networkx.ancestors(wordnet, name) for name in settled]
    kinds = networkx.DiGraph([(edge.subject, edge.object) for edge in written if edge.relation == "IsA"])
    for edge in compiled:
        kinds.add_nodes_from((edge.subject, edge.object))
        disputed = edge.source != "WordNet" and any({edge.subject, edge.object} <= each for each in members)
        if disputed and not networkx.has_path(wordnet, edge.subject, edge.object):
            continue
        if edge.subject not in networkx.descendants(kinds, edge.object):
            kinds.add_edge(edge.subject, edge.object)
            yield edge


def unchained(edges: Collection[Edge]) -> list[Edge]:
    """The edges, with ConceptNet's kinds and parts in relations that make no chain, since it names no senses.

    One that WordNet bears out, such as "beagle IsA dog", leads nowhere new and stays as it is.
    """
    firm = {
        relation: networkx.DiGraph([e[:3:2] for e in edges if e.relation == relation and e.source != LOOSE_SOURCE])
        for relation in LOOSELY
    }
    found: dict[tuple[str, str, str], Edge] = {}
    for edge in edges:
        if edge.source == LOOSE_SOURCE and edge.relation in LOOSELY:
            known = firm[edge.relation]
            if edge.subject not in known or edge.object not in networkx.descendants(known, edge.subject):
                edge = edge._replace(relation=LOOSELY[edge.relation])
        found.setdefault(edge[:3], edge)
    return list(found.values())
