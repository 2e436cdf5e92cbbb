"""What the recogniser learns from: examples, which name a situation, and corpora, which name only a feeling."""

import json
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from whyfeel.core.ontology import EMOTIONS

Shares = tuple[float, float, float]
NEGATIVE: Shares = (1, 0, 0)
NEUTRAL: Shares = (0, 1, 0)
POSITIVE: Shares = (0, 0, 1)
PLEASED = frozenset(
    ("admiration", "amusement", "excitement", "gratitude", "joy", "love", "optimism", "pride", "relief")
)
DISPLEASED = frozenset(
    ("anger", "annoyance", "disappointment", "disgust", "embarrassment", "fear", "grief", "nervousness", "sadness")
)
UNSURE = frozenset(("curiosity", "realization", "confusion", "approval"))
"""GoEmotions gives these labels to many a plain question or statement."""
MOST_OF_A_LABEL = 1100


class Row(NamedTuple):
    """What is None, or not among `emotions`, was not judged."""

    text: str
    corpus: str
    heading: str | None = None
    plain: float | None = None
    signs: Shares | None = None
    valence: float | None = None
    emotions: Mapping[str, float] = {}

    @property
    def held_out(self) -> bool:
        return is_held_out(self.text)


def is_held_out(text: str) -> bool:
    """One text in ten is never trained on, so that it can measure the recogniser and calibrate what follows it."""
    return zlib.crc32(text.encode()) % 10 == 0


def read_corpora(folder: Path) -> Iterator[Row]:
    yield from _written(folder)
    yield from _goemotions(folder)
    for row in _lines(folder, "dynasent"):
        signs = {"negative": NEGATIVE, "neutral": NEUTRAL, "positive": POSITIVE}[row["polarity"]]
        yield Row(row["text"], "DynaSent", plain=signs[1], signs=signs)
    for row in _lines(folder, "brighter"):
        emotions = {name: min(1.0, level * 0.75) for name, level in row["levels"].items()}
        yield Row(row["text"], "BRIGHTER", plain=float(not row["labels"]), emotions=emotions)
    for row in _lines(folder, "snippets"):
        yield _rated(row["text"], "VADER snippets", row["valence"])
    for row in _lines(folder, "emobank"):
        yield _rated(row["text"], "EmoBank", max(-0.9, min(0.9, 1.5 * row["valence"])))  # its raters kept to the middle
    for row in _lines(folder, "xed-neutral"):
        yield Row(row["text"], "XED", plain=0.9, signs=NEUTRAL)


def _lines(folder: Path, name: str) -> Iterator[dict[str, Any]]:
    return map(json.loads, (folder / f"{name}.train.jsonl").read_bytes().splitlines())


def _rated(text: str, corpus: str, valence: float) -> Row:
    polar = max(0.0, min(1.0, (abs(valence) - 0.1) / 0.25))
    signs = (polar * (valence < 0), 1 - polar, polar * (valence > 0))
    return Row(text, corpus, plain=1 - polar, signs=signs, valence=valence)


def _written(folder: Path) -> Iterator[Row]:
    for line in (folder / "written.tsv").read_text(encoding="utf-8").splitlines():
        polarity, names, text = line.split("\t")
        level, felt = int(polarity), set(names.split(",")) & set(EMOTIONS)
        signs = POSITIVE if level > 0 else NEGATIVE if level < 0 else NEUTRAL
        emotions = {name: float(name in felt) for name in EMOTIONS} if felt or not level else {}
        yield Row(text, "written", plain=float(not level and not felt), signs=signs, emotions=emotions)


def _goemotions(folder: Path) -> Iterator[Row]:
    taken = Counter[str]()
    for row in _lines(folder, "goemotions"):
        labels, first = set(row["original"]), row["original"][0]
        taken[first] += 1
        if labels <= UNSURE | {"neutral"} and labels != {"neutral"}:
            continue
        if taken[first] <= MOST_OF_A_LABEL * (4 if first == "neutral" else 1):
            good, bad, plain = bool(labels & PLEASED), bool(labels & DISPLEASED), labels == {"neutral"}
            signs = None if good == bad else POSITIVE if good else NEGATIVE
            emotions = {name: float(name in row["labels"]) for name in EMOTIONS if name not in row["undecided"]}
            text = row["text"].replace("[NAME]", "Alex").replace("[RELIGION]", "American")
            yield Row(text, "GoEmotions", plain=0.8 * plain, signs=signs, emotions=emotions)
