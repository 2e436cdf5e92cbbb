"""Themes: clusters of texts that share concepts.

Non-negative factorisation of the TF-IDF matrix finds sets of concepts that go together, and each text joins the set
that explains it best. k-means would put most short texts into one shapeless cluster; here they are left out.
"""

import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np
from sklearn.decomposition import NMF
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import TfidfVectorizer

from whyfeel.report.aspects import topics_in_use
from whyfeel.report.quotes import Spot
from whyfeel.report.statistics import Profile
from whyfeel.report.texts import Text

MOST_THEMES, MOST_CONCEPTS, NAMES, LEAST_TEXTS = 9, 3000, 6, 3
LEAST_LIKENESS = 0.2
"""The cosine between a text and its theme."""
FEELING_WEIGHT = 0.5
"""A theme is first of all what people speak of. At full weight "great" and "love" would each be one."""


class Theme(NamedTuple):
    concepts: list[str]
    profile: Profile
    example: Spot


def themes(texts: Sequence[Text], is_vague: Callable[[str], bool]) -> list[Theme]:
    topics = topics_in_use(texts)  # a topic brings the parcel and the courier together
    things = [
        {noun for noun in text.nouns if len(noun) > 1 and not is_vague(noun)}
        | {aspect.topic for aspect in text.aspects if aspect.topic in topics}
        for text in texts
    ]
    said = [sorted(text.concepts | named) for text, named in zip(texts, things, strict=True)]
    counts = Counter(concept for concepts in said for concept in concepts)
    names = [name for name, count in counts.most_common(MOST_CONCEPTS) if 1 < count <= 0.7 * len(texts)]
    if not (wanted := min(MOST_THEMES, round(sqrt(len(texts) / 2)), len(names))):
        return []
    nouns = Counter(noun for named in things for noun in named)
    weights = np.array([1 if 2 * nouns[name] >= counts[name] else FEELING_WEIGHT for name in names])
    matrix = TfidfVectorizer(analyzer=list, vocabulary=names).fit_transform(said).multiply(weights).tocsr()
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        centres = NMF(wanted, init="nndsvd", random_state=0, max_iter=300).fit(matrix).components_
    centres /= np.linalg.norm(centres, axis=1, keepdims=True) + 1e-12
    likeness = matrix @ centres.T
    nearest = np.where(likeness.max(axis=1) >= LEAST_LIKENESS, likeness.argmax(axis=1), -1)
    found = []
    for number in range(wanted):
        members = np.flatnonzero(nearest == number).tolist()
        if len(members) >= LEAST_TEXTS:
            inside = Counter(concept for at in members for concept in said[at])
            # A concept names a theme if it is common in it and much of its use is there.
            concepts = sorted(inside, key=lambda name: -(inside[name] ** 2) / counts[name])
            concepts = (
                _distinct([name for name in concepts if inside[name] > max(1, len(members) / 30)]) or concepts[:1]
            )
            typical = max(members, key=lambda at: _typicality(texts[at], said[at], concepts))
            span = next((texts[typical].nouns[name] for name in concepts if name in texts[typical].nouns), (0, 0))
            found.append(Theme(concepts, Profile.of([texts[at] for at in members]), Spot(texts[typical].row, *span)))
    return sorted(found, key=lambda theme: -theme.profile.size)


def _distinct(concepts: list[str]) -> list[str]:
    """After "battery", "battery life" adds little to a theme's name."""
    kept: list[str] = []
    for name in concepts:
        if len(kept) < NAMES and not any(f" {other} " in f" {name} " or f" {name} " in f" {other} " for other in kept):
            kept.append(name)
    return kept


def _typicality(text: Text, said: list[str], concepts: list[str]) -> float:
    shared = sum(1 / (1 + place) for place, name in enumerate(concepts) if name in said)
    return shared + 2 * text.clarity + abs(text.polarity.score) / 2
