"""Turns a file's statements into changes: finds their concepts, and sets duplicates and contradictions aside."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from whyfeel.analysis.tidy.spelling import Speller
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.facts import fold, split_name, term
from whyfeel.core.ontology import RELATIONS
from whyfeel.exchange.importers.items import Exact, Fault, Item, Link, Note, Rating, Skipped
from whyfeel.knowledge.lexicon import REMEMBERED, Lexicon
from whyfeel.workspace.changes import AddEdge, Change, SetFigure, edge_key

MOST_FACTS, MOST_FAULTS = 5_000_000, 100_000
MOST_NAMED = 10_000
"""Of the things left out for one reason."""
TOO_MANY = f"One import holds at most {MOST_FACTS:,} facts. Import the file in parts."
UNREADABLE = "a term has bytes that cannot be read; save the file as UTF-8"
NO_AFFECT = "a function word, a name or a word for a group of people, which carry no affect unless an edit gives it"
MISSPELT = "slang or a misspelling, which is read as its standard word"


class Term(NamedTuple):
    name: str
    kinds: str
    """The parts of speech in which the graph has it."""
    unfit: str
    """Why nothing is imported about it, if that is so."""


class Collector:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._knowledge = lexicon, lexicon.knowledge
        self._speller = Speller(lexicon)
        self.faults: list[Fault] = []
        self.skipped: Counter[str] = Counter()
        self.left_out: list[Skipped] = []
        self.notes: list[str] = []
        self._figures: dict[str, tuple[int, dict[str, float]]] = {}
        self._figure_lines: dict[tuple[str, str], int] = {}
        self._others: dict[tuple[str, ...], tuple[int, AddEdge]] = {}
        self._new: dict[str, list[str]] = {}
        self._term, self._sense = cache(self._read_term), cache(self._find_sense)
        self._shipped_edges = lru_cache(REMEMBERED)(self._shipped_edges_at)

    def collect(self, items: Iterable[Item]) -> list[tuple[int, Change]]:
        """The changes, each with its line, in the order of the file."""
        exact: list[tuple[int, Change]] = []
        for item in items:
            match item:
                case Skipped():
                    self._skip(item)
                    continue
                case Note(text):
                    self.notes.append(text)
                case Exact():
                    exact.append(item)
                case Fault():
                    self.faults.append(item)
                case Rating() | Link():
                    self._take(item)
            if len(self._figures) + len(self._others) + len(exact) > MOST_FACTS:
                raise WhyfeelError(TOO_MANY)
            if len(self.faults) > MOST_FAULTS:
                raise WhyfeelError(f"Over {MOST_FAULTS:,} lines are bad, so nothing was imported; {self.faults[0]}.")
        figures = [(line, SetFigure(name, affect, not affect)) for name, (line, affect) in self._figures.items()]
        return sorted([*exact, *figures, *self._others.values()], key=lambda pair: pair[0])

    def _skip(self, skipped: Skipped) -> None:
        self.skipped[skipped.reason] += 1
        if skipped.what and self.skipped[skipped.reason] <= MOST_NAMED:
            self.left_out.append(skipped._replace(what=skipped.what[:300]))

    def _take(self, item: Rating | Link) -> None:
        loose = isinstance(item, Link) and item.loose
        terms = [
            self._term(t, loose) for t in ((item.subject, item.object) if isinstance(item, Link) else (item.term,))
        ]
        names = [each.name for each in terms]
        if "\ufffd" in names[0] + names[-1]:
            self.faults.append(Fault(item.line, UNREADABLE))
        elif unfit := next((each for each in terms if each.unfit), None):
            self._skip(Skipped(unfit.unfit, unfit.name, item.line))
        elif isinstance(item, Rating):
            self._rate(item, names[0])
        else:
            self._link(item, *terms)

    def _read_term(self, typed: str, loose: bool) -> Term:
        name = " ".join(fold(typed).replace("\ufe0f", "").split())
        kinds = "".join(split_name(sense)[1] for sense in self._knowledge.senses(name))
        if loose and not kinds and self._speller.reading(term(name), False):
            return Term(name, kinds, MISSPELT)  # once in the graph, "freind" would count as a correct word
        return Term(name, kinds, NO_AFFECT if is_silent(name, self._lexicon) else "")

    def _senses(self, name: str) -> list[str]:
        """Every sense of a word, or the one that its mark picks. What is new is remembered, to be found again."""
        word, kind = split_name(name)
        senses = self._knowledge.senses(word) + self._new.get(word, [])
        if kind and word in senses and name not in senses:
            return [word]
        if not senses or (kind and name not in senses):
            self._new.setdefault(word, []).append(name)
        return [name] if kind or not senses else senses

    def _find_sense(self, name: str, kind: str) -> str:
        """One sense, in this part of speech if it has it; "dogs" is a dog."""
        if not self._knowledge.senses(name) and (lemma := self._lexicon.lemma(name, kind, True)) != name:
            name = lemma if self._knowledge.senses(f"{lemma}/{kind}") else name
        senses = self._senses(name)
        return f"{name}/{kind}" if f"{name}/{kind}" in senses else senses[0]

    def _rate(self, rating: Rating, name: str) -> None:
        conflicts = {}
        for concept in self._senses(name):
            first, affect = self._figures.setdefault(concept, (rating.line, {}))
            for channel, value in rating.affect.items():
                if channel not in affect and rating.line != first:
                    self._figure_lines[concept, channel] = rating.line
                if (earlier := affect.setdefault(channel, value)) != value:
                    where = place(self._figure_lines.get((concept, channel), first))
                    conflicts[channel] = f"{name} has {channel} {value:g} here but {earlier:g} {where}, which stands"
        self.faults += [Fault(rating.line, cause) for cause in conflicts.values()]

    def _link(self, link: Link, start: Term, end: Term) -> None:
        relation = RELATIONS[link.relation]
        kinds = relation.subject_kind, relation.object_kind
        if kinds[0] == kinds[1] and start.kinds and end.kinds:  # "glad Synonym happy" joins two adjectives
            kind = next((k for k in (kinds[0], *"navr") if k in start.kinds and k in end.kinds), kinds[0])
            kinds = kind, kind
        subject, target = self._sense(start.name, kinds[0]), self._sense(end.name, kinds[1])
        key = edge_key(subject, relation.name, target)
        if link.loose and (subject == target or (start.kinds and end.kinds and key in self._shipped_edges(subject))):
            self.skipped["an edge that is known already"] += 1
            return
        edge = AddEdge(subject, relation.name, target, link.weight, link.loose)
        line, earlier = self._others.setdefault(key, (link.line, edge))
        if earlier.weight != edge.weight and not link.loose:  # ConceptNet lists an edge once for each sense and source
            cause = f"has the weight {edge.weight:g} here but {earlier.weight:g} {place(line)}, which stands"
            self.faults.append(Fault(link.line, f"{start.name} {relation.name} {end.name} {cause}"))

    def _shipped_edges_at(self, concept: str) -> frozenset[tuple[str, str, str]]:
        graph = self._knowledge.shipped.graph
        return frozenset(edge_key(*edge[:3]) for edge in (*graph.edges_from(concept), *graph.edges_to(concept)))


def place(line: int) -> str:
    return f"on line {line}" if line else "earlier"


def is_silent(name: str, lexicon: Lexicon) -> bool:
    """Published lexicons rate "no", "gay" and "john"; taking those figures would undo negation and fairness."""
    language, word = lexicon.language, term(name)
    is_name = word in language.names and not lexicon.knows(word)
    return is_name or language.names_people(word) or language.function_words.issuperset(word.split() or [""])
