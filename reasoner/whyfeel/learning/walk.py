"""Gives missing terms an affect by a random walk over their co-occurrences.

A walker starts on a term and steps to a neighbour, the likelier the more often the two meet and the higher their
pointwise mutual information. It stops on the first known concept, and the term's affect is the mean of where it stops.
So a term that only ever meets other missing terms still gets a fainter affect through them.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, diags_array

from whyfeel.core.affect import POLARITY, VALENCE, Affect, Floats, to_vector
from whyfeel.core.facts import term as term_of
from whyfeel.core.ontology import EMOTIONS
from whyfeel.learning.contexts import Contexts, Seed

STEPS, GOES_ON = 4, 0.7
LEAST_PMI = 0.2
"""Even a concept that meets a term no more than chance has a small say: in a file of complaints, all are complaints."""
AGREEMENT = 1.6
"""How far a term's sentences must lean one way, in standard errors. Three that agree are just enough."""
FAINTEST = 0.15
SECOND_EMOTION = 0.7
MOST_NEIGHBOURS = 5


class Estimate(NamedTuple):
    affect: Affect
    """Empty where the term's sentences do not agree."""
    agreement: float
    neighbours: list[str]
    """The concepts and terms that the walk steps to most."""


def positive_pmi(counts: csr_array, background: Floats, least: float = 0.0) -> csr_array:
    """For each count, how much likelier its column is in its row than in the `background`, as a logarithm."""
    cells = counts.tocoo()
    expected = counts.sum(axis=1)[cells.row] * background[cells.col] / max(background.sum(), 1)
    return csr_array((np.maximum(np.log(cells.data / expected), least), (cells.row, cells.col)), shape=counts.shape)


def estimate(contexts: Contexts, terms: Sequence[str]) -> dict[str, Estimate]:
    seeds = list(contexts.seeds)
    nodes: list[str | Seed] = [*terms, *seeds]
    company = _company(contexts, set(terms))
    balance = _balance(contexts.seeds)
    index, met = {node: at for at, node in enumerate(nodes)}, Counter[tuple[int, int]]()
    for term, scenes in company.items():
        for node, weight in (pair for scene in scenes for pair in scene.items()):
            met[index[term], index[node]] += weight  # type: ignore[assignment]
    if not met or not seeds:
        return dict.fromkeys(terms, Estimate({}, 0.0, []))
    counts = csr_array((list(met.values()), tuple(zip(*met, strict=True))), shape=(len(terms), len(nodes)))
    background = np.array([*(contexts.missing[term].texts for term in terms), *contexts.seeds.values()], float)
    weights = diags_array([*[1.0] * len(terms), *(balance[seed.sign] for seed in seeds)])
    moves = counts.multiply(positive_pmi(counts, background, LEAST_PMI)) @ weights
    moves = csr_array(diags_array(1 / np.maximum(moves.sum(axis=1), 1e-9)) @ moves)
    stops = np.array([to_vector(contexts.affects[seed]) for seed in seeds])
    reached = np.zeros((len(terms), stops.shape[1]))
    for _ in range(STEPS):
        reached = moves @ np.vstack([GOES_ON * reached, stops])

    # A term that known concepts vouch for may vouch for another, but two doubtful ones cannot vouch for each other.
    votes: dict[str | Seed, float] = {s: contexts.affects[s].get(POLARITY, 0) * balance[s.sign] for s in seeds}
    votes |= {t: reached[index[t], 0] for t in terms if abs(_agreement(company[t], votes)) >= AGREEMENT}
    estimates = {}
    for at, term in enumerate(terms):
        agreement, row = _agreement(company[term], votes), moves[[at]]
        sign = np.sign(reached[at, 0])
        affect = _affect(reached[at]) if agreement * sign >= AGREEMENT else {}
        nearest = (nodes[column] for column in row.indices[np.argsort(-row.data, kind="stable")])
        names = [str(node) for node in nearest if not affect or votes.get(node, 0) * sign > 0]
        estimates[term] = Estimate(affect, round(abs(float(agreement)), 2), names[:MOST_NEIGHBOURS])
    return estimates


def _company(contexts: Contexts, terms: set[str]) -> dict[str, list[dict[str | Seed, float]]]:
    """For each term, what stands beside it in each of its sentences."""
    company: dict[str, list[dict[str | Seed, float]]] = defaultdict(list)
    for scene in contexts.scenes:
        present = [term for term in scene.terms if term in terms]
        for term in present:
            words = set(term.split())
            beside: dict[str | Seed, float] = {other: 1.0 for other in present if words.isdisjoint(other.split())}
            # A compound's own words count already, and say nothing new about it.
            beside |= {seed: w for seed, w in scene.seeds.items() if term_of(seed.concept) not in words}
            company[term].append(beside)
    return company


def _balance(seeds: Counter[Seed]) -> dict[int, float]:
    """Weighs praise and blame alike, or every term in a file of glowing reviews would come out as praise."""
    good, bad = (5 + sum(count for seed, count in seeds.items() if seed.sign == sign) for sign in (1, -1))
    return {1: sqrt(bad / good), 0: 1.0, -1: sqrt(good / bad)}


def _agreement(scenes: list[dict[str | Seed, float]], votes: dict[str | Seed, float]) -> float:
    leans = np.tanh([2 * sum(weight * votes.get(node, 0) for node, weight in scene.items()) for scene in scenes])
    return float(leans.sum() / max(np.linalg.norm(leans), 1e-9))


def _affect(vector: Floats) -> Affect:
    polarity, *strengths = vector.tolist()
    if abs(polarity) < FAINTEST:
        return {}
    fitting = {name: value for name, value in zip(EMOTIONS, strengths, strict=False) if VALENCE[name] * polarity > 0}
    first, second = sorted(fitting, key=lambda name: -fitting[name])[:2]
    # The walk spreads over many emotions, so the leading one is given the size of the polarity.
    size = min(0.9, 1.5 * abs(polarity))
    affect = {POLARITY: size if polarity > 0 else -size}
    if fitting[first] > 0:
        affect[first] = size
        if (share := fitting[second] / fitting[first]) >= SECOND_EMOTION:
            affect[second] = size * share
    return {channel: round(value, 2) for channel, value in affect.items()}
