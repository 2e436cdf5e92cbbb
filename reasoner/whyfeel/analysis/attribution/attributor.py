"""The stage's one entry point."""

from collections.abc import Sequence
from typing import NamedTuple

from whyfeel.analysis.attribution.aspects import AspectFinder
from whyfeel.analysis.attribution.catalogue import Catalogue
from whyfeel.analysis.attribution.characters import Company
from whyfeel.analysis.attribution.feelings import FeelingFinder
from whyfeel.analysis.attribution.routefile import Routes
from whyfeel.analysis.compose.piece import Piece
from whyfeel.analysis.compose.rulefile import RuleBook
from whyfeel.analysis.ground.grounder import Grounded
from whyfeel.analysis.mapping.mapper import Figures, Mapper
from whyfeel.core.proof import Ascription, Judgement
from whyfeel.core.result import Aspect, Feeling
from whyfeel.knowledge.lexicon import Lexicon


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
        self, company: Company, grounded: Grounded, pieces: Sequence[Piece], figures: Figures, *, proofs: bool
    ) -> Attributed:
        return Attributed(
            *self._aspects.find(company.own.text, grounded, pieces, proofs=proofs),
            *self._feelings.find(company, grounded, pieces, figures),
        )
