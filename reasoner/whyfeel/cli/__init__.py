"""The command line: one module a group of commands. Heavy imports wait inside the commands, so `--help` is quick."""

import io
import sys

import typer

from whyfeel.cli import (
    analyze,
    collect,
    collections,
    documents,
    edit,
    explain,
    importing,
    learning,
    rules,
    serve,
    sparql,
    top,
)
from whyfeel.cli.common import global_options
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.host import claim_process

app = typer.Typer(
    help="Emotion in English text, with a proof for every answer.",
    callback=global_options,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for group in (explain, analyze, documents, edit, rules, collections, top, collect, importing, learning, sparql, serve):
    app.add_typer(group.app)


def main() -> None:
    claim_process()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # the same bytes under any locale
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        app(prog_name="whyfeel")
    except (WhyfeelError, OSError) as error:
        sys.exit(f"whyfeel: {error}")
