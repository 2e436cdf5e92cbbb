"""For each emotion, the concepts that are most often its strongest evidence, and what it is about."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from whyfeel.core.affect import VALENCE
from whyfeel.saved.briefs import Brief
from whyfeel.saved.subjects import Subject
from whyfeel.saved.top.typical import Candidate, Spot, Swaps, typical

MOST_CONCEPTS, MOST_THINGS, MOST_WORDS = 5, 5, 20


class Counted(NamedTuple):
    name: str
    size: int
    example: Spot | None


class Drivers(NamedTuple):
    emotion: str
    concepts: list[Counted]
    about: list[tuple[str, int]]


def drivers(texts: Sequence[Brief], emotions: Iterable[str], judged: Sequence[Subject], swaps: Swaps) -> list[Drivers]:
    found, quoted = [], set[int]()
    for emotion in emotions:
        led: dict[str, list[Candidate]] = defaultdict(list)
        about = Counter({each.name: each.counts[emotion] for each in judged if not each.topic and each.counts[emotion]})
        for text in texts:
            if lead := text.drivers.get(emotion):
                merit = (
                    text.labels[emotion]
                    + VALENCE[emotion] * text.score / 2
                    + 0.3 * (next(iter(text.labels)) == emotion)
                )
                led[lead.concept].append(Candidate(text, lead.start, lead.end, merit))
        found.append(Drivers(emotion, _commonest(led, MOST_CONCEPTS, swaps, quoted), about.most_common(MOST_THINGS)))
    return found


def unknown_words(texts: Sequence[Brief], swaps: Swaps) -> list[Counted]:
    """The commonest words that the graph lacks, among those that are in two texts or more."""
    uses: dict[str, list[Candidate]] = defaultdict(list)
    for text in texts:
        for word, (start, end) in text.unknown.items():
            uses[word].append(Candidate(text, start, end, 0))
    return [word for word in _commonest(uses, MOST_WORDS, swaps, set()) if word.size > 1]


def _commonest(uses: dict[str, list[Candidate]], most: int, swaps: Swaps, quoted: set[int]) -> list[Counted]:
    """A section does not repeat a text while it has another to show."""
    found = []
    for name in sorted(uses, key=lambda name: (-len(uses[name]), name))[:most]:
        spots = typical(uses[name], None, swaps)
        spot = min(spots, key=lambda each: each.row in quoted, default=None)
        quoted.update([spot.row] if spot else [])
        found.append(Counted(name, len(uses[name]), spot))
    return found
