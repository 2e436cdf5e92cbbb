"""Cuts a sentence into the stretches that the recogniser reads one at a time.

A situation is often told in two clauses ("I opened the box and it was empty"), so a sentence is cut only where it
turns, at a "but" or a semicolon, and where it is much longer than any example.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from whyfeel.analysis.parse.sentence import Frame, Sentence, Word
from whyfeel.analysis.recognise.masking import masked
from whyfeel.knowledge.clause_words import ClauseWords

SHORTEST, LONGEST = 2, 30
"""In words and marks."""


class Clause(NamedTuple):
    words: Sequence[Word]
    frames: list[Frame]
    """Those whose heads it holds, the outer first."""
    frame: Frame
    """The one that tells what happened: in "I wish I had won", the winning."""
    text: str
    """As the encoder is shown it."""

    @property
    def anchor(self) -> Word:
        """The word at which rules reach what is recognised."""
        return next((word for word in self.frame.complements if word in self.words), self.frame.head)

    def holds(self, i: int) -> bool:
        return self.words[0].i <= i <= self.words[-1].i


def clauses(sentence: Sentence, lists: ClauseWords) -> list[Clause]:
    cuts = [0]
    for cut in sorted(_turns(sentence, lists)):
        if cut - cuts[-1] >= SHORTEST and len(sentence.words) - cut > SHORTEST:
            cuts.append(cut)
    stretches = (each for ends in pairwise([*cuts, len(sentence.words)]) for each in _shortened(sentence, *ends))
    return list(filter(None, (clause(sentence, sentence.words[start:end], lists) for start, end in stretches)))


def clause(sentence: Sentence, words: Sequence[Word], lists: ClauseWords) -> Clause | None:
    """None where the words are only emoji, hashtags or the tail of another clause."""
    frames = [frame for frame in sentence.frames if frame.head.tag and words[0].i <= frame.head.i <= words[-1].i]
    words = words[1:] if words[0].form in lists.contrasts and len(words) > 1 else words
    if not frames or not any(word.tag and word.kind == "word" for word in words):
        return None
    told = frames[0]
    for frame in frames:
        if frame.parent is told and frame.link == "complement" and (frame.modality == "wish" or frame.speaker):
            told = frame
    return Clause(words, frames, told, shown(sentence, words))


def with_hashtags(last: Clause, following: Sentence) -> Clause:
    """Hashtags that stand after a sentence say how it is meant."""
    said = [word for word in following.words if word.kind == "word"]
    if not said or any(word.tag or "hashtag" not in word.marks for word in said):
        return last
    return last._replace(text=f"{last.text} {shown(following, following.words)}")


def shown(sentence: Sentence, words: Iterable[Word]) -> str:
    """What the encoder is shown. To say which group a neighbour belongs to adds nothing, so that is left out."""
    return masked((word for word in words if not _names_a_group_of(sentence, word)), sentence.ending)


def _names_a_group_of(sentence: Sentence, word: Word) -> bool:
    """A group that no list holds is taken for a name."""
    if word.kind not in ("group", "name"):
        return False
    following = sentence.words[word.i + 1 : word.i + 2]
    joined = any(after.kind == "group" or (after.pos == "n" and after.dep != "npadvmod") for after in following)
    return (joined and word.kind == "group") or word.dep in ("amod", "compound", "nmod")


def _turns(sentence: Sentence, lists: ClauseWords) -> Iterator[int]:
    for word in sentence.words:
        if word.form == ";" or (word.form in lists.contrasts and word.dep in ("cc", "mark")):
            yield word.i
        if word.form in lists.contrasts and word.dep == "mark":  # "Although it rained, | we enjoyed it."
            yield sentence.subtree(sentence.words[word.head])[-1] + 1


def _shortened(sentence: Sentence, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The stretch, halved between clauses until each part is short enough."""
    frames = sentence.frames if end - start > LONGEST else ()
    starts = (sentence.subtree(frame.head)[0] for frame in frames if not frame.completes_parent)
    if inner := [at for at in starts if start + 2 * SHORTEST < at < end - 2 * SHORTEST]:
        middle = min(inner, key=lambda at: abs(2 * at - start - end))
        yield from _shortened(sentence, start, middle)
        yield from _shortened(sentence, middle, end)
    else:
        yield start, end
