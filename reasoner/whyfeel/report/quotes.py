"""A quotation: the words around a span, and the whole proof that it opens."""

import re
from collections.abc import Callable
from typing import NamedTuple

from rich.text import Text as Line
from rich.tree import Tree

from whyfeel.core.result import Result
from whyfeel.core.terminal import safe
from whyfeel.explain.render import render_result
from whyfeel.report.privacy import Privacy
from whyfeel.saved import Collection
from whyfeel.saved.top.typical import Spot

REACH, LONGEST_MARK, LONGEST_WHOLE, LONGEST_LINE = 130, 200, 1500, 400
SENTENCE_END = re.compile(r"[.!?]+[\"”')]*\s+|\n+")


class Branch(NamedTuple):
    line: str
    source: str
    branches: list["Branch"]


class Quote(NamedTuple):
    before: str
    marked: str
    after: str
    caption: str
    whole: str
    """The text, where the quotation is only a part of it."""
    proof: Branch


class Quoter:
    def __init__(self, collection: Collection, privacy: Privacy, caption: Callable[[int], str]) -> None:
        self._collection, self._privacy, self._caption = collection, privacy, caption

    def __call__(self, spot: Spot) -> Quote:
        result = self._privacy.blanked(self._collection.item(spot.row).result)
        text, end = result.text, min(spot.end, spot.start + LONGEST_MARK)
        before, after = _lead_in(text[: spot.start]), _lead_out(text[end:])
        marked = text[spot.start : end]
        whole = "" if before + marked + after == text.strip() else _cut(text, LONGEST_WHOLE)
        before, marked, after, whole = (_shown(part, self._privacy) for part in (before, marked, after, whole))
        return Quote(before, marked, after, self._caption(spot.row), whole, proof_of(result, self._privacy))


def proof_of(result: Result, privacy: Privacy) -> Branch:
    _, tree = render_result(privacy.blanked(result)).renderables
    assert isinstance(tree, Tree)
    return _branch(tree, privacy)


def _shown(text: str, privacy: Privacy) -> str:
    return safe(privacy.masked(text).replace("\r", "")).plain


def _branch(tree: Tree, privacy: Privacy) -> Branch:
    assert isinstance(tree.label, Line)
    line, _, source = _shown(tree.label.plain, privacy).removesuffix(" (see --all)").partition("  [")
    return Branch(_cut(line, LONGEST_LINE), source.removesuffix("]"), [_branch(t, privacy) for t in tree.children])


def _lead_in(text: str) -> str:
    if len(text) <= REACH:
        return text.lstrip()
    near = text[-REACH:]
    return near[end.end() :] if (end := SENTENCE_END.search(near)) else "…" + near.partition(" ")[2]


def _lead_out(text: str) -> str:
    if len(text) <= REACH:
        return text.rstrip()
    ends = list(SENTENCE_END.finditer(near := text[:REACH]))
    return near[: ends[-1].end()].rstrip() if ends else near.rpartition(" ")[0] + "…"


def _cut(text: str, size: int) -> str:
    return text if len(text) <= size else text[:size] + "…"
