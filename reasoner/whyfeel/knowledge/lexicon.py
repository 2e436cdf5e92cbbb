"""From a word as it stands in text to its lemma, its concept and its classes."""

from functools import cached_property, lru_cache

from whyfeel.core.affect import Affect
from whyfeel.core.facts import PARTS_OF_SPEECH, Edge, headword, split_name, term
from whyfeel.core.memo import remembered
from whyfeel.knowledge.base import Knowledge

REMEMBERED = 10_000
"""Answers to each kind of question. They fill within some 10,000 short texts, after which memory is level."""


class Lexicon:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.language = knowledge, knowledge.language
        self._index = knowledge.graph.index
        self._removed = knowledge.overlay.removed_concepts
        self.users_words, self.wildcards = knowledge.users_words, knowledge.wildcards
        self._endings = tuple({end for rules in self.language.inflections.values() for end, _ in rules})
        self.lemma = remembered(self._lemma, REMEMBERED)
        self.knows = remembered(self._knows, REMEMBERED)
        self.concept = remembered(self._concept, REMEMBERED)
        self.classes = remembered(self._classes, REMEMBERED)
        self.is_listed = remembered(self._is_listed, REMEMBERED)
        self.affect = remembered(self._affect, REMEMBERED)
        self.appraisals = lru_cache(REMEMBERED)(knowledge.appraisals)

    def is_users(self, form: str) -> bool:
        """Whether this is a word that the user has told the engine about, in any inflection."""
        return bool(self.users_words) and self._is_among(form, self.users_words)

    def is_edited(self, form: str) -> bool:
        """The same, for the words of edits alone."""
        return bool(self.users_words) and self._is_among(form, self.knowledge.edited_words)

    def _is_among(self, form: str, words: frozenset[str]) -> bool:
        return form in words or any(not words.isdisjoint(self._stems(form, kind)) for kind in PARTS_OF_SPEECH)

    def _is_listed(self, form: str) -> bool:
        """Whether a written class lists this very form, as it may a plural such as "fries"."""
        graph, noun = self.knowledge.graph, f"{form}/n"
        if noun not in self._index:
            return False
        return any(source.startswith("kb/") for source in graph.sources_from(noun)) or bool(graph.common_senses(noun))

    def names_a_feeling(self, concept: str) -> bool:
        """Whether it is in one of the lists of kb/things/feelers.yaml."""
        return concept in self._feelings[0]

    def shows_a_feeling(self, concept: str) -> bool:
        return concept in self._feelings[1]

    @cached_property
    def _feelings(self) -> tuple[set[str], set[str]]:
        """The concepts that name one, and those that show one."""
        lists = self.knowledge.graph.edges_in("Lists")
        named = {edge.object for edge in lists if edge.subject.startswith(("felt ", "stirring "))}
        return named, {edge.object for edge in lists if term(edge.subject) == "showing word"}

    def _affect(self, concept: str) -> Affect:
        return self.knowledge.affect(concept)

    def _stems(self, form: str, kind: str) -> list[str]:
        if not form.endswith(self._endings) or form.endswith("ss"):
            return []
        rules = self.language.inflections.get(kind, ())
        stems = [form[: -len(end)] + new for end, new in rules if form.endswith(end) and len(form) > len(end) + 1]
        return stems + [stem[:-1] for stem in stems if kind == "v" and stem[-1] == stem[-2]]

    def _lemma(self, form: str, kind: str, inflected: bool) -> str:
        """`inflected` is the tagger's word for it; the graph has the last word."""
        if not inflected and f"{form}/{kind}" in self._index:
            return form
        if irregular := self.knowledge.shipped.inflections.get(f"{form}/{kind}"):
            return irregular
        stems = self._stems(form, kind)
        for stem in stems:
            if f"{stem}/{kind}" in self._index or stem in self._index or stem in self.users_words:
                return stem
        return stems[0] if stems and inflected and kind == "n" and f"{form}/n" not in self._index else form

    def _knows(self, form: str) -> bool:
        if form in self.language.function_words or form in self.language.stand_ins or form in self._index:
            return True
        for kind in PARTS_OF_SPEECH:
            if f"{self._lemma(form, kind, False)}/{kind}" in self._index:
                return True
        return self.is_users(form) or bool(self.wildcards.matching(form))

    def _concept(self, form: str, lemma: str, kind: str, adjectival: bool) -> str | None:
        """The best concept for one word. `adjectival` marks a participle that may be an adjective ("bored")."""
        names = [f"{form}/a"] if adjectival else []
        names += [f"{form}/{kind}", form, f"{lemma}/{kind}", lemma]
        if kind == "n" and form.endswith("ing"):
            names += [f"{form}/a", f"{self.lemma(form, 'v', True)}/v"]
        names = self._existing(names)
        if form in self.language.function_words:
            return next((name for name in names if name in self.knowledge.user_figures), None)
        found = (names or self._as_any_part(form)) + self._wild(form)
        for chosen in (self.knowledge.user_figures.__contains__, self.knowledge.is_stated):
            if name := next(filter(chosen, found), None):
                return name
        return found[adjectival and len(found) > 1 and found[0] == f"{form}/a"] if found else None

    def _as_any_part(self, form: str) -> list[str]:
        """The tagger is often wrong in informal text, so any other part of speech is better than nothing."""
        names = [name for k in "anvr" for name in (f"{form}/{k}", f"{self.lemma(form, k, True)}/{k}")]
        return self._existing(names + [self.lemma(form, k, True) for k in "nv"])

    def _wild(self, form: str) -> list[str]:
        return self._existing([name for word in self.wildcards.matching(form) for name in (word, f"{word}/n")])

    def _existing(self, names: list[str]) -> list[str]:
        return [name for name in names if name in self._index and name not in self._removed]

    def chain(self, noun: str, kind: str) -> list[Edge]:
        """The way up that puts a noun in the class `<kind>`. It starts with SenseOf unless the sense is usual."""
        graph = self.knowledge.graph
        for sense in self._senses(noun):
            for name in (sense, *graph.ancestors(sense)):
                if kind in (term(name), headword(name)):
                    return graph.edges_from(sense, ("SenseOf",)) + graph.chain(sense, name)
        return []

    def _senses(self, noun: str) -> list[str]:
        """A name with a mark, such as `mouse/n` or `shrink/v`, is one sense. A bare noun may be any common one."""
        if split_name(noun)[1]:
            return [noun] if noun in self._index else []
        names = (f"{noun}/n", *self.knowledge.graph.common_senses(f"{noun}/n"), noun)
        return [name for name in names if name in self._index] + self._wild(noun)

    def _classes(self, noun: str) -> dict[str, int]:
        """The keys, such as `<pet>`, of a noun and of everything that it is a kind of, each with its distance.

        Each way up keeps to one sense of every word on it.
        """
        senses = self._senses(noun)
        if senses == [f"{noun}/n"]:  # most nouns have one sense, and are asked for under both names
            return self.classes(senses[0])
        found: dict[str, int] = {}
        for sense in senses:
            distances = {sense: 0}
            for ancestor, edge in self.knowledge.graph.ancestors(sense).items():
                distances[ancestor] = distances[edge.subject] + (2 if edge.source == "WordNet" else 1)
            for name, distance in distances.items():
                for key in _class_keys(name):
                    if key not in found or distance < found[key]:
                        found[key] = distance
        return found


@lru_cache(REMEMBERED)
def _class_keys(concept: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((f"<{term(concept)}>", f"<{headword(concept)}>")))
