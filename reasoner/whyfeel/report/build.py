"""Gathers a collection's findings and fills in the page."""

import shlex
from collections import Counter
from collections.abc import Sequence
from functools import cache
from textwrap import shorten
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from whyfeel.analysis.attribution.catalogue import VAGUE, WHOLE, Catalogue
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.core.release import VERSION
from whyfeel.core.terminal import signed
from whyfeel.measures.sources import holds_documents
from whyfeel.report import drawing
from whyfeel.report.aspects import oppositions, standouts, subjects
from whyfeel.report.comparison import compare, suits
from whyfeel.report.documents.build import collection_page
from whyfeel.report.drivers import drivers, unknown_words
from whyfeel.report.privacy import Privacy
from whyfeel.report.quotes import Quoter
from whyfeel.report.statistics import SIDES, Profile
from whyfeel.report.texts import read_texts
from whyfeel.report.themes import themes
from whyfeel.report.timeline import timeline
from whyfeel.saved import Collection, Collections
from whyfeel.saved.conditions import cell_text
from whyfeel.saved.dates import AmbiguousDates, DateOrder, read_dates, says_when_written
from whyfeel.saved.library import stale_note
from whyfeel.saved.rows import Brief

MOST_OFFERED = 12


class Report(NamedTuple):
    html: str
    notes: list[str]
    """For whoever asked for it, in sentences."""


def build_report(
    library: Collections,
    name: str,
    *,
    by: Sequence[str] = (),
    title: str | None = None,
    show_identities: bool = False,
    date_column: str | None = None,
    date_order: DateOrder | None = None,
    documents: bool | None = None,
) -> Report:
    """The same collection and options always give the same page.

    Any column may hold names, whatever it is called, so only those in `by` and `date_column` have their values shown.
    `documents` chooses the page for books and conversations or that for reviews; by default the collection does.
    """
    collection, privacy = library.get(name), Privacy(masking=not show_identities)
    columns, briefs = [collection.column(each) for each in dict.fromkeys(by)], list(collection.briefs())
    notes = [] if (current := library.is_current(collection)) else [stale_note(collection)]
    if holds_documents(collection, briefs) if documents is None else documents:
        html, more = collection_page(library, collection, columns, title or collection.name, privacy)
        return Report(html, notes + more)
    try:
        dates = read_dates(collection, briefs, date_column, date_order, says_when_written)
    except AmbiguousDates as error:
        dates = None
        notes.append(f"The report has no chart over time. {error}")
    texts = list(read_texts(collection.items(), privacy))
    comparisons = [compare(texts, each, _values(collection, briefs, each), privacy) for each in columns if texts]
    notes += [] if columns else _offer(collection, briefs, dates.column if dates else None)
    if not dates and not date_column and (other := _other_dates(collection, briefs)):
        notes.append(f"For a chart over time, add --date-column {shlex.quote(other)}.")
    catalogue = Catalogue(library.pipeline_for(collection).lexicon)

    def caption(row: int) -> str:
        day = dates.times[row].date().isoformat() if date_column and dates and row in dates.times else ""
        group = next((each.names.get(row) for each in comparisons), "")
        group = f"{comparisons[0].column} {group}" if group and not any(map(str.isalpha, group)) else group
        return " · ".join(filter(None, (shorten(group or "", 32, placeholder="…"), day, f"row\u00a0{row}")))

    whole, judged = Profile.of(texts), subjects(texts)
    page = _pages().get_template("report.html.j2")
    html = page.render(
        title=privacy.heading(title or collection.name),
        collection=collection,
        current=current,
        masking=privacy.masking,
        release=VERSION,
        statuses=Counter(brief.status for brief in briefs),
        ambiguous=sum(text.ambiguous for text in texts),
        emotional=sum(bool(text.labels) for text in texts),
        whole=whole,
        dyads=[(label, count) for label, count in whole.counts.most_common() if label in DYADS],
        histogram=drawing.histogram(texts),
        subjects=judged,
        standouts={side: standouts(judged, side) for side in ("negative", "positive")},
        oppositions=oppositions(judged),
        drivers=drivers(texts, whole.emotions, judged),
        themes=themes(texts, lambda noun: not catalogue.lists(f"{noun}/n").isdisjoint((VAGUE, WHOLE))),
        timeline=dates and timeline(texts, dates),
        comparisons=comparisons,
        unknown=unknown_words(texts),
        quote_of=Quoter(collection, privacy, caption),
    )
    return Report(html, notes)


def _values(collection: Collection, briefs: Sequence[Brief], column: str) -> dict[int, str]:
    return {brief.row: cell_text(collection.value(brief, column)) for brief in briefs}


def _offer(collection: Collection, briefs: Sequence[Brief], dated_by: str | None) -> list[str]:
    others = (column for column in collection.other_columns if column != dated_by)
    suited = [shlex.quote(column) for column in others if suits(column, _values(collection, briefs, column))]
    listed = ", ".join(suited[:MOST_OFFERED])
    return [f"To compare by a column and show its values, add --by COLUMN. These suit: {listed}."] * bool(suited)


def _other_dates(collection: Collection, briefs: Sequence[Brief]) -> str | None:
    dates = read_dates(collection, briefs, None, "dmy", lambda column: not says_when_written(column))
    return dates.column if dates else None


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
        "count": "{:,}".format,
        "texts": _texts,
        "total": Counter.total,
    }
    pages.globals |= {"EMOTIONS": EMOTIONS, "DYADS": DYADS, "SIDES": SIDES, "drawing": drawing}
    return pages


def _signed(value: float) -> str:
    return signed(value) if abs(value) >= 0.005 else "0.00"


def _percent(share: float) -> str:
    return "<1%" if 0.00001 < share < 0.005 else f"{share:.0%}"


def _texts(count: int) -> str:
    return f"{count:,} text{'s' * (count != 1)}"
