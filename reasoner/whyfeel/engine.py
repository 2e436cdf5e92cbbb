"""The public face of whyfeel."""

from collections.abc import Iterable, Iterator
from typing import Any

from whyfeel.assets import shipped_assets
from whyfeel.pipeline import Pipeline
from whyfeel.proof.account import Account, account_for
from whyfeel.proof.steps import replay_contributions
from whyfeel.result import Result

BATCH_TEXTS, BATCH_CHARACTERS = 256, 100_000


class Engine:
    """Reads English text and says which emotions it carries, and why."""

    def __init__(self) -> None:
        self._pipeline = Pipeline(shipped_assets())

    def __reduce__(self) -> tuple[Any, ...]:
        return Engine, ()

    @property
    def pipeline(self) -> Pipeline:
        return self._pipeline

    def analyze(self, text: str) -> Result:
        """One text's result, with its proof."""
        return next(self.analyze_many([text], proofs=True))

    def analyze_many(self, texts: Iterable[str], *, proofs: bool = False) -> Iterator[Result]:
        """A result for each text, in order. Texts are read as the results are taken, so any number fits in memory."""
        if isinstance(texts, str | bytes):
            raise TypeError("analyze_many takes a list of texts; for one text, call analyze")
        return (result for batch in _batches(texts) for result in self.pipeline.analyze(batch, proofs=proofs))

    def why(self, concept: str, *, emotion: str | None = None) -> list[Account]:
        """For each sense of a concept, its affect and where that came from."""
        return account_for(concept, emotion, self.pipeline.lexicon, self.pipeline.builder.paths)

    def replay(self, proof: dict[str, Any]) -> dict[str, Any]:
        """Recompute a result's figures from its serialised proof alone."""
        figures = self.pipeline.mapper.figures(replay_contributions(proof), proof["emphasis"])._asdict()
        replayed = Result(text="", status="ok", knowledge="", **figures).to_dict()
        return {name: replayed[name] for name in figures}


def _batches(texts: Iterable[str]) -> Iterator[list[str]]:
    batch, size = [], 0
    for text in texts:
        if not isinstance(text, str):
            raise TypeError(f"whyfeel analyses text, not {type(text).__name__}: {text!r:.60}")
        batch.append(text)
        size += len(text)
        if len(batch) == BATCH_TEXTS or size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
