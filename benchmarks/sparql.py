"""What the SPARQL store costs: its first build, a query, and catching up with an edit.

python benchmarks/sparql.py [TIMES]

With TIMES, all that again after importing a made-up graph so many times the shipped size.
"""

import os
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from edits import made_up_graph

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


def report(engine: whyfeel.Engine, folder: Path, edit: SetFigure) -> None:
    print("first build: {:.1f} s, {:.1f} s of CPU".format(*timed(lambda: engine.sparql("ASK {}"))))
    size = sum({path.stat().st_ino: path.stat().st_size for path in folder.rglob("*.sst")}.values())  # some are linked
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"{len(engine.graph):,} triples, {size / 2**20:.0f} MB on disk, {peak / 2**10:.0f} MB of memory at most")
    for name, query in QUERIES.items():
        times = [timed(lambda query=query: list(engine.sparql(query)))[0] for _ in range(500)]
        print(f"{name}: {statistics.median(times) * 1000:.1f} ms at the median")
    engine.edits.commit([edit])
    print("first query after an edit: {:.1f} s, {:.1f} s of CPU".format(*timed(lambda: engine.sparql("ASK {}"))))


def main(folder: Path, times: float = 0) -> None:
    engine = whyfeel.Engine(folder / "workspace")
    os.environ["WHYFEEL_CACHE"] = str(folder / "cache")
    report(engine, folder, SetFigure("dog/n", {"fear": 0.8}))
    if times:
        engine.edits.commit(made_up_graph(engine, times), kind="import")
        engine.analyze("This applies the import.")
        print(f"After importing {times:g} times as much:")
        report(engine, folder, SetFigure("dog/n", {"fear": 0.4}))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), *map(float, sys.argv[1:]))
