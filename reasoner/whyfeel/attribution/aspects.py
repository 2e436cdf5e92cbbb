"""What a text judges. Each aspect's figures come from its own evidence, through the mapper that the whole text uses."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from whyfeel.affect import POLARITY, Affect
from whyfeel.attribution.catalogue import Catalogue
from whyfeel.attribution.clues import Clue
from whyfeel.attribution.routefile import Routes
from whyfeel.attribution.things import Thing, Things
from whyfeel.compose.draft import Draft
from whyfeel.compose.rulefile import RuleBook
from whyfeel.ground.grounder import Grounded
from whyfeel.knowledge.facts import term
from whyfeel.knowledge.lexicon import REMEMBERED
from whyfeel.mapping.mapper import Mapper
from whyfeel.proof.steps import Judgement
from whyfeel.result import Aspect, Polarity

IMPLIED = "a-word-implies-its-aspect"


class Verdict(NamedTuple):
    thing: Thing
    clue: Clue
    rule: str
    affect: Affect


class AspectFinder:
    def __init__(self, routes: Routes, book: RuleBook, catalogue: Catalogue, mapper: Mapper) -> None:
        self._routes, self._catalogue, self._mapper = routes, catalogue, mapper
        self._weighing = frozenset(rule.id for rule in book.rules if rule.file in routes.weighing)
        self._figures = lru_cache(REMEMBERED // 10)(self._figures_of)

    def find(
        self, text: str, grounded: Grounded, drafts: Sequence[Draft], *, proofs: bool
    ) -> tuple[tuple[Aspect, ...], tuple[Judgement, ...]]:
        things = Things(self._catalogue, grounded)
        by_span: dict[tuple[int, int], dict[int, Verdict]] = {}
        for place, draft in enumerate(drafts):
            affect = self._unweighed(draft)
            if abs(affect.get(POLARITY, 0)) >= self._routes.least_polarity and "aside" not in draft.features:
                clue = Clue.of(place, draft, grounded.sentences[draft.mention.sentence], self._catalogue)
                for thing, rule in self._judged(clue, things):
                    by_span.setdefault(thing[:2], {}).setdefault(place, Verdict(thing, clue, rule, affect))
        aspects: list[Aspect] = []
        judgements: list[Judgement] = []
        for start, end in sorted(by_span):
            verdicts = list(by_span[start, end].values())
            thing = verdicts[0].thing
            polarity, labels = self._figures(tuple(tuple(verdict.affect.items()) for verdict in verdicts))
            if proofs:
                judgements += (self._judgement(len(aspects), verdict) for verdict in verdicts)
            name = term(thing.concept) if thing.implied else text[start:end]
            aspects.append(Aspect(start, end, name, polarity, labels, thing.concept, thing.topic, thing.implied))
        return tuple(aspects), tuple(judgements)

    def _judged(self, clue: Clue, things: Things) -> list[tuple[Thing, str]]:
        found: list[tuple[Thing, str]] = []
        number, arrived = clue.draft.mention.sentence, False
        for route, words in clue.arrivals(self._routes.aspects):
            if route.last_resort and arrived:
                break
            arrived = arrived or not route.known_only
            for word in words:
                found = [(t, route.id) for t in things.named_by(number, word) if t.known or not route.known_only]
                if found:
                    break
            if found:
                break
        implied = things.implied_by(clue.draft.mention.concept, clue.word.start, clue.word.end)
        if implied and not found:
            found.append((implied, IMPLIED))
        return found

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
        return figures.polarity, figures.labels

    def _judgement(self, aspect: int, verdict: Verdict) -> Judgement:
        skipped = tuple(step.rule for step in verdict.clue.draft.steps if step.rule in self._weighing)
        return Judgement(aspect, verdict.clue.place, verdict.rule, skipped, dict(verdict.affect), verdict.thing.links)
