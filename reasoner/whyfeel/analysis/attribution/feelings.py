"""The feelings of a text: for each of its emotions, who has it and why.

A word that names or shows a feeling says most of both, however little it counts toward the degree.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whyfeel.analysis.attribution.catalogue import Catalogue
from whyfeel.analysis.attribution.causes import Cause, CauseFinder, is_reporting
from whyfeel.analysis.attribution.characters import Company
from whyfeel.analysis.attribution.clues import Clue
from whyfeel.analysis.attribution.experiencers import Experiencer, ExperiencerFinder
from whyfeel.analysis.attribution.routefile import Routes
from whyfeel.analysis.compose.features import CLEAR_EMOTION
from whyfeel.analysis.compose.piece import Piece
from whyfeel.analysis.ground.grounder import Grounded
from whyfeel.analysis.mapping.mapper import Figures
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.core.proof import Ascription
from whyfeel.core.result import Feeling
from whyfeel.knowledge.character_words import character_words

WRITER = "writer"
HINT = 2.5
"""Evidence that is this many times weaker than other evidence is only a hint beside it."""


class Origin(NamedTuple):
    """Whose feeling one piece of evidence tells of, and why they have it."""

    clue: Clue
    who: Experiencer
    cause: Cause

    @property
    def is_assumed(self) -> bool:
        """Whether it is the writer's only because nothing says whose it is."""
        found = self.who.route or self.who.span or self.who.said
        return not found and self.clue.features.isdisjoint(("by the writer", "to the writer"))


class Carrier(NamedTuple):
    """A piece of evidence for one emotion."""

    place: int
    amount: float
    outright: bool
    """Whether its word names or shows that emotion."""


class FeelingFinder:
    def __init__(self, routes: Routes, catalogue: Catalogue) -> None:
        self._least, self._catalogue = routes.least_emotion, catalogue
        self._experiencers = ExperiencerFinder(routes.experiencers, catalogue)
        self._causes = CauseFinder(routes.causes, catalogue.lexicon)

    def find(
        self, company: Company, grounded: Grounded, pieces: Sequence[Piece], figures: Figures
    ) -> tuple[tuple[Feeling, ...], tuple[Ascription, ...]]:
        if not figures.labels:
            return (), ()
        text, origins = company.own.text, dict[int, Origin]()
        clues = [
            Clue.of(at, piece, grounded.sentences[piece.mention.sentence], self._catalogue, piece.affect)
            for at, piece in enumerate(pieces)
        ]
        outright: dict[int, list[Clue]] = defaultdict(list)
        for clue in clues:
            if clue.is_outright:
                outright[clue.piece.mention.sentence].append(clue)
        feelings: list[Feeling] = []
        ascriptions: list[Ascription] = []
        for emotion in figures.labels:
            carriers = self._carriers(emotion, clues)
            for carrier in carriers:
                clue = clues[carrier.place]
                self._origin(company, clue, outright[clue.piece.mention.sentence], grounded, origins)
            for clue, who, cause in _with_companions(text, _one_for_each_person(text, carriers, origins)):
                name = text[who.span.start : who.span.end] if who.span else who.said or WRITER
                rules = who.route.id if who.route else None, cause.rule
                ascriptions.append(Ascription(len(feelings), clue.place, *rules, who.character.links))
                toward = company.opening(cause.span) if cause.span and not cause.doubt else None
                toward = None if toward == who.character.name else toward
                feelings.append(Feeling(emotion, name, cause.span, who.span, who.character.name, toward))
        return tuple(feelings), tuple(ascriptions)

    def _carriers(self, emotion: str, clues: Sequence[Clue]) -> list[Carrier]:
        """The evidence for an emotion. A dyad with none of its own rests on its two emotions."""
        parts: Sequence[str] = (emotion,)
        if emotion in DYADS and all(clue.affect.get(emotion, 0.0) < self._least for clue in clues):
            parts = DYADS[emotion]
        found = []
        for clue in clues:
            if clue.affect.keys().isdisjoint(parts):
                continue
            if amount := sum([clue.affect.get(part, 0.0) for part in parts]) / len(parts):
                stated, own = clue.is_outright and "negated" not in clue.features, clue.piece.mention.affect
                names = stated and any(own.get(part, 0.0) >= CLEAR_EMOTION for part in parts)
                found.append(Carrier(clue.place, amount, names))
        if len(found) == 1:
            return found
        least = min(self._least, max((each.amount for each in found), default=0))
        found = [each for each in found if each.outright or each.amount >= least]
        if any(each.outright for each in found):
            found = [each for each in found if not _is_a_trace(each, clues[each.place])]
        return found or [Carrier(clue.place, 0, False) for clue in clues[:1]]

    def _origin(
        self, company: Company, clue: Clue, outright: Sequence[Clue], grounded: Grounded, origins: dict[int, Origin]
    ) -> Origin:
        """A recognised clause that holds a word of feeling tells of that word's person and cause.

        Each is worked out once, and kept in `origins`.
        """
        if clue.place in origins:
            return origins[clue.place]
        who = cause = None
        for word in _words_of_feeling(clue, outright):
            guide = self._origin(company, word, (), grounded, origins)
            if guide.who.route and not who:
                who = guide.who
            # Where the clause only says what is felt, it is not its own cause.
            decides = guide.cause.doubt == 0 or word.word is clue.word
            decides |= word.sentence.frame_at[word.word.i].link != "adverbial" and is_reporting(
                company, clue.sentence, clue.word
            )
            if decides and not cause and (who or guide.who).span == guide.who.span:
                who, cause = guide.who, guide.cause
        who = who or self._experiencers.find(company, clue)
        origins[clue.place] = Origin(clue, who, cause or self._causes.find(company, clue, grounded, who.word))
        return origins[clue.place]


def _is_a_trace(carrier: Carrier, clue: Clue) -> bool:
    """A clause that reads as anger brings a little fear, which does not make the angry one afraid."""
    most = max(clue.affect.get(name, 0.0) for name in EMOTIONS)
    return bool(clue.piece.mention.recognition) and carrier.amount < most / HINT


def _words_of_feeling(situation: Clue, outright: Sequence[Clue]) -> list[Clue]:
    """Those in a recognised clause that do not go against it, the likest first."""
    if not outright or not situation.piece.mention.extent:
        return []
    (first, last), sign = situation.piece.mention.extent, situation.piece.sign
    words = [each for each in outright if first <= each.word.i <= last and each.piece.sign * sign >= 0]
    return sorted(words, key=lambda each: -_likeness(each, situation)) if len(words) > 1 else words


def _likeness(word: Clue, situation: Clue) -> float:
    """How much of the situation's affect the word shares."""
    return sum(value * situation.piece.mention.affect.get(name, 0) for name, value in word.piece.mention.affect.items())


def _one_for_each_person(text: str, carriers: list[Carrier], origins: dict[int, Origin]) -> list[Origin]:
    """Whoever is most plainly said to have the emotion comes first, each person with their surest cause.

    In "she was terrified when the dog barked", the barking is part of her fear and gives the writer none.
    """
    if len(carriers) == 1:
        return [origins[carriers[0].place]]

    def plainness(carrier: Carrier) -> tuple[bool, bool, bool]:
        clue, who, _ = origins[carrier.place]
        guessed = carrier.outright and bool(who.route and who.route.guesses)
        named = carrier.outright and "feeling" in clue.features  # and not only shown, as by a smile
        return not carrier.outright, guessed, not named

    # A hint about somebody does not take over what the writer feels far more strongly.
    assumed = max((each.amount for each in carriers if origins[each.place].is_assumed), default=0)
    weighty = (each for each in carriers if each.outright or each.amount >= assumed / HINT)
    ranked = [origins[each.place] for each in sorted(weighty, key=lambda each: (plainness(each), -each.amount))]
    of_others = {origin.clue.sentence for origin in ranked if origin.who.span or origin.who.said}
    chosen: dict[str, Origin] = {}
    said_to_feel: list[str] = []
    joined: dict[str, tuple[Experiencer, ...]] = {}
    for origin in ranked:
        if origin.is_assumed and origin.clue.sentence in of_others:
            continue
        first = chosen.setdefault(person := _person(text, origin.who), origin)
        if first is not origin and _vagueness(origin) < _vagueness(first):
            chosen[person] = origin._replace(who=first.who) if first.who.route else origin
        if not origin.is_assumed:
            said_to_feel.append(person)
        if origin.who.companions:
            joined.setdefault(person, origin.who.companions)
    for person, companions in joined.items():
        chosen[person] = chosen[person]._replace(who=chosen[person].who._replace(companions=companions))
    return [chosen[person] for person in dict.fromkeys((*said_to_feel, *chosen))]


def _vagueness(origin: Origin) -> tuple[int, bool]:
    """A word's cause is a few words, where a recognised clause gives all of its own."""
    return origin.cause.doubt, origin.cause.doubt == 1 and bool(origin.clue.piece.mention.recognition)


def _with_companions(text: str, origins: Sequence[Origin]) -> Iterator[Origin]:
    """In "Anna and Robert were delighted", each is."""
    met: set[str] = set()
    for origin in origins:
        yield origin
        for who in origin.who.companions:
            met = met or {_person(text, each.who) for each in origins}
            if (person := _person(text, who)) not in met:
                met.add(person)
                yield origin._replace(who=who)


def _person(text: str, who: Experiencer) -> str:
    """One key for "he", "him" and "his", and for the description that they refer to."""
    said = text[who.span.start : who.span.end].lower() if who.span else who.said.lower()
    if who.character.links and not who.character.name:
        return who.character.links[-1].object.lower()
    return who.character.name or character_words().persons.get(said, said)
