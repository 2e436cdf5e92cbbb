"""One moment of a workspace, and the assets that it makes of what ships."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from whyfeel.assets import Assets
from whyfeel.mapping.fuzzy import FuzzySystem
from whyfeel.workspace.changes import Change
from whyfeel.workspace.fold import Logged, fold_log, in_force, parts
from whyfeel.workspace.log import Entry, head, read_changes, read_entries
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
            entries, known = read_entries(db), {entry.digest: changes for entry, changes in self.standing}
            try:
                standing = [(e, known.get(e.digest) or read_changes(db, e.id)) for e in entries if e.stands]
            except (ValueError, KeyError, TypeError) as error:
                raise workspace.damaged(f"a change cannot be read: {error}") from error
        return State(latest, entries, standing, rules)

    def with_entry(self, entry: Entry, changes: Sequence[Change]) -> "State":
        """As it would be after one more entry."""
        digest = hashlib.sha256(ascii((entry, changes)).encode()).hexdigest()  # pipelines are cached by it
        entry = replace(entry, id=self.revision + 1, size=len(changes), digest=digest)
        return State((entry.id, entry.digest), [*self.entries, entry], [*self.standing, (entry, changes)], self.rules)

    def digest(self, shipped: str, domain: str) -> str:
        """Covers only what is in force, so an undo restores it."""
        pieces = [entry.digest for entry, _ in in_force(self.standing, domain)]
        pieces += [name + hashlib.sha256(content).hexdigest() for name, content in self.rules.items()]
        return hashlib.sha256(json.dumps([shipped, *pieces]).encode()).hexdigest()[:16] if pieces else shipped

    def assets(self, shipped: Assets, domain: str) -> Assets:
        overlay, mapper = fold_log(in_force(self.standing, domain))
        knowledge = shipped.knowledge.with_overlay(overlay)
        return replace(
            shipped,
            knowledge=knowledge,
            book=extended_book(shipped.book, self.rules, knowledge),
            mapper=shipped.mapper.adapted(FuzzySystem(mapper.models), dict(mapper.present))
            if mapper
            else shipped.mapper,
            digest=self.digest(shipped.digest, domain),
        )
