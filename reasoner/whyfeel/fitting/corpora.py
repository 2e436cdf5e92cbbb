"""Reads the labelled corpora that the shipped figures are fitted on: their train and dev parts, never a test part.

Of the corpora that the recogniser learns from, only the rows held out from it are taken. On the others it is right more
often than on a user's texts, and the fit would trust it too far.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from whyfeel.analysis.compose.rule import Example
from whyfeel.analysis.compose.rulefile import POLARITIES
from whyfeel.core.affect import POLARITY, Affect
from whyfeel.core.folders import data_folder
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.core.yamlfile import read_yaml
from whyfeel.fitting.graded import (
    PARTS,
    RATED_FOR,
    Graded,
    is_held_out,
    lines,
    own_graded,
    public_graded,
    rankings,
    ratings,
    table,
    written,
)
from whyfeel.fitting.objective import AIMS, NEUTRAL, Labelled
from whyfeel.knowledge.lexicon import Lexicon

NAMED = 0.4
"""A reaction such as "relieved" names the emotions that its word evokes at least this strongly."""
SENSED = 0.4
"""The rating of a feeling that half of the readers would sense."""
OWN, PUBLIC = "model-graded sentences", "model-graded public texts"
PASSAGE = 3
"""In sentences."""


def stated(examples: Iterable[Example]) -> Iterator[Labelled]:
    """What rules' examples say of labels, which a fit should leave true."""
    for example in examples:
        barred = tuple(side for side in POLARITIES if example.polarity and side not in example.polarity)
        targets = dict.fromkeys(example.has, 1.0) | dict.fromkeys(example.lacks, 0.0)
        if targets or barred:
            yield Labelled(example.text, "rules' examples", targets, barred=barred)


def _sensed(degrees: Affect) -> Affect:
    return {name: float(degree >= SENSED) for name, degree in degrees.items()}


def _passages(sentences: Sequence[Graded]) -> Iterator[Labelled]:
    """A passage has every feeling that one of its sentences has. Single sentences cannot teach the mapper that."""
    for start in range(len(sentences) - PASSAGE + 1):
        some = sentences[start : start + PASSAGE]
        felt = {name for row in some for name in row.grades}
        judged = (name for name in EMOTIONS if name in felt or all(name in row.judged for row in some))
        targets = {name: float(name in felt) for name in judged}
        yield Labelled(" ".join(row.text for row in some), "model-graded passages", targets, joined=True)


class Corpora:
    def __init__(self, folder: Path, lexicon: Lexicon) -> None:
        self._folder, self._lexicon = folder, lexicon
        settings = read_yaml(data_folder("kb") / "language" / "corpora.yaml").fields()
        self.aims = {
            corpus: {aim: weight.read(float) for aim, weight in node.fields(("rows", *AIMS)).items()}
            for corpus, node in settings["corpora"].fields().items()
        }
        self._most = {corpus: int(aims.pop("rows", 0)) for corpus, aims in self.aims.items()}
        self._grades = {corpus: list(map(float, node.split())) for corpus, node in settings["grades"].fields().items()}
        self._dyads = settings["dyads"].split()
        self._polarities = {
            label: float(value) for value, node in settings["polarities"].fields().items() for label in node.split()
        }

    def rows(self) -> list[Labelled]:
        readers = (self._goemotions, self._xed, self._rated, self._brighter, self._event2mind, self._emotag)
        found: dict[str, list[Labelled]] = defaultdict(list)
        for row in (row for read in (*readers, self._written, self._graded) for row in read()):
            found[row.corpus].append(row)
        sizes = {corpus: min(len(rows), self._most[corpus]) for corpus, rows in found.items()}
        return [rows[at * len(rows) // sizes[corpus]] for corpus, rows in found.items() for at in range(sizes[corpus])]

    def _graded(self) -> Iterator[Labelled]:
        own = [row for row in own_graded() if not row.situations or is_held_out(row.text)]
        public = [row for row in public_graded(self._folder) if is_held_out(row.text)]
        for corpus, rows in ((OWN, own), (PUBLIC, public)):
            # A dyad was ticked only where it stood out. Those that were rated in every text are learned from that.
            used = {name for row in rows for name in row.grades} - (DYADS.keys() & RATED_FOR)
            yield from (self._labelled(row, corpus, used) for row in rows)
        rated = (each for each in ratings(self._folder) if is_held_out(each[0]))
        yield from (Labelled(text, "model-rated texts", _sensed(degrees), degrees) for text, degrees in rated)
        yield from (Labelled(text, "model-ranked texts", {}, places) for text, places in rankings(self._folder))
        yield from _passages([row for row in own if row.collection == "fiction"])

    def _labelled(self, row: Graded, corpus: str, used: set[str]) -> Labelled:
        grades = {
            name: self._grades[OWN][row.grades.get(name, 0)]
            for name in row.judged
            if name in EMOTIONS or name in row.grades
        }
        targets = {name: float(name in row.grades) for name in row.judged if name in used}
        return Labelled(
            row.text, corpus, targets | {POLARITY: row.polarity / 3}, grades, not (row.polarity or row.grades)
        )

    def _lines(self, *names: str) -> Iterator[dict[str, Any]]:
        return (row for row in lines(self._folder, *names) if is_held_out(row["text"]))

    def _polarity(self, labels: list[str]) -> Affect:
        known = [self._polarities[label] for label in labels if label in self._polarities]
        return {POLARITY: mean(known)} if known else {}

    def _goemotions(self) -> Iterator[Labelled]:
        for row in (*self._lines("goemotions.train"), *lines(self._folder, "goemotions.dev")):
            targets = {name: float(name in row["labels"]) for name in EMOTIONS if name not in row["undecided"]}
            # Its raters seldom ticked two like labels, so who saw joy has not denied the love in it.
            judged = (
                name for name in self._dyads if name in row["original"] or set(DYADS[name]).isdisjoint(row["labels"])
            )
            targets |= {name: float(name in row["original"]) for name in judged} | self._polarity(row["original"])
            yield Labelled(row["text"], "GoEmotions", targets, plain=row["original"] == ["neutral"])

    def _xed(self) -> Iterator[Labelled]:
        for row in self._lines(*(f"xed.{part}" for part in PARTS)):
            yield Labelled(row["text"], "XED", {name: float(name in row["labels"]) for name in EMOTIONS})
        for row in self._lines("xed-neutral.train"):
            yield Labelled(row["text"], "XED neutral", {}, plain=True)

    def _rated(self) -> Iterator[Labelled]:
        for row in self._lines(*(f"snippets.{part}" for part in PARTS)):
            yield Labelled(row["text"], "VADER snippets", {POLARITY: row["valence"]})
        for row in self._lines("emobank.train"):
            plain = abs(row["valence"]) < NEUTRAL / 2 and row["arousal"] < NEUTRAL
            yield Labelled(row["text"], "EmoBank", {POLARITY: row["valence"]}, plain=plain)
        for row in self._lines("dynasent.train"):
            side = row["polarity"]
            yield Labelled(row["text"], "DynaSent", self._polarity([side]), plain=side == "neutral")

    def _brighter(self) -> Iterator[Labelled]:
        for row in self._lines("brighter.train"):
            grades = {name: self._grades["BRIGHTER"][level] for name, level in row["levels"].items()}
            yield Labelled(row["text"], "BRIGHTER", {name: float(name in row["labels"]) for name in grades}, grades)

    def _written(self) -> Iterator[Labelled]:
        for text, polarity, felt in written(self._folder):
            targets = {name: float(name in felt) for name in EMOTIONS} | {POLARITY: polarity * 0.4}
            if is_held_out(text):
                yield Labelled(text, "model-labelled events", targets, plain=not any(targets.values()))

    def _event2mind(self) -> Iterator[Labelled]:
        reactions: dict[str, list[Affect]] = defaultdict(list)
        for part in PARTS:
            for row in table(self._folder / "event2mind" / f"{part}.csv"):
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
        for row in table(self._folder / "emotag1200.csv"):
            yield Labelled(row["emoji"], "EmoTag", {}, {name: float(row[name]) for name in EMOTIONS})
