"""`evaluate` and `learn`, from a file to a report."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.affect import POLARITY
from whyfeel.core.errors import WhyfeelError
from whyfeel.exchange.importers.items import LISTED, Fault
from whyfeel.files import Record, Records, open_records
from whyfeel.files.input_stream import Location
from whyfeel.files.records import Columns
from whyfeel.fitting.adapt import adapt
from whyfeel.fitting.objective import Labelled
from whyfeel.learning.coding import evenly
from whyfeel.learning.labels import Example, LabelledFile, find_labels, read_labelled
from whyfeel.learning.mends import Mend, Mender
from whyfeel.learning.misses import Confusion, Miss, confusions, misses
from whyfeel.learning.proposal_queue import MOST_PROPOSED, ReviewQueue
from whyfeel.learning.proposals import Proposal
from whyfeel.learning.scores import Score, paired, score, scores_of
from whyfeel.learning.teaching_codes import teach_codes
from whyfeel.workspace.changes import AddExample, Adjust, Change, SetMapper
from whyfeel.workspace.editor import Editor
from whyfeel.workspace.live import Live
from whyfeel.workspace.log import Entry
from whyfeel.workspace.state import State

FEWEST_ROWS, HELD_OUT = 50, 0.15
NOTICEABLE = 0.02
MENDS, MOST_TRIED_ON = 5, 5_000


@dataclass(frozen=True)
class Evaluation:
    rows: int
    scores: dict[str, Score]
    faults: list[Fault]
    notes: list[str]
    misses: list[Miss] = field(default_factory=list)
    confusion: dict[str, Confusion] = field(default_factory=dict)
    mends: list[Mend] = field(default_factory=list)
    sample_scores: dict[str, float] = field(default_factory=dict)
    """What the mends' scores compare with. In a large file they are tried on a sample."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "rows": self.rows,
            "scores": _plain(self.scores),
            "confusion": self.confusion,
            "mends": list(map(asdict, self.mends)),
            "sample_scores": self.sample_scores,
            "misses": list(map(asdict, self.misses)),
            **_remarks(self.faults, self.notes),
        }


@dataclass(frozen=True)
class Learned:
    rows: int
    """How many were learned from."""
    held_out: int
    before: dict[str, Score]
    after: dict[str, Score]
    changes: list[Change]
    faults: list[Fault]
    notes: list[str]
    entry: Entry | None = None
    """None after a dry run, and where the held-out rows did not improve."""

    @property
    def agrees(self) -> bool:
        """Whether the held-out rows were all right to begin with."""
        return _are_perfect(self.before)

    @property
    def summary(self) -> str:
        kinds = Counter(map(type, self.changes))
        adjusted = [f"Adjusted {kinds[Adjust]:,} concepts and the mapper."] * kinds[SetMapper]
        return " ".join(
            adjusted + [f"Gave the codes {kinds[AddExample]:,} examples and counterexamples."] * (AddExample in kinds)
        )

    @property
    def improved(self) -> bool:
        return fmean(self.after[name].figure - each.figure for name, each in self.before.items()) > 0

    def to_dict(self) -> dict[str, Any]:
        return {
            "rows": self.rows,
            "held_out": self.held_out,
            "before": _plain(self.before),
            "after": _plain(self.after),
            "entry": self.entry and self.entry.id,
            "changes": list(map(str, self.changes)),
            **_remarks(self.faults, self.notes),
        }


@dataclass(frozen=True)
class Proposed:
    proposals: list[Proposal]
    faults: list[Fault]
    notes: list[str]

    def to_dict(self) -> dict[str, Any]:
        return {"proposals": [each.to_dict() for each in self.proposals], **_remarks(self.faults, self.notes)}


def evaluate(
    live: Live,
    file: Location,
    *,
    column: Columns = None,
    labels: str | None = None,
    ratings: tuple[float, float] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    mends: int = MENDS,
) -> Evaluation:
    """`column` holds the texts and `labels` the labels. `ratings` are the worst and the best of a numeric polarity.

    `mends` is how many concepts to find behind the misses, each with an edit that has been tried.
    """
    codes = (pipeline := live.pipeline).knowledge.overlay.codes
    with open_records(file, column, sheet=sheet, encoding=encoding) as records:
        columns, rows = find_labels(records, labels, codes)
        found = read_labelled(records, columns, rows, ratings, codes)
    if "code" in columns and not codes:
        raise WhyfeelError(
            f"The column {columns['code']} names no emotion or polarity, and the workspace has no codes to score "
            "against it. Import a codebook, or run `whyfeel learn` on this file."
        )
    if not (scores := scores_of(pairs := paired(pipeline, found.examples))):
        raise WhyfeelError(f"No row of {records.table.name} has an emotion or a polarity, so nothing can be scored.")
    missed, sample = misses(pairs), evenly(pairs, MOST_TRIED_ON)
    with threadpool_limits(1):
        tried = Mender(live, pipeline, sample).mends(mends) if mends and missed else []
    if tried and len(sample) < len(pairs):
        found.notes.append(f"The edits were found and tried on {len(sample):,} of the texts.")
    before = {name: each.figure for name, each in scores_of(sample).items()}
    return Evaluation(len(pairs), scores, found.faults, found.notes, missed, confusions(pairs), tried, before)


def learn(
    live: Live,
    file: Location,
    *,
    column: Columns = None,
    labels: str | None = None,
    ratings: tuple[float, float] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    propose: bool = False,
    most: int = MOST_PROPOSED,
    author: str | None = None,
    reason: str = "",
    dry_run: bool = False,
) -> Learned | Proposed:
    """Adapt to a labelled file. Where it has no labels, or with `propose`, queue the `most` promising new concepts."""
    with open_records(file, column, sheet=sheet, encoding=encoding) as records:
        source = Path(records.table.name).name
        codes = live.pipeline.knowledge.overlay.codes
        columns, rows = ({}, records) if propose else find_labels(records, labels, codes)
        if propose or not (ratings or columns):
            return _propose(live, records, rows, source, most, dry_run)
        found = read_labelled(records, columns, rows, ratings, codes)
    learned = _adapt(live, found, source)
    if dry_run or not learned.improved:
        return learned
    entry = Editor(live).commit(learned.changes, kind="learn", author=author, reason=reason, source=source)
    return replace(learned, entry=entry)


def _propose(live: Live, records: Records, rows: Iterable[Record], source: str, most: int, dry_run: bool) -> Proposed:
    faults = []

    def texts() -> Iterator[str]:
        for record in rows:
            if record.error:
                faults.append(Fault(record.line, record.error))
            else:
                yield record.text

    proposals = ReviewQueue(live).propose(texts(), source=source, most=most, dry_run=dry_run)
    return Proposed(proposals, faults, records.table.notes)


def _adapt(live: Live, found: LabelledFile, source: str) -> Learned:
    held = [example for example in found.examples if _is_held_out(example.text)]
    taught = [example for example in found.examples if not _is_held_out(example.text)]
    state, pipeline = live.current()
    if len(found.examples) < FEWEST_ROWS or not taught or not (before := score(pipeline, held)):
        raise WhyfeelError(
            f"Learning needs at least {FEWEST_ROWS} different labelled texts, so that some can be held out, and "
            f"{source} has too few. Label more, edit the concepts by hand, or add --propose to look for missing terms."
        )
    if _are_perfect(before):
        return Learned(len(taught), len(held), before, before, [], found.faults, found.notes)

    def trial(changes: Sequence[Change]) -> Pipeline:
        return live.pipeline_for(state.with_entry(Entry(kind="learn", domain=live.domain), changes), live.domain)

    with threadpool_limits(1):  # the matrices are small, so further threads only spin
        felt = _fit([each for each in taught if each.is_felt], source, live, state, pipeline)
        coded = teach_codes(pipeline, taught, trial)
    after = score(trial(felt + coded), held)
    if felt and coded and "codes" in before and len(before) > 1:  # neither may ride on the other's gain
        gains = {name: after[name].figure - each.figure for name, each in before.items()}
        of_codes = gains.pop("codes")
        if (of_codes > 0) != (fmean(gains.values()) > 0):
            felt, coded = ([], coded) if of_codes > 0 else (felt, [])
            after = score(trial(felt + coded), held)
    return Learned(len(taught), len(held), before, after, felt + coded, found.faults, found.notes)


def _fit(taught: Sequence[Example], source: str, live: Live, state: State, pipeline: Pipeline) -> list[Change]:
    if not (rows := [_targets(example, source) for example in taught]):
        return []
    if all(row[1:] == rows[0][1:] for row in rows):
        raise WhyfeelError(
            f"Every text in {source} has the same label, so there is nothing to learn. Add texts that do not have it."
        )
    adapted = adapt(pipeline, rows, _edited(live, state, pipeline))
    return [*(Adjust(*each) for each in adapted.adjustments), SetMapper(adapted.fuzzy.models, adapted.present)]


def _are_perfect(scores: dict[str, Score]) -> bool:
    return all(each.figure == 1 for each in scores.values())


def _is_held_out(text: str) -> bool:
    """By the text's hash, so that no copy of a held-out text is learned from, in this run or a later one."""
    digest = hashlib.sha256(" ".join(text.lower().split()).encode()).digest()
    return int.from_bytes(digest[:4]) < HELD_OUT * 2**32


def _targets(example: Example, source: str) -> Labelled:
    targets = {name: float(present) for name, present in example.labels.items()}
    if example.sign is not None:
        targets[POLARITY] = example.sign * LISTED
    grades = dict(example.degrees)
    if POLARITY in grades:
        targets[POLARITY] = grades.pop(POLARITY)
    return Labelled(example.text, source, targets, grades)


def _edited(live: Live, state: State, pipeline: Pipeline) -> set[str]:
    """The concepts whose affect an edit has set or moved: with "dog" made frightening, "beagle" is one."""
    unedited = [(entry, changes) for entry, changes in state.standing if entry.kind != "edit"]
    if len(unedited) == len(state.standing):
        return set()
    now, plain = (
        pipeline.knowledge,
        replace(state, standing=unedited).knowledge(live.shipped, live.domain),
    )
    rows = np.array([plain.graph.index.get(name, -1) for name in now.graph.names])
    moved = (rows < 0) | (np.abs(now.table - plain.table[rows]).max(axis=1) > NOTICEABLE)
    return {now.graph.names[row] for row in np.flatnonzero(moved)}


def _plain(scores: dict[str, Score]) -> dict[str, Any]:
    return {name: each.to_dict() for name, each in scores.items()}


def _remarks(faults: Sequence[Fault], notes: Sequence[str]) -> dict[str, Any]:
    return {"faults": [fault._asdict() for fault in faults], "notes": notes}
