"""Files that wait to be analysed. Each has a private folder in the workspace, leased for as long as it is wanted.

A process that is killed cannot remove its files, but its leases end, which tells the next one to do so.
"""

import os
import shutil
import uuid
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from whyfeel.workspace.store import Workspace


class Upload:
    def __init__(self, workspace: Workspace) -> None:
        workspace.make_folder()
        workspace.uploads.mkdir(mode=0o700, exist_ok=True)
        self.folder = workspace.uploads / uuid.uuid4().hex
        self._lease = _lease(self.folder)
        self._lease.acquire()
        self.folder.mkdir(mode=0o700)

    def unplaced(self, message: object) -> str:
        """A message about the file, without the way to it."""
        return str(message).replace(f"{self.folder}{os.sep}", "")

    def remove(self) -> None:
        _remove(self.folder, self._lease)


def remove_abandoned_uploads(workspace: Workspace) -> None:
    for folder in filter(Path.is_dir, workspace.uploads.glob("*")):
        with suppress(Timeout, OSError):
            (lease := _lease(folder)).acquire()
            _remove(folder, lease)


def _lease(folder: Path) -> FileLock:
    return FileLock(folder.with_suffix(".lock"), blocking=False, thread_local=False)


def _remove(folder: Path, lease: FileLock) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    lease.release()
    Path(lease.lock_file).unlink(missing_ok=True)
