"""The scale of a lexicon's ratings, and the rows at its foot that are no ratings.

Figures on both sides of 0 show where neutral is. Figures that are all positive do not: on a scale from 0 to 1, 1 to 5
or 1 to 9, the low ones are bad.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from whyfeel.core.aliases import aliases, key
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.tablewords import table_words
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import Note, figure, polarity

T = TypeVar("T")
FEW = 10
"""Fewer ratings than this may well be all positive."""


class Scale:
    """The user's scale or, where none was given, an assumed one that `confirm` holds against the figures."""

    def __init__(self, source: ImportFile, worst: float, best: float) -> None:
        self._file, self._given = source.name, source.ratings is not None
        self.worst, self.best = source.ratings or (worst, best)
        self._figures: list[float] = []

    def polarity(self, text: str) -> float:
        """From −1 to 1, for a rating or for a word such as "negative"."""
        if key(text) in aliases().polarities:
            return polarity(text)
        if not text.rstrip().endswith("%"):
            self._figures.append(figure(text, -1e9, 1e9))
        value = figure(text, min(self.worst, self.best), max(self.worst, self.best))
        return round(2 * (value - self.worst) / (self.best - self.worst) - 1, 4)

    def confirm(self, *, signed: bool) -> None:
        """`signed` says that the figures are called polarities, which have a sign by their nature."""
        if self._given or not (figures := self._figures):
            return
        low, high = min(figures), max(figures)
        inside = [value for value in figures if self.worst <= value <= self.best]
        outside = len(figures) - len(inside)
        # One figure out of range among fractions is a slip, and is reported as its line's fault.
        wider = 6 * outside > len(figures) and (outside > 1 or set(inside) <= {0, 1})
        spans = len(figures) >= FEW or (len(figures) > 2 and low <= 0.25 and high >= 0.75)
        if wider or (self.worst < 0 <= low and high > 0 and (spans or not signed)):
            strongest = f"{max(-low, high, 1):g}"
            example = f"{low:g} {high:g}" if high > 1 else "0 1"
            raise WhyfeelError(
                f"The ratings in {self._file} run from {low:g} to {high:g}, which does not show their scale. Give the "
                f"worst and the best possible, as in --ratings {example}. If 0 is neutral, give the strongest "
                f"possible, as in --scale {strongest}."
            )


def without_totals(
    rows: Iterable[tuple[int, T]], term: Callable[[T], str], notes: list[Note]
) -> Iterator[tuple[int, T]]:
    """Leaves out closing rows such as "Total". Anywhere else the word is a term like any other."""
    held: list[tuple[int, T]] = []
    last = ""
    for line, row in rows:
        name = term(row).strip().rstrip(":")
        stands_out = name[:1].isupper() and not last[:1].isupper()
        if last and (name.lower() in table_words().totals or (stands_out and name.lower() in table_words().statistics)):
            held.append((line, row))
        else:
            yield from (*held, (line, row))
            held, last = [], name or last
    notes += [Note(f"Line {line}, {term(row).strip()!r}, was left out as a row of totals.") for line, row in held]
