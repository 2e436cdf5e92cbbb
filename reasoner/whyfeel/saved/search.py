"""Finds the texts of a collection that answer a question."""

import difflib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.saved.about import SIGNS, About, Link, Stance
from whyfeel.saved.briefs import Brief
from whyfeel.saved.census import Census
from whyfeel.saved.collection import Collection, Item
from whyfeel.saved.conditions import Condition, all_hold, cell_text
from whyfeel.saved.copies import Copy, describe_copies
from whyfeel.saved.dates import DateOrder, read_dates
from whyfeel.saved.issues import Raised

Copies = Literal["once", "keep", "only"]
Rank = tuple[int, float]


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
    issue: str | None = None
    """As `top` names it."""
    side: Literal["negative", "positive"] | None = None
    """Only complaints, or only praise."""
    copies: Copies | None = None
    """Whether to leave out reposts, repeats and near copies, to keep them, or to give them alone."""

    def in_words(self) -> str:
        """The filters that are set: `anger, about delivery, since 2025-03-01`."""
        named = {"raising": self.issue, "about": self.about, "containing": self.containing, "status": self.status}
        named |= {"since": str(self.since or ""), "until": str(self.until or "")}
        clarity = {None: "", True: "ambiguous", False: "not ambiguous"}[self.ambiguous]
        side = {None: "", "negative": "complaints only", "positive": "praise only"}[self.side]
        copies = {"keep": "with copies", "only": "copies only"}.get(self.copies or "")
        parts = (
            *self.labels,
            self.polarity,
            *(f"{n} {v}" for n, v in named.items() if v),
            *self.where,
            clarity,
            side,
            copies,
        )
        return ", ".join(filter(None, parts))

    @property
    def treatment_of_copies(self) -> Copies:
        """A question about feeling counts each voice once. One that only picks rows loses none."""
        counts = self.labels or self.polarity or self.side or self.about is not None or self.issue is not None
        return self.copies or ("once" if counts else "keep")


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
    _: KW_ONLY
    census: Census
    labels: Sequence[str] = ()
    """Those that were asked for."""
    raised: dict[int, list[Raised]] = field(default_factory=dict)
    """By row, the issues that were asked for."""
    copies: dict[int, Copy] = field(default_factory=dict)
    """Those that passed the filters, unless copies were to be kept."""

    def briefs(self) -> list[Brief]:
        """In the input's order."""
        rows = set(self.rows)
        return [brief for brief in self.census.hold() if brief.row in rows]

    def grounds(self, item: Item) -> list[str]:
        """Why a text was found, where its result does not show it: the issue that it raises, or what it copies."""
        raised = (
            f'{e.name}: "{" ".join(item.result.text[e.start : e.end].split())}"' for e in self.raised.get(item.row, ())
        )
        copy = self.copies.get(item.row)
        return [*raised, *([f"{copy.kind} of row {copy.original}"] if copy else [])]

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


def search(collection: Collection, census: Census, query: Query) -> Found:
    labels, about = (
        [label_named(name) for name in query.labels],
        None if query.about is None else census.about(query.about),
    )
    found = Found(collection, [], about, census=census, labels=labels)
    if about and not about.known:
        found.notes.append(f"The graph does not know {query.about!r}, so only that very word was looked for.")
    conditions: dict[str, list[Condition]] = {}
    for condition in map(Condition.read, query.where):
        conditions.setdefault(collection.column(condition.column), []).append(condition)
    raised = _raising(census, query)
    briefs = _in_period(collection, census, query, found.notes) if query.since or query.until else census.briefs()
    briefs = _noting_non_numbers(collection, briefs, conditions, found.notes) if conditions else briefs
    ranks = {
        brief.row: rank
        for brief in briefs
        if query.status in (None, brief.status)
        and query.ambiguous in (None, brief.ambiguous)
        and (raised is None or brief.row in raised)
        and (not query.containing or query.containing.casefold() in brief.text.casefold())
        and (not conditions or all(all_hold(tests, collection.value(brief, c)) for c, tests in conditions.items()))
        and (rank := _rank(brief, labels, query.polarity, about)) is not None
    }
    if query.treatment_of_copies != "keep":
        ranks = _sorting_out_copies(ranks, found, only=query.copies == "only")
    found.raised = raised or {}
    strength = {row: max(each.strength for each in found.raised[row]) for row in ranks if row in found.raised}
    found.rows = sorted(ranks, key=lambda row: (ranks[row], strength.get(row, 0)), reverse=True)
    if about and (labels or query.polarity):
        direct = sum(rank[0] == (len(labels) or 1) for rank in ranks.values())
        if direct < len(ranks):
            found.notes.append(
                f"Aimed at {query.about!r} itself: {direct:,}, listed first. "
                f"Mentioning it, and found by overall tone: {len(ranks) - direct:,}."
            )
    return found


def _raising(census: Census, query: Query) -> dict[int, list[Raised]] | None:
    """By row, the issues that were asked for."""
    if query.issue is None and query.side is None:
        return None
    issues = census.issues
    if query.issue is None:
        raised = {brief.row: list(issues.of(brief.row)) for brief in census.briefs()}
    elif not (raised := issues.named(query.issue)):
        raised = next(filter(None, map(issues.named, census.situations_in(query.issue))), {})
        if not raised and not census.catalogue.lexicon.knowledge.senses(query.issue):
            close = difflib.get_close_matches(query.issue.casefold(), issues.names, 3, 0.5)
            remedy = f"Try {', '.join(map(repr, close))}." if close else "whyfeel top lists those that they raise."
            raise WhyfeelError(f"These texts raise no issue called {query.issue!r}. {remedy}")
    sided = ((row, [each for each in found if query.side in (None, each.side)]) for row, found in raised.items())
    return {row: found for row, found in sided if found}


def _sorting_out_copies(ranks: dict[int, Rank], found: Found, *, only: bool) -> dict[int, Rank]:
    copies = found.census.copies
    found.copies = {row: copies[row] for row in ranks if row in copies}
    if found.copies and not only:
        found.notes.append(
            f"Counted once: left out {describe_copies(found.copies.values())}. "
            "List them with find --copies only, or count them with --copies keep."
        )
    return {row: rank for row, rank in ranks.items() if (row in copies) == only}


def _noting_non_numbers(
    collection: Collection, briefs: Iterable[Brief], conditions: dict[str, list[Condition]], notes: list[str]
) -> Iterator[Brief]:
    odd: dict[str, list[str]] = {}
    for brief in briefs:
        for column, tests in conditions.items():
            if any(test.cannot_judge(value := collection.value(brief, column)) for test in tests):
                odd.setdefault(column, []).append(cell_text(value)[:40])
        yield brief
    notes += [f"Left out {len(v):,} whose {column} is not a number, such as {v[0]!r}." for column, v in odd.items()]


def _rank(brief: Brief, labels: list[str], polarity: str | None, about: About | None) -> Rank | None:
    """None for a text that does not match. One that judges the thing asked about comes before one that mentions it."""
    if (about and not about.holds(brief)) or (polarity and brief.status != "ok"):
        return None
    if not labels and not polarity:
        return 0, 0
    stance = about.stance(brief) if about else Stance([], {brief.polarity}, set(brief.labels))
    if (polarity and polarity not in stance.sides) or not stance.labels.issuperset(labels):
        return None
    if not labels:
        return bool(stance.verdicts), SIGNS[polarity or "neutral"] * brief.score
    direct = sum(any(label in verdict.labels for verdict in stance.verdicts) for label in labels)
    return direct, sum(brief.labels.get(label, 0) for label in labels)


def _in_period(collection: Collection, census: Census, query: Query, notes: list[str]) -> Iterator[Brief]:
    first, last = query.since or date.min, query.until or date.max
    if first > last:
        raise WhyfeelError("--since must not be later than --until.")
    briefs = census.hold()
    if not (dates := read_dates(collection, briefs, query.date_column, query.date_order)):
        raise WhyfeelError(
            f"{collection.name} has no column of dates. Found: {', '.join(collection.columns[:100])}. "
            "Name one with --date-column."
        )
    if undated := len(briefs) - len(dates.times):
        notes.append(f"Left out {undated:,} with no readable date in the column {dates.column}.")
    return (brief for brief in briefs if brief.row in dates.times and first <= dates.times[brief.row].date() <= last)
