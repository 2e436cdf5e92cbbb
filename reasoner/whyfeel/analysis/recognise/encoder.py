"""Turns texts into vectors, so that texts of like meaning lie close together."""

import hashlib
import io
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from whyfeel.analysis.recognise.model import SHA256, TOKENIZER, WEIGHTS, published
from whyfeel.core.affect import Floats
from whyfeel.core.caching import cached
from whyfeel.core.folders import data_folder

ADAPTER = Path("fitted") / "adapter.npz"
WIDTH, LONGEST = 384, 128
"""A text is read as far as its first `LONGEST` word pieces."""


class Encoder:
    """A text's vector has length 1, and does not depend on the texts beside it. Threads may share an encoder."""

    def __init__(self, adapter: bytes = b"") -> None:
        """`adapter` is the content of an adapter's file. With none, this is the model as published."""
        import onnxruntime
        from tokenizers import Tokenizer

        recipe = Path(__file__).with_name("network.py").read_bytes()
        key = hashlib.sha256(SHA256[WEIGHTS].encode() + recipe + adapter).hexdigest()[:16]
        network, tokenizer = cached("adapted" if adapter else "encoder", key, lambda: _prepared(adapter))
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"], enable_fallback=False)
        specification = Tokenizer.from_str(tokenizer)
        specification.padding = specification.truncation = None
        self._tokenizer = specification.compile()
        self._places = np.arange(LONGEST, dtype=np.int64)[None]

    def tokens(self, text: str) -> list[int]:
        ids = self._tokenizer.encode(text[: LONGEST * 20].encode(errors="replace").decode()).ids
        return ids if len(ids) <= LONGEST else [*ids[: LONGEST - 1], ids[-1]]

    def encode(self, texts: Sequence[str]) -> Floats:
        """One row a text."""
        vectors = np.empty((len(texts), WIDTH), np.float32)
        for row, text in enumerate(texts):
            tokens = np.array([self.tokens(text)], np.int64)
            vectors[row] = self._session.run(None, {"tokens": tokens, "places": self._places[:, : tokens.size]})[0]
        return vectors


@cache
def load_encoder(*, adapted: bool) -> Encoder:
    """The process's one encoder of each kind. As published it goes by topic; adapted, by what happened as well."""
    return Encoder((data_folder("kb") / ADAPTER).read_bytes() if adapted else b"")


def _prepared(adapter: bytes) -> tuple[bytes, str]:
    from whyfeel.analysis.recognise.network import build

    return build(dict(np.load(io.BytesIO(adapter))) if adapter else {}), published(TOKENIZER).decode()
