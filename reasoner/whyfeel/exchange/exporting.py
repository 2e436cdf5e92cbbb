"""Chooses a format, and writes the graph, one topic or the edits to a file that appears whole or not at all."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from pyoxigraph import RdfFormat

from whyfeel.core.errors import WhyfeelError
from whyfeel.exchange.editsfile import standing_edits, write_edits
from whyfeel.exchange.graphml import write_graphml
from whyfeel.exchange.rdffile import fit_for_xml, write_owl, write_rdf
from whyfeel.exchange.runfile import write_run
from whyfeel.exchange.topics import imported_concepts, neighbours, topic_concepts
from whyfeel.files.output.destination import open_destination
from whyfeel.knowledge.base import Knowledge
from whyfeel.rdf.triples import Triples
from whyfeel.workspace.fold import in_force
from whyfeel.workspace.kept import Kept
from whyfeel.workspace.live import Live

EDITS, RUN = "edits", "run"
WRITERS: dict[str, Callable[[IO[bytes], Knowledge, list[str], list[str], Kept], None]] = {
    "turtle": partial(write_rdf, syntax=RdfFormat.TURTLE),
    "ntriples": partial(write_rdf, syntax=RdfFormat.N_TRIPLES),
    "rdfxml": partial(write_rdf, syntax=RdfFormat.RDF_XML),
    "jsonld": partial(write_rdf, syntax=RdfFormat.JSON_LD),
    "owl": write_owl,
    "graphml": lambda stream, knowledge, concepts, others, _: write_graphml(stream, knowledge, concepts, others),
}
SUFFIXES = {
    ".ttl": "turtle",
    ".nt": "ntriples",
    ".rdf": "rdfxml",
    ".xml": "rdfxml",
    ".jsonld": "jsonld",
    ".json": "jsonld",
    ".owl": "owl",
    ".graphml": "graphml",
    ".yaml": EDITS,
    ".yml": EDITS,
    ".run": RUN,
}


class Exported(NamedTuple):
    format: str
    size: int
    """The number of concepts, edits or entries."""
    notes: list[str]


def export(
    live: Live, file: str | os.PathLike[str], *, format: str | None = None, topic: str | None = None
) -> Exported:
    """`format` is a value of `SUFFIXES`, by default the one for the file's name. The file `-` is standard output."""
    path = None if file == "-" else Path(file)
    format = format or (SUFFIXES.get(Path(path.name.lower().removesuffix(".gz")).suffix) if path else "turtle")
    if format not in (*WRITERS, EDITS, RUN) or not format:
        raise WhyfeelError(
            f"Name a file that ends in {', '.join(SUFFIXES)}, or choose a --format from "
            f"{', '.join([*WRITERS, EDITS, RUN])}."
        )
    state, pipeline = live.current()
    if topic is not None and format in (EDITS, RUN):
        raise WhyfeelError("That file holds every edit. Leave out --topic, or export the topic as .owl or .ttl.")
    if format == RUN:
        with open_destination(path, live.workspace.database) as destination:
            notes = write_run(destination.stream, live, state)
        return Exported(format, len(state.standing), notes)
    if format == EDITS:
        edits = standing_edits(state)
        with open_destination(path, live.workspace.database) as destination:
            write_edits(destination.stream, edits)
        lacking = sum(entry.kind in ("import", "learn") for entry, _ in state.standing) + len(state.rules)
        return Exported(
            format,
            len(edits),
            ["Imports, learned figures and rule files are not in it; a .run has all."] * bool(lacking),
        )
    knowledge, kept = pipeline.knowledge, Kept.of(state, live.domain)
    if topic is None:
        concepts, others = Triples(knowledge).concepts(), []
    else:
        concepts = topic_concepts(knowledge, topic, imported_concepts(state, live.domain, topic))
        kept = kept.about(set(concepts))
        others = sorted({*neighbours(knowledge, concepts), *filter(knowledge.has, kept.names.values())} - {*concepts})
    kept, unfit = fit_for_xml(kept) if format in ("owl", "rdfxml") else (kept, [])
    notes = [f"RDF/XML cannot name {', '.join(unfit):.500}, so those statements are not in it; .ttl has them."] * bool(
        unfit
    )
    with open_destination(path, live.workspace.database) as destination:
        WRITERS[format](destination.stream, knowledge, concepts, others, kept)
    imports = dict.fromkeys(e.source for e, _ in in_force(state.standing, live.domain) if e.kind == "import")
    caution = f"It may hold figures and edges from {', '.join(imports)}: check their terms before you pass it on."
    return Exported(format, len(concepts), notes + [caution] * bool(imports))
