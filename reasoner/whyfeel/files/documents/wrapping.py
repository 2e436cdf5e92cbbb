"""Paragraphs from lines. A line was wrapped if the next word would not have fitted on it."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from whyfeel.files.documents.blocks import Block, ends_sentence
from whyfeel.files.documents.chapters import NUMERAL, names_a_chapter

NARROWEST, WIDEST, FULL = 30, 160, 0.85
"""The widths at which prose is wrapped, and the share of its width that a full line reaches in any typeface."""
STOP = re.compile(r"""[a-z][.!?]["'”’]?(?:\s+["'“‘]?[A-Z]|\s*$)""")
BULLET = re.compile(r"\s*(?:[-*•]|\d{1,3}[.)])\s")
BROKEN_WORD = re.compile(r"\b([^\W\d_]++)[-\xad]\n([a-z]+)")
GUTENBERG = re.compile(r"\*{3} ?(START|END) OF (?:THE|THIS) PROJECT GUTENBERG", re.IGNORECASE)


def width_of(lines: Iterable[str]) -> int:
    lengths = sorted(len(line.rstrip()) for line in lines if line.strip())
    return lengths[int(len(lengths) * 0.95)] if lengths else 0


def _is_full(line: str, following: str, width: float) -> bool:
    return len(line.rstrip()) + 1 + len(following.split(None, 1)[0]) > width


def is_wrapped(lines: Sequence[str]) -> bool:
    """Whether these are plainly lines of prose, and not a text a line, however carelessly those were typed."""
    width, filled = width_of(lines), [line for line in lines if line.strip()]
    if not NARROWEST <= width <= WIDEST:
        return False
    broken = [(a, b) for a, b in pairwise(lines) if a.strip() and b.lstrip()[:1].islower() and not ends_sentence(a)]
    full = sum(_is_full(a, b, FULL * width) for a, b in broken)
    stops = sum(len(STOP.findall(line)) for line in filled)
    return full >= max(2, len(filled) / 5, 0.8 * len(broken)) and stops >= max(1, len(filled) / 12)


def paragraphs_of(lines: Sequence[Block], *, typeset: bool = False) -> list[Block]:
    """Lines that belong together are joined by line breaks. A `typeset` page has lines of uneven length."""
    texts = [line.text for line in lines]
    width, wrapped = width_of(texts), is_wrapped(texts)
    gaps = sum(not a.strip() and bool(b.strip()) for a, b in pairwise(texts))
    spaced = not typeset and (len(texts) < 4 or gaps > sum(map(ends_sentence, texts)) / 8)
    groups: list[list[Block]] = []
    for before, line in pairwise([Block(""), *lines]):
        if not line.text.strip():
            continue
        if before.text.strip() and _goes_on(before.text, line.text, width, wrapped, spaced, len(groups[-1]) == 1):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [group[0]._replace(text="\n".join(line.text.strip() for line in group)) for group in groups]


def _goes_on(line: str, following: str, width: int, wrapped: bool, spaced: bool, first: bool) -> bool:
    if first and (names_a_chapter(line) or NUMERAL.fullmatch(line.strip())):
        return False
    full = NARROWEST <= width <= WIDEST and _is_full(line, following, FULL * width)
    if not ends_sentence(line) and following.lstrip()[0].islower():
        return wrapped or spaced or full
    if BULLET.match(following) and not (full and not ends_sentence(line)):
        return False
    if not ends_sentence(line):
        return full and (wrapped or spaced) and not names_a_chapter(following)
    if not wrapped or names_a_chapter(following) or _indent(following) > _indent(line):
        return False
    return spaced or full


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def with_whole_words(blocks: Sequence[Block]) -> list[Block]:
    """A hyphen at the end of a line goes, unless the rest of the document shows that it joins two words."""
    if not any(BROKEN_WORD.search(block.text) for block in blocks):
        return list(blocks)
    seen = {word for block in blocks for word in re.findall(r"[\w-]+", BROKEN_WORD.sub("", block.text).lower())}

    def mended(match: re.Match[str]) -> str:
        start, end = match[1].lower(), match[2]
        compound = start + end not in seen and (f"{start}-{end}" in seen or {start, end} <= seen)
        return match[1] + "-" * compound + end

    return [block._replace(text=BROKEN_WORD.sub(mended, block.text)) for block in blocks]


def without_licence(blocks: Sequence[Block]) -> tuple[list[Block], list[str]]:
    """A book from Project Gutenberg without the notices round it, and a note if there were any."""
    marks = {match[1].upper(): at for at, block in enumerate(blocks) if (match := GUTENBERG.match(block.text))}
    kept = list(blocks[marks.get("START", -1) + 1 : marks.get("END")])
    return kept, ["Left out Project Gutenberg's header and licence."] * bool(marks)
