"""Any RDF or OWL. Its classes and individuals become concepts, and all that it says is kept as it was written."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from pyoxigraph import BlankNode, Literal, NamedNode

from whyfeel.core.affect import CHANNELS, POLARITY
from whyfeel.core.aliases import key
from whyfeel.core.ontology import RELATIONS
from whyfeel.exchange.importers import hermit
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import (
    Fault,
    Figures,
    Identity,
    Item,
    Note,
    OwnFormat,
    Skipped,
    Stated,
    each_line,
    figure,
    relation_called,
    triple,
)
from whyfeel.exchange.importers.keeping import is_ours, kept_items, statements_of
from whyfeel.exchange.importers.safe_rdf import Statement, local_name, rdf_format, read_statements
from whyfeel.exchange.importers.vocabulary import (
    BUILT_IN,
    EQUIVALENT,
    LABELS,
    SUBCLASS,
    SUBPROPERTY,
    TYPE,
    Node,
    Vocabulary,
    is_english,
)
from whyfeel.knowledge.iris import CONCEPT, OWL, RDF, SKOS, WF, channel_iri
from whyfeel.knowledge.schema import schema_terms
from whyfeel.workspace.kept import Kept
from whyfeel.workspace.live import Live
from whyfeel.workspace.statements import EVOKES, SAID_AS
from whyfeel.workspace.validate import unknown

STRENGTHS = {channel_iri(emotion): emotion for emotion in CHANNELS[1:]}
CONCEPTS = (f"{OWL}Class", f"{OWL}NamedIndividual", f"{SKOS}Concept", f"{WF}Concept")
IS_A = NamedNode(f"{WF}IsA")
LIKENESSES = ("Synonym", "SimilarTo")
"""To an outside IRI, these are links between vocabularies, and say nothing of a word."""
NAMELESS = "something with no English label, so its statements are kept but analysis cannot use them"
DEPRECATED = "something deprecated, so its statements are kept but analysis does not use them"


class _Reader:
    def __init__(self, words: Vocabulary, statements: list[Statement]) -> None:
        self._words, self._weights = words, dict[tuple[Node | None, ...], Node]()
        self.named: dict[str, Identity] = {}
        self.used: dict[Node, str] = {}
        self.unused = Counter[Node]()
        self._left_out: set[Node] = set()
        self._below: dict[Node, list[Node]] = {}
        for _, subject, predicate, value in statements:
            if predicate.value == f"{WF}weight":
                ends = (words.value(subject, f"{OWL}annotated{end}") for end in ("Source", "Property", "Target"))
                self._weights[tuple(ends)] = value
            elif predicate.value in (TYPE, SUBCLASS):
                self._below.setdefault(value, []).append(subject)
        self._situations: set[Node] = set()
        waiting: list[Node] = [NamedNode(f"{WF}Situation")]
        while waiting:
            found = set(self._below.get(waiting.pop(), ())) - self._situations
            self._situations |= found
            waiting += found

    def read(self, line: int, statement: Statement) -> Iterator[Item]:
        _, subject, predicate, value = statement
        words, iri = self._words, predicate.value
        if iri == TYPE and value.value == f"{OWL}NegativePropertyAssertion":
            start, property = (words.value(subject, OWL + end) for end in ("sourceIndividual", "assertionProperty"))
            target = words.value(subject, f"{OWL}targetIndividual", f"{OWL}targetValue")
            if start and property and target:
                yield from self._said(line, start, property, target, removes=True)
        elif words.name(subject) is None:
            return
        elif iri in (TYPE, SUBCLASS) or (iri == EQUIVALENT and isinstance(value, BlankNode)):
            if subject in self._situations or value.value in CONCEPTS:
                yield from self._about(line, subject, Stated(line, "", situation=subject in self._situations))
            yield from self._kinds(line, statement)
        elif iri in STRENGTHS:
            yield from self._about(line, subject, Figures(line, "", {STRENGTHS[iri]: figure(value.value, 0, 1)}))
        elif iri == f"{WF}only" and words.says(subject, iri):
            yield from self._about(line, subject, Figures(line, "", {}, only=True))
        elif iri == f"{OWL}deprecated" and subject.value.startswith(CONCEPT) and words.says(subject, iri):
            yield Stated(line, words.name(subject) or "", removes=True)
        elif iri in LABELS:
            is_other = is_english(value) and key(value.value) != key(words.label(subject))
            if is_other and (words.value(subject, SUBCLASS, f"{SKOS}broader") or subject in self._situations):
                yield from self._about(line, subject, Stated(line, "", SAID_AS, value.value))
        elif iri.startswith(WF) and not words.relation(predicate) and local_name(iri) not in schema_terms():
            raise ValueError(unknown("property", local_name(iri), schema_terms()).partition(" Choose")[0])
        else:
            yield from self._said(line, subject, predicate, value, self._weights.get(statement[1:]))

    def inferred(self, child: Node, parent: Node) -> Iterator[Item]:
        yield from (
            i._replace(inferred=True) if isinstance(i, Stated) else i for i in self._said(0, child, IS_A, parent)
        )

    def _kinds(self, line: int, statement: Statement) -> Iterator[Item]:
        words, weight = self._words, self._weights.get(statement[1:])
        for part in words.conjuncts(statement.object):
            property = words.value(part, f"{OWL}onProperty")
            filler = words.value(part, f"{OWL}someValuesFrom", f"{OWL}hasValue")
            if property and filler:  # "every knife is UsedFor some cutting"
                yield from self._said(line, statement.subject, property, filler, weight)
            elif not property:
                yield from self._said(line, statement.subject, IS_A, part, weight)

    def _said(
        self, line: int, subject: Node, property: Node, value: Node, weight: Node | None = None, removes: bool = False
    ) -> Iterator[Item]:
        words, own = self._words, not property.value.startswith(BUILT_IN)
        if not (found := words.relation(property)):
            is_remark = NamedNode(f"{OWL}AnnotationProperty") in words.values(property, TYPE)
            self.unused[property] += bool(
                own and not is_remark and not isinstance(value, Literal) and words.name(value)
            )
            return
        relation, inverted = found
        subject, value = (value, subject) if inverted else (subject, value)
        if relation in RELATIONS:
            if words.name(value) is None or (relation in LIKENESSES and words.is_outside(value)):
                return
            yield from self._unfit(line, value)
            target = "" if value in self._left_out else words.name(value)
        elif relation == EVOKES and words.value(subject, channel_iri(words.spelt(value))) and not removes:
            return
        elif relation in (EVOKES, SAID_AS, POLARITY) or property.value.startswith(WF) or subject in self._situations:
            target = words.spelt(value) if is_english(value) else ""
        else:
            return  # skos:example, on what is no situation
        name = words.name(subject)
        if target and name is not None and not (relation in RELATIONS and key(target) == key(name)):
            self.used |= {property: relation} if own else {}
            size = figure(weight.value, 0, 1) if weight else None
            yield from self._about(line, subject, triple(line, "", relation, target, size, removes=removes))

    def _about(self, line: int, subject: Node, item: Stated | Figures) -> Iterator[Item]:
        yield from self._unfit(line, subject)
        if subject not in self._left_out:
            yield item._replace(subject=self._words.name(subject) or "")

    def _unfit(self, line: int, node: Node) -> Iterator[Skipped]:
        """Says once why a node can be no concept, or else notes the name that its IRI has."""
        name = self._words.name(node)
        if not name or self._words.says(node, f"{OWL}deprecated"):
            if node not in self._left_out:
                self._left_out.add(node)
                yield Skipped(DEPRECATED if name else NAMELESS, name or f"<{node.value}>", line)
        elif isinstance(node, NamedNode) and not is_ours(node):
            self.named.setdefault(node.value, Identity(line, node.value, name))


def _read(source: ImportFile, live: Live) -> Iterator[Item]:
    state, pipeline = live.current()
    kept, dropped = Kept.of(state, live.domain), list[Statement]()
    statements, earlier = list(read_statements(source, lenient=True, dropped=dropped)), statements_of(kept.statements)
    everything = [*statements, *earlier]
    words = Vocabulary(everything, pipeline.knowledge, kept.names, source.mapped)
    before, reader = Vocabulary(earlier, pipeline.knowledge, kept.names, {}), _Reader(words, everything)
    revived = [
        each for each in earlier if any(words.relation(p) != before.relation(p) for p in _properties(each, words))
    ]
    items = list(each_line(((each.line, each) for each in (*statements, *revived)), reader.read))
    for found in hermit.classify(statements, earlier):
        if isinstance(found, Note | Fault):
            items.append(found)
        elif words.name(found[1]) not in pipeline.knowledge.graph.ancestors(words.name(found[0]) or ""):
            items += reader.inferred(*found)
    # Edges come first, since they give a new name its part of speech.
    yield from sorted(items, key=lambda item: not (isinstance(item, Stated) and item.relation in RELATIONS))
    yield from (each for iri, each in reader.named.items() if iri not in kept.concepts)
    yield from kept_items(chain(statements, _mappings(source, words, everything)), source.checksum)
    for each in dropped:
        yield Skipped(
            "another ontology, a Python module or a quoted triple, which an import never reads",
            f"{each.object}",
            each.line,
        )
    if read_as := [f"{words.spelt(each)} as {relation}" for each, relation in reader.used.items()]:
        yield Note(f"These properties were read as relations: {', '.join(read_as):.1000}.")
    if unused := [f"{words.spelt(each)} ({count:,})" for each, count in reader.unused.most_common() if count]:
        yield Note(
            f"These properties are kept, but analysis does not use them: {', '.join(unused):.1000}. "
            "To have it use one, import with --map PROPERTY=RELATION."
        )


def _properties(statement: Statement, words: Vocabulary) -> Iterator[Node]:
    yield statement.predicate
    if isinstance(statement.object, BlankNode) and not statement.predicate.value.startswith(f"{RDF}rest"):
        for part in words.conjuncts(statement.object):
            yield from words.values(part, f"{OWL}onProperty")


def _mappings(source: ImportFile, words: Vocabulary, statements: list[Statement]) -> Iterator[Statement]:
    """What `--map` says, as OWL says it, so that it holds for later files and comes back in an export."""
    properties = {each.object if each.predicate.value == f"{OWL}onProperty" else each.predicate for each in statements}
    properties |= {each.subject for each in statements if each.object.value == f"{OWL}ObjectProperty"}
    names = {name: each for each in properties for name in words.names_of(each) if isinstance(each, NamedNode)}
    source.refuse_unmapped(names)
    for name, chosen in source.mapped.items():
        if (found := relation_called(chosen)) and found[0] in RELATIONS:
            link = NamedNode(f"{OWL}inverseOf" if found[1] else SUBPROPERTY)
            yield Statement(0, names[name], link, NamedNode(WF + found[0]))


FORMAT = OwnFormat("RDF", lambda source: rdf_format(source) is not None, _read, "import", compared=False)
