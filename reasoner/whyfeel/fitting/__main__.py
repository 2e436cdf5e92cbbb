"""Refits the concepts, weights, mapper and thresholds in kb/fitted. The same inputs give the same figures."""

import argparse
import hashlib
import sys
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from whyfeel.analysis.assets import Assets, reading_digest
from whyfeel.analysis.mapping.mapper import Mapper
from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.caching import cached
from whyfeel.core.folders import data_folder
from whyfeel.core.host import claim_process
from whyfeel.fitting.anfis import trained, untrained
from whyfeel.fitting.corpora import Corpora, stated
from whyfeel.fitting.figures import Aims, Fit, Pull
from whyfeel.fitting.limits import rule_limits
from whyfeel.fitting.objective import Labelled
from whyfeel.fitting.relations import fit_relation_weights
from whyfeel.fitting.traces import Traces, parse_all, remembering, trace
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.compiled import Fitted
from whyfeel.knowledge.shipped import Shipped

SETTINGS = (
    "concepts.json",
    "weights.json",
    "mapper.json",
    "thresholds.json",
    "rates.json",
    "mapping.yaml",
    "corpora.yaml",
)
"""Nothing in these files changes a trace."""


class Material(NamedTuple):
    pipeline: Pipeline
    """With nothing fitted."""
    rows: Sequence[Labelled]
    aims: Aims
    traces: Traces


def read(folder: Path, every: int = 1) -> Material:
    shipped = replace(Shipped.read(data_folder("kb"), data_folder("rules")), fitted=Fitted())
    pipeline = Pipeline(Assets.of(shipped, ""))
    corpora = Corpora(folder, pipeline.lexicon)
    examples = [each for rule in pipeline.book.rules for each in (*rule.examples, *rule.counterexamples)]
    examples += [each for rule in pipeline.assets.inference.rules for each in rule.examples]
    rows = [*corpora.rows()[::every], *stated(examples)]
    texts = [row.text for row in rows]

    def traced() -> Traces:
        print(f"Reading {len(rows):,} texts...", file=sys.stderr)
        with remembering(pipeline):
            return trace(pipeline, parse_all(pipeline, texts))

    key = hashlib.sha256(ascii((reading_digest(SETTINGS), texts)).encode()).hexdigest()[:16]
    aims = {corpus: corpora.aims[corpus] for corpus in dict.fromkeys(row.corpus for row in rows)}
    return Material(pipeline, rows, aims, cached("traces", key, traced))


def fit(material: Material, left_out: Collection[str] = (), pull: Pull | None = None) -> tuple[Fitted, Mapper]:
    """Prints each corpus's scores before and after. Those `left_out` take no part in the fit."""
    pipeline, rows, every_aim, traces = material
    aims = {corpus: each for corpus, each in every_aim.items() if corpus not in left_out}
    shipped, rules, pull = pipeline.knowledge.shipped, pipeline.book.rules, pull or Pull()
    # The outcomes of inference are graded against each other: an end to a bad thing is better than less of it.
    fixed = {rule.evoke for rule in rules if rule.fixed} | {rule.situation for rule in pipeline.assets.inference.rules}
    pull = replace(pull, leeway=replace(pull.leeway, fixed=frozenset(fixed)))
    first = Fit(traces, rows, aims, pipeline.knowledge, untrained(pipeline.mapper), pull)
    print("Fitting relation weights and fuzzy sets...", file=sys.stderr)
    relation_weights = fit_relation_weights(first, shipped)
    knowledge = Knowledge(replace(shipped, fitted=Fitted(relation_weights=relation_weights)))
    joint = Fit(traces, rows, aims, knowledge, trained(first), pull)
    print("Fitting concepts, rules, gains and thresholds...", file=sys.stderr)
    best = joint.best({rule.id: rule_limits(rule) for rule in rules})
    for corpus, wanted in every_aim.items():
        before = first.objective(corpus, wanted).scores(first.start())
        after = joint.objective(corpus, wanted).scores(best)
        changes = ", ".join(f"{aim} {before[aim]:.3f} -> {after[aim]:.3f}" for aim in after)
        print(f"{corpus}{' (left out)' * (corpus in left_out)}: {changes}")
    weights = dict(zip(traces.rules, np.exp(best.rules).round(2).tolist(), strict=True))
    counts = joint.counts(traces.mentions[traces.steps[:, 0], 0], traces.steps[:, 1])
    fitted = Fitted(
        joint.adjustments(best),
        relation_weights,
        {rule: weight for rule, weight in weights.items() if weight != 1},
        {traces.rules[at]: count for at, count in counts.items() if weights[traces.rules[at]] != 1},
        dict(Counter(row.corpus for row in rows if row.corpus in aims)),
    )
    return fitted, joint.fitted_mapper(best)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m whyfeel.fitting", description=__doc__)
    parser.add_argument("corpora", type=Path, help="holds the files of the corpora that docs/sources.md names")
    parser.add_argument("--into", type=Path, default=Path("kb"), help="the kb folder to write to")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth row, for a quick trial")
    parser.add_argument("--leave-out", nargs="+", default=(), metavar="CORPUS", help="check on these; write nothing")
    arguments = parser.parse_args()
    material = read(arguments.corpora, arguments.every)
    if unknown := set(arguments.leave_out) - material.aims.keys():
        parser.error(f"there is no corpus called {min(unknown)}; choose from {', '.join(material.aims)}")
    with threadpool_limits(1):  # the matrices are small, so further threads only spin
        fitted, mapper = fit(material, arguments.leave_out)
    print(f"{len(fitted.adjustments):,} concepts and {len(fitted.rule_weights)} rules adjusted")
    if not arguments.leave_out:
        (arguments.into / "fitted").mkdir(parents=True, exist_ok=True)
        for part in (fitted, mapper.fuzzy, mapper.thresholds):
            part.write(arguments.into)


if __name__ == "__main__":
    claim_process()
    main()
