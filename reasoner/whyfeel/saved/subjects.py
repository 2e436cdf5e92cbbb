"""The things that a collection judges, under the names and topics that its own writers bear out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from whyfeel.analysis.attribution.catalogue import VAGUE, WHOLE, Catalogue
from whyfeel.core.facts import LOOSE_SOURCE, headword
from whyfeel.saved.about import DOWNWARD, About, Stance
from whyfeel.saved.briefs import Brief

MOST_HEADS, MOST_OWN, MOST_THINGS, MOST_UNDER_ONE = 14, 12, 12, 4
MANY, LEAST_NAMED = 5, 0.25
"""A topic with this many texts groups them only if it is itself named in this share of that number."""


class Vocabulary:
    def __init__(self, briefs: Iterable[Brief], catalogue: Catalogue) -> None:
        self.catalogue, self._said, judged = catalogue, Counter[str](), Counter[str]()
        self._topics: dict[str, str] = {}
        for brief in briefs:
            self._said.update(brief.terms)
            if brief.verdicts:
                self._topics.update((verdict.term, verdict.topic) for verdict in brief.verdicts)
                judged.update({verdict.topic for verdict in brief.verdicts})
        self.own_topics = self._own_topics()
        """The user's, by edit or import, of which these texts say most."""
        # Where nobody mentions food, a menu or an apple is not food.
        self._in_use = {t for t, size in judged.items() if size < MANY or self._said[t] >= LEAST_NAMED * size}
        self._in_use.update(self.own_topics)
        self.name = cache(self._name)

    def topic(self, thing: str) -> str:
        topic = self._topics.get(thing) or self.catalogue.standing(f"{thing}/n").topic
        return topic if topic in self._in_use and topic != thing else ""

    def _name(self, thing: str) -> str:
        """Of the words for one thing, such as bag, baggage and luggage, the one that these texts use most."""
        senses = self.catalogue.lexicon.knowledge.graph.senses(f"{thing}/n")
        same = next(filter(None, map(self.catalogue.same_things, senses)), [])
        return max(sorted(map(headword, same)), key=self._said.__getitem__, default=thing)

    def _own_topics(self) -> list[str]:
        uses = Counter(dict.fromkeys(map(headword, self.catalogue.users_topics), self._said.total()))
        for edge in self.catalogue.lexicon.knowledge.overlay.edges:
            is_thing = edge.object.endswith("/n") and not edge.source.startswith(LOOSE_SOURCE)
            if is_thing and edge.relation in DOWNWARD:
                uses[headword(edge.object)] += self._said[headword(edge.subject)]
        return [name for name, size in uses.most_common(MOST_OWN) if size]


class Subject(NamedTuple):
    """A topic, or a thing under one."""

    name: str
    topic: str
    """Empty for a topic, and for a thing that stands alone."""
    about: About
    texts: list[Brief]
    counts: Counter[str]
    """Texts, by the emotions and polarities that `find --about` finds them by."""

    @classmethod
    def of(cls, name: str, topic: str, about: About, briefs: Iterable[Brief]) -> "Subject":
        texts = list(filter(about.holds, briefs))
        stances = map(about.stance, texts)
        return cls(name, topic, about, texts, Counter(n for each in stances for n in (*each.sides, *each.labels)))

    def stances(self) -> Iterator[tuple[Brief, Stance]]:
        return ((brief, self.about.stance(brief)) for brief in self.texts)


def subjects(briefs: Sequence[Brief], vocabulary: Vocabulary) -> list[Subject]:
    """The topics and lone things that are judged most, and the user's own, each followed by its commonest things."""
    judged = Counter(name for brief in briefs for name in {verdict.term for verdict in brief.verdicts})
    heads, things = Counter[str](), Counter[tuple[str, str]]()
    for thing, size in sorted(judged.items()):
        if vocabulary.catalogue.lists(f"{thing}/n").isdisjoint((VAGUE, WHOLE)):
            name = vocabulary.name(thing)
            heads[head := vocabulary.topic(thing) or name] += size
            things[head, name] += size
    under = {name: list[str]() for name in (*dict(heads.most_common(MOST_HEADS)), *vocabulary.own_topics)}
    for (head, name), size in things.most_common():
        room = head in under and len(under[head]) < MOST_UNDER_ONE and sum(map(len, under.values())) < MOST_THINGS
        if room and name != head and size > 1:
            under[head].append(name)

    def subject(name: str, topic: str) -> Subject:
        return Subject.of(name, topic, About(name, vocabulary.catalogue), briefs)

    tops = sorted((subject(name, "") for name in under), key=lambda each: -len(each.texts))
    parts = {
        top.name: sorted((subject(n, top.name) for n in under[top.name]), key=lambda s: -len(s.texts)) for top in tops
    }
    return [each for top in tops if top.texts for each in (top, *parts[top.name])]
