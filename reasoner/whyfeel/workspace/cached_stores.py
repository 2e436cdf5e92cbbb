"""Which of the SPARQL stores in the cache hold a workspace's data, and how to be rid of them."""

import hashlib
import shutil
from pathlib import Path

from filelock import FileLock, Timeout

from whyfeel.core.folders import cache_folder
from whyfeel.workspace.store import Workspace


def stores_folder() -> Path:
    return cache_folder() / "sparql"


def workspace_key(workspace: Workspace) -> str:
    return hashlib.sha256(bytes(workspace.folder.resolve())).hexdigest()[:16]


def forget(workspace: Workspace) -> None:
    """Remove the stores that hold a workspace's data, even those being read: their readers make new ones."""
    if (root := stores_folder()).is_dir():
        with FileLock(root / "lock"):
            for folder in (*root.glob(f"*-{workspace_key(workspace)}-*"), *root.glob("scratch*")):
                remove_store(folder)


def in_use(folder: Path) -> bool:
    try:
        for lease in folder.glob("reader-*"):
            with FileLock(lease, blocking=False):
                pass
    except Timeout:
        return True
    return False


def remove_store(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
