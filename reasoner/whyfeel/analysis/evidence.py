"""Writes down what the rules made of a text as the evidence of a proof."""

from functools import cached_property

from whyfeel.analysis.compose.piece import Piece
from whyfeel.analysis.parse.sentence import Sentence
from whyfeel.core.facts import PLAIN, Edge
from whyfeel.core.memo import remembered
from whyfeel.core.proof import Evidence, Ground
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.knowledge.paths import Paths
from whyfeel.knowledge.retired import RETIRED, retired


class EvidenceBuilder:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, self._lexicon = knowledge, Lexicon(knowledge)
        self._grounds = remembered(self._grounds_of, 20_000)

    @cached_property
    def paths(self) -> Paths:
        return Paths(self._knowledge)

    def evidence(self, piece: Piece, sentence: Sentence) -> Evidence:
        mention = piece.mention
        words = [sentence.words[i] for i in mention.words]
        between = sentence.words[mention.words[0] : mention.words[-1] + 1]
        said = [word.plain for word in between] if len(between) < len(words) + 4 else [word.plain for word in words]
        if mention.extent:
            words, said = sentence.words[mention.extent[0] : mention.extent[1] + 1], []
        elif piece.of_sentence:
            words, said = sentence.words, []
        links = tuple(edge for link in mention.links for edge in self._spelt_out(link))
        grounds: tuple[Ground, ...]
        if mention.concept == PLAIN or mention.alternatives:
            grounds = ()
        elif mention.concept in retired().situations and mention.concept not in self._knowledge.user_figures:
            grounds = (Ground((), mention.concept, dict(mention.affect), RETIRED),)
        elif mention.concept in self._knowledge.graph:
            grounds = self._grounds(mention.concept)
        else:  # a word that only this text defines
            grounds = self._grounds(links[-1].object) if links[-1].object in self._knowledge.graph else ()
        return Evidence(
            min(word.start for word in words),
            max(word.end for word in words),
            " ".join(said).replace(" - ", "-").replace(" 's", "'s").replace(" ,", ","),
            mention.concept,
            mention.phrasing,
            dict(mention.affect),
            tuple(piece.steps),
            dict(piece.affect),
            links,
            grounds,
            mention.recognition() if mention.recognition else None,
            mention.alternatives,
        )

    def _grounds_of(self, concept: str) -> tuple[Ground, ...]:
        return self.paths.grounds(concept)

    def _spelt_out(self, link: Edge) -> list[Edge]:
        return [link] if link.source else self._lexicon.chain(link.subject, link.object)
