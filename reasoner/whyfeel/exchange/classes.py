"""The workspace's own hierarchy as an ontology editor expects it: classes, joined by rdfs:subClassOf.

Concepts stay individuals, which can hold figures. A class is tied to its concept by `wf:denotes`, and has its
author's IRI if it came from an ontology.
"""

from collections.abc import Collection, Iterator

from whyfeel.core.facts import LOOSE_SOURCE, term
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.iris import BASE, CONCEPT, DCTERMS, OWL, RDFS, SKOS, WF, ConceptIris
from whyfeel.knowledge.ntriples import LABEL, TYPE, string
from whyfeel.rdf.ontologies import DENOTES, ontology_lines, terms
from whyfeel.rdf.triples import CREDIT
from whyfeel.workspace.kept import Kept

CLASS = f"{BASE}class/"
SUBCLASS = f"<{RDFS}subClassOf>"
UPWARD, DOWNWARD = (SUBCLASS, f"<{SKOS}broader>", f"<{WF}IsA>"), f"<{SKOS}narrower>"


def class_lines(kept: Kept, knowledge: Knowledge, concepts: Collection[str], ontology: str) -> list[str]:
    """A file is one ontology, so each that it takes in is named as a source."""
    lines, pairs = list[str](), list[tuple[str, str]]()
    for line in ontology_lines(kept, knowledge):
        subject, predicate, value = terms(line)
        is_header = (predicate, value) == (TYPE, f"<{OWL}Ontology>")
        lines.append(f"<{ontology}> <{DCTERMS}source> {subject} .\n" if is_header else line)
        if predicate in (*UPWARD, DOWNWARD) and subject[0] == value[0] == "<":
            pairs.append((value, subject) if predicate == DOWNWARD else (subject, value))
    iris, theirs = ConceptIris(knowledge), {name: f"<{iri}>" for iri, name in reversed(kept.names.items())}

    def class_of(concept: str) -> str:
        if concept in theirs:
            return theirs[concept]
        node = f"<{CLASS}{iris.iri(concept).removeprefix(CONCEPT)}>"
        lines.extend([f"{node} {LABEL} {string(term(concept))} .\n", f"{node} <{DENOTES}> <{iris.iri(concept)}> .\n"])
        return node

    for child, relation, parent, _, source in knowledge.overlay.edges:
        if relation == "IsA" and child in concepts and not source.startswith(LOOSE_SOURCE):
            entry = CREDIT.match(source)
            if not (child in theirs and entry and int(entry[1]) in kept.imports):  # her own statements say it
                pairs.append((class_of(child), class_of(parent)))
    return list(dict.fromkeys([*lines, *_hierarchy(pairs)]))


def _hierarchy(pairs: list[tuple[str, str]]) -> Iterator[str]:
    for pair in pairs:
        yield f"{pair[0]} {SUBCLASS} {pair[1]} .\n"
        ours = (f"<{CONCEPT}", f"<{WF}", f"<{OWL}")
        yield from (f"{node} {TYPE} <{OWL}Class> .\n" for node in pair if not node.startswith(ours))
