"""What is judged: each topic with its commonest things, their emotions, and the two ends of opinion on each."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from whyfeel.knowledge.facts import term
from whyfeel.report.quotes import Picker, Spot
from whyfeel.report.texts import Text
from whyfeel.result import Aspect

MOST_TOPICS, MOST_THINGS, MOST_UNDER_ONE = 12, 16, 6
Judged = list[tuple[Text, Aspect]]


@dataclass
class Subject:
    """A topic, or a thing under one."""

    name: str
    topic: str
    """Empty for a topic."""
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
    """The commonest topics, each followed by its commonest things."""
    topics: dict[str, Judged] = defaultdict(list)
    things: dict[tuple[str, str], Judged] = defaultdict(list)
    for text in texts:
        for aspect in text.aspects:
            topics[aspect.topic].append((text, aspect))
            things[aspect.topic, term(aspect.concept)].append((text, aspect))
    under: dict[str, list[Subject]] = {
        name: [] for name in sorted(topics, key=lambda t: -_size(topics[t]))[:MOST_TOPICS]
    }
    for (topic, name), judged in sorted(things.items(), key=lambda each: -_size(each[1])):
        room = topic in under and len(under[topic]) < MOST_UNDER_ONE and sum(map(len, under.values())) < MOST_THINGS
        if room and name != topic and _size(judged) > 1:
            under[topic].append(Subject.of(name, topic, judged))
    return [each for name, parts in under.items() for each in (Subject.of(name, "", topics[name]), *parts)]


def oppositions(listed: Sequence[Subject]) -> list[Opposition]:
    """For each subject that is both praised and blamed, the strongest of each. The most disputed come first."""
    picker, disputed = Picker(), [each for each in listed if each.counts["negative"] and each.counts["positive"]]

    def strongest(subject: Subject, side: str, sign: int) -> Spot:
        # The text's own polarity settles near ties, and keeps a misread aside from standing for its side.
        return picker.best(
            (
                sign * (aspect.polarity.score + text.polarity.score / 2) + text.clarity / 3,
                Spot(text.row, aspect.start, aspect.end),
            )
            for text, aspect in subject.judged
            if aspect.polarity.label == side
        )

    disputed.sort(key=lambda each: -min(each.counts["negative"], each.counts["positive"]))
    return [Opposition(each, strongest(each, "negative", -1), strongest(each, "positive", 1)) for each in disputed]


def _size(judged: Judged) -> int:
    return len({text.row for text, _ in judged})
