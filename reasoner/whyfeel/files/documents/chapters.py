"""Which lines are headings, and which headings open a chapter."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whyfeel.files.documents.blocks import Block, ends_sentence
from whyfeel.files.documents.words import document_words

LONGEST_HEADING, TITLE_PAGE_WORDS = 100, 60
ROMAN = r"(?=[IVXLC])C{0,3}(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})"
NUMERAL = re.compile(rf"(?:\d{{1,3}}|{ROMAN})\.?")
DIVISION = re.compile(r"([A-Z][A-Za-z]+)\s+(?:(?i:the)\s+)?([A-Za-z]+|\d+)(?:-[A-Za-z]+)?\b\s*(.*)")
NAMED, NUMBERED, UNDER = 7, 8, 9
"""The levels of headings that are known by their words, by a bare number, and by standing under one of those."""


class Chapter(NamedTuple):
    number: int
    """From 1. What comes before the first chapter is 0."""
    heading: str
    blocks: list[Block]


def names_a_chapter(line: str) -> bool:
    """ "Chapter 3", "STAVE II: The First Spirit", "Epilogue"; and not "Part two was worse." """
    words, line = document_words(), line.strip()
    if len(line) > LONGEST_HEADING:
        return False
    if line[:1].isupper() and line.rstrip(".").lower() in words.lone_divisions:
        return True
    if not (match := DIVISION.fullmatch(line)) or match[1].lower() not in words.divisions:
        return False
    numbered = match[2].lower() in words.numbers or NUMERAL.fullmatch(match[2])
    return bool(numbered) and (not match[3] or match[3][0] in ".:-–—" or _is_title(match[3]))


def _is_title(text: str) -> bool:
    if len(text) > LONGEST_HEADING or not (text[:1].isupper() or text[:1].isdigit()) or ":" in text:
        return False
    capitals = all(word[0].isupper() for word in text.split() if len(word) > 4)
    return (text.isupper() and text[-1] not in "!?") or (capitals and not ends_sentence(text) and text[-1] not in ",;")


def with_headings(blocks: Sequence[Block]) -> list[Block]:
    """Headings that only their words show to be such."""
    numerals = [block.text for block in blocks if NUMERAL.fullmatch(block.text)]
    counted = len(numerals) > 1 and numerals[0].rstrip(".") in ("1", "I") and numerals[1].rstrip(".") in ("2", "II")
    marked: list[Block] = []
    for block in blocks:
        if not block.level and not block.opens_turn:
            if names_a_chapter(block.text):
                block = block._replace(level=NAMED)
            elif counted and NUMERAL.fullmatch(block.text):
                block = block._replace(level=NUMBERED)
            elif marked and marked[-1].level in (NAMED, NUMBERED) and _is_title(block.text):
                block = block._replace(level=UNDER)
        marked.append(block)
    return marked


def chapters_of(blocks: Sequence[Block]) -> Iterator[Chapter]:
    """Headings are not text. One with no text under it, as in a table of contents, makes no chapter."""
    deepest, number, heading, body = _chapter_level(blocks), 0, "", list[Block]()
    named = [names_a_chapter(block.text) for block in blocks if 0 < block.level <= deepest]
    in_front = sum(named) > max(1, len(named) / 2)  # the book's title or its dedication is not chapter 1
    for block in blocks:
        if not block.level:
            body.append(block)
        elif block.level <= deepest:
            counts = bool(heading) and not in_front
            if body and (counts or not _is_title_page(body)):
                number += counts
                yield Chapter(number, heading, body)
            heading, body, in_front = block.text, [], in_front and not names_a_chapter(block.text)
        elif block.level == UNDER and heading and not body:
            heading = f"{heading.rstrip('.:')}: {block.text}"
    if body:
        yield Chapter(number + 1, heading, body)


def _chapter_level(blocks: Sequence[Block]) -> int:
    """That of the headings which call themselves chapters, or else the highest level that has several."""
    headings = [block for block in blocks if block.level and block.level != UNDER]
    named = Counter(block.level for block in headings if names_a_chapter(block.text))
    if named.total() > 1:
        return named.most_common(1)[0][0]
    levels = Counter(block.level for block in headings)
    return min((level for level, count in levels.items() if count > 1), default=max(levels, default=0))


def _is_title_page(blocks: Sequence[Block]) -> bool:
    short = sum(len(block.text.split()) for block in blocks) < TITLE_PAGE_WORDS
    return short and not any(block.speaker or (ends_sentence(block.text) and "©" not in block.text) for block in blocks)
