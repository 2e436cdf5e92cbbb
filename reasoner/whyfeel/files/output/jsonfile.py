"""JSON Lines, and the same objects as one JSON list."""

import json
from typing import IO

from whyfeel.core.result import Result
from whyfeel.files import Record
from whyfeel.files.output.flat import Layout, Pairs, beside


def write_jsonl(pairs: Pairs, stream: IO[bytes], layout: Layout) -> None:
    for record, result in pairs:
        stream.write(_line(record, result, layout) + b"\n")


def write_json(pairs: Pairs, stream: IO[bytes], layout: Layout) -> None:
    stream.write(b"[")
    for number, (record, result) in enumerate(pairs):
        stream.write((b",\n" if number else b"\n") + _line(record, result, layout))
    stream.write(b"\n]\n")


def _line(record: Record, result: Result, layout: Layout) -> bytes:
    fields = result.to_dict() | ({"models": result.views(layout.models)} if layout.models else {})
    given = {name: None for name in layout.columns if name != layout.text_column} | record.columns
    columns = dict(zip(beside(given, {*fields, "proof"}), given.values(), strict=True))
    line = json.dumps(columns | fields, ensure_ascii=False)
    for line_break in "\x85\u2028\u2029":  # JSON allows these bare, but many programs end a line at them
        line = line.replace(line_break, f"\\u{ord(line_break):04x}")
    return line.encode("utf-8", "backslashreplace")
