"""Matches and differences for a terminal."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from rich.console import Group
from rich.table import Table
from rich.text import Text
from rich.tree import Tree

from whyfeel.core.differences import Differences
from whyfeel.core.facts import plain_name
from whyfeel.core.terminal import safe, signed
from whyfeel.explain.render import (
    WORTH_SHOWING,
    describe_affect,
    describe_edges,
    headline,
    quoted,
    render_result,
    strength,
)
from whyfeel.saved.conditions import cell_text
from whyfeel.saved.search import Found, Match

MOST_COLUMNS, MOST_REASONS, LONGEST_VALUE, LONGEST_TEXT = 6, 4, 40, 160


def why_about(match: Match) -> list[str]:
    """Why a text is about what was asked for: `"courier": courier PartOf delivery`."""
    lines = []
    for link in match.links:
        words = " ".join(match.item.result.text[link.start : link.end].split())
        way = describe_edges(link.path) or (link.term if link.term != words.lower() else "")
        lines.append(f'"{words}"' + (f" → {way}" if way else ""))
    return lines


def reasons(match: Match, found: Found) -> list[str]:
    """The same, and then the strongest evidence: `"never arrived" → parcel never arrives: anger 0.60`."""
    result = match.item.result
    ranked = sorted(result.proof.evidence if result.proof else (), key=strength, reverse=True)
    evidence = (
        f"{quoted(result, each)} → {plain_name(each.concept)}: {describe_affect(each.contribution).plain}"
        for each in ranked[:MOST_REASONS]
        if strength(each) >= WORTH_SHOWING
    )
    return [*found.grounds(match.item), *(f"about {line}" for line in why_about(match)[:MOST_REASONS]), *evidence]


def render_collections(listed: Iterable[Mapping[str, Any]]) -> Table:
    table = Table("name", "texts", "from", "domain", "analysed", "knowledge", "", box=None, pad_edge=False)
    for each in listed:
        cells = (
            each["name"],
            f"{each['size']:,}",
            Path(each["source"]).name,
            each["domain"],
            each["analysed"],
            each["knowledge"],
        )
        table.add_row(*map(safe, cells), "up to date" if each["current"] else "out of date")
    return table


def render_match(match: Match, found: Found, *, proofs: bool = False) -> Group:
    row, record, result = match.item
    values = [f"{name}: {_cut(text, LONGEST_VALUE)}" for name, v in record.columns.items() if (text := cell_text(v))]
    heading = safe(
        " · ".join([f"row {row}" + f" (line {record.line})" * bool(record.line), *values[:MOST_COLUMNS]]), "dim"
    )
    if proofs or result.status != "ok":
        lines = [*found.grounds(match.item), *(f"about {line}" for line in why_about(match))]
        return Group(heading, render_result(result), *map(safe, lines), Text())
    tree = Tree(headline(result), guide_style="dim")
    for line in reasons(match, found):
        tree.add(safe(line))
    return Group(heading, safe(result.text, "bold"), tree, Text())


def render_differences(differences: Differences, most: int | None = None) -> Iterator[Text]:
    shown = differences.changed[:most]
    for each in shown:
        yield Text(f"row {each.row}: ", "dim") + safe(_cut(" ".join(each.text.split()), LONGEST_TEXT), "bold")
        yield safe(f"  {'; '.join(each.changes())} (polarity {signed(each.scores[0])} → {signed(each.scores[1])})")
    if rest := len(differences.changed) - len(shown):
        yield Text(f"and {rest:,} more", "dim")


def _cut(text: str, size: int) -> str:
    return text if len(text) <= size else text[: size - 1] + "…"
