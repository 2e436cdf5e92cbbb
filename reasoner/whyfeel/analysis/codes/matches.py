"""How each part of a text stands to each code, by the code's phrases, examples and counterexamples."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from whyfeel.analysis.codes.parts import Part
from whyfeel.analysis.codes.settings import settings
from whyfeel.analysis.codes.sorter import Nearest, Sorter
from whyfeel.analysis.codes.wording import Wording, encoded
from whyfeel.analysis.ground.grounder import Grounded
from whyfeel.analysis.tidy.tidier import Tidier
from whyfeel.core.affect import Floats
from whyfeel.core.facts import Phrasing
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.codebook import Definition, codebook
from whyfeel.knowledge.phrasings import Trie, steps

SETTLED = 3.0
"""The fit of words that are nearly an example, at the least."""
IDENTICAL = 0.98


class Prepared(NamedTuple):
    parts: int
    wordings: list[Wording]
    vectors: Floats
    phrases: dict[str, dict[int, Phrasing]]


class Match(NamedTuple):
    code: Definition
    fit: float
    """By the examples, as a multiple of the code's bar."""
    fits: list[float]
    """The same for each part."""
    part: int
    whole: bool
    """Whether the text fits better as a whole than any part does."""
    nearest: Nearest | None
    phrase: Phrasing | None

    @property
    def likeness(self) -> float:
        return self.nearest.likeness if self.nearest else 0

    @property
    def settled(self) -> bool:
        """Whether a phrase or one example decides, as against the drift of all the examples."""
        return bool(self.phrase) or self.likeness >= settings().nearly_the_same

    @property
    def degree(self) -> float:
        """One half at the bar."""
        return 1.0 if self.phrase else round(self.fit**3 / (1 + self.fit**3), 4)


class Likener:
    def __init__(self, knowledge: Knowledge, tidier: Tidier) -> None:
        self.codes, self._tidier, self._language = codebook(knowledge), tidier, knowledge.language
        self._shown = [code for code in self.codes.values() if code.examples or code.counterexamples]
        self._settings, self.phrases = settings(), Trie[Phrasing]()
        for phrase in (each for code in self.codes.values() for each in code.phrases):
            self.phrases.add(steps(phrase.text, self._language), phrase)

    @cached_property
    def _sorter(self) -> Sorter:
        return Sorter(self._shown, lambda text: Wording.of_text(text, self._tidier, self._language))

    def prepare(self, texts: Sequence[Grounded], cuts: Sequence[Sequence[Part]]) -> list[Prepared]:
        """The slow step. What it gives serves any codebook with the same `outline`."""
        wordings = [self._wordings(text, cut) if self._shown else [] for text, cut in zip(texts, cuts, strict=True)]
        vectors = encoded([each for own in wordings for each in own]) if any(wordings) else np.zeros(0)
        ends = accumulate(map(len, wordings))
        return [
            Prepared(len(cut), own, vectors[end - len(own) : end], self._phrases_in(text, cut))
            for text, cut, own, end in zip(texts, cuts, wordings, ends, strict=True)
        ]

    @property
    def outline(self) -> tuple[bool, frozenset[Phrasing]]:
        return bool(self._shown), frozenset(each for code in self.codes.values() for each in code.phrases)

    def matches(self, text: Prepared) -> list[Match]:
        """Every code that the text has any likeness to, the best first."""
        phrases = dict(text.phrases)
        found = list(self._by_examples(text.wordings, text.vectors, phrases)) if text.wordings else []
        for concept, places in phrases.items():
            part = min(places)
            found.append(Match(self.codes[concept], 0, [0] * text.parts, part, False, None, places[part]))
        return sorted(found, key=lambda match: (-match.degree, -match.fit, match.code.concept))

    def _wordings(self, text: Grounded, cut: Sequence[Part]) -> list[Wording]:
        """Each part's, and last the whole text's."""
        own = [Wording.of(part.words, text.sentences[part.sentence].ending, self._language) for part in cut]
        whole = Wording.joined([Wording.of(each.words, each.ending, self._language) for each in text.sentences])
        return [*own, whole] if whole.said and own else []

    def _phrases_in(self, text: Grounded, cut: Sequence[Part]) -> dict[str, dict[int, Phrasing]]:
        """Concept → part → the phrase that it holds."""
        found: dict[str, dict[int, Phrasing]] = {}
        if not self.phrases.root:
            return found
        part_at = {(part.sentence, word.i): at for at, part in enumerate(cut) for word in part.words}
        for number, matcher in enumerate(text.matchers):
            for match in (*matcher.find(self.phrases), *matcher.find(self.phrases, loose=True)):
                if (at := part_at.get((number, match.words[0]))) is not None:
                    found.setdefault(match.value.concept, {}).setdefault(at, match.value)
        return found

    def _by_examples(
        self, wordings: list[Wording], vectors: Floats, phrases: dict[str, dict[int, Phrasing]]
    ) -> Iterator[Match]:
        """Takes the phrases of these codes out of `phrases`, since a counterexample may overrule them."""
        table = self._sorter.fits(wordings, vectors).T.tolist()
        for column, (code, scores) in enumerate(zip(self._shown, table, strict=True)):
            near, places = self._sorter.nearest(column, vectors), phrases.pop(code.concept, {})
            if self._is_denied(*near[-1], IDENTICAL):
                continue
            denied = [self._is_denied(*each, self._settings.like_a_counterexample) for each in near]
            fits = [
                0.0 if barred or not (code.examples and wording.said) else self._fit(score, like)
                for score, (like, _), barred, wording in zip(scores, near, denied, wordings, strict=True)
            ]
            worded = [at for at in places if not denied[at]]
            part = max(worded or range(len(fits) - 1), key=lambda at: fits[at])
            whole = fits[-1] > fits[part] and not worded
            if worded or any(fits):
                nearest, phrase = near[-1 if whole else part][0], places[part] if worded else None
                yield Match(code, max(fits), fits[:-1], part, whole, nearest, phrase)

    def _is_denied(self, like: Nearest, unlike: Nearest | None, least: float) -> bool:
        return unlike is not None and unlike.likeness >= max(least, like.likeness)

    def _fit(self, score: float, like: Nearest) -> float:
        if like.likeness >= self._settings.nearly_the_same:
            return max(score, round(SETTLED * like.likeness, 3))
        return max(score, 0.0) if like.likeness >= self._settings.least_likeness else 0.0
