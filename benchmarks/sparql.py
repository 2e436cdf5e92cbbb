"""What the SPARQL store costs: its first build, a query, and catching up with an edit. Run it with no arguments."""

import os
import resource
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import whyfeel
from whyfeel.workspace.changes import SetFigure

QUERIES = {
    "lookup": "SELECT ?o { c:knife wf:UsedFor ?o }",
    "two-hop join": "SELECT ?o { c:beagle wf:IsA ?parent . ?parent wf:IsA ?o }",
}


def timed(job: Callable[[], object]) -> tuple[float, float]:
    """Seconds by the clock, and of this process's CPU."""
    clock, cpu = time.perf_counter(), time.process_time()
    job()
    return time.perf_counter() - clock, time.process_time() - cpu


def main(folder: Path) -> None:
    engine = whyfeel.Engine(folder / "workspace")
    os.environ["WHYFEEL_CACHE"] = str(folder / "cache")
    print("first build: {:.1f} s, {:.1f} s of CPU".format(*timed(lambda: engine.sparql("ASK {}"))))
    size = sum(path.stat().st_size for path in folder.rglob("*.sst"))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"{len(engine.graph):,} triples, {size / 2**20:.0f} MB on disk, {peak / 2**10:.0f} MB of memory at most")
    for name, query in QUERIES.items():
        times = [timed(lambda query=query: list(engine.sparql(query)))[0] for _ in range(500)]
        print(f"{name}: {statistics.median(times) * 1000:.1f} ms at the median")
    engine.edits.commit([SetFigure("dog/n", {"fear": 0.8})])
    print("first query after an edit: {:.1f} s, {:.1f} s of CPU".format(*timed(lambda: engine.sparql("ASK {}"))))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
