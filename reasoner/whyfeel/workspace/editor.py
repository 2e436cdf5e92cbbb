"""The one way into the log: validate, then append whole."""

import getpass
import os
from collections.abc import Iterable, Sequence
from typing import Literal

from whyfeel.errors import WhyfeelError
from whyfeel.workspace.changes import Change, fact_of
from whyfeel.workspace.live import Live, domain_name
from whyfeel.workspace.log import Entry, append, read_changes
from whyfeel.workspace.state import State
from whyfeel.workspace.validate import Conflict, Problem, Refused, faults


class Editor:
    """`Engine.edits`. Where no `domain` is given, an entry is limited to the engine's domain, if it has one."""

    def __init__(self, live: Live) -> None:
        self._live, self._workspace = live, live.workspace

    @property
    def revision(self) -> int:
        """The id of the latest entry; 0 for none."""
        return self._live.state().revision

    def history(self) -> list[Entry]:
        """Every entry, oldest first."""
        return list(self._live.state().entries)

    def changes(self, entry: int) -> list[Change]:
        with self._workspace.reading() as db:
            return read_changes(db, entry)

    def problems(
        self, changes: Sequence[Change], *, kind: Literal["edit", "import", "learn"] = "edit", domain: str | None = None
    ) -> list[Problem]:
        """Why `commit` would refuse these changes. Without the changes that it names, the rest are valid."""
        return self._problems(self._live.state(), Entry(kind=kind, domain=self._domain(domain)), changes)

    def commit(
        self,
        changes: Iterable[Change],
        *,
        kind: Literal["edit", "import", "learn"] = "edit",
        author: str | None = None,
        reason: str = "",
        source: str = "",
        domain: str | None = None,
        since: int | None = None,
    ) -> Entry:
        """Append one entry, or raise `Refused`. Raises `Conflict` if its facts have changed `since` that revision."""
        changes = list(changes)
        if not changes:
            raise WhyfeelError("There is nothing to change.")
        summary = "; ".join(map(str, changes)) if len(changes) <= 4 else f"{len(changes):,} changes"
        entry = Entry(0, kind, "", _author(author), reason, source, self._domain(domain), summary)
        if problems := self._problems(state := self._live.state(), entry, changes):
            raise Refused(problems)
        with self._workspace.writing() as db:
            now = self._live.state()
            if now.head != state.head and (problems := self._problems(now, entry, changes)):
                raise Refused(problems)
            if since is not None:
                self._refuse_conflicts(now, since, entry, changes)
            return append(db, entry, changes)

    def _domain(self, domain: str | None) -> str:
        return self._live.domain if domain is None else domain_name(domain)

    def _problems(self, state: State, entry: Entry, changes: Sequence[Change]) -> list[Problem]:
        shipped = self._live.shipped.knowledge.shipped
        return [Problem(at, fault) for at, change in enumerate(changes) for fault in faults(change, shipped)]

    def _refuse_conflicts(self, state: State, since: int, entry: Entry, changes: Sequence[Change]) -> None:
        facts = set(map(fact_of, changes))
        for later in state.entries[max(since, 0) :]:
            origin = later
            while origin.undoes:
                origin = state.entries[origin.undoes - 1]
            for change in self.changes(origin.id) if origin.domain in ("", entry.domain) else ():
                if fact_of(change) in facts:
                    raise Conflict(
                        f"This conflicts with {later.credit} ({change}), which came after revision {since}. "
                        "Look at the new state and try again. Nothing was written."
                    )


def _author(given: str | None) -> str:
    try:
        return given or os.environ.get("WHYFEEL_AUTHOR") or getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"
