"""What the recogniser learns from: examples of each situation, and graded texts that name a general one."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import PLAIN
from whyfeel.core.ontology import EMOTIONS
from whyfeel.fitting.graded import PARTS, Graded, is_held_out, lines, own_graded, public_graded, ratings, written

Shares = tuple[float, float, float]
SIDES: dict[int, Shares] = {-1: (1, 0, 0), 0: (0, 1, 0), 1: (0, 0, 1)}
STRENGTHS, TICKED = (0, 0.35, 0.58, 0.8, 0.95), 0.65
"""The figure that each grade stands for, and that of a feeling which was named with no grade."""
POLARITIES = (0, 0.38, 0.62, 0.85)
REPEATS = {"people's goemotions": 2, "people's dynasent": 2, "people's brighter": 8}


class Row(NamedTuple):
    """What is None or empty, or not in `affect`, was not judged."""

    text: str
    corpus: str
    heading: str | None = None
    situations: tuple[str, ...] = ()
    signs: Shares | None = None
    affect: Mapping[str, float] = {}

    @property
    def held_out(self) -> bool:
        """No example is held out: each is needed for its prototype, and is left out of that while it is scored."""
        return not self.heading and is_held_out(self.text)


def read_corpora(folder: Path) -> Iterator[Row]:
    """A text's ratings say more than its grades, and take their place."""
    rated = dict(ratings(folder))
    for row in (*_written(folder), *(_row(each) for each in own_graded() if each.situations), *_public(folder)):
        yield row._replace(affect={**row.affect, **rated.pop(row.text, {})})
    yield from (Row(text, "rated", affect=affect) for text, affect in rated.items())


def _public(folder: Path) -> Iterator[Row]:
    """Where people labelled a text too, their labels count as much as the model's."""
    peoples = {row.text: row for row in _peoples(folder)}
    for row in map(_row, public_graded(folder)):
        theirs = peoples.pop(row.text, row)
        affect = {name: mean((value, theirs.affect.get(name, value))) for name, value in row.affect.items()}
        yield row._replace(signs=theirs.signs or row.signs, affect=affect)
    yield from (row for row in peoples.values() if row.corpus in REPEATS)


def peoples_alone(folder: Path) -> Iterator[Row]:
    """People tick other feelings than a model does, so the second round also learns from their labels alone."""
    for row in _peoples(folder):
        yield from [row] * REPEATS.get(row.corpus, 0)


def _row(graded: Graded) -> Row:
    side = _side(graded.polarity)
    affect = {name: STRENGTHS[graded.grades.get(name, 0)] for name in graded.judged}
    affect[POLARITY] = side * POLARITIES[abs(graded.polarity)]
    signs = SIDES[side] if side or len(graded.situations) == 1 else None
    return Row(graded.text, graded.collection, None, graded.situations, signs, affect)


def _peoples(folder: Path) -> Iterator[Row]:
    for row in lines(folder, "dynasent.train"):
        yield Row(
            row["text"],
            "people's dynasent",
            signs=SIDES[("negative", "neutral", "positive").index(row["polarity"]) - 1],
        )
    for row in lines(folder, "brighter.train"):
        yield Row(
            row["text"],
            "people's brighter",
            affect={name: (0, 0.6, 0.8, 0.95)[level] for name, level in row["levels"].items()},
        )
    for row in lines(folder, *(f"snippets.{part}" for part in PARTS)):
        yield Row(row["text"], "people's snippets", affect={POLARITY: row["valence"]})
    for row in lines(folder, "goemotions.train"):
        judged = (name for name in EMOTIONS if name not in row["undecided"])
        yield Row(
            row["text"], "people's goemotions", affect={name: TICKED * (name in row["labels"]) for name in judged}
        )


def _written(folder: Path) -> Iterator[Row]:
    for text, polarity, felt in written(folder):
        side = _side(polarity)
        affect = {name: TICKED * (name in felt) for name in EMOTIONS} if felt or not side else {}
        yield Row(text, "written", None, () if side or felt else (PLAIN,), SIDES[side], affect)


def _side(polarity: int) -> int:
    return (polarity > 0) - (polarity < 0)
