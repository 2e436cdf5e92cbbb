"""Rates per 1,000 words, with 95% intervals and z-scores, as a tidy table.

An emotion's count is the number of sentences that carry it, and a dictionary's the number of words. The interval is
Poisson's exact one. Feeling comes in bursts, so where stretches of the text differ by more than chance allows, the
interval is widened in step (quasi-Poisson).
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from statistics import fmean, stdev
from typing import Any, NamedTuple

from scipy.special import gammaincinv

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.files.names import plain_name
from whyfeel.report.measures.dictionaries import Dictionary
from whyfeel.report.measures.passages import Passage, by_document

PER, STRETCH, LEAST_STRETCHES = 1000, 250, 4
KINDS = {"emotion": (*EMOTIONS,), "polarity": ("positive", "negative"), "dyad": (*DYADS,)}
Measure = tuple[str, str]
"""Its kind, or the name of its dictionary; and its own name."""


class Norm(NamedTuple):
    mean: float
    deviation: float


class Baseline(NamedTuple):
    name: str
    norms: Mapping[Measure, Norm]


class Rate(NamedTuple):
    kind: str
    measure: str
    words: int
    found: int
    rate: float | None
    low: float | None
    high: float | None
    norm: Norm | None

    def z(self, rate: float | None) -> float | None:
        if rate is None or not self.norm or not self.norm.deviation:
            return None
        return (rate - self.norm.mean) / self.norm.deviation


class Counted(NamedTuple):
    words: Counter[str]
    """By kind: an emotion is sought only in the words that were understood."""
    counts: Counter[Measure]


def measures_of(dictionaries: Sequence[Dictionary]) -> list[Measure]:
    own = [(kind, name) for kind, names in KINDS.items() for name in names]
    return own + [(each.name, category) for each in dictionaries for category in each.categories]


def _counted(passages: Sequence[Passage], dictionaries: Sequence[Dictionary]) -> Counted:
    understood, every = sum(p.words for p in passages if p.understood), sum(p.words for p in passages)
    labels = Counter(label for passage in passages for label in passage.labels)
    counts = Counter({(kind, name): labels[name] for kind, names in KINDS.items() for name in names if labels[name]})
    for each in dictionaries:
        counts.update((each.name, name) for passage in passages for name in each.count(passage.text).elements())
    return Counted(Counter(dict.fromkeys(KINDS, understood) | {each.name: every for each in dictionaries}), counts)


def stretches(passages: Iterable[Passage], size: int) -> list[list[Passage]]:
    """Runs of whole sentences. A short remainder joins the last."""
    found: list[list[Passage]] = [[]]
    words = 0
    for passage in passages:
        if words >= size:
            found.append([])
            words = 0
        found[-1].append(passage)
        words += passage.words
    return [*found[:-2], found[-2] + found[-1]] if len(found) > 1 and words < size / 2 else found


def rates_of(passages: Sequence[Passage], dictionaries: Sequence[Dictionary], baseline: Baseline) -> Iterator[Rate]:
    parts = [_counted(stretch, dictionaries) for stretch in stretches(passages, STRETCH)]
    for measure in measures_of(dictionaries):
        pairs = [(part.counts[measure], size) for part in parts if (size := part.words[measure[0]])]
        count, words = sum(found for found, _ in pairs), sum(size for _, size in pairs)
        if not words:
            yield Rate(*measure, 0, 0, None, None, None, None)
            continue
        spread = 1.0
        if count and len(pairs) >= LEAST_STRETCHES:
            misfit = sum((found - count * size / words) ** 2 / (count * size / words) for found, size in pairs)
            spread = max(1, misfit / (len(pairs) - 1))
        low = float(gammaincinv(count / spread, 0.025)) if count else 0
        high, scale = float(gammaincinv(count / spread + 1, 0.975)), PER * spread / words
        yield Rate(*measure, words, count, PER * count / words, low * scale, high * scale, baseline.norms.get(measure))


def baseline_of(name: str, passages: Sequence[Passage], dictionaries: Sequence[Dictionary]) -> Baseline:
    """The mean and spread of its documents' rates or, if it has only one, of its stretches of 1,000 words."""
    units, unit = list(by_document(passages).values()), "documents"
    if len(units) < 2:
        units, unit = stretches(passages, PER), f"stretches of {PER:,} words"
    if len(units) < 2:
        raise WhyfeelError(f"{name} is too short for a baseline, which needs two documents or {2 * PER:,} words.")
    parts, norms = [_counted(each, dictionaries) for each in units], {}
    for measure in measures_of(dictionaries):
        if len(rates := [PER * part.counts[measure] / size for part in parts if (size := part.words[measure[0]])]) > 1:
            norms[measure] = Norm(fmean(rates), stdev(rates))
    return Baseline(f"{name}, {len(units):,} {unit}", norms)


def grouped(passages: Sequence[Passage], by: Sequence[str]) -> dict[tuple[str, ...], list[Passage]]:
    """`by` names columns, in any case."""
    known = {plain_name(name): name for passage in passages for name in passage.columns}

    def reader(name: str) -> Callable[[Passage], Any]:
        if plain_name(name) not in known:
            raise WhyfeelError(f"There is no column called {name} to group by. Found: {', '.join(known.values())}.")
        column = known[plain_name(name)]
        return lambda p: getattr(p, column) if column in ("document", "speaker") else p.columns.get(column)

    readers, groups = [reader(name) for name in by], dict[tuple[str, ...], list[Passage]]()
    for passage in passages:
        values = (read(passage) for read in readers)
        groups.setdefault(tuple("" if value is None else str(value) for value in values), []).append(passage)
    return groups


def tidy_row(rate: Rate, baseline: Baseline) -> dict[str, Any]:
    mean, deviation = rate.norm or (None, None)
    figures = {"rate": rate.rate, "low": rate.low, "high": rate.high}
    figures |= {"z": rate.z(rate.rate), "z_low": rate.z(rate.low), "z_high": rate.z(rate.high)}
    figures |= {"baseline_mean": mean, "baseline_sd": deviation}
    return (
        {"kind": rate.kind, "measure": rate.measure, "words": rate.words, "count": rate.found}
        | {name: None if value is None else round(value, 4) for name, value in figures.items()}
        | {"baseline": baseline.name if rate.norm else None}
    )
