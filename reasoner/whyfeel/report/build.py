"""Gathers a collection's findings and fills in the page."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from textwrap import shorten
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.core.release import VERSION
from whyfeel.core.terminal import signed
from whyfeel.report import drawing
from whyfeel.report.aspects import ENOUGH, oppositions, standouts
from whyfeel.report.comparison import compare, fed_back, suits
from whyfeel.report.documents.build import collection_page
from whyfeel.report.drivers import drivers, unknown_words
from whyfeel.report.issues import distinctive, issue_tables
from whyfeel.report.measures.sources import holds_documents
from whyfeel.report.privacy import Privacy
from whyfeel.report.quotes import Quoter
from whyfeel.saved import Collections, Query
from whyfeel.saved.conditions import cell_text
from whyfeel.saved.copies import describe_copies
from whyfeel.saved.dates import DateOrder, read_dates, says_when_written
from whyfeel.saved.library import stale_note
from whyfeel.saved.statistics import SIDES, Profile
from whyfeel.saved.subjects import subjects
from whyfeel.saved.top import render
from whyfeel.saved.top.answer import Answer
from whyfeel.saved.top.typical import Spot, Swaps

MOST_OFFERED, MOST_COPIED = 12, 6


class Report(NamedTuple):
    html: str
    notes: list[str]
    """For whoever asked for it, in sentences."""


def build_report(
    library: Collections,
    name: str,
    query: Query | None = None,
    *,
    date_column: str | None = None,
    date_order: DateOrder | None = None,
    **options: Any,
) -> Report:
    """On the texts that pass a query's filters. `options` are those of `report_on`."""
    query = query or Query()
    query = replace(query, date_column=date_column or query.date_column, date_order=date_order or query.date_order)
    return report_on(library, library.ask(name, query), **options)


def report_on(
    library: Collections,
    answer: Answer,
    *,
    by: Sequence[str] = (),
    title: str | None = None,
    show_identities: bool = False,
    swaps: Swaps | None = None,
    documents: bool | None = None,
) -> Report:
    """The same collection and options always give the same page.

    Any column may hold names, whatever it is called, so only those that are chosen have their values shown.
    `documents` chooses the page for books and conversations or that for reviews; by default the collection does.
    """
    collection, privacy, swaps = answer.collection, Privacy(masking=not show_identities), swaps or Swaps()
    texts, dates, date_column = answer.texts, answer.dates, answer.query.date_column
    columns = [collection.column(each) for each in dict.fromkeys(by)]
    filters = answer.query.in_words()
    if documents and filters:
        raise WhyfeelError("The report on documents follows each from start to end, so it takes no filters.")
    if (not filters and holds_documents(collection, answer.census.hold())) if documents is None else documents:
        html, more = collection_page(library, collection, columns, title or collection.name, privacy)
        more += ["Documents are charted along their text, so --date-column was not used."] * bool(date_column)
        return Report(html, [stale_note(collection)] * (not library.is_current(collection)) + more)
    rankings = {column: answer.ranking(column) for column in columns if texts}
    comparisons = [compare(each.groups, column, privacy) for column, each in rankings.items()]
    own, copies = fed_back(collection.columns), {} if answer.query.copies == "only" else answer.found.copies

    def caption(row: int) -> str:
        day = dates.times[row].date().isoformat() if date_column and dates and row in dates.times else ""
        group = next((each.names.get(row) for each in comparisons), "")
        group = f"{comparisons[0].column} {group}" if group and not any(map(str.isalpha, group)) else group
        return " · ".join(filter(None, (shorten(group or "", 32, placeholder="…"), day, f"row\u00a0{row}")))

    whole, judged, ranking = Profile.of(texts), subjects(texts, answer.census.vocabulary), answer.ranking()
    page = _pages().get_template("report.html.j2")
    html = page.render(
        title=privacy.heading(title or collection.name),
        collection=collection,
        chosen=len(answer.briefs) + len(copies),
        filters=privacy.masked(filters),
        current=library.is_current(collection),
        masking=privacy.masking,
        release=VERSION,
        statuses=Counter(brief.status for brief in answer.briefs),
        ambiguous=sum(text.ambiguous for text in texts),
        emotional=sum(bool(text.labels) for text in texts),
        whole=whole,
        ranking=ranking,
        issue_tables=issue_tables(ranking),
        distinctive=[(c.column, distinctive(r, c)) for r, c in zip(rankings.values(), comparisons, strict=True)],
        clusters=answer.clusters(ranking.unplaced),
        copies_in_words=describe_copies(copies.values()),
        most_copied=Counter(copy.original for copy in copies.values()).most_common(MOST_COPIED),
        dyads=[(label, count) for label, count in whole.counts.most_common() if label in DYADS],
        histogram=drawing.histogram(texts),
        subjects=judged,
        standouts={side: standouts(judged, side) for side in ("negative", "positive")},
        oppositions=oppositions(judged, swaps),
        drivers=drivers(texts, whole.emotions, judged, swaps),
        timeline=answer.timeline,
        unclear_dates=answer.unclear_dates and privacy.heading(answer.unclear_dates.column),
        comparisons=comparisons,
        fed_back=own,
        unknown=unknown_words(texts, swaps),
        swaps=swaps,
        quote_of=Quoter(collection, privacy, caption),
    )
    return Report(html, [*answer.found.notes, *_advice(answer, columns, own)])


def _advice(answer: Answer, columns: Sequence[str], own: set[str]) -> Iterator[str]:
    collection, dated_by = answer.collection, answer.dates.column if answer.dates else None
    if answer.unclear_dates:
        yield f"The report has no chart over time. {answer.unclear_dates}"
    yield from (
        f"{name} holds whyfeel's own results, so its groups are bound to differ." for name in columns if name in own
    )
    others = [] if columns else [name for name in collection.other_columns if name != dated_by and name not in own]
    if suited := [name for name in others if suits(name, {r: cell_text(v) for r, v in answer.values(name).items()})]:
        listed = ", ".join(map(shlex.quote, suited[:MOST_OFFERED]))
        yield f"To compare by a column and show its values, add --by COLUMN. These suit: {listed}."
    if not dated_by and (
        other := read_dates(collection, answer.briefs, None, "dmy", lambda c: not says_when_written(c))
    ):
        yield f"For a chart over time, add --date-column {shlex.quote(other.column)}."


@cache
def _pages() -> Environment:
    pages = Environment(
        loader=PackageLoader("whyfeel.report", "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {
        "signed": _signed,
        "percent": _percent,
        "fine": render.percent,
        "count": "{:,}".format,
        "texts": render.counted,
        "total": Counter.total,
    }
    pages.globals |= {
        "EMOTIONS": EMOTIONS,
        "DYADS": DYADS,
        "SIDES": SIDES,
        "drawing": drawing,
        "ENOUGH": ENOUGH,
        "Spot": Spot,
    }
    pages.globals |= {"describe_rise": render.describe_rise, "describe_unplaced": render.describe_unplaced}
    return pages


def _signed(value: float) -> str:
    return signed(value) if abs(value) >= 0.005 else "0.00"


def _percent(share: float) -> str:
    return "<1%" if 0.00001 < share < 0.005 else f"{share:.0%}"
