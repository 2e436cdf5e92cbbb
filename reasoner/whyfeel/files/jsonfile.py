"""JSON and JSON Lines, told apart by their content and both read a record at a time."""

import json
import math
import re
from collections.abc import Collection, Iterator
from typing import Any

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.tablewords import table_words
from whyfeel.files.input_stream import HEAD, InputStream, readable
from whyfeel.files.limits import (
    DEEPEST_NESTING,
    LARGEST_JSON_VALUE,
    LONGEST_ROW,
    MOST_JSON_PARTS,
    ROW_TOO_LONG,
    TOO_DEEP,
)
from whyfeel.files.names import is_named, names_text
from whyfeel.files.posts import ARCHIVE_PREFIX, CUT_SHORT, is_cut_short, posts_in
from whyfeel.files.rows import Row

DECODER = json.JSONDecoder(
    parse_constant=lambda _: None,  # NaN, as pandas writes a missing value
    parse_float=lambda typed: float(typed) if math.isfinite(float(typed)) else typed,
    strict=False,
)
NOT_DATA = re.compile(r"(?:\s+|//[^\r\n]*|```[a-z]*)*+")
OPENING = re.compile(r'\{\s*["}]|\[\s*[\[{"\]]')
LINE_SUFFIXES = (".jsonl", ".ndjson")
SPLIT_IT = "Save the records as one list, or as JSON Lines."


def looks_like_json(preview: str) -> bool:
    return bool(OPENING.match(preview, _data_start(preview)) or ARCHIVE_PREFIX.match(preview))


def _data_start(text: str, position: int = 0) -> int:
    match = NOT_DATA.match(text, position)
    return match.end() if match else position


def read_json(source: InputStream, expect: Collection[str]) -> Iterator[Row]:
    lines = re.split(r"[\r\n]+", source.preview[_data_start(source.preview) :].rstrip(), maxsplit=2)
    opening = lines[0].strip()
    if opening == "{" or (looks_like_json(opening + "{") and not opening.startswith("{")):
        return _document(source, expect)
    if source.suffix in LINE_SUFFIXES or (len(lines) > 1 and opening.rstrip(",").endswith("}")):
        return _lines(source)
    return _document(source, expect)


def _lines(source: InputStream) -> Iterator[Row]:
    for number, line in source.lines():
        if len(line) > LONGEST_ROW:
            yield Row(number, {}, ROW_TOO_LONG)
        elif _data_start(line) < len(line):
            try:
                value = DECODER.decode(readable(line).strip().lstrip("\ufeff").removesuffix(","))
            except RecursionError:
                yield Row(number, {}, TOO_DEEP)
            except ValueError as error:
                yield Row(number, {}, f"The line is not valid JSON: {_cause(error)}.")
            else:
                yield from _rows(number, value, source.undecoded(line))


def _cause(error: ValueError) -> str:
    return error.msg.removesuffix(" at").lower() if isinstance(error, json.JSONDecodeError) else "a number is too long"


def _rows(line: int, value: Any, fault: str | None) -> Iterator[Row]:
    if _too_deep(value):
        yield Row(line, {}, TOO_DEEP)
    elif (posts := posts_in(value)) is None:
        yield Row(line, value if isinstance(value, dict) else {"text": value}, fault)
    else:
        yield from (Row(line, post, fault or (CUT_SHORT if is_cut_short(post) else None)) for post in posts)


def _too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(DEEPEST_NESTING + 1):
        if not (inner := [v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)]):
            return False
        level = [item for items in inner for item in items]
    return True


def _document(source: InputStream, expect: Collection[str]) -> Iterator[Row]:
    scanner = _Scanner(source)
    while sign := scanner.peek():
        if sign != "[":
            line, value, fault = scanner.value()
            for each in _unwrapped(value, expect):
                yield from _rows(line, each, fault)
            continue
        scanner.skip()
        while scanner.peek() != "]":
            yield from _rows(*scanner.value())
        scanner.skip()


def _unwrapped(value: Any, expect: Collection[str]) -> list[Any]:
    """The records of an object that only wraps them, as {"reviews": [...]} does."""
    if not isinstance(value, dict) or posts_in(value) is not None:
        return [value]
    named = [key for key in value if is_named(key, expect) or names_text(key)]
    if named and (rows := _transposed(value)):
        return rows
    if not named and len(value) > 1 and all(isinstance(v, dict) and any(map(names_text, v)) for v in value.values()):
        return [{"key": key} | record for key, record in value.items()]
    lists = [key for key, item in value.items() if isinstance(item, list) and item]
    lists = [key for key in lists if key in named or isinstance(value[key][0], dict)]
    if len(lists) > 1:
        lists = [key for key in lists if key in named or key in table_words().wrappers]
    if len(lists) != 1 or any(isinstance(value[key], str) for key in named):
        return [value]
    return list(value[lists[0]])


def _transposed(value: dict[str, Any]) -> list[dict[str, Any]]:
    """The rows of an object that holds a table by its columns, as pandas writes one; none for any other object."""
    columns = [dict(enumerate(item)) if isinstance(item, list) else item for item in value.values()]
    if not all(isinstance(column, dict) and column.keys() == columns[0].keys() for column in columns):
        return []
    if not any(all(isinstance(cell, str | None) for cell in column.values()) for column in columns):
        return []
    if any(isinstance(key, str) and names_text(key) for key in columns[0]):  # one record, inside another
        return []
    return [{name: column[key] for name, column in zip(value, columns, strict=True)} for key in columns[0]]


class _Scanner:
    """Takes JSON values from a stream one at a time, holding no more of it than the value in hand."""

    def __init__(self, source: InputStream) -> None:
        prefix = ARCHIVE_PREFIX.match(source.preview)
        self._source, self._stream = source, source.text()
        self._text, self._at, self._line = self._stream.read(HEAD), 0, 1
        self._move(prefix.end() if prefix else 0)

    def _move(self, to: int) -> None:
        self._line += self._text.count("\n", self._at, to)
        self._at = to

    def _read_more(self) -> bool:
        held = len(self._text) - self._at
        if held > LARGEST_JSON_VALUE:
            limit = f"a value is longer than the limit of {LARGEST_JSON_VALUE:,} characters"
            raise self._refusal(f"{limit}. {SPLIT_IT}")
        more = self._stream.read(min(max(HEAD, held), LARGEST_JSON_VALUE + 1 - held))
        if more:
            self._text, self._at = self._text[self._at :] + more, 0
            if sum(map(self._text.count, ",[{")) > MOST_JSON_PARTS:
                raise self._refusal(f"a value has more than the limit of {MOST_JSON_PARTS:,} parts. {SPLIT_IT}")
        return bool(more)

    def _refusal(self, cause: str) -> WhyfeelError:
        return WhyfeelError(f"{self._source.name}, line {self._line}: {cause}")

    def skip(self) -> None:
        self._move(self._at + 1)

    def peek(self) -> str:
        """The first character of what comes next, past any separators; nothing at the end."""
        while True:
            start = _data_start(self._text, self._at)
            if start == len(self._text) and self._read_more():
                continue
            self._move(start)
            if (sign := self._text[start : start + 1]) not in (",", ";"):
                return sign
            self.skip()

    def value(self) -> tuple[int, Any, str | None]:
        while True:
            try:
                value, end = DECODER.raw_decode(self._text, self._at)
            except RecursionError:
                raise self._refusal(TOO_DEEP) from None
            except ValueError as error:
                where = getattr(error, "pos", self._at)
                cut = where > len(self._text) - 16 or _cause(error).startswith("unterminated")
                if cut and self._read_more():
                    continue
                self._move(where)
                raise self._refusal(f"this is not valid JSON: {_cause(error)}.") from None
            if end < len(self._text) or not self._read_more():
                break
        line, typed = self._line, self._text[self._at : end]
        self._move(end)
        fault = self._source.undecoded(typed)
        return line, DECODER.decode(readable(typed)) if fault else value, fault
