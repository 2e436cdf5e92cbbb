"""A spreadsheet with a row for each term or for each triple. Its columns are known by their names."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from whyfeel.core.affect import POLARITY, Affect
from whyfeel.core.aliases import aliases, key
from whyfeel.core.emotion_models import emotion_model
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.facts import PARTS_OF_SPEECH, marked
from whyfeel.core.ontology import RELATIONS
from whyfeel.core.tablewords import table_words
from whyfeel.exchange.importers import items
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import (
    LISTED,
    Figures,
    Format,
    Item,
    Note,
    Skipped,
    Stated,
    each_line,
    figure,
)
from whyfeel.exchange.importers.scales import Scale, without_totals
from whyfeel.exchange.importers.senticnet import HOURGLASSES
from whyfeel.files import Row, open_grid, open_table
from whyfeel.files.rows import peek
from whyfeel.workspace.statements import APPRAISED_AS, SAID_AS

TRIPLE = ("subject", "relation", "object")
RELATED = "relation "
"""Starts the meaning of a column that is named for a relation, such as `prevents`."""
KINDS = {name: kind for kind, word in PARTS_OF_SPEECH.items() for name in (kind, word, word[:3])}
Values = Mapping[str, str]
"""A row's cells that hold something, by what their columns mean."""


def _read(source: ImportFile) -> Iterator[Item]:
    expect = [name for name in (*aliases().spelt_columns["term"], "subject", "relation") if name != "name"]
    with open_table(source.path, expect=expect, sheet=source.sheet, encoding=source.encoding) as table:
        meanings = _meanings(table.columns, source.mapped)
        is_triples = set(TRIPLE) <= meanings.keys()
        if is_triples or ("term" in meanings and meanings.keys() - {"term", "part of speech", *TRIPLE}):
            used = [*TRIPLE, "weight", "strength", "situation", "remove"] if is_triples else meanings.keys() - {*TRIPLE}
            meanings = {meaning: column for meaning, column in meanings.items() if meaning in used}
            yield from map(Note, table.notes)
            if unused := [column for column in table.columns if column not in meanings.values()]:
                yield Note(f"These columns were not used: {', '.join(unused)[:500]}.")
            if not is_triples:
                source.refuse_unmapped(set(map(key, table.columns)))
            rows = ((row.line, row) for row in table)
            yield from (_triples if is_triples else _terms)(source, meanings, rows)
            return
    yield from _headless_triples(source, table.columns)


def _terms(source: ImportFile, meanings: Values, rows: Iterable[tuple[int, Row]]) -> Iterator[Item]:
    scale, notes = Scale(source, -1, 1), list[Note]()
    rows = without_totals(rows, lambda row: _text(row.values.get(meanings["term"])), notes)
    yield from each_line(rows, partial(_row, meanings, partial(_term, scale)))
    scale.confirm(signed="polarity" in key(meanings.get("polarity", "")))
    yield from notes


def _meanings(columns: list[str], mapped: Mapping[str, str]) -> dict[str, str]:
    """Meaning → column. Of two columns with one meaning, that whose name comes first among the aliases stands."""
    names, found = aliases(), dict[str, str]()
    dimensions = {name: name for model in HOURGLASSES for name in emotion_model(model).dimensions}
    known = names.columns | names.emotions | dimensions | {"positive": "positive", "negative": "negative"}
    given = {key(re.sub(r"\([^()]*\)\s*$", "", column)): column for column in reversed(columns)}
    for name, meaning in known.items():
        if name in given and name not in mapped:
            found.setdefault(meaning, given[name])
    for name, column in given.items():
        if column not in found.values() and items.relation_called(relation := mapped.get(name, name)):
            found.setdefault(RELATED + relation, column)
    return found


def _row(meanings: Values, read: Callable[[int, Values], Iterator[Item]], line: int, row: Row) -> Iterator[Item]:
    if row.error:
        raise ValueError(row.error)
    cells = {meaning: _text(row.values.get(column)) for meaning, column in meanings.items()}
    named, missing = ("term", *TRIPLE), table_words().not_given
    return read(line, {m: cell for m, cell in cells.items() if cell and (m in named or cell.lower() not in missing)})


def _text(value: Any) -> str:
    return "" if value is None else "\n".join(map(str, value)) if isinstance(value, list) else str(value).strip()


def _listed(text: str, separators: str = ";,|\n") -> list[str]:
    return [part for part in map(str.strip, re.split(f"[{separators}]", text)) if part]


def _names(text: str) -> list[str]:
    """A full stop after the last is no part of it."""
    return _listed(re.sub(r"(?<=[^\W\d]{3})\.$", "", text))


def _ticked(values: Values, meaning: str) -> bool:
    if (tick := table_words().tick(values.get(meaning, "no"))) is None:
        raise ValueError(f"the column {meaning} takes yes or no, not {values[meaning]!r:.50}")
    return tick


def _triple(mapped: Mapping[str, str], seen: set[str], line: int, values: Values) -> Iterator[Item]:
    """A row with a subject alone is about the concept, as for `edit add X` and `edit remove X`."""
    removes, situation = _ticked(values, "remove"), _ticked(values, "situation")
    missing = [name for name in TRIPLE if name not in values]
    if missing and missing != ["relation", "object"]:
        raise ValueError(f"the {missing[0]} is missing")
    if missing or situation:
        yield Stated(line, values["subject"], situation=situation, removes=removes and bool(missing))
    if not missing:
        seen.add(key(values["relation"]))
        relation = mapped.get(key(values["relation"]), values["relation"])
        size = figure(weight, 0, 1) if (weight := values.get("weight") or values.get("strength")) else None
        if relation == "none":
            yield Skipped("a relation that was mapped to none", values["relation"], line)
        else:
            yield items.triple(line, values["subject"], relation, values["object"], size, removes=removes)


def _triples(source: ImportFile, meanings: Values, rows: Iterable[tuple[int, Row]]) -> Iterator[Item]:
    seen: set[str] = set()
    yield from each_line(rows, partial(_row, meanings, partial(_triple, source.mapped, seen)))
    source.refuse_unmapped(seen)


def _term(scale: Scale, line: int, values: Values) -> Iterator[Item]:
    if "term" not in values:
        raise ValueError("the term is missing")
    term = re.sub(r"(?<=\w)_(?=\w)", " ", values["term"])
    if kind := values.get("part of speech", "").lower().rstrip("."):
        if kind not in KINDS:
            raise ValueError(f"{kind!r} is not a part of speech; there are {', '.join(PARTS_OF_SPEECH.values())}")
        term = marked(term, KINDS[kind])
    if _ticked(values, "remove"):
        yield Stated(line, term, removes=True)
        return
    found: list[Item] = [Stated(line, term, situation=True)] * _ticked(values, "situation")
    found += [Stated(line, term, "IsA", parent) for parent in _names(values.get("parent", ""))]
    for meaning in (meaning for meaning in values if meaning.startswith(RELATED)):
        relation = meaning.removeprefix(RELATED)
        is_list = (called := items.relation_called(relation)) and called[0] in (*RELATIONS, APPRAISED_AS)
        targets = _names(values[meaning]) if is_list else values[meaning].splitlines()
        found += [items.triple(line, term, relation, target) for target in targets if target.strip()]
    phrasings = [*_listed(values.get("phrasing", ""), ";,\n"), *_listed(values.get("variants", ""))]
    found += [Stated(line, term, SAID_AS, text) for text in phrasings]
    if (affect := _affect(values, scale)) or _ticked(values, "only"):
        found.append(Figures(line, term, affect, _ticked(values, "only")))
    yield from found or [Skipped("a term with nothing said of it", term, line)]


def _affect(values: Values, scale: Scale) -> Affect:
    def strength(text: str) -> float:
        return figure(text, 0, 1) if (tick := table_words().tick(text)) is None else LISTED * tick

    model = max(map(emotion_model, HOURGLASSES), key=lambda model: len(values.keys() & model.dimensions))
    affect = model.emotions({name: figure(values[name], -1, 1) for name in model.dimensions if name in values})
    affect |= {name: strength(text) for name, text in values.items() if name in aliases().emotions and strength(text)}
    named = [name for name in _listed(values.get("emotion", "")) if key(name) != "none"]
    rated = values.get("polarity") or values.get("valence")
    given = values.get("strength") or values.get("weight")
    if named and not given:  # beside an emotion, a bare "score" is its strength; alone, it is the polarity
        given = values.get("score")
    elif not rated or (key(rated) in aliases().polarities and not given):
        given, rated = (values.get("score"), rated) if rated else (given, values.get("score"))
    for name in named:
        word, _, own = name.replace(":", " ").partition(" ")
        size = strength(own.strip() or given or "x")
        if key(word) in aliases().polarities:
            affect[POLARITY] = aliases().polarities[key(word)] * size
        elif size:
            affect[items.emotion(word)] = size
    if rated and given and not named and key(rated) in aliases().polarities:
        affect[POLARITY] = aliases().polarities[key(rated)] * figure(given.lstrip("-−"), 0, scale.best) / scale.best
    elif rated:
        affect[POLARITY] = scale.polarity(rated)
    elif lean := strength(values.get("positive", "no")) - strength(values.get("negative", "no")):
        affect[POLARITY] = lean
    return affect


def _headless_triples(source: ImportFile, columns: list[str]) -> Iterator[Item]:
    with open_grid(source.path, sheet=source.sheet, encoding=source.encoding) as grid:
        sample, grid = peek(grid)
        related = sum(len(row.cells) > 2 and bool(items.relation_called(row.cells[1])) for row in sample)
        if 2 * related < max(len(sample), 1):
            found = f" Its columns seem to be: {', '.join(columns)[:300]}." if len(columns) > 1 else ""
            raise WhyfeelError(
                f"{source.name} is in no format that can be imported.{found} A spreadsheet needs the columns subject, "
                "relation and object, or term with any of polarity, emotion and parent."
            )
        meanings = {name: name for name in (*TRIPLE, "weight")}
        rows = ((row.line, Row(row.line, dict(zip(meanings, row.cells, strict=False)), row.error)) for row in grid)
        yield from _triples(source, meanings, rows)


FORMAT = Format("a spreadsheet", lambda source: True, _read)
