"""Matches and differences for a terminal."""

from collections.abc import Iterator

from rich.console import Group
from rich.text import Text

from whyfeel.proof.render import describe_edges, render_result, safe, signed
from whyfeel.saved.conditions import cell_text
from whyfeel.saved.differences import Differences
from whyfeel.saved.search import Match

MOST_COLUMNS, LONGEST_VALUE, LONGEST_TEXT = 6, 40, 160


def reasons(match: Match) -> list[str]:
    """Why a text is about what was asked for: `"courier": courier PartOf delivery`."""
    lines = []
    for link in match.links:
        words = " ".join(match.item.result.text[link.start : link.end].split())
        way = describe_edges(link.path) or (link.term if link.term != words.lower() else "")
        lines.append(f'"{words}"' + (f" → {way}" if way else ""))
    return lines


def render_match(match: Match) -> Group:
    row, record, result = match.item
    values = [f"{name}: {_cut(text, LONGEST_VALUE)}" for name, v in record.columns.items() if (text := cell_text(v))]
    about = [safe(f"about: {'; '.join(reasons(match)[:MOST_COLUMNS])}")] if match.links else []
    return Group(safe(" · ".join([f"row {row}", *values[:MOST_COLUMNS]]), "dim"), render_result(result), *about, Text())


def render_differences(differences: Differences, most: int | None = None) -> Iterator[Text]:
    shown = differences.changed[:most]
    for each in shown:
        yield Text(f"row {each.row}: ", "dim") + safe(_cut(" ".join(each.text.split()), LONGEST_TEXT), "bold")
        yield safe(f"  {'; '.join(each.changes())} (polarity {signed(each.scores[0])} → {signed(each.scores[1])})")
    if rest := len(differences.changed) - len(shown):
        yield Text(f"and {rest:,} more", "dim")


def _cut(text: str, size: int) -> str:
    return text if len(text) <= size else text[: size - 1] + "…"
