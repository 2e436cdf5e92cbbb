"""Any RDF or OWL: its classes and individuals become concepts, named by their English labels."""

import re
from collections.abc import Iterator
from functools import lru_cache

from pyoxigraph import BlankNode, Literal, NamedNode

from whyfeel.core.affect import CHANNELS
from whyfeel.core.aliases import aliases, key
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import Format, Item, Link, Rating, Skipped, each_line, figure, triple
from whyfeel.exchange.importers.safe_rdf import Statement, local_name, rdf_format, read_statements
from whyfeel.knowledge.iris import ANY_KIND, CONCEPT, OWL, RDF, RDFS, WF, channel_iri, unescape

Node = NamedNode | BlankNode | Literal

SKOS = "http://www.w3.org/2004/02/skos/core#"
BUILT_IN = (RDF, RDFS, OWL, SKOS, WF)
LABELS = (f"{SKOS}prefLabel", f"{RDFS}label")
FILLERS = (f"{OWL}someValuesFrom", f"{OWL}hasValue")
STRENGTHS = {channel_iri(emotion): emotion for emotion in CHANNELS[1:]}
HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|_")
GLOSS = re.compile(r" \([^()]*\)$")
UNUSED = Skipped("a triple that states no relation or affect known here")


def _is_english(node: Node) -> bool:
    return not isinstance(node, Literal) or (node.language or "en").lower().partition("-")[0] == "en"


class _Ontology:
    def __init__(self, statements: list[Statement]) -> None:
        self._labels: dict[Node, tuple[tuple[int, bool], str]] = {}
        self._properties: dict[Node, Node] = {}
        self._fillers: dict[Node, Node] = {}
        self._deprecated: set[Node] = set()
        self._measured: set[tuple[Node, str]] = set()
        self._relation = lru_cache(None)(self._relation_of)
        for _, subject, predicate, value in statements:
            if predicate.value in LABELS and isinstance(value, Literal) and _is_english(value):
                label = (LABELS.index(predicate.value), not value.language), value.value
                self._labels[subject] = min(self._labels.get(subject, label), label)
            elif predicate.value == f"{OWL}onProperty":
                self._properties[subject] = value
            elif predicate.value in STRENGTHS:
                self._measured.add((subject, STRENGTHS[predicate.value]))
            elif predicate.value in FILLERS:
                self._fillers[subject] = value
            elif predicate.value == f"{OWL}deprecated" and value.value == "true":
                self._deprecated.add(subject)

    def read(self, line: int, statement: Statement) -> Iterator[Item]:
        subject, predicate, value = statement.subject, statement.predicate, statement.object
        is_kind = predicate.value in (f"{RDF}type", f"{RDFS}subClassOf")
        if is_kind and value in self._properties and value in self._fillers:  # "every knife is UsedFor some cutting"
            relation, target = self._relation(self._properties[value]), self._fillers[value]
        else:
            relation, target = "IsA" if is_kind else self._relation(predicate), value
        is_emotion = relation and aliases().relations.get(relation) == "Evokes"
        if predicate.value in STRENGTHS:
            yield Rating(line, self._name(subject), {STRENGTHS[predicate.value]: figure(value.value, 0, 1)})
        elif is_emotion and (subject, self._name(target)) in self._measured:
            yield UNUSED
        elif relation and self._is_concept(subject) and (self._is_concept(target) or is_emotion):
            item = triple(line, self._name(subject), relation, self._name(target))
            yield UNUSED if isinstance(item, Link) and item.subject.lower() == item.object.lower() else item
        elif predicate.value not in LABELS:
            if (
                not relation
                and predicate.value.startswith(WF)
                and subject.value.startswith(CONCEPT)
                and value.value.startswith(CONCEPT)
            ):
                triple(line, "", local_name(predicate.value), "")  # raises, with the nearest relation
            yield UNUSED

    def _relation_of(self, predicate: Node) -> str | None:
        names = key(local_name(predicate.value)), key(self._name(predicate))
        return next((name for name in names if name in aliases().relations or name in aliases().inverses), None)

    def _is_concept(self, node: Node) -> bool:
        if isinstance(node, NamedNode):
            return not node.value.startswith(BUILT_IN) and node not in self._deprecated
        return node in self._labels if isinstance(node, BlankNode) else _is_english(node)

    def _name(self, node: Node) -> str:
        if isinstance(node, Literal):
            return node.value
        if node.value.startswith(CONCEPT):
            word, _, kind = node.value.removeprefix(CONCEPT).partition(".")
            return unescape(word) + f"/{kind}" * (kind not in ("", ANY_KIND))
        if node in self._labels:
            return GLOSS.sub("", self._labels[node][1])
        return HUMP.sub(" ", local_name(node.value))


def _read(source: ImportFile) -> Iterator[Item]:
    statements = list(read_statements(source, lenient=True))
    return each_line(((statement.line, statement) for statement in statements), _Ontology(statements).read)


FORMAT = Format("RDF", lambda source: rdf_format(source) is not None, _read)
