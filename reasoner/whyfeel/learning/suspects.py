"""The concepts behind the misses, each with the edits that might mend them. Nothing is tried here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from whyfeel.analysis.compose.piece import Piece
from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import headword
from whyfeel.core.ontology import DYADS
from whyfeel.fitting.traces import parse_all, read_all
from whyfeel.learning.coding import CodedTexts
from whyfeel.learning.misses import Verdict, verdicts
from whyfeel.learning.scores import SIGNS, Pairs
from whyfeel.workspace.codes import as_example
from whyfeel.workspace.naming import code_concept
from whyfeel.workspace.statements import COUNTEREXAMPLE, EXAMPLE

SIGN_OF = {label: sign for sign, label in SIGNS.items() if sign}
FAINTEST, LEADING, STRENGTH = 0.05, 0.2, 0.6
FEWEST_LACKING, MOSTLY, ABOVE_THE_REST = 2, 0.7, 0.25
"""A concept lacks a feeling if so many misses lack it, and it goes with the concept far more than with other texts."""


class Remedy(NamedTuple):
    """Figures to set, where none means neutral; or else a sentence for a code."""

    figures: tuple[tuple[str, float], ...] = ()
    relation: str = ""
    sentence: str = ""


class Suspect(NamedTuple):
    concept: str
    fault: str
    """`gives anger`, `lacks negative polarity`."""
    rows: frozenset[int]
    remedies: list[Remedy]


class Mentions:
    """Which concepts each text rests on, and which of them its misses are due to."""

    def __init__(self, pipeline: Pipeline, pairs: Pairs) -> None:
        self._knowledge, self._size = pipeline.knowledge, len(pairs)
        self.rows: dict[str, set[int]] = defaultdict(set)
        self._wrong: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        self._given: dict[str, set[int]] = defaultdict(set)
        self._missed: dict[str, set[int]] = defaultdict(set)
        self._said: dict[str, set[int]] = defaultdict(set)
        parsed = parse_all(pipeline, [example.text for example, _ in pairs])
        for at, (grounded, pieces, _) in enumerate(read_all(pipeline, parsed, every=True)):
            for mention in (*grounded.mentions, *(piece.mention for piece in pieces)):
                self._said[mention.concept].add(at)
                for concept in (mention.concept, *(end for edge in mention.links for end in edge[:3:2])):
                    self.rows[concept].add(at)
            for verdict in (each for each in verdicts(*pairs[at]) if each.measure != "codes"):
                self._blame(at, verdict, pieces)

    def suspects(self) -> Iterator[Suspect]:
        for concept, wrong in self._wrong.items():
            label = max(sorted(wrong), key=lambda name: len(wrong[name]))
            rows = frozenset[int]().union(*wrong.values())
            yield Suspect(concept, f"gives {_feeling(label)}", rows, list(self._corrections(concept, label)))
        for concept, said in self._said.items():
            lacking = {label: said & rows for label, rows in self._missed.items() if self._goes_with(said, label)}
            label = max(sorted(lacking), key=lambda name: len(lacking[name]), default="")
            if label and len(lacking[label]) >= FEWEST_LACKING and self._may_feel(concept):
                figure = (POLARITY, SIGN_OF[label] * STRENGTH) if label in SIGN_OF else (label, STRENGTH)
                if self._knowledge.affect(concept).get(figure[0], 0) / figure[1] < 1 / 2:
                    yield Suspect(concept, f"lacks {_feeling(label)}", frozenset(lacking[label]), [Remedy((figure,))])

    def _blame(self, at: int, verdict: Verdict, pieces: Sequence[Piece]) -> None:
        for label in verdict.given - {SIGNS[0]}:
            self._given[label].add(at)
            self._missed[label].update([at] * (label not in verdict.found))
        for label in verdict.found - verdict.given - {SIGNS[0]}:
            pushes = defaultdict[str, float](float)
            # An edit to a word settles its clause, so a word is blamed before the situation that the clause reads as.
            known = [each for each in pieces if self._knowledge.has(each.mention.concept)]
            words = [each for each in known if not each.mention.recognition and _push(each, label) >= LEADING]
            for piece in words or known:
                pushes[piece.mention.concept] += _push(piece, label)
            if pushes and pushes[concept := max(pushes, key=pushes.__getitem__)] >= FAINTEST:
                self._wrong[concept][label].add(at)

    def _corrections(self, concept: str, label: str) -> Iterator[Remedy]:
        """One wrong emotion is no reason to make "good" neutral, unless most of its texts were given no feeling."""
        felt = self._said[concept] & set[int]().union(*self._given.values())
        if label not in SIGN_OF:
            held = self._knowledge.affect(concept)
            emotions = [label] if label in held else [each for each in DYADS.get(label, ()) if each in held]
            yield from [Remedy(tuple((each, 0.0) for each in emotions))] * bool(emotions)
        elif self._goes_with(self._said[concept], opposite := SIGNS[-SIGN_OF[label]]):
            yield Remedy(((POLARITY, SIGN_OF[opposite] * STRENGTH),))
        if label in SIGN_OF or 2 * len(felt) < len(self._said[concept]):
            yield Remedy()

    def _goes_with(self, rows: set[int], label: str) -> bool:
        given = self._given.get(label, set())
        share, elsewhere = len(rows & given) / len(rows), len(given - rows) / max(self._size - len(rows), 1)
        return share >= max(MOSTLY, elsewhere + ABOVE_THE_REST)

    def _may_feel(self, concept: str) -> bool:
        word, language = headword(concept), self._knowledge.language
        return self._knowledge.has(concept) and word not in language.function_words and not language.names_people(word)


def code_suspects(pairs: Pairs, texts: CodedTexts, known: Sequence[str]) -> Iterator[Suspect]:
    """Each code is offered the miss that is most like its other misses, as an example or a counterexample."""
    rows: dict[tuple[str, str], list[int]] = defaultdict(list)
    for at, pair in enumerate(pairs):
        for _, given, found in (each for each in verdicts(*pair) if each.measure == "codes"):
            for name in (each for each in given ^ found if code_concept(each) in known):
                rows[code_concept(name), EXAMPLE if name in given else COUNTEREXAMPLE].append(at)
    for (concept, relation), missed in rows.items():
        read = [at for at in missed if texts.prepared[at].wordings]
        vectors = np.array([texts.prepared[at].vectors[-1] for at in read])
        typical = read[int((vectors @ vectors.sum(axis=0)).argmax())] if read else missed[0]
        remedy = Remedy((), relation, as_example(pairs[typical][0].text))
        yield Suspect(concept, "is missed" if relation == EXAMPLE else "is given wrongly", frozenset(missed), [remedy])


def _push(piece: Piece, label: str) -> float:
    if label in SIGN_OF:
        return SIGN_OF[label] * piece.affect.get(POLARITY, 0)
    return piece.affect.get(label, 0) + sum(piece.affect.get(each, 0) for each in DYADS.get(label, ())) / 2


def _feeling(label: str) -> str:
    return f"{label} polarity" if label in SIGN_OF else label
