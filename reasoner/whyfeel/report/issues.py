"""Which rows of a ranking the page has room for."""

from collections.abc import Iterator
from typing import NamedTuple

from whyfeel.report.comparison import Comparison
from whyfeel.saved.top.ranking import Issue, Ranking

MOST_COMPLAINTS, MOST_PRAISE, MOST_CODES, MOST_APART, MOST_RISEN = 12, 6, 40, 4, 6


class IssueTable(NamedTuple):
    heading: str
    side: str
    listed: list[Issue]
    size: int
    """How many there are, listed or not."""


def issue_tables(ranking: Ranking) -> Iterator[IssueTable]:
    """An issue that has risen is listed though it is rarer than the rest."""
    kinds = [("Complaint", "negative", MOST_COMPLAINTS), ("Praise", "positive", MOST_PRAISE)]
    for heading, side, most in [("Code", "", MOST_CODES)] if ranking.are_codes else kinds:
        issues = [issue for issue in ranking.issues if side in ("", issue.side)]
        risen = [issue for issue in issues[most:] if issue.rise][:MOST_RISEN]
        yield IssueTable(heading, side, issues[:most] + risen, len(issues))


def distinctive(ranking: Ranking, comparison: Comparison) -> list[tuple[str, list[Issue]]]:
    """For each group that the comparison shows, under its name there, what it raises more than the others do."""
    shown = ((comparison.names.get(group.texts[0].row), group) for group in ranking.groups)
    marked = ((name, [e for e in group.issues if e.apart == "more"][:MOST_APART]) for name, group in shown if name)
    return [(name, issues) for name, issues in marked if issues]
