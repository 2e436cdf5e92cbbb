"""How well some words fit each code: a ridge regression on the codebook's examples, with one output a code.

It is solved outright, so an edit takes effect at once. Words far from every example score near nothing, which is how a
text comes to fit no code. What each example would score if it were left out follows from the same solution, and sets
each code's bar.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import log, sqrt
from typing import NamedTuple

import numpy as np

from whyfeel.analysis.codes.settings import settings
from whyfeel.analysis.codes.wording import Wording, encoded_examples
from whyfeel.analysis.recognise.encoder import WIDTH
from whyfeel.core.affect import Floats
from whyfeel.core.facts import Example
from whyfeel.knowledge.codebook import Definition

MOST_STEMS = 1200
NAME = "the code's name"
USUAL_SCORE, LOWEST_SCORE, TRUST = 0.3, 0.05, 0.75
"""What a code's examples score is a noisy figure, so it is drawn toward the usual one, and held above the lowest."""
DENIED = -0.25
"""The score that a counterexample is pulled toward. An example's is 1."""


class Nearest(NamedTuple):
    example: Example
    likeness: float


class Sorter:
    def __init__(self, codes: Sequence[Definition], read: Callable[[str], Wording]) -> None:
        """Each of the `codes` has an example or a counterexample."""
        self._settings = settings()
        self._own = [[*code.examples, Example(code.concept, code.name, False, NAME)] for code in codes]
        texts = dict.fromkeys(each.text for own in self._own for each in own[:-1])
        texts |= dict.fromkeys(code.name for code in codes)
        shown = len(texts)
        texts |= dict.fromkeys(each.text for code in codes for each in code.counterexamples)
        row, wordings = {text: at for at, text in enumerate(texts)}, list(map(read, texts))
        counts = Counter(stem for each in wordings for stem in sorted(each.stems))
        self._rarest = log(len(texts) + 1) + 1
        self._rarity = {stem: self._rarest - log(count + 1) for stem, count in counts.items()}
        self._column = {stem: WIDTH + at for at, (stem, _) in enumerate(counts.most_common(MOST_STEMS))}
        vectors = encoded_examples(wordings)
        self._all = [[*own, *code.counterexamples] for own, code in zip(self._own, codes, strict=True)]
        self._vectors = [vectors[[row[each.text] for each in sentences]] for sentences in self._all]
        features = self._features(wordings, vectors)
        denied = [[row[each.text] for each in code.counterexamples] for code in codes]
        self._weights = self._solve(codes, features, row, shown, denied)

    def fits(self, wordings: Sequence[Wording], vectors: Floats) -> Floats:
        """Wordings × codes: the score as a multiple of the code's bar."""
        fits: Floats = (self._features(wordings, vectors) @ self._weights).round(3)
        return fits

    def nearest(self, code: int, vectors: Floats) -> list[tuple[Nearest, Nearest | None]]:
        """For each vector, the code's nearest example and its nearest counterexample."""
        sentences, size, found = self._all[code], len(self._own[code]), []
        for cosines in (vectors @ self._vectors[code].T).round(3):
            best = int(cosines[:size].argmax())
            worst = size + int(cosines[size:].argmax()) if len(sentences) > size else None
            against = None if worst is None else Nearest(sentences[worst], round(cosines.item(worst), 3))
            found.append((Nearest(sentences[best], round(cosines.item(best), 3)), against))
        return found

    def _features(self, wordings: Sequence[Wording], vectors: Floats) -> Floats:
        share = self._settings.share_of_words
        features = np.zeros((len(wordings), WIDTH + len(self._column)))
        features[:, :WIDTH] = vectors * sqrt(1 - share)
        for row, wording in zip(features, wordings, strict=True):
            rarities = {stem: self._rarity.get(stem, self._rarest) for stem in sorted(wording.stems)}
            scale = sqrt(share / (sum(each**2 for each in rarities.values()) or 1))
            for stem in rarities.keys() & self._column.keys():
                row[self._column[stem]] = rarities[stem] * scale
        return features

    def _solve(
        self, codes: Sequence[Definition], features: Floats, row: dict[str, int], shown: int, denied: list[list[int]]
    ) -> Floats:
        """The first `shown` rows are examples and names. A code's counterexample says nothing of the other codes."""
        s, column = self._settings, {code.concept: at for at, code in enumerate(codes)}
        own, wanted = np.zeros((shown, len(codes)), bool), np.zeros((shown, len(codes)))
        counts, known = np.ones(shown), features[:shown]
        for at, code in enumerate(codes):
            rows = [row[each.text] for each in self._own[at]]
            own[rows, at], counts[rows[-1]] = True, s.weight_of_a_name
            wanted[np.ix_(rows, [at, *(column[each] for each in code.above if each in column)])] = 1
        weighed = known.T * counts
        inverse = np.linalg.inv(weighed @ known + s.smoothing * np.eye(known.shape[1]))
        weights: Floats = inverse @ (weighed @ wanted)
        leverage = ((known @ inverse) * weighed.T).sum(axis=1, keepdims=True)
        left_out = wanted - (wanted - known @ weights) / (1 - leverage)
        usual = (left_out * own).sum(axis=0) / own.sum(axis=0)
        usual = np.maximum((usual + usual.mean()) / 2, LOWEST_SCORE) ** TRUST * USUAL_SCORE ** (1 - TRUST)
        for at, rows in enumerate(denied):
            if rows:
                spread = inverse @ features[rows].T
                overlap = features[rows] @ spread + np.eye(len(rows)) / s.weight_of_a_counterexample
                weights[:, at] += spread @ np.linalg.solve(overlap, DENIED - features[rows] @ weights[:, at])
        weights /= usual * (s.bar + s.bar_for_few_codes / sqrt(len(codes)))
        return weights
