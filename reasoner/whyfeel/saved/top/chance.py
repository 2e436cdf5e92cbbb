"""Which differences are beyond chance: a rise in time, and a group that stands apart.

Each test is exact and one-sided. Its chance is multiplied by the number of comparisons that were tried, so that a
table in which nothing happened has a flag less than one time in twenty.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Literal, NamedTuple

import numpy as np
from scipy.special import bdtrc, xlogy

LEVEL, LEAST_TEXTS, LEAST_RATIO = 0.05, 5, 1.5
LENGTHS = (1, 2, 3, 5, 7, 14, 30, 60, 10**6)
"""Of the spells that are tried, in days with texts. The last runs to the end."""


class Rise(NamedTuple):
    since: date
    until: date
    texts: int
    share: float
    before: float
    """The share in all the time before it."""


class Days:
    """The days on which some texts were written."""

    def __init__(self, days: Iterable[date]) -> None:
        self._days, totals = np.unique([day.toordinal() for day in days], return_counts=True)
        size = len(self._days)
        spells = {(start, min(start + length, size)) for start in range(1, size) for length in LENGTHS}
        self._starts, self._ends = np.array(sorted(spells), int).reshape(-1, 2).T
        self._so_far = np.concatenate([[0], np.cumsum(totals)])

    def rise(self, days: Sequence[date], tried: int) -> Rise | None:
        """The spell in which an issue, raised on these days, most surely outran its share of all the time before."""
        if len(days) < LEAST_TEXTS or not len(self._starts):
            return None
        counts = np.bincount(np.searchsorted(self._days, [day.toordinal() for day in days]), minlength=len(self._days))
        so_far = np.concatenate([[0], np.cumsum(counts)])
        earlier, total_earlier = so_far[self._starts], self._so_far[self._starts]
        inside, total = so_far[self._ends] - earlier, self._so_far[self._ends] - total_earlier
        share, before, pooled = inside / total, earlier / total_earlier, (inside + earlier) / (total + total_earlier)
        likelihood = xlogy(inside, share) + xlogy(earlier, before) - xlogy(inside + earlier, pooled)
        at = int(np.argmax(np.where(share >= LEAST_RATIO * before, likelihood, -1)))
        if not _is_more(inside[at], total[at], earlier[at], total_earlier[at], tried * len(self._starts)):
            return None
        first, last = (date.fromordinal(int(self._days[place])) for place in (self._starts[at], self._ends[at] - 1))
        return Rise(first, last, int(inside[at]), float(share[at]), float(before[at]))

    def halfway(self) -> date | None:
        """The first day of the later half of the texts."""
        middle = np.argmin(abs(self._so_far[1:-1] - self._so_far[-1] / 2)) + 1 if len(self._days) > 1 else 0
        return date.fromordinal(int(self._days[middle])) if middle else None


def apart(count: int, total: int, others: int, other_total: int, tried: int) -> Literal["more", "less"] | None:
    """Whether a group raises an issue more or less often than all other texts do."""
    if total and other_total:
        if _is_more(count, total, others, other_total, 2 * tried):
            return "more"
        if _is_more(others, other_total, count, total, 2 * tried):
            return "less"
    return None


def _is_more(count: int, total: int, others: int, other_total: int, tried: int) -> bool:
    """By chance, each text with the issue would be among the first `total` as often as any text is."""
    large = count >= LEAST_TEXTS and count / total >= LEAST_RATIO * others / other_total
    return bool(large and tried * bdtrc(int(count) - 1, int(count + others), total / (total + other_total)) < LEVEL)
