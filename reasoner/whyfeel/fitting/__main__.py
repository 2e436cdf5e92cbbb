"""Refits everything in kb/fitted. It starts from nothing fitted, so the same inputs give the same figures."""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from whyfeel.analysis.assets import Assets
from whyfeel.analysis.mapping.fuzzy import FuzzySystem
from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.folders import data_folder
from whyfeel.core.host import claim_process
from whyfeel.fitting.corpora import Corpora
from whyfeel.fitting.figures import Pull, adjustments, corpus_counts, fit_figures
from whyfeel.fitting.mapper import fit_mapper
from whyfeel.fitting.objective import Objective
from whyfeel.fitting.relations import fit_relation_weights
from whyfeel.fitting.traces import parse_all, trace
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.compiled import Fitted
from whyfeel.knowledge.shipped import Shipped


def fit(folder: Path, every: int = 1) -> tuple[Fitted, FuzzySystem]:
    shipped = replace(Shipped.read(data_folder("kb"), data_folder("rules")), fitted=Fitted())
    pipeline = Pipeline(Assets.of(shipped, ""))
    rows = Corpora(folder, pipeline.lexicon).rows()[::every]
    print(f"Reading {len(rows):,} texts...", file=sys.stderr)
    traces = trace(pipeline, parse_all(pipeline, [row.text for row in rows]))
    objective = Objective(traces, rows, pipeline.mapper.thresholds)
    print("Fitting relation weights...", file=sys.stderr)
    heads = fit_figures(objective, pipeline.knowledge, (), Pull(fewest_mentions=sys.maxsize, iterations=30))
    relation_weights = fit_relation_weights(objective, shipped, heads)
    knowledge = Knowledge(replace(shipped, fitted=Fitted(relation_weights=relation_weights)))
    print("Fitting concepts and rule weights...", file=sys.stderr)
    unfitted = frozenset(rule.evoke for rule in pipeline.book.rules if rule.fixed)
    figures = fit_figures(objective, knowledge, pipeline.book.rules, Pull(fixed=unfitted))
    weights = dict(zip(traces.rules, np.exp(figures.rules).round(2).tolist(), strict=True))
    counts = corpus_counts(objective, traces.mentions[traces.steps[:, 0], 0], traces.steps[:, 1])
    fitted = Fitted(
        adjustments(objective, knowledge, figures),
        relation_weights,
        {rule: weight for rule, weight in weights.items() if weight != 1},
        {traces.rules[at]: count for at, count in counts.items() if weights[traces.rules[at]] != 1},
        dict(Counter(row.corpus for row in rows)),
    )
    print("Training the fuzzy mapper...", file=sys.stderr)
    return fitted, fit_mapper(objective, objective.evidence(figures), pipeline.mapper, afresh=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m whyfeel.fitting", description=__doc__)
    parser.add_argument("corpora", type=Path, help="holds the goemotions, xed, snippets, event2mind and emotag files")
    parser.add_argument("--into", type=Path, default=Path("kb"), help="the kb folder to write to")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth row, for a quick trial")
    arguments = parser.parse_args()
    fitted, fuzzy = fit(arguments.corpora, arguments.every)
    (arguments.into / "fitted").mkdir(parents=True, exist_ok=True)
    fitted.write(arguments.into)
    fuzzy.write(arguments.into)
    print(f"{len(fitted.adjustments):,} concepts and {len(fitted.rule_weights)} rules adjusted")


if __name__ == "__main__":
    claim_process()
    main()
