"""Commands on the issues of a collection: ranking them, and settling the clusters of what is left."""

import json
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from whyfeel.cli.collections import SHOWN, Name, Quote, SkipQuote, manage, say
from whyfeel.cli.common import Author, open_engine, show, typed
from whyfeel.cli.filters import ask, filtered

if TYPE_CHECKING:
    from whyfeel.saved import Query

app = typer.Typer()
ClusterNumber = Annotated[int, typer.Argument(help="The cluster's number, as top shows it.")]


@app.command()
@filtered
def top(
    name: Name,
    query: "Query",
    by: Annotated[str | None, typer.Option(metavar="COLUMN", help="Rank them for each value of this column.")] = None,
    output_format: Annotated[Literal["text", "json", "csv"], typer.Option("--format")] = "text",
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write to this file.")] = None,
    limit: Annotated[
        int | None, typer.Option(min=0, help=f"For each group; by default {SHOWN} as text, else all.")
    ] = None,
    clusters: Annotated[
        bool, typer.Option("--clusters", help="Give only the clusters of the negative texts that are left over.")
    ] = False,
    quote: Quote = None,
    skip_quote: SkipQuote = None,
) -> None:
    """Rank what the texts of a collection complain of and praise."""
    from whyfeel.core.terminal import safe
    from whyfeel.files.output.destination import open_destination
    from whyfeel.files.output.spreadsheet import write_delimited
    from whyfeel.saved.top import render
    from whyfeel.saved.top.clusters import Clusters
    from whyfeel.saved.top.typical import Swaps

    answer, swaps = ask(open_engine().collections, name, query), Swaps(quote or (), skip_quote or ())
    ranking, is_text = answer.ranking(by and typed(by)), output_format == "text"
    left = answer.clusters(ranking.unplaced) if clusters or is_text else Clusters([], False)
    kept = {id(issue) for group in ranking.groups for issue in group.issues[:limit]}
    issues, unplaced = [each for each in ranking.issues if id(each) in kept], render.describe_unplaced(ranking, left)
    with open_destination(output, answer.collection.source) as (stream, _):
        if output_format == "json":
            data = [each.to_dict() for each in left.found] if clusters else [each.to_dict(swaps) for each in issues]
            stream.write(json.dumps(data, ensure_ascii=False, indent=2).encode("utf-8", "backslashreplace") + b"\n")
        elif output_format == "csv":
            write_delimited(
                render.clusters_sheet(left.found) if clusters else render.issues_sheet(issues, swaps), stream
            )
        else:
            lines = [] if clusters else list(render.render_ranking(ranking, SHOWN if limit is None else limit, swaps))
            lines += [safe(unplaced), *render.render_clusters(left.found)]
            if output is None and sys.stdout.isatty():
                show(*lines)
            else:
                stream.write("".join(f"{line.plain}\n" for line in lines).encode("utf-8", "backslashreplace"))
        stream.flush()
    collection = shlex.quote(answer.collection.name)
    offer = (
        f"Make a cluster a code, or add it to one, with: whyfeel collections name {collection} CLUSTER CODE. "
        f"Hide one with: whyfeel collections dismiss {collection} CLUSTER"
    )
    undated = [f"No change over time is shown. {answer.unclear_dates}"] * bool(answer.unclear_dates)
    say(*[unplaced] * (not is_text), *[offer] * bool(left.found), *undated, *answer.found.notes)


@manage.command("name")
def name_cluster(
    name: Name,
    cluster: ClusterNumber,
    code: Annotated[str, typer.Argument(help="A new code, or the code or issue to merge the cluster into.")],
    author: Author = None,
) -> None:
    """Make a code of a cluster of negative texts. It is one edit, which can be undone."""
    from whyfeel.saved.library import stale_note

    library = open_engine().collections
    entry = library.name_cluster(typed(name), cluster, typed(code), author=author and typed(author))
    say(f"Saved cluster {cluster} under {typed(code)}, as entry {entry.id}.", stale_note(library.get(typed(name))))


@manage.command()
def dismiss(
    name: Name,
    cluster: ClusterNumber,
    restore: Annotated[bool, typer.Option("--restore", help="Offer a dismissed cluster again.")] = False,
) -> None:
    """Stop offering a cluster of negative texts as a code. Its texts are still counted."""
    size = open_engine().collections.dismiss(typed(name), cluster, restore=restore)
    say(f"{'Restored' if restore else 'Dismissed'} cluster {cluster} ({size:,} texts).")
