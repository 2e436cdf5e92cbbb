"""What it takes for a text to be about a concept: it names the concept, or a kind or part of it.

Every count of a feeling about a thing is made here, for `find`, the report and the workbench alike.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from whyfeel.analysis.attribution.catalogue import BROAD, TOPIC, WORDNET, Catalogue
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.facts import LOOSE_SOURCE, Edge, fold, headword, split_label, split_name, term
from whyfeel.core.result import Result
from whyfeel.knowledge.base import VALENCES
from whyfeel.saved.briefs import Brief, Verdict, named_in

DOWNWARD = ("IsA", "PartOf")
SIGNS = {"negative": -1, "neutral": 0, "positive": 1}


class Link(NamedTuple):
    """Why a text is about the concept."""

    start: int
    end: int
    term: str
    path: tuple[Edge, ...]


class Stance(NamedTuple):
    """What a text feels about the concept. What it says of the thing itself outranks its overall tone."""

    verdicts: list[Verdict]
    sides: set[str]
    labels: set[str]


class About:
    def __init__(self, name: str, catalogue: Catalogue, situations: Iterable[str] = ()) -> None:
        """`situations` are those that the name is a way of saying."""
        self._catalogue, lexicon = catalogue, catalogue.lexicon
        knowledge, name = lexicon.knowledge, " ".join(fold(name).split())
        if not name:
            raise WhyfeelError("--about needs a word or a concept, such as delivery.")
        *first, last = term(name).split()
        singular = " ".join([*first, lexicon.lemma(last, "n", last.endswith("s"))])
        senses = [sense for each in dict.fromkeys((name, singular)) for sense in knowledge.senses(each)]
        senses, words = knowledge.with_other_senses(senses), [term(name), singular]
        if same := next(filter(None, map(catalogue.same_things, senses)), None):
            senses, words = same, list(map(headword, same))
        # A situation has no edge to the things in it, but its name says them: "delivery held up".
        named = [each for each in knowledge.situations if any(f" {word} " in f" {each} " for word in words)]
        self.known = bool(senses or (situations := list(situations)))
        self._up = self._below([*senses, *situations, *named])
        self._concepts = {_term(concept): concept for concept in reversed(self._up) if self._is_usual(concept)}
        self._terms, self._stems = frozenset(self._concepts), {word.split()[0] for word in words}
        pattern = "|".join(r"\s+".join(map(re.escape, word.split())) for word in words)
        self._words = re.compile(rf"(?<!\w)(?:{pattern})(?:e?s)?(?!\w)", re.IGNORECASE)

    def covers(self, name: str) -> bool:
        return name in self._terms or bool(self._words.search(name))

    def holds(self, brief: Brief) -> bool:
        """The very word counts too, whatever the parser made of it, so a brand can be asked for."""
        if not self._terms.isdisjoint(brief.terms):
            return True
        text = brief.text.lower()
        for stem in self._stems:  # many times quicker than the pattern
            if stem in text:
                return bool(self._words.search(brief.text))
        return False

    def stance(self, brief: Brief) -> Stance:
        verdicts = [each for each in brief.verdicts if self.covers(each.term)]
        sides = {each.polarity for each in verdicts} or {brief.polarity}
        # "Quick delivery, but I hate the kettle" is not anger about delivery.
        shared = (n for n in brief.labels if not verdicts or any(SIGNS[side] * VALENCES[n] >= 0 for side in sides))
        return Stance(verdicts, sides, {*shared, *(label for each in verdicts for label in each.labels)})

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

    def _below(self, tops: list[str]) -> dict[str, Edge | None]:
        up: dict[str, Edge | None] = dict.fromkeys(tops)
        queue = deque(up)
        while queue:
            concept = queue.popleft()
            for edge in self._edges_below(concept, up[concept]):
                if edge.subject not in up:
                    up[edge.subject] = edge
                    queue.append(edge.subject)
        return up

    def _edges_below(self, concept: str, reached_by: Edge | None) -> Iterator[Edge]:
        """A parcel may be called a delivery, but a whole is not below its own part, or the courier would be a parcel's.

        WordNet's edges keep to the sense that is meant only near the top, or under a broad class: the quantity of a
        helping is part of food, but an hour, which is a quantity, is not. Nor is every place a `location`.
        """
        graph = self._catalogue.lexicon.knowledge.graph
        edges = [edge for edge in graph.edges_to(concept) if edge.relation in DOWNWARD and edge.source != LOOSE_SOURCE]
        wholes = {edge.object for edge in graph.edges_from(concept) if edge.relation == "PartOf"} if edges else set()
        is_part = bool(reached_by and reached_by.relation == "PartOf")
        if is_part and reached_by and reached_by.source == WORDNET:
            return
        shipped_part = is_part and bool(reached_by and reached_by.source.startswith("kb/"))
        lists = self._catalogue.lists(concept)
        shipped_topic = TOPIC in lists and concept not in self._catalogue.users_topics
        kinds = BROAD in lists or not (shipped_part or shipped_topic)
        for edge in edges:
            sure = edge.source != WORDNET or (kinds if edge.relation == "IsA" else not reached_by and not shipped_topic)
            if sure and edge.subject not in wholes:
                yield edge

    def _is_usual(self, concept: str) -> bool:
        """A text's words are kept without their senses, so a rare sense would bring in every use of its word."""
        word, label = split_label(concept)
        graph = self._catalogue.lexicon.knowledge.graph
        return not label or self._up[concept] is None or concept in graph.common_senses(word)


def _term(concept: str) -> str:
    """As `named_in` has it: a noun is bare, and the verb "box" is not the noun."""
    name, kind = split_name(split_label(concept)[0])
    return name if kind == "n" else concept
