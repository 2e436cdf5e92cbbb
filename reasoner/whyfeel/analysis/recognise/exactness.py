"""Says which evidence is exact, and which clauses are thus settled before the recogniser reads them."""

from typing import NamedTuple

from whyfeel.analysis.compose.features import CLEAR_POLARITY, LEANING
from whyfeel.analysis.ground.grounder import Mention
from whyfeel.analysis.parse.sentence import HELPERS, Sentence
from whyfeel.analysis.recognise.clauses import Clause
from whyfeel.analysis.recognise.taught import Taught, is_faint
from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import term
from whyfeel.knowledge.base import Knowledge

FELT = ("felt adjective", "felt verb")
OUTRIGHT = 0.45
"""A written adjective that is this bad is a verdict in itself."""
BESIDES, BESIDES_FAINT_PRAISE = 1, 3
"""A verdict, a feeling or a situation has room for what it is said of. Faint praise has more, since to the encoder
"okay" is much like "good"."""


class Place(NamedTuple):
    """A clause of one of the texts, with the mentions that lie in it."""

    mentions: list[Mention]
    """All its text's, which reading the clause changes."""
    own: list[int]
    number: int
    sentence: Sentence
    clause: Clause


class Exactness:
    def __init__(self, knowledge: Knowledge, taught: Taught) -> None:
        self._knowledge, self._taught = knowledge, taught
        self._felt = {edge.object for edge in self._knowledge.graph.edges_in("Lists") if term(edge.subject) in FELT}

    def is_open(self, place: Place) -> bool:
        """Whether no edit covers the clause, and it is more than a bare phrasing, inference, feeling or verdict."""
        words, most, loaded = place.clause.words, -1, set[int]()
        besides = {word.i for word in words if word.pos in ("n", "v", "a") and word.dep not in HELPERS}
        for mention in (place.mentions[at] for at in place.own):
            if self._taught.is_edited(mention) or self._taught.is_own_phrase(mention):
                return False
            if (room := self._room_beside(mention, place)) is not None:
                besides.difference_update(mention.words)
                most = max(most, room)
            elif mention.affect.get(POLARITY, 0) <= -CLEAR_POLARITY:
                loaded.add(mention.head)
        others = {word.i for word in words if word.i in besides and word.kind == "word" and word.lemma != "be"}
        # "Oh great, another delay" is more than a verdict.
        return (len(others) > most or bool(others & loaded)) and not self._taught.has_edited_term(place.clause)

    def _room_beside(self, mention: Mention, place: Place) -> int | None:
        """How many other nouns, verbs and adjectives a clause may hold and still be left to this, if it is exact."""
        polarity = mention.affect.get(POLARITY, 0)
        if self._is_verdict(mention, place):
            return BESIDES_FAINT_PRAISE if 0 < polarity < CLEAR_POLARITY else BESIDES
        replaced = any(not step.effect.scale for step in mention.steps)
        # The encoder can only guess at a word that the workspace brought.
        brought = not is_faint(mention.affect) and self._taught.is_users(mention)
        if replaced or brought or self.is_stated(mention, place) or self.is_situation(mention):
            return BESIDES
        idiom = len(mention.words) > 1 and abs(polarity) >= CLEAR_POLARITY
        alone = mention.affect and sum(word.kind != "mark" for word in place.clause.words) == 1
        return 0 if idiom or alone else None

    def is_situation(self, mention: Mention) -> bool:
        found = mention.concept in self._knowledge.situations or "inferred" in mention.marks
        return found and "partial" not in mention.marks and all(step.effect.scale for step in mention.steps)

    def is_stated(self, mention: Mention, place: Place) -> bool:
        return mention.concept in self._felt and _is_predicated(mention, place.sentence)

    def _is_verdict(self, mention: Mention, place: Place) -> bool:
        """ "Small" and "cold" are a fault in some things only, but even faint praise is meant as it is said."""
        polarity = mention.affect.get(POLARITY, 0)
        outright = mention.concept.endswith("/a") and (polarity >= LEANING or polarity <= -OUTRIGHT)
        return outright and self._knowledge.is_stated(mention.concept) and _is_predicated(mention, place.sentence)


def _is_predicated(mention: Mention, sentence: Sentence) -> bool:
    word, frame = sentence.words[mention.head], sentence.frame_at[mention.head]
    return word is frame.head or sentence.first_conjunct(word) in frame.complements
