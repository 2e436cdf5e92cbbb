"""Turns what an expert says (`zorblet IsA poison`) into the changes that it stands for. Nothing is written here."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cached_property

from whyfeel.core.affect import POLARITY
from whyfeel.core.aliases import aliases, key
from whyfeel.core.facts import Edge, marked, split_label, split_name, term
from whyfeel.core.ontology import DYADS, EMOTIONS, RELATIONS, RIVAL_APPRAISALS
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.character_words import IS_CHARACTER, character_concept
from whyfeel.workspace import changes as c
from whyfeel.workspace.codes import define_code, without_code
from whyfeel.workspace.fact_sentences import FactReader
from whyfeel.workspace.naming import Names, plain
from whyfeel.workspace.sentences import SentenceReader
from whyfeel.workspace.typed_wordings import TypedWordings, unpunctuated
from whyfeel.workspace.validate import LONGEST_EXAMPLE, refusal, unknown

EVOKES, SAID_AS, APPRAISED_AS = "Evokes", "SaidAs", "AppraisedAs"
EXAMPLE, COUNTEREXAMPLE = "Example", "Counterexample"
EDITABLE = (*RELATIONS, EVOKES, SAID_AS, APPRAISED_AS, EXAMPLE, COUNTEREXAMPLE)
MILD, PLAIN, INTENSE = 0.4, 0.8, 1.0
"""The strength of `Evokes annoyance`, `anger` and `rage`, where none is given."""


class Drafter:
    """A figure goes to every sense of a word and an edge to the likeliest, unless a mark such as `dog/n` picks one."""

    def __init__(self, knowledge: Knowledge, exact: Collection[str] = ()) -> None:
        self._knowledge, self._names = knowledge, Names(knowledge, exact)

    @property
    def knowledge(self) -> Knowledge:
        return self._knowledge

    @property
    def names(self) -> Names:
        return self._names

    @cached_property
    def sentences(self) -> SentenceReader:
        return SentenceReader(self._knowledge)

    @cached_property
    def facts(self) -> FactReader:
        return FactReader(self._knowledge, self.sentences)

    @cached_property
    def _wordings(self) -> TypedWordings:
        return TypedWordings(self._knowledge, self._names, self.sentences)

    def exactly(self, concepts: Collection[str]) -> "Drafter":
        """One for which each of these names means just the concept that has it, and no other sense of the word."""
        return Drafter(self._knowledge, concepts) if concepts else self

    def add(
        self,
        subject: str,
        relation: str | None = None,
        object: str | None = None,
        *,
        weight: float | None = None,
        situation: bool = False,
        code: bool = False,
    ) -> list[c.Change]:
        """A statement, or with no relation just the concept. What is new is made; a `situation` follows the grammar."""
        subject, relation, target = _statement(subject, relation, object)
        if weight is not None and relation not in (*RELATIONS, EVOKES):
            raise refusal("A weight goes with an edge or with Evokes.")
        if weight is not None and not 0 < weight <= 1:
            raise refusal(f"The weight {weight:g} is out of range: it must be above 0 and at most 1.")
        if code or (not situation and self._is_of_a_code(subject, relation, target)):
            return self._of_code(subject, relation, target)
        if relation == IS_CHARACTER:
            return [c.AddEdge(character_concept(subject), relation, character_concept(target), 1.0)]
        if relation in RELATIONS:
            return self._edge(subject, relation, target, weight or 1.0, situation)
        if relation in (EXAMPLE, COUNTEREXAMPLE):
            return self._example(subject, " ".join(target.split()), relation == COUNTEREXAMPLE, situation)
        situation |= relation == APPRAISED_AS and not self._names.senses(subject)
        concepts, changes = self._concepts(subject, situation)
        situation |= any(isinstance(change, c.SetSituation) for change in changes)
        situations = [name for name in concepts if situation or name in self._knowledge.situations]
        if relation == EVOKES:
            changes += [c.SetFigure(concept, evoked(target, weight)) for concept in concepts]
        elif relation == SAID_AS:
            concept = (situations or concepts)[0]
            said = (each for text in target.split(";") for each in self._wordings.said(text, bool(situations)))
            changes += [c.AddPhrasing(concept, *each) for each in said]
        elif relation == APPRAISED_AS:
            if not situations:
                raise refusal(f"Only a situation is appraised, and {concepts[0]} is not one. Add it as a situation.")
            held = self._knowledge.situations.get(situations[0], frozenset())
            added = plain(target).replace(",", " ").split()
            rivals = {each for pair in RIVAL_APPRAISALS if pair.intersection(added) for each in pair}
            changes.append(c.SetSituation(situations[0], tuple(sorted((held - rivals).union(added)))))
        elif not changes:
            raise refusal(f"The concept {concepts[0]} exists already.")
        return changes

    def remove(self, subject: str, relation: str | None = None, object: str | None = None) -> list[c.Change]:
        """A statement, or with no relation the concept and all its edges."""
        subject, relation, target = _statement(subject, relation, object)
        if relation == IS_CHARACTER:
            subject, target = character_concept(subject), character_concept(target)
        knowledge, concepts = self._knowledge, self._existing(subject)
        if (code := self._names.code(subject)) and not relation:
            if concepts != [code]:
                raise refusal(f"{subject} is a code and another concept. Write {code!r} or {concepts[0]!r}.")
            return list(without_code(knowledge, code))
        if code and self._is_of_a_code(subject, relation, target):
            concepts, target = [code], (relation == "IsA" and self._names.code(target)) or target
        changes: list[c.Change]
        if relation == EVOKES:
            name = _emotion(target)
            changes = [c.SetFigure(each, {name: 0.0}) for each in concepts if name in knowledge.affect(each)]
            held = [channel for each in concepts for channel in knowledge.affect(each) if channel != POLARITY]
        elif relation == SAID_AS:
            phrasings = (*knowledge.shipped.phrasings, *knowledge.overlay.phrasings)
            said = [
                p[:2] for p in phrasings if p.concept in concepts and p[:2] not in knowledge.overlay.removed_phrasings
            ]
            meant = {plain(target)} & {plain(text) for _, text in said}
            meant = meant or {text for text, _ in self._wordings.said(target, True)}
            changes = [c.RemovePhrasing(*each) for each in dict.fromkeys(said) if plain(each[1]) in meant]
            held = [text for _, text in said]
        elif relation in (EXAMPLE, COUNTEREXAMPLE):
            counter = relation == COUNTEREXAMPLE
            shown = [
                each[:2] for each in knowledge.overlay.examples if each.concept in concepts and each.counter == counter
            ]
            changes = [c.RemoveExample(*each) for each in shown if plain(each[1]) == plain(target)]
            held = [text for _, text in shown]
            shipped = (each for each in knowledge.shipped.examples.values() if each.situation in concepts)
            if not changes and any(plain(target) in map(plain, each.sentences) for each in shipped):
                raise refusal("That example ships with whyfeel. To overrule it, add it as a Counterexample.")
        elif relation == APPRAISED_AS:
            own = {each: knowledge.situations.get(each, frozenset()) for each in concepts}
            gone = plain(target)
            changes = [c.SetSituation(each, tuple(sorted(own[each] - {gone}))) for each in own if gone in own[each]]
            held = sorted(set[str]().union(*own.values()))
            if not changes and (source := next(filter(None, (knowledge.appraisers(x).get(gone) for x in own)), "")):
                raise refusal(f"It is judged {gone} as a kind of “{source}”. Change it there, or say otherwise here.")
        elif relation:
            ties = list(self._ties(knowledge.with_other_senses(concepts), relation))
            targets = knowledge.with_other_senses(self._names.senses(target))
            changes = [c.RemoveEdge(*edge[:3]) for other, edge in ties if other in targets]
            held = [term(other) for other, _ in ties]
        else:
            return list(map(c.RemoveConcept, concepts))
        if not changes:
            others = "; ".join(list(dict.fromkeys(held))[:10]) or "nothing"
            raise refusal(f"There is no “{subject} {relation} {target}” to remove. Of that sort it has: {others}.")
        return changes

    def set(
        self,
        concept: str,
        *,
        polarity: float | None = None,
        emotions: Mapping[str, float] | None = None,
        only: bool = False,
    ) -> list[c.Change]:
        """Figures. With `only` every other one becomes zero, so `only` by itself makes the concept neutral."""
        affect = {} if polarity is None else {POLARITY: float(polarity)}
        affect |= {_emotion(name): float(strength) for name, strength in (emotions or {}).items()}
        if not affect and not only:
            raise refusal("Say what to set: a polarity, an emotion, or that the concept is neutral.")
        concepts, changes = self._concepts(concept, situation=False)
        return changes + [c.SetFigure(each, affect, only) for each in concepts]

    def code(
        self,
        name: str,
        examples: Iterable[str] = (),
        counterexamples: Iterable[str] = (),
        phrases: Iterable[str] = (),
        parent: str = "",
    ) -> list[c.Change]:
        """Make a code from some texts, or add them to the code of this name."""
        return define_code(self._knowledge, name, examples, counterexamples, phrases, parent)

    def _is_of_a_code(self, subject: str, relation: str, target: str) -> bool:
        """A code may share its name with a word. It is meant wherever the statement could be of a code."""
        if relation != "IsA":
            return relation in (EXAMPLE, COUNTEREXAMPLE, SAID_AS) and bool(self._names.code(subject))
        codes = [self._names.code(each) for each in (subject, target)]
        return all(codes) or (bool(codes[0]) and self._names.senses(subject) == codes[:1])

    def _of_code(self, name: str, relation: str, target: str) -> list[c.Change]:
        if relation not in ("", "IsA", EXAMPLE, COUNTEREXAMPLE, SAID_AS):
            raise refusal(f"A code takes Example, Counterexample, SaidAs and IsA, and not {relation}.")
        said = {relation: [target]}
        phrases, parent = target.split(";") if relation == SAID_AS else (), target if relation == "IsA" else ""
        if not (changes := self.code(name, said.get(EXAMPLE, ()), said.get(COUNTEREXAMPLE, ()), phrases, parent)):
            raise refusal(f"The code {name} {'has that' if relation else 'exists'} already.")
        return changes

    def _example(self, subject: str, text: str, counter: bool, situation: bool) -> list[c.Change]:
        if not situation and self._knowledge.situations.keys().isdisjoint(self._existing(subject)):
            raise refusal(f"Only a situation or a code has examples. Add {subject!r:.200} as a situation or a code.")
        concepts, changes = self._concepts(subject, situation=True)
        if len(text) <= LONGEST_EXAMPLE and len(self.sentences.split(text)) > 1:
            raise refusal("An example is one sentence. Give the one that shows it, or add each by itself.")
        return [*changes, c.AddExample(concepts[0], text, counter)]

    def situation(self, typed: str) -> str:
        if found := [each for each in self._names.senses(typed) if each in self._knowledge.situations]:
            return found[0]
        close = get_close_matches(plain(typed)[:100], self._knowledge.situations, 3)
        raise refusal(
            f"There is no situation called “{typed:.200}”." + f" The nearest: {'; '.join(close)}." * bool(close)
        )

    def _existing(self, typed: str) -> list[str]:
        if not (senses := self._names.senses(typed) or self._names.senses(unpunctuated(typed))):
            raise refusal(f"There is no concept called {typed!r:.200}.")
        return senses

    def _concepts(self, typed: str, situation: bool, kind: str = "") -> tuple[list[str], list[c.Change]]:
        """The senses of a name, and the changes that make it if it is new."""
        senses, name = self._names.senses(typed), plain(typed)
        if situation:
            senses, name, kind = [each for each in senses if each in self._knowledge.situations], term(name), ""
        if senses:
            return senses, []
        if not situation and (sense := self._new_sense(name, kind)):
            return [sense], [c.AddConcept(sense), c.AddEdge(sense, "SenseOf", split_label(sense)[0], 1.0)]
        name, wordings, situation = self._wordings.named(name, situation, may_happen=not kind)
        taught = (each for text in (name, *wordings) for each in self._names.senses(text)) if situation else ()
        shipped = self._knowledge.shipped.situations
        if hers := [each for each in taught if each in self._knowledge.situations and each not in shipped]:
            return hers[:1], []
        concept = marked(name, kind) if kind and name and not situation else name
        made: list[c.Change] = [c.SetSituation(concept)] if situation else []
        made.append(c.AddConcept(concept))
        return [concept], made + [c.AddPhrasing(concept, text, situation) for text in wordings if text != term(name)]

    def _new_sense(self, name: str, kind: str) -> str | None:
        """`jaguar (car)` is a sense of a word that exists, in that word's likeliest part of speech."""
        usual, label = split_label(marked(name, "n"))
        words = [each for each in self._knowledge.senses(usual if split_name(name)[1] else term(usual)) if "/" in each]
        if not (label and words):
            return None
        word, kind = split_name(_likeliest(words, kind))
        return f"{word} ({label})/{kind}"

    def _edge(self, subject: str, relation: str, target: str, weight: float, situation: bool) -> list[c.Change]:
        situations, kinds = self._knowledge.situations, RELATIONS[relation]
        starts, ends = self._names.senses(subject), self._names.senses(target)
        start_kind, end_kind = kinds.subject_kind, kinds.object_kind
        if start_kind == end_kind and relation != "CuedBy":  # "glad Synonym happy" joins two adjectives
            has = [{split_name(sense)[1] for sense in senses} for senses in (starts, ends) if senses]
            shared = (kind for kind in (start_kind, *"navr") if all(kind in each for each in has))
            start_kind = end_kind = next(shared, start_kind)
        if relation == "IsA" and any(end in situations for end in ends):
            only = all(end in situations for end in ends) and " " in plain(subject)
            situation |= (
                any(s in situations for s in starts) if starts else only or self._wordings.is_event(plain(subject))
            )
        starts, changes = self._concepts(subject, situation, start_kind)
        start = _likeliest(starts, start_kind)
        if relation == "IsA" and (situation or start in situations):
            end_kind = ""
        if fixed := self.facts.fixed_object(relation, target):
            replaced = (c.RemoveEdge(*edge[:3]) for edge in self.facts.replaced(start, relation, fixed))
            return [*changes, *replaced, c.AddEdge(start, relation, fixed, weight)]
        ends, made = self._concepts(target, not ends and not end_kind, end_kind)
        # A cue for a bare word speaks for the usual sense of each part of speech that has several.
        cued = [each for each in starts if relation == "CuedBy" and each in self._knowledge.graph.other_senses]
        edges = (c.AddEdge(each, relation, _likeliest(ends, end_kind), weight) for each in cued or [start])
        return [*changes, *made, *edges]

    def _ties(self, concepts: list[str], relation: str) -> Iterator[tuple[str, Edge]]:
        """These concepts' edges in one relation, each with its other end."""
        graph = self._knowledge.graph
        for concept in concepts:
            yield from ((edge.object, edge) for edge in graph.edges_from(concept) if edge.relation == relation)
            if RELATIONS[relation].symmetric:
                yield from ((edge.subject, edge) for edge in graph.edges_to(concept) if edge.relation == relation)


def _likeliest(senses: list[str], kind: str) -> str:
    return next((sense for sense in senses if split_name(sense)[1] == kind), senses[0])


def _statement(subject: str, relation: str | None, target: str | None) -> tuple[str, str, str]:
    if relation is None and target is None:
        return subject, "", ""
    if relation is None or target is None:
        raise refusal('Give a concept, or a subject, a relation and an object. Quote a phrase: "battery drain".')
    names = {**aliases().relations, **{key(name): name for name in EDITABLE}}
    if key(relation) in aliases().inverses:
        return target, aliases().inverses[key(relation)], subject
    if names.get(key(relation)) not in EDITABLE:
        raise refusal(unknown("relation", relation, EDITABLE))
    return subject, names[key(relation)], target


def _emotion(typed: str) -> str:
    if key(typed) not in aliases().emotions:
        raise refusal(unknown("emotion", typed, [*EMOTIONS, *DYADS]))
    return aliases().emotions[key(typed)]


def evoked(typed: str, weight: float | None) -> dict[str, float]:
    name = _emotion(typed)
    forms = {EMOTIONS[name].mild: MILD, EMOTIONS[name].intense: INTENSE} if name in EMOTIONS else {}
    return {name: weight or forms.get(key(typed), PLAIN)}
