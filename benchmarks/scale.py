"""How whyfeel starts, and how it grows with cores, rows and the length of a text. For Linux and macOS.

All but `length` time whole commands, start-up included. A file with too few texts is repeated to fill the rows.
"""

import argparse
import filecmp
import gc
import json
import os
import statistics
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from time import perf_counter, process_time
from typing import NamedTuple

WHYFEEL = (sys.executable, "-m", "whyfeel")
EXPLAIN = (*WHYFEEL, "explain", "Our old beagle died on Sunday, and I am definately heartbroken.")
MEGABYTE = 1e6 if sys.platform == "darwin" else 1e6 / 1024
"""In the units of `ru_maxrss`."""


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float
    """The peak of the largest process, workers included."""

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.cpu:.2f} s of CPU, {self.megabytes:.0f} MB"


def cost(*command, **environment):
    with tempfile.TemporaryFile("w+") as said:
        start = perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=said, env=os.environ | environment)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = perf_counter() - start
        if process.returncode:
            said.seek(0)
            sys.exit(f"{command} failed:\n{said.read()}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / MEGABYTE)


class Benchmark:
    def __init__(self, options, folder):
        from whyfeel.files import open_records

        self.options, self.folder = options, folder
        with open_records(options.file) as records:
            self.texts = [record.text for record in islice(records, 10 * options.rows)]

    def start(self):
        from whyfeel.analysis.parse.model import model_folder

        bare = (sys.executable, "-c", "import spacy, sys; spacy.load(sys.argv[1])", model_folder())
        spacy, explain, usage = self._medians(bare, EXPLAIN, (*WHYFEEL, "--help"))
        print(f"importing spaCy and loading its model: {spacy}")
        print(f"explain: {explain}: {explain.seconds / spacy.seconds:.2f} times as long")
        print(f"--help: {usage}")

    def first(self):
        from whyfeel.analysis.parse.model import model_folder

        empty = {"WHYFEEL_CACHE": str(self.folder / "cache"), "WHYFEEL_MODEL": str(model_folder())}
        print(f"explain, building the cache: {cost(*EXPLAIN, **empty)}")

    def jobs(self):
        rows = self.options.rows
        one, two = self._medians(self._analyze(rows, 1), self._analyze(rows, 2))
        print(f"{rows:,} rows, one job: {one}: {rows / one.seconds:,.0f} rows a second")
        print(f"{rows:,} rows, two jobs: {two}: {one.seconds / two.seconds:.2f} times the rate")
        if not filecmp.cmp(self._output(rows, 1), self._output(rows, 2), shallow=False):
            sys.exit("The two outputs differ.")

    def rows(self):
        rows, jobs = self.options.rows, self.options.jobs
        few, many = (cost(*self._analyze(count, jobs)) for count in (rows, 10 * rows))
        print(f"{rows:,} rows, --jobs {jobs}: {few}")
        ratios = f"{many.seconds / few.seconds:.1f} times as long, {many.megabytes / few.megabytes:.2f} the memory"
        print(f"{10 * rows:,} rows: {many}: {ratios}")

    def length(self):
        from whyfeel import Engine

        engine, size = Engine(), self.options.characters

        def seconds(text):
            gc.collect()
            start = process_time()
            engine.analyze(text)
            return process_time() - start

        for kind, pattern in self._patterns().items():
            long = (pattern * (10 * size // len(pattern) + 1))[: 10 * size]
            engine.analyze(long)  # so that both lengths find their words remembered
            brief, lengthy = (min(seconds(t) for _ in range(self.options.repeats)) for t in (long[:size], long))
            lengths = f"{size:,} characters {brief:.3f} s, {10 * size:,} characters {lengthy:.3f} s of CPU"
            print(f"{kind}: {lengths}: {lengthy / brief:.1f} times as long", flush=True)

    def _patterns(self):
        prose = " ".join(self.texts)
        return {
            "the file's texts": prose,
            "no punctuation": " ".join(word for word in prose.lower().split() if word.isalpha()),
            "one clause again and again": "i do not love the very dirty room but ",
            "one emoji": "😂",
            "mixed emoji": "😂😭❤️👍🏽🎉😡👨‍👩‍👧🇬🇧",
            "words and emoji": "so happy 😂 not sad 😭 ",
            "no spaces": "".join(filter(str.isalpha, prose)),
            "only punctuation": "?!.:-)(",
        }

    def _analyze(self, rows, jobs):
        file = self.folder / f"{rows}.jsonl"
        with file.open("w") as lines:
            lines.writelines(json.dumps({"text": text}) + "\n" for text in islice(cycle(self.texts), rows))
        return *WHYFEEL, "analyze", file, "--jobs", str(jobs), "--output", self._output(rows, jobs)

    def _output(self, rows, jobs):
        return self.folder / f"{rows}-{jobs}.jsonl"

    def _medians(self, *commands):
        """The commands take turns, so that a change in the machine's pace falls on all alike."""
        turns = [[cost(*command) for command in commands] for _ in range(self.options.repeats)]
        return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*turns, strict=True)]


PARTS = {
    "start": "`explain` against loading spaCy, and `--help`",
    "first": "the run that builds the cache",
    "jobs": "two jobs against one",
    "rows": "time and memory for ten times the rows",
    "length": "time for texts ten times as long",  # last: a command's peak memory starts at that of this process
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="texts, in any format that `whyfeel analyze` reads")
    parts = "; ".join(f"{name}: {meaning}" for name, meaning in PARTS.items())
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS, help=f"all by default. {parts}")
    parser.add_argument("--rows", type=int, default=20_000, help="for `jobs`, and the smaller file of `rows`")
    parser.add_argument("--jobs", type=int, default=1, help="for `rows`")
    parser.add_argument("--characters", type=int, default=10_000, help="of the shorter text of `length`")
    parser.add_argument("--repeats", type=int, default=3, help="for `start`, `jobs` and `length`")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["WHYFEEL_WORKSPACE"] = str(Path(scratch, "workspace"))
        cost(*EXPLAIN)  # warms the caches
        benchmark = Benchmark(options, Path(scratch))
        for part in PARTS:
            if part in options.parts:
                getattr(benchmark, part)()


if __name__ == "__main__":
    main()
