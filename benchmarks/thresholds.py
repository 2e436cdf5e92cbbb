"""Chooses the thresholds of the eight emotions in rules/mapping.yaml: python benchmarks/thresholds.py ../shared"""

import sys

import numpy as np
from suites import Suites

import whyfeel
from whyfeel.core.ontology import EMOTIONS
from whyfeel.fitting.adapt import f1_by_threshold

WEIGHTS = {"goemotions.dev": 1, "xed.dev": 2, "brighter.test": 0.8}
"""Three kinds of text that want different thresholds. XED counts most because its floor is the hardest to reach."""
TRIED = np.arange(12, 70) / 100
"""Below the lowest, a mere hint such as "coffee" would be called joy."""
PLATEAU = 0.0005


def choose(suites, evidence, mapper):
    """For each emotion, the middle of the thresholds that give about the best weighted F1."""
    gains, shadow = dict.fromkeys(EMOTIONS, 0), mapper.thresholds.shadow
    for name, weight in WEIGHTS.items():
        rows = suites.read(name)[0]
        degrees = np.array([list(mapper.figures(*each).emotions.values()) for each in evidence[name]])
        used = {label for row in rows for label in row["labels"]}
        for at, emotion in enumerate(EMOTIONS):
            judged = np.array([emotion not in row.get("undecided", ()) for row in rows])
            true = np.array([emotion in row["labels"] for row in rows], float)[judged]
            f1 = f1_by_threshold(TRIED, degrees[judged, at], degrees[judged].max(axis=1), true, shadow)
            gains[emotion] += weight / len(used) * f1
    return {name: round(float(TRIED[gain >= gain.max() - PLATEAU].mean()), 2) for name, gain in gains.items()}


if __name__ == "__main__":
    pipeline = whyfeel.Engine().pipeline
    suites = Suites(sys.argv[1], pipeline)
    print(choose(suites, {name: suites.evidence(name, pipeline) for name in WEIGHTS}, pipeline.mapper))
