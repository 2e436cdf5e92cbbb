"""Oxigraph stores in the cache folder. None changes once it is made, so any number of processes can read it.

What ships is loaded once. A workspace's store is a hard-linked copy of its last one, or of the shipped one, in which
only the concepts and graphs that differ are replaced.
"""

import hashlib
import json
import logging
import tempfile
import uuid
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import pyoxigraph as ox
from filelock import FileLock

from whyfeel.analysis.assets import Assets
from whyfeel.core.errors import WhyfeelError
from whyfeel.knowledge.schema import schema_lines
from whyfeel.rdf.contents import Contents, Fingerprints, NamedGraph
from whyfeel.rdf.errors import Damaged
from whyfeel.rdf.triples import OWNED_BY, Triples
from whyfeel.workspace.cached_stores import in_use, remove_store, stores_folder, workspace_key
from whyfeel.workspace.state import State
from whyfeel.workspace.store import Workspace

SHIPPED = "shipped"
KEPT_SHIPPED, KEPT_WORKSPACES = 2, 8
SMALL_LOAD, BATCH_LINES = 20_000, 100_000
"""Few lines are written in one transaction. More go through the bulk loader, in batches that bound its memory."""
LOADERS = 2
SHAPING_CODE = ("contents.py", "texts.py", "triples.py", "../knowledge/iris.py", "../knowledge/ntriples.py")

log = logging.getLogger(__name__)


class Snapshot:
    """A store that stays on disk for as long as this object lives, unless a collection is deleted or replaced."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.database = folder, folder / "database"
        try:
            with (folder / "fingerprints.npz").open("rb") as file, np.load(file) as saved:
                self.fingerprints = Fingerprints(saved["shipped"], *json.loads(saved["others"].tobytes()))
        except (OSError, ValueError, EOFError, KeyError, BadZipFile) as error:
            raise Damaged(str(error)) from error
        lease = FileLock(folder / f"reader-{uuid.uuid4().hex}", thread_local=False)
        lease.acquire()
        weakref.finalize(self, _end_lease, lease)

    def open(self) -> ox.Store:
        try:
            return ox.Store.read_only(str(self.database))
        except (OSError, RuntimeError) as error:
            raise Damaged(str(error)) from error


class Snapshots:
    """The stores of one workspace. A folder is named `what ships-whose-which`."""

    def __init__(self, shipped: Assets, workspace: Workspace) -> None:
        self._shipped, self._root, self._owner = shipped, stores_folder(), workspace_key(workspace)
        code = b"".join((Path(__file__).parent / name).read_bytes() for name in SHAPING_CODE)
        self._key = hashlib.sha256(f"{shipped.digest} {ox.__version__}".encode() + code).hexdigest()[:16]

    def current(self, contents: Contents, graphs: Mapping[str, NamedGraph], *, every_graph: bool) -> Snapshot:
        """A store with these contents. Unless `every_graph` is needed, it has only the graphs that cost nothing."""
        with _locked(self._root):
            base = self._root / f"{self._key}-{SHIPPED}-0"
            if not base.exists():
                log.warning("Building the SPARQL store. This happens once, and takes about half a minute.")
                self._build(base)
            own = map(Snapshot, self._root.glob(f"{self._key}-{self._owner}-*"))
            versions = {(iri, graph.version) for iri, graph in graphs.items()}
            # A store that holds a deleted or replaced collection is no parent: its files would keep the texts.
            parents = [Snapshot(base), *(each for each in own if each.fingerprints.graphs.items() <= versions)]
            parent = min(
                parents,
                key=lambda p: (len(versions - p.fingerprints.graphs.items()), contents.distance(p.fingerprints)),
            )
            held = parent.fingerprints
            wanted = replace(contents.fingerprints, graphs=dict(versions) if every_graph else held.graphs)
            if contents.distance(held) or wanted.graphs != held.graphs:
                folder = self._root / f"{self._key}-{self._owner}-{uuid.uuid4().hex[:12]}"
                _make(folder, wanted, parent, lambda store: _update(store, held, contents, wanted, graphs))
                parent = Snapshot(folder)
            del parents
            base.touch()
            parent.folder.touch()
            self._prune(parent.folder)
            return parent

    def was_forgotten(self, snapshot: Snapshot) -> bool:
        """Whether it went because a collection did. The lock waits for a removal that is under way."""
        with _locked(self._root):
            return not snapshot.folder.exists()

    def discard(self, cause: Damaged) -> None:
        """Stores share their files, so one that is damaged condemns all that come from the same shipped one."""
        log.warning("The SPARQL store in %s was damaged (%.200s), and is being rebuilt.", self._root, cause)
        with _locked(self._root):
            for folder in self._root.glob(f"{self._key}-*"):
                remove_store(folder)

    def _build(self, folder: Path) -> None:
        def fill(store: ox.Store) -> None:
            _load(store, chain(schema_lines(), Triples(self._shipped.knowledge).lines()))
            store.optimize()

        _make(folder, Contents(self._shipped.knowledge, State()).fingerprints, None, fill)

    def _prune(self, kept: Path) -> None:
        folders = sorted(self._root.glob("*-*-*"), key=lambda folder: -folder.stat().st_mtime)
        shipped = [folder for folder in folders if f"-{SHIPPED}-" in folder.name]
        own = [folder for folder in folders if f"-{self._owner}-" in folder.name]
        others = [folder for folder in folders if folder not in (*shipped, *own)]
        for folder in (*own, *shipped[KEPT_SHIPPED:], *others[KEPT_WORKSPACES:], *self._root.glob("scratch*")):
            if folder != kept and not in_use(folder):
                remove_store(folder)


@contextmanager
def _locked(root: Path) -> Iterator[None]:
    try:
        root.mkdir(parents=True, exist_ok=True)
        with FileLock(root / "lock"):
            yield
    except (OSError, RuntimeError) as error:
        if str(error).startswith("Corruption") or "No such file" in str(error):
            raise Damaged(str(error)) from error
        raise WhyfeelError(
            f"The SPARQL store could not be written in {root} ({error}). It needs about 1 GB while it is built: "
            "free some space, or set WHYFEEL_CACHE to another folder."
        ) from error


def _make(folder: Path, fingerprints: Fingerprints, parent: Snapshot | None, fill: Callable[[ox.Store], None]) -> None:
    """Made aside and moved into place, so that a killed process leaves no half of a store."""
    with tempfile.TemporaryDirectory(prefix="scratch", dir=folder.parent) as scratch:
        (new := Path(scratch) / "new").mkdir(mode=0o700)
        if parent:
            parent.open().backup(new / "database")
        store = ox.Store(new / "database")
        fill(store)
        store.flush()
        del store  # which closes it
        others = json.dumps([fingerprints.added, fingerprints.graphs]).encode()
        np.savez(new / "fingerprints.npz", shipped=fingerprints.shipped, others=np.frombuffer(others, np.uint8))
        new.rename(folder)


def _update(
    store: ox.Store,
    held: Fingerprints,
    contents: Contents,
    wanted: Fingerprints,
    graphs: Mapping[str, NamedGraph],
) -> None:
    stale, lines = contents.difference(held)
    for start in range(0, len(stale), 1000):
        owners = "VALUES ?owner { " + " ".join(f"<{iri}>" for iri in stale[start : start + 1000]) + " }"
        parts = (f"DELETE {{ ?s ?p ?o }} WHERE {{ {owners} ?s <{tie}> ?owner ; ?p ?o }}" for tie in OWNED_BY)
        store.update(";".join([*parts, f"DELETE {{ ?owner ?p ?o }} WHERE {{ {owners} ?owner ?p ?o }}"]))
    _load(store, lines)
    for iri, _ in wanted.graphs.items() - held.graphs.items():
        store.add_graph(ox.NamedNode(iri))
        _load(store, graphs[iri].lines(contents.knowledge), ox.NamedNode(iri))


def _load(store: ox.Store, lines: Iterable[str], graph: ox.NamedNode | None = None) -> None:
    """Oxigraph loads some batches, outside Python's lock, while the next is being made."""
    remaining, loading = iter(lines), deque[Future[None]]()
    with ThreadPoolExecutor(LOADERS) as pool:
        while batch := list(islice(remaining, BATCH_LINES)):
            load = store.load if len(batch) < SMALL_LOAD else store.bulk_load
            content = "".join(batch).encode()
            loading.append(pool.submit(load, content, ox.RdfFormat.N_TRIPLES, to_graph=graph, lenient=True))
            if len(loading) > LOADERS:
                loading.popleft().result()
        for each in loading:
            each.result()


def _end_lease(lease: FileLock) -> None:
    lease.release()
    Path(lease.lock_file).unlink(missing_ok=True)
