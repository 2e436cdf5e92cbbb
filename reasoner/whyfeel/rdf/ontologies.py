"""The statements kept from users' ontologies, as they hold now, and the ties from their IRIs to our concepts."""

from collections.abc import Iterable, Iterator

from whyfeel.core.affect import CHANNELS
from whyfeel.core.ontology import RELATIONS
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.iris import BASE, CONCEPT, RDF, RDFS, SKOS, WF, ConceptIris, channel_iri
from whyfeel.knowledge.ntriples import decimal, string
from whyfeel.workspace.changes import edge_key
from whyfeel.workspace.kept import Kept

DENOTES, DESCRIBED_IN, ONTOLOGIES = f"{WF}denotes", f"{WF}describedIn", f"{BASE}ontologies"
_CHANNELS = {f"<{channel_iri(channel)}>": channel for channel in CHANNELS}
_RELATIONS = {f"<{WF}{name}>": name for name in RELATIONS}
_RELATIONS |= dict.fromkeys((f"<{RDFS}subClassOf>", f"<{RDF}type>", f"<{SKOS}broader>"), "IsA")


def terms(line: str) -> tuple[str, str, str]:
    subject, predicate, value = line.removesuffix(" .\n").split(" ", 2)
    return subject, predicate, value


def ontology_lines(kept: Kept, knowledge: Knowledge) -> Iterator[str]:
    """Where an edit has since changed a figure, or removed an edge or a phrasing, the statement follows it."""
    overlay, iris = knowledge.overlay, ConceptIris(knowledge)
    named = {f"<{iri}>": concept for iri, concept in kept.names.items()}
    edited = {figure.concept for figure in overlay.figures if figure.layer == "edited"}
    unsaid = {(concept, string(text)) for concept, text in overlay.removed_phrasings}
    for line in kept.statements:
        subject, predicate, value = terms(line)
        concept, target = named.get(subject, ""), named.get(value) or iris.name(value[1:-1]) or ""
        if predicate in _CHANNELS and concept in edited:
            yield f"{subject} {predicate} {decimal(knowledge.affect(concept).get(_CHANNELS[predicate], 0))} .\n"
        elif predicate == f"<{WF}phrasing>" and (concept, value.lower()) in unsaid:
            continue
        elif edge_key(concept, _RELATIONS.get(predicate, ""), target) not in overlay.removed_edges:
            yield line
    yield from (f"{node} <{DENOTES}> <{iris.iri(name)}> .\n" for node, name in named.items() if knowledge.has(name))


def marked_lines(lines: Iterable[str]) -> Iterator[str]:
    """Each subject gets a mark, by which its statements can be told from ours, and replaced."""
    subjects: dict[str, None] = {}
    for line in lines:
        subjects[line.partition(" ")[0]] = None
        yield line
    yield from (
        f"{node} <{DESCRIBED_IN}> <{ONTOLOGIES}> .\n" for node in subjects if not node.startswith(f"<{CONCEPT}")
    )
