"""What an ontology's IRIs mean to us: the word for each class, and the relation for each property."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from pyoxigraph import BlankNode, Literal, NamedNode

from whyfeel.core.aliases import key
from whyfeel.core.facts import PARTS_OF_SPEECH, marked
from whyfeel.exchange.importers.items import relation_called
from whyfeel.exchange.importers.safe_rdf import Statement, local_name
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.iris import CONCEPT, OWL, RDF, RDFS, SKOS, WF, XSD, ConceptIris, split_iri

Node = NamedNode | BlankNode | Literal

BUILT_IN = (RDF, RDFS, OWL, SKOS, XSD, WF)
TYPE, SUBCLASS, EQUIVALENT = f"{RDF}type", f"{RDFS}subClassOf", f"{OWL}equivalentClass"
SUBPROPERTY, LABELS = f"{RDFS}subPropertyOf", (f"{SKOS}prefLabel", f"{RDFS}label")
HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|_")
GLOSS = re.compile(r" \([^()]*\)$")
CODE = re.compile(r"\d{3}|^\W*\d|^[A-Za-z]_?\d+$")
KINDS = {name: kind for kind, name in PARTS_OF_SPEECH.items()}


def is_english(node: Node) -> bool:
    return not isinstance(node, Literal) or (node.language or "en").lower().partition("-")[0] == "en"


class Vocabulary:
    """`known` has the concepts of IRIs that earlier files named, and `mapped` the relations that the user chose."""

    def __init__(
        self,
        statements: Iterable[Statement],
        knowledge: Knowledge,
        known: Mapping[str, str],
        mapped: Mapping[str, str],
    ) -> None:
        self._knowledge, self._iris, self._known, self._mapped = knowledge, ConceptIris(knowledge), known, mapped
        self._values: dict[tuple[Node, str], list[Node]] = defaultdict(list)
        self._spaces: set[str] = set()
        for _, subject, predicate, value in statements:
            self._values[subject, predicate.value].append(value)
            if predicate.value in (f"{OWL}equivalentProperty", f"{OWL}inverseOf"):
                self._values[value, predicate.value].append(subject)
            if isinstance(subject, NamedNode):
                self._spaces.add(split_iri(subject.value)[0])
        self.name, self.relation = cache(self._name), cache(self._relation)

    def values(self, node: Node, predicate: str) -> list[Node]:
        return self._values.get((node, predicate), [])

    def value(self, node: Node, *predicates: str) -> Node | None:
        return next((value for predicate in predicates for value in self.values(node, predicate)), None)

    def says(self, node: Node, predicate: str) -> bool:
        return any(value.value in ("true", "1") for value in self.values(node, predicate))

    def label(self, node: Node) -> str:
        for predicate in LABELS:
            texts = [each for each in self.values(node, predicate) if isinstance(each, Literal) and is_english(each)]
            if texts := [each for each in texts if each.value.strip()]:
                return min(texts, key=lambda text: not text.language).value
        return ""

    def spelt(self, node: Node) -> str:
        """Its label, or else the end of its IRI."""
        return node.value if isinstance(node, Literal) else self.label(node) or HUMP.sub(" ", local_name(node.value))

    def is_outside(self, node: Node) -> bool:
        """Whether an IRI is someone else's, of which the file says nothing."""
        if not isinstance(node, NamedNode) or node.value.startswith(CONCEPT) or node.value in self._known:
            return False
        return split_iri(node.value)[0] not in self._spaces

    def conjuncts(self, expression: Node) -> Iterator[Node]:
        """A class, or each of those that an intersection is made of, at any depth."""
        waiting, seen = deque([expression]), {expression}
        while waiting:
            node = waiting.popleft()
            links = (f"{OWL}intersectionOf", f"{RDF}first", f"{RDF}rest") if isinstance(node, BlankNode) else ()
            if not (parts := [part for link in links for part in self.values(node, link)]):
                yield node
            waiting += [part for part in parts if part not in seen]
            seen.update(parts)

    def _name(self, node: Node) -> str | None:
        """None for what cannot be a concept, and empty for what could be but has no English name."""
        if isinstance(node, Literal):
            return node.value if is_english(node) else None
        if node.value.startswith(CONCEPT):
            concept = self._iris.name(node.value) or ""
            return concept if "." in node.value.removeprefix(CONCEPT) else concept.rpartition("/")[0] or concept
        if node.value.startswith(BUILT_IN) or (isinstance(node, BlankNode) and not self.label(node)):
            return None
        if node.value in self._known:
            return self._known[node.value]
        name, end = self.spelt(node), local_name(node.value)
        if not self.label(node) and (CODE.search(end) or (self.is_outside(node) and any(map(str.isdigit, end)))):
            return ""
        is_sense = self.value(node, f"{WF}CuedBy", f"{WF}SenseOf") or self._knowledge.senses(name)
        name = name if is_sense else GLOSS.sub("", name)
        kind = self.value(node, f"{WF}partOfSpeech")
        return marked(name, KINDS[kind.value]) if kind and kind.value in KINDS else name

    def names_of(self, property: Node) -> tuple[str, ...]:
        """How `--map` may name a property."""
        return key(property.value), key(local_name(property.value)), key(self.spelt(property))

    def _relation(self, property: Node) -> tuple[str, bool] | None:
        """Ours, and whether it runs the other way. What the user has declared outranks a likeness of names."""
        if chosen := [self._mapped[name] for name in self.names_of(property) if name in self._mapped]:
            return relation_called(chosen[0])
        kin, waiting = {property: False}, deque([property])
        while waiting:
            node = waiting.popleft()
            for link in (
                () if node.value.startswith(BUILT_IN) else (SUBPROPERTY, f"{OWL}equivalentProperty", f"{OWL}inverseOf")
            ):
                for other in (each for each in self.values(node, link) if each not in kin):
                    kin[other] = kin[node] != link.endswith("inverseOf")
                    waiting.append(other)
        for node in sorted(kin, key=lambda node: not node.value.startswith(WF)):
            if found := relation_called(local_name(node.value)) or relation_called(self.spelt(node)):
                return found[0], found[1] != kin[node]
        return None
