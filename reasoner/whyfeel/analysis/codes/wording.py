"""A stretch of text as the sorter sees it: its meaning, and the stems of its words."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

import numpy as np

from whyfeel.analysis.parse.sentence import Word
from whyfeel.analysis.recognise.encoder import load_encoder
from whyfeel.analysis.recognise.masking import masked
from whyfeel.analysis.tidy.tidier import Tidier
from whyfeel.analysis.tidy.tokens import Token
from whyfeel.core.affect import Floats
from whyfeel.core.caching import cached
from whyfeel.knowledge.language import Language

STEM = 5
"""Letters."""
BLOCK = 500
"""Examples whose vectors are worth a file in the cache."""


class Wording(NamedTuple):
    said: str
    """As the encoder is shown it, with names and groups masked."""
    stems: frozenset[str]
    """Names are among them, since a code may be about a product or a place."""

    @classmethod
    def of(cls, words: Sequence[Word | Token], ending: str, language: Language) -> "Wording":
        told = (word.plain for word in words if word.kind in ("word", "name", "group"))
        stems = frozenset(word[:STEM] for word in told if word not in language.function_words)
        return cls(masked(words, ending), stems)

    @classmethod
    def joined(cls, parts: Sequence["Wording"]) -> "Wording":
        return cls(" ".join(part.said for part in parts if part.said), frozenset().union(*(p.stems for p in parts)))

    @classmethod
    def of_text(cls, text: str, tidier: Tidier, language: Language) -> "Wording":
        return cls.joined([cls.of(line.tokens, line.ending, language) for line in tidier.tidy(text).lines])


def encoded(wordings: Sequence[Wording]) -> Floats:
    return load_encoder(adapted=False).encode([each.said for each in wordings])


def encoded_examples(wordings: Sequence[Wording]) -> Floats:
    """Remembered, so that one more example costs one encoding. The bulk of a large codebook is kept on disk."""
    bulk = [each.said for each in wordings[: len(wordings) // BLOCK * BLOCK]]
    key = sha256(ascii(bulk).encode()).hexdigest()[:16]
    kept = cached("codes", key, lambda: np.stack(list(map(_vector, bulk)))) if bulk else ()
    return np.stack([*kept, *(_vector(each.said) for each in wordings[len(bulk) :])])


@lru_cache(20_000)
def _vector(said: str) -> Floats:
    vector: Floats = load_encoder(adapted=False).encode([said])[0]
    return vector
