"""What unlabelled text shows of each term: the felt concepts that it stands beside, and its place in the grammar."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from whyfeel.analysis.compose.piece import Piece
from whyfeel.analysis.parse.sentence import SUBJECTS, Sentence, Word
from whyfeel.analysis.pipeline import Parsed, Pipeline
from whyfeel.core.affect import POLARITY, Affect
from whyfeel.core.facts import split_name

SHORTEST_TERM, LONGEST_TERM = 3, 60
FAINTEST_SEED = 0.2
SURE = 0.55
"""A reading with less confidence may be no more than a guess at the unknown word itself."""
NEXT_SENTENCE = 0.4
"""What a concept in the sentence before or after counts for, beside one in the same sentence."""
MOST_EXAMPLES, LONGEST_EXAMPLE = 3, 240
PREDICATES = ("acomp", "attr", "oprd")
EMPTY_DEPS = frozenset(("punct", "det", "cc", "aux", "auxpass", "poss", "ROOT", "dep", ""))


class Seed(NamedTuple):
    """A known concept as the rules left it: "good" and "not good" are two seeds."""

    concept: str
    sign: int
    turned: bool

    def __str__(self) -> str:
        return "not " * self.turned + re.sub(r"\|\S+|[<>]", "", split_name(self.concept)[0])  # its first wording


class Scene(NamedTuple):
    """One sentence that has a missing term."""

    terms: tuple[str, ...]
    seeds: dict[Seed, float]


@dataclass
class Usage:
    """How one term is used."""

    texts: int = 0
    as_a_name: int = 0
    """In how many it has a capital that no start of a sentence explains, or stands bare as a place does: "at ord"."""
    blamed: int = 0
    """In how many its sentence is negative."""
    as_a_noun: int = 0
    features: Counter[str] = field(default_factory=Counter)
    examples: list[str] = field(default_factory=list)
    said_to_be: Counter[str] = field(default_factory=Counter)


class Contexts:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._lexicon, self._graph = pipeline, pipeline.lexicon, pipeline.knowledge.graph
        self.missing: dict[str, Usage] = defaultdict(Usage)
        """Words and two-noun compounds that the graph lacks."""
        self.known: dict[str, Counter[str]] = defaultdict(Counter)
        """Concept → its grammatical features."""
        self.lemmas: Counter[str] = Counter()
        self.sentences: Counter[bool] = Counter()
        """Whether a sentence is negative → how many are."""
        self.scenes: list[Scene] = []
        self.seeds: Counter[Seed] = Counter()
        self.affects: dict[Seed, Affect] = {}

    def add(self, text: str, parsed: Parsed) -> None:
        [(grounded, pieces, _)] = self._pipeline.read([parsed])
        felt: dict[int, set[Seed]] = defaultdict(set)
        explained = {(m.sentence, i) for m in grounded.mentions if len(m.words) > 1 for i in m.words}
        for piece in filter(_is_sure, pieces):
            if (
                max(map(abs, piece.affect.values()), default=0) >= FAINTEST_SEED
                and piece.mention.concept in self._graph
            ):
                polarity = piece.affect.get(POLARITY, 0)
                turned = polarity * piece.mention.affect.get(POLARITY, 0) < 0
                seed = Seed(piece.mention.concept, (polarity > 0) - (polarity < 0), turned)
                felt[piece.mention.sentence].add(seed)
                self.affects.setdefault(seed, piece.affect)
                self.seeds[seed] += 1
        seen: set[str] = set()
        for number, sentence in enumerate(parsed.sentences):
            around = felt[number] or felt[number - 1] | felt[number + 1]
            terms, negative = [], sum(self.affects[seed].get(POLARITY, 0) for seed in around) < 0
            self.sentences[negative] += 1
            for term, word in self._terms(sentence, {i for at, i in explained if at == number}):
                if term not in seen:  # a text that repeats a term is still one witness
                    seen.add(term)
                    self._note(self.missing[term], text, sentence, word)
                    if not _is_denied(sentence, word):
                        terms.append(term)
                        self.missing[term].blamed += negative
            if terms:
                near = dict.fromkeys(sorted(felt[number - 1] | felt[number + 1]), NEXT_SENTENCE)
                self.scenes.append(Scene(tuple(terms), near | dict.fromkeys(sorted(felt[number]), 1.0)))
        for assertion in grounded.assertions:
            if assertion.relation == "IsA" and not assertion.negated and assertion.subject in seen:
                self.missing[assertion.subject].said_to_be[f"{assertion.object}/n"] += 1

    def _terms(self, sentence: Sentence, explained: set[int]) -> Iterator[tuple[str, Word]]:
        hyphenated = {word.i + step for word in sentence.words if word.form == "-" for step in (-1, 1)}
        for word in (word for word in sentence.words if word.i not in hyphenated and self._is_content(word)):
            self.lemmas[word.lemma] += 1
            if concept := self._lexicon.concept(word.form, word.lemma, word.pos, False):
                if split_name(concept)[1] == word.pos:
                    self.known[concept].update(_features(sentence, word))
            elif word.i not in explained and not any(map(self._lexicon.knows, (word.form, word.lemma))):
                yield word.lemma, word
            first = sentence.words[word.i - 1]
            if word.i and first.head == word.i and (first.dep == "compound" or first.pos == word.pos == "n"):
                compound = f"{first.form} {word.lemma}"
                new = not self._lexicon.knowledge.senses(compound) and not {word.i, first.i} <= explained
                whole = not sentence.below(
                    first, ("nummod", "amod", "compound")
                )  # "a 10 day warranty" is no "day warranty"
                if new and whole and self._is_content(first):
                    yield compound, word

    def _is_content(self, word: Word) -> bool:
        language, form = self._lexicon.language, word.plain
        if word.kind != "word" or not form.isalpha() or not SHORTEST_TERM <= len(form) <= LONGEST_TERM:
            return False
        closed = (language.function_words, language.names, language.foreign)
        return not any(form in words for words in closed) and not language.names_people(form)

    def _note(self, usage: Usage, text: str, sentence: Sentence, word: Word) -> None:
        usage.texts += 1
        typed = text[word.start : word.end]
        capitals = not (typed if word.i else typed[1:]).islower() and not text.isupper()
        usage.as_a_name += capitals or (word.dep == "pobj" and not word.children)
        # The tagger takes most words that it has never seen for nouns, even in "it feels stuttery".
        usage.as_a_noun += word.pos == "n" and (
            word.dep not in PREDICATES or bool(sentence.below(word, ("det", "poss")))
        )
        usage.features.update(_features(sentence, word))
        if len(usage.examples) < MOST_EXAMPLES:
            start = max(0, min(word.start - LONGEST_EXAMPLE // 2, len(text) - LONGEST_EXAMPLE))
            usage.examples.append("…" * bool(start) + " ".join(text[start : start + LONGEST_EXAMPLE].split()))


def _features(sentence: Sentence, word: Word) -> Iterable[str]:
    """What governs a word and what it governs. Words that share these tend to be things of one kind."""
    head = sentence.words[word.head]
    if word.i > 1:  # the parser often errs on a word that it has never seen; the words before it are certain
        yield f"after {sentence.words[word.i - 2].lemma} {sentence.words[word.i - 1].lemma}"
    if word.dep == "pobj":
        yield f"{sentence.words[head.head].lemma} {head.lemma} _"
    if word.dep in ("acomp", "attr"):  # "is" says nothing; what it joins does
        yield from (f"said of {subject.lemma}" for subject in sentence.below(head, SUBJECTS))
    elif word.dep in SUBJECTS:
        yield from (f"said to be {quality.lemma}" for quality in sentence.below(head, ("acomp",)))
    if word.dep not in EMPTY_DEPS:
        yield f"{word.dep} of {head.lemma}"
    children = (sentence.words[i] for i in word.children)
    yield from (f"has {child.dep} {child.lemma}" for child in children if child.dep not in EMPTY_DEPS)


def _is_denied(sentence: Sentence, word: Word) -> bool:
    """In "no lag at all, wonderful", the praise is not for the lag."""
    head = sentence.words[word.head]
    around = [head, *(sentence.words[i] for i in (*word.children, *head.children))]
    return any(each.dep == "neg" or each.form in ("no", "without") for each in around)


def _is_sure(piece: Piece) -> bool:
    return not piece.mention.recognition or piece.steps[0].effect.scale >= SURE
