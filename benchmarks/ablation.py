"""What each part earns, as a Markdown table: python benchmarks/ablation.py ../shared

Each row leaves one part out and refits nothing, but has its thresholds chosen again by thresholds.py.
"""

import sys
from dataclasses import replace
from statistics import mean

from suites import Suites
from thresholds import WEIGHTS, choose

from whyfeel.analysis.assets import Assets, shipped_assets
from whyfeel.analysis.compose.rulefile import RuleBook
from whyfeel.analysis.mapping.fuzzy import FuzzySystem
from whyfeel.analysis.pipeline import Pipeline
from whyfeel.knowledge.compiled import Fitted

EMOTION_SUITES = ("goemotions", "xed", "semeval2018", "brighter", "isear", "dyads", "intensity")
SUITES = (*EMOTION_SUITES, "tweeteval")


class NoFuzzySystem(FuzzySystem):
    def degrees(self, inputs, firings):
        return inputs[:, 0]


def variants(assets):
    shipped, mapper = assets.knowledge.shipped, assets.mapper

    def with_shipped(**changes):
        return Assets.of(replace(shipped, **changes), "")

    among_situations = tuple(r if r.among_situations else replace(r, lends=0) for r in shipped.settings.rules)
    plain = replace(mapper, fuzzy=NoFuzzySystem(mapper.fuzzy.models))
    yield "Nothing left out", assets
    yield "No propagation", with_shipped(settings=replace(shipped.settings, hops=0))
    yield "Propagation among situations only", with_shipped(settings=replace(shipped.settings, rules=among_situations))
    yield "No situations", with_shipped(phrasings=[p for p in shipped.phrasings if p.concept not in shipped.situations])
    yield "No rules", replace(assets, book=RuleBook())
    yield "No fitted figures", with_shipped(fitted=Fitted())
    yield (
        "A plain threshold for ANFIS",
        replace(assets, mapper=replace(plain, thresholds=replace(plain.thresholds, shadow=0))),
    )
    yield "The same, keeping `shadow`", replace(assets, mapper=plain)


def main():
    suites = Suites(sys.argv[1], Pipeline(shipped_assets()))
    print("| |", " | ".join(SUITES), "| Mean of the first seven |\n" + "|---" * (len(SUITES) + 2) + "|")
    for title, assets in variants(shipped_assets()):
        pipeline = Pipeline(assets)
        evidence = {name: suites.evidence(name, pipeline) for name in {*WEIGHTS, *(f"{s}.test" for s in SUITES)}}
        mapper = pipeline.mapper.adapted(pipeline.mapper.fuzzy, choose(suites, evidence, pipeline.mapper))
        scores = [suites.score(f"{s}.test", [mapper.figures(*each) for each in evidence[f"{s}.test"]]) for s in SUITES]
        scores.append(mean(scores[: len(EMOTION_SUITES)]))
        print(f"| {title} |", " | ".join(f"{score:.3f}" for score in scores), "|", flush=True)


if __name__ == "__main__":
    main()
