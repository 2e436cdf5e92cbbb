"""Turns a sheet's or an ontology's statements into changes with the drafter of `whyfeel edit`, so both agree."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from whyfeel.core.affect import POLARITY
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.facts import split_name, term
from whyfeel.exchange.importers.collector import MOST_FACTS, NO_AFFECT, TOO_MANY, UNREADABLE, is_silent, place
from whyfeel.exchange.importers.items import Exact, Fault, Figures, Identity, Item, Skipped, Stated
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.workspace import changes as c
from whyfeel.workspace.naming import plain
from whyfeel.workspace.statements import APPRAISED_AS, COUNTEREXAMPLE, EVOKES, EXAMPLE, Drafter
from whyfeel.workspace.validate import Refused

HIDING = "a phrase with nothing said of it, which would hide the feeling of its words"
FELT = 0.2
"""A word with this much affect would be missed if a phrase hid it."""


def drafted(items: Iterable[Item], lexicon: Lexicon) -> Iterator[Item]:
    """Other items pass through. A situation is one throughout its file, wherever the file says so."""
    said: list[Stated | Figures | Identity] = []
    for item in items:
        if not isinstance(item, Stated | Figures | Identity):
            yield item
        elif len(said) < MOST_FACTS:
            said.append(item)
        else:
            raise WhyfeelError(TOO_MANY)
    if said:
        yield from _Draft(lexicon, said).items()


class _Growing(Knowledge):
    """Knows which concepts and situations the statements so far have made, without propagating anything."""

    def __init__(self, knowledge: Knowledge) -> None:
        vars(self).update(vars(knowledge))
        self.situations, self.made = dict(knowledge.situations), set[str]()

    def has(self, concept: str) -> bool:
        return concept in self.made or super().has(concept)

    def affect(self, concept: str) -> dict[str, float]:
        return super().affect(concept) if concept in self.graph else {}


class _Draft(Drafter):
    def __init__(self, lexicon: Lexicon, said: list[Stated | Figures | Identity]) -> None:
        self._growing = _Growing(lexicon.knowledge)
        super().__init__(self._growing)
        self._lexicon, self._said = lexicon, said
        stated = (each for each in said if isinstance(each, Stated) and not each.removes)
        self._situations = {plain(each.subject): each.line for each in stated if self._is_of_situation(each)}
        self._rated = {term(plain(each.subject)) for each in said if isinstance(each, Figures)}
        self._felt = {rule.relation for rule in lexicon.knowledge.settings.rules}
        self._changes: dict[tuple[str, ...], tuple[int, c.Change]] = {}
        self._rater: dict[str, str] = {}
        self._remarks: list[Item] = []

    def items(self) -> Iterator[Item]:
        declared = [Stated(line, name, situation=True) for name, line in self._situations.items()]
        for each in (*declared, *self._said):
            try:
                if not isinstance(each, Identity):
                    self._take(each)
            except Refused as refusal:
                self._remarks.append(Fault(each.line, refusal.problems[0].message[:500]))
        changes = list(self._needed())
        yield from self._remarks
        yield from changes
        named = {name for _, change in changes for name in c.concepts_of(change)}
        for line, iri, name in (each for each in self._said if isinstance(each, Identity)):
            senses = [each for each in self._names.senses(name) if each in named or self._lexicon.knowledge.has(each)]
            if senses:
                wanted = plain(name) in self._situations
                ranked = (
                    ((s in self._growing.situations) != wanted, s not in named, n, s) for n, s in enumerate(senses)
                )
                yield Exact(line, c.Identify(iri, min(ranked)[-1]))

    def _is_of_situation(self, said: Stated) -> bool:
        return said.situation or (said.relation == APPRAISED_AS and not self._names.senses(said.subject))

    def _situations_called(self, name: str) -> list[str]:
        return [each for each in self._names.senses(name) if each in self._growing.situations]

    def _take(self, said: Stated | Figures) -> None:
        line, name = said.line, plain(said.subject)
        is_situation = name in self._situations
        if "\ufffd" in name + (said.object or "" if isinstance(said, Stated) else ""):
            self._remarks.append(Fault(line, UNREADABLE))
        elif silent := self._silent(said):
            self._remarks.append(Skipped(NO_AFFECT, silent, line))
        elif isinstance(said, Figures):
            self._keep(line, name, self._figures(said, name))
        elif said.removes:
            self._keep(line, name, self.remove(said.subject, said.relation, said.object))
        elif said.relation in (EXAMPLE, COUNTEREXAMPLE) and not self._situations_called(name):
            self._remarks.append(Skipped("an example of something that is not a situation", name, line))
        elif said.relation:
            changes = self.add(said.subject, said.relation, said.object, weight=said.weight, situation=is_situation)
            if said.inferred:
                changes = [replace(x, inferred=True) if isinstance(x, c.AddEdge) else x for x in changes]
            self._keep(line, name, changes)
        elif not (self._situations_called(name) if is_situation else self._names.senses(name)):
            self._keep(line, name, self.add(said.subject, situation=is_situation))

    def _silent(self, said: Stated | Figures) -> str:
        """The name, if affect would reach or leave a word that must carry none."""
        if isinstance(said, Figures) or (said.relation == EVOKES and not said.removes):
            names = [said.subject]
        else:
            names = [said.subject, said.object or ""] if said.relation in self._felt and not said.removes else []
        return next((name for name in map(plain, names) if is_silent(name, self._lexicon)), "")

    def _figures(self, said: Figures, name: str) -> list[c.Change]:
        """A list may rate "abandons" apart from "abandon", and then each keeps its own figure."""
        emotions = {channel: value for channel, value in said.affect.items() if channel != POLARITY}
        changes = self.set(name, polarity=said.affect.get(POLARITY), emotions=emotions, only=said.only)
        rated, word = [each for each in changes if isinstance(each, c.SetFigure)], term(name)
        if name in self._situations:
            return [each for each in rated if each.concept in self._growing.situations]
        for concept in (each.concept for each in rated if term(each.concept) != word):
            if term(concept) in self._rated or self._rater.setdefault(concept, word) != word:
                return [c.AddConcept(name), replace(rated[0], concept=name)]
        return [x for x in changes if not (isinstance(x, c.AddPhrasing) and x.text in self._rated)]

    def _keep(self, line: int, name: str, changes: list[c.Change]) -> None:
        situations = self._growing.situations
        made = {each.concept for each in changes if isinstance(each, c.SetSituation)}
        for each in filter(_is_kind, changes):
            child, parent = c.concepts_of(each)
            if (child in situations or child in made) and parent not in situations and parent not in made:
                cause = f"{child} is a situation, so it can be a kind of other situations only, and {parent} is not one"
                self._remarks.append(Fault(line, cause))
                return
        for change in changes:
            match change:
                case c.AddConcept(concept):
                    self._growing.made.add(concept)
                case c.SetSituation(concept, appraisals):
                    situations[concept] = frozenset(appraisals)
                case c.AddPhrasing(concept, text):
                    self._names.worded.setdefault(text, []).append(concept)
            first, earlier = self._changes.get(fact := c.fact_of(change), (line, None))
            self._changes[fact] = first, self._joined(earlier, change, name, first, line)

    def _joined(self, earlier: c.Change | None, later: c.Change, name: str, first: int, line: int) -> c.Change:
        """Of two statements that conflict, the first stands."""
        if isinstance(earlier, c.SetFigure) and isinstance(later, c.SetFigure):
            for channel, value in later.affect.items():
                if (held := earlier.affect.get(channel, value)) != value:
                    cause = f"{name} has {channel} {value:g} here but {held:g} {place(first)}, which stands"
                    self._remarks.append(Fault(line, cause))
            return c.SetFigure(later.concept, {**later.affect, **earlier.affect}, earlier.whole or later.whole)
        if isinstance(earlier, c.AddEdge) and isinstance(later, c.AddEdge):
            if earlier.weight != later.weight and not later.inferred:
                cause = f"has the weight {later.weight:g} here but {earlier.weight:g} {place(first)}, which stands"
                self._remarks.append(Fault(line, f"{name} {later.relation} {term(later.object)} {cause}"))
            return earlier
        return later

    def _needed(self) -> Iterator[Exact]:
        """An edge or a figure makes its concept, so `AddConcept` is needed only where it makes a phrase."""
        changes = list(self._changes.values())
        rated = {change.concept for _, change in changes if isinstance(change, c.SetFigure)}
        named = {n for _, x in changes if not isinstance(x, c.AddConcept | c.AddPhrasing) for n in c.concepts_of(x)}
        hiding = {name for name in self._growing.made - rated - self._growing.situations.keys() if self._hides(name)}
        for line, change in changes:
            if isinstance(change, c.AddConcept):
                name = change.concept
                is_word = name in named and term(name).isalpha() and name not in self._growing.situations
                if name in hiding and name not in named:
                    self._remarks.append(Skipped(HIDING, term(name), line))
                if is_word or name in hiding:
                    continue
            is_hiding = isinstance(change, c.AddPhrasing) and change.concept in hiding
            if not (is_hiding and c.fact_of(change)[-1] == self._names.base_form(term(c.fact_of(change)[1]))):
                yield Exact(line, change)

    def _hides(self, concept: str) -> bool:
        """A class with no feeling of its own, such as "awful soup", must not silence the words of its name."""
        words = split_name(concept)[0].replace("-", " ").split()
        senses = (sense for word in words for sense in self._names.senses(word)) if len(words) > 1 else ()
        return any(abs(value) >= FELT for sense in senses for value in self._growing.affect(sense).values())


def _is_kind(change: c.Change) -> bool:
    return isinstance(change, c.AddEdge) and change.relation == "IsA"
