"""Measures a pipeline's results against people's labels."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import StatisticsError, correlation, fmean
from typing import Any

from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.affect import POLARITY
from whyfeel.core.result import Result
from whyfeel.fitting.traces import CHUNK
from whyfeel.learning.labels import Example

SIGNS = {-1: "negative", 0: "neutral", 1: "positive"}
Pairs = Sequence[tuple[Example, Result]]


@dataclass(frozen=True)
class Part:
    figure: float
    rows: int
    """How many rows have this label."""
    precision: float | None = None
    recall: float | None = None


@dataclass(frozen=True)
class Score:
    """One measure, which is the mean of its parts."""

    method: str
    parts: dict[str, Part]

    @property
    def figure(self) -> float:
        return round(fmean(part.figure for part in self.parts.values()), 4)

    def to_dict(self) -> dict[str, Any]:
        return {"method": self.method, "figure": self.figure, "parts": {n: vars(p) for n, p in self.parts.items()}}


def score(pipeline: Pipeline, examples: Sequence[Example]) -> dict[str, Score]:
    return scores_of(paired(pipeline, examples))


def paired(pipeline: Pipeline, examples: Sequence[Example]) -> Pairs:
    return list(zip(examples, _results(pipeline, [example.text for example in examples]), strict=True))


def claimed_codes(example: Example, result: Result) -> list[str]:
    """The result's codes. One above them counts where it was given, and is no error where it was not."""
    return [name for each in result.codes for name in (each.code, *filter(example.codes.get, each.parents))]


def scores_of(pairs: Pairs) -> dict[str, Score]:
    """Every measure that the labels allow: `labels`, `choice`, `intensity`, `polarity`, `valence` and `codes`."""
    correlations = _correlations(pairs)
    valence = {POLARITY: correlations.pop(POLARITY)} if POLARITY in correlations else {}
    scores = {
        "labels": Score("macro-F1 of the labels", _f1([(e.labels, r.labels) for e, r in pairs])),
        "choice": Score("macro-F1 of the highest degree", _choices(pairs)),
        "intensity": Score("mean Pearson r of the degree", correlations),
        "polarity": Score("mean recall of the polarity label", _recalls(pairs)),
        "valence": Score("Pearson r of the polarity score", valence),
        "codes": Score("macro-F1 of the codes", _f1([(e.codes, claimed_codes(e, r)) for e, r in pairs])),
    }
    return {name: each for name, each in scores.items() if each.parts}


def _results(pipeline: Pipeline, texts: Sequence[str]) -> Iterator[Result]:
    for start in range(0, len(texts), CHUNK):
        yield from pipeline.analyze(texts[start : start + CHUNK], proofs=False)


def _f1(judged: Sequence[tuple[dict[str, bool], Sequence[str]]]) -> dict[str, Part]:
    parts = {}
    for name in sorted({name for labels, _ in judged for name, present in labels.items() if present}):
        cases = [(labels[name], name in claims) for labels, claims in judged if name in labels]
        hits, true, claimed = sum(map(all, cases)), *map(sum, zip(*cases, strict=True))
        precision, recall = round(hits / max(claimed, 1), 4), round(hits / true, 4)
        parts[name] = Part(round(2 * hits / (true + claimed), 4), true, precision, recall)
    return parts


def _choices(pairs: Pairs) -> dict[str, Part]:
    """Only where every text has exactly one of several emotions. A tie is a miss."""
    judged = []
    for example, result in pairs:
        if sum(example.labels.values()) != 1 or len(example.labels) < 2:
            return {}
        degrees = {name: (result.emotions | result.dyads)[name] for name in example.labels}
        best = [name for name, degree in degrees.items() if degree == max(degrees.values())]
        judged.append((example.labels, best if len(best) == 1 else []))
    return _f1(judged)


def _correlations(pairs: Pairs) -> dict[str, Part]:
    points = defaultdict(list)
    for example, result in pairs:
        found = result.emotions | result.dyads | {POLARITY: result.polarity.score}
        for name, degree in example.degrees.items():
            points[name].append((degree, found[name]))
    return {name: Part(_pearson(points[name]), len(points[name])) for name in sorted(points)}


def _pearson(points: list[tuple[float, float]]) -> float:
    try:
        return round(correlation([x for x, _ in points], [y for _, y in points]), 4)
    except StatisticsError:  # a constant correlates with nothing
        return 0.0


def _recalls(pairs: Pairs) -> dict[str, Part]:
    judged = [(SIGNS[e.sign], r.polarity.label) for e, r in pairs if e.sign is not None]
    parts = _f1([({name: name == true for name in SIGNS.values()}, [claim]) for true, claim in judged])
    return {name: Part(part.recall or 0.0, part.rows, part.precision, part.recall) for name, part in parts.items()}
