"""Groups missing terms that are used alike."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import csr_array, diags_array
from scipy.spatial.distance import squareform

from whyfeel.learning.contexts import Contexts
from whyfeel.learning.walk import positive_pmi

ALIKE = 0.25
"""The mean cosine between the terms of one cluster."""
DOUBT = 5


class Space:
    """Terms as vectors of their grammatical features, weighted by mutual information against those of known words."""

    def __init__(self, contexts: Contexts, terms: Sequence[str]) -> None:
        self._rows = {term: at for at, term in enumerate(terms)}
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
        lengths = np.sqrt(seen / (seen + DOUBT))
        unit = csr_array(diags_array(lengths / np.sqrt(weighted.power(2).sum(axis=1) + 1e-9)) @ weighted)
        self._terms = unit[: len(terms)]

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


def _outer(features: Counter[str], term: str) -> dict[str, int]:
    """Less a compound's own first word: "car chase" and "car alarm" are not alike."""
    return {feature: count for feature, count in features.items() if feature != f"has compound {term.split()[0]}"}
