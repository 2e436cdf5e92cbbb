"""Commands that keep the workspace's rule files, so that each change to one is in the history."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from whyfeel.cli.common import Author, Reason, open_engine, typed
from whyfeel.cli.edit import Collection, Column, DryRun, Everything, Texts, Trial
from whyfeel.cli.importing import say
from whyfeel.core.errors import WhyfeelError

app, rules = typer.Typer(), typer.Typer(no_args_is_help=True, rich_markup_mode=None)
app.add_typer(rules, name="rules", help="List, save or delete your own rule files. A change can be undone.")


@rules.command("list")
def list_files() -> None:
    """Name the workspace's rule files."""
    engine = open_engine()
    files, unrecorded = engine.rules.files(), engine.rules.unrecorded()
    for name in files:
        say(f"{engine.workspace.rules / name}" + " (not in the history as it stands)" * (name in unrecorded))
    if not files:
        print("The workspace has no rule files. Add one with: whyfeel rules save FILE", file=sys.stderr)


@rules.command()
def save(
    file: Annotated[Path, typer.Argument(help="A YAML file of rules. It replaces the workspace's of the same name.")],
    reason: Reason = "",
    author: Author = None,
    dry_run: DryRun = False,
    texts: Texts = None,
    column: Column = None,
    collection: Collection = None,
    everything: Everything = False,
) -> None:
    """Copy a rule file into the workspace if its examples pass, or record one that was changed in place."""
    from whyfeel.workspace.rulefiles import LARGEST

    engine, trial = open_engine(), Trial(dry_run, texts, column, collection, everything)
    with file.open("rb") as stream:
        content = stream.read(LARGEST + 1)
    try:
        text = content.decode()
    except UnicodeDecodeError:
        raise WhyfeelError(f"Save {file.name} as UTF-8, in {LARGEST:,} bytes at most.") from None
    proposal = engine.rules.propose(
        typed(file.name), text, was=None, author=author and typed(author), reason=typed(reason)
    )
    if proposal:
        trial.report(proposal if dry_run else engine.edits.accept(proposal))
    else:
        say(f"The workspace has {file.name} just as it is, so nothing was written.")


@rules.command()
def delete(
    name: Annotated[str, typer.Argument(help="As in our-rules.yaml.")], reason: Reason = "", author: Author = None
) -> None:
    """Delete a rule file. The history keeps its text."""
    entry = open_engine().rules.delete(typed(name), author=author and typed(author), reason=typed(reason))
    say(f"Saved as entry {entry.id}: {entry.summary}")
