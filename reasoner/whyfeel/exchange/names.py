"""Which concept each IRI of a file stands for."""

import re
from collections.abc import Collection, Iterable

from whyfeel.core.facts import PARTS_OF_SPEECH, fold, term
from whyfeel.exchange.baseline import Row
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.iris import CONCEPT, RDFS, WF, ConceptIris, unescape
from whyfeel.rdf.ontologies import DENOTES

LABEL, PART_OF_SPEECH = f"{RDFS}label", f"{WF}partOfSpeech"
KINDS = {name: kind for kind, name in PARTS_OF_SPEECH.items()}


def plain(text: str) -> str:
    return " ".join(fold(text).split())


class Names:
    """What was exported keeps its name. What is new is named by its `c:` IRI, its label or its IRI's end."""

    def __init__(self, knowledge: Knowledge, exported: Collection[Row], added: Iterable[Row]) -> None:
        self._knowledge, self._iris = knowledge, ConceptIris(knowledge)
        labels, kinds = _naming(exported)
        self._merged = knowledge.shipped.merged
        self.exported = {
            iri: f"{label}/{kinds[iri]}" if iri in kinds else self._merged.get(label, label)
            for iri, label in labels.items()
            if iri.startswith(CONCEPT)
        }
        self.classes = {s: self.exported[o] for s, p, o in exported if p == DENOTES and o in self.exported}
        """The user's classes, each with the concept that it stands for."""
        self._labels, self._kinds = _naming(added)

    def __getitem__(self, iri: str) -> str:
        if known := self.exported.get(iri) or self.classes.get(iri):
            return known
        own = self._iris.name(iri)
        name = own or self._labels.get(iri) or unescape(re.split("[#/]", iri)[-1])
        name = name if name in self._knowledge.graph else plain(name)  # symbols such as ‼ are not folded
        if iri in self._kinds:
            return f"{term(name)}/{self._kinds[iri]}"
        name = self._merged.get(name, name)
        return name if own else next(iter(self._knowledge.senses(name)), name)


def _naming(rows: Iterable[Row]) -> tuple[dict[str, str], dict[str, str]]:
    labels, kinds = dict[str, str](), dict[str, str]()
    for subject, predicate, value in rows:
        if predicate == LABEL:
            labels.setdefault(subject, value)
        elif predicate == PART_OF_SPEECH and value in KINDS:
            kinds[subject] = KINDS[value]
    return labels, kinds
