"""A ranking for a terminal, and as the rows of a table."""

from collections.abc import Iterator, Sequence
from textwrap import shorten

from rich.text import Text

from whyfeel.core.ontology import EMOTIONS
from whyfeel.core.terminal import safe
from whyfeel.files.output.spreadsheet import Sheet
from whyfeel.saved.briefs import Brief
from whyfeel.saved.top.clusters import Cluster, Clusters, complaint_in
from whyfeel.saved.top.ranking import Issue, Ranking
from whyfeel.saved.top.typical import Spot, Swaps

MOST_GROUPS, LONGEST_QUOTATION, LEAD_IN = 20, 150, 60
COLOURS = {"complaint": "red", "praise": "cyan"}


def render_ranking(ranking: Ranking, most: int | None, swaps: Swaps) -> Iterator[Text]:
    for group in ranking.groups[:MOST_GROUPS]:
        issues = group.issues
        yield safe(f"{group.name or 'All'}: {counted(len(group.texts))}", "bold underline")
        for issue in issues[:most] + [each for each in issues[most:] if most and (each.rise or each.apart == "more")]:
            yield from _issue(issue, swaps)
        if most is not None and len(issues) > most:
            yield Text(f"There are {len(issues):,} issues in all (see --limit).", "dim")
        yield Text()
    if rest := len(ranking.groups[MOST_GROUPS:]):
        yield Text(f"and {rest:,} smaller groups, which --format csv lists too", "dim")


def render_clusters(clusters: Sequence[Cluster]) -> Iterator[Text]:
    for each in clusters:
        yield safe(
            f"{len(each.texts):>6,}  cluster {each.number}: {', '.join(each.words) or 'no word in common'}", "bold"
        )
        for text in each.texts[:2]:
            yield safe(f'{"":8}"{shorten(complaint_in(text), LONGEST_QUOTATION, placeholder="…")}" (row {text.row})')


def describe_unplaced(ranking: Ranking, clusters: Clusters) -> str:
    held = sum(len(each.texts) for each in clusters.found)
    what = "fit no code" if ranking.are_codes else "raise no complaint that has a name"
    said = f"{len(ranking.unplaced):,} of {counted(ranking.negative, 'negative text')} {what}."
    among = "In a sample" if clusters.sampled else "Of those"
    return said + f" {among}, {held:,} fall into {counted(len(clusters.found), 'cluster')}." * bool(held)


def describe_rise(issue: Issue) -> str:
    if not (rise := issue.rise):
        return ""
    when = f"on {rise.since}" if rise.since == rise.until else f"from {rise.since} to {rise.until}"
    return f"Rose {when}: {percent(rise.share)} of texts, against {percent(rise.before)} before."


def issues_sheet(issues: Sequence[Issue], swaps: Swaps) -> Sheet:
    def row(issue: Issue) -> list[object]:
        data = issue.to_dict(swaps)
        quoted = (data["quotations"] or [{}])[0]
        return [
            *(data[name] for name in ("group", "name", "texts", "share")),
            *data["interval"],
            *(data[name] for name in ("of", "kind", "complaints", "praise")),
            *(sum(name in text.labels for text in issue.texts) for name in EMOTIONS),
            *(data["change"] or (None, None)),
            *((data["rise"] or {}).get(name) for name in ("since", "until")),
            *(data["apart"], data["elsewhere"], quoted.get("row"), quoted.get("text")),
        ]

    header = ["group", "name", "texts", "share", "share_low", "share_high", "of", "kind", "complaints", "praise"]
    header += [*EMOTIONS, "earlier_half", "later_half", "rose_since", "rose_until", "apart", "elsewhere"]
    return Sheet("Issues", [*header, "quoted_row", "quotation"], map(row, issues), "quotation")


def clusters_sheet(clusters: Sequence[Cluster]) -> Sheet:
    rows = ([each.number, ", ".join(each.words), text.row, text.text] for each in clusters for text in each.texts)
    return Sheet("Clusters", ["cluster", "words", "row", "text"], rows, "text")


def excerpt(brief: Brief, spot: Spot) -> str:
    cut = len(brief.text) > LONGEST_QUOTATION and spot.start > LEAD_IN
    text = "…" + brief.text[spot.start - LEAD_IN :].partition(" ")[2] if cut else brief.text
    return shorten(text[: 4 * LONGEST_QUOTATION], LONGEST_QUOTATION, placeholder="…")


def percent(share: float) -> str:
    return f"{share:.1%}" if 0 < share < 0.0995 else f"{share:.0%}"


def counted(number: int, noun: str = "text") -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _issue(issue: Issue, swaps: Swaps) -> Iterator[Text]:
    value, low, high = map(percent, issue.share)
    split = f"{issue.sides['negative']:,} against, {issue.sides['positive']:,} for" * (len(issue.sides) > 1)
    emotions = ", ".join(f"{name} {count:,}" for name, count in list(issue.emotions.items())[:2])
    change = " → ".join(map(percent, issue.change or ()))
    facts = filter(None, (f"{value} ({low} to {high})", issue.kind, split, emotions, change and f"by halves {change}"))
    yield safe(f"{len(issue.texts):>6,}  {issue.name}", f"bold {COLOURS.get(issue.kind, '')}") + Text(
        "  " + " · ".join(facts), "not bold default"
    )
    notes = [describe_rise(issue)]
    if issue.apart and issue.elsewhere is not None:
        notes.append(f"Sets this group apart: {percent(issue.elsewhere)} elsewhere.")
    yield from (Text(f"{'':8}{note}", "yellow") for note in notes if note)
    if issue.includes:
        yield safe(
            f"{'':8}such as {', '.join(f'{n} ({size:,})' for n, size in list(issue.includes.items())[:3])}", "dim"
        )
    for spot in issue.quotations(swaps)[:1]:
        brief = next(text for text in issue.texts if text.row == spot.row)
        yield safe(f'{"":8}"{excerpt(brief, spot)}" (row {spot.row})')
