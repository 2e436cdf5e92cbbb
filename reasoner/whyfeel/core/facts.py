"""The small values that knowledge is made of.

A concept is named by its lemma and part of speech (`dog/n`). Situations, symbols and words that hold for any part of
speech have no mark (`lose a pet`, `yikes`). That is the word's usual sense; any other has a label (`mouse (device)/n`).
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeVar

from whyfeel.core.affect import Affect
from whyfeel.core.ontology import RELATIONS

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
LOOSE_SOURCE = "ConceptNet"
"""Its IsA edges are too loose ("a dog is a friend") to put a word in a class."""
PLAIN = "plain"
"""What the recogniser calls a clause in which nothing is felt or judged."""
CODE = " (code)"
"""The end of a code's concept, which keeps the code `food (code)` apart from the word."""
_ALTERNATIVES, _SLOT = re.compile(r"(?<=\w)\|[\w'|-]+"), re.compile(r"<([a-z ]{3,})>")
_MARKS = frozenset(f"/{kind}" for kind in PARTS_OF_SPEECH)
_LABELLED = re.compile(r"([^()]+) \(([^()]+)\)")


def fold(text: str) -> str:
    """Lower case, with no accents and straight apostrophes: the form in which words are compared."""
    if text.isascii():
        return text.lower()
    plain = unicodedata.normalize("NFKD", text.replace("’", "'")).casefold()
    return "".join(c for c in plain if not unicodedata.combining(c))


def split_name(concept: str) -> tuple[str, str]:
    """`dog/n` → (`dog`, `n`); `yikes` → (`yikes`, ``)."""
    if concept[-2:] in _MARKS and len(concept) > 2:
        return concept[:-2], concept[-1]
    return concept, ""


def term(concept: str) -> str:
    return split_name(concept)[0]


def split_label(concept: str) -> tuple[str, str]:
    """`mouse (device)/n` → (`mouse/n`, `device`); `mouse/n` → (`mouse/n`, ``)."""
    word, kind = split_name(concept)
    labelled = kind and word[-1] == ")" and _LABELLED.fullmatch(word)
    return (f"{labelled[1]}/{kind}", labelled[2]) if labelled else (concept, "")


def headword(concept: str) -> str:
    """The word as it stands in text: `mouse (device)/n` → `mouse`."""
    return term(split_label(concept)[0])


def is_code(concept: str) -> bool:
    return concept.endswith(CODE)


def plain_name(concept: str) -> str:
    """A name for a reader. An idiom is named by its pattern: `let <someone> down|off` → `let someone down`."""
    return _ALTERNATIVES.sub("", _SLOT.sub(r"\1", term(concept)))


def spoken_name(concept: str) -> str:
    """For the middle of a sentence: `gross/a` → `the adjective “gross”`."""
    kind = PARTS_OF_SPEECH.get(split_name(concept)[1])
    return f"the {kind} " * bool(kind) + f"“{plain_name(concept)}”"


def marked(name: str, kind: str) -> str:
    """The name with this part of speech, unless it has one."""
    return name if split_name(name)[1] else f"{name}/{kind}"


class Edge(NamedTuple):
    subject: str
    relation: str
    object: str
    weight: float
    source: str


class Figure(NamedTuple):
    """What one source says of a concept's affect.

    `layer` names its support in rules/propagation.yaml. A `whole` figure also says that every other channel is zero.
    """

    concept: str
    affect: Affect
    source: str
    layer: str
    whole: bool = False


class Adjustment(NamedTuple):
    """What fitting on labelled text adds to a concept's affect, and how often each corpus mentions the concept."""

    concept: str
    change: Affect
    counts: Mapping[str, int]


class Phrasing(NamedTuple):
    """A way to say a concept. A `loose` one follows the grammar; the words of any other stand side by side."""

    concept: str
    text: str
    loose: bool
    source: str


class Example(NamedTuple):
    """A sentence in which a concept holds, or with `counter` one in which it does not."""

    concept: str
    text: str
    counter: bool
    source: str


Fact = TypeVar("Fact", Edge, Figure, Adjustment, Phrasing, Example)


@dataclass(frozen=True)
class Overlay:
    """What a user lays over the shipped knowledge. Of two figures for one channel, the later stands."""

    edges: tuple[Edge, ...] = ()
    removed_edges: frozenset[tuple[str, str, str]] = frozenset()
    adjustments: tuple[Adjustment, ...] = ()
    figures: tuple[Figure, ...] = ()
    phrasings: tuple[Phrasing, ...] = ()
    removed_phrasings: frozenset[tuple[str, str]] = frozenset()
    removed_concepts: frozenset[str] = frozenset()
    situations: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """Name → appraisals, of situations that are new or appraised anew."""
    edited: bool = False
    """Whether it is all experts' edits, as against what was imported or learned."""
    examples: tuple[Example, ...] = ()
    removed_examples: frozenset[tuple[str, str]] = frozenset()
    codes: Mapping[str, str] = field(default_factory=dict)
    """Concept → the code's name as its maker spells it."""

    @cached_property
    def subjects(self) -> frozenset[str]:
        return frozenset(edge.subject for edge in self.edges)

    def concepts(self) -> list[str]:
        """Those that it says something of, some of them more than once."""
        facts: list[Figure | Adjustment | Phrasing] = [*self.figures, *self.adjustments, *self.phrasings]
        shown = (example.concept for example in self.examples)
        ends = (end for edge in self.edges for end in (edge.subject, edge.object))
        return [*(fact.concept for fact in facts), *shown, *self.situations, *self.codes, *ends]

    def words(self) -> frozenset[str]:
        """The words that the user has told the engine about."""
        firm = (edge for edge in self.edges if not edge.source.startswith(LOOSE_SOURCE))
        named = {figure.concept for figure in self.figures} | {end for edge in firm for end in edge[:3:2]}
        texts = [term(concept) for concept in named if not is_code(concept)]
        texts += [phrasing.text.replace("|", " ") for phrasing in self.phrasings]
        return frozenset(word for text in texts for word in (*text.split(), *text.replace("-", " ").split()))

    def over(self, lower: "Overlay") -> "Overlay":
        """One overlay for the two, in which this one has the last word."""
        if lower == Overlay():
            return self
        gone, said = self.removed_concepts, {phrasing[:2] for phrasing in self.phrasings}
        stated = {edge[:3] for edge in self.edges}
        replaced, unsaid = stated | self.removed_edges, said | self.removed_phrasings
        shown = {example[:2] for example in self.examples}
        unshown = shown | self.removed_examples
        replaced |= {edge[::-1] for edge in replaced if RELATIONS[edge[1]].symmetric}
        ends = {edge[0] for edge in replaced if edge[0] in lower.subjects}
        edges = [e for e in lower.edges if e.subject not in ends or e[:3] not in replaced] if ends else lower.edges

        def staying(facts: Sequence[Fact]) -> Sequence[Fact]:
            return [f for f in facts if gone.isdisjoint(f[:3:2] if isinstance(f, Edge) else f[:1])] if gone else facts

        return Overlay(
            (*staying(edges), *self.edges),
            lower.removed_edges - stated | self.removed_edges,
            (*staying(lower.adjustments), *self.adjustments),
            (*staying(lower.figures), *self.figures),
            (*(each for each in staying(lower.phrasings) if each[:2] not in unsaid), *self.phrasings),
            lower.removed_phrasings - said | self.removed_phrasings,
            lower.removed_concepts.difference(self.concepts()) | gone,
            {name: kinds for name, kinds in {**lower.situations, **self.situations}.items() if name not in gone},
            examples=(*(each for each in staying(lower.examples) if each[:2] not in unshown), *self.examples),
            removed_examples=lower.removed_examples - shown | self.removed_examples,
            codes={concept: name for concept, name in {**lower.codes, **self.codes}.items() if concept not in gone},
        )
