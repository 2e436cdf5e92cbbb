"""Speakers' labels, as typists and transcription services write them. A label is never part of the text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from whyfeel.files.documents.blocks import Block, ends_sentence
from whyfeel.files.documents.chapters import names_a_chapter
from whyfeel.files.documents.words import document_words

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?(?: ?[AP]M)?"
_NAME = r"[^\W\d_][\w.'’#-]{0,30}(?: [\w.'’#-]{1,30}){0,3}?"
_LISTED = rf"{_NAME}(?:, {_NAME})?"
"""Teams puts the surname first."""
_CLOCK = r"\d\d?:\d\d:\d\d"
Style = Sequence[re.Pattern[str]]
LABELS: Style = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<time>{_CLOCK})\s+From\s+(?P<name>{_NAME})\s+[Tt]o\s[^:]{{1,60}}:\s*",
        rf"(?:[\[(]?(?P<time>{_TIME})[\])]?\s+(?:- )?|\d{{1,4}}\.?\s+)?(?:>> ?)?\[?(?P<name>{_NAME})\]?"
        rf"(?: \([^\d()]{{1,40}}\))? ?:(?:\s+|$|(?=[A-Z]))(?:[\[(](?P<later>{_TIME})[\])]\s*)?",
        rf"\[?(?P<name>{_LISTED})\]?\s+[\[(]?(?P<time>{_TIME})(?:[\])]?:\s+|[\])]?:?$|[\])]\s+)",
        rf"(?P<time>{_CLOCK})\s+(?P<name>{_NAME})(?<![.])$",
        r"(?P<name>[QA])\.\s+",
    )
]
IN_A_PLAY: Style = [
    re.compile(r"(?P<name>(?:MRS?\. |DR\. )?[A-Z]{3,20}(?: [A-Z]{2,20}){0,2})(?: \([^()]*\))?(?:\.\s+|\.?$)")
]
BEFORE_A_TAB: Style = [re.compile(rf"(?P<name>{_NAME})\t\s*")]
"""A table of labelled texts looks the same, so this is tried only where the user asks for turns."""
STAMP = re.compile(rf"{_CLOCK}|[\[(]{_TIME}[\])]|(\d+):(\d\d?):(\d\d?)[.,]\d+ --> [\d:.,]+")
"""A line that only tells the time. Under a range, Teams puts the speaker's name on a line of its own."""
SURE, LIKELY = 0.6, 0.25
"""The share of paragraphs that have a label in a transcript: unasked, and where the user has said it is a document."""


class Label(NamedTuple):
    name: str
    time: str
    rest: str


def label_of(line: str, style: Style = LABELS) -> Label | None:
    for pattern in style:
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
    blocks = list(_without_furniture(blocks))
    styles = (LABELS, IN_A_PLAY) if least else (LABELS, IN_A_PLAY, BEFORE_A_TAB)
    readings = (_in_style(blocks, style) for style in styles)
    turns = max(readings, key=lambda found: sum(block.opens_turn for block in found))
    spoken = Counter(block.speaker for block in turns if block.opens_turn)
    share = spoken.total() / max(1, sum(not block.level for block in turns))
    conversation = len(spoken) > 1 and spoken.total() >= 1.5 * len(spoken)
    if spoken and (not least or (conversation and share >= least) or (least < SURE and share >= 0.8)):
        return turns
    return None


def without_title(turns: Sequence[Block]) -> list[Block]:
    """A title stands above the first speaker and is no sentence. It may have credits: "Interviewer: Sam Okoro"."""
    opening = next(at for at, block in enumerate(turns) if block.speaker)
    credits = list(takewhile(_is_credit, turns[opening:]))
    if len(credits) < len(turns) - opening and any(not block.text.isalpha() for block in credits):
        opening += len(credits)
    return [block for at, block in enumerate(turns) if at >= opening or block.level or ends_sentence(block.text)]


def _is_credit(block: Block) -> bool:
    words = block.text.split()
    named = len(words) <= 6 and not any(word[0].islower() for word in words) and not ends_sentence(block.text)
    return block.speaker.lower() in document_words().roles and (named or not block.opens_turn)


def _without_furniture(blocks: Sequence[Block]) -> Iterator[Block]:
    """Without the lines that nobody spoke: a time, or a transcription service's notice."""
    notices, since = tuple(document_words().notices), ""
    for block in blocks:
        lines = []
        for line in block.text.split("\n"):
            stamp, plain = STAMP.fullmatch(line), line.lower()
            notice = line == block.text and not ends_sentence(line) and ":" not in line.replace("://", "")
            if not stamp and not (notice and (plain.startswith(notices) or plain.endswith(notices))):
                lines.append(f"{line} ({since}):" if since and re.fullmatch(_LISTED, line) else line)
            since = ":".join(part.zfill(2) for part in stamp.groups()) if stamp and stamp[1] else ""
        if lines:
            yield block._replace(text="\n".join(lines))


def _in_style(blocks: Sequence[Block], style: Style) -> list[Block]:
    labels = (label_of(line, style) for block in blocks if not block.level for line in block.text.split("\n"))
    uses = Counter(label.name.casefold() for label in labels if label)
    if style is not LABELS:  # with no colon to show it, a label is one only if it comes again
        uses = Counter({name: count for name, count in uses.items() if count > 1})
    return list(_turns(blocks, uses, style)) if uses else []


def _turns(blocks: Sequence[Block], uses: Counter[str], style: Style) -> Iterator[Block]:
    spellings: dict[str, str] = {}
    speaker, time, opening = "", "", False
    for block in blocks:
        if block.level:
            yield block
            continue
        lines, start, before = list[str](), 0, ""
        for at, line in enumerate([*block.text.split("\n"), None]):
            label = label_of(line, style) if line else None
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
    count = uses[name.casefold()]
    return count > 1 or (count == 1 and not name[0].islower() and (not line_before or ends_sentence(line_before)))


def _is_title(name: str, uses: Counter[str]) -> bool:
    """In "Focus Group 3: housing", no other label counts along, as "Speaker 2" does with "Speaker 1"."""
    stem = name.casefold().rstrip("0123456789#")
    others = [other for other in uses if other != name.casefold()]
    alone = uses[name.casefold()] == 1 and not any(other.startswith(stem) for other in others)
    return stem.endswith(" ") and alone and len(others) > 1
