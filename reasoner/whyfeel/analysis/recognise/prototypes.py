"""kb/fitted/prototypes.npz: where each situation's examples lie, so that none has to be encoded at first use."""

import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from whyfeel.core.affect import Bools, Floats, Ints
from whyfeel.knowledge.examples import Examples, lineage
from whyfeel.knowledge.shipped import Shipped

PROTOTYPES = Path("fitted") / "prototypes.npz"
SIDES = {"bad": "something bad", "good": "something good"}
"""By the appraisal of the roots that each stands for."""
VECTOR_UNIT, WEIGHT_UNIT = 1024, 8192
"""Vectors and weights are rounded to whole numbers of these lengths. Their products then add up exactly in 32 bits, so
the order of the additions, which differs with the size of a batch, changes nothing."""


class Children(NamedTuple):
    """The situations just below one, each with the first row beneath it and the row after its last."""

    names: list[str]
    starts: Ints
    stops: Ints


class Prototypes:
    """One row for each heading of kb/examples. A situation that has gone since they were placed is left out."""

    def __init__(self, kb: Path, shipped: Shipped) -> None:
        stored = dict(np.load(kb / PROTOTYPES))
        headings = stored["headings"].tolist()
        known = ((at, shipped.examples[heading]) for at, heading in enumerate(headings) if heading in shipped.examples)
        lines = {at: tuple(lineage(shipped.graph, each.situation)) for at, each in known}
        kept = sorted(lines, key=lambda at: lines[at][::-1])  # so that all beneath a situation follow it
        self.examples = [shipped.examples[headings[at]] for at in kept]
        self._centres = stored["centres"][kept]
        leanings = stored["under"][:, kept].T @ stored["leanings"].astype(np.float64)
        weights = stored["sharpness"] * _normalised(self._centres) + leanings[:, :-1]
        self._step = float(np.linalg.norm(weights, axis=1).max()) / WEIGHT_UNIT
        self._whole, self._priors = np.rint(weights / self._step).astype(np.int16), leanings[:, -1].astype(np.float32)
        order = np.argsort(stored["keys"], kind="stable")
        self._keys, self._bits = stored["keys"][order], stored["sides"][order]
        self.lines = [lines[at] for at in kept]
        """Each row's situation, then those above it."""
        self.beneath: dict[str, slice] = {}
        """A situation → its own row and those of all below it."""
        below = defaultdict[str, list[str]](list)
        for row, line in enumerate(self.lines):
            for situation, parent in pairwise((*line, "")):
                if situation not in self.beneath:
                    below[parent].append(situation)
                self.beneath[situation] = slice(self.beneath.get(situation, slice(row, row)).start, row + 1)
        self.children = {parent: self._children(names) for parent, names in below.items()}
        """The roots are those of the empty name."""
        self.sides: dict[str, list[str]] = {}
        """The name of a reading → its roots."""
        for root in self.children[""].names:
            side = next((name for kind, name in SIDES.items() if kind in shipped.situations.get(root, ())), root)
            self.sides.setdefault(side, []).append(root)
        self.row = {each.heading: row for row, each in enumerate(self.examples)}
        self.general = {self.examples[row].situation for row in self._own_leanings(stored["under"][:, kept])}
        """The situations that fit any topic."""

    @cached_property
    def _weights(self) -> Floats:
        return np.asarray(self._whole, np.float32)

    def chances(self, vectors: Floats) -> Floats:
        """Vectors × rows. Each vector's add up to 1."""
        scores: Floats = np.rint(vectors * VECTOR_UNIT) @ self._weights.T
        scores *= self._step / VECTOR_UNIT
        scores += self._priors
        scores -= scores.max(axis=1, keepdims=True)
        np.exp(scores, out=scores)
        scores /= scores.sum(axis=1, keepdims=True)
        return scores

    def cosines(self, situation: str, vector: Floats) -> Floats:
        """The likeness to each prototype beneath a situation, without the leanings that graded texts have taught."""
        centres, lengths = (each[self.beneath[situation]] for each in self._measured_centres)
        cosines: Floats = centres @ np.rint(vector * VECTOR_UNIT) / lengths
        return cosines

    @cached_property
    def _measured_centres(self) -> tuple[Floats, Floats]:
        centres = np.asarray(self._centres, np.float32)
        return centres, VECTOR_UNIT * np.linalg.norm(centres, axis=1)

    def nearest(self, situations: Sequence[str], vector: Floats) -> tuple[str, str]:
        """Which of the examples beneath these situations is most like the vector, and its source."""
        cosines = {name: self.cosines(name, vector) for name in situations}
        situation = max(cosines, key=lambda name: cosines[name].max())
        row = self.beneath[situation].start + int(cosines[situation].argmax())
        sentences = self.examples[row].sentences
        places = np.searchsorted(self._keys, np.array(list(map(_key, sentences)), np.uint32)).clip(
            max=len(self._keys) - 1
        )
        centre = _normalised(self._centres[row])
        sides = np.unpackbits(self._bits[places], axis=1) - 0.5
        return sentences[int((sides @ (vector - centre * (centre @ vector))).argmax())], self.examples[row].source

    def _children(self, names: list[str]) -> Children:
        spans = [self.beneath[name] for name in names]
        return Children(names, np.array([each.start for each in spans]), np.array([each.stop for each in spans]))

    def _own_leanings(self, under: Bools) -> list[int]:
        """Of the rows that share each leaning, the highest."""
        shared = (np.flatnonzero(rows).tolist() for rows in under)
        return [min(rows, key=lambda row: len(self.lines[row])) for rows in shared if rows]


def write_prototypes(
    kb: Path, examples: Mapping[str, Examples], vectors: Floats, sharpness: float, leanings: Floats, under: Bools
) -> None:
    """`vectors` start with those of the examples, in their order.

    An example is kept as one bit a dimension: on which side of its prototype it lies. That is enough to say which of a
    situation's few examples is nearest to a clause.
    """
    ends = np.cumsum([len(each.sentences) for each in examples.values()])
    groups = np.split(vectors[: ends[-1]], ends[:-1])
    centres = np.stack([group.mean(axis=0) for group in groups])
    np.savez_compressed(
        kb / PROTOTYPES,
        headings=np.array(list(examples)),
        centres=np.rint(127 * centres / np.abs(centres).max(axis=1, keepdims=True)).astype(np.int8),
        sharpness=np.float32(sharpness),
        leanings=leanings.astype(np.float16),
        under=under,
        keys=np.array([_key(sentence) for each in examples.values() for sentence in each.sentences], np.uint32),
        sides=np.packbits(np.concatenate([group > group.mean(axis=0) for group in groups]), axis=1),
    )


def _key(sentence: str) -> int:
    return zlib.crc32(sentence.encode())


def _normalised(rows: Floats) -> Floats:
    unit: Floats = rows / np.linalg.norm(rows, axis=-1, keepdims=True)
    return unit
