"""What jobs do. Each takes its own arguments first, then the engine and a way to tell its progress."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from whyfeel.core.errors import WhyfeelError
from whyfeel.engine import Engine
from whyfeel.files import open_records
from whyfeel.server.errors import reworded
from whyfeel.server.jobs import Progress

MOST_LISTED = 50
FEW_TEXTS, FEW_BYTES = 300, 50_000
"""Up to these, the work takes less time than starting a process for it would."""


def save(
    file: Path, name: str, reading: dict[str, Any], replace: bool, engine: Engine, progress: Progress
) -> dict[str, Any]:
    def unplaced(message: object) -> str:
        return reworded(message).replace(f"{file.parent}{os.sep}", "")

    try:
        with open_records(file, **reading) as records:
            saved = engine.collections.save(
                name,
                records,
                source=file.name,
                replace=replace,
                progress=lambda done: progress(done, records.estimated_total()),
            )
    except WhyfeelError as error:
        raise WhyfeelError(unplaced(error)) from None
    notes = [f"Saved {saved.size:,} text{'s' * (saved.size != 1)} as {saved.name}.", *records.table.notes]
    notes += map(str.strip, saved.tally().summary().splitlines())
    return {"collection": saved.name, "message": unplaced(" ".join(notes))}


def update(name: str, engine: Engine, progress: Progress) -> dict[str, Any]:
    size = engine.collections.get(name).size
    differences = engine.collections.update(name, progress=lambda done: progress(done, size))
    changed = [each.to_dict() | {"collection": name} for each in differences.changed[:MOST_LISTED]]
    return {"collection": name, "message": differences.summary(), "changed": changed}


def propose(name: str, engine: Engine, progress: Progress) -> dict[str, Any]:
    collection = engine.collections.get(name)

    def texts() -> Iterator[str]:
        for brief in collection.briefs():
            progress(brief.row, None)
            yield brief.text

    found = len(engine.proposals.propose(texts(), source=collection.name))
    nothing = "No new term was found that three or more of these texts use."
    return {"message": f"Found {found:,} proposal{'s' * (found != 1)}." if found else nothing}
