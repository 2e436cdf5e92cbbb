"""A piece of evidence as the rules of attribution see it."""

from collections.abc import Iterator
from typing import NamedTuple

from whyfeel.affect import Affect
from whyfeel.attribution.catalogue import Catalogue
from whyfeel.attribution.moves import follow
from whyfeel.attribution.routefile import Route
from whyfeel.compose.draft import Draft
from whyfeel.compose.features import OF_AFFECT, affect_features
from whyfeel.knowledge.facts import term
from whyfeel.parse.sentence import Sentence, Word


class Clue(NamedTuple):
    place: int
    """Its place in the proof's evidence."""
    draft: Draft
    sentence: Sentence
    word: Word
    lists: frozenset[str]
    affect: Affect
    features: set[str]

    @classmethod
    def of(cls, place: int, draft: Draft, sentence: Sentence, catalogue: Catalogue, affect: Affect) -> "Clue":
        word = sentence.words[draft.mention.head]
        lists = catalogue.lists(draft.mention.concept) or catalogue.lists(f"{word.lemma}/{word.pos}")
        if not lists and len(draft.mention.words) > 1:
            lists = catalogue.lists(f"{term(draft.mention.concept)}/a")
        features = draft.features
        if affect is not draft.affect:
            features = features.difference(OF_AFFECT) | affect_features(affect)
        return cls(place, draft, sentence, word, lists, affect, features)

    def arrivals(self, routes: tuple[Route, ...]) -> Iterator[tuple[Route, list[Word]]]:
        """Each rule that applies and whose path arrives somewhere, in order."""
        for route in routes:
            if (route.lists and route.lists.isdisjoint(self.lists)) or route.barred_lists & self.lists:
                continue
            if route.when.passes(self.features) and (words := follow(route.path, self.sentence, self.draft.mention)):
                yield route, words
