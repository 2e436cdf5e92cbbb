"""What differs between two analyses of the same texts."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from whyfeel.core.result import Result


class Reading(NamedTuple):
    """What a reader would call the result: its labels without their figures."""

    status: str
    polarity: str
    labels: frozenset[str]
    aspects: frozenset[tuple[str, str]]
    ambiguous: bool
    codes: frozenset[str] = frozenset()

    @classmethod
    def of(cls, result: Result) -> "Reading":
        aspects = frozenset((aspect.term, aspect.polarity.label) for aspect in result.aspects)
        codes = frozenset(each.code for each in result.codes)
        return cls(result.status, result.polarity.label, frozenset(result.labels), aspects, result.ambiguous, codes)


@dataclass(frozen=True, slots=True)
class Difference:
    row: int
    text: str
    before: Reading
    after: Reading
    scores: tuple[float, float]
    """Polarity, before and after."""

    def changes(self) -> list[str]:
        """In words: `neutral → negative`, `gains anger`, `courier: positive → negative`."""
        before, after = self.before, self.after
        found = [f"{old} → {new}" for old, new in zip(before[:2], after[:2], strict=True) if old != new]
        for verb, labels in (("gains", after.labels - before.labels), ("loses", before.labels - after.labels)):
            found += [f"{verb} {', '.join(sorted(labels))}"] if labels else []
        found += [f"gains the code {code}" for code in sorted(after.codes - before.codes)]
        found += [f"loses the code {code}" for code in sorted(before.codes - after.codes)]
        for name in sorted({name for name, _ in before.aspects ^ after.aspects}):
            found.append(f"{name}: {_verdict(before.aspects, name)} → {_verdict(after.aspects, name)}")
        if before.ambiguous != after.ambiguous:
            found.append("now ambiguous" if after.ambiguous else "no longer ambiguous")
        return found

    def to_dict(self) -> dict[str, Any]:
        sides = {
            side: {"polarity": {"score": score, "label": reading.polarity}, "labels": sorted(reading.labels)}
            for side, reading, score in zip(("before", "after"), (self.before, self.after), self.scores, strict=True)
        }
        return {"row": self.row, "text": self.text, "changes": self.changes(), **sides}


@dataclass
class Differences:
    total: int = 0
    changed: list[Difference] = field(default_factory=list)
    """The texts whose labels, polarity label, aspects, codes, status or ambiguity differ."""
    moved: int = 0
    """How many others differ in their figures alone."""

    def note(self, before: Result, after: Result) -> None:
        self.total += 1
        if (old := Reading.of(before)) != (new := Reading.of(after)):
            scores = before.polarity.score, after.polarity.score
            self.changed.append(Difference(self.total, after.text, old, new, scores))
        elif (before.polarity, before.emotions, before.dyads) != (after.polarity, after.emotions, after.dyads):
            self.moved += 1

    def summary(self, verb: str = "changed") -> str:
        rest = f"; in {self.moved:,} more, only the figures differ" if self.moved else ""
        return f"{len(self.changed):,} of {self.total:,} text{'s' * (self.total != 1)} {verb}{rest}."


def _verdict(aspects: Iterable[tuple[str, str]], name: str) -> str:
    return " and ".join(sorted(label for term, label in aspects if term == name)) or "not judged"
