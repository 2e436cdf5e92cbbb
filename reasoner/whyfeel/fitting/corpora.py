"""Reads the labelled corpora that the shipped figures are fitted on: their train and dev parts, never a test part."""

import csv
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

from whyfeel.core.affect import POLARITY, Affect
from whyfeel.core.folders import data_folder
from whyfeel.core.ontology import EMOTIONS
from whyfeel.core.yamlfile import read_yaml
from whyfeel.knowledge.lexicon import Lexicon

PARTS = ("train", "dev")
NAMED = 0.4
"""A reaction such as "relieved" names the emotions that its word evokes at least this strongly."""
INFERRED = 0.3
"""A polarity that is inferred from emotion labels counts this much of one that people rated."""


class Labelled(NamedTuple):
    text: str
    corpus: str
    targets: Affect
    """A polarity in -1..1, and 0..1 for emotions and dyads. A channel that is left out was not judged."""
    weight: float = 1.0
    polarity_weight: float = 1.0
    habits: str = ""
    """Rows that name the same habits are taken as labelled alike, whatever their corpus."""


class Corpora:
    def __init__(self, folder: Path, lexicon: Lexicon) -> None:
        self._folder, self._lexicon = folder, lexicon
        settings = read_yaml(data_folder("kb") / "language" / "corpora.yaml").fields()
        self._weights = {name: node.read(float) for name, node in settings["weights"].fields().items()}
        self._habits = {corpus: name for name, node in settings["habits"].fields().items() for corpus in node.split()}
        self._dyads = settings["dyads"].split()
        self._polarities = {
            label: float(value) for value, node in settings["polarities"].fields().items() for label in node.split()
        }

    def rows(self) -> list[Labelled]:
        rows = [*self._goemotions(), *self._xed(), *self._snippets(), *self._event2mind(), *self._emotag()]
        return [row._replace(weight=self._weights[row.corpus], habits=self._habits[row.corpus]) for row in rows]

    def _lines(self, *names: str) -> Iterator[dict[str, Any]]:
        for name in names:
            yield from map(json.loads, (self._folder / f"{name}.jsonl").read_bytes().splitlines())

    def _table(self, name: str) -> Iterator[dict[str, str]]:
        with (self._folder / name).open(encoding="utf-8", newline="") as file:
            yield from csv.DictReader(file)

    def _polarity(self, labels: list[str]) -> Affect:
        known = [self._polarities[label] for label in labels if label in self._polarities]
        return {POLARITY: mean(known)} if known else {}

    def _goemotions(self) -> Iterator[Labelled]:
        for row in self._lines(*(f"goemotions.{part}" for part in PARTS)):
            targets = {name: float(name in row["labels"]) for name in EMOTIONS if name not in row["undecided"]}
            targets |= {name: float(name in row["original"]) for name in self._dyads}
            yield Labelled(
                row["text"], "GoEmotions", targets | self._polarity(row["original"]), polarity_weight=INFERRED
            )

    def _xed(self) -> Iterator[Labelled]:
        for row in self._lines(*(f"xed.{part}" for part in PARTS), "xed-neutral.train"):
            # XED's labellers had to choose an emotion or pass, so a line that they passed is only not polar.
            targets = {name: float(name in row["labels"]) for name in EMOTIONS if row["labels"]}
            yield Labelled(
                row["text"], "XED", targets | self._polarity(row["labels"] or ["neutral"]), polarity_weight=INFERRED
            )

    def _snippets(self) -> Iterator[Labelled]:
        for row in self._lines(*(f"snippets.{part}" for part in PARTS)):
            yield Labelled(row["text"], "VADER snippets", {POLARITY: row["valence"]})

    def _event2mind(self) -> Iterator[Labelled]:
        reactions: dict[str, list[Affect]] = defaultdict(list)
        for part in PARTS:
            for row in self._table(f"event2mind/{part}.csv"):
                if row["Event"].startswith("PersonX "):
                    reactions[row["Event"]] += map(self._reaction, json.loads(row["Xemotion"]))
        for event, felt in reactions.items():
            if felt:
                targets = {name: mean(affect.get(name, 0) >= NAMED for affect in felt) for name in EMOTIONS}
                yield Labelled(self._in_first_person(event), "Event2Mind", targets)

    def _reaction(self, text: str) -> Affect:
        words = text.lower().strip(". ").split()
        concept = (
            self._lexicon.concept(words[-1], words[-1], "a", True)
            if 0 < len(words) < 3 and "not" not in words
            else None
        )
        return self._lexicon.affect(concept) if concept else {}

    def _in_first_person(self, event: str) -> str:
        _, verb, *rest = event.split()
        verb = {"is": "am", "doesn't": "don't"}.get(
            verb, self._lexicon.lemma(verb, "v", True) if verb[-1] == "s" else verb
        )
        text = " ".join(["I", verb, *rest])
        for old, new in (
            ("PersonX's", "my"),
            ("PersonX", "me"),
            ("PersonY", "Alex"),
            ("PersonZ", "Alex"),
            ("___", "something"),
        ):
            text = text.replace(old, new)
        return text + "."

    def _emotag(self) -> Iterator[Labelled]:
        for row in self._table("emotag1200.csv"):
            yield Labelled(row["emoji"], "EmoTag", {name: float(row[name]) for name in EMOTIONS})
