"""Every phrasing of every concept, ready to be matched."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from whyfeel.core.facts import LOOSE_SOURCE, PARTS_OF_SPEECH, Edge, Phrasing, is_code, split_label, term
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.phrasings import Trie, steps

FAINTEST_COMPOUND = 0.2


class Wording(NamedTuple):
    concept: str
    text: str
    source: str


@dataclass
class PhraseIndex:
    strict: Trie[Wording] = field(default_factory=Trie)
    loose: Trie[Wording] = field(default_factory=Trie)

    @classmethod
    def of_shipped(cls, knowledge: Knowledge) -> "PhraseIndex":
        return cls._of(knowledge, [*knowledge.shipped.phrasings, *_telling_compounds(knowledge)])

    @classmethod
    def of_overlay(cls, knowledge: Knowledge) -> "PhraseIndex":
        """The phrasings of the top layer. The name of a concept that the user has said anything about is one."""
        overlay, shipped = knowledge.layer, knowledge.shipped
        named = {figure.concept: figure.source for figure in overlay.figures}
        edges = {edge.subject: edge for edge in overlay.edges}.values()
        named |= {edge.subject: edge.source for edge in edges if overlay.edited or _says_something(knowledge, edge)}
        named |= {adjustment.concept: "learned" for adjustment in overlay.adjustments}
        worded = {p.concept for p in shipped.phrasings if p.concept in named and p.text != term(p.concept)}
        edited = {figure.concept for figure in overlay.figures if figure.layer == "edited"}
        own_names = (
            Phrasing(concept, term(concept), concept in knowledge.situations, source)
            for concept, source in named.items()
            if concept in edited or (concept not in worded and concept not in shipped.situations)
        )
        return cls._of(knowledge, [each for each in (*overlay.phrasings, *own_names) if not is_code(each.concept)])

    @classmethod
    def _of(cls, knowledge: Knowledge, phrasings: Iterable[Phrasing]) -> "PhraseIndex":
        index, language = cls(), knowledge.language
        # The user's words are protected from correction, so the "u" of "u wot" reaches the trie as it was typed.
        as_typed = replace(language, spellings={}) if knowledge.below else None
        for concept, text, loose, source in phrasings:
            if text == term(concept) and split_label(concept)[1]:
                continue  # a sense's label is not among its words
            if text != term(concept) or " " in text or "-" in text or "|" in text or text[:1].isdigit():
                trie, places = index.loose if loose else index.strict, steps(text, language)  # single words need none
                trie.add(places, Wording(concept, text, source))
                if as_typed and (typed := steps(text, as_typed)) != places:
                    trie.add(typed, Wording(concept, text, source))
        return index


def _says_something(knowledge: Knowledge, edge: Edge) -> bool:
    """Whether an imported edge's subject is worth matching as a phrase, which silences the words in it."""
    if " " not in edge.subject and "-" not in edge.subject:
        return edge.subject[0].isdigit()

    def strength(concept: str) -> float:
        return float(np.abs(knowledge.table[knowledge.graph.index[concept]]).max())

    if not (own := strength(edge.subject)) or not edge.source.startswith(LOOSE_SOURCE):
        return own > 0
    parts = (sense for word in term(edge.subject).replace("-", " ").split() for sense in knowledge.senses(word))
    return own >= FAINTEST_COMPOUND and all(strength(part) < own for part in parts)


def _telling_compounds(knowledge: Knowledge) -> Iterator[Phrasing]:
    """The compiled multiword concepts that say more than their words do ("death row", but not "bad weather")."""
    graph = knowledge.graph
    strength = np.abs(knowledge.propagated.affect).max(axis=1)
    written = {phrasing.text for phrasing in knowledge.shipped.phrasings}
    for row in np.flatnonzero(strength >= FAINTEST_COMPOUND).tolist():
        concept = graph.names[row]
        words = term(concept).replace("-", " ").split()
        if len(words) > 1 and concept != term(concept) and term(concept) not in written:
            senses = (graph.index.get(f"{word}/{kind}") for word in words for kind in PARTS_OF_SPEECH)
            content = any(word not in knowledge.language.function_words for word in words)
            content &= concept[-1] != "v" or strength[row] >= 2 * FAINTEST_COMPOUND  # verbs have too many senses
            if content and all(strength[sense] < strength[row] for sense in senses if sense is not None):
                yield Phrasing(concept, term(concept), False, "WordNet")
