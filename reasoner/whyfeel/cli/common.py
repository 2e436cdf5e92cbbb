"""What the commands share."""

import os
import sys
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from rich.console import RenderableType

    from whyfeel.engine import Engine
    from whyfeel.workspace.store import Workspace

Domain = Annotated[str | None, typer.Option(help="Use the edits that are limited to this domain too.")]
NewDomain = Annotated[str | None, typer.Option("--domain", help="Hold only for analysis with this --domain.")]
Models = Annotated[
    list[str] | None,
    typer.Option(
        "--model", metavar="NAME", help="Add the view of another emotion model: ekman, hourglass, russell or rasa."
    ),
]
TextColumns = Annotated[
    list[str] | None,
    typer.Option("--column", help="The column of texts, where it is not obvious. Repeat it to read several as one."),
]
TableOption = Annotated[
    Literal["results", "summary", "tidy"],
    typer.Option("--table", help="Which table a CSV or TSV file holds. A workbook has all three."),
]
Author = Annotated[str | None, typer.Option(help="Who is making the change; by default, your login name.")]
Reason = Annotated[str, typer.Option(help="Why; proofs and the history show it.")]

_folder: ContextVar[Path | None] = ContextVar("workspace", default=None)


def _print_version(asked: bool) -> None:
    if asked:
        from whyfeel.core.release import VERSION

        print(f"whyfeel {VERSION}")
        raise typer.Exit


def global_options(
    workspace: Annotated[
        Path | None,
        typer.Option(
            help="The folder of your edits and collections; by default WHYFEEL_WORKSPACE or your data folder."
        ),
    ] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the release and stop.")
    ] = False,
) -> None:
    _folder.set(workspace)


def open_workspace() -> "Workspace":
    from whyfeel.workspace.store import Workspace

    return Workspace(_folder.get())


def open_engine(domain: str | None = None, *, writing: bool = False) -> "Engine":
    """A domain that has no edits is probably mistyped, unless the command is `writing` its first."""
    from whyfeel.engine import Engine

    engine = Engine(open_workspace(), domain and typed(domain))
    if engine.domain and not writing and engine.domain not in (known := engine.live.state().domains):
        others = f" The workspace has: {', '.join(known)}." if known else ""
        print(f"No edit is limited to the domain {engine.domain!r}, so it changes nothing.{others}", file=sys.stderr)
    if lapsed := engine.edits.lapsed():
        print(f"{len(lapsed):,} of the edits no longer apply in full; `whyfeel history` says why.", file=sys.stderr)
    return engine


def typed(argument: str) -> str:
    """An argument as UTF-8 text, whatever the locale made of its bytes."""
    return os.fsencode(argument).decode("utf-8", "replace")


def show(*views: "RenderableType") -> None:
    """Print in colour to a terminal; elsewhere in plain lines that are never wrapped."""
    from rich.console import Console

    console = Console(highlight=False, markup=False, emoji=False, width=None if sys.stdout.isatty() else 10_000)
    for view in views:
        console.print(view)
