"""A codebook: a table with a column of codes, and their examples, parents, phrases and counterexamples."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager

from whyfeel.core.aliases import aliases, key
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.tablewords import table_words
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import Exact, Fault, Format, Item, Note, Skipped
from whyfeel.files import Row, Table, open_table
from whyfeel.files.output.flat import as_text
from whyfeel.workspace import changes as c
from whyfeel.workspace.codes import as_example, spelt
from whyfeel.workspace.naming import code_concept, plain

Columns = dict[str, list[str]]
"""Meaning → the columns that have it: there may be `Example 1` and `Example 2`."""
Cells = dict[str, list[str]]
AFFECT = ("polarity", "valence", "emotion", "score")


def _opened(source: ImportFile) -> AbstractContextManager[Table]:
    expect = [name for meaning in ("code", "example") for name in aliases().codebook[meaning]]
    return open_table(source.path, expect=expect, sheet=source.sheet, encoding=source.encoding)


def _columns(table: Table) -> Columns:
    """Of the names for one meaning, the first that the table has stands. Beside a subcode, the code is its parent."""
    found, left = Columns(), list(table.columns)
    for meaning, names in aliases().codebook.items():
        for name in names:
            if columns := [each for each in left if key(re.sub(r"\(.*\)|\d+\s*$", "", each)) == key(name)]:
                found[meaning], left = columns, [each for each in left if each not in columns]
                break
    return found


def _recognises(source: ImportFile) -> bool:
    try:
        with _opened(source) as table:
            columns, meanings = _columns(table), {aliases().columns.get(key(each)) for each in table.columns}
    except WhyfeelError:  # the reader of whatever format it has will say why
        return False
    is_lexicon = "term" in meanings and not meanings.isdisjoint(AFFECT)
    return "code" in columns and not columns.keys().isdisjoint(("example", "phrase")) and not is_lexicon


def _read(source: ImportFile) -> Iterator[Item]:
    with _opened(source) as table:
        columns = _columns(table)
        if "code" not in columns or columns.keys().isdisjoint(("example", "phrase")):
            found = ", ".join(table.columns)[:300]
            raise WhyfeelError(f"A codebook needs the columns code and example. {source.name} has: {found}.")
        yield from map(Note, table.notes)
        if unused := [each for each in table.columns if not any(each in used for used in columns.values())]:
            yield Note(f"These columns were not used: {', '.join(unused)[:500]}.")
        book = _Book()
        for row in table:
            yield from [Fault(row.line, row.error)] if row.error else book.take(row.line, _cells(row, columns))
        yield from book.remarks()


def _cells(row: Row, columns: Columns) -> Cells:
    found = Cells()
    for meaning, names in columns.items():
        for name in names:
            value, several = row.values.get(name), key(name).endswith("s") and meaning.endswith("example")
            texts = list(map(as_text, value)) if isinstance(value, list) else [as_text(value)]
            texts = [line for text in texts for line in (text.splitlines() if several else [text])]
            given = (text for text in map(str.strip, texts) if text)
            missing = table_words().not_given if meaning != "code" else ()
            found.setdefault(meaning, []).extend(text for text in given if text.lower() not in missing)
    return {meaning: texts for meaning, texts in found.items() if texts}


class _Book:
    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._facts: dict[tuple[str, ...], Exact] = {}
        self._last: list[str] = []

    def take(self, line: int, cells: Cells) -> Iterator[Item]:
        """A row with no code goes on with the one above, as merged cells do."""
        above, codes = cells.get("parent", []), cells.get("code", [])
        if not codes:
            codes, above = (above, []) if above else (self._last, [])
        if not codes:
            yield Fault(line, "the code is missing")
        self._last = codes
        examples, counters = cells.get("example", []), cells.get("counterexample", [])
        if len(counters) == 1 and (tick := table_words().tick(counters[0])) is not None:
            examples, counters = ([], examples) if tick else (examples, [])
        phrases = [plain(each) for cell in cells.get("phrase", ()) for each in re.split(r"[;,\n]", cell)]
        for name in (*codes, *above):
            if (concept := code_concept(name)) not in self._names:
                self._names[concept] = spelt(name)
                yield Exact(line, c.AddCode(concept, spelt(name)))
        for concept in map(code_concept, codes):
            changes: list[c.Change] = [c.AddEdge(concept, "IsA", code_concept(each)) for each in above]
            changes = [each for each in changes if c.concepts_of(each) != (concept, concept)]
            changes += [c.AddExample(concept, as_example(text)) for text in examples]
            changes += [c.AddExample(concept, as_example(text), counter=True) for text in counters]
            changes += [c.AddPhrasing(concept, text, loose=True) for text in phrases if text]
            for change in changes:
                yield from self._once(Exact(line, change))

    def _once(self, item: Exact) -> Iterator[Item]:
        first = self._facts.setdefault(c.fact_of(item.change), item)
        if first is item:
            yield item
        elif first.change != item.change:
            yield Fault(item.line, f"this text is both an example and a counterexample; line {first.line} stands")
        elif isinstance(item.change, c.AddExample):
            yield Skipped("an example that is there twice")

    def remarks(self) -> Iterator[Note]:
        changes = [each.change for each in self._facts.values()]
        shown = Counter(each.concept for each in changes if isinstance(each, c.AddExample) and not each.counter)
        otherwise = {c.concepts_of(each)[-1] for each in changes if isinstance(each, c.AddPhrasing | c.AddEdge)}
        if bare := [name for concept, name in self._names.items() if concept not in shown and concept not in otherwise]:
            yield Note(f"The file has no example or phrase by which to find: {', '.join(bare)[:500]}.")


FORMAT = Format("a codebook", _recognises, _read)
