"""Folds the entries that stand into one overlay on the shipped knowledge."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from sys import intern
from typing import NamedTuple

from whyfeel.core.affect import COLUMN
from whyfeel.core.facts import CODE, LOOSE_SOURCE, Adjustment, Edge, Example, Figure, Overlay, Phrasing, is_code, term
from whyfeel.core.ontology import RELATIONS
from whyfeel.workspace import changes as c
from whyfeel.workspace.log import Entry

RANKS = {"learn": 0, "import": 1, "edit": 2}
REASONER = "HermiT"
Logged = tuple[Entry, Sequence[c.Change]]


class Folded(NamedTuple):
    overlay: Overlay
    mapper: c.SetMapper | None
    """The fuzzy mapper that replaces the shipped one."""


def parts(logged: Logged) -> list[Logged]:
    """An entry, or else each of the edits that it brought from another workspace, under its own `Credit`."""
    entry, changes = logged
    if entry.kind != "edit" or not changes or not isinstance(changes[0], c.Credit):
        return [logged]
    found: list[tuple[Entry, list[c.Change]]] = []
    for change in changes:
        if isinstance(change, c.Credit):
            found.append((replace(entry, author=change.author, reason=change.reason, domain=change.domain), []))
        else:
            found[-1][1].append(change)
    return [part for part in found if part[1]]


def in_force(log: Iterable[Logged], domain: str) -> list[Logged]:
    """The outranked first: learned, imported, edited; in each layer the general before the domain's, then by age."""
    layers = (each for each in log if each[0].stands and each[0].kind in RANKS)  # rules are read from their files
    standing = (part for each in layers for part in parts(each) if part[0].domain in ("", domain))
    return sorted(standing, key=lambda each: (RANKS[each[0].kind], bool(each[0].domain), each[0].id))


def fold_log(log: Iterable[Logged], merged: Mapping[str, str]) -> Folded:
    """`log` is in the order that `in_force` gives, and `merged` is `Shipped.merged`."""
    folder = _Folder()
    for entry, changes in log:
        source, layer = entry.credit, "edited" if entry.kind == "edit" else "imported"
        folder.edited = layer == "edited"
        for change in filter(is_understood, changes):
            folder.apply(c.following(change, merged), source, layer)
    return Folded(folder.overlay(), folder.mapper)


def is_understood(change: c.Change) -> bool:
    """A newer ontology may lack a relation or an emotion. `stale_edits` reports such a change, and the log keeps it."""
    match change:
        case c.AddEdge(relation=relation) | c.RemoveEdge(relation=relation):
            return relation in RELATIONS
        case c.SetFigure(affect=amounts) | c.Adjust(change=amounts):
            return amounts.keys() <= COLUMN.keys()
    return True


class _Folder:
    def __init__(self) -> None:
        self.edges: dict[tuple[str, str, str], Edge] = {}
        self.removed_edges: set[tuple[str, str, str]] = set()
        self.figures: dict[str, list[Figure]] = {}
        self.adjustments: list[Adjustment] = []
        self.phrasings: dict[tuple[str, str], Phrasing] = {}
        self.removed_phrasings: set[tuple[str, str]] = set()
        self.examples: dict[tuple[str, str], Example] = {}
        self.removed_examples: set[tuple[str, str]] = set()
        self.removed: set[str] = set()
        self.situations: dict[str, frozenset[str]] = {}
        self.codes: dict[str, str] = {}
        self.mapper: c.SetMapper | None = None
        self.edited = False

    def apply(self, change: c.Change, source: str, layer: str) -> None:
        if self.removed and not isinstance(change, c.RemoveEdge | c.RemovePhrasing | c.RemoveExample):
            self.removed.difference_update(c.concepts_of(change))  # to say something of a concept brings it back
        match change:
            case c.AddEdge(subject, relation, target, weight, loose, inferred) if (
                subject != target
            ):  # as after a merger
                subject, relation, target = map(intern, (subject, relation, target))  # a large import repeats them
                key = c.edge_key(subject, relation, target)
                self.removed_edges.discard(key)
                cited = intern(f"{LOOSE_SOURCE if loose else REASONER}, {source}") if loose or inferred else source
                self.edges[key] = Edge(subject, relation, target, weight, cited)
            case c.RemoveEdge(subject, relation, target):
                self.removed_edges.add(key := c.edge_key(subject, relation, target))
                self.edges.pop(key, None)
            case c.SetFigure(concept, affect, whole):
                earlier = [] if whole else self.figures.get(concept, [])
                kept = [figure for figure in earlier if figure.whole or figure.affect.keys() - affect.keys()]
                self.figures[concept] = [*kept, Figure(concept, dict(affect), source, layer, whole)]
            case c.AddPhrasing(concept, text, loose):
                self.removed_phrasings.discard((concept, text))
                self.phrasings[concept, text] = Phrasing(concept, text, loose, source)
            case c.RemovePhrasing(concept, text):
                self.removed_phrasings.add((concept, text))
                self.phrasings.pop((concept, text), None)
            case c.AddExample(concept, text, counter):
                self.removed_examples.discard((concept, text))
                self.examples.pop((concept, text), None)  # so that the latest comes last
                self.examples[concept, text] = Example(concept, text, counter, source)
            case c.RemoveExample(concept, text):
                self.removed_examples.add((concept, text))
                self.examples.pop((concept, text), None)
            case c.AddCode(concept, name):
                self.codes[concept] = name
            case c.AddConcept(concept) if is_code(concept):
                self.codes.setdefault(concept, concept.removesuffix(CODE))
            case c.AddConcept(concept):
                self.apply(c.AddPhrasing(concept, term(concept), concept in self.situations), source, layer)
            case c.RemoveConcept(concept):
                self.removed.add(concept)
                self.figures.pop(concept, None)
            case c.SetSituation(concept, appraisals):
                self.situations[concept] = frozenset(appraisals)
            case c.Adjust(concept, amounts, counts):
                self.adjustments.append(Adjustment(concept, dict(amounts), counts))
            case c.SetMapper():
                self.mapper = change

    def overlay(self) -> Overlay:
        gone = self.removed
        return Overlay(
            edges=tuple(edge for edge in self.edges.values() if edge.subject not in gone and edge.object not in gone),
            removed_edges=frozenset(self.removed_edges),
            adjustments=tuple(each for each in self.adjustments if each.concept not in gone),
            figures=tuple(figure for figures in self.figures.values() for figure in figures),
            phrasings=tuple(each for each in self.phrasings.values() if each.concept not in gone),
            removed_phrasings=frozenset(self.removed_phrasings),
            removed_concepts=frozenset(gone),
            situations={name: appraisals for name, appraisals in self.situations.items() if name not in gone},
            edited=self.edited,
            examples=tuple(each for each in self.examples.values() if each.concept not in gone),
            removed_examples=frozenset(self.removed_examples),
            codes={concept: name for concept, name in self.codes.items() if concept not in gone},
        )
