"""Finds the concepts that a text mentions."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from whyfeel.analysis.ground.assertions import Pattern, Reader, Stated
from whyfeel.analysis.ground.index import PhraseIndex, Wording
from whyfeel.analysis.ground.keys import Keyer
from whyfeel.analysis.ground.matcher import Match, Matcher
from whyfeel.analysis.ground.pronouns import Place, resolve_pronouns
from whyfeel.analysis.ground.senses import is_cued
from whyfeel.analysis.parse.sentence import HELPERS, Frame, Sentence, Word
from whyfeel.core.affect import Affect, Effect
from whyfeel.core.facts import Edge
from whyfeel.core.proof import Alternative, Recognition, Step
from whyfeel.core.result import Assertion, Event
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.knowledge.phrasings import SPECIAL_SLOTS, Trie

THIS_TEXT = "this text"
OPEN_SLOTS = SPECIAL_SLOTS | {"me", "my", "one's", "i"}
"""Keys whose words stay free to be evidence themselves, or part of another phrase."""
EDITS_LEAD = 100
"""In words. An edited phrase wins over any other that overlaps it, however long."""


class Mention(NamedTuple):
    concept: str
    sentence: int
    words: tuple[int, ...]
    head: int
    affect: Affect
    phrasing: str = ""
    links: tuple[Edge, ...] = ()
    """What the match rests on. An IsA with no source stands for the graph's shortest chain between its ends."""
    steps: tuple[Step, ...] = ()
    """What was done to it before the rules of composition: the rule that inferred it, or that set it aside."""
    marks: frozenset[str] = frozenset()
    """Features that the way in which it was found gives it."""
    recognition: Callable[[], Recognition] | None = None
    """Only a proof needs the nearest example, so that is looked for on demand."""
    extent: tuple[int, int] | None = None
    """The first and last word of a recognised clause. Rules reach it at its one word in `words`."""
    alternatives: tuple[Alternative, ...] = ()


class Grounded(NamedTuple):
    sentences: Sequence[Sentence]
    mentions: list[Mention]
    matchers: list[Matcher]
    assertions: tuple[Assertion, ...]
    events: tuple[Event, ...]
    antecedents: dict[Place, Place]
    stated: list[Stated]
    premises: frozenset[Frame] = frozenset()
    """The clauses that only supplied a goal or a fact to an inference."""


class Grounder:
    def __init__(
        self, lexicon: Lexicon, phrases: Sequence[PhraseIndex], patterns: Trie[Pattern], cue_keys: Collection[str]
    ) -> None:
        """`phrases` are the shipped index, then one for each of the user's layers. Of equal matches, the later wins."""
        self._lexicon, self._knowledge, self._patterns = lexicon, lexicon.knowledge, patterns
        self._tries = [
            (trie, loose, 1 - 1 / (layer + 1))
            for layer, index in enumerate(phrases)
            for trie, loose in ((index.strict, False), (index.loose, True))
            if trie.root
        ]
        self._top = 1 - 1 / len(phrases)
        self.keyer = Keyer(lexicon, patterns.keys.union(cue_keys, *(trie.keys for trie, _, _ in self._tries)))
        self._mute = (
            frozenset() if self._knowledge.user_figures or lexicon.users_words else lexicon.language.function_words
        )
        """A function word has a concept only by a user's figure."""
        rules = self._knowledge.settings.rules
        self._carried: dict[str, Effect] = {r.relation: r.effect for r in rules if not r.among_situations}

    def ground(self, sentences: Sequence[Sentence], *, every: bool = False) -> Grounded:
        """`every` keeps the concepts that have no affect, which fitting may give some."""
        antecedents = resolve_pronouns(sentences, self.keyer, self._lexicon)
        stands_for: dict[int, dict[int, Edge]] = defaultdict(dict)
        for (number, i), (at, j) in antecedents.items():
            nouns = self.keyer.nouns(sentences[at], sentences[at].words[j])
            if nouns:
                stands_for[number][i] = Edge(sentences[number].words[i].plain, "RefersTo", nouns[0], 1.0, THIS_TEXT)
        matchers = [self._matcher(sentence, stands_for[n]) for n, sentence in enumerate(sentences)]
        readers = [Reader(sentence, self._lexicon) for sentence in sentences]
        stated = [s for r, m in zip(readers, matchers, strict=True) for s in r.assertions(m, self._patterns)]
        defined = self._definitions(stated)
        mentions: list[Mention] = []
        for number, sentence in enumerate(sentences):
            unknown = {w.i: defined[w.lemma] for w in sentence.words if w.lemma in defined} if defined else {}
            if kinds := {i: links[0] for i, (links, _) in unknown.items() if links[0].relation == "IsA"}:
                stands_for[number] |= kinds
                matchers[number] = self._matcher(sentence, stands_for[number])
            found = list(self._mentions(number, sentence, matchers[number], stands_for[number], every))
            used = {i for mention in found if len(mention.words) > 1 for i in mention.words} if unknown else ()
            for i, (links, affect) in unknown.items():
                if i not in used:
                    found.append(Mention(links[0].subject, number, (i,), i, affect, "", links))
            found = [m for m in found if every or m.affect or is_cued(m.links) or self._is_set(m.concept)]
            mentions += sorted(found, key=attrgetter("words"))
        assertions = tuple(dict.fromkeys(each.assertion for each in stated))
        events = tuple(dict.fromkeys(event for reader in readers for event in reader.events()))
        return Grounded(sentences, mentions, matchers, assertions, events, antecedents, stated)

    def concept(self, sentence: Sentence, word: Word) -> str | None:
        """The concept of one word, taken alone."""
        if word.kind == "symbol":
            return word.form if word.form in self._knowledge.graph else None
        if word.kind != "word" or word.dep in HELPERS or word.form in self._mute:
            return None
        active = word.tag == "VBD" and word.dep != "acomp"
        participle = word.tag in ("VBN", "VBG", "VBD") and not active and not sentence.below(word, ("dobj",))
        pos = word.pos or ("" if word.tag in ("", "UH", "FW", "ADD", "XX", "NFP", "LS", "SYM", ".") else "x")
        if pos == "x" and word.form not in self._knowledge.graph and word.tag in ("IN", "RP", "DT", "CC", "MD", "CD"):
            return None
        form = word.plain if word.plain != word.form and self._lexicon.is_users(word.plain) else word.form
        return self._lexicon.concept(form, word.lemma, word.pos, participle)

    def _matcher(self, sentence: Sentence, stands_for: dict[int, Edge]) -> Matcher:
        nouns = {i: (edge.object.removesuffix("/n"),) for i, edge in stands_for.items()}
        return Matcher(sentence, self.keyer.keys(sentence, nouns))

    def _definitions(self, stated: list[Stated]) -> dict[str, tuple[tuple[Edge, ...], Affect]]:
        """For each word that the graph lacks, what the text asserts of it and the affect that follows."""
        defined: dict[str, tuple[tuple[Edge, ...], Affect]] = {}
        for assertion, subject, target in stated:
            unknown = subject.kind in ("word", "name") and subject.plain not in self._lexicon.language.names
            # "A zorp is a poison" defines a word. "Zorp is awful" judges somebody, and the judgement already counts.
            defines = subject.kind == "word" or (subject.plain.endswith("s") and assertion.relation != "HasProperty")
            if not (unknown and defines) or assertion.negated or self._lexicon.knows(subject.plain):
                continue
            lemma = self._lexicon.lemma(subject.plain, "n", True) if subject.kind == "name" else subject.lemma
            if lemma in defined:
                continue
            if target.lemma in defined:
                (links, affect), concept = defined[target.lemma], target.lemma
            elif found := self._lexicon.concept(target.form, target.lemma, target.pos, False):
                links, affect, concept = (), self._lexicon.affect(found), found
            else:
                continue
            edge = Edge(lemma, assertion.relation, concept, 1.0, THIS_TEXT)
            defined[lemma] = (edge, *links[:3]), self._carried[assertion.relation].apply(affect)
        return defined

    def _mentions(
        self, number: int, sentence: Sentence, matcher: Matcher, stands_for: dict[int, Edge], every: bool
    ) -> Iterator[Mention]:
        ranked: list[tuple[float, bool, int, tuple[int, ...], str, int, Match[Wording]]] = []
        for trie, loose, lead in self._tries:
            for match in matcher.find(trie, loose=loose):
                if self._stands(match, sentence):
                    size = sum(self._size(sentence, i, key) for i, key in zip(match.words, match.keys, strict=True))
                    spread = max(match.words) - min(match.words) + self._vagueness(match, sentence)
                    size += lead + EDITS_LEAD * self._is_edited(match.value, lead)
                    ranked.append((-size, loose, spread, match.words, match.value.concept, len(ranked), match))
        taken: set[int] = set()
        for _, loose, _, _, concept, _, match in sorted(ranked):
            own = [i for i, key in zip(match.words, match.keys, strict=True) if key not in OPEN_SLOTS]
            if own and taken.isdisjoint(own):
                # A user's word keeps its say inside a shipped situation.
                shipped = match.value.source.startswith("kb/") and self._knowledge.user_figures
                if shipped and len(own) == 1 and self._is_users(sentence, own[0], layer="edited"):
                    continue
                outranks = loose and shipped
                taken.update(i for i in own if not (outranks and self._is_users(sentence, i)))
                links = self._links(match, sentence, stands_for)
                affect = self._lexicon.affect(concept)
                yield Mention(concept, number, tuple(sorted(own)), sentence.top(own).i, affect, match.value.text, links)
        for word in sentence.words:
            if word.i not in taken and (single := self.concept(sentence, word)):
                sense, links = self.keyer.senses.choose(sentence, word, single)
                affect = self._lexicon.affect(sense)
                silenced = (links and self._lexicon.affect(single)) or self._is_set(sense)
                if affect or every or silenced:  # the proof shows the sense or the edit that silenced a word
                    yield Mention(sense, number, (word.i,), word.i, affect, "", links)

    def _size(self, sentence: Sentence, i: int, key: str) -> float:
        """How much of the sentence one key pins down. A class that "battery life" fills pins down two words."""
        if key in OPEN_SLOTS or key[0] != "<":
            return 0.3 if key in OPEN_SLOTS else 1
        noun = self.keyer.noun(sentence, sentence.words[i])
        return 0.8 + (noun.count(" ") if key in self._lexicon.classes(noun) else 0)

    def _vagueness(self, match: Match[Wording], sentence: Sentence) -> int:
        """How far the matched nouns are from the phrasing's classes. The nearer class is the likelier sense."""
        return sum(
            min(
                (self._lexicon.classes(noun).get(key, 9) for noun in self.keyer.nouns(sentence, sentence.words[i])),
                default=0,
            )
            for i, key in zip(match.words, match.keys, strict=True)
            if key[0] == "<" and key not in OPEN_SLOTS
        )

    def _is_edited(self, entry: Wording, lead: float) -> bool:
        """Whether this is an expert's phrasing of something that they have given affect, or made neutral."""
        knowledge = self._knowledge
        on_top = knowledge.layer.edited and lead == self._top
        return on_top and (entry.concept in knowledge.user_figures or bool(self._lexicon.affect(entry.concept)))

    def _is_set(self, concept: str) -> bool:
        figures = self._knowledge.user_figures.get(concept)
        return bool(figures and figures[-1].layer == "edited")

    def _is_users(self, sentence: Sentence, i: int, layer: str = "") -> bool:
        figures = self._knowledge.user_figures.get(self.concept(sentence, sentence.words[i]) or "")
        return bool(figures and layer in ("", figures[-1].layer))

    def _stands(self, match: Match[Wording], sentence: Sentence) -> bool:
        entry, overlay = match.value, self._knowledge.overlay
        if len(match.words) == 1 and sentence.words[match.words[0]].kind in ("name", "group"):
            return False
        compiled_verb = entry.source == "WordNet" and entry.concept.endswith("/v")  # "be sick"
        if compiled_verb and self.keyer.senses.overrules(sentence, match.words):
            return False
        removed = entry.concept in overlay.removed_concepts or (entry.concept, entry.text) in overlay.removed_phrasings
        return not removed

    def _links(self, match: Match[Wording], sentence: Sentence, stands_for: dict[int, Edge]) -> tuple[Edge, ...]:
        links = []
        for i, key in zip(match.words, match.keys, strict=True):
            if key[0] == "<" and key not in OPEN_SLOTS:
                nouns = self.keyer.nouns(sentence, sentence.words[i])
                if i in stands_for:
                    links.append(stands_for[i])
                    nouns += (stands_for[i].object.removesuffix("/n"),)
                noun = next(noun for noun in nouns if key in self._lexicon.classes(noun))
                if noun != key[1:-1]:
                    links.append(Edge(noun, "IsA", key[1:-1], 1.0, ""))
        return tuple(links)
