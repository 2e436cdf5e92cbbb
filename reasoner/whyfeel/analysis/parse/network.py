"""Runs spaCy's tagger and parser for a fraction of the usual cost, with the same answers.

Three things save the time. A word's first vector depends on the word alone, so it is computed once. The four layers
that mix in its neighbours run on NumPy's matrix product, which is faster than the one that spaCy bundles. And the
parser reads nothing but those vectors, so it needs no `Doc`, and moves in all the sentences at once.
"""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
import spacy
from spacy import attrs
from spacy.tokens import Doc
from threadpoolctl import ThreadpoolController

from whyfeel.analysis.parse.transitions import Transitions, Vectors

Analysis = list[tuple[str, str, int]]
"""Tag, dependency and head for each word that the parser was shown."""

TRAITS = [attrs.NORM, attrs.PREFIX, attrs.SUFFIX, attrs.SHAPE, attrs.IS_SPACE]
"""What the model reads of a word."""
KEPT_WORDS = 20_000
ROWS = 512
"""Words mixed at a time: few enough to stay in the processor's cache."""


class _Layer:
    """Maxout over a word and its two neighbours, then layer normalisation, added to the word's vector."""

    def __init__(self, residual: Any) -> None:
        maxout, norm = (next(n for n in residual.walk() if n.name == name) for name in ("maxout", "layernorm"))
        weights = np.concatenate([maxout.get_param("W"), maxout.get_param("b")[..., None]], axis=2).transpose(1, 0, 2)
        self._weights = weights.reshape(-1, weights.shape[2])
        self._gain, self._shift = norm.get_param("G")[:, None], norm.get_param("b")[:, None]
        self._mean = np.full(len(self._gain), 1 / len(self._gain), np.float32)

    def __call__(self, columns: Vectors) -> Vectors:
        """One column a word. The first and last have a neighbour missing, and are dropped."""
        for_bias = np.ones((1, columns.shape[1] - 2), np.float32)
        pieces = self._weights @ np.concatenate([columns[:, :-2], columns[:, 1:-1], columns[:, 2:], for_bias])
        best: Vectors = pieces.reshape(-1, len(columns), pieces.shape[1]).max(axis=0)
        best -= self._mean @ best
        best *= 1 / np.sqrt(self._mean @ (best * best) + 1e-8)
        best *= self._gain
        best += self._shift
        best += columns[:, 1:-1]
        return best


class Network:
    def __init__(self, folder: Path) -> None:
        self.nlp = spacy.load(folder, exclude=["ner", "lemmatizer", "attribute_ruler", "senter"])
        pipes: dict[str, Any] = dict(self.nlp.pipeline)
        self._embed, encode = pipes["tok2vec"].model.layers
        # Most of what a new word costs is in finding whether it is like a number, a link and so on.
        vocab: Any = self.nlp.vocab
        vocab.lex_attr_getters = {trait: vocab.lex_attr_getters[trait] for trait in TRAITS}
        self._layers = [_Layer(residual) for residual in encode.layers[0].layers]
        softmax = next(node for node in pipes["tagger"].model.walk() if node.name == "softmax")
        self._tag_weights, self._tag_bias = softmax.get_param("W").T, softmax.get_param("b")
        self._tags, self._transitions = pipes["tagger"].labels, Transitions(pipes["parser"])
        self._first: dict[str, Vectors] = {"": np.zeros(self._tag_weights.shape[0], np.float32)}
        self._threads, self._lock = ThreadpoolController(), Lock()

    def __call__(self, sentences: Sequence[tuple[str, ...]]) -> list[Analysis]:
        # Products this small gain nothing from threads, which would only fight with the other jobs for the cores.
        with self._lock, self._threads.limit(limits=1, user_api="blas"):
            gap = ("",) * len(self._layers)
            vectors = self._encode([*gap, *chain.from_iterable((*words, *gap) for words in sentences)])
            tags = [self._tags[at] for at in (vectors @ self._tag_weights + self._tag_bias).argmax(axis=1).tolist()]
            starts = np.cumsum([0, *(len(words) + len(gap) for words in sentences)]).tolist()
            spans = [range(start, start + len(words)) for start, words in zip(starts, sentences, strict=False)]
            trees = self._transitions.parse(vectors, spans)
        return [[(tags[i], trees.deps[i], trees.heads[i] - span.start) for i in span] for span in spans]

    def _encode(self, words: list[str]) -> Vectors:
        """A vector for each word but the blanks at either end."""
        if len(self._first) > KEPT_WORDS:
            self._first = {"": self._first[""]}
        if new := [word for word in dict.fromkeys(words) if word not in self._first]:
            with self.nlp.memory_zone():
                self._first.update(zip(new, self._embed.predict([Doc(self.nlp.vocab, words=new)])[0], strict=True))
        margins, blocks = 2 * len(self._layers), []
        for start in range(0, len(words) - margins, ROWS):
            columns: Vectors = np.array([self._first[w] for w in words[start : start + ROWS + margins]]).T.copy()
            for layer in self._layers:
                columns = layer(columns)
            blocks.append(columns.T)
        return np.ascontiguousarray(np.concatenate(blocks))
