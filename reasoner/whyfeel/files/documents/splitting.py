"""A document as rows: one for each sentence, paragraph, chapter or turn, with its place and what came before it."""

from collections.abc import Iterator, Sequence
from typing import Any

from whyfeel.files.documents.blocks import Block, Document, Split
from whyfeel.files.documents.chapters import chapters_of
from whyfeel.files.documents.sentences import sentence_spans
from whyfeel.files.rows import Place, Row

COLUMNS = ("document", "part", "chapter", "heading", "paragraph", "speaker")
LONGEST_RUN = 40
"""Cues that make one sentence. Automatic captions have no full stops at all."""


def place_columns(document: Document) -> list[str]:
    return [*COLUMNS, *(name for name in ("time", "page") if any(getattr(block, name) for block in document.blocks))]


def rows_of(document: Document, split: Split, columns: Sequence[str]) -> Iterator[Row]:
    """`columns` are those of the place that each row is to have."""
    part, paragraph, before, turn, turn_before, speaker_before = 0, 1, "", list[Block](), "", ""
    for chapter in chapters_of(document.blocks):
        for group in _groups(chapter.blocks, split):
            first, passage = group[0], _joined(group, document.kind == "cues")
            speaker = first.speaker if all(block.speaker == first.speaker for block in group) else ""
            if first.opens_turn and turn:
                turn_before, speaker_before, turn = _joined(turn, document.kind == "cues"), turn[0].speaker, []
            turn += group if split != "chapter" and document.kind != "prose" else []
            for start, end in sentence_spans(passage) if split == "sentence" else [(0, len(passage))]:
                part += 1
                found: dict[str, Any] = {
                    "document": document.name,
                    "part": part,
                    "chapter": chapter.number,
                    "heading": chapter.heading or None,
                    "paragraph": paragraph,
                    "speaker": speaker or None,
                    "time": first.time or None,
                    "page": first.page or None,
                }
                values = {name: found[name] for name in columns} | {"text": passage[start:end]}
                place = Place(document.name, part, speaker, before, passage, start, turn_before, speaker_before)
                yield Row(first.line or part, values, place=place)
                before = passage[start:end] or before
            paragraph += len(group)


def _groups(blocks: Sequence[Block], split: Split) -> list[list[Block]]:
    groups: list[list[Block]] = []
    for block in blocks:
        if groups and _belongs(block, groups[-1], split):
            groups[-1].append(block)
        else:
            groups.append([block])
    return groups


def _belongs(block: Block, group: Sequence[Block], split: Split) -> bool:
    if split == "paragraph" or split == "chapter":
        return split == "chapter"
    unfinished = block.runs_on and len(group) < LONGEST_RUN
    return unfinished or (split == "turn" and bool(block.speaker) and not block.opens_turn)


def _joined(blocks: Sequence[Block], cues: bool) -> str:
    texts = ((" " if cues and not block.opens_turn else "\n\n") + block.text for block in blocks if block.text)
    return "".join(texts).lstrip()
