"""LIWC dictionaries. A .dic has numbered categories between two `%` lines, then each word or `stem*` with its numbers.
LIWC-22's .dicx is a table with a row for each word and an X under each of its categories.

Every category becomes a class, and those that name a feeling give their members that affect. The graph takes no
function words or names, so each category's entries are also kept as they are, for `whyfeel measure` to count.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from whyfeel.core.affect import POLARITY, Affect
from whyfeel.core.aliases import aliases, key
from whyfeel.core.tablewords import table_words
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import LISTED, Exact, Fault, Format, Item, Link, Rating, Skipped, each_line
from whyfeel.files import Cells, open_grid
from whyfeel.knowledge.wildcards import Wildcards
from whyfeel.workspace.changes import ListWords

CATEGORY = re.compile(r"(\d{1,9})[\s,;]+([^\t(,;]*[^\s(,;]).*")
CONDITION = re.compile(r"<\w+>|\([\w ]+\)")
DEPENDENT = "an entry that depends on the word before or after it"
TABLE = re.compile(r'"?DicTerm"?\s*[,;\t]', re.IGNORECASE)


def _is_divider(text: str) -> bool:
    return text.strip(" \t,;") == "%"


def _read(source: ImportFile) -> Iterator[Item]:
    return _read_table(source) if _is_table(source) else _read_numbered(source)


def _is_table(source: ImportFile) -> bool:
    return any(map(TABLE.match, source.first_lines[:5]))


def _read_numbered(source: ImportFile) -> Iterator[Item]:
    lines, categories, dividers = source.lines(), dict[int, str](), 0
    for line, text in lines:
        if _is_divider(text):
            if (dividers := dividers + 1) == 2:
                break
        elif not (category := CATEGORY.fullmatch(text[:300])):
            yield from [Fault(line, "expected a category's number and name")] * dividers
        elif categories.setdefault(int(category[1]), category[2]) != category[2]:
            yield Fault(line, f"category {category[1]} is already {categories[int(category[1])]}")
    else:
        yield Fault(0, "The second % line, which ends the categories, is missing.")
    entries = _Entries(categories.values())
    yield from each_line(lines, partial(_numbered_entry, categories, entries))
    yield from entries.closing()


def _numbered_entry(categories: dict[int, str], entries: "_Entries", line: int, text: str) -> Iterator[Item]:
    if CONDITION.search(text):
        yield Skipped(DEPENDENT)
        return
    term, *numbers = text.split("\t") if "\t" in text else re.split(r" +(?=\d)", " ".join(text.split()))
    if not (numbers := " ".join(numbers).split()):
        raise ValueError("expected a word, then the numbers of its categories")
    for number in numbers:
        if not number.isdecimal() or int(number) not in categories:
            raise ValueError(f"{number!r} is not the number of a category")
    yield from entries.add(line, term, [categories[int(number)] for number in numbers])


def _read_table(source: ImportFile) -> Iterator[Item]:
    with open_grid(source.path, expect=["DicTerm"], encoding=source.encoding) as rows:
        header = next((row.cells for row in rows if row.cells[0].strip().lower() == "dicterm"), [])
        names = [name.strip() for name in header[1:]]
        entries = _Entries(filter(None, names))
        yield from each_line(((row.line, row) for row in rows), partial(_table_entry, names, entries))
        yield from entries.closing()


def _table_entry(names: list[str], entries: "_Entries", line: int, row: Cells) -> Iterator[Item]:
    term, *cells = map(str.strip, row.cells)
    ticks = [(at, cell) for at, cell in enumerate(cells) if cell not in ("", "0")]
    if row.error or not term:
        raise ValueError(row.error or "expected a word in the first column")
    for at, cell in ticks:
        if at >= len(names) or not names[at] or not (cell == "1" or table_words().tick(cell)):
            raise ValueError(f"expected an X under a category, not {cell!r:.40} in column {at + 2}")
    yield from (
        [Skipped(DEPENDENT)] if CONDITION.search(term) else entries.add(line, term, [names[at] for at, _ in ticks])
    )


class _Entries:
    def __init__(self, categories: Iterable[str]) -> None:
        self._members: dict[str, list[str]] = {name: [] for name in categories}
        self._affects: dict[str, tuple[int, Affect]] = {}

    def add(self, line: int, term: str, categories: list[str]) -> Iterator[Item]:
        term = " ".join(term.lower().split())
        if "*" in term and any(map(str.isalpha, term)) and re.search(r"\*\w|(?:^| )\*", term):
            raise ValueError(f"in {term!r}, * may only end a word")
        affect: Affect = {}
        signs = set()
        for name in categories:
            self._members[name] += [term] * bool(term)
            yield Link(line, term, "IsA", f"{name} category")
            signs.add(aliases().polarities.get(key(name), 0))
            if key(name) in aliases().emotions:
                affect[aliases().emotions[key(name)]] = LISTED
        if sum(signs):
            affect[POLARITY] = sum(signs) * LISTED
        self._affects.setdefault(term, (line, affect))
        if affect:
            yield Rating(line, term, affect)

    def closing(self) -> Iterator[Item]:
        # LIWC counts a word under its closest entry alone: where `killdeer` is listed, `kill*` does not apply to it.
        felt = Wildcards(term for term, (_, affect) in self._affects.items() if affect)
        for term, (line, affect) in self._affects.items():
            if not affect and felt.matching(term.removesuffix("*")):
                yield Rating(line, term, {})
        last = max((line for line, _ in self._affects.values()), default=0)
        if any(self._members.values()):
            yield from (Exact(last + 1, ListWords(name, "\n".join(terms))) for name, terms in self._members.items())


def _recognises(source: ImportFile) -> bool:
    return _is_table(source) or any(map(_is_divider, source.first_lines[:5]))


FORMAT = Format("a LIWC dictionary", _recognises, _read)
