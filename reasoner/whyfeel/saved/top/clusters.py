"""Clusters of the negative texts that raise no known issue. Each is offered as a code.

The sentence encoder places each text's most negative sentence, and average linkage joins those that lie close. Unlike
k-means, that leaves alone a text that is like no other.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from whyfeel.analysis.attribution.catalogue import VAGUE
from whyfeel.analysis.recognise.encoder import load_encoder
from whyfeel.core.facts import split_name
from whyfeel.core.identities import PERSONAL
from whyfeel.saved.briefs import Brief
from whyfeel.saved.census import Census
from whyfeel.saved.top.ranking import QUOTED, is_unplaced

MOST_TEXTS, LEAST_TEXTS, MOST_CLUSTERS, NAMED_BY = 1500, 3, 12, 3
LEAST_LIKENESS = 0.35
"""The mean cosine between the texts of two clusters that are joined."""
REACH = 200
SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")


class Cluster(NamedTuple):
    number: int
    """The row of its most typical text."""
    words: list[str]
    """What its texts speak of, and others seldom do."""
    texts: list[Brief]
    """The most typical first."""

    def to_dict(self) -> dict[str, Any]:
        quotations = [{"row": text.row, "text": text.text} for text in self.texts[:QUOTED]]
        rows = [text.row for text in self.texts]
        return {"cluster": self.number, "words": self.words, "texts": len(rows), "rows": rows, "quotations": quotations}


class Clusters(NamedTuple):
    found: list[Cluster]
    sampled: bool
    """Whether there were too many texts to cluster them all."""

    def among(self, texts: Sequence[Brief]) -> "Clusters":
        """The largest, with only these texts in them."""
        rows = {text.row for text in texts}
        kept = (each._replace(texts=[text for text in each.texts if text.row in rows]) for each in self.found)
        large = sorted((each for each in kept if len(each.texts) >= LEAST_TEXTS), key=lambda each: -len(each.texts))
        return self._replace(found=large[:MOST_CLUSTERS])


def find_clusters(census: Census, dismissed: Collection[int]) -> Clusters:
    """Of the whole collection, so that a cluster keeps its number whatever the filters and whatever is dismissed."""
    unplaced = [each for each in census.hold() if each.row not in census.copies and is_unplaced(each, census.issues)]
    texts = [unplaced[at] for at in np.linspace(0, len(unplaced) - 1, min(len(unplaced), MOST_TEXTS), dtype=int)]
    if len(texts) < LEAST_TEXTS:
        return Clusters([], False)
    vectors = load_encoder(adapted=False).encode([PERSONAL.sub("", complaint_in(text)) for text in texts])
    members: dict[int, list[int]] = defaultdict(list)
    for at, label in enumerate(fcluster(linkage(vectors, "average", "cosine"), 1 - LEAST_LIKENESS, "distance")):
        members[label].append(at)
    said, found = Counter(name for text in texts for name in text.terms), []
    for places in members.values():
        if len(places) >= LEAST_TEXTS and 2 * sum(texts[at].row in dismissed for at in places) <= len(places):
            nearness = vectors[places] @ vectors[places].mean(axis=0)
            own = [texts[places[at]] for at in np.argsort(-nearness, kind="stable")]
            found.append(Cluster(own[0].row, _words(own, said, census), own))
    return Clusters(found, len(texts) < len(unplaced))


def complaint_in(brief: Brief) -> str:
    """A short text whole; of a long one, the sentence with its most negative evidence."""
    if len(brief.text) <= REACH or not brief.worst:
        return brief.text[: 2 * REACH]
    start = brief.worst[0]
    before, after = brief.text[max(0, start - REACH) : start], brief.text[start : start + 2 * REACH]
    return SENTENCE_END.split(before)[-1] + SENTENCE_END.split(after)[0]


def _words(texts: Sequence[Brief], said: Counter[str], census: Census) -> list[str]:
    inside, written = Counter(name for text in texts for name in text.terms), " ".join(t.text for t in texts).lower()
    names: list[str] = []
    for name in sorted(inside, key=lambda name: -(inside[name] ** 2) / said[name]):
        word = split_name(name)[0]
        telling = (
            inside[name] > 1 and word.replace(" ", "").isalpha() and VAGUE not in census.catalogue.lists(f"{name}/n")
        )
        if telling and word in written and not any(word in other or other in word for other in names):
            names.append(word)
    return names[:NAMED_BY]
