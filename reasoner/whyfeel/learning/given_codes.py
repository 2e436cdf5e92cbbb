"""Finds and reads a column of the codes that somebody gave the texts."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from whyfeel.core.aliases import aliases, key
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.tablewords import table_words
from whyfeel.files import Record
from whyfeel.files.output.flat import as_text
from whyfeel.workspace.codes import spelt
from whyfeel.workspace.naming import code_concept

MOST_CODES = 300
_VERDICT = re.compile(r": (?:negative|neutral|positive)$")
"""whyfeel's own column of codes gives each one's polarity."""


def names_codes(column: str) -> bool:
    return key(column) in {key(name) for name in aliases().codebook["code"] if "code" in name}


def code_column(sample: Sequence[Record], columns: Sequence[str], known: Collection[str]) -> str | None:
    """Of these columns, the one with most cells that name a `known` code, if half of its filled cells do."""
    hits = Counter[str]()
    for column in columns if known else ():
        cells = [cell for cell in split_cells([each.columns.get(column) for each in sample], known) if cell]
        count = sum(any(code_concept(name) in known for name in cell) for cell in cells)
        numbered = all(name.isdigit() for cell in cells for name in cell)  # stars are not the codes 1 to 5
        if count and 2 * count >= len(cells) and (not numbered or names_codes(column) or len(columns) == 1):
            hits[column] = count + len(sample) * names_codes(column)
    return hits.most_common(1)[0][0] if hits else None


def are_categories(sample: Sequence[Record], column: str) -> bool:
    """Whether its values repeat, as the codes of orders and products mostly do not."""
    names = [name for cell in split_cells([each.columns.get(column) for each in sample], ()) for name in cell or ()]
    return bool(names) and 2 * len(set(names)) <= len(names)


def split_cells(values: Sequence[Any], known: Collection[str]) -> list[list[str] | None]:
    """The names in each cell: none where it says so, and None where it is empty.

    A comma parts two codes only if each is known or stands alone somewhere, since a name may hold one.
    """
    cells = [_pieces(value) for value in values]
    alone = {*known, *(code_concept(name) for cell in cells for name in cell or () if "," not in name)}

    def names(piece: str) -> list[str]:
        parted = [name for name in map(str.strip, piece.split(",")) if name]
        return parted if code_concept(piece) not in known and alone.issuperset(map(code_concept, parted)) else [piece]

    return [cell and [name for piece in cell for name in names(piece)] for cell in cells]


def judged(cells: Sequence[list[str] | None], known: Mapping[str, str]) -> tuple[list[dict[str, bool]], list[str]]:
    """For each cell, whether it has each of the codes that the column uses; and notes on what was assumed."""
    used: dict[str, str] = {}
    for name in (name for cell in cells for name in cell or ()):
        used.setdefault(concept := code_concept(name), known.get(concept, spelt(name)))
    if len(used) > MOST_CODES:
        raise WhyfeelError(f"The column of codes has {len(used):,} different values, and the limit is {MOST_CODES}.")
    empty = cells.count(None)
    empty_is_none = [] not in cells and 2 * empty < len(cells)
    given = [None if cell is None and not empty_is_none else frozenset(map(code_concept, cell or ())) for cell in cells]
    shared = {has: {name: concept in has for concept, name in used.items()} for has in set(given) if has is not None}
    notes = [f"An empty cell was read as no code; rows: {empty:,}."] * bool(empty and empty_is_none)
    if new := [name for concept, name in used.items() if concept not in known]:
        notes.append(f"The workspace lacked these codes: {', '.join(new)[:500]}.")
    return [{} if has is None else shared[has] for has in given], notes


def _pieces(value: Any) -> list[str] | None:
    if isinstance(value, list):
        return [as_text(each.get("code") if isinstance(each, dict) else each) for each in value if each]
    text, words = as_text(value).strip(), table_words()
    if not key(text) or text.lower() in words.not_given:
        return None
    pieces = (_VERDICT.sub("", piece.strip()) for piece in re.split(r"[;|\n]", text))
    return [piece for piece in pieces if key(piece) and piece.lower() not in words.no_code]
