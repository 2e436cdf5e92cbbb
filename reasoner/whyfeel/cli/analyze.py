"""The command that analyses a file."""

import os
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from whyfeel.cli.common import Domain, Models, TableOption, TextColumns, open_engine, typed
from whyfeel.core.errors import WhyfeelError
from whyfeel.files.output.formats import Format, format_for, write_results

if TYPE_CHECKING:
    from whyfeel.batch.dispatch import Pair
    from whyfeel.files import Records

app = typer.Typer()


@app.command()
def analyze(
    file: Annotated[str, typer.Argument(help="A table, a document, a folder, or - for standard input.")],
    column: TextColumns = None,
    split: Annotated[
        Literal["sentence", "paragraph", "chapter", "turn"] | None,
        typer.Option(help="Give a row for each such part of a document."),
    ] = None,
    output_format: Annotated[
        Format | None, typer.Option("--format", help="By default, what --output's name implies, or else jsonl.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write to this file; an interrupted run then resumes.")
    ] = None,
    proofs: Annotated[bool, typer.Option("--proofs", help="Give each result its proof.")] = False,
    save: Annotated[str | None, typer.Option(help="Keep the results as a collection, for find and report.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Let --save replace a collection of that name.")] = False,
    table: TableOption = "results",
    models: Models = None,
    domain: Domain = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes; by default every core for a large file.")] = None,
    scheduler: Annotated[str | None, typer.Option(help="Run on the Dask cluster at this address.")] = None,
    sheet: Annotated[str | None, typer.Option(help="The sheet of a workbook to read.")] = None,
    encoding: Annotated[str | None, typer.Option(help="If it is not UTF-8, UTF-16 or Windows-1252.")] = None,
    input_format: Annotated[
        Literal["csv", "json", "lines"] | None, typer.Option(help="If the file's name and content mislead.")
    ] = None,
) -> None:
    """Analyse every text in a file."""
    from whyfeel.batch.dispatch import Run
    from whyfeel.batch.tally import Tally
    from whyfeel.files import open_records
    from whyfeel.files.output.destination import open_destination
    from whyfeel.files.output.flat import Layout
    from whyfeel.saved.export import needs_tables, write_run

    output = None if output == Path("-") else output
    output_format = output_format or format_for(output)
    tabled = needs_tables(output_format, table)
    on_screen = output is None and sys.stdout.isatty()
    if on_screen and output_format == "xlsx":
        raise WhyfeelError("A workbook cannot be shown in a terminal. Add --output results.xlsx.")
    if models and output_format in ("turtle", "ntriples", "emotionml"):
        raise WhyfeelError(f"--model adds fields to JSON and to tables; {output_format} has no place for them.")
    if jobs and scheduler:
        raise WhyfeelError("--jobs counts processes on this machine, so leave it out with --scheduler.")
    column, sheet, tally = [typed(name) for name in column or ()], sheet and typed(sheet), Tally()
    with ExitStack() as stack:
        records = stack.enter_context(
            open_records(file, column, sheet=sheet, encoding=encoding, input_format=input_format, split=split)
        )
        for note in records.table.notes:
            print(note, file=sys.stderr)
        engine = open_engine(domain)
        layout, spool = Layout.of(records, proofs=proofs, models=models or ()), None
        if save is not None:
            source = "" if file == "-" else typed(str(Path(file).absolute()))
            spool = stack.enter_context(engine.collections.saving(typed(save), layout, source=source, replace=replace))
        stream, journal = stack.enter_context(open_destination(output, file))
        wanted = proofs or tabled
        run = Run(engine.live, records, proofs=wanted or bool(spool), jobs=jobs, scheduler=scheduler, journal=journal)
        pairs = tally.count(stack.enter_context(closing(run)))
        pairs = spool.keep(pairs, proofs=wanted) if spool else pairs
        if sys.stderr.isatty() and (spool or not on_screen):
            pairs = stack.enter_context(progress(pairs, records))
        try:
            if tabled:
                write_run(pairs, stream, output_format, layout, table, lambda: engine.pipeline)
            elif not (spool and on_screen):  # what is being saved need not scroll past as well
                write_results(pairs, stream, output_format, layout)
        except BrokenPipeError:  # a reader such as `head` has had enough, which is no reason to lose the collection
            if not spool or output:
                raise
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        deque(pairs, 0)
        # Before the output takes the place of an earlier one. Unsaved, a row that is unknown or an error is an answer.
        if spool or tally.statuses.keys() <= {"empty"}:
            tally.require_a_text(records.table.name)
    if run.resumed:
        print(f"Resumed an interrupted run after its first {run.resumed:,} records.", file=sys.stderr)
    print(tally.summary(), file=sys.stderr)
    if save:
        print(f"Saved as {typed(save)}. Question it with whyfeel find or whyfeel report.", file=sys.stderr)


@contextmanager
def progress(pairs: Iterable["Pair"], records: "Records") -> Iterator[Iterator["Pair"]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    def counted() -> Iterator["Pair"]:
        due = 0.0
        for number, pair in enumerate(pairs, 1):
            if monotonic() > due:
                bar.update(task, completed=number, total=records.estimated_total(), refresh=True)
                due = monotonic() + 0.1
            yield pair

    columns = BarColumn(), TaskProgressColumn(), "{task.completed:,.0f} records", TimeRemainingColumn()
    # The thread behind `auto_refresh` would keep the run from forking its workers.
    bar = Progress(*columns, console=Console(stderr=True), auto_refresh=False, transient=True, redirect_stdout=False)
    with bar:
        task = bar.add_task("", total=None)
        yield counted()
