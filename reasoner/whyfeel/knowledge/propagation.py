"""Carries affect along the graph's edges, by the rules of rules/propagation.yaml.

Each hop replaces a concept's affect with a weighted mean of its own figure and what its neighbours offer, so no cycle
can make a figure grow. The weights are supports: how far each figure is believed. Polarity and the emotions have a
support each, because a word list that rates polarity says nothing about emotion.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from whyfeel.core.affect import CHANNELS, COLUMN, POLARITY, Bools, Effect, Floats, Ints
from whyfeel.core.effectfile import EFFECT_KEYS, read_effect
from whyfeel.core.facts import LOOSE_SOURCE
from whyfeel.core.yamlfile import Node, read_yaml
from whyfeel.knowledge.graph import RELATION_CODE, Graph

FILE = "rules/propagation.yaml"
BLOCKS = (slice(0, 1), slice(1, len(CHANNELS)))
RULE_KEYS = ("id", "why", "relation", "from", "lends", "then", "among", "fixed", "examples")


def block_of(channel: str) -> int:
    return int(channel != POLARITY)


class RelationExample(NamedTuple):
    concept: str
    linked_to: str
    """If there is one, the concept is a new one, with just an edge to this."""
    signs: tuple[tuple[str, int], ...]
    """The channels that it must have, each with its sign."""
    keeps: float
    """The least share of the other's figures that it must have."""


@dataclass(frozen=True)
class RelationRule:
    id: str
    why: str
    relation: str
    givers: tuple[int, ...]
    """The columns of `Graph.rows` that give affect to the other end."""
    lends: float
    effect: Effect
    among_situations: bool
    fixed: bool
    line: int
    examples: tuple[RelationExample, ...]


@dataclass(frozen=True)
class Settings:
    hops: int
    support: dict[str, float]
    doubt: float
    floor: float
    hub: int
    rules: tuple[RelationRule, ...]

    @classmethod
    def read(cls, rules: Path) -> "Settings":
        data = read_yaml(rules / "propagation.yaml", FILE).fields()
        return cls(
            data["hops"].read(int),
            {layer: node.read(float) for layer, node in data["support"].fields().items()},
            data["doubt"].read(float),
            data["floor"].read(float),
            data["hub"].read(int),
            tuple(map(_read_rule, data["rules"].items)),
        )

    def weighted(self, weights: Mapping[str, float]) -> "Settings":
        rules = (replace(r, effect=replace(r.effect, scale=r.effect.scale * weights.get(r.id, 1))) for r in self.rules)
        return replace(self, rules=tuple(rules))


def _read_rule(node: Node) -> RelationRule:
    rule = node.fields(RULE_KEYS, required=(*RULE_KEYS[:6], "examples"))
    givers = {"subject": (0,), "object": (2,), "both": (0, 2)}
    for key, known in (("relation", RELATION_CODE), ("from", givers)):
        if rule[key].text not in known:
            raise rule[key].error(f"{key} must be one of {', '.join(known)}")
    return RelationRule(
        rule["id"].text,
        rule["why"].text,
        rule["relation"].text,
        givers[rule["from"].text],
        rule["lends"].read(float),
        read_effect(rule["then"].fields(EFFECT_KEYS)),
        "among" in rule,
        "fixed" in rule,
        node.line,
        tuple(map(_read_example, rule["examples"].items)),
    )


def _read_example(node: Node) -> RelationExample:
    entry = node.fields(("concept", "linked to", "polarity", "has", "keeps"))
    said = {key: value.text for key, value in entry.items()}
    signs = [(said["has"], 1)] if "has" in said else []
    signs += [(POLARITY, 1 if said["polarity"] == "positive" else -1)] if "polarity" in said else []
    concept = said.get("concept", f"the new concept of line {node.line}")
    keeps = entry["keeps"].read(float) if "keeps" in entry else 0
    return RelationExample(concept, said.get("linked to", ""), tuple(signs), keeps)


@dataclass(frozen=True)
class Flows:
    """Every way that affect can pass: one entry for each edge and direction that a rule covers."""

    taker: Ints
    giver: Ints
    edge: Ints
    rule: Ints
    weight: Floats


@dataclass(frozen=True)
class Propagated:
    affect: Floats
    """Concepts × channels."""
    flows: Flows
    shares: Floats
    """Blocks × flows: the part of the taker's final figure that came by each flow."""
    own_share: Floats
    """Blocks × concepts: the part that is the concept's own."""


def find_flows(graph: Graph, settings: Settings, support: Floats, situations: Collection[str], closed: Ints) -> Flows:
    """`closed` concepts neither take nor give."""
    size = len(graph.names)
    is_situation, is_open = np.zeros(size, bool), np.ones(size, bool)
    is_situation[[graph.index[name] for name in situations]] = True
    is_open[closed] = False
    stated = support.max(axis=0) >= settings.support["written"]
    loose = np.array([source.startswith(LOOSE_SOURCE) for source in graph.sources], bool)[graph.rows[:, 3]]
    free = is_open[graph.rows[:, 0]] & is_open[graph.rows[:, 2]]
    parts, relations = [], graph.rows[:, 1].astype(np.int8)
    for number, rule in enumerate(settings.rules):
        covered = free & (relations == RELATION_CODE[rule.relation])
        if rule.among_situations:
            covered &= is_situation[graph.rows[:, 2]]
        free &= ~covered
        edges = np.flatnonzero(covered)
        for column in rule.givers:
            giver, taker = graph.rows[edges, column], graph.rows[edges, 2 - column]
            hub = np.bincount(giver, minlength=size)[giver] > settings.hub
            kept = ~hub | (stated[giver] & ~loose[edges]) | is_situation[giver]
            parts.append(np.stack([taker, giver, edges, np.full(len(edges), number)])[:, kept])
    taker, giver, edge, rule_numbers = np.concatenate(parts, axis=1).astype(np.int32)
    return Flows(taker, giver, edge, rule_numbers, graph.weights[edge])


def propagate(own: Floats, support: Floats, flows: Flows, settings: Settings) -> Propagated:
    """`own` is concepts × channels, and `support` is blocks × concepts."""
    affect, shares, own_shares = np.zeros_like(own), [], []
    for block, columns in enumerate(BLOCKS):
        affect[:, columns], share, own_share = _spread(own[:, columns], support[block], columns, flows, settings)
        shares.append(share)
        own_shares.append(own_share)
    return Propagated(affect, flows, np.array(shares, np.float32), np.array(own_shares, np.float32))


def _spread(own: Floats, support: Floats, columns: slice, flows: Flows, settings: Settings) -> tuple[Floats, ...]:
    size = len(support)
    lends = np.array([rule.lends for rule in settings.rules])[flows.rule] * flows.weight
    scales = np.array([rule.effect.scale for rule in settings.rules])[flows.rule]
    turning = {n: replace(r.effect, scale=1) for n, r in enumerate(settings.rules) if not r.effect.only_scales}
    plain = ~np.isin(flows.rule, list(turning))
    stated = support >= settings.support["written"]
    # Synonyms and word families often share just one sense, so an edit to "lousy" must not unseat what "bad" states.
    # A weight above 1 is that of an expert's own edge, which does.
    two_way = np.array([len(rule.givers) == 2 for rule in settings.rules])[flows.rule]
    lends[two_way & stated[flows.taker] & (flows.weight <= 1)] = 0
    start = csr_array(own)
    affect, believed = start, support.astype(float)
    share, own_share = np.zeros(len(lends)), np.ones(size)
    for _ in range(settings.hops):
        offered = lends * believed[flows.giver]
        total = np.bincount(flows.taker, offered, size)
        # The support that arrives is that of a typical strong offer, so a crowd of weak neighbours is still weak.
        arrived = np.bincount(flows.taker, offered**2, size) / np.maximum(total, 1e-9)
        # A stated figure yields only to more support than its own: to an edit, not to its written neighbours.
        arrived = np.where(stated, np.maximum(arrived - support, 0), arrived)
        whole = support + arrived + np.where(stated | (arrived >= settings.support["written"]), 0, settings.doubt)
        share = offered * (arrived / whole / np.maximum(total, 1e-9))[flows.taker]
        own_share = support / whole

        def carry(chosen: Bools, values: Floats = share * scales, source: csr_array = affect) -> csr_array:
            live = np.flatnonzero(chosen & (values > 0))
            return csr_array((values[live], (flows.taker[live], flows.giver[live])), shape=(size, size)) @ source

        affect = csr_array(start.multiply(own_share[:, None])) + carry(plain)
        for number, effect in turning.items():
            affect += carry(flows.rule == number) @ csr_array(effect.matrix()[columns, columns])
        believed = np.maximum(support, arrived)
    return affect.toarray(), share, own_share


def settle(affect: Floats, valences: Mapping[str, int], free: Bools, floor: float) -> None:
    """Drop what is too faint, and from the `free` concepts any emotion that contradicts their polarity."""
    for name, valence in valences.items():
        affect[free & (affect[:, 0] * valence < -floor), COLUMN[name]] = 0
    affect[np.abs(affect) < floor] = 0
