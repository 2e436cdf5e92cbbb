"""How far fitting may move each figure, so that no corpus can make a word or a rule absurd."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whyfeel.analysis.compose.rule import Rule
from whyfeel.analysis.mapping.intensity import Intensities
from whyfeel.core.affect import CHANNELS, Floats
from whyfeel.core.ontology import EMOTIONS
from whyfeel.knowledge.base import CLEAR, VALENCES, Knowledge

BASIC = slice(1, 1 + len(EMOTIONS))
NOUN_POLARITY = 0.1
"""The most by which a noun's polarity grows. Corpora lean for or against topics, such as the script of a film."""
SITUATION_POLARITY = 0.2
"""The share by which a situation's polarity moves, so that a small relief stays good and an "as it should be" plain."""
LESSER_GROWTH = 0.15
"""The share by which a written concept's other emotions may grow."""
MARGIN = 0.02
RULE_RANGE, WIDE_RANGE = 1.3, 2.2
RECOGNISERS_RULES = ("rules/recognition.yaml", "rules/plain.yaml")
"""How far to trust the recogniser is a matter of measurement, more than of language."""
GAIN_RANGE = 0.1
"""The share by which an emotion's gains may differ from those of the others of its sign. A corpus that is fond of
one label would otherwise put that emotion first wherever it has any evidence: a horrible soup would be fear."""
PRESENT, SIDE = (0.16, 0.34), (0.16, 0.24)
DYAD_PRESENT = (0.28, 0.46)
"""The ranges of the thresholds: a hint is no label, and a word such as "bad" is one."""
ABOUT_PEOPLE = frozenset(("person/n", "people/n", "religion/n", "place of worship/n", "social group/n"))
"""Corpora are prejudiced, so fitting gives no affect to a kind of these that has none written."""


@dataclass(frozen=True)
class Leeway:
    unwritten: float = 0.0
    """How far a figure that nobody wrote may grow. Corpora teach that socks disgust, which holds for no other text."""
    written: float = 0.1
    """How far a written figure may grow. With more, "bad" would be as bad as "terrible"."""
    new_emotion: float = 0.0
    """For an emotion that a written concept was not given."""
    kept: float = 0.7
    """The share of a written figure that is left at least, so it never changes its sign."""
    keeps_character: bool = True
    """Whether a written concept keeps its leading emotion, and the name of that emotion's intensity."""
    fixed: frozenset[str] = frozenset()
    """Concepts that keep their figures."""


def concept_limits(
    concepts: Sequence[str], prior: Floats, knowledge: Knowledge, names: Intensities, leeway: Leeway
) -> tuple[Floats, Floats]:
    situations = np.array([concept in knowledge.situations for concept in concepts])
    stated = situations | np.array([knowledge.is_stated(concept) for concept in concepts])
    low, high = np.zeros_like(prior), np.minimum(prior + leeway.unwritten, 1)
    nouns = np.array([concept.endswith("/n") for concept in concepts])
    room = np.where(nouns, min(NOUN_POLARITY, leeway.unwritten), leeway.unwritten)
    low[:, 0], high[:, 0] = np.minimum(prior[:, 0] - room, 0), np.maximum(prior[:, 0] + room, 0)
    low[stated], high[stated] = _written_limits(prior[stated], names, leeway)
    play = SITUATION_POLARITY * np.abs(prior[situations, 0])
    low[situations, 0], high[situations, 0] = prior[situations, 0] - play, prior[situations, 0] + play
    # Nothing plainly good gains a bad emotion, nor the other way round.
    contrary = prior[:, :1] * np.array([VALENCES.get(channel, 0) for channel in CHANNELS]) <= -CLEAR
    high[contrary] = prior[contrary]
    closed = set(knowledge.shipped.closed.tolist())
    for at, concept in enumerate(concepts):
        people = not stated[at] and not ABOUT_PEOPLE.isdisjoint(knowledge.graph.ancestors(concept))
        users = concept in knowledge.user_figures or concept in leeway.fixed
        if people or users or (stated[at] and not prior[at].any()) or knowledge.graph.index[concept] in closed:
            low[at] = high[at] = prior[at]
    return np.minimum(np.maximum(low, -1), prior), np.maximum(np.minimum(high, 1), prior)


def _written_limits(prior: Floats, names: Intensities, leeway: Leeway) -> tuple[Floats, Floats]:
    size = np.abs(prior)
    least, most = leeway.kept * size, np.where(size > 0, size + leeway.written, leeway.new_emotion)
    most[size[:, 0] == 0, 0] = 0
    if leeway.keeps_character:
        rows, emotions = np.arange(len(prior)), size[:, BASIC]
        leader, (second, first) = 1 + emotions.argmax(axis=1), np.sort(emotions, axis=1)[:, -2:].T
        between, edges = (first + second) / 2, np.array([0, names.basic, names.intense, 1 + MARGIN])
        band = np.searchsorted(edges, first.round(3), side="right")
        floor = np.maximum.reduce([least[rows, leader], edges[band - 1], np.where(second > 0, between, 0)])
        ceiling = np.minimum(most[rows, leader], edges[band] - MARGIN)
        most[:, BASIC] = np.minimum(
            np.minimum(most[:, BASIC], (1 + LESSER_GROWTH) * emotions), between[:, None] - MARGIN
        )
        least[:, 0] = np.maximum(least[:, 0], size[:, 0] - leeway.written)
        least[rows, leader], most[rows, leader] = floor, ceiling
    return np.where(prior < 0, -most, least), np.where(prior < 0, -least, most)


def rule_limits(rule: Rule) -> tuple[float, float]:
    """An intensifier stays one, and so does a diminisher: fitting may halve the distance to 1, and no more."""
    high = np.log(WIDE_RANGE if rule.file in RECOGNISERS_RULES else RULE_RANGE)
    low = -high
    for effect in rule.effects.values():
        if effect.only_scales and effect.scale:
            halfway = -np.log(effect.scale) / 2
            low, high = (max(low, halfway), high) if effect.scale > 1 else (low, min(high, halfway))
    return (0.0, 0.0) if rule.fixed or rule.evoke else (low, high)
