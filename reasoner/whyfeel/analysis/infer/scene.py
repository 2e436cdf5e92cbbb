"""One text as inference sees it: the graph, with what the text itself asserts laid over it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from whyfeel.analysis.compose.features import CLEAR_POLARITY
from whyfeel.analysis.ground.grounder import THIS_TEXT, Grounded, Mention
from whyfeel.analysis.infer.facts import Fact, Facts, Links
from whyfeel.analysis.infer.quantities import Quantity, quantities
from whyfeel.analysis.parse.sentence import Frame, Sentence, Word
from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import Edge, headword

WRITER, READER = "the writer", "the reader"
MOST_TOLD = 4
"""Statements about one kind of thing. With more, time would grow as the square of a book's length."""
LONGEST_LESSON = 14
_INFLECTION = re.compile(r"(.)\1?(?:ing|ed|es|e|s)?$")


def _stem(word: str) -> str:
    return _INFLECTION.sub(r"\1", word, count=1)


class Told(NamedTuple):
    """Something that the text asserts of a kind of thing."""

    edge: Edge
    object: Word
    frame: Frame


class Predication(NamedTuple):
    edge: Edge
    """The predicate's effect, or the attitude that it expresses."""
    head: Word
    words: tuple[Word, ...]
    theme: Word
    """What it acts on: a noun, or the verb of a clause."""
    actor: Word | None
    negators: list[Word]


class Scene:
    def __init__(self, grounded: Grounded, facts: Facts) -> None:
        self.grounded, self.facts, self.lexicon = grounded, facts, facts.lexicon
        self.language = facts.lexicon.language
        self.number = {word: at for at, sentence in enumerate(grounded.sentences) for word in sentence.words}
        self._names: dict[Word, list[str]] = {}
        self._quantities: dict[Sentence, list[Quantity]] = {}
        self.predications: dict[tuple[Frame, bool, bool], Predication | None] = {}
        """What `predicates.of_clause` has found."""
        self.readings: dict[Frame, list[tuple[str, tuple[Word, ...]]]] = {}
        """The predicates that each clause may spell."""
        self._parties: dict[Word, bool] = {}

    def sentence(self, word: Word) -> Sentence:
        return self.grounded.sentences[self.number[word]]

    def frame(self, word: Word) -> Frame:
        return self.grounded.sentences[self.number[word]].frame_at[word.i]

    def below(self, word: Word, *roles: str) -> list[Word]:
        return self.grounded.sentences[self.number[word]].below(word, roles) if word.children else []

    def objects(self, word: Word, prepositions: frozenset[str]) -> list[Word]:
        """What follows these prepositions where they hang on the word."""
        found = self.below(word, "prep", "dative")
        return found and [n for each in found if each.form in prepositions for n in self.below(each, "pobj", "pcomp")]

    def quantities(self, sentence: Sentence) -> list[Quantity]:
        if sentence not in self._quantities:
            self._quantities[sentence] = list(quantities(sentence, self.language.units))
        return self._quantities[sentence]

    def is_time(self, word: Word) -> bool:
        return self.is_a(word, "time span/n") is not None or self.is_a(word, "time period/n") is not None

    def referent(self, word: Word) -> Word:
        place = self.grounded.antecedents.get((self.number[word], word.i))
        if not place and word.form == "one" and self.below(word, "det"):
            return self._kind_meant(word)
        return self.grounded.sentences[place[0]].words[place[1]] if place else word

    def before(self, word: Word) -> list[Word]:
        """The earlier words of its sentence and those of the one before, the nearest first."""
        at = self.number[word]
        return [*(self.grounded.sentences[at - 1].words if at else ()), *self.sentence(word).words[: word.i]][::-1]

    def _kind_meant(self, one: Word) -> Word:
        """The knife, in "my old knife was sharp, but this one is blunt"."""
        nouns = (w for w in self.before(one) if w.tag in ("NN", "NNS") and w.dep in ("nsubj", "dobj"))
        return next((w for w in nouns if w.form != "one" and self.frame(w) is not self.frame(one)), one)

    def is_writer(self, word: Word) -> bool:
        keys = self.language.keys.get(word.form, ())
        return "me" in keys or "my" in keys

    def is_somebody(self, word: Word) -> bool:
        noun = self.referent(word)
        if noun.pos != "n":
            return "<someone>" in self.language.keys.get(noun.form, ())
        named = noun.kind in ("name", "group") and not self.told.get(self.key(noun))
        return named or "<person>" in self.lexicon.classes(f"{noun.lemma}/n")

    def is_party(self, word: Word) -> bool:
        """Whether it has fortunes of its own, as a person, a firm or a pet has."""
        if word not in self._parties:
            self._parties[word] = self._is_party(word)
        return self._parties[word]

    def _is_party(self, word: Word) -> bool:
        for frame in () if self.lexicon.knows(word.plain) else self.doing.get(self.key(word), ()):
            if any(self.is_somebody(each) for each in frame.complements if each is not word):
                return True
        return self.is_somebody(word) or bool(self.about(word, "HasTie") or self.is_a(word, "acting body/n"))

    def site(self, word: Word) -> Word:
        """The lake, in "the bottom of the lake"."""
        parts = self.objects(word, frozenset(["of"])) if self.facts.is_listed(word.lemma, "mere part/n") else []
        return parts[0] if parts else word

    def whole(self, word: Word) -> Word:
        """The files, in "none of my files"; the water, in "a foot of water"."""
        lists = self.language
        portion = word.lemma in lists.clauses.portions or word.lemma in lists.units.scales
        partitive = portion or word.tag in ("DT", "CD", "JJS", "JJ", "JJR")
        return next(iter(self.objects(word, frozenset(["of"]))), word) if partitive and word.children else word

    def descriptions(self, noun: Word) -> list[Frame]:
        return [self.frame(verb) for verb in self.below(noun, "relcl", "acl")]

    def belonging(self, noun: Word, owner: Word, relation: str = "BelongsTo") -> Edge:
        return Edge(noun.plain, relation, self._whose(owner), 1.0, THIS_TEXT)

    def _whose(self, owner: Word) -> str:
        """Anna, for the "her" of "Anna lost her mother"."""
        named = self.referent(self.antecedent(owner))
        if self.is_writer(named):
            return WRITER
        if named.tag in ("PRP", "PRP$"):
            return READER if named.plain.startswith("you") else "somebody else"
        return named.plain.title() if named.kind == "name" else named.plain

    def antecedent(self, word: Word) -> Word:
        """The competitor, for the "its" of "our competitor doubled its sales"."""
        subject = self.frame(word).subject
        stands_for_it = word.dep == "poss" and word.form in self.language.clauses.third_owners
        return subject if stands_for_it and subject and subject.i < word.i and subject.pos == "n" else word

    def key(self, word: Word) -> str:
        """What two mentions of one kind of thing share, though the graph lack it and the tagger take it for a name."""
        return word.plain.removesuffix("s").removesuffix("e")

    def names(self, word: Word) -> list[str]:
        """The concepts that a word may stand for, the most specific first: `credit score/n`, `score/n`."""
        if word not in self._names:
            self._names[word] = self._names_of(self.referent(word))
        return self._names[word]

    def _names_of(self, word: Word) -> list[str]:
        if word.kind != "word" or word.form in self.language.function_words:
            return []
        words, graph = self.sentence(word).words, self.lexicon.knowledge.graph
        lemma = word.lemma if word.pos == "n" else self.lexicon.lemma(word.form, "n", False)
        starts = (at for at in (word.i - 2, word.i - 1) if at >= 0 and at < words[at].head <= word.i)
        compounds = [
            f"{' '.join(each.form for each in words[at : word.i] if each.form != '-')} {last}/n"
            for at in starts
            for last in (word.form, lemma)
        ]
        compounds += [f"{lemma} of {each.form}/n" for each in self.objects(word, frozenset(["of"]))]
        found = [name for name in compounds if name in graph][:1]
        for above in map(self.facts.kinds, found):
            if any(way and way[0].source == "WordNet" for way in above.values()) and lemma not in map(headword, above):
                return found  # ice cream is no cream
        plural = [f"{word.form}/n"] if word.form != lemma and self.facts.own(f"{word.form}/n") else []
        sense, cued = self.facts.senses.choose(self.sentence(word), word, f"{lemma}/n")
        if not cued and self.facts.senses.is_in_doubt(self.sentence(word), word, lemma):
            return found
        senses = [sense] if cued else [sense, *graph.common_senses(sense)]
        verb = [f"{self.lexicon.lemma(word.form, 'v', True)}/v"] if word.form.endswith("ing") else []
        return [name for name in (*found, *plural, *senses, *verb) if self.lexicon.knowledge.has(name)]

    @cached_property
    def told(self) -> dict[str, list[Told]]:
        """What is asserted of kinds, and of things that the graph lacks. "The fridge is noisy" tells of no kind."""
        found: dict[str, list[Told]] = defaultdict(list)
        for assertion, subject, target in self.grounded.stated:
            if not assertion.negated and self.is_general(subject) and len(found[self.key(subject)]) < MOST_TOLD:
                edge = Edge(assertion.subject, assertion.relation, assertion.object, 1.0, THIS_TEXT)
                found[self.key(subject)].append(Told(edge, target, self.frame(subject)))
        return found

    def is_bare(self, noun: Word) -> bool:
        return all(each.form == "a" for each in self.below(noun, "det", "poss"))

    def is_general(self, noun: Word) -> bool:
        frame = self.frame(noun)
        if frame.modality != "fact" or noun.kind not in ("word", "name") or noun.plain in self.language.names:
            return False
        if noun.plain.startswith("["):
            return False  # "[NAME]" stands for anybody
        return (self.is_bare(noun) and frame.time == "present" and noun.pos == "n") or not self.lexicon.knows(
            noun.plain
        )

    def kinds_told(self, word: Word) -> list[tuple[Word, Links, tuple[Frame, ...]]]:
        """The word, then each kind that the text says it is, with the assertions and the clauses that say so."""
        queue: list[tuple[Word, Links, tuple[Frame, ...]]] = [(self.referent(word), (), ())]
        for noun, links, frames in queue if self.told else ():
            for edge, target, frame in self.told.get(self.key(noun), ()):
                if edge.relation == "IsA" and frame is not self.frame(word) and all(target is not x[0] for x in queue):
                    queue.append((target, (*links, edge), (*frames, frame)))
        return queue

    def about(self, word: Word, *relations: str) -> list[Fact]:
        """The facts that hold of a thing, the nearest first."""
        if not self.told and not self.names(word):
            return []
        found = [
            Fact(fact.edge, (*links, *fact.links)) if links else fact
            for noun, links, _ in self.kinds_told(word)
            for name in self.names(noun)
            for relation in relations
            for fact in self.facts.inherited(name).get(relation, ())
        ]
        for edge, _, frame in self.told.get(self.key(word), ()) if "UsedFor" in relations and self.told else ():
            if edge.relation == "UsedFor" and frame is not self.frame(word):
                found.append(Fact(edge._replace(object=f"{edge.object.split()[0]}/v"), (edge,)))
        return sorted(found, key=lambda fact: len(fact.links)) if len(found) > 1 else found

    def is_a(self, word: Word, kind: str) -> Links | None:
        """The way up from a thing to a kind, which is empty if it is that kind."""
        for noun, links, _ in self.kinds_told(word):
            for name in self.names(noun):
                if (way := self.facts.kinds(name).get(kind)) is not None:
                    return (*links, *way)
        return None

    @cached_property
    def mention_at(self) -> dict[Word, Mention]:
        sentences = self.grounded.sentences
        return {sentences[each.sentence].words[i]: each for each in self.grounded.mentions for i in each.words}

    def words_of(self, mention: Mention) -> tuple[Word, ...]:
        return tuple(self.grounded.sentences[mention.sentence].words[i] for i in mention.words)

    def lean(self, word: Word) -> int:
        """The sign of the evidence that a word is part of, where that is clear."""
        polarity = self.mention_at[word].affect.get(POLARITY, 0) if word in self.mention_at else 0
        return (polarity >= CLEAR_POLARITY) - (polarity <= -CLEAR_POLARITY)

    @cached_property
    def doing(self) -> dict[str, list[Frame]]:
        """The clauses that say what a kind of thing does: "blorvin cures asthma"."""
        active = (each for each in self._statements() if each.has_subject and not each.passive)
        own = (each for each in active if each.subject in each.words)  # not the "there" of "there was"
        return self._by_kind((each.subject, each) for each in own if each.subject and self.is_bare(each.subject))

    @cached_property
    def done_to(self) -> dict[str, list[Frame]]:
        """The clauses that have a kind of thing as an object: "I am allergic to sesame"."""
        objects = ((noun, each) for each in self._statements() for noun in (each.patient, *dict(each.places).values()))
        return self._by_kind(objects)

    @cached_property
    def meanings(self) -> dict[str, Word]:
        """The word by which the text defines a verb or an adjective that the graph lacks: "to flim is to heal"."""
        found = {}
        for sentence in self.grounded.sentences[:-1]:
            words = sentence.words[:LONGEST_LESSON]
            plain = [word for word in words if word.form not in self.language.clauses.defining_words]
            if not plain or self.lexicon.knows(plain[0].plain):
                continue
            links = [word for word in words[2:] if self.lexicon.lemma(word.form, "v", True) in ("be", "mean")]
            said = [word for word in plain if links and word.i > links[0].i and word.pos]
            if said and said[0].pos != "n":
                found[_stem(plain[0].plain)] = said[0]
        return found

    @cached_property
    def lessons(self) -> dict[str, Word]:
        """Where each word that the graph lacks is first spoken of in general: "gribs carry disease"."""
        found: dict[str, Word] = {}
        for sentence in self.grounded.sentences[:-1]:
            words = sentence.words
            if len(words) > LONGEST_LESSON or "?" in sentence.ending or any(word.tag == "VBD" for word in words[2:]):
                continue
            for word in words:
                strange = word.kind in ("word", "name") and not self.lexicon.knows(word.plain)
                if (
                    strange
                    and word.plain[0] != "["
                    and word.plain not in self.language.names
                    and not self.sentence(word).owner(word)
                ):
                    found.setdefault(_stem(word.plain), word)
        return found

    def lesson(self, word: Word) -> Word | None:
        found = self.lessons.get(_stem(word.plain)) if self.lessons else None
        return found if found and self.number[found] < self.number[word] else None

    def meaning(self, word: Word) -> Word | None:
        found = self.meanings.get(_stem(word.plain)) if self.meanings else None
        return found if found and self.number[found] < self.number[word] else None

    def _statements(self) -> Iterator[Frame]:
        return (each for sentence in self.grounded.sentences for each in sentence.frames if each.link != "relative")

    def _by_kind(self, pairs: Iterable[tuple[Word | None, Frame]]) -> dict[str, list[Frame]]:
        found: dict[str, list[Frame]] = defaultdict(list)
        for noun, frame in pairs:
            if noun and self.is_general(noun) and len(found[self.key(noun)]) < MOST_TOLD:
                found[self.key(noun)].append(frame)
        return found
