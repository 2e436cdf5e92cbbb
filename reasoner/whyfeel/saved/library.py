"""The collections of a workspace. A save or an update lands whole or not at all."""

import difflib
import json
import re
import shlex
import sqlite3
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import tee
from typing import TYPE_CHECKING

from whyfeel.analysis.pipeline import Pipeline
from whyfeel.batch.dispatch import Pair, Run
from whyfeel.batch.snapshot import Snapshot
from whyfeel.core.differences import Differences
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.result import Result
from whyfeel.files import Record, Records
from whyfeel.files.output.flat import Layout
from whyfeel.saved.census import Census
from whyfeel.saved.collection import FIELDS, Collection
from whyfeel.saved.erasing import erase, erase_copies
from whyfeel.saved.search import Found, Query, search
from whyfeel.saved.spool import Spool
from whyfeel.workspace.editor import Editor
from whyfeel.workspace.live import Live
from whyfeel.workspace.log import Entry
from whyfeel.workspace.state import State
from whyfeel.workspace.store import Workspace

if TYPE_CHECKING:
    from whyfeel.saved.top.answer import Answer

NAME = re.compile(r"\w([\w .-]{0,78}\w)?")
Progress = Callable[[int], None]
"""Told how many texts are done."""


def saved_in(workspace: Workspace) -> list[Collection]:
    """Needs no engine, and so is quick."""
    with workspace.reading() as db:
        rows = db.execute(f"SELECT {FIELDS} FROM collections ORDER BY name").fetchall()
    return [Collection.read(workspace, row) for row in rows]


class Collections:
    """`Engine.collections`. Names are compared without regard to case."""

    def __init__(self, live: Live) -> None:
        self._live, self._workspace = live, live.workspace

    def all(self) -> list[Collection]:
        return saved_in(self._workspace)

    def get(self, name: str) -> Collection:
        known = {collection.name.casefold(): collection for collection in self.all()}
        if found := known.get(name.casefold()):
            return found
        close = difflib.get_close_matches(name.casefold(), known, 10, 0)
        others = f"The workspace has: {', '.join(known[key].name for key in close)}."
        raise WhyfeelError(
            f"There is no collection called {name!r}. "
            + (others if known else "Make one with: whyfeel analyze FILE --save NAME")
        )

    def is_current(self, collection: Collection) -> bool:
        """Whether its results are those that the knowledge gives now."""
        return collection.knowledge == self._live.state().digest(self._live.shipped.digest, collection.domain)

    def save(
        self,
        name: str,
        texts: Iterable[str | Record],
        *,
        source: str = "",
        replace: bool = False,
        jobs: int | None = 1,
        progress: Progress = lambda done: None,
    ) -> Collection:
        """Analyse texts, or the `Records` of a file, and keep them. An error from `progress` abandons the save."""
        if isinstance(texts, str):
            raise TypeError("save takes a list of texts")
        layout = Layout.of(texts) if isinstance(texts, Records) else Layout()
        records = (text if isinstance(text, Record) else Record.of(text) for text in texts)
        with self.saving(name, layout, source=source, replace=replace) as spool:
            for record, result in self._run(self._live.state(), self._live.domain, records, jobs):
                spool.add(record, result)
                progress(spool.size)
        return self.get(name)

    @contextmanager
    def saving(self, name: str, layout: Layout, *, source: str = "", replace: bool = False) -> Iterator[Spool]:
        """Keep what is added to the spool, once the block has ended well. A bad name is refused before any work."""
        if not NAME.fullmatch(name):
            raise WhyfeelError(
                f"{name!r} cannot name a collection. Use up to 80 letters and digits, with spaces, dots or hyphens "
                "between them."
            )
        with self._workspace.writing() as db:
            _namesake(db, name, replace)
        with self._spool() as spool:
            yield spool
            spool.tally.require_a_text(source or "The input")
            columns = json.dumps(list(dict.fromkeys([*layout.columns, *spool.columns])))
            described = name, source, layout.text_column, columns, self._live.domain, spool.knowledge
            with self._workspace.writing() as db:
                if replaced := _namesake(db, name, replace):
                    erase(db, replaced)
                values = None, *described, (now := _now()), now, spool.size, spool.version
                made = db.execute(f"INSERT INTO collections ({FIELDS}) VALUES ({', '.join('?' * len(values))})", values)
                spool.copy_into(db, made.lastrowid or 0)
        if replaced:
            erase_copies(self._workspace)

    def delete(self, name: str) -> Collection:
        collection = self.get(name)
        with self._workspace.writing() as db:
            erase(db, collection.id)
        erase_copies(self._workspace)
        return collection

    def update(
        self, name: str, *, dry_run: bool = False, jobs: int | None = 1, progress: Progress = lambda done: None
    ) -> Differences:
        """Analyse a collection again with the knowledge as it is now, and say what changed."""
        collection = self.get(name)
        if self.is_current(collection):
            return Differences(collection.size)
        differences, (olds, items) = Differences(), tee(collection.items())
        run = self._run(self._live.state(), collection.domain, (item.record for item in items), jobs)
        with self._spool() as spool:
            for old, (record, result) in zip(olds, run, strict=True):
                differences.note(old.result, result)
                spool.add(record, result)
                progress(spool.size)
            if not dry_run:
                with self._workspace.writing() as db:
                    collection.check_unchanged(db)
                    db.execute("DELETE FROM texts WHERE collection = ?", (collection.id,))
                    spool.copy_into(db, collection.id)
                    db.execute(
                        "UPDATE collections SET knowledge = ?, analysed = ?, version = ? WHERE id = ?",
                        (spool.knowledge, _now(), spool.version, collection.id),
                    )
        return differences

    def preview(
        self, name: str, proposed: State, *, jobs: int | None = 1, progress: Progress = lambda done: None
    ) -> Differences:
        """What a proposed state of the workspace would change, apart from what earlier edits already have."""
        collection, differences = self.get(name), Differences()

        def analysed(state: State) -> Iterator[Pair]:
            records = (item.record for item in collection.items())
            return self._run(state, collection.domain, records, jobs, proofs=False)

        if self.is_current(collection):
            before: Iterable[Result] = (item.result for item in collection.items())
        else:
            before = (result for _, result in analysed(self._live.state()))
        for old, (_, new) in zip(before, analysed(proposed), strict=True):
            differences.note(old, new)
            progress(differences.total)
        return differences

    def find(self, name: str, query: Query) -> Found:
        collection = self.get(name)
        return self._noting_age(search(collection, self._census(collection), query))

    def ask(self, name: str, query: Query | None = None) -> "Answer":
        """The texts that pass the filters, ready to have their issues ranked."""
        from whyfeel.saved.top.answer import Answer

        collection = self.get(name)
        answer = Answer(collection, self._census(collection), query or Query())
        self._noting_age(answer.found)
        return answer

    def name_cluster(self, name: str, number: int, code: str, *, author: str | None = None) -> Entry:
        """Make a cluster a code, or add it to the code of this name, as one edit. An update then applies it."""
        from whyfeel.saved.top.naming import as_code

        answer = self.ask(name)
        collection, coded = answer.collection, answer.census.issues.are_codes
        changes = as_code(answer.cluster(number), code, self.pipeline_for(collection).knowledge, in_a_codebook=coded)
        if not changes:
            raise WhyfeelError(f"The code {code} has this cluster's texts already. {stale_note(collection)}")
        reason = f"cluster {number} of {collection.name}"
        return Editor(self._live).commit(changes, author=author, reason=reason, domain=collection.domain)

    def dismiss(self, name: str, number: int, *, restore: bool = False) -> int:
        """Stop offering a cluster as a code, or offer it again. Gives the number of its texts."""
        collection = self.get(name)
        rows = [] if restore else [(collection.id, each.row, number) for each in self.ask(name).cluster(number).texts]
        with self._workspace.writing() as db:
            collection.check_unchanged(db)
            if not restore:
                return db.executemany("INSERT OR REPLACE INTO dismissed VALUES (?, ?, ?)", rows).rowcount
            gone = db.execute("DELETE FROM dismissed WHERE collection = ? AND cluster = ?", (collection.id, number))
        if not gone.rowcount:
            numbers = ", ".join(map(str, sorted(set(collection.dismissed().values())))) or "none"
            raise WhyfeelError(f"Cluster {number} is not dismissed. Those that are: {numbers}.")
        return gone.rowcount

    def pipeline_for(self, collection: Collection) -> Pipeline:
        """Today's knowledge, in the collection's domain."""
        state, pipeline = self._live.current()
        same = collection.domain == self._live.domain
        return pipeline if same else self._live.pipeline_for(state, collection.domain)

    def snapshot_for(self, collection: Collection) -> Snapshot:
        """The same, for a run."""
        return Snapshot.of(self._live.state(), collection.domain)

    def _census(self, collection: Collection) -> Census:
        return Census(collection.briefs, collection.columns, lambda: self.pipeline_for(collection))

    def _noting_age(self, found: Found) -> Found:
        if not self.is_current(found.collection):
            found.notes.append(stale_note(found.collection))
        return found

    def _run(
        self, state: State, domain: str, records: Iterable[Record], jobs: int | None, *, proofs: bool = True
    ) -> Iterator[Pair]:
        with closing(Run(Snapshot.of(state, domain), records, proofs=proofs, jobs=jobs)) as run:
            yield from run

    @contextmanager
    def _spool(self) -> Iterator[Spool]:
        with tempfile.TemporaryFile(dir=self._workspace.folder) as file:
            yield Spool(file)


def stale_note(collection: Collection) -> str:
    return (
        f"The knowledge has changed since {collection.name} was analysed. "
        f"Bring it up to date with: whyfeel collections update {shlex.quote(collection.name)}"
    )


def _namesake(db: sqlite3.Connection, name: str, replace: bool) -> int | None:
    """The id of the collection that a new one of this name would replace."""
    for number, other in db.execute("SELECT id, name FROM collections").fetchall():
        if other.casefold() == name.casefold():
            if not replace:
                raise WhyfeelError(
                    f"There is already a collection called {other}. Choose another name, or add --replace."
                )
            return int(number)
    return None


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
