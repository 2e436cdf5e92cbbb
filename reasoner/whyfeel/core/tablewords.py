"""The words by which a table is read, as kb/language/tables.yaml lists and explains them."""

from dataclasses import dataclass, fields
from functools import cache

from whyfeel.core.folders import data_folder
from whyfeel.core.yamlfile import read_yaml


@dataclass(frozen=True)
class TableWords:
    texts: frozenset[str]
    qualifiers: frozenset[str]
    not_texts: frozenset[str]
    headings: frozenset[str]
    columns: frozenset[str]
    wrappers: frozenset[str]
    prompts: frozenset[str]
    first_person: frozenset[str]
    subheadings: frozenset[str]
    placeholders: frozenset[str]
    not_given: frozenset[str]
    ticked: frozenset[str]
    unticked: frozenset[str]
    no_emotion: frozenset[str]
    no_code: frozenset[str]
    totals: frozenset[str]
    statistics: frozenset[str]
    currencies: frozenset[str]
    counters: frozenset[str]
    of_writing: frozenset[str]
    no_author: frozenset[str]
    authors: tuple[str, ...]
    dates: tuple[str, ...]
    """In their order."""

    def tick(self, cell: str) -> bool | None:
        """Whether a cell says yes; None where it says neither yes nor no."""
        return True if cell.lower() in self.ticked else False if cell.lower() in self.unticked else None


@cache
def table_words() -> TableWords:
    lists = read_yaml(data_folder("kb") / "language" / "tables.yaml", "kb/language/tables.yaml").fields()
    sets = {each.name: frozenset(lists[each.name.replace("_", " ")].split()) for each in fields(TableWords)[:-2]}
    return TableWords(**sets, authors=tuple(lists["authors"].split()), dates=tuple(lists["dates"].split()))
