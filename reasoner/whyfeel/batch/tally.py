"""Counts of a run's records by status."""

from collections import Counter
from collections.abc import Iterable, Iterator

from whyfeel.batch.dispatch import Pair

ERRORS_SHOWN = 3
MEANINGS = {"ok": "ok", "empty": "empty", "unknown": "unknown (not understood)", "error": "with an error"}


class Tally:
    def __init__(self) -> None:
        self.statuses: Counter[str] = Counter()
        self.first_errors: list[str] = []

    def count(self, pairs: Iterable[Pair]) -> Iterator[Pair]:
        for record, result in pairs:
            self.statuses[result.status] += 1
            if result.error and len(self.first_errors) < ERRORS_SHOWN:
                self.first_errors.append(f"Line {record.line}: {result.error}")
            yield record, result

    def summary(self) -> str:
        total = self.statuses.total()
        if not total:
            return "The input holds no records."
        counts = (f"{self.statuses[status]:,} {words}" for status, words in MEANINGS.items() if self.statuses[status])
        return "\n  ".join([f"{total:,} record{'s' * (total != 1)}: {', '.join(counts)}.", *self.first_errors])
