"""Checks written knowledge for duplicates, dangling links, contradictions and senses that it joins."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import networkx

from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import headword, term
from whyfeel.core.ontology import KINDS
from whyfeel.knowledge.base import VALENCES
from whyfeel.knowledge.phrasings import SPECIAL_SLOTS, steps
from whyfeel.knowledge.shipped import Shipped
from whyfeel.knowledge.written import Written, read_written

CLEAR = 0.3
APART = ({root for kind in KINDS.values() for root in kind.roots}, {"abstract entity/n", "physical entity/n"})
"""No one sense is under two of a set."""


def lint(kb: Path, shipped: Shipped) -> list[str]:
    """The faults in a kb folder, in plain words."""
    written = read_written(kb)
    return [
        *_duplicates(written),
        *_dangling(written, shipped),
        *_contradictions(written, shipped),
        *_joined_senses(written, shipped),
    ]


def _duplicates(written: Written) -> Iterator[str]:
    first: dict[str, str] = {}
    for name, file, line in written.places:
        if name in first:
            yield f"{file}, line {line}: {name!r} is already in {first[name]}"
        first.setdefault(name, f"{file}, line {line}")


def _dangling(written: Written, shipped: Shipped) -> Iterator[str]:
    parents = {edge.object for edge in written.edges if edge.relation == "IsA"}
    for edge in written.edges:
        if edge.subject in written.situations and edge.object not in written.situations:
            yield f"{edge.source}: {edge.subject!r} is a kind of {edge.object!r}, which is not a situation"
    for concept, text, _, source in written.phrasings:
        slots = {key for place in steps(text, shipped.language) for key in place if key[0] == "<"} - SPECIAL_SLOTS
        for slot in sorted(slots):
            if f"{slot[1:-1]}/n" not in shipped.graph:
                yield f"{source}: {concept!r} is said with {slot}, which is no class"
    felt = {figure.concept for figure in written.figures} | {edge.subject for edge in written.edges}
    for name in written.situations.keys() - felt - parents:
        yield f"the situation {name!r} has neither a feeling nor a parent"


def _contradictions(written: Written, shipped: Shipped) -> Iterator[str]:
    polarity = {figure.concept: figure.affect.get(POLARITY, 0.0) for figure in written.figures}
    for concept, affect, source, *_ in written.figures:
        # Awe is fear and surprise on the wheel, and is felt for the sublime as well as the terrible.
        leanings = [VALENCES[n] * value for n, value in affect.items() if n not in (POLARITY, "awe") and value >= CLEAR]
        if abs(polarity[concept]) >= CLEAR and leanings and all(lean * polarity[concept] < 0 for lean in leanings):
            yield f"{source}: the emotions of {concept!r} all go against its polarity"
        if affect and shipped.language.names_people(term(concept)):
            yield f"{source}: {concept!r} is a word for people, and may carry no affect"
    kinds = [edge for edge in written.edges if edge.relation == "IsA"]
    every = networkx.DiGraph([(edge.subject, edge.object) for edge in shipped.graph.edges() if edge.relation == "IsA"])
    for cycle in (sorted(each) for each in networkx.strongly_connected_components(every) if len(each) > 1):
        yield f"these are kinds of each other: {', '.join(cycle)}"
    for edge in kinds:
        if edge.subject in written.situations and polarity.get(edge.subject, 0) * polarity.get(edge.object, 0) < -(
            CLEAR**2
        ):
            yield f"{edge.source}: {edge.subject!r} and its parent {edge.object!r} have opposite polarities"
    sayers = defaultdict(set)
    for concept, text, loose, _ in written.phrasings:
        if text != term(concept) or " " in text:
            sayers[str(steps(text, shipped.language)), loose].add((concept, text))
    for said in sayers.values():
        signs = {concept: _polarity(concept, polarity, shipped) for concept, _ in said}
        if min(signs.values()) <= -CLEAR and max(signs.values()) >= CLEAR:
            yield f"{min(said)[1]!r} says both good and bad things: {', '.join(sorted(signs))}"


def _joined_senses(written: Written, shipped: Shipped) -> Iterator[str]:
    """A class that takes a word in another sense than its others do, as when a mouse is a rodent and a device."""
    graph = shipped.graph

    def under(concept: str) -> set[str]:
        return {concept, *graph.ancestors(concept)}

    reported = set()
    for edge in (edge for edge in written.edges if edge.relation == "IsA" and edge.subject.endswith("/n")):
        others = (e.object for e in graph.edges_from(edge.subject) if e.relation == "IsA" and e.object != edge.object)
        held, given = set[str]().union(*map(under, others)), under(edge.object)
        for roots in APART:
            if held & roots and given & roots and not held & given & roots and edge.subject not in reported:
                reported.add(edge.subject)
                word, kind = headword(edge.subject), term(edge.object)
                yield (
                    f"{edge.source}: {term(edge.subject)!r} is under {term(min(held & roots))} and {kind!r} is under "
                    f"{term(min(given & roots))}. Name the sense, as in `{word} ({headword(edge.object)})`"
                )


def _polarity(concept: str, polarity: dict[str, float], shipped: Shipped) -> float:
    return next((polarity[name] for name in (concept, *shipped.graph.ancestors(concept)) if name in polarity), 0.0)
