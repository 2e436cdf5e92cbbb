"""The text of a PDF, without the running heads and page numbers that would land in the middle of its sentences."""

import logging
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.documents.blocks import Block, ends_sentence
from whyfeel.files.documents.chapters import names_a_chapter
from whyfeel.files.documents.transcripts import label_of
from whyfeel.files.documents.wrapping import paragraphs_of

PAGE_NUMBER = re.compile(r"[-–\s]*(?:page )?#(?: ?(?:of|/) ?#)?[-–\s]*")
GAP = 1.3
"""A step down the page that is this many times the usual one parts two paragraphs."""
INDENT = (4, 45)
"""In points, the least and the most by which a paragraph's first line is set in."""
STAMP_WORDS = 6
"""A scanner's app may print so many on each picture."""


class Line(NamedTuple):
    text: str
    height: float = 0
    left: float = 0


def pdf_blocks(path: Path) -> tuple[list[Block], list[str]]:
    """The paragraphs, and a note of any pages that are only pictures."""
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    reader = PdfReader(path)
    if reader.is_encrypted and not reader.decrypt(""):
        raise WhyfeelError("has a password. Save a copy without one.")
    pages = _without_margins([_lines(page) for page in reader.pages])
    words = [sum(len(re.findall(r"[^\W\d_]{2,}", line.text)) for line in page) for page in pages]
    if all(
        not count or (count <= STAMP_WORDS and page.images) for count, page in zip(words, reader.pages, strict=True)
    ):
        raise WhyfeelError("has no text: it is probably a scan. Run OCR on it first, such as ocrmypdf.")
    steps = Counter(round(a - b) for page in pages for (_, a, _), (_, b, _) in pairwise(page) if a - b > 1)
    usual = min((step for step, count in steps.items() if 5 * count >= steps.total()), default=float("inf"))
    lines: list[Block] = []
    for number, page in enumerate(pages, 1):
        edges = [left for left, count in Counter(round(line.left) for line in page).most_common(4) if count > 1]
        for above, line in pairwise([*page[:1], *page]):
            indented = any(INDENT[0] < line.left - edge < INDENT[1] for edge in edges)
            opens = above.height - line.height > GAP * usual or (indented and lines and ends_sentence(lines[-1].text))
            lines += [Block("")] * bool(opens) + [Block(line.text, page=number)]
    bare = [number for number, page in enumerate(pages, 1) if not page]
    notes = [f"No text is on {len(bare):,} of the pages, such as page {bare[0]}. A scan needs OCR."] if bare else []
    return paragraphs_of(lines, typeset=True), notes


def _lines(page: Any) -> list[Line]:
    from ftfy.fixes import fix_latin_ligatures

    lines = [Line("")]

    def visit(text: str, outer: list[float], inner: list[float], *_: object) -> None:
        for at, piece in enumerate(text.split("\n")):
            line = Line("") if at else lines.pop()
            place = line[1:] if line.text.strip() else (inner[5] * outer[3] + outer[5], inner[4] * outer[0] + outer[4])
            lines.append(Line(line.text + piece, *place))

    whole = page.extract_text(visitor_text=visit)
    if "".join(line.text for line in lines) != whole.replace("\n", ""):  # the visitor hears embedded forms twice
        lines = [Line(text) for text in whole.split("\n")]
    return [line._replace(text=fix_latin_ligatures(line.text)) for line in lines if line.text.strip()]


def _without_margins(pages: list[list[Line]]) -> list[list[Line]]:
    def shape(line: Line) -> str:
        return re.sub(r"\d+", "#", line.text.strip().lower())

    def spot(line: Line) -> tuple[str, int]:
        return line.text.strip() if names_a_chapter(line.text) else shape(line), round(line.height)

    seen = Counter(each for page in pages for each in {*map(shape, page[:2] + page[-2:])})
    # A head that changes with the chapter, or from left to right, is on few pages, but in one spot on them.
    outermost = ({spot(pick(page, key=lambda line: line.height)) for pick in (min, max)} for page in pages if page)
    spots = Counter(each for found in outermost for each in found if each[1])

    def is_margin(line: Line) -> bool:
        repeated = seen[shape(line)] >= max(2 if len(pages) == 2 else 3, len(pages) / 3)
        spoken = ends_sentence(line.text) or (":" in line.text and label_of(line.text.strip()))
        fixed = spots[spot(line)] > 1 and not spoken
        return bool(PAGE_NUMBER.fullmatch(shape(line))) or fixed or (repeated and not names_a_chapter(line.text))

    kept = [list(page) for page in pages]
    for page in kept:
        for edge in (0, 0, -1, -1):
            if page and is_margin(page[edge]):
                del page[edge]
    return kept
