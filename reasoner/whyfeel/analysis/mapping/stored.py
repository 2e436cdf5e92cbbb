"""A fuzzy system from a workspace's log, where release 0.1 stored models with other inputs."""

from collections.abc import Mapping
from itertools import product
from typing import Any

import numpy as np

from whyfeel.analysis.mapping.fuzzy import FIRST_SETS, FuzzySystem, Models, first_sets, in_order, model_of
from whyfeel.core.ontology import EMOTIONS

OLD_RULES, OLD_HALF, RESERVE = 36, 0.6, 1.0
"""An old model's first input was evidence / (evidence + half), and its second the same of the strongest rival."""
OLD_SCALE = 0.95
"""That input was about this share of today's, for any evidence that can make a label."""


def stored_system(models: Models) -> FuzzySystem:
    return FuzzySystem({name: _migrated(models[name], emotion.valence) for name, emotion in EMOTIONS.items()})


def _migrated(model: Mapping[str, Any], valence: int) -> Mapping[str, Any]:
    """Each of today's rules takes the gain that the old model had at that rule's centre."""
    if len(model["consequent_params"]) != OLD_RULES:
        return model
    sets, old_gains = np.array(list(product(*model["mf_params"]))), np.array(model["consequent_params"])[:, 1]
    gains = []
    for own, lead, polarity, emphasis in product(*(centres for centres, _ in FIRST_SETS)):
        evidence = RESERVE * own / np.sqrt(1 - own**2)
        rival = evidence * (1 - lead) / lead
        inputs = np.array([evidence / (evidence + OLD_HALF), rival / (rival + OLD_HALF), polarity, emphasis])
        firings = np.exp(-0.5 * (((inputs - sets[:, :, 0]) / sets[:, :, 1]) ** 2).sum(axis=1))
        gains.append(OLD_SCALE * (firings @ old_gains) / firings.sum())
    return model_of(first_sets(), in_order(np.array(gains), valence))
