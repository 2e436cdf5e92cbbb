"""How far a cause reaches from the word that a rule arrived at."""

from collections.abc import Callable, Sequence

from whyfeel.parse.sentence import SUBJECTS, Sentence, Word
from whyfeel.result import Span

_OTHER_CLAUSES = ("advcl", "conj", "cc", "ccomp", "parataxis", "intj", "mark", "punct")


def span_of(words: Sequence[Word]) -> Span | None:
    """From the first word to the last, without the punctuation at either end."""
    spoken = [word for word in words if word.kind not in ("mark", "symbol")]
    return Span(spoken[0].start, spoken[-1].end) if spoken else None


def _phrase(sentence: Sentence, word: Word, origin: Word) -> Sequence[Word]:
    found = sentence.subtree(word)
    first, last = found[0], found[-1]
    if first <= origin.i <= last and origin is not word:
        first, last = (origin.i + 1, last) if word.i > origin.i else (first, origin.i - 1)
    return sentence.words[first : last + 1]


def _clause(sentence: Sentence, word: Word, origin: Word) -> Sequence[Word]:
    verb = next((w for w in (word, *sentence.above(word)) if w.pos == "v" and w.dep not in ("amod", "xcomp")), word)
    parts = [sentence.words[i] for i in verb.children if sentence.words[i].dep not in _OTHER_CLAUSES]
    found = [verb.i, origin.i, *(i for part in parts for i in sentence.subtree(part))]
    return sentence.words[min(found) : max(found) + 1]


def _onward(sentence: Sentence, word: Word, origin: Word) -> Sequence[Word]:
    words = sentence.words
    for other in words[word.i + 1 :]:
        new_clause = other.dep == "cc" and other.head <= origin.i and words[other.head].pos == "v"
        if other.form in (",", ";", ":", "--", "but", "(") or new_clause:
            return words[word.i : other.i]
        if any(subject.i <= origin.i for subject in sentence.below(other, SUBJECTS)):
            return words[word.i : other.i]
    return words[word.i :]


SPANS: dict[str, Callable[[Sentence, Word, Word], Sequence[Word]]] = {
    "phrase": _phrase,
    "clause": _clause,
    "onward": _onward,
}
