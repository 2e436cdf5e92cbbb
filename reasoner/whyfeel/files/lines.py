"""A text a line."""

from collections.abc import Iterator

from whyfeel.files.input_stream import InputStream, readable
from whyfeel.files.limits import LONGEST_ROW, ROW_TOO_LONG
from whyfeel.files.rows import Row


def read_lines(source: InputStream) -> Iterator[Row]:
    for number, line in source.lines():
        if len(text := line.rstrip("\r\n")) > LONGEST_ROW:
            yield Row(number, {"text": ""}, ROW_TOO_LONG)
        elif text.strip():
            yield Row(number, {"text": readable(text)}, source.undecoded(text))
