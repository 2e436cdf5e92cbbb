"""What a text judges. Each aspect's figures come from its own evidence, through the mapper that the whole text uses."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from whyfeel.analysis.attribution.catalogue import Catalogue
from whyfeel.analysis.attribution.clues import Clue, Router
from whyfeel.analysis.attribution.routefile import ACTIVITY, ANY_NOUN, Route, Routes
from whyfeel.analysis.attribution.things import Thing, Things
from whyfeel.analysis.compose.features import CLEAR_POLARITY
from whyfeel.analysis.compose.piece import Piece
from whyfeel.analysis.compose.rulefile import RuleBook
from whyfeel.analysis.ground.grounder import Grounded
from whyfeel.analysis.mapping.mapper import Mapper
from whyfeel.analysis.parse.sentence import Word
from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import term
from whyfeel.core.memo import remembered
from whyfeel.core.proof import Judgement
from whyfeel.core.result import Aspect, Polarity
from whyfeel.knowledge.lexicon import REMEMBERED

IMPLIED = "a-word-implies-its-aspect"
Extent = tuple[int, int]


class Verdict(NamedTuple):
    thing: Thing
    clue: Clue
    rule: str

    @property
    def distance(self) -> int:
        return max(self.thing.start - self.clue.word.end, self.clue.word.start - self.thing.end)


def _may_judge(clue: Clue, route: Route, thing: Thing) -> bool:
    mention = clue.piece.mention
    itself = len(mention.words) == 1 and not mention.recognition and thing.start <= clue.word.start < thing.end
    return not itself and (thing.known or route.finds == ANY_NOUN)


def _covers(reading: Clue, clue: Clue) -> bool:
    """Whether the clue's word is in the clause that was recognised."""
    first, last = reading.piece.mention.extent or (0, -1)
    return first <= clue.word.i <= last


def _is_outvoted(clue: Clue, readings: Iterable[Clue], words: Iterable[Clue]) -> bool:
    """Whether its clause reads the other way, as "seared just right" does.

    A clear word holds if it qualifies its noun, or if another word explains that reading.
    """
    own, around = clue.affect[POLARITY], [each for each in readings if _covers(each, clue)]
    if not around:
        return False
    describes = clue.word.dep == "amod" and abs(clue.piece.mention.affect.get(POLARITY, 0)) >= CLEAR_POLARITY
    if describes or "strong" in clue.features or sum(each.affect[POLARITY] for each in around) * own >= 0:
        return False
    rivals = (each for each in words if "clear" in each.features and _covers(around[0], each))
    return "clear" not in clue.features or not any(each.affect[POLARITY] * own < 0 for each in rivals)


def _by_thing(verdicts: Iterable[Verdict]) -> dict[Extent, list[Verdict]]:
    found: dict[Extent, list[Verdict]] = {}
    for verdict in verdicts:
        found.setdefault(verdict.thing[:2], []).append(verdict)
    return found


class AspectFinder:
    def __init__(self, routes: Routes, book: RuleBook, catalogue: Catalogue, mapper: Mapper) -> None:
        self._routes, self._catalogue, self._mapper = routes, catalogue, mapper
        self._weighing = frozenset(rule.id for rule in book.rules if rule.file in routes.weighing) | routes.singling_out
        of_words = [route for route in routes.aspects if "recognised" not in route.when.required]
        self._first_resorts = Router(route for route in of_words if not route.last_resort)
        self._last_resorts = Router(route for route in of_words if route.last_resort)
        self._of_readings = Router(route for route in routes.aspects if route not in of_words)
        self._figures = remembered(self._figures_of, REMEMBERED // 3)

    def find(
        self, text: str, grounded: Grounded, pieces: Sequence[Piece], *, proofs: bool
    ) -> tuple[tuple[Aspect, ...], tuple[Judgement, ...]]:
        aspects: list[Aspect] = []
        judgements: list[Judgement] = []
        for (start, end), verdicts in sorted(self._verdicts(grounded, pieces).items()):
            thing = verdicts[0].thing
            polarity, labels = self._figures(tuple(tuple(verdict.clue.affect.items()) for verdict in verdicts))
            if proofs:
                judgements += (self._judgement(len(aspects), verdict) for verdict in verdicts)
            name = term(thing.concept) if thing.implied else text[start:end]
            aspects.append(Aspect(start, end, name, polarity, labels, thing.concept, thing.topic, thing.implied))
        return tuple(aspects), tuple(judgements)

    def _verdicts(self, grounded: Grounded, pieces: Sequence[Piece]) -> dict[Extent, list[Verdict]]:
        clues = list(self._clues(grounded, pieces))
        if not clues:
            return {}
        things = Things(self._catalogue, grounded)
        own: list[Verdict] = []
        read: list[Verdict] = []
        words: dict[int, list[Clue]] = {}
        for number, fellows in groupby(clues, lambda clue: clue.piece.mention.sentence):
            readings, said = list[Clue](), list[Clue]()
            for clue in fellows:
                (readings if clue.piece.mention.recognition else said).append(clue)
            words[number] = [clue for clue in said if not _is_outvoted(clue, readings, said)]
            own += (verdicts := [each for clue in words[number] for each in self._own_verdicts(clue, things)])
            for reading in readings:
                if not any(_covers(reading, each.clue) and not each.thing.implied for each in verdicts):
                    read += self._first_reached(self._of_readings, reading, things)
        found = _by_thing(read) | _by_thing(own)
        for number, said in words.items():
            able = [clue for clue in said if self._last_resorts.applicable(clue)]
            if able and (unjudged := {i: thing for i, thing in things.known_in(number) if thing[:2] not in found}):
                found |= self._nearest_verdicts(able, unjudged)
        return found

    def _clues(self, grounded: Grounded, pieces: Sequence[Piece]) -> Iterator[Clue]:
        for place, piece in enumerate(pieces):
            if piece.mention.recognition and not piece.affect:  # a rule has overruled it
                continue
            if "inferred" in piece.features and "clear" not in piece.features:  # that all is as usual is no verdict
                continue
            if "inferred" in piece.features and piece.steps[0].rule in self._routes.singling_out:
                continue
            affect = piece.without(self._weighing)
            if abs(affect.get(POLARITY, 0)) >= self._routes.least_polarity and not self._only_names(piece):
                yield Clue.of(place, piece, grounded.sentences[piece.mention.sentence], self._catalogue, affect)

    def _nearest_verdicts(self, clues: Iterable[Clue], unjudged: dict[int, Thing]) -> dict[Extent, list[Verdict]]:
        """For each thing that nothing else judges, the nearest clue from which a rule of last resort reaches it."""
        reached = [
            Verdict(unjudged[word.i], clue, route.id)
            for clue in clues
            for route, words in self._last_resorts.arrivals(clue)
            for word in words
            if word.i in unjudged and _may_judge(clue, route, unjudged[word.i])
        ]
        nearest: dict[Extent, list[Verdict]] = {}
        for verdict in sorted(reached, key=lambda verdict: verdict.distance):
            nearest.setdefault(verdict.thing[:2], [verdict])
        return nearest

    def _only_names(self, piece: Piece) -> bool:
        """In a review, pleasant words such as "dessert" and "support" name an aspect and judge none."""
        mention = piece.mention
        is_noun = mention.concept.endswith("/n") and "strong" not in piece.features
        return is_noun and bool(self._catalogue.standing(mention.concept).topic)

    def _own_verdicts(self, clue: Clue, things: Things) -> list[Verdict]:
        found = self._first_reached(self._first_resorts, clue, things)
        implied = things.implied_by(clue.piece.mention)
        if not found and not implied and "situation" in clue.features and clue.affect[POLARITY] < 0:
            implied = things.implied_by_situation(clue.piece.mention)
        if implied and (not found or implied.topic in self._routes.always_implied - {v.thing.topic for v in found}):
            found.append(Verdict(implied, clue, IMPLIED))
        return found

    def _first_reached(self, router: Router, clue: Clue, things: Things) -> list[Verdict]:
        for route, words in router.arrivals(clue):
            if verdicts := self._reached(clue, route, words, things):
                return verdicts
        return []

    def _reached(self, clue: Clue, route: Route, words: list[Word], things: Things) -> list[Verdict]:
        name = things.activity if route.finds == ACTIVITY else partial(things.named_by, by=clue.word)
        named = {thing[:2]: thing for word in words for thing in name(clue.piece.mention.sentence, word)}
        return [Verdict(thing, clue, route.id) for thing in named.values() if _may_judge(clue, route, thing)]

    def _figures_of(self, affects: tuple[tuple[tuple[str, float], ...], ...]) -> tuple[Polarity, tuple[str, ...]]:
        figures = self._mapper.figures(map(dict, affects), 0.0)
        score = figures.polarity.score
        label = "neutral" if abs(score) <= self._routes.neutral_within else "positive" if score > 0 else "negative"
        return Polarity(score, label), figures.labels

    def _judgement(self, aspect: int, verdict: Verdict) -> Judgement:
        skipped = tuple(step.rule for step in verdict.clue.piece.steps if step.rule in self._weighing)
        return Judgement(
            aspect, verdict.clue.place, verdict.rule, skipped, dict(verdict.clue.affect), verdict.thing.links
        )
