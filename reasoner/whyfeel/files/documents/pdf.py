"""The text of a PDF, without the running heads and page numbers that would land in the middle of its sentences."""

import logging
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import Any

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.documents.blocks import Block
from whyfeel.files.documents.chapters import names_a_chapter
from whyfeel.files.documents.wrapping import paragraphs_of

PAGE_NUMBER = re.compile(r"[-–\s]*(?:page )?#(?: ?(?:of|/) ?#)?[-–\s]*")
GAP = 1.3
"""A step down the page that is this many times the usual one parts two paragraphs."""
Line = tuple[str, float]
"""With its height on the page."""


def pdf_blocks(path: Path) -> tuple[list[Block], list[str]]:
    """The paragraphs, and a note of any pages that are only pictures."""
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    reader = PdfReader(path)
    if reader.is_encrypted and not reader.decrypt(""):
        raise WhyfeelError("has a password. Save a copy without one.")
    pages = _without_margins([_lines(page) for page in reader.pages])
    if not any(re.search(r"[^\W\d_]{2}", text) for page in pages for text, _ in page):
        raise WhyfeelError("has no text: it is probably a scan. Run OCR on it first, such as ocrmypdf.")
    steps = Counter(round(a - b) for page in pages for (_, a), (_, b) in pairwise(page) if a - b > 1)
    usual = min((step for step, count in steps.items() if 5 * count >= steps.total()), default=float("inf"))
    lines: list[Block] = []
    for number, page in enumerate(pages, 1):
        for (_, above), (text, height) in pairwise([*page[:1], *page]):
            lines += [Block("")] * (above - height > GAP * usual) + [Block(text, page=number)]
    bare = [number for number, page in enumerate(pages, 1) if not page]
    notes = [f"No text is on {len(bare):,} of the pages, such as page {bare[0]}. A scan needs OCR."] if bare else []
    return paragraphs_of(lines, typeset=True), notes


def _lines(page: Any) -> list[Line]:
    from ftfy.fixes import fix_latin_ligatures

    lines: list[Line] = [("", 0)]

    def visit(text: str, outer: list[float], inner: list[float], *_: object) -> None:
        for at, piece in enumerate(text.split("\n")):
            so_far, height = ("", 0.0) if at else lines.pop()
            lines.append((so_far + piece, height if so_far.strip() else inner[5] * outer[3] + outer[5]))

    whole = page.extract_text(visitor_text=visit)
    if "".join(text for text, _ in lines) != whole.replace("\n", ""):  # the visitor hears embedded forms twice
        lines = [(text, 0) for text in whole.split("\n")]
    return [(fix_latin_ligatures(text), height) for text, height in lines if text.strip()]


def _without_margins(pages: list[list[Line]]) -> list[list[Line]]:
    def shape(line: Line) -> str:
        return re.sub(r"\d+", "#", line[0].strip().lower())

    seen = Counter(each for page in pages for each in {*map(shape, page[:2] + page[-2:])})

    def is_margin(line: Line) -> bool:
        repeated = seen[shape(line)] >= max(2 if len(pages) == 2 else 3, len(pages) / 3)
        return bool(PAGE_NUMBER.fullmatch(shape(line))) or (repeated and not names_a_chapter(line[0]))

    kept = [list(page) for page in pages]
    for page in kept:
        for edge in (0, 0, -1, -1):
            if page and is_margin(page[edge]):
                del page[edge]
    return kept
