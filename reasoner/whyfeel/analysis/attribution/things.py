"""From a word that a rule arrived at to the things that it names."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from whyfeel.analysis.attribution.catalogue import KIND, VAGUE, WHOLE, Catalogue, Standing
from whyfeel.analysis.compose.features import CLEAR_POLARITY
from whyfeel.analysis.ground.grounder import THIS_TEXT, Grounded, Mention
from whyfeel.analysis.ground.pronouns import Place
from whyfeel.analysis.parse.sentence import LONGEST_LIST, SUBJECTS, Sentence, Word
from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import Edge, term

LIVING = frozenset(("<person>", "<animal>", "<body part>"))


class Thing(NamedTuple):
    start: int
    end: int
    concept: str
    topic: str
    known: bool
    """Whether it is under a topic."""
    implied: bool
    links: tuple[Edge, ...]


def _referred_to(pronoun: Word, thing: Thing) -> Thing:
    return thing._replace(links=(Edge(pronoun.plain, "RefersTo", thing.concept, 1.0, THIS_TEXT), *thing.links))


class Things:
    """The things of one text."""

    def __init__(self, catalogue: Catalogue, grounded: Grounded) -> None:
        self._catalogue, self._lexicon = catalogue, catalogue.lexicon
        self._sentences, self._antecedents = grounded.sentences, grounded.antecedents
        situations = self._lexicon.knowledge.situations
        idioms = (m for m in grounded.mentions if len(m.words) > 1 and m.concept not in situations)
        self._figurative = {(m.sentence, i) for m in idioms if not m.concept.endswith("/n") for i in m.words}
        """There is no straw in "the last straw"."""
        self._situations: dict[int, list[Mention]] = {}
        for mention in grounded.mentions:
            if mention.concept in situations:
                self._situations.setdefault(mention.sentence, []).append(mention)
        self._named: dict[Place, Thing | None] = {}

    def named_by(self, number: int, word: Word, by: Word) -> list[Thing]:
        """The word's own thing and those joined to it by "and", as far as the word that it is judged `by` reaches."""
        sentence = self._sentences[number]
        if len(joined := sentence.with_conjuncts(word)[:LONGEST_LIST]) == 1:
            return self._all_meant(number, word)
        if by.dep == "amod" and by.head == word.i:  # "nice patio, forgettable food"
            joined = [word, *takewhile(lambda each: not sentence.below(each, ("amod", "det")), joined[1:])]
        return [thing for each in joined for thing in self._all_meant(number, each)]

    def _all_meant(self, number: int, word: Word) -> list[Thing]:
        """In "we had rice and beans, and they were good", both were."""
        place = self._antecedents.get((number, word.i))
        if not place or (noun := self._sentences[place[0]].words[place[1]]).tag != "NNS":
            return [thing] if (thing := self._meant(number, word)) else []
        sentence = self._sentences[place[0]]
        listed = sentence.with_conjuncts(sentence.first_conjunct(noun))[:LONGEST_LIST]
        things = (self._at((place[0], each.i)) for each in dict.fromkeys((*listed, noun)))
        return [_referred_to(word, thing) for thing in things if thing]

    def known_in(self, number: int) -> Iterator[tuple[int, Thing]]:
        """Each word of a sentence that names something under a topic."""
        for word in self._sentences[number].words:
            if word.dep != "compound" and word.may_be_a_noun and (thing := self._meant(number, word)) and thing.known:
                yield word.i, thing

    def _meant(self, number: int, word: Word) -> Thing | None:
        """A pronoun is taken back to its noun."""
        place = self._antecedents.get((number, word.i))
        thing = self._at(place or (number, word.i))
        return _referred_to(word, thing) if place and thing else thing

    def implied_by(self, mention: Mention) -> Thing | None:
        """What a word judges without naming it. A phrase implies what its main word does: "reasonably priced"."""
        word = self._sentences[mention.sentence].words[mention.head]
        thing = self._implied(mention.concept, word, word)
        return thing or (self._implied(self._verb(word), word, word) if len(mention.words) > 1 else None)

    def implied_by_situation(self, mention: Mention) -> Thing | None:
        """Being kept on hold is a verdict on the service. The situation may be one that an inference set aside."""
        words, graph = self._sentences[mention.sentence].words, self._lexicon.knowledge.graph
        for each in self._situations.get(mention.sentence, ()):
            same = not set(each.words).isdisjoint(mention.words)
            for name in (each.concept, *graph.ancestors(each.concept)) if same else ():
                if thing := self._implied(name, words[each.words[0]], words[each.words[-1]]):
                    return thing._replace(links=(*graph.chain(each.concept, name), *thing.links))
        return None

    def activity(self, number: int, word: Word) -> list[Thing]:
        """The aspect that a verb stands for, as "use" does in "easy to use"."""
        particles = [each for each in self._sentences[number].below(word, ("prt",)) if each.i == word.i + 1]
        thing = self._implied(self._verb(word), word, [word, *particles][-1])
        return [thing._replace(implied=False)] if thing else []

    def _verb(self, word: Word) -> str:
        if word.pos == "a" and word.form.endswith("ed"):
            return f"{self._lexicon.lemma(word.form, 'v', True)}/v"
        return f"{word.lemma}/v" if word.pos == "v" else ""

    def _implied(self, concept: str, first: Word, last: Word) -> Thing | None:
        if not (edge := self._catalogue.implied.get(concept)):
            return None
        topic, links = self._catalogue.standing(edge.subject)
        return Thing(first.start, last.end, edge.subject, topic or term(edge.subject), True, True, (edge, *links))

    def _at(self, place: Place) -> Thing | None:
        if place not in self._named:
            sentence = self._sentences[place[0]]
            thing = self._thing(sentence, sentence.words[place[1]])
            literal = place not in self._figurative or (thing and thing.known and not thing.links)
            self._named[place] = thing if literal else None
        return self._named[place]

    def _thing(self, sentence: Sentence, word: Word) -> Thing | None:
        if word.tag in ("DT", "CD", "JJS"):
            return self._whole_of(sentence, word)
        is_noun = word.pos == "n" or (
            word.pos and word.may_be_a_noun and self._catalogue.standing(f"{word.form}/n").topic
        )
        if not is_noun or word.kind not in ("word", "name"):
            return None
        while word.dep == "compound" and word.head > word.i and sentence.words[word.head].pos == "n":
            word = sentence.words[word.head]
        words = self._term(sentence, word)
        concept = self._catalogue.concept(tuple(each.form for each in words[-3:]), word.lemma)
        lists = self._catalogue.lists(concept)
        if VAGUE in lists:
            return self._whole_of(sentence, word)
        if WHOLE in lists and not (
            word.dep in SUBJECTS and words[0].i and sentence.words[words[0].i - 1].form == "the"
        ):
            return None
        topic, links = self._catalogue.standing(concept)
        if not topic and not self._may_be_judged(sentence, word, concept):
            return None
        if not topic:
            topic, links = self._standing_of_parts(words[:-1])
        known = bool(topic) and WHOLE not in lists
        version = sentence.words[word.i + 1 : word.i + 2]
        last = version[0] if version and version[0].dep == "nummod" and version[0].head == word.i else word
        return Thing(words[0].start, last.end, concept, topic or term(concept), known, False, links)

    def _standing_of_parts(self, qualifiers: list[Word]) -> Standing:
        """Whatever "garlic knots" are, they are food."""
        found = (self._catalogue.standing(f"{word.lemma}/n") for word in reversed(qualifiers) if word.kind == "word")
        return next((each for each in found if each.topic), Standing("", ()))

    def _whole_of(self, sentence: Sentence, part: Word) -> Thing | None:
        """The dishes, in "all of the dishes"."""
        nouns = (o for p in sentence.below(part, ("prep",)) if p.form == "of" for o in sentence.below(p, ("pobj",)))
        return next((self._thing(sentence, noun) for noun in nouns), None)

    def _is_verdict(self, concept: str) -> bool:
        known = concept in self._lexicon.knowledge.graph
        return known and abs(self._lexicon.affect(concept).get(POLARITY, 0)) >= CLEAR_POLARITY

    def _may_be_judged(self, sentence: Sentence, word: Word, concept: str) -> bool:
        """A noun under no topic can be an aspect, unless it is a living thing or is itself the verdict.

        It is the verdict in "what a mess", but in "the delay was terrible" something else is said of it.
        """
        if word.kind != "word" or word.form in self._lexicon.language.function_words:
            return False
        described = word.dep == "nsubj" and any(each.pos == "a" for each in sentence.frame_at[word.i].complements)
        definite = any(each.form == "the" for each in sentence.below(word, ("det",)))
        is_the_verdict = self._is_verdict(concept) and not (described and definite)
        return not is_the_verdict and LIVING.isdisjoint(self._lexicon.classes(term(concept)))

    def _term(self, sentence: Sentence, noun: Word) -> list[Word]:
        """A noun with the words that say which kind it is: "battery life", "hard drive", "Thai food"."""
        words, first = sentence.words, sentence.compound(noun)[0].i
        while first and self._says_which_kind(words[first - 1], words[first]):
            first -= 1
        while first > 1 and words[first - 2].end + 1 == words[first].start and words[first - 1].form == "-":
            first -= 2
        while first < noun.i and self._is_no_part_of_a_name(words[first], words[first + 1]):
            first += 1
        return words[first : noun.i + 1]

    def _is_no_part_of_a_name(self, word: Word, after: Word) -> bool:
        """The parser may take "rancid toppings" for a compound."""
        named = after.form == "-" or f"{word.form} {after.lemma}/n" in self._lexicon.knowledge.graph
        judges = self._is_verdict(f"{word.plain}/a") and KIND not in self._catalogue.lists(f"{word.plain}/a")
        is_a_thing = self._catalogue.standing(f"{word.plain}/n").topic  # "chicken" is no verdict on the soup
        return word.kind in ("number", "mark") or (judges and not named and not is_a_thing)

    def _is_really_a_noun(self, word: Word) -> bool:
        """The tagger takes the first noun of "garlic bread" and "tech support" for an adjective."""
        no_adjective = f"{word.form}/a" not in self._lexicon.knowledge.graph
        return no_adjective and bool(self._catalogue.standing(f"{word.form}/n").topic)

    def _says_which_kind(self, word: Word, after: Word) -> bool:
        if word.pos == "n" and word.tag in ("NN", "NNP") and word.dep != "npadvmod" and word.head > word.i:
            return word.dep not in SUBJECTS and not self._is_verdict(f"{word.lemma}/n")
        if word.dep not in ("amod", "nmod", "compound") or word.head < word.i:
            return False
        name = f"{word.form} {after.lemma}"
        named = f"{name}/n" in self._lexicon.knowledge.graph and not self._is_verdict(f"{word.form}/a")
        named = named or self._lexicon.is_listed(name) or self._is_really_a_noun(word)
        return named or word.kind in ("group", "name") or KIND in self._catalogue.lists(f"{word.form}/a")
