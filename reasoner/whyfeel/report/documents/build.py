"""Fills in the page. It has no script: a peak is a link, and its passages show while they are the link's target."""

import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from whyfeel.core.ontology import EMOTIONS
from whyfeel.core.release import VERSION
from whyfeel.core.terminal import safe, signed
from whyfeel.knowledge.language import Language
from whyfeel.report.measures import views
from whyfeel.report.measures.arcs import trace
from whyfeel.report.measures.baseline import shipped_baseline
from whyfeel.report.measures.charts import COLOURS, Sheet, overlay_of, sheet_of
from whyfeel.report.measures.passages import Passage, by_document
from whyfeel.report.measures.rates import Baseline, Rate, grouped, rates_of
from whyfeel.report.measures.smoothing import Window
from whyfeel.report.measures.sources import saved_passages
from whyfeel.report.measures.ties import ties_in
from whyfeel.report.privacy import Privacy
from whyfeel.report.quotes import Branch, proof_of
from whyfeel.saved import Collection, Collections

MOST_ROWS, MOST_TIES, MOST_QUOTED, LONGEST_QUOTED = 100, 15, 4, 1500


class Quoted(NamedTuple):
    text: str
    caption: str
    proof: Branch


def documents_page(
    passages: Sequence[Passage],
    language: Language,
    *,
    title: str,
    knowledge: str,
    window: Window,
    privacy: Privacy,
    by: Sequence[str] = (),
    aliases: Mapping[str, str] | None = None,
) -> str:
    """`by` names further columns to give rates for. `aliases` stand for speakers' names in the proofs."""
    proofs: dict[tuple[str, int], Quoted] = {}

    def quote(passage: Passage) -> Quoted:
        if (key := (passage.document, passage.start)) not in proofs:
            text = safe(privacy.masked(passage.text)).plain
            cut = text[:LONGEST_QUOTED] + "…" * (len(text) > LONGEST_QUOTED)
            proofs[key] = Quoted(cut, views.caption(passage), _aliased(proof_of(passage.result, privacy), aliases))
        return proofs[key]

    def drawn(sheet: Sheet, parts: Sequence[Passage]) -> dict[str, Any]:
        plot, ties = partial(views.plot, quote=quote), ties_in(parts, language)[:MOST_TIES]
        return {
            "title": sheet.title,
            "smoothing": sheet.smoothing,
            "polarity": plot(sheet.polarity, views.WIDE),
            "emotions": [plot(chart, views.SMALL) for chart in sheet.emotions],
            "people": [[plot(chart, views.HALF) for chart in pair] for pair in sheet.people],
            "ties": [(tie, [quote(each) for each in tie.passages[:MOST_QUOTED]]) for tie in ties],
        }

    passages = _masked(passages, privacy)
    documents, baseline = by_document(passages), shipped_baseline()
    arcs = [trace(parts, window) for parts in documents.values()]
    sheets = [drawn(overlay_of(arcs), ())] if len(arcs) > 1 else []
    sheets += [drawn(sheet_of(each), documents[each.document]) for each in arcs[: len(COLOURS)]]
    chapters = ["chapter"] * (len(arcs) == 1 and len(arcs[0].chapters) > 1)
    columns = dict.fromkeys(["document", *["speaker"] * any(p.speaker for p in passages), *chapters, *by])
    return (
        _pages()
        .get_template("documents.html.j2")
        .render(
            title=privacy.heading(title),
            documents=len(documents),
            words=sum(passage.words for passage in passages),
            sentences=len(passages),
            unread=sum(bool(passage.words) and not passage.understood for passage in passages),
            sheets=sheets,
            tables={column: _rates(passages, column, baseline, privacy) for column in columns if arcs},
            baseline=baseline.name,
            most_rows=MOST_ROWS,
            masking=privacy.masking,
            release=VERSION,
            knowledge=knowledge,
        )
    )


def collection_page(
    library: Collections, collection: Collection, by: Sequence[str], title: str, privacy: Privacy
) -> tuple[str, list[str]]:
    """With notes for whoever asked. Like any column, files and speakers are named only if they are in `by`."""
    passages, pipeline = saved_passages(library, collection), library.pipeline_for(collection)
    asked = ["document" if name == "file" else name for name in by]
    files, speakers = (
        {} if column in asked or not privacy.masking else _numbered([getattr(p, column) for p in passages], column)
        for column in ("document", "speaker")
    )
    files = dict.fromkeys(files, title) if len(files) == 1 else files
    naming = "file" if "file" in collection.columns else "document"
    options = [f"--by {shlex.quote(name)}" for name, hid in ((naming, len(files) > 1), ("speaker", speakers)) if hid]
    page = documents_page(
        _renamed(passages, files, speakers),
        pipeline.knowledge.language,
        title=title,
        knowledge=next((p.result.knowledge for p in passages if p.packed), collection.knowledge),
        window=Window(),
        privacy=privacy,
        by=asked,
        aliases=speakers,
    )
    return page, [f"Numbers stand for names. To show the names, add {' '.join(options)}."] * bool(options)


def _aliased(branch: Branch, aliases: Mapping[str, str] | None) -> Branch:
    """A proof names the speaker whose feeling it is."""
    if not aliases:
        return branch
    names = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(aliases, key=len, reverse=True)))})(?!\w)")
    line, source = (names.sub(lambda match: aliases[match[0]], text) for text in (branch.line, branch.source))
    return branch._replace(line=line, source=source, branches=[_aliased(each, aliases) for each in branch.branches])


def _numbered(names: Sequence[str], kind: str) -> dict[str, str]:
    return {name: f"{kind.title()} {number}" for number, name in enumerate(dict.fromkeys(filter(None, names)), 1)}


def _masked(passages: Sequence[Passage], privacy: Privacy) -> list[Passage]:
    """A chat names a stranger by phone number. Masked alike, two such speakers would become one."""
    people = [name for p in passages for name in (p.speaker, *(felt.who for felt in p.felt))]
    files = [p.document for p in passages if privacy.heading(p.document) != p.document]
    renamed = _renamed(passages, _numbered(files, "file"), _numbered([*filter(privacy.hides_value, people)], "person"))
    return [replace(passage, heading=privacy.masked(passage.heading)) for passage in renamed]


def _renamed(passages: Sequence[Passage], files: dict[str, str], people: dict[str, str]) -> list[Passage]:
    return [
        replace(
            p,
            document=files.get(p.document, p.document),
            speaker=people.get(p.speaker, p.speaker),
            felt=tuple(felt._replace(who=people.get(felt.who, felt.who)) for felt in p.felt),
        )
        for p in passages
    ]


def _rates(
    passages: Sequence[Passage], column: str, baseline: Baseline, privacy: Privacy
) -> list[tuple[str, list[Rate]]]:
    return [
        (
            privacy.masked((column == "chapter" and parts[0].heading) or name or "none"),
            [rate for rate in rates_of(parts, (), baseline) if rate.kind != "dyad"],
        )
        for (name,), parts in list(grouped(passages, [column]).items())[: MOST_ROWS + 1]
    ]


@cache
def _pages() -> Environment:
    loader = PackageLoader("whyfeel.report.documents", "page")
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    pages.filters |= {"signed": signed, "count": "{:,}".format}
    pages.globals["EMOTIONS"] = EMOTIONS
    return pages
