"""The workers of an existing Dask cluster."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Any

from whyfeel.batch.isolation import analyze_batch
from whyfeel.batch.snapshot import Snapshot
from whyfeel.core.errors import WhyfeelError

CONNECT_SECONDS = 10


class Cluster:
    def __init__(self, client: Any, snapshot: Snapshot) -> None:
        self._client = client
        # A task, unlike scattered data, is run again if the workers that hold its result die.
        self._snapshot = client.submit(_hold, snapshot, pure=False)

    def capacity(self) -> int:
        """Asked as the run goes, since workers come and go."""
        return max(1, len(self._client.nthreads()))

    def submit(self, texts: list[str], proofs: bool) -> Any:
        return self._client.submit(_analyze, self._snapshot, _Batch(texts), proofs, pure=False)


class _Batch:
    """Dask searches a list argument for the keys of tasks, and users' texts are only texts."""

    def __init__(self, texts: list[str]) -> None:
        self.texts = texts


def _hold(snapshot: Snapshot) -> Snapshot:
    return snapshot


def _analyze(snapshot: Snapshot, batch: _Batch, proofs: bool) -> Any:
    return analyze_batch(snapshot.pipeline(), batch.texts, proofs)


@contextmanager
def cluster(snapshot: Snapshot, address: str) -> Iterator[Cluster]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ImportError:
        raise WhyfeelError('--scheduler needs Dask. Install it with: pip install "whyfeel[cluster]"') from None
    try:
        client: Any = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise WhyfeelError(f"No Dask scheduler answers at {address}: {error}. Check its address and port.") from error
    try:
        if not client.nthreads():
            logging.getLogger("whyfeel").warning("The cluster at %s has no workers yet. Waiting for one.", address)
        yield Cluster(client, snapshot)
    except KilledWorker as error:
        raise WhyfeelError("Several workers died on one batch. Give each worker 1 GB of memory or more.") from error
    except (CancelledError, CommClosedError) as error:
        raise WhyfeelError(
            f"The scheduler at {address} dropped the run. Check that it is up, and that it has whyfeel installed."
        ) from error
    except ModuleNotFoundError as error:
        raise WhyfeelError(f"A worker lacks {error.name}. Install the same whyfeel on every machine.") from error
    finally:
        client.close()
