"""Passages from a file or from a saved collection. Either is read a sentence at a time, so that rates compare."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from statistics import median

from whyfeel.batch.dispatch import Run
from whyfeel.files import Record, Row, Table
from whyfeel.files.documents.sentences import sentence_spans
from whyfeel.files.records import Records, split_records
from whyfeel.report.measures.passages import Passage, by_document, passages_of
from whyfeel.saved import Collection, Collections
from whyfeel.saved.briefs import Brief

KEPT = ("chapter", "heading")
LONG, FEW = 300, 3
"""Words in a text that is a document and not a review; and so few documents that their length does not matter."""
NEVER_REVIEWS = (".docx", ".pdf", ".epub", ".srt", ".vtt")


def holds_documents(collection: Collection, briefs: Sequence[Brief]) -> bool:
    """Whether these are books, articles or conversations, whole or in parts."""
    if not (briefs := [brief for brief in briefs if brief.status == "ok"]):
        return False
    words = sum(len(brief.text.split()) for brief in briefs)
    if not {"document", "part"} <= set(collection.columns):
        typeset = sum(str(brief.columns.get("file")).lower().endswith(NEVER_REVIEWS) for brief in briefs)
        return collection.columns == ("file", "text") and (words >= LONG * len(briefs) or 2 * typeset > len(briefs))
    documents = len({str(brief.columns.get("document")) for brief in briefs})
    laid_out = any(brief.columns.get("speaker") or brief.columns.get("chapter") not in (None, 1) for brief in briefs)
    return documents <= FEW or words >= LONG * documents or laid_out


def saved_passages(library: Collections, collection: Collection) -> list[Passage]:
    """Rows that are longer than a sentence are analysed again in sentences, with today's knowledge."""
    briefs, graph = list(collection.briefs()), library.pipeline_for(collection).knowledge.graph
    split = {"document", "part", "chapter"} <= set(collection.columns)
    if split and all(len(list(sentence_spans(brief.text))) == 1 for brief in briefs):
        pairs = ((replace(record, line=row), result) for row, record, result in collection.items())
        return list(passages_of(pairs, graph))
    rows = (Row(brief.row, brief.columns | {collection.text_column: brief.text}) for brief in briefs)
    sentences = split_records(
        Records(Table(collection.name, [*collection.columns], rows), collection.text_column), "sentence"
    )
    with closing(Run(library.snapshot_for(collection), _placed(sentences) if split else sentences, proofs=True)) as run:
        return list(passages_of(run, graph))


def _placed(sentences: Iterable[Record]) -> Iterator[Record]:
    """The parts of a part keep its chapter."""
    for record in sentences:
        kept = {name: record.columns[f"input_{name}"] for name in KEPT if f"input_{name}" in record.columns}
        yield replace(record, columns=record.columns | kept)


def are_scraps(passages: Sequence[Passage]) -> bool:
    """Whether these are many texts too short for arcs of their own, as the rows of a diary in a table are."""
    sizes = [parts[-1].start + parts[-1].words for parts in by_document(passages).values()]
    return len(sizes) > 1 and median(sizes) < LONG / 3 and not any(passage.speaker for passage in passages)


def as_one(passages: Iterable[Passage], name: str) -> Iterator[Passage]:
    start = 0
    for passage in passages:
        yield replace(passage, document=name, start=start, chapter=1, heading="")
        start += passage.words
