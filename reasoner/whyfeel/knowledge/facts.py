"""The small values that knowledge is made of.

A concept is named by its lemma and part of speech (`dog/n`). Situations, symbols and words that hold for any part of
speech have no mark (`lose a pet`, `yikes`).
"""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from whyfeel.affect import Affect

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}


def fold(text: str) -> str:
    """Lower case, with no accents and straight apostrophes: the form in which words are compared."""
    if text.isascii():
        return text.lower()
    plain = unicodedata.normalize("NFKD", text.replace("’", "'")).casefold()
    return "".join(c for c in plain if not unicodedata.combining(c))


def split_name(concept: str) -> tuple[str, str]:
    """`dog/n` → (`dog`, `n`); `yikes` → (`yikes`, ``)."""
    if concept[-2:-1] == "/" and concept[-1] in PARTS_OF_SPEECH and len(concept) > 2:
        return concept[:-2], concept[-1]
    return concept, ""


def term(concept: str) -> str:
    return split_name(concept)[0]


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
