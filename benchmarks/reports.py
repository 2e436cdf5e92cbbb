"""Times `whyfeel top` and `whyfeel report` on a large collection, and fails if either is over its limit.

python benchmarks/reports.py TEXTS [ROWS]

The first 3,000 texts are analysed, and their saved rows are copied with new dates, shops and authors. In each copy
a third of the words are garbled, letter for letter, so that it is no near copy and its spans still hold.
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from itertools import cycle, islice
from pathlib import Path
from string import ascii_lowercase

from whyfeel import Engine
from whyfeel.files import Record, open_records

ANALYSED, SECONDS, MEGABYTES = 3000, 30, 1000


def grow(engine, texts, size):
    chance = random.Random(0)

    def columns():
        day = date(2025, 1, 1) + timedelta(chance.randrange(365))
        return {"date": str(day), "shop": f"shop {chance.randrange(12)}", "author": f"user{chance.randrange(size)}"}

    def garbled(word):
        return "".join(chance.choices(ascii_lowercase, k=len(word[0]))) if chance.random() < 1 / 3 else word[0]

    collection = engine.collections.save("large", [Record(text, columns()) for text in texts])
    with engine.workspace.writing() as db:
        saved = db.execute("SELECT text, brief, result FROM texts").fetchall()
        copies = (
            (collection.id, row, row, re.sub(r"\w+", garbled, text), None, json.dumps(columns()), brief, result)
            for row, (text, brief, result) in zip(range(len(saved) + 1, size + 1), cycle(saved))
        )
        db.executemany("INSERT INTO texts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", copies)
        db.execute("UPDATE collections SET size = ?", (size,))


def within_limits(folder, *arguments):
    command, start = [sys.executable, "-m", "whyfeel", "--workspace", "workspace", *arguments], time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds, megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
    elapsed = time.perf_counter() - start
    print(f"{' '.join(arguments)}: {seconds:.1f} CPU s, {elapsed:.1f} s elapsed, {megabytes:,.0f} MB", flush=True)
    return not status and seconds < SECONDS and megabytes < MEGABYTES


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, open_records(sys.argv[1]) as records:
        texts = [record.text for record in islice(records, ANALYSED)]
        grow(Engine(Path(scratch, "workspace")), texts, int(sys.argv[2]) if sys.argv[2:] else 100_000)
        commands = [("top", "large"), ("report", "large", "--by", "shop", "--output", "report.html")]
        passed = [within_limits(scratch, *each) for each in commands]
    sys.exit(not all(passed))
