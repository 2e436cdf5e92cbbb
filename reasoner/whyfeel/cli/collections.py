"""Commands on saved collections: list, delete, update, find and report."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from whyfeel.cli.common import TableOption, open_engine, show, typed
from whyfeel.cli.filters import ask, filtered
from whyfeel.core.errors import WhyfeelError

if TYPE_CHECKING:
    from whyfeel.saved import Query

app = typer.Typer()
manage = typer.Typer(help="List, update or delete the collections that analyze --save keeps.")
app.add_typer(manage, name="collections")

Name = Annotated[str, typer.Argument(help="The collection, as named with analyze --save.")]
Format = Annotated[Literal["text", "json"], typer.Option("--format")]
Quote = Annotated[list[int] | None, typer.Option(metavar="ROW", help="Quote this row wherever it fits.")]
SkipQuote = Annotated[list[int] | None, typer.Option(metavar="ROW", help="Quote another text in place of this row.")]
SHOWN = 20


@manage.callback(invoke_without_command=True)
def _list_by_default(context: typer.Context, output_format: Format = "text") -> None:
    if context.invoked_subcommand is None:
        list_collections(output_format)


@manage.command("list")
def list_collections(output_format: Format = "text") -> None:
    """List the collections, and say which are out of date."""
    from whyfeel.saved.render import render_collections

    library = open_engine().collections
    listed = [each.to_dict() | {"current": library.is_current(each)} for each in library.all()]
    if output_format == "json":
        print(json.dumps(listed, ensure_ascii=False, indent=2))
    elif listed:
        show(render_collections(listed))
    else:
        say("There are no collections. Make one with: whyfeel analyze FILE --save NAME")


@manage.command()
def delete(name: Name) -> None:
    """Delete a collection. This cannot be undone; the file that it came from is not touched."""
    deleted = open_engine().collections.delete(typed(name))
    say(f"Deleted {deleted.name} ({_texts(deleted.size)}).")


@manage.command()
def update(
    name: Name,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List what would change, and keep the old.")] = False,
    output_format: Format = "text",
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes; by default every core if it is large.")] = None,
) -> None:
    """Analyse a collection again with today's knowledge, and list what changed."""
    from whyfeel.saved.render import render_differences

    library = open_engine().collections
    collection = library.get(typed(name))
    current = library.is_current(collection)
    with _progress(collection.size) as progress:
        differences = library.update(collection.name, dry_run=dry_run, jobs=jobs, progress=progress)
    if output_format == "json":
        print(json.dumps([each.to_dict() for each in differences.changed], ensure_ascii=False, indent=2))
    else:
        show(*render_differences(differences))
    summary = differences.summary("would change" if dry_run else "changed")
    say(f"{collection.name} is already up to date." if current else summary)


@app.command()
@filtered
def find(
    name: Name,
    query: "Query",
    limit: Annotated[int | None, typer.Option(min=0, help=f"By default {SHOWN} in a terminal, else all.")] = None,
    output_format: Annotated[
        Literal["text", "jsonl", "json", "csv", "tsv", "xlsx"] | None,
        typer.Option("--format", help="By default, what --output's name implies, or else text."),
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write the texts to this file.")] = None,
    proofs: Annotated[bool, typer.Option("--proofs", help="Give each text its whole proof.")] = False,
    table: TableOption = "results",
) -> None:
    """Find the texts of a collection that pass every filter, strongest first, with their reasons."""
    from whyfeel.saved.export import write_found

    found = open_engine().collections.find(typed(name), query)
    if output is None and output_format in (None, "text") and table == "results" and sys.stdout.isatty():
        from whyfeel.saved.render import render_match

        limit = SHOWN if limit is None else limit
        show(*(render_match(match, found, proofs=proofs) for match in found.matches(limit=limit)))
    elif output is None and output_format == "xlsx" and sys.stdout.isatty():
        raise WhyfeelError("A workbook cannot be shown in a terminal. Add --output found.xlsx.")
    else:
        from whyfeel.files.output.destination import open_destination
        from whyfeel.files.output.formats import format_for

        readable = output is None or output.suffix == ".txt"
        chosen = output_format or (format_for(output) if not readable else "text" if table == "results" else "csv")
        with open_destination(output, found.collection.source) as (stream, _):
            write_found(
                found,
                stream,
                chosen,
                limit=limit,
                proofs=proofs,
                table=table,
                count_copies=query.copies in ("keep", "only"),
            )
    cut = f"; the first {limit:,} are shown (see --limit)" if limit is not None and limit < len(found.rows) else ""
    say(f"Found {len(found.rows):,} of {_texts(found.collection.size)}{cut}.", *found.notes)


@app.command()
@filtered
def report(
    name: Name,
    query: "Query",
    output: Annotated[Path, typer.Option("--output", "-o", help="The HTML file to write.")],
    by: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN", help="A column to compare by, whose values are then shown.")
    ] = None,
    title: Annotated[str | None, typer.Option(help="By default, the collection's name.")] = None,
    show_identities: Annotated[
        bool, typer.Option("--show-identities", help="Leave handles, addresses, links and long numbers unmasked.")
    ] = False,
    documents: Annotated[
        bool | None,
        typer.Option("--documents/--reviews", help="Report on arcs and people, or on things; by default as it suits."),
    ] = None,
    quote: Quote = None,
    skip_quote: SkipQuote = None,
) -> None:
    """Write one HTML page about a collection, which works offline."""
    from whyfeel.files.output.destination import open_destination
    from whyfeel.report.build import report_on
    from whyfeel.saved.top.typical import Swaps

    if output.suffix.lower() not in (".html", ".htm", ""):
        raise WhyfeelError(f"The report is a web page: name a file that ends in .html, not {output}.")
    library = open_engine().collections
    source = library.get(typed(name)).source
    with open_destination(None if output == Path("-") else output, source) as (stream, _):
        page = report_on(
            library,
            ask(library, name, query),
            by=[typed(each) for each in by or ()],
            title=title and typed(title),
            show_identities=show_identities,
            documents=documents,
            swaps=Swaps(quote or (), skip_quote or ()),
        )
        stream.write(page.html.encode("utf-8", "replace"))
    say(f"Wrote {output}.", *page.notes)


@contextmanager
def _progress(total: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done)


def _texts(count: int) -> str:
    return f"{count:,} text{'s' * (count != 1)}"


def say(*lines: str) -> None:
    for line in lines:
        print(line, file=sys.stderr)
