"""Turns the statements that came into a file or left it into changes, leaving out whatever holds already."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from whyfeel.core.affect import CHANNELS, POLARITY, Affect, number
from whyfeel.core.facts import Example, term
from whyfeel.core.ontology import RELATIONS
from whyfeel.exchange.baseline import CHANNEL_OF, OWL_EXPORT, Row
from whyfeel.exchange.importers.items import Exact, Fault, Item, Skipped
from whyfeel.exchange.names import LABEL, PART_OF_SPEECH, Names, plain
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.iris import BASE, CONCEPT, OWL, RDF, RDFS, SKOS, WF, edge_iri
from whyfeel.rdf.triples import Triples
from whyfeel.workspace import changes as c
from whyfeel.workspace.statements import PLAIN

TYPE, SUBCLASS = f"{RDF}type", f"{RDFS}subClassOf"
PUBLIC_LINK = f"{SKOS}closeMatch"
RELATION_OF = {WF + name: name for name in RELATIONS}
LISTS = {WF + name: name for name in ("Evokes", "appraisal", "phrasing", "example", "counterexample", "codeName")}
UNUSED = "a change to the schema, or a statement that is no edge, figure, phrasing or appraisal"


@dataclass
class Said:
    """What some statements say of one concept: property → value → line."""

    line: int = 0
    values: dict[str, dict[str, int]] = field(default_factory=lambda: defaultdict(dict))
    edges: dict[tuple[str, str], tuple[int, str]] = field(default_factory=dict)
    """Relation and object → line and the edge's IRI."""


class Differences:
    def __init__(self, knowledge: Knowledge, names: Names, weights: Mapping[str, str] | None = None) -> None:
        self._knowledge, self._names, self._weights = knowledge, names, weights or {}
        self._unused: list[Skipped] = []
        self.spoken_of: dict[str, None] = {}
        """The IRIs that turned out to be concepts."""

    def of_edited(self, added: Mapping[Row, int], removed: Collection[Row], left: Collection[Row]) -> Iterator[Item]:
        new, old = self._gather(added), self._gather({row: 0 for row in sorted(removed) if row[1] != PUBLIC_LINK})
        described = {subject for subject, _, _ in left}
        gone = {name for iri, name in self._names.exported.items() if iri not in described} - new.keys()
        yield from (Exact(0, c.RemoveConcept(name)) for name in sorted(gone) if self._exists(name))
        for name in dict.fromkeys([*old, *new]):
            if name not in gone:
                now, was = new.get(name, Said()), old.get(name, Said())
                yield from self._removals(name, now, was, gone)
                yield from self._additions(name, now, was, whole=False)
        yield from self._unused

    def of_stated(self, rows: Mapping[Row, int]) -> Iterator[Item]:
        for name, said in self._gather(rows).items():
            yield from self._additions(name, said, Said(), whole=bool(said.values["Concept"]))
        yield from self._unused

    def _gather(self, rows: Mapping[Row, int]) -> dict[str, Said]:
        gathered: dict[str, Said] = {}
        concepts = {s for s, p, o in rows if _meaning(p, o, ()) not in ("", LABEL)} | self._names.classes.keys()
        for (subject, predicate, value), line in rows.items():
            meaning = _meaning(predicate, value, concepts)
            is_concept = subject in concepts or subject.startswith(CONCEPT) or meaning == "IsA"
            if not meaning or not is_concept or subject.startswith(WF):
                # Editors add declarations and rewrite the header by themselves.
                is_theirs = not subject.startswith(BASE) or value.startswith("_:")  # and so is kept as it is
                if not (is_theirs or subject == OWL_EXPORT or (predicate == TYPE and value.startswith(OWL))):
                    self._unused.append(Skipped(UNUSED, f"<{subject}> <{predicate}> {value}", line))
                continue
            self.spoken_of[subject] = None
            said = gathered.setdefault(self._names[subject], Said(line))
            if meaning in RELATIONS:
                said.edges[meaning, self._names[value]] = line, edge_iri(subject, meaning, value)
            else:
                said.values[meaning][value.removeprefix(WF)] = line
        return gathered

    def _removals(self, name: str, now: Said, was: Said, gone: set[str]) -> Iterator[Item]:
        for relation, target in was.edges:
            if (relation, target) not in now.edges and target not in gone and self._linked(name, relation, target):
                yield Exact(0, c.RemoveEdge(name, relation, target))
        for text in was.values["phrasing"]:
            if text not in now.values["phrasing"] and text in self._phrasings.get(name, ()):
                yield Exact(0, c.RemovePhrasing(name, text))
        for each in self._examples.get(name, ()):
            kind = "counterexample" if each.counter else "example"
            if each.text in was.values[kind] and each.text not in now.values[kind]:
                yield Exact(0, c.RemoveExample(name, each.text))
        if was.values["Situation"] and not now.values["Situation"]:
            yield Skipped("a situation that was made a plain concept; remove it, or its phrasings", name)
        if now.values[PART_OF_SPEECH].keys() != was.values[PART_OF_SPEECH].keys() and was.values[PART_OF_SPEECH]:
            yield Skipped("a new part of speech; make another concept for it", name)

    def _additions(self, name: str, now: Said, was: Said, *, whole: bool) -> Iterator[Item]:
        held = self._knowledge.situations.get(name)
        if held is not None or now.values["Situation"] or now.values["appraisal"]:
            kept = (held or frozenset()).difference(was.values["appraisal"])
            if (appraisals := kept.union(now.values["appraisal"])) != held:
                held = appraisals
                yield Exact(now.line, c.SetSituation(name, tuple(sorted(appraisals))))
        if spelt := next(iter(now.values["codeName"]), ""):
            yield from [Exact(now.line, c.AddCode(name, spelt))] * (self._knowledge.overlay.codes.get(name) != spelt)
        elif not self._exists(name) and _says_anything(now):
            yield Exact(now.line, c.AddConcept(name))
        known = {term(name), *self._phrasings.get(name, ())}
        labels = {plain(text): line for text, line in now.values[LABEL].items() if text not in known}
        for text, line in (labels | now.values["phrasing"]).items():
            if text not in known and text not in was.values["phrasing"]:
                yield Exact(line, c.AddPhrasing(name, text, held is not None))
        shown = {(each.text, each.counter) for each in self._examples.get(name, ())}
        for kind, counter in (("example", False), ("counterexample", True)):
            for text, line in now.values[kind].items():
                if (text, counter) not in shown and text not in was.values[kind]:
                    yield Exact(line, c.AddExample(name, " ".join(text.split()), counter))
        for (relation, target), (line, iri) in now.edges.items():
            if (relation, target) not in was.edges and not self._linked(name, relation, target):
                try:
                    yield Exact(line, c.AddEdge(name, relation, target, number(self._weights.get(iri, "1"), 0, 1)))
                except ValueError as error:
                    yield Fault(line, f"the weight of {name} {relation} {target}: {error}")
        yield from self._figure(name, now, was, whole)

    def _figure(self, name: str, now: Said, was: Said, whole: bool) -> Iterator[Item]:
        """Taking away an emotion's strength, or `Evokes`, sets it to zero. `Evokes` alone gives what an edit would."""
        held = self._knowledge.affect(name) if name in self._knowledge.graph else {}
        affect: Affect = dict.fromkeys([*was.values["Evokes"], *(x for x in CHANNELS if was.values.get(x))], 0.0)
        affect |= {emotion: held.get(emotion, PLAIN) for emotion in now.values["Evokes"]}
        for channel in filter(now.values.get, CHANNELS):
            text, *others = now.values[channel]
            try:
                if others:
                    raise ValueError("it has two values")
                affect[channel] = number(text, -1 if channel == POLARITY else 0, 1)
            except ValueError as error:
                yield Fault(now.values[channel][text], f"the {channel} of {name}: {error!s:.200}")
                return
        if whole and affect != held:
            yield Exact(now.line, c.SetFigure(name, affect, whole=True))
        elif not whole and any(held.get(channel, 0) != value for channel, value in affect.items()):
            yield Exact(now.line, c.SetFigure(name, affect))

    def _exists(self, name: str) -> bool:
        return name in self._knowledge.graph and name not in self._knowledge.overlay.removed_concepts

    def _linked(self, subject: str, relation: str, target: str) -> bool:
        ends = [(subject, target), (target, subject)][: 1 + RELATIONS[relation].symmetric]
        return any((relation, end) in self._edges_from(start) for start, end in ends)

    def _edges_from(self, concept: str) -> set[tuple[str, str]]:
        return {(edge.relation, edge.object) for edge in self._knowledge.graph.edges_from(concept)}

    @cached_property
    def _phrasings(self) -> dict[str, list[str]]:
        return Triples(self._knowledge).phrasings

    @cached_property
    def _examples(self) -> dict[str, list[Example]]:
        return Triples(self._knowledge).examples


def _says_anything(said: Said) -> bool:
    return bool(said.edges) or any(said.values.values())


def _meaning(predicate: str, value: str, concepts: Collection[str]) -> str:
    """The relation, channel or other property that a statement is about; empty where whyfeel has no use for it."""
    if predicate in (TYPE, SUBCLASS):
        if value in (f"{WF}Concept", f"{WF}Situation", f"{WF}Code"):
            return value.removeprefix(WF)
        return "IsA" if value.startswith(CONCEPT) or value in concepts else ""
    if predicate in (LABEL, PART_OF_SPEECH):
        return predicate
    if predicate in RELATION_OF:
        return "" if value.startswith(WF) else RELATION_OF[predicate]
    return CHANNEL_OF.get(predicate) or LISTS.get(predicate, "")
