"""What a workspace tells the recogniser: examples, counterexamples, and words that it must leave alone."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache

import numpy as np

from whyfeel.analysis.ground.grounder import Mention
from whyfeel.analysis.ground.senses import is_cued
from whyfeel.analysis.recognise.clauses import Clause
from whyfeel.analysis.recognise.encoder import load_encoder
from whyfeel.analysis.recognise.masking import masked_text
from whyfeel.analysis.recognise.prototypes import Prototypes
from whyfeel.analysis.recognise.settings import Settings
from whyfeel.analysis.tidy.tidier import Tidier
from whyfeel.core.affect import COLUMN, POLARITY, Floats
from whyfeel.core.facts import PLAIN, Example, term
from whyfeel.knowledge.base import Knowledge

MOVED = 0.1
"""An edit that changes a concept's affect by this much, directly or along edges, has spoken of that concept."""
FAINT = 0.15
"""A word with less affect than this has no feeling to speak of."""


def is_faint(affect: Mapping[str, float]) -> bool:
    return all(abs(value) < FAINT for value in affect.values())


def _has_moved(concept: str, before: Knowledge, after: Knowledge) -> bool:
    row = after.graph.index[concept]
    return bool(np.abs(after.table[row] - before.table[row]).max() >= MOVED)


@lru_cache(20_000)
def _vector(text: str) -> Floats:
    """Remembered across edits, so that one more example costs one encoding."""
    vector: Floats = load_encoder(adapted=True).encode([text])[0]
    return vector


class Taught:
    def __init__(self, knowledge: Knowledge, tidier: Tidier, prototypes: Prototypes) -> None:
        self._knowledge, self._tidier, self._prototypes = knowledge, tidier, prototypes
        self._unedited = knowledge.below if knowledge.layer.edited else None
        self._shipped = knowledge
        while self._shipped.below:
            self._shipped = self._shipped.below
        self.examples = [
            each for each in knowledge.overlay.examples if each.concept == PLAIN or each.concept in knowledge.situations
        ]
        self._wordings = {each[:2] for each in knowledge.layer.phrasings} if self._unedited else set()
        self._terms: dict[str, list[set[str]]] = defaultdict(list)
        for figure in knowledge.layer.figures if self._unedited else ():
            if figure.concept not in knowledge.situations and (words := term(figure.concept).split()):
                self._terms[words[0]].append(set(words))

    @cached_property
    def _vectors(self) -> Floats:
        return np.stack([_vector(masked_text(each.text, self._tidier)) for each in self.examples])

    @cached_property
    def _polarities(self) -> Floats:
        rows = [self._knowledge.graph.index[each.situation] for each in self._prototypes.examples]
        return self._knowledge.table[rows, COLUMN[POLARITY]]

    def like(self, vector: Floats, settings: Settings) -> Iterator[tuple[Example, float]]:
        """The examples and counterexamples that hold for a clause, the nearest first; of equals, the latest.

        "I won by a mile" is very like "I lost by a mile", so the two must not read as going opposite ways,
        unless it is the example that is misread and the clause goes the way that was taught.
        """
        cosines = (self._vectors @ vector).round(3)
        near = np.flatnonzero(cosines >= settings.like_an_experts_example).tolist()
        for at in sorted(near, key=lambda at: (-cosines[at], -at)):
            its, ours = self._prototypes.chances(np.stack([self._vectors[at], vector])) @ self._polarities
            example = self.examples[at]
            taught = 0 if example.counter or example.concept == PLAIN else self._polarity(example.concept)
            if abs(its - ours) <= settings.opposite_outcome or ours * taught > 0:
                yield example, float(cosines[at])

    def _polarity(self, concept: str) -> float:
        return self._knowledge.affect(concept).get(POLARITY, 0)

    def is_edited(self, mention: Mention) -> bool:
        """Whether an expert gave the mention its wording, its sense or its affect."""
        if not self._unedited or mention.concept not in self._knowledge.graph:
            return False
        if (mention.concept, mention.phrasing) in self._wordings or mention.concept not in self._unedited.graph:
            return True
        if is_cued(mention.links) and mention.links[-1] in self._knowledge.layer.edges:
            return True
        return self.has_edited(mention.concept)

    def has_edited(self, concept: str) -> bool:
        """Whether an expert changed the affect of a concept that was there before."""
        before = self._unedited
        return bool(before and concept in before.graph and _has_moved(concept, before, self._knowledge))

    def is_own_phrase(self, mention: Mention) -> bool:
        """Whether it is a phrase or situation with a feeling that the workspace added, if only by an import."""
        added = mention.concept in self._knowledge.graph and mention.concept not in self._shipped.graph
        return added and len(mention.words) > 1 and not is_faint(mention.affect)

    def is_users(self, mention: Mention) -> bool:
        """Whether an expert or an import gave it its affect, or it had no feeling until one was learned from labels."""
        concept, knowledge, shipped = mention.concept, self._knowledge, self._shipped
        if knowledge is shipped:
            return False
        if concept not in shipped.graph or concept in knowledge.user_figures or self.is_edited(mention):
            return True
        if len(knowledge.adjustments.get(concept, ())) > len(shipped.adjustments.get(concept, ())):
            return is_faint(shipped.affect(concept))
        return _has_moved(concept, shipped, knowledge)

    def has_edited_term(self, clause: Clause) -> bool:
        """A word or phrase that an expert made neutral leaves no mention, and still has the last word."""
        if not self._terms:
            return False
        said = {form for word in clause.words for form in (word.plain, word.form, word.lemma)}
        return any(words <= said for form in said for words in self._terms.get(form, ()))
