"""Times `whyfeel import` on a made-up ConceptNet dump, and analysis before and after it.

python benchmarks/imports.py TEXTS [EDGES]
"""

import gzip
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

from whyfeel import Engine
from whyfeel.files import open_records

RELATIONS = ("IsA", "Synonym", "Causes", "UsedFor", "HasA", "AtLocation")


def write_dump(path, edges, shipped):
    """A quarter of the terms have two words, and one end in ten is a shipped concept."""
    chance = random.Random(0)
    words = ["zq" + "".join(letters) for letters in islice(product(ascii_lowercase, repeat=5), edges // 3)]
    words = [f"{chance.choice(shipped)}_{word}" if at % 4 == 0 else word for at, word in enumerate(words)]
    with gzip.open(path, "wt", compresslevel=1) as file:
        for _ in range(edges):
            start, end = (f"/c/en/{chance.choice(shipped if chance.random() < 0.1 else words)}" for _ in range(2))
            relation = f"/r/{chance.choice(RELATIONS)}"
            file.write(f'/a/[{relation}/,{start}/,{end}/]\t{relation}\t{start}\t{end}\t{{"weight": 1.0}}\n')


def command(label, *arguments):
    before = sum(os.times()[2:4])
    done = subprocess.run([sys.executable, "-m", "whyfeel", *arguments], check=True, capture_output=True, text=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"{label}: {sum(os.times()[2:4]) - before:.0f} CPU s, peak so far {peak:,.0f} MB", flush=True)
    return done.stdout


def rate(workspace, texts):
    engine = Engine(workspace)
    list(engine.analyze_many(texts[:200]))
    start = time.process_time()
    return sum(1 for _ in engine.analyze_many(texts[200:])) / (time.process_time() - start)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, open_records(sys.argv[1]) as records:
        texts = [record.text for record in islice(records, 2000)]
        workspace, dump = Path(scratch, "workspace"), Path(scratch, "assertions.csv.gz")
        names = (name[:-2] for name in Engine(workspace).pipeline.knowledge.graph.names if name.endswith("/n"))
        write_dump(dump, int(sys.argv[2]) if sys.argv[2:] else 2_000_000, list(filter(str.isalpha, names)))
        plain = rate(workspace, texts)
        print(command("import", "--workspace", workspace, "import", dump), end="")
        command("explain", "--workspace", workspace, "explain", "What a lovely day.")
        print(f"texts a second: {plain:.0f} before, {rate(workspace, texts):.0f} after")
