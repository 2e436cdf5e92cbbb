"""kb/fitted/prototypes.npz: where each situation's examples lie, so that none has to be encoded at first use."""

import zlib
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

import numpy as np

from whyfeel.core.affect import Bools, Floats
from whyfeel.knowledge.examples import Examples, lineage
from whyfeel.knowledge.shipped import Shipped

PROTOTYPES = Path("fitted") / "prototypes.npz"
VECTOR_UNIT, WEIGHT_UNIT = 1024, 8192
"""Vectors and weights are rounded to whole numbers of these lengths. Their products then add up exactly in 32 bits, so
the order of the additions, which differs with the size of a batch, changes nothing."""


class Prototypes:
    """One row for each heading of kb/examples. A situation that has gone since they were placed is left out."""

    def __init__(self, kb: Path, shipped: Shipped) -> None:
        stored = dict(np.load(kb / PROTOTYPES))
        headings = stored["headings"].tolist()
        kept = [at for at, heading in enumerate(headings) if heading in shipped.examples]
        self.examples = [shipped.examples[headings[at]] for at in kept]
        self._centres = stored["centres"][kept]
        leanings = stored["under"][:, kept].T @ stored["leanings"].astype(np.float64)
        weights = stored["sharpness"] * _normalised(self._centres) + leanings[:, :-1]
        self._step = float(np.linalg.norm(weights, axis=1).max()) / WEIGHT_UNIT
        self._whole, self._priors = np.rint(weights / self._step).astype(np.int16), leanings[:, -1].astype(np.float32)
        order = np.argsort(stored["keys"], kind="stable")
        self._keys, self._sides = stored["keys"][order], stored["sides"][order]
        self.lines = [tuple(lineage(shipped.graph, each.situation)) for each in self.examples]
        """Each row's situation, then those above it."""
        beneath = defaultdict(list)
        for row, line in enumerate(self.lines):
            for situation in line:
                beneath[situation].append(row)
        self.beneath = {situation: np.array(rows) for situation, rows in beneath.items()}
        """A situation → its own row and those of all below it."""
        self.sharpness = float(stored["sharpness"])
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

    def cosines(self, vectors: Floats) -> Floats:
        """Vectors × rows: the likeness to each prototype, with none of the leanings that feelings alone have taught."""
        centres, lengths = self._measured_centres
        cosines: Floats = np.rint(vectors * VECTOR_UNIT) @ centres.T / lengths
        return cosines

    @cached_property
    def _measured_centres(self) -> tuple[Floats, Floats]:
        centres = np.asarray(self._centres, np.float32)
        return centres, VECTOR_UNIT * np.linalg.norm(centres, axis=1)

    def nearest(self, row: int, vector: Floats) -> str:
        """Which of the row's examples is most like the vector."""
        sentences = self.examples[row].sentences
        places = np.searchsorted(self._keys, np.array(list(map(_key, sentences)), np.uint32)).clip(
            max=len(self._keys) - 1
        )
        centre = _normalised(self._centres[row])
        sides = np.unpackbits(self._sides[places], axis=1) - 0.5
        return sentences[int((sides @ (vector - centre * (centre @ vector))).argmax())]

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
