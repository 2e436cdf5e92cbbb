"""What the commands share."""

import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import RenderableType

    from whyfeel.engine import Engine


def open_engine() -> "Engine":
    from whyfeel.engine import Engine

    return Engine()


def typed(argument: str) -> str:
    """An argument as UTF-8 text, whatever the locale made of its bytes."""
    return os.fsencode(argument).decode("utf-8", "replace")


def show(*views: "RenderableType") -> None:
    """Print in colour to a terminal; elsewhere in plain lines that are never wrapped."""
    from rich.console import Console

    console = Console(highlight=False, markup=False, emoji=False, width=None if sys.stdout.isatty() else 10_000)
    for view in views:
        console.print(view)
