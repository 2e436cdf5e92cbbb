"""An evaluation's misses, confusions and mends as lines of text."""

from collections.abc import Iterator, Sequence
from textwrap import shorten

from whyfeel.core.facts import plain_name
from whyfeel.learning.learner import Evaluation
from whyfeel.learning.mends import Mend
from whyfeel.learning.misses import NONE, Confusion, Miss

LONGEST_NAME, LONGEST_TEXT, MOST_LINES = 30, 200, 5


def error_lines(done: Evaluation, most: int | None) -> Iterator[str]:
    for measure, table in done.confusion.items():
        yield from ("", f"Confusion of the {measure}: given down the side, found along the top", *_table(table))
    shown = done.misses[:most]
    more = f"; the worst {len(shown):,} (--all lists every one)" if len(shown) < len(done.misses) else ""
    yield from ("", f"Misses: {len(done.misses):,}{more}")
    yield from (line for miss in shown for line in _miss(miss))
    yield from ("", "Behind most of them") if done.mends else ()
    yield from (line for mend in done.mends for line in _mend(mend, done.sample_scores))


def _table(table: Confusion) -> Iterator[str]:
    """Columns are numbered where the names would not fit."""
    numbered = sum(len(name) + 2 for name in table) > 70
    heads = [str(at) if numbered else name for at, name in enumerate(table, 1)]
    sides = [f"{at:2} " * numbered + name[:LONGEST_NAME] for at, name in enumerate(table, 1)]
    digits = len(f"{max(count for row in table.values() for count in row.values()):,}")
    rows = [heads, *([f"{count:,}" if count else "·" for count in row.values()] for row in table.values())]
    for side, cells in zip(["", *sides], rows, strict=True):
        figures = (cell.rjust(max(len(head), digits) + 2) for head, cell in zip(heads, cells, strict=True))
        yield f"  {side.ljust(max(map(len, sides)))}{''.join(figures)}"


def _miss(miss: Miss) -> Iterator[str]:
    if miss.measure == "intensity":
        verdict = ", ".join([*(f"too little {n}" for n in miss.given), *(f"too much {n}" for n in miss.found)])
    else:
        verdict = f"given {_listed(miss.given)}; found {_listed(miss.found)}"
    yield f"  line {miss.line}: {verdict}"
    yield f"    {shorten(miss.text[: 2 * LONGEST_TEXT], LONGEST_TEXT, placeholder='…')}"


def _mend(mend: Mend, before: dict[str, float]) -> Iterator[str]:
    lines = ", ".join(map(str, mend.lines[:MOST_LINES])) + ", …" * (mend.misses > MOST_LINES)
    where = f"1 miss (line {lines})" if mend.misses == 1 else f"{mend.misses:,} misses (lines {lines})"
    yield f"  {plain_name(mend.concept)} {mend.fault} in {where}"
    yield f"    {mend.command}"
    effect = f"would improve {mend.gained:,} text{'s' * (mend.gained != 1)} and worsen {mend.lost:,}"
    moved = (f"{name} {before[name]:.3f} → {now:.3f}" for name, now in mend.scores.items() if now != before[name])
    helps = mend.gained > mend.lost and sum(now - before[name] for name, now in mend.scores.items()) >= 0
    yield f"    {'; '.join([effect, *moved])}" + ". It does no more good than harm." * (not helps)


def _listed(names: Sequence[str]) -> str:
    return ", ".join(names) or NONE.strip("()")
