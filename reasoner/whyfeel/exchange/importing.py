"""Recognises a file's format, and imports it as one entry of the log."""

import os
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.host import no_collection
from whyfeel.exchange import editsfile, readback
from whyfeel.exchange.importers import conceptnet, liwc, nrc, ontology, senticnet, senticnet_rdf, spreadsheet, vader
from whyfeel.exchange.importers.collector import Collector
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import Fault, Format, OwnFormat
from whyfeel.workspace.changes import AddEdge, AddPhrasing, Change, Credit, SetFigure
from whyfeel.workspace.editor import Editor
from whyfeel.workspace.live import Live
from whyfeel.workspace.log import Entry

FORMATS: dict[str, Format | OwnFormat] = {
    "edits": editsfile.FORMAT,
    "owl-export": readback.OWL_FORMAT,
    "graph-export": readback.GRAPH_FORMAT,
    "conceptnet": conceptnet.FORMAT,
    "senticnet": senticnet.FORMAT,
    "senticnet-rdf": senticnet_rdf.FORMAT,
    "rdf": ontology.FORMAT,
    "liwc": liwc.FORMAT,
    "nrc": nrc.FORMAT,
    "vader": vader.FORMAT,
    "spreadsheet": spreadsheet.FORMAT,
}
"""In the order in which they are tried."""
COUNTED = {SetFigure: "figures", AddEdge: "edges", AddPhrasing: "phrasings"}


@dataclass(frozen=True)
class Imported:
    format: str
    changes: list[Change]
    faults: list[Fault]
    """Bad lines and conflicting duplicates, which were left out."""
    skipped: dict[str, int]
    """Reason → how many sound statements were of no use."""
    notes: list[str]
    entry: Entry | None = None
    """None after a dry run, or where a file that whyfeel exported holds nothing new."""

    @property
    def counts(self) -> dict[str, int]:
        return dict(Counter(COUNTED.get(type(c), "other changes") for c in self.changes if not isinstance(c, Credit)))

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": self.format,
            "entry": self.entry and self.entry.id,
            "counts": self.counts,
            "faults": [fault._asdict() for fault in self.faults],
            "skipped": self.skipped,
            "notes": self.notes,
            "changes": list(map(str, self.changes)),
        }


def import_file(
    live: Live,
    file: str | os.PathLike[str],
    *,
    format: str | None = None,
    scale: float | None = None,
    ratings: tuple[float, float] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    author: str | None = None,
    reason: str = "",
    dry_run: bool = False,
) -> Imported:
    """`format` is a key of `FORMATS`. `ratings` are the worst and the best that the file could give.

    `scale=5` is short for `ratings=(-5, 5)`.
    """
    if ratings and (scale is not None or not 0 < abs(ratings[1] - ratings[0]) < float("inf")):
        raise WhyfeelError("--ratings takes the worst rating and the best, as in --ratings 1 5, and no --scale.")
    source = ImportFile(Path(file), (-scale, scale) if scale else ratings, sheet, encoding)
    if format is not None and format not in FORMATS:
        raise WhyfeelError(f"There is no format called {format!r}. Choose from {', '.join(FORMATS)}.")
    if scale is not None and not 0 < scale < float("inf"):
        raise WhyfeelError("The scale is the strongest rating that the file could give, such as 5 for −5 to 5.")
    if not source.head.strip():
        raise WhyfeelError(f"{source.name} is empty.")
    format = format or next(name for name, each in FORMATS.items() if each.recognises(source))
    with no_collection():
        found = _read(live, source, format)
    if not found.counts:
        if isinstance(FORMATS[format], OwnFormat) and not found.faults:
            return found
        why = [
            *map(str, found.faults[:5]),
            *(f"skipped {count:,} × {reason}" for reason, count in found.skipped.items()),
        ]
        raise WhyfeelError("\n".join([f"{source.name}, read as {FORMATS[format].title}, has nothing to import.", *why]))
    if dry_run:
        return found
    entry = Editor(live).commit(found.changes, kind=_kind(format), author=author, reason=reason, source=source.name)
    return replace(found, entry=entry)


def _kind(format: str) -> Literal["edit", "import"]:
    return reader.kind if isinstance(reader := FORMATS[format], OwnFormat) else "import"


def _read(live: Live, source: ImportFile, format: str) -> Imported:
    pipeline = live.pipeline
    collector = Collector(pipeline.lexicon)
    reader = FORMATS[format]
    numbered = collector.collect(reader.read(source, live) if isinstance(reader, OwnFormat) else reader.read(source))
    problems = Editor(live).problems([change for _, change in numbered], kind=_kind(format))
    refused = {problem.position for problem in problems}
    changes = [change for at, (_, change) in enumerate(numbered) if at not in refused]
    faults = {*collector.faults, *(Fault(numbered[at][0], message) for at, message in problems)}
    edited = {figure.concept for figure in pipeline.knowledge.overlay.figures if figure.layer == "edited"}
    outranked = [change.concept for change in changes if isinstance(change, SetFigure) and change.concept in edited]
    if outranked and _kind(format) == "import":
        collector.notes.append(f"Edits outrank {len(outranked):,} of the figures, such as that of {outranked[0]}.")
    return Imported(format, changes, sorted(faults), dict(collector.skipped.most_common()), collector.notes)
