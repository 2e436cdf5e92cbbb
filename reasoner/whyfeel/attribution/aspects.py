"""What a text judges. Each aspect's figures come from its own evidence, through the mapper that the whole text uses."""

from collections.abc import Sequence
from typing import NamedTuple

from whyfeel.affect import POLARITY, Affect
from whyfeel.attribution.catalogue import Catalogue
from whyfeel.attribution.clues import Clue
from whyfeel.attribution.routefile import ACTIVITY, ANY_NOUN, Route, Routes
from whyfeel.attribution.things import Thing, Things
from whyfeel.compose.draft import Draft
from whyfeel.compose.rulefile import RuleBook
from whyfeel.ground.grounder import Grounded
from whyfeel.knowledge.facts import term
from whyfeel.knowledge.lexicon import REMEMBERED
from whyfeel.mapping.mapper import Mapper
from whyfeel.memo import remembered
from whyfeel.parse.sentence import Word
from whyfeel.proof.steps import Judgement
from whyfeel.result import Aspect, Polarity

IMPLIED = "a-word-implies-its-aspect"


class Verdict(NamedTuple):
    thing: Thing
    clue: Clue
    rule: str

    @property
    def distance(self) -> int:
        return max(self.thing.start - self.clue.word.end, self.clue.word.start - self.thing.end)


class AspectFinder:
    def __init__(self, routes: Routes, book: RuleBook, catalogue: Catalogue, mapper: Mapper) -> None:
        self._routes, self._catalogue, self._mapper = routes, catalogue, mapper
        self._weighing = frozenset(rule.id for rule in book.rules if rule.file in routes.weighing)
        self._first_resorts = tuple(route for route in routes.aspects if not route.last_resort)
        self._last_resorts = tuple(route for route in routes.aspects if route.last_resort)
        self._figures = remembered(self._figures_of, REMEMBERED // 10)

    def find(
        self, text: str, grounded: Grounded, drafts: Sequence[Draft], *, proofs: bool
    ) -> tuple[tuple[Aspect, ...], tuple[Judgement, ...]]:
        aspects: list[Aspect] = []
        judgements: list[Judgement] = []
        for (start, end), verdicts in sorted(self._verdicts(grounded, drafts).items()):
            thing = verdicts[0].thing
            polarity, labels = self._figures(tuple(tuple(verdict.clue.affect.items()) for verdict in verdicts))
            if proofs:
                judgements += (self._judgement(len(aspects), verdict) for verdict in verdicts)
            name = term(thing.concept) if thing.implied else text[start:end]
            aspects.append(Aspect(start, end, name, polarity, labels, thing.concept, thing.topic, thing.implied))
        return tuple(aspects), tuple(judgements)

    def _verdicts(self, grounded: Grounded, drafts: Sequence[Draft]) -> dict[tuple[int, int], list[Verdict]]:
        things = Things(self._catalogue, grounded)
        found: dict[tuple[int, int], list[Verdict]] = {}
        spare: dict[tuple[int, int], Verdict] = {}
        for place, draft in enumerate(drafts):
            affect = self._unweighed(draft)
            if abs(affect.get(POLARITY, 0)) < self._routes.least_polarity:
                continue
            clue = Clue.of(place, draft, grounded.sentences[draft.mention.sentence], self._catalogue, affect)
            if self._only_names(clue):
                continue
            own = self._own_verdicts(clue, things)
            for verdict in own:
                found.setdefault(verdict.thing[:2], []).append(verdict)
            for route, words in clue.arrivals(self._last_resorts):
                for verdict in self._reached(clue, route, words, things):
                    rival = spare.setdefault(verdict.thing[:2], verdict)
                    if verdict.distance < rival.distance:
                        spare[verdict.thing[:2]] = verdict
        return {span: [verdict] for span, verdict in spare.items()} | found

    def _only_names(self, clue: Clue) -> bool:
        """ "Dessert" and "support" are pleasant words, but in a review they name an aspect and judge none."""
        mention = clue.draft.mention
        is_noun = mention.concept.endswith("/n") and "strong" not in clue.features
        return is_noun and bool(self._catalogue.standing(mention.concept).topic)

    def _own_verdicts(self, clue: Clue, things: Things) -> list[Verdict]:
        arrivals = (self._reached(clue, route, words, things) for route, words in clue.arrivals(self._first_resorts))
        found = next(filter(None, arrivals), [])
        implied = things.implied_by(clue.draft.mention)
        wanted = self._routes.always_implied.difference(each.thing.topic for each in found)
        if implied and (not found or implied.topic in wanted):
            found.append(Verdict(implied, clue, IMPLIED))
        return found

    def _reached(self, clue: Clue, route: Route, words: list[Word], things: Things) -> list[Verdict]:
        mention, found = clue.draft.mention, {}
        for word in words:
            for thing in (
                things.activity(mention.sentence, word)
                if route.finds == ACTIVITY
                else things.named_by(mention.sentence, word)
            ):
                itself = len(mention.words) == 1 and thing.start <= clue.word.start < thing.end
                if not itself and (thing.known or route.finds == ANY_NOUN):
                    found[thing[:2]] = Verdict(thing, clue, route.id)
        return list(found.values())

    def _unweighed(self, draft: Draft) -> Affect:
        if not any(step.rule in self._weighing for step in draft.steps):
            return draft.affect
        affect = draft.mention.affect
        for step in draft.steps:
            if step.rule not in self._weighing:
                affect = step.effect.apply(affect)
        return affect

    def _figures_of(self, affects: tuple[tuple[tuple[str, float], ...], ...]) -> tuple[Polarity, tuple[str, ...]]:
        figures = self._mapper.figures(map(dict, affects), 0.0)
        score = figures.polarity.score
        label = "neutral" if abs(score) <= self._routes.neutral_within else "positive" if score > 0 else "negative"
        return Polarity(score, label), figures.labels

    def _judgement(self, aspect: int, verdict: Verdict) -> Judgement:
        skipped = tuple(step.rule for step in verdict.clue.draft.steps if step.rule in self._weighing)
        return Judgement(
            aspect, verdict.clue.place, verdict.rule, skipped, dict(verdict.clue.affect), verdict.thing.links
        )
