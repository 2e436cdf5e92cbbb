"""What is judged: each topic with its commonest things, their emotions, and the two ends of opinion on each."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import copysign
from typing import NamedTuple

from whyfeel.core.facts import term
from whyfeel.core.result import Aspect
from whyfeel.report.quotes import Picker, Spot
from whyfeel.report.statistics import share
from whyfeel.report.texts import Text

MOST_HEADS, MOST_THINGS, MOST_UNDER_ONE = 16, 12, 4
MANY, LEAST_NAMED = 30, 0.1
"""A topic with this many texts groups them only if it is itself named in this share of that number."""
Judged = list[tuple[Text, Aspect]]


@dataclass
class Subject:
    """A topic, or a thing under one."""

    name: str
    topic: str
    """Empty for a topic, and for a thing that stands alone."""
    judged: Judged
    size: int
    counts: Counter[str]
    """Texts, by the emotions and polarity labels that they give it."""

    @classmethod
    def of(cls, name: str, topic: str, judged: Judged) -> "Subject":
        given = {(text.row, label) for text, aspect in judged for label in (*aspect.labels, aspect.polarity.label)}
        return cls(name, topic, judged, _size(judged), Counter(label for _, label in given))


class Opposition(NamedTuple):
    subject: Subject
    against: Spot
    in_favour: Spot


def subjects(texts: Sequence[Text]) -> list[Subject]:
    """The commonest topics and things that stand alone, each topic followed by its commonest things."""
    topics = topics_in_use(texts)
    heads: dict[str, Judged] = defaultdict(list)
    things: dict[tuple[str, str], Judged] = defaultdict(list)
    for text in texts:
        for aspect in text.aspects:
            head = aspect.topic if aspect.topic in topics else term(aspect.concept)
            heads[head].append((text, aspect))
            things[head, term(aspect.concept)].append((text, aspect))
    under = {name: list[Subject]() for name in sorted(heads, key=lambda name: -_size(heads[name]))[:MOST_HEADS]}
    for (head, name), judged in sorted(things.items(), key=lambda each: -_size(each[1])):
        room = head in under and len(under[head]) < MOST_UNDER_ONE and sum(map(len, under.values())) < MOST_THINGS
        if room and name != head and _size(judged) > 1:
            under[head].append(Subject.of(name, head, judged))
    return [each for name, parts in under.items() for each in (Subject.of(name, "", heads[name]), *parts)]


def topics_in_use(texts: Sequence[Text]) -> set[str]:
    """The topics that the writers themselves speak of. Where nobody mentions food, a menu or an apple is not food."""
    judged = Counter(topic for text in texts for topic in {aspect.topic for aspect in text.aspects})
    named = Counter(name for text in texts for name in {*text.nouns, *(term(each.concept) for each in text.aspects)})
    return {topic for topic, size in judged.items() if size < MANY or named[topic] >= LEAST_NAMED * size}


def standouts(listed: Sequence[Subject], side: str) -> list[Subject]:
    """Those most surely given this polarity: by the low end of the share's interval, so a few texts cannot win."""
    heads = [each for each in listed if not each.topic and each.counts[side]]
    return sorted(heads, key=lambda each: -share(each.counts[side], each.size).low)[:3]


def oppositions(listed: Sequence[Subject]) -> list[Opposition]:
    """For each subject that is both praised and blamed, the strongest of each. The most disputed come first."""
    picker, disputed = Picker(), [each for each in listed if each.counts["negative"] and each.counts["positive"]]

    def strongest(subject: Subject, side: str) -> Spot:
        return picker.best(
            (_force(text, aspect, subject), Spot(text.row, aspect.start, aspect.end))
            for text, aspect in subject.judged
            if aspect.polarity.label == side
        )

    disputed.sort(key=lambda each: -min(each.counts["negative"], each.counts["positive"]))
    return [Opposition(each, strongest(each, "negative"), strongest(each, "positive")) for each in disputed]


def _force(text: Text, aspect: Aspect, subject: Subject) -> float:
    """A verdict is surer where the whole text agrees with it, and where it is passed on the subject by name."""
    agreement = text.polarity.score * copysign(0.5, aspect.polarity.score)
    return abs(aspect.polarity.score) + agreement + 0.2 * (term(aspect.concept) == subject.name) + text.clarity / 3


def _size(judged: Judged) -> int:
    return len({text.row for text, _ in judged})
