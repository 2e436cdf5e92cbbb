"""The stage's one entry point."""

from collections.abc import Sequence
from typing import NamedTuple

from whyfeel.attribution.aspects import AspectFinder
from whyfeel.attribution.catalogue import Catalogue
from whyfeel.attribution.feelings import FeelingFinder
from whyfeel.attribution.routefile import Routes
from whyfeel.compose.draft import Draft
from whyfeel.compose.rulefile import RuleBook
from whyfeel.ground.grounder import Grounded
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.mapping.mapper import Figures, Mapper
from whyfeel.proof.steps import Ascription, Judgement
from whyfeel.result import Aspect, Feeling


class Attributed(NamedTuple):
    aspects: tuple[Aspect, ...]
    judgements: tuple[Judgement, ...]
    feelings: tuple[Feeling, ...]
    ascriptions: tuple[Ascription, ...]


class Attributor:
    def __init__(self, routes: Routes, book: RuleBook, lexicon: Lexicon, mapper: Mapper) -> None:
        catalogue = Catalogue(lexicon)
        self._aspects = AspectFinder(routes, book, catalogue, mapper)
        self._feelings = FeelingFinder(routes, catalogue)

    def attribute(
        self, text: str, grounded: Grounded, drafts: Sequence[Draft], figures: Figures, *, proofs: bool
    ) -> Attributed:
        return Attributed(
            *self._aspects.find(text, grounded, drafts, proofs=proofs),
            *self._feelings.find(text, grounded, drafts, figures),
        )
