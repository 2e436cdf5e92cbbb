"""Recognises a file's format, and imports it as one entry of the log."""

import os
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from whyfeel.core.aliases import key
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.host import no_collection
from whyfeel.exchange import editsfile, readback, runfile
from whyfeel.exchange.importers import (
    codebook,
    conceptnet,
    liwc,
    nrc,
    ontology,
    senticnet,
    senticnet_rdf,
    spreadsheet,
    vader,
)
from whyfeel.exchange.importers.collector import Collector
from whyfeel.exchange.importers.drafting import drafted
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import Fault, Format, OwnFormat, Skipped, relation_called
from whyfeel.workspace import changes as c
from whyfeel.workspace.editor import Editor
from whyfeel.workspace.live import Live
from whyfeel.workspace.log import Entry
from whyfeel.workspace.statements import EDITABLE
from whyfeel.workspace.validate import unknown

FORMATS: dict[str, Format | OwnFormat] = {
    "edits": editsfile.FORMAT,
    "owl-export": readback.OWL_FORMAT,
    "graph-export": readback.GRAPH_FORMAT,
    "conceptnet": conceptnet.FORMAT,
    "senticnet": senticnet.FORMAT,
    "senticnet-rdf": senticnet_rdf.FORMAT,
    "rdf": ontology.FORMAT,
    "codebook": codebook.FORMAT,
    "liwc": liwc.FORMAT,
    "nrc": nrc.FORMAT,
    "vader": vader.FORMAT,
    "spreadsheet": spreadsheet.FORMAT,
}
"""In the order in which they are tried."""
RUN = "run"
"""It brings a whole log, where each of the others makes one entry."""
RESTRICTED = ("senticnet", "senticnet-rdf", "liwc", "nrc")
"""Their makers do not allow them to be passed on."""
COUNTED: dict[type, str] = {
    c.SetFigure: "figures",
    c.AddEdge: "edges",
    c.AddPhrasing: "phrasings",
    c.SetSituation: "situations",
    c.AddConcept: "names",
    c.AddCode: "codes",
    c.AddExample: "examples",
    c.KeepStatement: "kept statements",
    c.Identify: "IRIs",
    c.ListWords: "categories",
}


@dataclass(frozen=True)
class Imported:
    format: str
    changes: list[c.Change]
    faults: list[Fault]
    """Bad lines and conflicting duplicates, which were left out."""
    skipped: dict[str, int]
    """Reason → how many sound statements were of no use."""
    notes: list[str]
    entry: Entry | None = None
    """None after a dry run, or where a file that whyfeel exported holds nothing new."""
    left_out: list[Skipped] = field(default_factory=list)
    """What was skipped, each with its name, line and reason."""
    kept: list[c.Change] = field(default_factory=list)
    """An ontology's own statements and IRIs, for queries and exports."""
    brought: dict[str, int] = field(default_factory=dict)
    """What a run held."""

    @property
    def counts(self) -> dict[str, int]:
        counted = (each for each in (*self.changes, *self.kept) if not isinstance(each, c.Credit))
        return dict(Counter(COUNTED.get(type(each), "other changes") for each in counted)) | self.brought

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": self.format,
            "entry": self.entry and self.entry.id,
            "counts": self.counts,
            "faults": [fault._asdict() for fault in self.faults],
            "skipped": self.skipped,
            "left_out": [each._asdict() for each in self.left_out],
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
    relations: Mapping[str, str] | None = None,
    author: str | None = None,
    reason: str = "",
    dry_run: bool = False,
) -> Imported:
    """`format` is a key of `FORMATS`. `ratings` are the worst and the best that the file could give.

    `scale=5` is short for `ratings=(-5, 5)`. `relations` maps the file's properties onto ours: `{"cures": "Prevents"}`.
    """
    if ratings and (scale is not None or not 0 < abs(ratings[1] - ratings[0]) < float("inf")):
        raise WhyfeelError("--ratings takes the worst rating and the best, as in --ratings 1 5, and no --scale.")
    source = ImportFile(Path(file), (-scale, scale) if scale else ratings, sheet, encoding)
    if format is not None and format not in (*FORMATS, RUN):
        raise WhyfeelError(f"There is no format called {format!r}. Choose from {', '.join([*FORMATS, RUN])}.")
    if scale is not None and not 0 < scale < float("inf"):
        raise WhyfeelError("The scale is the strongest rating that the file could give, such as 5 for −5 to 5.")
    if not source.head.strip():
        raise WhyfeelError(f"{source.name} is empty.")
    source = replace(source, mapped=_mapped(relations or {}))
    if format == RUN or (not format and runfile.is_run(source)):
        return _take_in_run(live, source, dry_run)
    format = format or next(name for name, each in FORMATS.items() if each.recognises(source))
    if relations and format not in ("rdf", "spreadsheet"):
        raise WhyfeelError(f"--map is for an ontology or a spreadsheet, and {source.name} is {FORMATS[format].title}.")
    with no_collection():
        found = _read(live, source, format)
    if not found.counts:
        if isinstance(reader := FORMATS[format], OwnFormat) and reader.compared and not found.faults:
            return found
        why = [
            *map(str, found.faults[:5]),
            *(f"skipped {count:,} × {reason}" for reason, count in found.skipped.items()),
        ]
        raise WhyfeelError("\n".join([f"{source.name}, read as {FORMATS[format].title}, has nothing to import.", *why]))
    if dry_run:
        return found
    file_read = c.ReadFile(source.checksum, format, format in RESTRICTED, source.ratings, sheet, encoding)
    changes = [*[file_read] * (_kind(format) == "import"), *found.changes, *found.kept]
    entry = Editor(live).commit(changes, kind=_kind(format), author=author, reason=reason, source=source.name)
    return replace(found, entry=entry)


def _mapped(relations: Mapping[str, str]) -> dict[str, str]:
    for chosen in relations.values():
        if key(chosen) != "none" and not relation_called(chosen):
            raise WhyfeelError(unknown("relation", chosen, [*EDITABLE, "none"]))
    return {key(name): "none" if key(chosen) == "none" else chosen for name, chosen in relations.items()}


def _take_in_run(live: Live, source: ImportFile, dry_run: bool) -> Imported:
    def reread(then: Live, copy: ImportFile, format: str) -> list[c.Change]:
        return _read(then, copy, format).changes if format in RESTRICTED else []

    if live.domain:
        raise WhyfeelError(
            "A run brings the edits of every domain. Leave out --domain here, and give it when analysing."
        )
    state, notes = runfile.take_in(source, live, reread, dry_run=dry_run)
    held = {"entries": len(state.standing), "rule files": len(state.rules)} if state else {}
    last = state.entries[-1] if state and state.entries and not dry_run else None
    return Imported(RUN, [], [], {}, notes, last, brought={name: count for name, count in held.items() if count})


def _kind(format: str) -> Literal["edit", "import"]:
    return reader.kind if isinstance(reader := FORMATS[format], OwnFormat) else "import"


def _read(live: Live, source: ImportFile, format: str) -> Imported:
    pipeline = live.pipeline
    collector = Collector(pipeline.lexicon)
    reader = FORMATS[format]
    items = reader.read(source, live) if isinstance(reader, OwnFormat) else reader.read(source)
    numbered = collector.collect(drafted(items, pipeline.lexicon))
    problems = Editor(live).problems([change for _, change in numbered], kind=_kind(format))
    refused = {problem.position for problem in problems}
    changes = [change for at, (_, change) in enumerate(numbered) if at not in refused]
    faults = {*collector.faults, *(Fault(numbered[at][0], message) for at, message in problems)}
    edited = {figure.concept for figure in pipeline.knowledge.overlay.figures if figure.layer == "edited"}
    outranked = [change.concept for change in changes if isinstance(change, c.SetFigure) and change.concept in edited]
    if outranked and _kind(format) == "import":
        collector.notes.append(f"Edits outrank {len(outranked):,} of the figures, such as that of {outranked[0]}.")
    removed = pipeline.knowledge.overlay.removed_concepts if _kind(format) == "import" else ()
    if gone := [change.name for change in changes if isinstance(change, c.AddCode) and change.concept in removed]:
        collector.notes.append(f"An edit removed {', '.join(gone)}, and outranks this. Undo it to have the code back.")
    kept: list[c.Change] = []
    if format != "edits":  # whose changes must each stay after their own credit
        kept = [change for change in changes if isinstance(change, c.OntologyRecord)]
        changes = [change for change in changes if not isinstance(change, c.OntologyRecord)] if kept else changes
    skipped = dict(collector.skipped.most_common())
    return Imported(format, changes, sorted(faults), skipped, collector.notes, None, collector.left_out, kept)
