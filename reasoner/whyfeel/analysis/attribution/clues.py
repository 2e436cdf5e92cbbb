"""A piece of evidence as the rules of attribution see it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from whyfeel.analysis.attribution.catalogue import NO_LISTS, Catalogue
from whyfeel.analysis.attribution.routefile import Route
from whyfeel.analysis.attribution.stretch import Stretch
from whyfeel.analysis.compose.features import OF_AFFECT, affect_features, sentence_features, word_features
from whyfeel.analysis.compose.overruling import IN_A_RECOGNISED_CLAUSE
from whyfeel.analysis.compose.piece import Piece
from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.core.affect import Affect
from whyfeel.core.facts import term
from whyfeel.core.memo import remembered
from whyfeel.knowledge.lexicon import REMEMBERED

STIRRING = "stirring verb"
OUTRIGHT = frozenset(
    ("felt adjective", "felt adverb", "felt verb", "felt noun", "felt phrase", STIRRING, "showing word")
)


class Clue(NamedTuple):
    place: int
    """Its place in the proof's evidence."""
    piece: Piece
    sentence: Sentence
    word: Word
    lists: frozenset[str]
    affect: Affect
    features: set[str]
    role: str
    """Its word's dependency label."""

    @classmethod
    def of(cls, place: int, piece: Piece, sentence: Sentence, catalogue: Catalogue, affect: Affect) -> "Clue":
        word, lists = sentence.words[piece.mention.head], NO_LISTS
        if not piece.mention.recognition:  # whose one word only gives it a place
            lists = catalogue.lists(piece.mention.concept) or catalogue.lists(f"{word.lemma}/{word.pos}")
            if not lists and len(piece.mention.words) > 1:
                lists = catalogue.lists(f"{term(piece.mention.concept)}/a")
        features = piece.features
        if affect is not piece.affect:
            features = features.difference(OF_AFFECT) | affect_features(affect)
        elif IN_A_RECOGNISED_CLAUSE in features:  # it was weighed down so as to count once, and says no less
            features = features | affect_features(piece.mention.affect) & {"clear", "strong"}
        return cls(place, piece, sentence, word, lists, affect, features, sentence.first_conjunct(word).dep)

    @property
    def asked(self) -> str:
        """The words of the question that this evidence takes up, if it is a short answer's."""
        for link in self.piece.mention.links:
            if link.relation == "Answers":
                return link.object[1:-1]
        return ""

    def in_question(self, question: Stretch) -> "Clue | None":
        """The same evidence where the question has it."""
        said = self.asked.split()
        for sentence in reversed(question.sentences):
            if places := tuple(word.i for word in sentence.words if word.plain in said):
                word = sentence.top(places)
                mention = self.piece.mention._replace(words=places, head=word.i, links=())
                features = word_features(mention, sentence, question.lexicon) | sentence_features(sentence)
                features |= affect_features(mention.affect)
                piece, role = replace(self.piece, mention=mention), sentence.first_conjunct(word).dep
                return self._replace(piece=piece, sentence=sentence, word=word, features=features, role=role)
        return None

    @property
    def is_outright(self) -> bool:
        """Whether its word names or shows a feeling."""
        return not (OUTRIGHT.isdisjoint(self.lists) or self.piece.of_sentence)


class Router:
    """Some rules in their order. Few apply to any one kind of evidence, so that choice is remembered."""

    def __init__(self, routes: Iterable[Route]) -> None:
        self._routes = tuple(routes)
        self._asked = frozenset(name for route in self._routes for name in route.when.required | route.when.barred)
        self._applicable = remembered(self._applicable_to, REMEMBERED)
        self._open = remembered(self._open_to, REMEMBERED)

    def applicable(self, clue: Clue) -> list[Route]:
        return self._applicable(clue.lists, self._asked & clue.features, clue.role)

    def arrivals(self, clue: Clue) -> Iterator[tuple[Route, list[Word]]]:
        """Each rule that applies and whose path arrives somewhere."""
        for route in self.applicable(clue):
            if words := route.path.follow(clue.sentence, clue.word, clue.piece.mention.words):
                yield route, words

    def _applicable_to(self, lists: frozenset[str], features: frozenset[str], role: str) -> list[Route]:
        return [route for route in self._open(lists, role) if route.when.passes(features)]

    def _open_to(self, lists: frozenset[str], role: str) -> list[Route]:
        listed = (route for route in self._routes if not route.lists or route.lists & lists)
        return [route for route in listed if route.barred_lists.isdisjoint(lists) and route.path.may_start_at(role)]
