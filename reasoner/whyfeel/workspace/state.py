"""One moment of a workspace, and the assets that it makes of what ships."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from whyfeel.analysis.assets import Assets
from whyfeel.knowledge.base import Knowledge
from whyfeel.workspace.changes import Change
from whyfeel.workspace.fold import Logged, in_force, parts
from whyfeel.workspace.layers import layered
from whyfeel.workspace.log import Entry, Packed, head, read_changes, read_entries, sealed, with_cancellations
from whyfeel.workspace.rulefiles import extended_book, read_rule_files
from whyfeel.workspace.store import Workspace


@dataclass(frozen=True)
class State:
    head: tuple[int, str] = (0, "")
    entries: Sequence[Entry] = ()
    standing: Sequence[Logged] = ()
    """The entries that stand, in any domain, with their changes."""
    rules: Mapping[str, bytes] = field(default_factory=dict)

    @property
    def revision(self) -> int:
        return self.head[0]

    @property
    def domains(self) -> list[str]:
        return sorted({entry.domain for each in self.standing for entry, _ in parts(each)} - {""})

    def refreshed(self, workspace: Workspace) -> "State":
        """This very state if nothing has changed. Otherwise only the new entries' changes are read."""
        rules = read_rule_files(workspace)
        if not workspace.exists():
            return self if not self.entries and rules == self.rules else State(rules=rules)
        with workspace.reading() as db:
            if (latest := head(db)) == self.head:
                return self if rules == self.rules else replace(self, rules=rules)
            entries = read_entries(db)
            return State(latest, entries, self._standing(entries, partial(read_changes, db)), rules)

    def with_entry(self, entry: Entry, changes: Sequence[Change]) -> "State":
        """As it would be after one more entry."""
        packed = changes if isinstance(changes, Packed) else Packed.of(changes)
        entry = sealed(entry, packed, self.revision)
        return State((entry.id, entry.digest), [*self.entries, entry], [*self.standing, (entry, packed)], self.rules)

    def with_undo(self, undo: Entry, read: Callable[[Entry], Sequence[Change]]) -> "State":
        """The same for an undo. `read` gives the changes of an entry that it brings back."""
        undo = sealed(undo, Packed.of(()), self.revision)
        entries = with_cancellations([*self.entries, undo])
        return State((undo.id, undo.digest), entries, self._standing(entries, read), self.rules)

    def origin(self, entry: Entry) -> Entry:
        """The entry itself; for an undo, the one that it takes away or brings back."""
        while entry.undoes:
            entry = self.entries[entry.undoes - 1]
        return entry

    def digest(self, shipped: str, domain: str) -> str:
        """Covers only what is in force, so an undo restores it."""
        pieces = [entry.digest + entry.domain for entry, _ in in_force(self.standing, domain)]
        for name, content in self.rules.items():
            pieces.append(name + hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest())
        return hashlib.sha256(json.dumps([shipped, *pieces]).encode()).hexdigest()[:16] if pieces else shipped

    def knowledge(self, shipped: Assets, domain: str) -> Knowledge:
        """Needs no rule file to be sound."""
        return layered(shipped, in_force(self.standing, domain)).knowledge

    def assets(self, shipped: Assets, domain: str) -> Assets:
        assets = layered(shipped, in_force(self.standing, domain))
        book = extended_book(shipped.book, self.rules, assets.knowledge)
        return replace(assets, book=book, digest=self.digest(shipped.digest, domain))

    def _standing(self, entries: Sequence[Entry], read: Callable[[Entry], Sequence[Change]]) -> list[Logged]:
        known = {entry.digest: changes for entry, changes in self.standing}
        return [(entry, known.get(entry.digest) or read(entry)) for entry in entries if entry.stands]
