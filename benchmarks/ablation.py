"""What each part earns, as a Markdown table: python benchmarks/ablation.py ../shared

Each row leaves one part out and refits nothing, but the two other mappers have their thresholds fitted anew.
"""

import sys
from dataclasses import replace
from math import log
from pathlib import Path
from unittest.mock import patch

import numpy as np
from suites import Suites

from whyfeel.analysis.assets import Assets, shipped_assets
from whyfeel.analysis.mapping.fuzzy import FuzzySystem
from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.affect import VALENCE
from whyfeel.fitting.__main__ import read
from whyfeel.fitting.anfis import untrained
from whyfeel.fitting.figures import Fit, Pull
from whyfeel.fitting.forward import Forward
from whyfeel.knowledge.compiled import Fitted

SUITES = ("plain", "everyday", "reasoning", "dynasent", "empathetic", "brighter", "intensity")
SIGNS = np.array([*VALENCE.values()])


def formula(lead, agreement):
    """The one line that stands for ANFIS: the evidence, scaled by its rivals and by a polarity that agrees with it."""
    return (0.6 + 0.4 * lead) * (0.8 + 0.2 * agreement)


class Formula(FuzzySystem):
    def gain(self, inputs):
        return formula(inputs[:, 1], SIGNS * inputs[:, 2])


def pipelines(assets):
    shipped = assets.knowledge.shipped

    def with_shipped(**changes):
        return Pipeline(Assets.of(replace(shipped, **changes), ""))

    def without(stage):
        pipeline = Pipeline(assets)
        setattr(pipeline, stage, None)
        return pipeline

    words_only = [each for each in shipped.phrasings if each.concept not in shipped.situations]
    yield "No recogniser", without("recogniser")
    yield "No inference", Pipeline(replace(assets, inference=replace(assets.inference, rules=())))
    yield "No phrasings of situations", with_shipped(phrasings=words_only)
    yield "No propagation", with_shipped(settings=replace(shipped.settings, hops=0))
    yield "No fitted concepts or rule weights", with_shipped(fitted=Fitted())


def mappers(assets, corpora):
    _, rows, aims, traces = read(corpora)
    weights = {rule: (log(w), log(w)) for rule, w in assets.knowledge.shipped.fitted.rule_weights.items()}

    def with_thresholds(mapper):
        fit = Fit(traces, rows, aims, assets.knowledge, mapper, Pull(fewest_mentions=sys.maxsize, iterations=10))
        return replace(mapper, thresholds=fit.fitted_mapper(fit.best(weights, gains=False)).thresholds)

    first = untrained(assets.mapper)
    yield "Untrained ANFIS", with_thresholds(first)
    with patch.object(Forward, "_gain", lambda _, inputs, __: formula(inputs[1], SIGNS[:, None] * inputs[2])):
        plain = with_thresholds(replace(first, fuzzy=Formula(first.fuzzy.models)))
    yield "A one-line formula for ANFIS", plain


def main():
    assets, folder = shipped_assets(), Path(sys.argv[1])
    suites = Suites(folder, SUITES, Pipeline(assets))

    def show(title, evidence, mapper):
        scores = [*suites.scores(evidence, mapper).values()]
        print(f"| {title} |", " | ".join(f"{score:.3f}" for score in (*scores, np.mean(scores))), "|", flush=True)

    print("| |", " | ".join(SUITES), "| Mean |\n|---" + "|--:" * (len(SUITES) + 1) + "|")
    show("Nothing left out", evidence := suites.evidence(Pipeline(assets)), assets.mapper)
    for title, mapper in mappers(assets, folder / "data" / "fit"):
        show(title, evidence, mapper)
    for title, pipeline in pipelines(assets):
        show(title, suites.evidence(pipeline), assets.mapper)


if __name__ == "__main__":
    main()
