"""Labelled suites and their scorer, for the benchmarks that try other settings inside one process."""

import importlib.util
import json
from pathlib import Path
from statistics import mean

from whyfeel.fitting.traces import parse_all, read_all, remembering


class Suites:
    """`folder` holds bench/score.py and, somewhere below, files such as isear.test.jsonl. Each text is parsed once."""

    def __init__(self, folder, names, pipeline):
        spec = importlib.util.spec_from_file_location("score", Path(folder) / "bench" / "score.py")
        self.scorer = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(self.scorer)
        files = {name: next(Path(folder).rglob(f"{name}.test.jsonl")) for name in names}
        self.rows = {name: list(map(json.loads, path.read_bytes().splitlines())) for name, path in files.items()}
        self.texts = list(dict.fromkeys(text for rows in self.rows.values() for row in rows for text in _texts(row)))
        with remembering(pipeline):
            self.parsed = list(parse_all(pipeline, self.texts))

    def evidence(self, pipeline):
        """What the mapper is given for each text: contributions and emphasis."""
        with remembering(pipeline):
            return [([p.affect for p in each.pieces], each.emphasis) for each in read_all(pipeline, self.parsed)]

    def scores(self, evidence, mapper):
        answer = {}
        for text, each in zip(self.texts, evidence, strict=True):
            figures = mapper.figures(*each)
            polarity = {"score": figures.polarity.score, "label": figures.polarity.label}
            answer[text] = figures._asdict() | {"polarity": polarity, "assertions": []}
        return {name: mean(self.scorer.SUITES[name](rows, answer).values()) for name, rows in self.rows.items()}


def _texts(row):
    named = (row[key] for key in ("text", "better", "worse") if key in row)
    return (*named, *row.get("above", ()), *row.get("same_as", ()))
