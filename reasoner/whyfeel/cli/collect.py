"""The command that collects posts."""

import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import typer

from whyfeel.cli.common import open_workspace, typed
from whyfeel.core.errors import WhyfeelError

app = typer.Typer()


@app.command()
def collect(
    service: Annotated[Literal["x", "bluesky"], typer.Argument(help="Where to search.")],
    query: Annotated[str, typer.Argument(help="The search, in the service's own syntax.")],
    output: Annotated[
        Path | None, typer.Option(help="The file to start or continue. Default: standard output.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, help="The most posts to add.")] = 1000,
    since: Annotated[str | None, typer.Option(help="Posts from this date or time, such as 2026-03-01 (UTC).")] = None,
    until: Annotated[str | None, typer.Option(help="Posts before this date or time.")] = None,
    keep_authors: Annotated[bool, typer.Option("--keep-authors", help="Write real handles and ids.")] = False,
) -> None:
    """Collect posts from X or Bluesky as JSON Lines.

    X needs X_BEARER_TOKEN in the environment; Bluesky needs BLUESKY_HANDLE and BLUESKY_APP_PASSWORD.
    """
    from whyfeel.files.collect.bluesky import Bluesky
    from whyfeel.files.collect.paging import Collector
    from whyfeel.files.collect.pseudonyms import Pseudonyms
    from whyfeel.files.collect.service import Search
    from whyfeel.files.collect.x import X

    search = Search(typed(query), _time(since, "--since"), _time(until, "--until"))
    source = X(_say) if service == "x" else Bluesky(_say)
    collector = Collector(source, search, None if keep_authors else Pseudonyms.kept_in(open_workspace().folder))
    if output is None:
        count = 0
        for lines in collector.lines(limit):
            sys.stdout.buffer.write(lines)
            sys.stdout.buffer.flush()
            count += lines.count(b"\n")
        _say(f"Collected {count:,} posts." + " --limit allows no more." * (count == limit))
        return
    done = collector.into(output, limit, lambda count: _say(f"{count:,} posts") if sys.stderr.isatty() else None)
    rest = " There may be more: run the command again to go on." if done.more else ""
    _say(f"Added {done.added:,} posts; {output} holds {done.total:,}.{rest}")


def _say(message: str) -> None:
    print(message, file=sys.stderr)


def _time(text: str | None, option: str) -> datetime | None:
    from whyfeel.files.collect.service import moment

    try:
        return moment(text) if text else None
    except (ValueError, OverflowError):
        raise WhyfeelError(f"{option} takes a date such as 2026-03-01 or 2026-03-01T09:30, not {text!r}.") from None
