"""Entries and previews for a terminal."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from whyfeel.core.affect import Affect
from whyfeel.core.facts import term
from whyfeel.core.terminal import safe
from whyfeel.explain.render import describe_affect
from whyfeel.workspace.changes import AddConcept
from whyfeel.workspace.log import Entry
from whyfeel.workspace.naming import Names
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


def render_advice(preview: Preview) -> Iterator[Text]:
    """A new phrase that reads as an event is usually wanted with words in between, too."""
    made = [change.concept for change in preview.changes if isinstance(change, AddConcept)]
    if not made or preview.entry.kind != "edit":
        return
    knowledge = preview.after.knowledge(preview.live.shipped, preview.entry.domain)
    for concept in made:
        if concept not in knowledge.situations and Names(knowledge).is_event(term(concept)):
            yield safe(
                f'"{term(concept)}" matches only with its words side by side. '
                "For it to follow the grammar, give `edit add` the option --situation."
            )


def _side(affect: Affect | None, absent: str) -> Text:
    return Text(absent, "dim") if affect is None else describe_affect(affect)
