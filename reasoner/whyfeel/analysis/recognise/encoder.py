"""Turns texts into vectors, so that texts of like meaning lie close together."""

import hashlib
import io
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from whyfeel.analysis.recognise.model import FOR_SITUATIONS, FOR_TOPICS, TOKENIZER, Model, published
from whyfeel.core.affect import Floats
from whyfeel.core.caching import cached
from whyfeel.core.folders import data_folder

ADAPTER, RANGES = Path("fitted") / "adapter.npz", Path("fitted") / "ranges.npz"
"""The second is the adapter of the model for topics. It changes nothing, and holds only ranges."""
PROJECTION = "projection"
"""In an adapter, the matrix that takes a text's mean state to its vector. Its last row is added."""
TOGETHER = 256
"""Word pieces in a batch: few enough to stay in the processor's cache."""
WIDTH, LONGEST = 384, 128
"""A text is read as far as its first `LONGEST` word pieces."""


class Encoder:
    """A text's vector has length 1, and does not depend on the texts beside it. Threads may share an encoder."""

    def __init__(self, model: Model, adapter: bytes) -> None:
        """`adapter` is the content of an adapter's file."""
        import onnxruntime
        from tokenizers import Tokenizer

        recipe = Path(__file__).with_name("network.py").read_bytes()
        key = hashlib.sha256(repr(model).encode() + recipe + adapter).hexdigest()[:16]
        network, tokenizer = cached(model.folder, key, lambda: _prepared(model, adapter))
        arrays = np.load(io.BytesIO(adapter))
        self._projection = arrays[PROJECTION].astype(np.float64) if PROJECTION in arrays else None
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"], enable_fallback=False)
        self._session._model_bytes = None  # a second copy of the weights, which is kept only for the fallback
        specification = Tokenizer.from_str(tokenizer)
        specification.padding = specification.truncation = None
        self._tokenizer = specification.compile()
        self._places = np.arange(LONGEST, dtype=np.int64)[:, None]

    def tokens(self, text: str) -> list[int]:
        ids = self._tokenizer.encode(text[: LONGEST * 20].encode(errors="replace").decode()).ids
        return ids if len(ids) <= LONGEST else [*ids[: LONGEST - 1], ids[-1]]

    def encode(self, texts: Sequence[str]) -> Floats:
        """One row a text. A text that comes again is encoded once."""
        distinct = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        return self._encoded(list(distinct))[[distinct[text] for text in texts]]

    def _encoded(self, texts: Sequence[str]) -> Floats:
        vectors = np.empty((len(texts), WIDTH), np.float32)
        tokens, by_length = list(map(self.tokens, texts)), defaultdict[int, list[int]](list)
        for row, each in enumerate(tokens):
            by_length[len(each)].append(row)
        for length, rows in by_length.items():
            for start in range(0, len(rows), TOGETHER // length):
                some = rows[start : start + TOGETHER // length]
                batch = np.array([tokens[row] for row in some], np.int64).T.copy()
                states = self._session.run(None, {"tokens": batch, "places": self._places[:length]})[0]
                vectors[some] = states.mean(axis=0)  # onnxruntime's own sum takes another order for a batch of one
        if self._projection is not None:  # in 64 bits, so that the order of the additions is lost in rounding
            vectors[:] = vectors @ self._projection[:-1] + self._projection[-1]
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors


@cache
def load_encoder(*, adapted: bool) -> Encoder:
    """The process's one encoder of each kind. One goes by topic; the adapted one, by what happened as well."""
    model, adapter = (FOR_SITUATIONS, ADAPTER) if adapted else (FOR_TOPICS, RANGES)
    return Encoder(model, (data_folder("kb") / adapter).read_bytes())


def _prepared(model: Model, adapter: bytes) -> tuple[bytes, str]:
    from whyfeel.analysis.recognise.network import build

    return build(model, dict(np.load(io.BytesIO(adapter)))), published(model, TOKENIZER).decode()
