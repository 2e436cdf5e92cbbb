"""Lists in the style of VADER's and AFINN's: a term, a tab and a rating, with anything after that ignored."""

import re
from collections.abc import Iterator
from functools import partial

from whyfeel.core.affect import POLARITY
from whyfeel.core.aliases import aliases, key
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import Format, Item, Note, Rating, each_line, most_match
from whyfeel.exchange.importers.scales import Scale, without_totals

ENTRY = re.compile(r"[^\t]+\t *([-+−]?(?:\d+(?:[.,]\d*)?|\.\d+)) *(\t.*)?")
VADER, AFINN = 4, 5


def _recognises(source: ImportFile) -> bool:
    lines = source.first_lines
    has_header = any(
        key(line.partition("\t")[0]) in aliases().columns and not ENTRY.fullmatch(line) for line in lines[:5]
    )
    return most_match(ENTRY, lines) and not has_header


def _is_vaders_own(source: ImportFile) -> bool:
    """It lists each rater's figure."""
    return any(line.endswith("]") for line in source.first_lines)


def _scale(source: ImportFile) -> float:
    """Another list than VADER's is judged by its strongest rating."""
    if _is_vaders_own(source):
        return VADER
    entries = filter(None, (ENTRY.fullmatch(text) for _, text in source.rows()))
    sizes = {abs(float(entry[1].replace(",", ".").replace("−", "-"))) for entry in entries}
    strongest = max((size for size in sizes if size <= AFINN), default=VADER)
    return 1 if strongest <= 1 else AFINN if strongest > VADER else VADER


def _read(source: ImportFile) -> Iterator[Item]:
    strongest, notes = _scale(source), list[Note]()
    scale = Scale(source, -strongest, strongest)
    ends = f"{scale.worst:g} to {scale.best:g}".replace("-", "−")
    yield Note(f"Ratings were read on a scale from {ends}; --scale or --ratings names another.")
    rows = without_totals(source.rows(), lambda text: text.partition("\t")[0], notes)
    yield from each_line(rows, partial(_entry, scale))
    if not _is_vaders_own(source):
        scale.confirm(signed=False)
    yield from notes


def _entry(scale: Scale, line: int, text: str) -> Iterator[Item]:
    term, *rest = text.split("\t")
    if rest:
        yield Rating(line, term, {POLARITY: scale.polarity(rest[0])})
    elif not text.startswith("#"):
        raise ValueError("expected a term, a tab and a rating")


FORMAT = Format("a list of ratings", _recognises, _read)
