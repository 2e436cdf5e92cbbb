"""Each saved collection as a named graph: its texts, their results and their proofs, tied to the knowledge's IRIs."""

from collections.abc import Iterator
from functools import partial

from whyfeel.core.result import Aspect, Polarity, Result
from whyfeel.files.output.flat import as_text
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.iris import COLUMN, DCTERMS, WF, XSD, ConceptIris, collection_iri, edge_iri, escape
from whyfeel.knowledge.ntriples import LABEL, TYPE, boolean, decimal, integer, string
from whyfeel.rdf.contents import NamedGraph
from whyfeel.saved.collection import Collection, Item
from whyfeel.saved.library import saved_in
from whyfeel.workspace.store import Workspace

Said = Iterator[tuple[str, str]]
"""The local name of a property in `wf:`, and its value in N-Triples."""


def collection_graphs(workspace: Workspace) -> dict[str, NamedGraph]:
    return {
        collection_iri(each.name): NamedGraph(f"{each.version} {each.analysed}", partial(_collection_lines, each))
        for each in saved_in(workspace)
    }


def _collection_lines(collection: Collection, knowledge: Knowledge) -> Iterator[str]:
    iri, iris = collection_iri(collection.name), ConceptIris(knowledge)
    yield f"<{iri}> {TYPE} <{WF}Collection> .\n"
    yield f"<{iri}> {LABEL} {string(collection.name)} .\n"
    yield f'<{iri}> <{DCTERMS}modified> "{collection.analysed}"^^<{XSD}dateTime> .\n'
    yield f"<{iri}> <{WF}knowledge> {string(collection.knowledge)} .\n"
    for item in collection.items():
        node = f"{iri}/{item.row}"
        yield from _Text(node, item, knowledge, iris).lines()
        for column, value in item.record.columns.items():
            if column != collection.text_column and (text := as_text(value)):
                yield f"<{node}> <{COLUMN}{escape(column)}> {string(text)} .\n"


class _Text:
    def __init__(self, node: str, item: Item, knowledge: Knowledge, iris: ConceptIris) -> None:
        assert item.result.proof
        self._node, self._row, self._result, self._proof = node, item.row, item.result, item.result.proof
        self._knowledge, self._iris = knowledge, iris

    def lines(self) -> Iterator[str]:
        result = self._result
        yield from _described(self._node, "Text", self._text(result))
        for kind, describe, size in (
            ("Evidence", self._evidence, len(self._proof.evidence)),
            ("Aspect", self._aspect, len(result.aspects)),
            ("Feeling", self._feeling, len(result.feelings)),
            ("Coding", self._coding, len(result.codes)),
        ):
            for place in range(size):
                part = self._part(kind.lower(), place)
                yield f"<{self._node}> <{WF}{kind.lower()}> <{part}> .\n"
                yield from _described(part, kind, describe(place))

    def _text(self, result: Result) -> Said:
        yield "row", integer(self._row)
        yield "text", string(result.text)
        yield "status", string(result.status)
        yield "version", string(result.version)
        yield "ambiguous", boolean(result.ambiguous)
        yield from (("act", string(act)) for act in result.acts)
        yield from _verdict(result.polarity, result.labels)
        yield from ((f"{name}Degree", decimal(d)) for name, d in (result.emotions | result.dyads).items() if d)
        nouns = (self._noun(noun.term) for noun in self._proof.nouns)
        named = {*nouns, *(each.concept for each in self._proof.evidence), *(each.concept for each in result.aspects)}
        yield from (("mentions", self._concept(concept)) for concept in named)

    def _evidence(self, place: int) -> Said:
        evidence = self._proof.evidence[place]
        yield from self._span(evidence.start, evidence.end)
        yield "concept", self._concept(evidence.concept)
        if evidence.recognition:
            yield "confidence", decimal(evidence.recognition.confidence)
            yield "likeExample", string(evidence.recognition.example)
        yield from (("alternative", self._concept(each.concept)) for each in evidence.alternatives)
        yield from (("rule", string(step.rule)) for step in evidence.steps)
        yield from ((f"{channel}Contribution", decimal(v)) for channel, v in evidence.contribution.items() if v)
        for edge in {*evidence.links, *(edge for ground in evidence.grounds for edge in ground.path)}:
            yield "restsOn", f"<{edge_iri(self._iris.iri(edge.subject), edge.relation, self._iris.iri(edge.object))}>"

    def _aspect(self, place: int) -> Said:
        aspect: Aspect = self._result.aspects[place]
        yield from self._span(aspect.start, aspect.end)
        yield "concept", self._concept(aspect.concept)
        yield "topic", self._concept(self._noun(aspect.topic))
        yield from _verdict(aspect.polarity, aspect.labels)
        for judgement in self._proof.judgements:
            if judgement.aspect == place:
                yield "because", f"<{self._part('evidence', judgement.evidence)}>"

    def _feeling(self, place: int) -> Said:
        feeling = self._result.feelings[place]
        yield "emotion", f"<{WF}{feeling.emotion}>"
        yield "experiencer", string(feeling.experiencer)
        if feeling.character:
            yield "character", string(feeling.character)
        if feeling.cause:
            yield "cause", string(self._result.text[feeling.cause.start : feeling.cause.end])
        for ascription in self._proof.ascriptions:
            if ascription.feeling == place:
                yield "because", f"<{self._part('evidence', ascription.evidence)}>"

    def _coding(self, place: int) -> Said:
        code, why = self._result.codes[place], self._proof.codings[place]
        yield from self._span(code.start, code.end)
        yield from (("code", self._concept(why.concept)), ("degree", decimal(code.degree)), ("foundBy", string(why.by)))
        yield from _verdict(code.polarity, ())
        yield from (("because", f"<{self._part('evidence', each)}>") for each in why.evidence)

    def _span(self, start: int, end: int) -> Said:
        yield from (("start", integer(start)), ("end", integer(end)), ("words", string(self._result.text[start:end])))

    def _part(self, kind: str, place: int) -> str:
        return f"{self._node}/{kind}/{place + 1}"

    def _noun(self, word: str) -> str:
        return word if word in self._knowledge.graph and f"{word}/n" not in self._knowledge.graph else f"{word}/n"

    def _concept(self, name: str) -> str:
        return f"<{self._iris.iri(name)}>"


def _verdict(polarity: Polarity, labels: tuple[str, ...]) -> Said:
    yield "score", decimal(polarity.score)
    yield "stance", string(polarity.label)
    yield from (("shows", f"<{WF}{label}>") for label in labels)


def _described(node: str, kind: str, said: Said) -> Iterator[str]:
    yield f"<{node}> {TYPE} <{WF}{kind}> .\n"
    yield from (f"<{node}> <{WF}{name}> {value} .\n" for name, value in said)
