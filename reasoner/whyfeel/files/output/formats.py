"""The output formats by name. A writer is imported when it is chosen."""

from importlib import import_module
from pathlib import Path
from typing import IO, TYPE_CHECKING, Literal

from whyfeel.core.errors import WhyfeelError

if TYPE_CHECKING:
    from whyfeel.files.output.flat import Layout, Pairs

Format = Literal["jsonl", "json", "csv", "tsv", "xlsx", "turtle", "ntriples", "emotionml"]
Table = Literal["results", "summary", "tidy"]

WRITERS: dict[Format, tuple[str, tuple[str, ...]]] = {
    "jsonl": ("jsonfile", (".jsonl", ".ndjson", ".txt", ".out", "")),
    "json": ("jsonfile", (".json",)),
    "csv": ("spreadsheet", (".csv",)),
    "tsv": ("spreadsheet", (".tsv",)),
    "xlsx": ("spreadsheet", (".xlsx",)),
    "turtle": ("rdf", (".ttl",)),
    "ntriples": ("rdf", (".nt",)),
    "emotionml": ("emotionml", (".emotionml", ".xml")),
}
"""Each format's module, and the endings of file names that imply it."""


def format_for(path: Path | None) -> Format:
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix if path else ""
    for name, (_, suffixes) in WRITERS.items():
        if suffix in suffixes:
            return name
    known = ", ".join(suffixes[0] for _, suffixes in WRITERS.values())
    raise WhyfeelError(f"Results cannot be written as {suffix}. Name a file that ends in {known}, or give --format.")


def write_results(pairs: "Pairs", stream: IO[bytes], output_format: Format, layout: "Layout") -> None:
    module = import_module(f"whyfeel.files.output.{WRITERS[output_format][0]}")
    getattr(module, f"write_{output_format}")(pairs, stream, layout)
    stream.flush()
