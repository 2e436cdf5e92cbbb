"""Results in shared vocabularies: NIF for the text, Onyx for emotions, Marl for opinions, PROV for their origin."""

import hashlib
from collections.abc import Iterator
from typing import IO, Any

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, serialize

from whyfeel.core.result import Polarity, Result
from whyfeel.files import Record
from whyfeel.files.output.flat import Layout, Pairs, as_text
from whyfeel.knowledge.iris import BASE, PROV, RDF, WF, XSD

PREFIXES = {
    "marl": "http://www.gsi.upm.es/ontologies/marl/ns#",
    "nif": "http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#",
    "onyx": "http://www.gsi.upm.es/ontologies/onyx/ns#",
    "prov": PROV,
    "rdf": RDF,
    "schema": "http://schema.org/",
    "wf": WF,
    "xsd": XSD,
}
Statement = tuple[NamedNode, str, Any]


def write_turtle(pairs: Pairs, stream: IO[bytes], layout: Layout) -> None:
    serialize(_triples(pairs), stream, RdfFormat.TURTLE, prefixes=PREFIXES)


def write_ntriples(pairs: Pairs, stream: IO[bytes], layout: Layout) -> None:
    serialize(_triples(pairs), stream, RdfFormat.N_TRIPLES)


def _term(name: str) -> NamedNode:
    prefix, _, local = name.partition(":")
    return NamedNode(PREFIXES[prefix] + local)


def _triples(pairs: Pairs) -> Iterator[Triple]:
    for subject, predicate, value in _statements(pairs):
        if isinstance(value, str):
            value = Literal(value.encode("utf-8", "backslashreplace").decode())
        elif isinstance(value, float):
            value = Literal(repr(value), datatype=_term("xsd:float"))
        elif isinstance(value, int):
            value = Literal(str(value), datatype=_term("xsd:nonNegativeInteger"))
        yield Triple(subject, _term(predicate), value)


def _statements(pairs: Pairs) -> Iterator[Statement]:
    described = set()
    for number, (record, result) in enumerate(pairs):
        analysis = NamedNode(f"{BASE}analysis/{result.knowledge}")
        if result.knowledge not in described:
            described.add(result.knowledge)
            yield from _analysis(analysis, result.knowledge, result.version)
        # Named by content, so that the exports of different files can be merged.
        name = hashlib.sha256(ascii((number, record.text, record.columns)).encode()).hexdigest()[:20]
        yield from _Text(f"{BASE}text/{name}", record, result, analysis).statements()


def _analysis(analysis: NamedNode, knowledge: str, version: str) -> Iterator[Statement]:
    agent, used = NamedNode(f"{BASE}release/{version}"), NamedNode(f"{BASE}knowledge/{knowledge}")
    yield analysis, "rdf:type", _term("onyx:EmotionAnalysis")
    yield analysis, "rdf:type", _term("prov:Activity")
    yield analysis, "onyx:algorithm", "whyfeel"
    yield analysis, "onyx:usesEmotionModel", NamedNode(f"{BASE}plutchik")
    yield analysis, "prov:wasAssociatedWith", agent
    yield analysis, "prov:used", used
    yield agent, "rdf:type", _term("prov:SoftwareAgent")
    yield agent, "schema:softwareVersion", version
    yield used, "rdf:type", _term("prov:Entity")
    yield used, "schema:identifier", knowledge


class _Text:
    def __init__(self, address: str, record: Record, result: Result, analysis: NamedNode) -> None:
        self.address, self.record, self.result, self.analysis = address, record, result, analysis
        self.context = self._node(f"offset_0_{len(result.text)}")

    def _node(self, fragment: str) -> NamedNode:
        return NamedNode(f"{self.address}#{fragment}")

    def _finding(self, name: str) -> NamedNode:
        """What is found depends on the knowledge; the text does not."""
        return self._node(f"{self.result.knowledge}-{name}")

    def statements(self) -> Iterator[Statement]:
        result, context = self.result, self.context
        yield context, "rdf:type", _term("nif:Context")
        yield context, "nif:isString", result.text
        yield from self._span(context, 0, len(result.text))
        yield context, "schema:creativeWorkStatus", result.status
        if result.error:
            yield context, "schema:error", result.error
        for position, (name, value) in enumerate(self.record.columns.items(), 1):
            yield context, "schema:additionalProperty", (column := self._node(f"column-{position}"))
            yield column, "schema:name", name
            yield column, "schema:value", as_text(value)
        if result.status != "ok":
            return
        yield from self._opinion(context, "opinion", result.polarity)
        yield from self._emotions()
        yield from ((context, "wf:act", act) for act in result.acts)
        for number, aspect in enumerate(result.aspects, 1):
            phrase = self._node(f"offset_{aspect.start}_{aspect.end}")
            yield phrase, "nif:anchorOf", result.text[aspect.start : aspect.end]
            yield from self._span(phrase, aspect.start, aspect.end)
            yield from self._opinion(phrase, f"aspect-{number}", aspect.polarity)
            yield self._finding(f"aspect-{number}"), "marl:describesFeature", phrase
        for number, code in enumerate(result.codes, 1):
            phrase, opinion = self._node(f"offset_{code.start}_{code.end}"), self._finding(f"code-{number}")
            yield phrase, "nif:anchorOf", result.text[code.start : code.end]
            yield from self._span(phrase, code.start, code.end)
            yield from self._opinion(phrase, f"code-{number}", code.polarity)
            yield opinion, "schema:category", code.code
            yield opinion, "schema:value", float(code.degree)

    def _span(self, string: NamedNode, start: int, end: int) -> Iterator[Statement]:
        yield string, "rdf:type", _term("nif:OffsetBasedString")
        yield string, "nif:referenceContext", self.context
        yield string, "nif:beginIndex", start
        yield string, "nif:endIndex", end

    def _opinion(self, string: NamedNode, name: str, polarity: Polarity) -> Iterator[Statement]:
        yield string, "marl:hasOpinion", (opinion := self._finding(name))
        yield opinion, "rdf:type", _term("marl:Opinion")
        yield opinion, "marl:hasPolarity", _term(f"marl:{polarity.label.title()}")
        yield opinion, "marl:polarityValue", float(polarity.score)
        yield opinion, "marl:minPolarityValue", -1.0
        yield opinion, "marl:maxPolarityValue", 1.0
        yield opinion, "prov:wasGeneratedBy", self.analysis

    def _emotions(self) -> Iterator[Statement]:
        result, emotions = self.result, self._finding("emotions")
        degrees = result.emotions | result.dyads
        yield self.context, "onyx:hasEmotionSet", emotions
        yield emotions, "rdf:type", _term("onyx:EmotionSet")
        yield emotions, "prov:wasGeneratedBy", self.analysis
        if result.proof:
            yield emotions, "schema:description", as_text(result.proof.to_dict())
        for label in result.labels:
            yield emotions, "onyx:hasEmotion", (emotion := self._finding(label))
            yield emotion, "rdf:type", _term("onyx:Emotion")
            yield emotion, "onyx:hasEmotionCategory", _term(f"wf:{label}")
            yield emotion, "onyx:hasEmotionIntensity", float(degrees[label])
