"""Texts that are read once and then held against one codebook after another, as each edit of a code calls for."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from whyfeel.analysis.codes.coder import chosen
from whyfeel.analysis.codes.matches import Likener, Match
from whyfeel.analysis.codes.parts import parts
from whyfeel.analysis.pipeline import BATCH_TEXTS, LONGEST_TEXT, Pipeline
from whyfeel.workspace.codes import as_example

T = TypeVar("T")
DOUBT = 0.4
"""A text is doubtful if its fit is within this share of the bar."""


class Doubt(NamedTuple):
    at: int
    """The text's place."""
    degree: float
    given: bool


def evenly(items: Sequence[T], most: int) -> Sequence[T]:
    return items if len(items) <= most else [items[at * len(items) // most] for at in range(most)]


class CodedTexts:
    def __init__(self, pipeline: Pipeline, texts: Sequence[str]) -> None:
        """The pipeline has a codebook. Any other that is used must have the same `outline`."""
        likener, self.texts, self.prepared = _likener(pipeline), texts, []
        self.outline = likener.outline
        for start in range(0, len(texts), BATCH_TEXTS):
            batch = [text if len(text) <= LONGEST_TEXT else "" for text in texts[start : start + BATCH_TEXTS]]
            grounded = [pipeline.grounder.ground(each.sentences) for each in pipeline.parse(batch)]
            self.prepared += likener.prepare(grounded, [parts(each.sentences) for each in grounded])

    def serves(self, pipeline: Pipeline) -> bool:
        return _likener(pipeline).outline == self.outline

    def sorted_by(self, pipeline: Pipeline) -> "Sorting":
        matches = list(map(_likener(pipeline).matches, self.prepared))
        given = [{name for each in chosen(own) for name in (each.code.concept, *each.code.above)} for own in matches]
        return Sorting(self.texts, matches, given)


class Sorting(NamedTuple):
    texts: Sequence[str]
    matches: list[list[Match]]
    given: list[set[str]]
    """The concepts of each text's codes, and of those above them."""

    def counts(self) -> Counter[str]:
        return Counter(concept for own in self.given for concept in own)

    def doubts(self, concept: str) -> list[Doubt]:
        """The texts nearest the code's bar first. One that is an example already, or a copy of another, is left out."""
        found: dict[str, tuple[float, Doubt]] = {}
        for at, match in ((at, each) for at, own in enumerate(self.matches) for each in own):
            if match.code.concept == concept and not match.settled and abs(match.fit - 1) <= DOUBT:
                doubt = Doubt(at, match.degree, concept in self.given[at])
                found.setdefault(as_example(self.texts[at]), (abs(match.fit - 1), doubt))
        return [doubt for _, doubt in sorted(found.values())]


def _likener(pipeline: Pipeline) -> Likener:
    assert pipeline.coder
    return pipeline.coder.likener
