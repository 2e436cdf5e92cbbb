"""Groups missing terms that are used alike, and finds the class of the known words that are used as they are."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import csr_array, diags_array
from scipy.spatial.distance import squareform

from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import split_name
from whyfeel.knowledge.base import Knowledge
from whyfeel.learning.contexts import Contexts
from whyfeel.learning.walk import positive_pmi

ALIKE = 0.25
"""The mean cosine between the terms of one cluster."""
TERM_DOUBT, KNOWN_DOUBT = 5, 30
NEAR, MOST_NEAR = 0.05, 12
FEWEST_VOTES = 0.2
CLIMB, FADING = 3, 0.85
"""A known word votes for itself and for the classes this many steps above it, each step counting less."""
VAGUE = ("entity/n", "abstract entity/n", "physical entity/n", "object/n", "whole/n")


class Space:
    """Terms and known concepts as unit vectors of their grammatical features, weighted by mutual information."""

    def __init__(self, contexts: Contexts, terms: Sequence[str], knowledge: Knowledge) -> None:
        self._contexts, self._knowledge = contexts, knowledge
        self._rows, self._concepts = {term: at for at, term in enumerate(terms)}, list(contexts.known)
        usages = [*(_outer(contexts.missing[term].features, term) for term in terms), *contexts.known.values()]
        columns: dict[str, int] = {}
        cells = [
            (at, columns.setdefault(f, len(columns)), n) for at, used in enumerate(usages) for f, n in used.items()
        ]
        row, column, count = np.array(cells, int).reshape(-1, 3).T
        counts = csr_array((count, (row, column)), shape=(len(usages), len(columns)))
        weighted = positive_pmi(counts, counts.sum(axis=0)).multiply(counts.log1p())
        weighted = weighted @ diags_array(((counts > 0).sum(axis=0) > 1).astype(float))  # unshared, it tells nothing
        # One shared feature of two rare words is a coincidence, so a word that is seen little gets a short vector.
        seen = counts.sum(axis=1)
        lengths = np.sqrt(seen / (seen + np.repeat([TERM_DOUBT, KNOWN_DOUBT], [len(terms), len(self._concepts)])))
        unit = csr_array(diags_array(lengths / np.sqrt(weighted.power(2).sum(axis=1) + 1e-9)) @ weighted)
        self._terms, self._known = unit[: len(terms)], csr_array(unit[len(terms) :].T)

    def clusters(self, terms: Sequence[str]) -> list[list[str]]:
        """Each keeps the order of `terms`."""
        if len(terms) < 2:
            return [list(terms)]
        vectors = self._terms[[self._rows[term] for term in terms]]
        alike, rows = (vectors @ vectors.T).toarray(), {term: at for at, term in enumerate(terms)}
        for at, term in enumerate(terms):  # a compound is used just as its own words are, which proves nothing
            parts = [rows[word] for word in term.split() if word in rows]
            alike[at, parts] = alike[parts, at] = 0
        distances = squareform(np.maximum(1 - alike, 0), checks=False)
        found = defaultdict(list)
        for term, label in zip(terms, fcluster(linkage(distances, "average"), 1 - ALIKE, "distance"), strict=True):
            found[label].append(term)
        return list(found.values())

    def parent(self, terms: Sequence[str], polarity: float) -> str | None:
        """What the texts say that these terms are; or else a compound's last noun; or else the class of their likes."""
        stated = sum((self._contexts.missing[term].said_to_be for term in terms), Counter[str]())
        heads = {f"{term.split()[-1]}/n" for term in terms}
        for votes in (stated, Counter(heads if len(heads) == 1 else ()), self._likes(terms)):
            for concept, _ in votes.most_common():
                if self._knowledge.senses(concept) and self._knowledge.affect(concept).get(POLARITY, 0) * polarity >= 0:
                    return concept
        return None

    def _likes(self, terms: Sequence[str]) -> Counter[str]:
        kind = sum((self._contexts.missing[term].kinds for term in terms), Counter[str]()).most_common(1)[0][0]
        likeness = (self._terms[[self._rows[term] for term in terms]] @ self._known).mean(axis=0)
        near = [at for at in np.flatnonzero(likeness >= NEAR) if split_name(self._concepts[at])[1] == kind]
        votes = Counter[str]()
        for at in sorted(near, key=lambda at: -likeness[at])[:MOST_NEAR]:
            steps = {self._concepts[at]: 0}
            for ancestor, edge in self._knowledge.graph.ancestors(self._concepts[at]).items():
                steps[ancestor] = steps[edge.subject] + 1
            votes.update({name: likeness[at] * FADING**n for name, n in steps.items() if n <= CLIMB})
        return Counter({name: vote for name, vote in votes.items() if vote >= FEWEST_VOTES and name not in VAGUE})


def _outer(features: Counter[str], term: str) -> dict[str, int]:
    """Less a compound's own first word: "car chase" and "car alarm" are not alike."""
    return {feature: count for feature, count in features.items() if feature != f"has compound {term.split()[0]}"}
