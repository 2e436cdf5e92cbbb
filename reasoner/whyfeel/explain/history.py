"""Entries and previews for a terminal."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from whyfeel.core.affect import Affect
from whyfeel.core.terminal import safe
from whyfeel.explain.render import describe_affect
from whyfeel.workspace.log import Entry
from whyfeel.workspace.preview import Preview, Shift


def render_entry(entry: Entry, stale: Sequence[str] = ()) -> Iterator[Text]:
    when = entry.time.replace("T", " ").replace("+00:00", " UTC")
    facts = [entry.kind, when, entry.author, entry.source, entry.domain and f"domain {entry.domain}"]
    facts.append(f"undone by {entry.undone_by}" if entry.undone_by else "")
    yield Text(f"{entry.id}  ", "bold") + safe(" · ".join(filter(None, facts)), "dim")
    yield safe(f"    {entry.summary}", "dim" if entry.undone_by else "")
    for label, words in (("reason", entry.reason), ("was", entry.was), *(("no longer applies", x) for x in stale)):
        if words:
            yield Text(f"    {label}: ", "dim") + safe(words)


def render_shifts(shifts: Sequence[Shift], verb: str, most: int | None) -> Iterator[Text]:
    count = len(shifts)
    yield Text(f"{count:,} concept{'s' * (count != 1)} {verb}:" if count else f"No concept's affect {verb}.")
    for concept, before, after in shifts[:most]:
        yield safe(f"  {concept}", "bold") + Text(": ") + _side(before, "new") + Text(" → ") + _side(after, "gone")
    if rest := len(shifts) - len(shifts[:most]):
        yield Text(f"  and {rest:,} more (--all shows them)", "dim")


def _side(affect: Affect | None, absent: str) -> Text:
    return Text(absent, "dim") if affect is None else describe_affect(affect)


def describe_held(preview: Preview) -> list[str]:
    """Why an undo does not bring back what was there before."""
    return [
        f"Entry {each.id} by {each.author} sets the same thing, so that stays until it is undone too: {each.summary}."
        for each in preview.held_by
    ]
