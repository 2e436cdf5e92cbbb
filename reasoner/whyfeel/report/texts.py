"""What the report needs of each text, read in one pass so that no proof stays in memory."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import plain_name
from whyfeel.core.ontology import EMOTIONS
from whyfeel.core.proof import Evidence
from whyfeel.core.result import Aspect, Polarity
from whyfeel.report.privacy import Privacy
from whyfeel.saved import Item

NOTABLE = 0.3
"""A contribution of this size makes its concept part of what a text says."""
HINT = 0.4
"""A concept this weak, as a tone of voice is, may tip a text into a label, but tells a reader nothing about why."""


class Driver(NamedTuple):
    """The strongest evidence for one of a text's emotions."""

    concept: str
    start: int
    end: int
    degree: float


class Text(NamedTuple):
    row: int
    length: int
    polarity: Polarity
    labels: tuple[str, ...]
    ambiguous: bool
    aspects: tuple[Aspect, ...]
    drivers: dict[str, Driver]
    nouns: dict[str, tuple[int, int]]
    concepts: frozenset[str]
    """The concepts that carry its affect."""
    unknown: dict[str, tuple[int, int]]

    @property
    def clarity(self) -> float:
        """How well it would serve as a quotation: a sentence or two that leave no doubt."""
        return -0.3 * self.ambiguous - min(abs(self.length - 90), 300) / 600


def read_texts(items: Iterable[Item], privacy: Privacy) -> Iterator[Text]:
    """The texts that were understood. Nothing that lies inside a masked handle or address is counted."""
    for row, _, result in items:
        if result.status != "ok" or not (proof := result.proof):
            continue
        shown = privacy.outside_identities(result.text)
        evidence = list(filter(shown, proof.evidence))
        drivers = {
            name: Driver(_name(lead), lead.start, lead.end, result.emotions[name])
            for name in result.labels
            if name in EMOTIONS and (lead := _lead(evidence, name))
        }
        yield Text(
            row,
            len(result.text),
            result.polarity,
            result.labels,
            result.ambiguous,
            tuple(filter(shown, result.aspects)),
            drivers,
            {noun.term: (noun.start, noun.end) for noun in filter(shown, proof.nouns)},
            frozenset(_name(each) for each in evidence if _is_notable(each)),
            {word.term: (word.start, word.end) for word in filter(shown, proof.unknown)},
        )


def _lead(evidence: list[Evidence], emotion: str) -> Evidence | None:
    return max(
        (each for each in evidence if each.contribution.get(emotion, 0) > 0 and not _is_hint(each, emotion)),
        key=lambda each: each.contribution[emotion],
        default=None,
    )


def _is_hint(evidence: Evidence, emotion: str) -> bool:
    return max(evidence.affect.get(emotion, 0), abs(evidence.affect.get(POLARITY, 0))) < HINT


def _is_notable(evidence: Evidence) -> bool:
    return not _is_turned(evidence) and any(abs(value) >= NOTABLE for value in evidence.contribution.values())


def _is_turned(evidence: Evidence) -> bool:
    return evidence.affect.get(POLARITY, 0) * evidence.contribution.get(POLARITY, 0) < 0


def _name(evidence: Evidence) -> str:
    """What drives the sadness of "not good" is "good, reversed", and not "good"."""
    return plain_name(evidence.concept) + " (reversed)" * _is_turned(evidence)
