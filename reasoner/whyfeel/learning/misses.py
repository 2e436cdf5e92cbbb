"""Where results and people's labels part: text by text, and as tables of what was taken for what."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from whyfeel.core.affect import POLARITY
from whyfeel.core.result import Result
from whyfeel.learning.labels import Example
from whyfeel.learning.scores import SIGNS, Pairs, claimed_codes

NONE = "(none)"
MIDDLE = 0.25
"""A polarity that was given as a number counts as neutral below this size."""
FAR = 0.4
"""An intensity is a miss if it is out by this much."""
Confusion = dict[str, dict[str, int]]
"""What was given → what was found → how often."""


class Verdict(NamedTuple):
    measure: str
    given: frozenset[str]
    found: frozenset[str]


@dataclass(frozen=True)
class Miss:
    line: int
    text: str
    measure: str
    """`labels`, `intensity`, `polarity` or `codes`."""
    given: tuple[str, ...]
    found: tuple[str, ...]
    """Of the labels that the file uses. For `intensity`, the side with the far higher degree names the emotion."""


def verdicts(example: Example, result: Result) -> Iterator[Verdict]:
    for measure, labels, claims in (
        ("labels", example.labels, result.labels),
        ("codes", example.codes, claimed_codes(example, result)),
    ):
        if labels:
            yield Verdict(measure, frozenset(filter(labels.get, labels)), frozenset(labels).intersection(claims))
    sign, rated = example.sign, example.degrees.get(POLARITY)
    if sign is None and rated is not None:
        sign = (rated >= MIDDLE) - (rated <= -MIDDLE)
    if sign is not None:
        yield Verdict("polarity", frozenset([SIGNS[sign]]), frozenset([result.polarity.label]))
    degrees = result.emotions | result.dyads
    if gaps := {name: given - degrees[name] for name, given in example.degrees.items() if name != POLARITY}:
        low, high = (frozenset(name for name in gaps if side * gaps[name] >= FAR) for side in (1, -1))
        yield Verdict("intensity", low, high)


def errors(example: Example, result: Result) -> int:
    return sum(len(each.given ^ each.found) for each in verdicts(example, result))


def misses(pairs: Pairs) -> list[Miss]:
    """The worst first: a polarity of the opposite sign, then by the number of labels that are wrong."""
    found = [
        Miss(example.line, example.text, measure, tuple(sorted(given)), tuple(sorted(claimed)))
        for example, result in pairs
        for measure, given, claimed in verdicts(example, result)
        if given != claimed
    ]
    return sorted(found, key=lambda miss: -len(({*miss.given} ^ {*miss.found}) - {SIGNS[0]}))


def confusions(pairs: Pairs) -> dict[str, Confusion]:
    """A text with several labels counts once for each that is right, and once for each pair of a missed and a false."""
    counts: dict[str, Counter[tuple[str, str]]] = {}
    for measure, given, found in (each for pair in pairs for each in verdicts(*pair) if each.measure != "intensity"):
        cells = counts.setdefault(measure, Counter())
        cells.update((name, name) for name in given & found)
        if given != found or not given:
            cells.update(product(given - found or [NONE], found - given or [NONE]))
    tables = {}
    for measure, cells in counts.items():
        names = sorted({name for cell in cells for name in cell}, key=lambda name: (name == NONE, name))
        tables[measure] = {row: {column: cells[row, column] for column in names} for row in names}
    return tables
