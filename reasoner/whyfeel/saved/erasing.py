"""Takes a collection's texts out of every place that has a copy of them."""

import sqlite3

from whyfeel.workspace.cached_stores import forget
from whyfeel.workspace.store import Workspace
from whyfeel.workspace.uploads import remove_abandoned_uploads


def erase(db: sqlite3.Connection, collection: int) -> None:
    """Its rows, and what the proposals that were drawn from it quote. Call `erase_copies` after the commit."""
    db.execute(
        "UPDATE proposals SET json = json_set(json, '$.examples', json_array()) "
        "WHERE json_extract(json, '$.source') = (SELECT name FROM collections WHERE id = ?)",
        (collection,),
    )
    db.execute("DELETE FROM collections WHERE id = ?", (collection,))


def erase_copies(workspace: Workspace) -> None:
    workspace.empty_journal()
    forget(workspace)
    remove_abandoned_uploads(workspace)
