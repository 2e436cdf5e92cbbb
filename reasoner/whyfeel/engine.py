"""The public face of whyfeel."""

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from whyfeel.analysis.assets import shipped_assets
from whyfeel.analysis.pipeline import BATCH_CHARACTERS, BATCH_TEXTS, Pipeline
from whyfeel.core.context import Context, InContext
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.proof import replay_contributions, stored_wording
from whyfeel.core.result import Result
from whyfeel.explain.absence import WhyNot, why_not
from whyfeel.explain.account import Account, account_for
from whyfeel.workspace.editor import Editor
from whyfeel.workspace.live import Live
from whyfeel.workspace.ruleeditor import RuleEditor
from whyfeel.workspace.state import State
from whyfeel.workspace.store import Workspace

if TYPE_CHECKING:
    import rdflib

    from whyfeel.exchange.exporting import Exported
    from whyfeel.exchange.importing import Imported
    from whyfeel.learning.learner import Evaluation, Learned, Proposed
    from whyfeel.learning.proposal_queue import ReviewQueue
    from whyfeel.rdf.store import KnowledgeStore
    from whyfeel.saved import Collections
    from whyfeel.workspace.check import Report


class Engine:
    """Reads English text and says which emotions it carries, and why. Threads may share one.

    `workspace` is a folder; by default `WHYFEEL_WORKSPACE`, or else the user's data folder. Each call sees the edits
    made before it, by any process. `domain` brings in the edits that are limited to that domain.
    """

    def __init__(self, workspace: str | os.PathLike[str] | None = None, domain: str | None = None) -> None:
        self.workspace = Workspace(workspace)
        self.live = Live(self.workspace, shipped_assets(), domain)
        self.edits, self.rules = Editor(self.live), RuleEditor(self.live)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy takes the edits with it, so it gives the same results on a machine that lacks the workspace."""
        return Engine, (str(self.workspace.folder), self.domain), self.live.state()

    def __setstate__(self, state: State) -> None:
        self.live.resume(state)

    @property
    def domain(self) -> str | None:
        return self.live.domain or None

    @property
    def pipeline(self) -> Pipeline:
        """The pipeline for the workspace as it is now. Keep it, to work on one unchanging state."""
        return self.live.pipeline

    @property
    def collections(self) -> "Collections":
        """The analysed texts that the workspace keeps."""
        from whyfeel.saved import Collections

        return Collections(self.live)

    def analyze(self, text: str, *, question: str = "") -> Result:
        """One text's result, with its proof. A short answer such as "Very." is read under its `question`."""
        return next(self.analyze_many([InContext.of(text, Context(question))], proofs=True))

    def analyze_many(self, texts: Iterable[str], *, proofs: bool = False) -> Iterator[Result]:
        """A result for each text, in order, all from the knowledge as it is at this call.

        Texts are read as the results are taken, so any number fits in memory.
        """
        if isinstance(texts, str | bytes):
            raise TypeError("analyze_many takes a list of texts; for one text, call analyze")
        pipeline = self.pipeline
        return (result for batch in _batches(texts) for result in pipeline.analyze(batch, proofs=proofs))

    def analyze_column(self, column: Any, *, proofs: bool = False, jobs: int | None = 1) -> Any:
        """A DataFrame of results for a pandas or Dask column, on the same index. A missing value is `empty`."""
        from whyfeel.batch.dataframes import analyze_column

        return analyze_column(self.live, column, proofs=proofs, jobs=jobs)

    def why(self, concept: str, *, emotion: str | None = None) -> list[Account]:
        """For each sense of a concept, its affect and where that came from."""
        pipeline = self.pipeline
        return account_for(concept, emotion, pipeline.lexicon, pipeline.builder.paths)

    def import_file(self, file: str | os.PathLike[str], **options: Any) -> "Imported":
        """Add a lexicon, graph or ontology as one entry, with the options of `exchange.importing.import_file`."""
        from whyfeel.exchange.importing import import_file

        return import_file(self.live, file, **options)

    def export(
        self, file: str | os.PathLike[str], *, format: str | None = None, topic: str | None = None
    ) -> "Exported":
        """Write the graph, one topic or the edits, in the format for the file's name. See docs/export.md."""
        from whyfeel.exchange.exporting import export

        return export(self.live, file, format=format, topic=topic)

    def sparql(self, query: str, bindings: Mapping[str, Any] | None = None, **options: Any) -> "rdflib.query.Result":
        """Run SELECT, ASK, CONSTRUCT or DESCRIBE. `bindings` set variables; the options are `store.answer`'s."""
        from whyfeel.rdf.view import query_result

        return query_result(self.store, query, bindings, **options)

    @cached_property
    def graph(self) -> "rdflib.Graph":
        """The knowledge as an rdflib graph, always current and only for reading."""
        from whyfeel.rdf.view import live_graph

        return live_graph(self.store)

    @cached_property
    def store(self) -> "KnowledgeStore":
        from whyfeel.rdf.store import KnowledgeStore

        return KnowledgeStore(self.live)

    def evaluate(self, file: str | os.PathLike[str], **options: Any) -> "Evaluation":
        """Score the results for a labelled file. The options are those of `learning.learner.evaluate`."""
        from whyfeel.learning.learner import evaluate

        return evaluate(self.live, file, **options)

    def learn(self, file: str | os.PathLike[str], **options: Any) -> "Learned | Proposed":
        """Adapt to labelled texts, or propose concepts from unlabelled ones, as `learning.learner.learn` describes."""
        from whyfeel.learning.learner import learn

        return learn(self.live, file, **options)

    @property
    def proposals(self) -> "ReviewQueue":
        """The concepts that learning has proposed, for an expert to accept or reject."""
        from whyfeel.learning.proposal_queue import ReviewQueue

        return ReviewQueue(self.live)

    def why_not(self, text: str, emotion: str) -> WhyNot:
        """Why a text does not carry an emotion, an intensity or a dyad: what was missing, or what removed it."""
        [[text]] = _batches([text])
        return why_not(text, emotion, self.pipeline, shipped_assets().knowledge)

    def check(self, *, quick: bool = False) -> "Report":
        """Validate everything, in every domain. A `quick` check covers just what the workspace adds."""
        from whyfeel.workspace.check import check

        return check(self.live, quick=quick)

    def replay(self, stored: Mapping[str, Any]) -> dict[str, Any]:
        """Recompute the figures from the JSON of a proof, or of a result that this same knowledge gave."""
        if not isinstance(stored, Mapping):
            raise TypeError(f"replay takes the to_dict() of a result or a proof, not {type(stored).__name__}")
        pipeline, proof = self.pipeline, stored.get("proof") or stored
        if "evidence" not in proof:
            raise WhyfeelError("There is no proof to replay. Analyse with --proofs; only the status ok has one.")
        if (made_by := stored.get("knowledge", pipeline.assets.digest)) != pipeline.assets.digest:
            raise WhyfeelError(
                f"This result is from the knowledge {made_by}, and the engine has {pipeline.assets.digest}. "
                'Use the same release, edits and domain, or replay its "proof" alone.'
            )
        wording = partial(stored_wording, proof)
        figures = pipeline.mapper.figures(replay_contributions(proof), proof["emphasis"], wording)._asdict()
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
