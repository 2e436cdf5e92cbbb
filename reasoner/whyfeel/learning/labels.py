"""Reads a user's labelled file. Columns are known by their names, and what is wrong with a row is told by line."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any

from whyfeel.analysis.pipeline import LONGEST_TEXT
from whyfeel.core.affect import POLARITY, Affect, number
from whyfeel.core.aliases import aliases, key
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.tablewords import table_words
from whyfeel.exchange.importers.items import Fault
from whyfeel.files import Record, Records
from whyfeel.learning.given_codes import are_categories, code_column, judged, names_codes, split_cells
from whyfeel.learning.proposals import MOST_TEXTS

SAMPLE = 2_000
"""Rows by which a column of codes is known."""


@dataclass
class Example:
    """One text with what people said of it. Whatever is left out was not judged."""

    text: str
    labels: dict[str, bool] = field(default_factory=dict)
    degrees: Affect = field(default_factory=dict)
    """Intensities of emotions, and a polarity in −1..1."""
    sign: int | None = None
    """Of a polarity that was given as a word."""
    codes: dict[str, bool] = field(default_factory=dict)
    """By name."""
    line: int = 0

    @property
    def is_felt(self) -> bool:
        """Whether its feeling was judged."""
        return bool(self.labels or self.degrees or self.sign is not None)


@dataclass
class LabelledFile:
    examples: list[Example]
    faults: list[Fault]
    notes: list[str]


def label_columns(names: Sequence[str], chosen: str | None = None) -> dict[str, str]:
    """Meaning → column: `emotion`, `polarity`, `valence`, `strength`, `undecided`, or an emotion's name."""
    given = {key(name): name for name in reversed(names)}
    if chosen is not None:
        if key(chosen) not in given:
            raise WhyfeelError(f"There is no column of labels called {chosen}. Found: {', '.join(names)[:500]}.")
        return {aliases().emotions.get(key(chosen), "emotion"): given[key(chosen)]}
    wanted = {name: use for name, use in aliases().columns.items() if use in ("emotion", "polarity", "valence")}
    columns = {use: given[name] for name, use in reversed((wanted | aliases().emotions).items()) if name in given}
    extras = {"intensity": "strength", "undecided": "undecided"}
    return columns | {use: given[name] for name, use in extras.items() if name in given and "emotion" in columns}


def find_labels(
    records: Records, chosen: str | None, codes: Mapping[str, str]
) -> tuple[dict[str, str], Iterable[Record]]:
    """As `label_columns`, with `code` among the meanings; and the records, of which some had to be read for that."""
    columns, sample = label_columns(records.columns, chosen), list(islice(rows := iter(records), SAMPLE))
    candidates = list(columns.values()) if chosen else records.columns
    if not (found := code_column(sample, candidates, codes)) and (chosen or not columns):
        new = (name for name in candidates if names_codes(name) or (chosen and _has_no_feeling(sample, name)))
        found = next((name for name in new if chosen or are_categories(sample, name)), None)
    columns = {use: name for use, name in columns.items() if name != found} | ({"code": found} if found else {})
    return columns, chain(sample, rows)


def read_labelled(
    records: Records,
    columns: dict[str, str],
    rows: Iterable[Record],
    ratings: tuple[float, float] | None,
    codes: Mapping[str, str],
) -> LabelledFile:
    """`columns` and `rows` are from `find_labels`. `ratings` are the worst and the best of a numeric polarity."""
    name = records.table.name
    if not columns:
        raise WhyfeelError(
            f"{name} has no column of labels. Found: {', '.join(records.table.columns)[:500]}. Call one labels, "
            "emotion, polarity, valence or code, or choose one with --labels."
        )
    if ratings and not 0 < abs(ratings[1] - ratings[0]) < float("inf"):
        raise WhyfeelError("--ratings takes the worst rating and the best, as in --ratings 1 5.")
    reader = _Reader(columns, ratings, codes)
    for count, record in enumerate(rows):
        if count == MOST_TEXTS:
            raise WhyfeelError(f"{name} has over {MOST_TEXTS:,} rows, which is the limit. Give a sample of it.")
        reader.add(record)
    found = reader.finish(name)
    found.notes[:0] = records.table.notes
    if not found.examples:
        raise WhyfeelError(" ".join([f"{name} has no labelled text.", *found.notes, *map(str, found.faults[:3])]))
    return found


class _Reader:
    def __init__(self, columns: dict[str, str], ratings: tuple[float, float] | None, codes: Mapping[str, str]) -> None:
        self._columns, self._ratings, self._codes = columns, ratings, codes
        self._code_cells: list[Any] = []
        self._rows: list[tuple[Example, set[str] | None, set[str]]] = []
        """Each example, the emotions that it lists (None for an empty cell), and those that it leaves undecided."""
        self._faults: list[Fault] = []
        self._strangers, self._numbers = Counter[str](), Counter[float]()
        self._says_none = False

    def add(self, record: Record) -> None:
        try:
            if record.error or len(record.text) > LONGEST_TEXT:
                raise ValueError(record.error or f"the text has over {LONGEST_TEXT:,} characters")
            if record.status == "ok":
                cells = {use: record.columns.get(column) for use, column in self._columns.items()}
                self._add(Example(record.text, line=record.line), cells)
        except ValueError as error:
            self._faults.append(Fault(record.line, str(error)[:300]))

    def _add(self, example: Example, cells: dict[str, Any]) -> None:
        names, listed = aliases(), set[str]() if cells.get("emotion") == [] else None
        for use in ("polarity", "valence"):
            if _text(cells.get(use)):
                self._polarity(example, _text(cells[use]))
        given = _text(cells.get("emotion"))
        if _as_number(given) is not None:
            self._polarity(example, given)
        elif words := _words(given):
            listed = {names.emotions[word] for word in words if word in names.emotions}
            signs = {int(names.polarities[word]) for word in words if word in names.polarities}
            example.sign = signs.pop() if len(signs) == 1 and example.sign is None else example.sign
            none = set(map(key, table_words().no_emotion))
            self._says_none |= not none.isdisjoint(words)
            strangers = [w for w in words if w not in names.emotions and w not in names.polarities and w not in none]
            self._strangers.update(strangers)
            if len(strangers) == len(words):
                return
        if (strength := _text(cells.get("strength"))) and listed:
            example.degrees |= dict.fromkeys(listed, number(strength.replace(",", "."), 0, 1))
            listed = None
        for use in cells.keys() & names.emotions.values():
            if text := _text(cells[use]).lower():
                tick = table_words().tick(text)
                example.degrees[use] = number(text.replace(",", "."), 0, 1) if tick is None else float(tick)
        self._code_cells.append(cells.get("code"))
        self._rows.append((example, listed, {names.emotions.get(w, w) for w in _words(_text(cells.get("undecided")))}))

    def _polarity(self, example: Example, text: str) -> None:
        if key(text) in aliases().polarities:
            example.sign = int(aliases().polarities[key(text)])
        elif (value := _as_number(text)) is None:
            raise ValueError(f"the polarity {text!r} is neither a number nor negative, neutral or positive")
        else:
            self._numbers[value] += 1
            worst, best = self._ratings or (-1, 1)
            number(f"{value:g}", min(worst, best), max(worst, best))
            example.degrees[POLARITY] = 2 * (value - worst) / (best - worst) - 1

    def finish(self, name: str) -> LabelledFile:
        self._refuse_unknown_scale(name)
        notes = [*self._spread_lists(), *self._spread_ticks(), *self._spread_codes()]
        if self._strangers:
            common = ", ".join(f"{word[:40]} ({count:,})" for word, count in self._strangers.most_common(30))
            notes.append(f"These labels are no emotion known here, and were left out: {common}.")
        examples = [each for each, _, _ in self._rows if each.is_felt or each.codes]
        if unlabelled := len(self._rows) - len(examples):
            notes.append(f"Rows with no label were left out: {unlabelled:,}.")
        return LabelledFile(examples, self._faults, notes)

    def _refuse_unknown_scale(self, name: str) -> None:
        """A 0 is the worst rating on some scales and the middle on others."""
        if self._numbers and not self._ratings:
            low, high = min(self._numbers), max(self._numbers)
            outside = sum(count for value, count in self._numbers.items() if abs(value) > 1)
            if low >= 0 or outside > self._numbers.total() / 20:
                raise WhyfeelError(
                    f"The numbers in {name} run from {low:g} to {high:g}. If they are ratings, give the worst and the "
                    f"best possible, as in --ratings {low:g} {high:g}. If they stand for emotions, write the names."
                )

    def _spread_lists(self) -> list[str]:
        """An emotion that the file uses anywhere is absent from each row that does not list it."""
        used = sorted({name for _, listed, _ in self._rows for name in listed or ()})
        empty = sum(listed is None for _, listed, _ in self._rows)
        empty_is_none = not self._says_none and 2 * empty < len(self._rows)
        for example, listed, undecided in self._rows:
            if listed is not None or empty_is_none:
                example.labels = {name: name in (listed or ()) for name in used if name not in undecided}
            if used and not self._columns.keys() & {"polarity", "valence"} and not example.sign:
                example.sign = None  # among emotions, "neutral" says that there is none
        return [f"An empty label was read as no emotion; rows: {empty:,}."] * bool(used and empty and empty_is_none)

    def _spread_codes(self) -> list[str]:
        given, notes = judged(split_cells(self._code_cells, self._codes), self._codes)
        for (example, _, _), codes in zip(self._rows, given, strict=True):
            example.codes = codes
        return notes

    def _spread_ticks(self) -> list[str]:
        """A column for an emotion holds labels if it has only ticks or 0 and 1, and intensities otherwise."""
        examples = [example for example, _, _ in self._rows]
        notes: list[str] = []
        for name in (use for use in self._columns if use in aliases().emotions):
            if (values := {each.degrees[name] for each in examples if name in each.degrees}) and values <= {0, 1}:
                for example in examples:
                    if name in example.degrees or values == {1}:
                        example.labels[name] = bool(example.degrees.pop(name, 0))
                notes = ["An empty cell among ticks was read as no."] if values == {1} else notes
        return notes


def _has_no_feeling(sample: Sequence[Record], column: str) -> bool:
    """Whether it holds categories, and none is an emotion, a polarity or a rating."""
    names, cells = aliases(), {_text(record.columns.get(column)) for record in sample} - {""}
    felt = (word in names.emotions or word in names.polarities for cell in cells for word in _words(cell))
    is_named = key(column) in names.emotions or any(_as_number(cell) is not None for cell in cells)
    return not is_named and not any(felt) and are_categories(sample, column)


def _text(value: Any) -> str:
    text = "" if value is None else "; ".join(map(str, value)) if isinstance(value, list) else str(value).strip()
    missing = not key(text) or text.lower() in table_words().not_given
    return "" if missing and text != "[]" else text.replace("[]", "none")


def _words(text: str) -> list[str]:
    parts = (part for part in re.split(r"[;,|/+&\n]| and ", text) if key(part))
    return [key(w) for part in parts for w in (part.split() if _all_emotions(part.split()) else [part])]


def _all_emotions(words: list[str]) -> bool:
    return all(key(word) in aliases().emotions for word in words)


def _as_number(text: str) -> float | None:
    try:
        return number(text.replace(",", "."), -1e9, 1e9)
    except ValueError:
        return None
