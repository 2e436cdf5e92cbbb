"""The one way into the log: draft, validate, then append whole.

An entry is worked out against the state that was read, with no lock held. If another writer got in first, it is worked
out again under the lock, so both land and neither is judged against knowledge that has gone.
"""

import getpass
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import Literal, TypedDict, Unpack

from whyfeel.core.errors import WhyfeelError
from whyfeel.workspace.changes import Change, RemoveConcept, concepts_of, fact_of
from whyfeel.workspace.consequences import problems_of, refuse_bad_undo
from whyfeel.workspace.lessons import Lesson
from whyfeel.workspace.live import Live, domain_name
from whyfeel.workspace.log import Entry, Packed, append, now, read_changes
from whyfeel.workspace.preview import Preview
from whyfeel.workspace.rulefiles import replacing_files, undone_files
from whyfeel.workspace.stale_edits import rests_on, stale_edits
from whyfeel.workspace.state import State
from whyfeel.workspace.statements import Drafter
from whyfeel.workspace.validate import Conflict, Problem, Refused
from whyfeel.workspace.wording import former, one_line, summary

Layer = Literal["edit", "import", "learn"]


class Details(TypedDict, total=False):
    author: str | None
    """By default `WHYFEEL_AUTHOR`, or else the login name."""
    reason: str
    source: str
    domain: str | None
    """By default the engine's. An empty one means every domain."""
    since: int | None
    """The revision that the author was looking at. If the same facts have changed since, `Conflict` is raised."""


class Editor:
    """`Engine.edits`. Whatever is not valid raises `Refused`, and nothing is written."""

    def __init__(self, live: Live) -> None:
        self._live = live

    @property
    def revision(self) -> int:
        """The id of the latest entry; 0 for none."""
        return self._live.state().revision

    def history(self) -> list[Entry]:
        """Every entry, oldest first."""
        return list(self._live.state().entries)

    def changes(self, entry: int) -> list[Change]:
        return list(self._read(_find(self._live.state(), entry)))

    def lapsed(self) -> dict[int, list[str]]:
        """The edits that stand but no longer apply in full to what ships, by id, with the reasons."""
        return stale_edits(self._live.state().standing, self._live.shipped.knowledge.shipped)

    def add(
        self,
        subject: str,
        relation: str | None = None,
        object: str | None = None,
        *,
        weight: float | None = None,
        situation: bool = False,
        code: bool = False,
        **details: Unpack[Details],
    ) -> Entry:
        return self._edit(
            lambda draft: draft.add(subject, relation, object, weight=weight, situation=situation, code=code), details
        )

    def remove(
        self, subject: str, relation: str | None = None, object: str | None = None, **details: Unpack[Details]
    ) -> Entry:
        return self._edit(lambda draft: draft.remove(subject, relation, object), details)

    def set(
        self,
        concept: str,
        *,
        polarity: float | None = None,
        emotions: Mapping[str, float] | None = None,
        only: bool = False,
        **details: Unpack[Details],
    ) -> Entry:
        return self._edit(lambda draft: draft.set(concept, polarity=polarity, emotions=emotions, only=only), details)

    def teach(self, lesson: Lesson, **details: Unpack[Details]) -> Entry:
        return self._edit(lesson.changes, details)

    def draft(self, domain: str | None = None) -> Drafter:
        """Has `add`, `remove` and `set` too, but they only return the changes, for `preview` and `commit`."""
        return Drafter(self._live.state().knowledge(self._live.shipped, self._domain(domain)))

    def propose(self, write: Callable[[Drafter], Sequence[Change]], **details: Unpack[Details]) -> Preview:
        """A preview of one entry with what `write` drafts: `lambda draft: draft.add("dog", "Evokes", "fear")`."""
        shipped, domain = self._live.shipped, self._domain(details.get("domain"))
        return self._propose(lambda state: write(Drafter(state.knowledge(shipped, domain))), "edit", details)

    def preview(self, changes: Iterable[Change], *, kind: Layer = "edit", **details: Unpack[Details]) -> Preview:
        """What `commit` would do. It refuses what `commit` refuses."""
        listed = list(changes)
        return self._propose(lambda _: listed, kind, details)

    def commit(self, changes: Iterable[Change], *, kind: Layer = "edit", **details: Unpack[Details]) -> Entry:
        return self.accept(self.preview(changes, kind=kind, **details)).entry

    def accept(self, proposal: Preview) -> Preview:
        """Write what was previewed. Returns what it did, which differs if another entry came in between."""
        workspace, may_touch_files = self._live.writable(), proposal.entry.kind in ("rules", "undo")
        with replacing_files(workspace) if may_touch_files else nullcontext() as stage, workspace.writing() as db:
            state = self._live.state()
            if (state.head, state.rules) != (proposal.before.head, proposal.before.rules):
                proposal = proposal.again()
            if stage:
                stage(proposal.before.rules, proposal.after.rules)
            entry = replace(proposal.entry, time=now())
            changes = () if entry.undoes else proposal.after.standing[-1][1]
            append(db, entry, changes if isinstance(changes, Packed) else Packed.of(changes))
        return replace(proposal, entry=entry)

    def problems(self, changes: Sequence[Change], *, kind: Layer = "edit", domain: str | None = None) -> list[Problem]:
        """Why `commit` would refuse these changes. Without the changes that it names, the rest are valid."""
        return problems_of(
            self._live.state(), self._live.shipped, Entry(kind=kind, domain=self._domain(domain)), changes
        )

    def undo(self, entry: int | None = None, **details: Unpack[Details]) -> Entry:
        """Cancel an entry, by default the latest that still stands. To undo an undo brings its entry back."""
        return self.accept(self.preview_undo(entry, **details)).entry

    def preview_undo(self, entry: int | None = None, **details: Unpack[Details]) -> Preview:
        return self._propose_undo(entry, details)

    def _edit(self, write: Callable[[Drafter], Sequence[Change]], details: Details) -> Entry:
        return self.accept(self.propose(write, **details)).entry

    def _propose(self, draft: Callable[[State], Sequence[Change]], kind: Layer, details: Details) -> Preview:
        changes = draft(state := self._live.state())
        if not changes:
            raise WhyfeelError("There is nothing to change.")
        shipped, entry = self._live.shipped, replace(self.signed(details), kind=kind)
        if (since := details.get("since")) is not None:
            self._refuse_conflicts(state, since, entry.domain, changes)
        if problems := problems_of(state, shipped, entry, changes):
            raise Refused(problems)
        entry = replace(entry, summary=summary(changes))
        if kind == "edit":
            was = former(changes, state.knowledge(shipped, entry.domain))
            entry = replace(entry, was=was, rests_on=rests_on(changes, shipped.knowledge.shipped))
        after = state.with_entry(entry, changes)
        return Preview(
            after.entries[-1], changes, state, after, self._live, partial(self._propose, draft, kind, details)
        )

    def _propose_undo(self, number: int | None, details: Details) -> Preview:
        state, since = self._live.state(), details.get("since")
        if number is None and not state.standing:
            raise WhyfeelError("There is nothing to undo.")
        target = state.standing[-1][0] if number is None else _find(state, number)
        if since is not None and max(target.undone_by or 0, state.revision if number is None else 0) > since:
            raise Conflict("The history has changed since you read it. Look at it again. Nothing was written.")
        if by := target.undone_by:
            raise WhyfeelError(f"Entry {target.id} was already undone by entry {by}. To bring it back, undo {by}.")
        origin = state.origin(target)
        words = f"{'undo' if origin.stands else 'bring back'} {origin.kind} {origin.id}: {origin.summary}"
        entry = replace(self.signed(details), kind="undo", domain=origin.domain, summary=words, undoes=target.id)
        after, changes = state.with_undo(entry, self._read), self._read(origin)
        if origin.kind == "rules":
            after = replace(after, rules=undone_files(state.rules, changes, bring_back=not origin.stands))
        refuse_bad_undo(state, after, self._live.shipped, origin, changes)
        return Preview(
            after.entries[-1], changes, state, after, self._live, partial(self._propose_undo, number, details)
        )

    def _refuse_conflicts(self, state: State, since: int, domain: str, changes: Sequence[Change]) -> None:
        facts = {*map(fact_of, changes)}
        named = {name for change in changes for name in concepts_of(change)}
        removed = {change.concept for change in changes if isinstance(change, RemoveConcept)}
        for later in state.entries[max(since, 0) :]:
            origin = state.origin(later)
            for change in self._read(origin) if origin.domain in ("", domain) else ():
                lost = named if isinstance(change, RemoveConcept) else removed
                if fact_of(change) in facts or not lost.isdisjoint(concepts_of(change)):
                    raise Conflict(
                        f"This conflicts with {later.credit} ({change}), which was saved meanwhile. "
                        "Look at the new state and try again. Nothing was written."
                    )

    def signed(self, details: Details) -> Entry:
        """An entry that has just its author, reason, source and domain so far."""
        if unknown := details.keys() - Details.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        return Entry(
            author=one_line("An author's name", (details.get("author") or "").strip() or _login()),
            reason=one_line("A reason", details.get("reason") or ""),
            source=one_line("A source", details.get("source") or ""),
            domain=one_line("A domain", self._domain(details.get("domain"))),
        )

    def _read(self, entry: Entry) -> Sequence[Change]:
        if held := [changes for each, changes in self._live.state().standing if each.digest == entry.digest]:
            return held[0]
        with self._live.writable().reading() as db:
            return read_changes(db, entry)

    def _domain(self, domain: str | None) -> str:
        return self._live.domain if domain is None else domain_name(domain)


def _find(state: State, number: int) -> Entry:
    if not 0 < number <= state.revision:
        held = f"runs from 1 to {state.revision}" if state.revision else "is empty"
        raise WhyfeelError(f"There is no entry {number}: the history {held}.")
    return state.entries[number - 1]


def _login() -> str:
    try:
        return os.environ.get("WHYFEEL_AUTHOR") or getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"
