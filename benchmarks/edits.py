"""How long an edit takes to show in a running engine, as shipped and under an import ten times the shipped size.

python benchmarks/edits.py [TIMES]
"""

import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import product
from string import ascii_lowercase

from whyfeel import Engine
from whyfeel.core.ontology import EMOTIONS
from whyfeel.workspace.changes import AddEdge, SetFigure


def made_up_graph(engine, times):
    """Made-up words in a taxonomy with other edges across it. One edge in twenty ends on a shipped concept."""
    graph, chance = engine.pipeline.knowledge.graph, random.Random(0)
    words = ("zq" + "".join(letters) + "/n" for letters in product(ascii_lowercase, repeat=5))
    names = [next(words) for _ in range(int(len(graph.names) * times))]
    changes = [SetFigure(name, {chance.choice(list(EMOTIONS)): 0.6}) for name in names[::10]]
    changes += [AddEdge(name, "IsA", names[at // 8]) for at, name in enumerate(names) if at]
    for _ in range(int(len(graph.rows) * times) - len(names)):
        start, end = chance.sample(names, 2)
        end = chance.choice(graph.names) if chance.random() < 0.05 else end
        changes.append(AddEdge(start, chance.choice(["Synonym", "Causes", "UsedFor", "HasA"]), end))
    return changes


def timed(action):
    start = time.process_time()
    action()
    return time.process_time() - start


def report(engine, label):
    def took(edit):
        return timed(lambda: (edit(), engine.analyze("A beagle ate the zorblet.")))

    figures, edges, undos = [], [], []
    for step in range(1, 6):
        figures.append(took(lambda step=step: engine.edits.set("dog", emotions={"fear": step / 5})))
        edges.append(took(lambda: engine.edits.add("zorblet", "IsA", "poison")))
        undos.append(took(engine.edits.undo))
    medians = (statistics.median(each) for each in (figures, edges, undos))
    print("{}: set {:.2f} s, add IsA {:.2f} s, undo {:.2f} s".format(label, *medians), end=", ")
    before = sum(os.times()[2:4])
    command = ["--workspace", engine.workspace, "edit", "set", "cat", "--polarity", "0.5"]
    subprocess.run([sys.executable, "-m", "whyfeel", *command], check=True, capture_output=True)
    print(f"the command {sum(os.times()[2:4]) - before:.1f} s", end=", ")
    print(f"peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:,.0f} MB", flush=True)


def main(times=10.0):
    with tempfile.TemporaryDirectory() as workspace:
        engine = Engine(workspace)
        engine.analyze("Warm up.")
        report(engine, "as shipped")
        changes = made_up_graph(engine, times)
        print(f"writing {len(changes):,} changes: {timed(lambda: engine.edits.commit(changes, kind='import')):.0f} s")
        changes.clear()
        print(f"first analysis after it: {timed(lambda: engine.analyze('Hello.')):.0f} s", flush=True)
        report(engine, f"{times:g} times as large")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
