"""Chooses among a word's senses by the words around it, as the graph's CuedBy edges say.

A verb or an adjective takes its sense from the words that the grammar ties to it, so the price in "the food was gross
for that price" says nothing of "gross". A noun hears the rest of its sentence too, less loudly. With no cue, or a tie,
the feeling is the usual sense's, and a phrasing may still ask for the class of any other.
"""

from collections.abc import Iterable
from typing import NamedTuple

from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.analysis.tidy.people import CAPITALISED
from whyfeel.core.facts import Edge, term
from whyfeel.knowledge.lexicon import Lexicon

TIED, NEAR = 2, 1
"""The votes of a cue that the grammar ties to the word, and of one that is only in its sentence."""
FURTHEST = 12
"""In words, on either side."""


class Choice(NamedTuple):
    concept: str
    links: tuple[Edge, ...] = ()
    """Why: the sense's SenseOf edge, the way from a word of the text up to the cue, and the CuedBy edge."""


def is_cued(links: tuple[Edge, ...]) -> bool:
    """Whether these are the links of a `Choice`."""
    return bool(links) and links[-1].relation == "CuedBy"


class SenseChooser:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._graph = lexicon, lexicon.knowledge.graph
        usual = {sense: word for word, senses in self._graph.other_senses.items() for sense in senses}
        self._cues: dict[str, dict[str, list[Edge]]] = {}
        """A word's usual sense → a cue's key → the edges to that cue from any of the word's senses."""
        for edge in self._graph.edges_in("CuedBy"):
            cues = self._cues.setdefault(usual.get(edge.subject, edge.subject), {})
            cues.setdefault(f"<{term(edge.object)}>", []).append(edge)

    def choose(self, sentence: Sentence, word: Word, concept: str) -> Choice:
        """The sense that a word has here. `concept` is its usual one, which stands with no links if nothing speaks."""
        usual = concept if concept in self._cues else f"{word.lemma}/{word.pos}"  # "sucks" is a concept of its own
        if usual not in self._cues or (usual != concept and concept in self._lexicon.knowledge.user_figures):
            return Choice(concept)
        choice = self._vote(sentence, word, usual)
        return choice if choice.concept != usual or usual == concept else Choice(concept)

    def is_in_doubt(self, sentence: Sentence, noun: Word, lemma: str) -> bool:
        """Whether, with no cue, a rival sense is as likely as the usual: "Knicks fans", "I am a fan", "the Sharks"."""
        lists, plural = self._lexicon.language.clauses, noun.form != lemma
        if plural and noun.i and CAPITALISED in noun.marks and lemma in lists.mascots:
            return True
        named = any(each.tag.startswith("NNP") for each in sentence.below(noun, ("compound",)))
        return lemma in lists.homonyms and (named or plural or noun.dep == "attr")

    def overrules(self, sentence: Sentence, words: Iterable[int]) -> bool:
        """Whether a cue gives one of these words an unusual sense, as in "that riff is sick"."""
        named = ((sentence.words[i], f"{sentence.words[i].lemma}/{sentence.words[i].pos}") for i in words)
        return any(self.choose(sentence, word, usual).concept != usual for word, usual in named)

    def _vote(self, sentence: Sentence, word: Word, concept: str) -> Choice:
        cues = self._cues[concept]
        votes: dict[str, int] = {}
        reasons: dict[str, tuple[Word, Edge]] = {}
        tied = _tied_to(sentence, word)
        for other in heard_by(sentence, word, concept, tied):
            if other.lemma == word.lemma or not (edges := self._cued(other, cues)):
                continue
            for sense, edge in {each.subject: each for each in reversed(edges)}.items():
                # An expert's cue outweighs any number of shipped ones.
                weight = 1 if edge.source.startswith("kb/") else 2 * TIED * FURTHEST
                votes[sense] = votes.get(sense, 0) + weight * (TIED if other in tied else NEAR)
                if weight > 1 or sense not in reasons:
                    reasons[sense] = other, edge
        best = [sense for sense, count in votes.items() if count == max(votes.values())]
        if len(best) != 1:
            return Choice(concept)
        other, cue = reasons[best[0]]
        way = (
            [] if term(cue.object) in (other.lemma, other.form) else self._lexicon.chain(other.lemma, term(cue.object))
        )
        named = self._graph.other_senses.get(concept, {}).get(best[0])
        return Choice(best[0], (*([named] if named else []), *way, cue))

    def _cued(self, word: Word, cues: dict[str, list[Edge]]) -> list[Edge]:
        """The edges whose cue is this word, then those whose cue is a class of its usual sense."""
        keys = [f"<{word.form}>", f"<{word.lemma}>"]
        if word.pos == "n" and word.kind == "word":
            keys += self._lexicon.classes(f"{word.lemma}/n")
        return [] if cues.keys().isdisjoint(keys) else [edge for key in keys for edge in cues.get(key, ())]


def heard_by(sentence: Sentence, word: Word, concept: str, tied: list[Word] | None = None) -> list[Word]:
    """The words that can be a cue to this one's sense."""
    around = sentence.words[max(0, word.i - FURTHEST) : word.i + FURTHEST + 1] if concept.endswith("/n") else []
    return list(dict.fromkeys((*(_tied_to(sentence, word) if tied is None else tied), *around)))


def _tied_to(sentence: Sentence, word: Word) -> list[Word]:
    """What a word is said of, what it governs, and what is said of it, looking through prepositions."""
    first = word if word.pos == "v" else sentence.first_conjunct(word)
    frame, head = sentence.frame_at[word.i], sentence.words[first.head]
    tied = [
        sentence.words[i] for i in word.children if sentence.frame_at[i] is frame and sentence.words[i].dep != "conj"
    ]
    if word.pos != "a":
        tied += [noun for link in sentence.below(word, ("prep", "agent")) for noun in sentence.below(link, ("pobj",))]
    if word is frame.head or first in frame.complements:
        tied += [role for role in (frame.subject, frame.patient) if role]
    if word is not frame.head:
        tied.append(sentence.words[head.head] if head.dep == "prep" else head)
    return tied
