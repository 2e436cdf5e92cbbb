"""What the real pipeline made of each labelled text, as arrays that can be re-scored under other figures.

Every rule is linear in a concept's affect, so a mention comes down to its concept, a scale and one matrix.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import reduce
from importlib.metadata import version
from itertools import islice
from unittest.mock import patch
from zlib import crc32

import numpy as np

from whyfeel.analysis.parse.parser import analyse
from whyfeel.analysis.pipeline import Parsed, Pipeline, Reading
from whyfeel.analysis.recognise.encoder import load_encoder
from whyfeel.analysis.recognise.taught import is_faint
from whyfeel.core.affect import CHANNELS, Floats, Ints
from whyfeel.fitting.remembered import Remembered

CHUNK = 256


@dataclass(frozen=True)
class Traces:
    concepts: list[str]
    rules: list[str]
    shapes: Floats
    """The distinct matrices, with the scales taken out."""
    mentions: Ints
    """One row a mention: text, concept, shape."""
    scales: Floats
    pieces: Ints
    """For each mention, the first of those that make one piece of evidence with it, as a clause's alternatives do."""
    steps: Ints
    """One row for each rule that a mention went through: mention, rule."""
    emphasis: Floats


@contextmanager
def remembering(pipeline: Pipeline) -> Iterator[None]:
    """Meanwhile no sentence is parsed or encoded that has been before, in this run or an earlier one."""
    encoder = load_encoder(adapted=True)
    encode = encoder.encode
    parses = Remembered(f"parses-{version('spacy')}", analyse)
    # The encoder is known by what it makes of one text.
    vectors = Remembered[str, Floats](f"vectors-{crc32(encode(['text']).tobytes())}", lambda new: list(encode(new)))
    try:
        with patch.object(pipeline, "analyse", parses), patch.object(encoder, "encode", lambda t: np.array(vectors(t))):
            yield
    finally:
        parses.save()
        vectors.save()


def parse_all(pipeline: Pipeline, texts: Sequence[str]) -> Iterable[Parsed]:
    for start in range(0, len(texts), CHUNK):
        yield from pipeline.parse(texts[start : start + CHUNK])


def read_all(pipeline: Pipeline, parsed: Iterable[Parsed], *, every: bool = False) -> Iterator[Reading]:
    stream = iter(parsed)
    while chunk := list(islice(stream, CHUNK)):
        yield from pipeline.read(chunk, every=every)


def trace(pipeline: Pipeline, parsed: Iterable[Parsed], spared: Collection[str] = ()) -> Traces:
    """The `spared` rules are left off the words that have no feeling yet."""
    rules = {rule.id: number for number, rule in enumerate(pipeline.book.rules)}
    signs = {id(effect): sign or 1 for rule in pipeline.book.rules for sign, effect in rule.effects.items()}
    concepts: dict[str, int] = {}
    shapes: dict[tuple[int, ...], int] = {}
    matrices: list[Floats] = []
    mentions: list[tuple[int, int, int]] = []
    scales, firsts, steps, emphases = [], [], [], []
    for number, (_, pieces, emphasis) in enumerate(read_all(pipeline, parsed, every=True)):
        emphases.append(emphasis)
        for piece in pieces:
            taken = [step for step in piece.steps if not (step.rule in spared and is_faint(piece.mention.affect))]
            scale = np.prod([step.effect.scale for step in taken]) if taken else 1.0
            if not scale or piece.mention.concept not in pipeline.knowledge.graph:
                continue
            turning = [step.effect for step in taken if not step.effect.only_scales]
            shape = shapes.setdefault(tuple(map(id, turning)), len(shapes))
            if shape == len(matrices):
                factors = (replace(effect, scale=1).matrix(signs[id(effect)]) for effect in turning)
                matrices.append(reduce(np.matmul, factors, np.eye(len(CHANNELS))))
            steps += [(len(mentions), rules[step.rule]) for step in taken if step.rule in rules]
            shares = {each.concept: each.chance for each in piece.mention.alternatives} or {piece.mention.concept: 1}
            firsts += [len(mentions)] * len(shares)
            mentions += [(number, concepts.setdefault(concept, len(concepts)), shape) for concept in shares]
            scales += [scale * share / sum(shares.values()) for share in shares.values()]
    return Traces(
        list(concepts),
        list(rules),
        np.array(matrices).reshape(-1, len(CHANNELS), len(CHANNELS)),
        np.array(mentions, int).reshape(-1, 3),
        np.array(scales),
        np.array(firsts, int),
        np.array(steps, int).reshape(-1, 2),
        np.array(emphases),
    )
