"""What it takes for a text to be about a concept: it names the concept, or a kind or part of it."""

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.facts import LOOSE_SOURCE, Edge, fold, split_label, split_name, term
from whyfeel.core.result import Result
from whyfeel.knowledge.graph import Graph
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.saved.rows import Brief, Verdict, named_in

DOWNWARD = ("IsA", "PartOf")


class Link(NamedTuple):
    """Why a text is about the concept."""

    start: int
    end: int
    term: str
    path: tuple[Edge, ...]


class About:
    def __init__(self, name: str, lexicon: Lexicon) -> None:
        knowledge, name = lexicon.knowledge, " ".join(fold(name).split())
        if not name:
            raise WhyfeelError("--about needs a word or a concept, such as delivery.")
        *first, last = term(name).split()
        singular = " ".join([*first, lexicon.lemma(last, "n", last.endswith("s"))])
        senses = [sense for each in dict.fromkeys((name, singular)) for sense in knowledge.senses(each)]
        senses = knowledge.with_other_senses(senses)
        self.known = bool(senses)
        # A situation has no edge to the things in it, but its name says them: "delivery held up".
        situations = [each for each in knowledge.situations if f" {singular} " in f" {each} "]
        self._up: dict[str, Edge | None] = dict.fromkeys([*senses, *situations])
        queue = deque(self._up)
        while queue:
            for edge in _edges_below(queue.popleft(), knowledge.graph):
                if edge.subject not in self._up:
                    self._up[edge.subject] = edge
                    queue.append(edge.subject)
        self._concepts = {_term(concept): concept for concept in reversed(self._up)}
        words = (r"\s+".join(map(re.escape, each.split())) for each in (term(name), singular))
        self._words = re.compile(rf"(?<!\w)(?:{'|'.join(words)})(?:e?s)?(?!\w)", re.IGNORECASE)

    def holds(self, brief: Brief) -> bool:
        """The very word counts too, whatever the parser made of it, so a brand can be asked for."""
        return not self._concepts.keys().isdisjoint(brief.terms) or bool(self._words.search(brief.text))

    def verdicts(self, brief: Brief) -> list[Verdict]:
        return [each for each in brief.verdicts if each.term in self._concepts or self._words.search(each.term)]

    def links(self, result: Result) -> list[Link]:
        found: list[Link] = []
        for link in self._links(result):
            if not any(link.start < other.end and other.start < link.end for other in found):
                found.append(link)
        return found

    def _links(self, result: Result) -> Iterator[Link]:
        for named in named_in(result):
            if concept := self._concepts.get(named.term):
                path = []
                while edge := self._up[concept]:
                    path.append(edge)
                    concept = edge.object
                yield Link(*named, tuple(path))
        if match := self._words.search(result.text):
            yield Link(*match.span(), match[0].lower(), ())


def _edges_below(concept: str, graph: Graph) -> list[Edge]:
    """A parcel may be called a delivery, but a whole is not below its own part, or the courier would be a parcel's."""
    edges = [edge for edge in graph.edges_to(concept) if edge.relation in DOWNWARD and edge.source != LOOSE_SOURCE]
    wholes = {edge.object for edge in graph.edges_from(concept) if edge.relation == "PartOf"} if edges else set()
    return [edge for edge in edges if edge.subject not in wholes]


def _term(concept: str) -> str:
    """As `named_in` has it: a noun is bare, and the verb "box" is not the noun."""
    name, kind = split_name(split_label(concept)[0])
    return name if kind == "n" else concept
