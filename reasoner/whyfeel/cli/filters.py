"""The filters that find, top and report share."""

import inspect
import sys
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from whyfeel.cli.common import typed
from whyfeel.core.errors import WhyfeelError

if TYPE_CHECKING:
    from whyfeel.saved import Collections, Query
    from whyfeel.saved.top.answer import Answer


def _query(
    issue: Annotated[str | None, typer.Option(help="An issue, as top names it.")] = None,
    complaints: Annotated[
        bool | None, typer.Option("--complaints/--praise", help="Only the issues that are complaints, or only praise.")
    ] = None,
    emotion: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="An emotion that is present; repeat for several.")
    ] = None,
    about: Annotated[str | None, typer.Option(help="A concept, with its kinds and parts.")] = None,
    dyad: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A dyad that is present, such as contempt.")
    ] = None,
    polarity: Literal["negative", "neutral", "positive"] | None = None,
    ambiguous: Annotated[bool | None, typer.Option(help="Only the ambiguous texts, or only the others.")] = None,
    since: Annotated[str | None, typer.Option(help="On or after this day, such as 2025-03-01.")] = None,
    until: Annotated[str | None, typer.Option(help="On or before this day.")] = None,
    where: Annotated[
        list[str] | None, typer.Option(metavar="TEST", help="A test of a column: product=kettle, stars<=2.")
    ] = None,
    containing: Annotated[str | None, typer.Option(help="Words that the text holds.")] = None,
    status: Literal["ok", "empty", "unknown", "error"] | None = None,
    copies: Annotated[
        Literal["once", "keep", "only"] | None,
        typer.Option(help="Count reposts, repeats and near copies once, keep them all, or take only them."),
    ] = None,
    date_column: Annotated[str | None, typer.Option(help="The column of dates, where it is not obvious.")] = None,
    date_order: Annotated[
        Literal["dmy", "mdy"] | None, typer.Option(help="How to read dates such as 03/04/2025.")
    ] = None,
) -> "Query":
    from whyfeel.saved import Query

    return Query(
        labels=[*(emotion or ()), *(dyad or ())],
        about=about and typed(about),
        polarity=polarity,
        ambiguous=ambiguous,
        status=status,
        containing=containing and typed(containing),
        where=[typed(each) for each in where or ()],
        since=_day(since, "--since"),
        until=_day(until, "--until"),
        date_column=date_column and typed(date_column),
        date_order=date_order,
        issue=issue and typed(issue),
        side=None if complaints is None else "negative" if complaints else "positive",
        copies=copies,
    )


def filtered(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command an option for each filter, in place of its parameter `query`."""
    filters = inspect.signature(_query).parameters

    @wraps(command)
    def run(**options: Any) -> None:
        query = _query(**{name: options.pop(name) for name in filters})
        command(query=query, **options)

    own = [each for name, each in inspect.signature(command).parameters.items() if name != "query"]
    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (*own, *filters.values())]
    run.__dict__["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run


def ask(library: "Collections", name: str, query: "Query") -> "Answer":
    """Somebody at a terminal is asked which way round unclear dates are."""
    answer = library.ask(typed(name), query)
    if answer.unclear_dates and sys.stdin.isatty() and sys.stderr.isatty():
        day_first = typer.confirm(f"{answer.unclear_dates.question} Is the day first?", default=None, err=True)
        return library.ask(typed(name), replace(query, date_order="dmy" if day_first else "mdy"))
    return answer


def _day(text: str | None, option: str) -> date | None:
    try:
        return None if text is None else date.fromisoformat(text)
    except ValueError:
        raise WhyfeelError(f"{option} takes a day such as 2025-03-01, not {text!r}.") from None
