"""A user's codes, gathered from the knowledge: what defines each, and what lies above it."""

from typing import NamedTuple

from whyfeel.core.facts import Example, Phrasing
from whyfeel.knowledge.base import Knowledge


class Definition(NamedTuple):
    concept: str
    name: str
    """As the user spells it."""
    above: tuple[str, ...]
    """The concepts of the codes of which it is a kind, the nearest first."""
    examples: list[Example]
    counterexamples: list[Example]
    phrases: list[Phrasing]


def codebook(knowledge: Knowledge) -> dict[str, Definition]:
    """By concept, in the order in which the codes were made."""
    overlay = knowledge.overlay
    found = {
        concept: Definition(
            concept, name, tuple(filter(overlay.codes.__contains__, knowledge.graph.ancestors(concept))), [], [], []
        )
        for concept, name in overlay.codes.items()
    }
    for example in overlay.examples:
        if code := found.get(example.concept):
            (code.counterexamples if example.counter else code.examples).append(example)
    for phrase in overlay.phrasings if found else ():
        if code := found.get(phrase.concept):
            code.phrases.append(phrase)
    return found
