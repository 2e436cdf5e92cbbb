"""Speakers' labels, as typists and transcription services write them. A label is never part of the text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whyfeel.files.documents.blocks import Block, ends_sentence
from whyfeel.files.documents.chapters import names_a_chapter
from whyfeel.files.documents.words import document_words

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?(?: ?[AP]M)?"
_NAME = r"[^\W\d_][\w.'’#-]{0,30}(?: [\w.'’#-]{1,30}){0,3}?"
LABELS = [
    re.compile(pattern)
    for pattern in (
        rf"(?:[\[(]?(?P<time>{_TIME})[\])]?\s+(?:- )?)?(?:>> ?)?\[?(?P<name>{_NAME})\]?(?: \([^\d()]{{1,40}}\))?"
        rf" ?:(?:\s+|$|(?=[A-Z]))(?:[\[(](?P<later>{_TIME})[\])]\s*)?",
        rf"(?P<name>{_NAME})\s+[\[(]?(?P<time>{_TIME})(?:[\])]?:\s+|[\])]?:?$|[\])]\s+)",
        r"(?P<name>[QA])\.\s+",
    )
]
SURE, LIKELY = 0.6, 0.25
"""The share of paragraphs that have a label in a transcript: unasked, and where the user has said it is a document."""


class Label(NamedTuple):
    name: str
    time: str
    rest: str


def label_of(line: str) -> Label | None:
    for pattern in LABELS:
        if match := pattern.match(line):
            name, found = match["name"], match.groupdict()
            words = name.split()
            named = len(words) == 1 or not (words[0][0].islower() or words[-1][0].islower())
            fact = name.lower().rstrip("0123456789# ") in document_words().not_speakers
            if named and not fact and not names_a_chapter(name):
                return Label(name, found.get("time") or found.get("later") or "", line[match.end() :])
    return None


def as_turns(blocks: Sequence[Block], least: float) -> list[Block] | None:
    """The blocks with their speakers, if at least that share of them have a label. 0 asks for a single label."""
    labels = (label_of(line) for block in blocks if not block.level for line in block.text.split("\n"))
    uses = Counter(label.name.casefold() for label in labels if label)
    if not uses:
        return None
    turns = list(_turns(blocks, uses))
    spoken = Counter(block.speaker for block in turns if block.opens_turn)
    share = spoken.total() / max(1, sum(not block.level for block in turns))
    conversation = len(spoken) > 1 and spoken.total() >= 1.5 * len(spoken)
    if spoken and (not least or (conversation and share >= least) or (least < SURE and share >= 0.8)):
        return turns
    return None


def _turns(blocks: Sequence[Block], uses: Counter[str]) -> Iterator[Block]:
    spellings: dict[str, str] = {}
    speaker, time, opening = "", "", False
    for block in blocks:
        if block.level:
            yield block
            continue
        lines, start, before = list[str](), 0, ""
        for at, line in enumerate([*block.text.split("\n"), None]):
            label = label_of(line) if line else None
            if label and (not _is_speaker(label.name, uses, before) or (not speaker and _is_title(label.name, uses))):
                label = None
            if line is None or label:
                if text := "\n".join(lines).strip():
                    place = block.line and block.line + start
                    yield block._replace(text=text, line=place, speaker=speaker, time=time, opens_turn=opening)
                    opening = False
                lines, start = [], at
            if label:
                speaker, time, opening = spellings.setdefault(label.name.casefold(), label.name), label.time, True
            lines.append(label.rest if label else line or "")
            before = line or ""


def _is_speaker(name: str, uses: Counter[str], line_before: str) -> bool:
    """A word that a wrapped line happens to start with is not one: "thing: I was afraid"."""
    return uses[name.casefold()] > 1 or (not name[0].islower() and (not line_before or ends_sentence(line_before)))


def _is_title(name: str, uses: Counter[str]) -> bool:
    """In "Focus Group 3: housing", no other label counts along, as "Speaker 2" does with "Speaker 1"."""
    stem = name.casefold().rstrip("0123456789#")
    others = [other for other in uses if other != name.casefold()]
    alone = uses[name.casefold()] == 1 and not any(other.startswith(stem) for other in others)
    return stem.endswith(" ") and alone and len(others) > 1
