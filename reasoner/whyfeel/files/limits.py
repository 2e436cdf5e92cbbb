"""How large and how deep an input may be. docs/files.md lists these for users."""

import zipfile

from whyfeel.core.errors import WhyfeelError

LONGEST_ROW = 10_000_000
"""Characters in a line, a CSV record or a document."""
LARGEST_JSON_VALUE = 50_000_000
"""Characters in one value of a JSON file. A list at the top of the file is read an item at a time."""
MOST_JSON_PARTS = 5_000_000
"""Commas and opening brackets in one value. Each stands for something that takes far more memory than its text."""
DEEPEST_NESTING = 100
MOST_COLUMNS = 16_384
FREE_EXPANSION, GREATEST_EXPANSION = 50_000_000, 200
"""Past the first figure in bytes, a compressed file may expand by the second as a factor."""
LARGEST_ARCHIVE = 1_000_000_000
"""Bytes of a workbook, a docx or an EPUB, unpacked. A workbook's distinct strings are held in memory."""
READER_MEGABYTES, READER_SECONDS = 700, 180
"""For the process that reads a PDF, docx, EPUB, HTML, Markdown, xls, ods or Parquet file."""

ROW_TOO_LONG = f"The row is longer than the limit of {LONGEST_ROW:,} characters."
TOO_DEEP = f"The JSON is nested deeper than the limit of {DEEPEST_NESTING} levels."


def check_expansion(name: str, packed: int, unpacked: int) -> None:
    if unpacked > max(FREE_EXPANSION, packed * GREATEST_EXPANSION):
        raise WhyfeelError(
            f"{name} expands to more than {GREATEST_EXPANSION} times its size, which is the limit. "
            "If you trust it, unpack it first."
        )


def check_archive(name: str, archive: zipfile.ZipFile) -> None:
    unpacked = sum(member.file_size for member in archive.infolist())
    check_expansion(name, sum(member.compress_size for member in archive.infolist()), unpacked)
    if unpacked > LARGEST_ARCHIVE:
        raise WhyfeelError(
            f"{name} unpacks to over {LARGEST_ARCHIVE:,} bytes, the limit. Save it as CSV or plain text."
        )
