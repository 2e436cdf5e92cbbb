"""kb/fitted/prototypes.npz: where each situation's examples lie, so that none has to be encoded at first use."""

import zlib
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from whyfeel.core.affect import Bools, Floats
from whyfeel.knowledge.examples import Examples

PROTOTYPES = Path("fitted") / "prototypes.npz"


def key(sentence: str) -> int:
    return zlib.crc32(sentence.encode())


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
        keys=np.array([key(sentence) for each in examples.values() for sentence in each.sentences], np.uint32),
        sides=np.packbits(np.concatenate([group > group.mean(axis=0) for group in groups]), axis=1),
    )
