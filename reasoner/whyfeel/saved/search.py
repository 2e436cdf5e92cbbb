"""Finds the texts of a collection that answer a question."""

import difflib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.knowledge.base import VALENCES
from whyfeel.saved.about import About, Link
from whyfeel.saved.collection import Collection, Item
from whyfeel.saved.conditions import Condition, all_hold, cell_text
from whyfeel.saved.dates import DateOrder, read_dates
from whyfeel.saved.rows import Brief

SIGNS = {"negative": -1, "neutral": 0, "positive": 1}


@dataclass(frozen=True, kw_only=True)
class Query:
    """A text must pass every filter that is set."""

    labels: Sequence[str] = ()
    """Emotions and dyads, all of which must be present."""
    about: str | None = None
    polarity: Literal["negative", "neutral", "positive"] | None = None
    ambiguous: bool | None = None
    status: Literal["ok", "empty", "unknown", "error"] | None = None
    containing: str | None = None
    where: Sequence[str] = ()
    """Conditions such as `product=kettle` and `stars<=2`."""
    since: date | None = None
    until: date | None = None
    """The last day that counts."""
    date_column: str | None = None
    date_order: DateOrder | None = None


class Match(NamedTuple):
    item: Item
    links: list[Link]
    """Why it is about what was asked for."""


@dataclass
class Found:
    collection: Collection
    rows: list[int]
    """The strongest first; in the input's order where no emotion or polarity was asked for."""
    about: About | None = None
    notes: list[str] = field(default_factory=list)
    """What the asker should know, in sentences."""

    def matches(self, offset: int = 0, limit: int | None = None) -> Iterator[Match]:
        for item in self.collection.items(self.rows[offset:][:limit]):
            yield Match(item, self.about.links(item.result) if self.about else [])


def label_named(name: str) -> str:
    name = name.strip().lower()
    if name in EMOTIONS or name in DYADS:
        return name
    forms = {form: each.name for each in EMOTIONS.values() for form in (each.mild, each.intense)}
    close = forms.get(name) or next(iter(difflib.get_close_matches(name, [*EMOTIONS, *DYADS], 1)), None)
    raise WhyfeelError(
        f"There is no emotion or dyad called {name!r}. "
        + (f"Try {close}." if close else f"Choose from {', '.join([*EMOTIONS, *DYADS])}.")
    )


def search(collection: Collection, query: Query, about: About | None) -> Found:
    found, labels = Found(collection, [], about), [label_named(name) for name in query.labels]
    if about and not about.known:
        found.notes.append(f"The graph does not know {query.about!r}, so only that very word was looked for.")
    conditions: dict[str, list[Condition]] = {}
    for condition in map(Condition.read, query.where):
        conditions.setdefault(collection.column(condition.column), []).append(condition)
    briefs = _in_period(collection, query, found.notes) if query.since or query.until else collection.briefs()
    briefs = _noting_non_numbers(collection, briefs, conditions, found.notes) if conditions else briefs
    ranks = {
        brief.row: rank
        for brief in briefs
        if query.status in (None, brief.status)
        and query.ambiguous in (None, brief.ambiguous)
        and (not query.containing or query.containing.casefold() in brief.text.casefold())
        and all(all_hold(tests, collection.value(brief, column)) for column, tests in conditions.items())
        and (rank := _rank(brief, labels, query.polarity, about)) is not None
    }
    found.rows = sorted(ranks, key=ranks.__getitem__, reverse=True)
    if about and (labels or query.polarity):
        direct = sum(rank[0] == (len(labels) or 1) for rank in ranks.values())
        if direct < len(ranks):
            found.notes.append(
                f"Aimed at {query.about!r} itself: {direct:,}, listed first. "
                f"Mentioning it, and found by overall tone: {len(ranks) - direct:,}."
            )
    return found


def _noting_non_numbers(
    collection: Collection, briefs: Iterator[Brief], conditions: dict[str, list[Condition]], notes: list[str]
) -> Iterator[Brief]:
    odd: dict[str, list[str]] = {}
    for brief in briefs:
        for column, tests in conditions.items():
            if any(test.cannot_judge(value := collection.value(brief, column)) for test in tests):
                odd.setdefault(column, []).append(cell_text(value)[:40])
        yield brief
    notes += [f"Left out {len(v):,} whose {column} is not a number, such as {v[0]!r}." for column, v in odd.items()]


def _rank(brief: Brief, labels: list[str], polarity: str | None, about: About | None) -> tuple[int, float] | None:
    """None for a text that does not match. What a text says of the thing asked about outranks its overall tone."""
    if (about and not about.holds(brief)) or (polarity and brief.status != "ok"):
        return None
    verdicts = about.verdicts(brief) if about else []
    if polarity and polarity not in ([verdict.polarity for verdict in verdicts] or [brief.polarity]):
        return None
    direct = 0
    for label in labels:
        if any(label in verdict.labels for verdict in verdicts):
            direct += 1
        elif label not in brief.labels or (verdicts and all(SIGNS[v.polarity] * VALENCES[label] < 0 for v in verdicts)):
            return None  # "quick delivery, but I hate the kettle" is not anger about delivery
    if labels:
        return direct, sum(brief.labels.get(label, 0) for label in labels)
    return (bool(verdicts), SIGNS[polarity] * brief.score) if polarity else (0, 0)


def _in_period(collection: Collection, query: Query, notes: list[str]) -> Iterator[Brief]:
    first, last = query.since or date.min, query.until or date.max
    if first > last:
        raise WhyfeelError("--since must not be later than --until.")
    briefs = list(collection.briefs())
    if not (dates := read_dates(collection, briefs, query.date_column, query.date_order)):
        raise WhyfeelError(
            f"{collection.name} has no column of dates. Found: {', '.join(collection.columns[:100])}. "
            "Name one with --date-column."
        )
    if undated := len(briefs) - len(dates.times):
        notes.append(f"Left out {undated:,} with no readable date in the column {dates.column}.")
    return (brief for brief in briefs if brief.row in dates.times and first <= dates.times[brief.row].date() <= last)
