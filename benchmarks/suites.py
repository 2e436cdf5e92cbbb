"""Labelled suites and their scorer, for the benchmarks that try other settings inside one process."""

import importlib.util
import json
from pathlib import Path
from statistics import mean

from whyfeel.fitting.traces import parse_all


class Suites:
    """`folder` holds bench/score.py and, somewhere below, files such as xed.dev.jsonl. Each text is parsed once."""

    def __init__(self, folder, pipeline):
        self.folder, self.pipeline, self._read = Path(folder), pipeline, {}
        spec = importlib.util.spec_from_file_location("score", self.folder / "bench" / "score.py")
        self.scorer = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(self.scorer)

    def read(self, name):
        """The rows of a file such as `xed.dev`, and their parses."""
        if name not in self._read:
            rows = [json.loads(line) for line in next(self.folder.rglob(f"{name}.jsonl")).read_bytes().splitlines()]
            self._read[name] = rows, list(parse_all(self.pipeline, [row["text"] for row in rows]))
        return self._read[name]

    def evidence(self, name, pipeline):
        """What the mapper is given for each row: contributions and emphasis."""
        readings = (pipeline.read(parsed.sentences) for parsed in self.read(name)[1])
        return [([piece.affect for piece in reading.pieces], reading.emphasis) for reading in readings]

    def score(self, name, figures):
        rows = self.read(name)[0]
        answer = {
            row["text"]: each._asdict() | {"polarity": {"score": each.polarity.score, "label": each.polarity.label}}
            for row, each in zip(rows, figures, strict=True)
        }
        return mean(self.scorer.SUITES[name.split(".")[0]](rows, answer).values())
