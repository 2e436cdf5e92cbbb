"""Fits concepts' affect and rules' weights, each pulled toward what the graph and the rule files say."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy.optimize import Bounds, minimize

from whyfeel.analysis.compose.rule import Rule
from whyfeel.core.affect import Floats, Ints
from whyfeel.core.facts import Adjustment
from whyfeel.fitting.objective import Objective, Parameters
from whyfeel.knowledge.base import VALENCES, Knowledge

SMALLEST_CHANGE = 0.04
KEPT_SHARE = 0.3
"""Fitting leaves at least this much of a written figure, so it never changes its sign."""
HEADROOM = 0.4
"""A written emotion rises at most this share of the way to 1, or "scared" would come to outweigh "terrified"."""
NOUN_POLARITY = 0.1
"""The most by which a noun's polarity moves. Corpora lean for or against topics, such as the script of a film."""
RULE_RANGE = 1.3
ABOUT_PEOPLE = frozenset(("person/n", "people/n", "religion/n", "place of worship/n", "social group/n"))
"""Corpora are prejudiced, so fitting gives no affect to a kind of these that has none written."""


@dataclass(frozen=True)
class Pull:
    """How hard the fit is held back."""

    squared: float = 100.0
    absolute: float = 2.0
    """Keeps most adjustments at zero, and proofs short."""
    rules: float = 300.0
    fewest_mentions: int = 4
    most_growth: float = 0.5
    written_growth: float = 0.3
    unwritten_growth: float = 0.1
    """For an emotion that a written concept was not given. More would put "fear" in the proof of every question."""
    iterations: int = 50
    fixed: frozenset[str] = frozenset()
    """Concepts that keep their figures."""


def fit_figures(objective: Objective, knowledge: Knowledge, rules: tuple[Rule, ...], pull: Pull) -> Parameters:
    """`rules` are those whose weights may change."""
    traces = objective.traces
    prior = prior_affect(objective, knowledge)
    counts = np.bincount(traces.mentions[:, 1], minlength=len(traces.concepts))
    low, high = _limits(objective, knowledge, prior, pull)
    free = (low < high) & (counts >= pull.fewest_mentions)[:, None]
    rule_limits = np.zeros((2, len(traces.rules)))
    for rule in rules:
        rule_limits[:, traces.rules.index(rule.id)] = _rule_limits(rule)
    heads = objective.first_heads()
    # Each variable is measured in units of its likely error, without which frequent words stall the optimiser.
    units = np.concatenate(
        [
            np.broadcast_to((pull.squared + 2.0 * counts)[:, None] ** -0.5, free.shape)[free],
            (pull.rules + 0.2 * np.bincount(traces.steps[:, 1], minlength=len(traces.rules))) ** -0.5,
            np.broadcast_to((1 + 0.01 * np.bincount(objective.habits))[:, None] ** -0.5, heads.shape).ravel(),
        ]
    )
    cuts = np.cumsum([free.sum(), len(traces.rules)])

    def unpack(x: Floats) -> tuple[Floats, Parameters]:
        change, weights, head_change = np.split(x * units, cuts)
        affect = prior.copy()
        affect[free] += change
        return change, Parameters(affect, weights, heads + head_change.reshape(heads.shape))

    def cost(x: Floats) -> tuple[float, Floats]:
        change, parameters = unpack(x)
        loss, gradient = objective(parameters)
        size = np.hypot(change, SMALLEST_CHANGE / 2)
        loss += pull.squared / 2 * change @ change + pull.absolute * size.sum()
        loss += pull.rules / 2 * parameters.rules @ parameters.rules
        d_change = gradient.affect[free] + pull.squared * change + pull.absolute * change / size
        d_rules = gradient.rules + pull.rules * parameters.rules
        return loss, np.concatenate([d_change, d_rules, gradient.heads.ravel()]) * units

    limits = (
        np.concatenate([(limit - prior)[free], rule_limit, np.full(heads.size, edge)]) / units
        for limit, rule_limit, edge in zip((low, high), rule_limits, (-20, 20), strict=True)
    )
    best = minimize(
        cost,
        np.zeros(len(units)),
        jac=True,
        method="L-BFGS-B",
        bounds=Bounds(*limits),
        options={"maxiter": pull.iterations},
    )
    fitted = unpack(best.x)[1]
    change = np.round(fitted.affect - prior, 2)
    return fitted._replace(affect=prior + np.where(np.abs(change) < SMALLEST_CHANGE, 0, change))


def prior_affect(objective: Objective, knowledge: Knowledge) -> Floats:
    rows = [knowledge.graph.index[concept] for concept in objective.traces.concepts]
    return knowledge.table[rows][:, objective.columns].astype(float)


def adjustments(objective: Objective, knowledge: Knowledge, fitted: Parameters) -> list[Adjustment]:
    changes = np.round(fitted.affect - prior_affect(objective, knowledge), 2)
    text, concept, _ = objective.traces.mentions.T
    counts = corpus_counts(objective, text, concept)
    return [
        Adjustment(name, {c: v for c, v in zip(objective.channels, changes[at].tolist(), strict=True) if v}, counts[at])
        for at, name in enumerate(objective.traces.concepts)
        if changes[at].any()
    ]


def corpus_counts(objective: Objective, texts: Ints, things: Ints) -> dict[int, dict[str, int]]:
    """For each thing, how many times each corpus has it."""
    counts: dict[int, dict[str, int]] = {}
    for (thing, corpus), count in sorted(
        Counter(zip(things.tolist(), objective.corpus[texts].tolist(), strict=True)).items()
    ):
        counts.setdefault(thing, {})[objective.corpora[corpus]] = count
    return counts


def _limits(objective: Objective, knowledge: Knowledge, prior: Floats, pull: Pull) -> tuple[Floats, Floats]:
    concepts = objective.traces.concepts
    stated = np.array([knowledge.is_stated(c) or c in knowledge.situations for c in concepts], bool)[:, None]
    low, high = np.maximum(prior - 1, 0), np.minimum(prior + pull.most_growth, 1)
    low[:, 0] = np.maximum(prior[:, 0] - pull.most_growth, -1)
    low = np.where(stated & (prior > 0), np.maximum(low, KEPT_SHARE * prior), low)
    high = np.where(stated & (prior < 0), np.minimum(high, KEPT_SHARE * prior), high)
    # Labels say how often a feeling is there, not how strong. A written figure says that, and may grow only a little.
    reach = np.where(prior == 0, pull.unwritten_growth, np.abs(prior) + pull.written_growth)
    reach[:, 1:] = np.minimum(reach, prior + HEADROOM * (1 - prior))[:, 1:]
    reach[prior[:, 0] == 0, 0] = 0
    low, high = np.where(stated, np.maximum(low, -reach), low), np.where(stated, np.minimum(high, reach), high)
    valences = np.array([VALENCES.get(channel, 0) for channel in objective.channels])
    high = np.where(stated & (prior[:, :1] * valences <= -0.25), prior, high)
    nouns = np.array([concept.endswith("/n") for concept in concepts]) & ~stated[:, 0]
    low[nouns, 0], high[nouns, 0] = prior[nouns, 0] - NOUN_POLARITY, prior[nouns, 0] + NOUN_POLARITY
    closed = set(knowledge.shipped.closed.tolist())
    for at, concept in enumerate(concepts):
        neutral = knowledge.is_stated(concept) and not knowledge.figures(concept)[-1].affect
        people = not stated[at, 0] and not ABOUT_PEOPLE.isdisjoint(knowledge.graph.ancestors(concept))
        users = concept in knowledge.user_figures or concept in pull.fixed
        if neutral or people or users or knowledge.graph.index[concept] in closed:
            low[at] = high[at] = prior[at]
    return low, high


def _rule_limits(rule: Rule) -> tuple[float, float]:
    """An intensifier stays one, and so does a diminisher: fitting may halve the distance to 1, and no more."""
    low, high = -np.log(RULE_RANGE), np.log(RULE_RANGE)
    for effect in rule.effects.values():
        if effect.only_scales and effect.scale:
            halfway = -np.log(effect.scale) / 2
            low, high = (max(low, halfway), high) if effect.scale > 1 else (low, min(high, halfway))
    return (0.0, 0.0) if rule.fixed or rule.evoke else (low, high)
