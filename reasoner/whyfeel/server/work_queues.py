"""Work of each kind waits only behind its own kind, so a slow query never holds up a sentence."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.exceptions import HTTPException

from whyfeel.rdf.limits import MOST_WORKERS

QUEUES = {
    "sentences": (2, 200),
    "batches": (1, 16),
    "previews": (1, 16),
    "edits": (1, 32),
    "collections": (3, 32),
    "downloads": (1, 4),
    "uploads": (4, 0),
    "queries": (MOST_WORKERS, 16),
}
"""How many run at once, and how many more may wait. Together they leave threads free for everything else."""


class WorkQueue:
    def __init__(self, name: str) -> None:
        running, waiting = QUEUES[name]
        self._name, self._places, self._room = name, asyncio.Semaphore(running), running + waiting

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if not self._room:
            raise HTTPException(429, f"The server has as many {self._name} in hand as it takes. Try again shortly.")
        self._room -= 1
        try:
            async with self._places:
                yield
        finally:
            self._room += 1
