"""How far a cause reaches from the word that a rule arrived at."""

from collections.abc import Callable, Sequence

from whyfeel.analysis.ground.grounder import Mention
from whyfeel.analysis.parse.sentence import SUBJECTS, Sentence, Word
from whyfeel.core.result import Span

_NOUN_PARTS = ("det", "poss", "amod", "compound", "nummod")
_STOPS = frozenset((",", ";", ":", "--", "but", "(", "although", "though", "while"))


def span_of(words: Sequence[Word]) -> Span | None:
    """From the first word to the last, without the punctuation at either end."""
    spoken = [word for word in words if word.kind not in ("mark", "symbol")]
    return Span(spoken[0].start, spoken[-1].end) if spoken else None


def phrase_start(sentence: Sentence, noun: Word) -> int:
    """Where "our old beagle" starts, given "beagle"."""
    return min([noun.i, *(i for part in sentence.below(noun, _NOUN_PARTS) for i in sentence.subtree(part))])


def _phrase(sentence: Sentence, word: Word, mention: Mention) -> Sequence[Word]:
    found, origin = sentence.subtree(word), mention.head
    first, last = found[0], found[-1]
    if first <= origin <= last and origin != word.i:
        first, last = (origin + 1, last) if word.i > origin else (first, origin - 1)
    return sentence.words[first : last + 1]


def _event(sentence: Sentence, word: Word, mention: Mention) -> Sequence[Word]:
    core = [sentence.words[i] for i in mention.words]
    if word.pos == "v":
        core += sentence.below(word, ("nsubj", "nsubjpass", "aux", "auxpass", "neg", "dobj", "prt"))
    elif word.dep == "amod":
        core.append(sentence.words[word.head])
    last = max(core, key=lambda each: each.i)
    core += sentence.below(last, ("pobj",))
    return sentence.words[min(phrase_start(sentence, each) for each in core) : max(each.i for each in core) + 1]


def _onward(sentence: Sentence, word: Word, mention: Mention) -> Sequence[Word]:
    words, origin = sentence.words, mention.head
    for other in words[word.i + 1 :]:
        if other.form in _STOPS and not _within_a_phrase(sentence, other, word):
            return words[word.i : other.i]
        new_clause = other.dep == "cc" and other.head <= origin
        verb = words[other.head] if other.dep in ("aux", "auxpass") else other
        if new_clause or any(subject.i <= origin for subject in sentence.below(verb, SUBJECTS)):
            return words[word.i : other.i]
    return words[word.i :]


def _within_a_phrase(sentence: Sentence, stop: Word, start: Word) -> bool:
    """Whether a comma only parts the items of a list, or sets off a name, inside the cause."""
    head = sentence.words[stop.head]
    return stop.form == "," and head.i > start.i and any(i > stop.i for i in head.children) and head.pos != "v"


SPANS: dict[str, Callable[[Sentence, Word, Mention], Sequence[Word]]] = {
    "phrase": _phrase,
    "event": _event,
    "onward": _onward,
}
