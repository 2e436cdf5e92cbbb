"""Reads kb/labelled: texts that a model labelled with their general situation, polarity and graded feelings.

The files in `own` hold our own sentences. Those in `public` hold labels for other people's, each known by a key.
"""

import csv
import gzip
import hashlib
import json
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from whyfeel.core.folders import data_folder
from whyfeel.core.ontology import DYADS, EMOTIONS

PARTS = ("train", "dev")
HELD_OUT = 6
RATED_FOR = (*EMOTIONS, "love", "optimism", "pessimism")
"""Some texts are rated for the eight alone."""
IMPLIED = {**DYADS, "disapproval": ("disgust", "anger", "sadness")}


class Graded(NamedTuple):
    text: str
    collection: str
    """The name of its file."""
    situations: tuple[str, ...]
    """The likelier first. Empty where none was asked for."""
    polarity: int
    """From -3 to 3."""
    grades: dict[str, int]
    """From 1 to 4."""

    @property
    def judged(self) -> list[str]:
        """The labels that it has or lacks. Who names contempt has not denied the disgust in it."""
        implied = {part for name in self.grades for part in IMPLIED.get(name, ())} - self.grades.keys()
        return [name for name in (*EMOTIONS, *DYADS) if name not in implied]


def is_held_out(text: str) -> bool:
    """Such a text is kept from the recogniser, so that it can measure it and calibrate what follows it."""
    return zlib.crc32(text.encode()) % HELD_OUT == 0


def key_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def own_graded() -> Iterator[Graded]:
    for path in _files("own"):
        yield from _read(path)


def public_graded(folder: Path) -> Iterator[Graded]:
    texts = _by_key(folder)
    for path in _files("public"):
        yield from (row._replace(text=texts[row.text]) for row in _read(path) if row.text in texts)


def ratings(folder: Path) -> Iterator[tuple[str, dict[str, float]]]:
    """Texts of either kind, with a figure from 0 to 1 for each feeling. Unlike a grade, a rating may be faint."""
    texts = _by_key(folder)
    for key, digits in _fields(data_folder("kb") / "labelled" / "ratings.tsv.gz"):
        if key in texts:
            yield texts[key], {name: int(digit) / 9 for name, digit in zip(RATED_FOR, digits, strict=False)}


def rankings(folder: Path) -> Iterator[tuple[str, dict[str, float]]]:
    """Rated texts, with their place among others by how much of an emotion they show, from 0.01 to 0.99."""
    texts = _by_key(folder)
    for key, places in _fields(data_folder("kb") / "labelled" / "rankings.tsv.gz"):
        if key in texts:
            yield texts[key], {place[:-2]: int(place[-2:]) / 100 for place in places.split()}


@cache
def _by_key(folder: Path) -> dict[str, str]:
    public = (text for path in _files("public") for text in _texts(folder, _name(path)))
    return {key_of(text): text for text in (*(row.text for row in own_graded()), *public)}


def lines(folder: Path, *names: str) -> Iterator[dict[str, Any]]:
    """The rows of a corpus's JSON Lines files."""
    for name in names:
        for row in map(json.loads, (folder / f"{name}.jsonl").read_bytes().splitlines()):
            yield row | {"text": _unmasked(row["text"])}


def written(folder: Path) -> Iterator[tuple[str, int, set[str]]]:
    """The model-written events that come with the corpora: text, polarity from -2 to 2, and emotions."""
    for line in (folder / "written.tsv").read_text("utf-8").splitlines():
        polarity, felt, text = line.split("\t")
        yield text, int(polarity), set(felt.split(",")) & set(EMOTIONS)


def table(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file)


def _unmasked(text: str) -> str:
    """GoEmotions hides names and religions in a way that no user's text does."""
    return text.replace("[NAME]", "Alex").replace("[RELIGION]", "American")


def _texts(folder: Path, corpus: str) -> Iterator[str]:
    if corpus == "isarcasm":
        return (row["tweet"] for row in table(folder / "isarcasm.csv"))
    files = (path for part in PARTS for path in folder.glob(f"{corpus}*.{part}.jsonl"))
    return (row["text"] for row in lines(folder, *(path.stem for path in files)))


def _files(whose: str) -> list[Path]:
    return sorted((data_folder("kb") / "labelled" / whose).glob("*.tsv.gz"))


def _name(path: Path) -> str:
    return path.name.partition(".")[0]


def _read(path: Path) -> Iterator[Graded]:
    for polarity, felt, situations, text in _fields(path):
        grades = {part[:-1]: int(part[-1]) for part in felt.split()}
        yield Graded(text, _name(path), tuple(filter(None, situations.split(" + "))), int(polarity), grades)


def _fields(path: Path) -> Iterator[list[str]]:
    content = gzip.decompress(path.read_bytes()).decode()
    return (line.split("\t") for line in content.splitlines() if not line.startswith("#"))
