"""Groups missing terms that are used alike, and finds the class of the known words that are used as they are."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import csr_array, diags_array
from scipy.spatial.distance import squareform

from whyfeel.affect import POLARITY
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.facts import split_name
from whyfeel.learning.contexts import Contexts
from whyfeel.learning.walk import positive_pmi

ALIKE = 0.45
"""The mean cosine between the terms of one cluster."""
NEAR, MOST_NEAR = 0.1, 8
CLIMB, FADING = 2, 0.75
"""A known word votes for itself and for the classes this many steps above it, each step counting less."""


class Space:
    """Terms and known concepts as unit vectors of their grammatical features, weighted by mutual information."""

    def __init__(self, contexts: Contexts, terms: Sequence[str], knowledge: Knowledge) -> None:
        self._contexts, self._knowledge = contexts, knowledge
        self._rows, self._concepts = {term: at for at, term in enumerate(terms)}, list(contexts.known)
        usages = [*(contexts.missing[term].features for term in terms), *contexts.known.values()]
        columns: dict[str, int] = {}
        cells = [
            (at, columns.setdefault(f, len(columns)), n) for at, used in enumerate(usages) for f, n in used.items()
        ]
        row, column, count = np.array(cells, int).reshape(-1, 3).T
        counts = csr_array((count, (row, column)), shape=(len(usages), len(columns)))
        weighted = positive_pmi(counts, counts.sum(axis=0)).multiply(counts.log1p())
        # A single shared feature of two rare words is a coincidence, so short vectors are kept short.
        unit = csr_array(diags_array(1 / np.sqrt(weighted.power(2).sum(axis=1) + 4)) @ weighted)
        self._terms, self._known = unit[: len(terms)], csr_array(unit[len(terms) :].T)

    def clusters(self, terms: Sequence[str]) -> list[list[str]]:
        """Each keeps the order of `terms`."""
        if len(terms) < 2:
            return [list(terms)]
        vectors = self._terms[[self._rows[term] for term in terms]]
        distances = squareform(np.maximum(1 - (vectors @ vectors.T).toarray(), 0), checks=False)
        found = defaultdict(list)
        for term, label in zip(terms, fcluster(linkage(distances, "average"), 1 - ALIKE, "distance"), strict=True):
            found[label].append(term)
        return list(found.values())

    def parent(self, terms: Sequence[str], kind: str, polarity: float) -> str | None:
        """What the texts say that these terms are; or else a compound's last noun; or else the class of their likes."""
        stated = sum((self._contexts.missing[term].said_to_be for term in terms), Counter[str]())
        heads = {f"{term.split()[-1]}/n" for term in terms}
        for votes in (stated, Counter(heads if len(heads) == 1 else ()), self._likes(terms, kind)):
            for concept, _ in votes.most_common():
                if self._knowledge.senses(concept) and self._knowledge.affect(concept).get(POLARITY, 0) * polarity >= 0:
                    return concept
        return None

    def _likes(self, terms: Sequence[str], kind: str) -> Counter[str]:
        likeness = (self._terms[[self._rows[term] for term in terms]] @ self._known).mean(axis=0)
        near = [at for at in np.flatnonzero(likeness >= NEAR) if split_name(self._concepts[at])[1] == kind]
        votes = Counter[str]()
        for at in sorted(near, key=lambda at: -likeness[at])[:MOST_NEAR]:
            steps = {self._concepts[at]: 0}
            for ancestor, edge in self._knowledge.graph.ancestors(self._concepts[at]).items():
                steps[ancestor] = steps[edge.subject] + 1
            votes.update({name: likeness[at] * FADING**n for name, n in steps.items() if n <= CLIMB})
        return votes
