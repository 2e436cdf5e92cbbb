"""For each emotion, the concepts that are most often its strongest evidence, and what it is about."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from whyfeel.core.affect import VALENCE
from whyfeel.report.aspects import Subject
from whyfeel.report.quotes import Picker, Spot
from whyfeel.report.texts import Text

MOST_CONCEPTS, MOST_THINGS, MOST_WORDS = 5, 5, 20


class Counted(NamedTuple):
    name: str
    size: int
    example: Spot


class Drivers(NamedTuple):
    emotion: str
    concepts: list[Counted]
    about: list[tuple[str, int]]


def drivers(texts: Sequence[Text], emotions: Iterable[str], judged: Sequence[Subject]) -> list[Drivers]:
    found, picker = [], Picker()
    for emotion in emotions:
        led: dict[str, list[tuple[float, Spot]]] = defaultdict(list)
        about = Counter({each.name: each.counts[emotion] for each in judged if not each.topic and each.counts[emotion]})
        for text in texts:
            if lead := text.drivers.get(emotion):
                merit = lead.degree + text.clarity + VALENCE[emotion] * text.polarity.score / 2
                merit += 0.3 * (text.labels[0] == emotion)
                led[lead.concept].append((merit, Spot(text.row, lead.start, lead.end)))
        found.append(Drivers(emotion, _commonest(led, MOST_CONCEPTS, picker), about.most_common(MOST_THINGS)))
    return found


def unknown_words(texts: Sequence[Text]) -> list[Counted]:
    """The commonest words that the graph lacks, among those that are in two texts or more."""
    uses: dict[str, list[tuple[float, Spot]]] = defaultdict(list)
    for text in texts:
        for word, span in text.unknown.items():
            uses[word].append((text.clarity, Spot(text.row, *span)))
    return [word for word in _commonest(uses, MOST_WORDS, Picker()) if word.size > 1]


def _commonest(uses: dict[str, list[tuple[float, Spot]]], most: int, picker: Picker) -> list[Counted]:
    names = sorted(uses, key=lambda name: (-len(uses[name]), name))[:most]
    return [Counted(name, len(uses[name]), picker.best(uses[name])) for name in names]
