"""A parsed sentence with its frames, and the few questions of grammar that several stages ask of it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Literal

from whyfeel.analysis.tidy.tokens import Kind

SUBJECTS = frozenset(("nsubj", "nsubjpass", "csubj", "csubjpass"))
HELPERS = frozenset(("aux", "auxpass"))
LONGEST_LIST = 12
"""How many items joined by commas or "and" share one role."""

Link = Literal["main", "complement", "relative", "adverbial", "joined", "loose"]
Modality = Literal[
    "fact", "question", "request", "wish", "condition", "possibility", "counterfactual", "purpose clause"
]
Time = Literal["past", "present", "future"]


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
    children: tuple[int, ...]

    @property
    def may_be_a_noun(self) -> bool:
        """The tagger often takes a dish for an adjective or a verb, though the parser gives it a noun's place."""
        return self.pos == "n" or self.dep in ("nsubj", "nsubjpass", "dobj", "pobj")


@dataclass(slots=True, eq=False)
class Frame:
    """One clause as the reasoner sees it. A role's owner and amount hang on its word: see `Sentence.owner`."""

    head: Word
    """The predicate; in a fragment, its main word."""
    parent: "Frame | None"
    link: Link
    words: list[Word] = field(default_factory=list)
    """Its own, without those of the clauses inside it."""
    subject: Word | None = None
    """Stated or understood. `has_subject` says which."""
    has_subject: bool = False
    passive: bool = False
    actor: Word | None = None
    patient: Word | None = None
    recipient: Word | None = None
    complements: list[Word] = field(default_factory=list)
    """What the subject or the patient is said to be."""
    places: list[tuple[Word, Word]] = field(default_factory=list)
    """Each preposition with its noun."""
    negators: list[Word] = field(default_factory=list)
    modality: Modality = "fact"
    time: Time = "present"
    speaker: Word | None = None
    """Whose words these are, where the sentence reports them."""

    @property
    def negated(self) -> bool:
        return len(self.negators) % 2 == 1

    @property
    def completes_parent(self) -> bool:
        """Whether what is said of the clause above, a "not" or an "if", holds for this one too."""
        if self.link == "relative":
            return self.words[0].form != "which"
        if self.link == "joined":
            return not self.has_subject and self.head.tag in ("VB", "VBG", "VBN")
        if self.link == "adverbial":
            return not self.has_subject and self.words[0].dep != "mark" and self.words[0].tag != "WRB"
        return self.link == "complement"


@dataclass(frozen=True, slots=True, eq=False)
class Sentence:
    words: list[Word]
    ending: str
    frames: list[Frame] = field(default_factory=list)
    frame_at: list[Frame] = field(default_factory=list)
    """Each word's."""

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
            children = self.words[i].children
            found += [child for child in children if self.words[child].dep not in without] if without else children
        return sorted(found)

    def top(self, indices: Collection[int]) -> Word:
        """The word of a phrase that is nearest the root."""
        return self.words[next(iter(indices)) if len(indices) == 1 else min(indices, key=self._depth)]

    def _depth(self, i: int) -> int:
        depth = 0
        while (head := self.words[i].head) != i:
            i, depth = head, depth + 1
        return depth

    def clause(self, frame: Frame) -> list[Word]:
        """A frame's words, with those of the clauses that complete it."""
        inside = {frame}
        for each in self.frames:
            if each.parent in inside and each.completes_parent:
                inside.add(each)
        return frame.words if len(inside) == 1 else [w for w in self.words if self.frame_at[w.i] in inside]

    def owner(self, noun: Word) -> Word | None:
        """The apostrophe of "the poachers' truck" is lost on the parser."""
        for word in self.below(noun, ("poss", "compound")):
            if word.dep == "poss" or word.tag == "NNS":
                return word
        return None

    def phrase_start(self, noun: Word) -> int:
        """Where "our old beagle" starts, given "beagle"."""
        parts = self.below(noun, ("det", "poss", "amod", "compound", "nummod"))
        return min([noun.i, *(i for part in parts for i in self.subtree(part))])

    def first_conjunct(self, word: Word) -> Word:
        """In "fresh and tasty bread", "tasty" has the role of "fresh"."""
        if word.dep != "conj":
            return word
        for _ in range(LONGEST_LIST):
            head, frame = self.words[word.head], self.frame_at[word.i]
            if (
                word.dep != "conj"
                or (word.pos == "v") != (head.pos == "v")
                or (frame.head is word and frame.has_subject)
            ):
                break
            word = head
        return word

    def with_conjuncts(self, word: Word) -> list[Word]:
        """The word and those joined to it by "and" or "or", short of any that starts a clause of its own."""
        found = [word]
        for each in found if word.children else ():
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
