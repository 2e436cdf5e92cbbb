"""The answer to "why does this concept feel as it does?"."""

from dataclasses import dataclass
from difflib import get_close_matches

from whyfeel.core.affect import CHANNELS, Affect
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.facts import PARTS_OF_SPEECH, Edge, Example, fold, term
from whyfeel.core.proof import Ground
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.knowledge.paths import Paths
from whyfeel.workspace.naming import Names, plain


@dataclass(frozen=True, slots=True)
class Account:
    concept: str
    affect: Affect
    grounds: tuple[Ground, ...]
    edges: tuple[Edge, ...]
    """Those of which it is the subject, the heaviest first."""
    phrasings: tuple[str, ...]
    appraisals: tuple[str, ...]
    examples: tuple[Example, ...] = ()
    """The workspace's examples and counterexamples, then the examples that ship."""


def find_senses(name: str, lexicon: Lexicon) -> list[str]:
    """The concepts that a name means, in any case or inflection."""
    knowledge = lexicon.knowledge
    lemmas = (f"{lexicon.lemma(fold(name), kind, True)}/{kind}" for kind in PARTS_OF_SPEECH)
    named = knowledge.senses(name) + knowledge.idioms(name)
    if senses := named or [sense for lemma in lemmas for sense in knowledge.senses(lemma)]:
        return senses
    first, space, rest = plain(name).partition(" ")
    if senses := Names(knowledge).senses(name) or knowledge.idioms(lexicon.lemma(first, "v", True) + space + rest):
        return senses
    alike = sorted({term(concept) for concept in knowledge.graph.names if concept[:2] == fold(name)[:2]})
    close = get_close_matches(fold(name)[:100], alike, 3)
    raise WhyfeelError(
        f"There is no concept called {name!r}." + (f" The nearest: {', '.join(close)}." if close else "")
    )


def account_for(name: str, emotion: str | None, lexicon: Lexicon, paths: Paths) -> list[Account]:
    emotion = emotion and emotion.strip().lower()
    if emotion is not None and emotion not in CHANNELS:
        raise WhyfeelError(f"There is no emotion called {emotion!r}. Choose from {', '.join(CHANNELS)}.")
    knowledge = lexicon.knowledge
    phrasings = [*knowledge.shipped.phrasings, *knowledge.overlay.phrasings]
    removed = knowledge.overlay.removed_phrasings
    return [
        Account(
            concept,
            knowledge.affect(concept),
            paths.grounds(concept, emotion, most=5),
            tuple(sorted(knowledge.graph.edges_from(concept), key=lambda edge: -edge.weight)),
            tuple(
                p.text for p in phrasings if p.concept == concept and p.text != term(concept) and p[:2] not in removed
            ),
            tuple(sorted(knowledge.appraisals(concept))),
            _examples(concept, knowledge),
        )
        for concept in knowledge.with_other_senses(find_senses(name, lexicon))
    ]


def _examples(concept: str, knowledge: Knowledge) -> tuple[Example, ...]:
    shipped = knowledge.shipped.examples.get(concept)
    told = [Example(concept, text, False, shipped.source) for text in shipped.sentences] if shipped else []
    return (*(each for each in knowledge.overlay.examples if each.concept == concept), *told)
