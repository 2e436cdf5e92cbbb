"""The command that imports a lexicon, a graph or an ontology."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TextIO

import typer

from whyfeel.cli.common import Author, NewDomain, Reason, open_engine, typed
from whyfeel.core.errors import WhyfeelError

if TYPE_CHECKING:
    from whyfeel.exchange.importers.items import Fault
    from whyfeel.exchange.importing import Imported

MOST_FAULTS_SHOWN, MOST_REASONS_SHOWN, MOST_NAMES_SHOWN = 100, 12, 20

app = typer.Typer()


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="A spreadsheet, RDF, OWL, ConceptNet, SenticNet, NRC, VADER or LIWC.")],
    read_as: Annotated[str | None, typer.Option("--as", help="The file's format, if it is not recognised.")] = None,
    scale: Annotated[float | None, typer.Option(help="The strongest polarity in the file: 5 for −5 to 5.")] = None,
    ratings: Annotated[
        tuple[float, float] | None, typer.Option(metavar="WORST BEST", help="The file's scale, such as 1 5 or 0 1.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="The sheet of a workbook.")] = None,
    encoding: Annotated[str | None, typer.Option(help="The encoding of a text file.")] = None,
    mapped: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="PROPERTY=RELATION", help="Read a property as a relation: cures=Prevents."),
    ] = None,
    author: Author = None,
    reason: Reason = "",
    domain: NewDomain = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report, and write nothing.")] = False,
    output_format: Annotated[
        Literal["text", "json"], typer.Option("--format", help="json lists every change.")
    ] = "text",
) -> None:
    """Add a file's terms and relations to the workspace, as one entry that can be undone."""
    from whyfeel.workspace.layers import WORTH_CACHING

    engine = open_engine(domain, writing=True)
    done = engine.import_file(
        file,
        format=read_as,
        scale=scale,
        ratings=ratings,
        sheet=sheet,
        encoding=encoding,
        relations=dict(map(_mapping, mapped or ())),
        author=author and typed(author),
        reason=typed(reason),
        dry_run=dry_run,
    )
    if output_format == "json":
        print(json.dumps(done.to_dict(), ensure_ascii=False, indent=2))
    else:
        _report(file, done, dry_run)
    if done.entry and done.entry.size >= WORTH_CACHING:
        say("Propagating affect through it, so that later commands start quickly.", sys.stderr)
        del done
        engine.live.current()


def _mapping(text: str) -> tuple[str, str]:
    name, _, relation = typed(text).rpartition("=")
    if not name:
        raise WhyfeelError(f"A property is mapped as PROPERTY=RELATION, such as cures=Prevents, not {text!r}.")
    return name, relation


def _named(done: "Imported", reason: str) -> str:
    names = list(dict.fromkeys(each.what for each in done.left_out if each.reason == reason))
    more = " and more, which --format json lists" * (len(names) > MOST_NAMES_SHOWN)
    return f" ({', '.join(names[:MOST_NAMES_SHOWN])}{more})" if names else ""


def _report(file: Path, done: "Imported", dry_run: bool) -> None:
    from whyfeel.exchange.importing import FORMATS, RUN

    skipped = [f"Skipped {count:,}: {why}{_named(done, why)}." for why, count in done.skipped.items()]
    if rest := sum(list(done.skipped.values())[MOST_REASONS_SHOWN:]):
        skipped[MOST_REASONS_SHOWN:] = [f"Skipped {rest:,} for other reasons."]
    tell_remarks(file.name, [*done.notes, *skipped], done.faults)
    counts = [*done.counts.items(), *[("faults", len(done.faults))] * bool(done.faults)]
    told = ", ".join(
        f"{count:,} {name.replace('entries', 'entry').removesuffix('s') if count == 1 else name}"
        for name, count in counts
    )
    told = told or "nothing new"
    if done.format == RUN:
        say(f"{'Read' if dry_run or not done.counts else 'Took in'} the run {file.name}: {told}.")
        return
    ending = f"Revert it with: whyfeel undo {done.entry.id}" if done.entry else "Nothing was written."
    say(f"{'Imported' if done.entry else 'Read'} {file.name} as {FORMATS[done.format].title}: {told}. {ending}")


def tell_remarks(file: str, notes: Sequence[str], faults: Sequence["Fault"]) -> None:
    """What was assumed about a file and which of its lines were left out, on standard error."""
    messages = [*notes, *(f"{file}, {fault}" for fault in faults[:MOST_FAULTS_SHOWN])]
    if len(faults) > MOST_FAULTS_SHOWN:
        messages.append(f"There are {len(faults) - MOST_FAULTS_SHOWN:,} more faults; --format json lists them all.")
    for message in messages:
        say(message, sys.stderr)


def say(message: str, stream: TextIO | None = None) -> None:
    """Print words from a user's file, without any control characters that could steer the terminal."""
    from whyfeel.core.terminal import safe

    print(safe(message).plain, file=stream)
