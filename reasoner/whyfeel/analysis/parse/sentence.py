"""A parsed sentence, and the few questions of grammar that several stages ask of it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from whyfeel.analysis.tidy.tokens import Kind

SUBJECTS = frozenset(("nsubj", "nsubjpass", "csubj", "csubjpass"))
HELPERS = frozenset(("aux", "auxpass"))


@dataclass(slots=True, eq=False)
class Word:
    i: int
    start: int
    end: int
    plain: str
    form: str
    kind: Kind
    marks: frozenset[str]
    lemma: str
    tag: str
    """Penn Treebank's; empty for a word that was lifted out before parsing."""
    pos: str
    """n, v, a, r, or empty."""
    dep: str
    head: int
    children: list[int]


@dataclass(frozen=True, slots=True, eq=False)
class Sentence:
    words: list[Word]
    ending: str

    def below(self, word: Word, deps: Collection[str]) -> list[Word]:
        found = []
        for i in word.children:  # asked a hundred times a tweet, and a comprehension takes twice as long
            if self.words[i].dep in deps:
                found.append(self.words[i])
        return found

    def above(self, word: Word) -> Iterator[Word]:
        while word.head != word.i:
            word = self.words[word.head]
            yield word

    def subtree(self, word: Word, without: Collection[str] = ()) -> list[int]:
        found = [word.i]
        for i in found:
            found += [child for child in self.words[i].children if self.words[child].dep not in without]
        return sorted(found)

    def top(self, indices: Collection[int]) -> Word:
        """The word of a phrase that is nearest the root."""
        words = [self.words[i] for i in indices]
        return words[0] if len(words) == 1 else min(words, key=lambda word: sum(1 for _ in self.above(word)))

    def subject(self, word: Word) -> Word | None:
        """The subject of the clause that a word is in."""
        for verb in (word, *self.above(word)):
            if verb.dep in SUBJECTS:
                return verb
            if found := self.below(verb, SUBJECTS):
                return found[0]
        return None

    def with_conjuncts(self, word: Word) -> list[Word]:
        """The word and those joined to it by "and" or "or", short of any that starts a clause of its own."""
        found = [word]
        for each in found:
            joined = self.below(each, ("conj",))
            if joined and not any(joiner.form == "but" for joiner in self.below(each, ("cc",))):
                found += [other for other in joined if not self.below(other, SUBJECTS)]
        return found

    def compound(self, noun: Word) -> list[Word]:
        """A noun with the nouns that qualify it: "battery life"."""
        first = noun.i
        while first and self.words[first - 1].dep == "compound" and self.words[first - 1].head >= first:
            first -= 1
        return self.words[first : noun.i + 1]
