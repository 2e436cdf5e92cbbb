"""Cuts a text wherever it may turn to another matter: "The food was cold | and the waiter was rude."."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from whyfeel.analysis.parse.sentence import SUBJECTS, Sentence, Word


class Part(NamedTuple):
    sentence: int
    words: Sequence[Word]

    @property
    def refers_back(self) -> bool:
        """Whether it names nothing of its own, as "It was cold" and "Never again" do not."""
        subject = next((word for word in self.words if word.dep in SUBJECTS), None)
        return not any(word.pos == "n" for word in self.words) or bool(subject and subject.form == "it")


def parts(sentences: Sequence[Sentence]) -> list[Part]:
    return [Part(number, words) for number, sentence in enumerate(sentences) for words in _stretches(sentence.words)]


def _stretches(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """A run between two joints stands alone if it says something of something. Otherwise it joins a neighbour."""
    start, runs = 0, list(_runs(words))
    for (_, end), (first, last) in pairwise(runs):
        if _says_something(words[first:last], alone=True) and _says_something(words[start:end], alone=False):
            yield words[start:end]
            start = first
    if runs:
        yield words[max(start, runs[0][0]) : runs[-1][1]]


def _runs(words: Sequence[Word]) -> Iterator[tuple[int, int]]:
    start = 0
    for at, word in enumerate(words):
        if word.form in (",", ";") or word.tag == "CC":
            yield from [(start, at)] * (at > start)
            start = at + 1
    yield from [(start, len(words))] * (len(words) > start)


def _says_something(words: Sequence[Word], *, alone: bool) -> bool:
    kinds = {word.pos for word in words}
    leans = alone and any(word.tag in ("WDT", "WP") for word in words[:1])
    return not leans and not kinds.isdisjoint("va") and ("n" in kinds or any(w.dep in SUBJECTS for w in words))
