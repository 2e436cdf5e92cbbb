"""Counts of a run's records by status."""

from collections import Counter
from collections.abc import Iterable, Iterator

from whyfeel.batch.dispatch import Pair
from whyfeel.core.errors import WhyfeelError

ERRORS_SHOWN = 3
MEANINGS = {"ok": "ok", "empty": "empty", "unknown": "unknown (not understood)", "error": "with an error"}


class Tally:
    def __init__(self) -> None:
        self.statuses: Counter[str] = Counter()
        self.first_errors: list[str] = []

    def add(self, line: int, status: str, error: str | None) -> None:
        self.statuses[status] += 1
        if error and len(self.first_errors) < ERRORS_SHOWN:
            self.first_errors.append(f"Line {line}: {error}")

    def count(self, pairs: Iterable[Pair]) -> Iterator[Pair]:
        for record, result in pairs:
            self.add(record.line, result.status, result.error)
            yield record, result

    def summary(self) -> str:
        total = self.statuses.total()
        if not total:
            return "It holds no records."
        counts = (f"{self.statuses[status]:,} {words}" for status, words in MEANINGS.items() if self.statuses[status])
        return "\n  ".join([f"{total:,} record{'s' * (total != 1)}: {', '.join(counts)}.", *self.first_errors])

    def require_a_text(self, source: str) -> None:
        if not self.statuses["ok"]:
            raise WhyfeelError(f"{source} has nothing to analyse, so nothing was saved. {self.summary()}")
