"""Runs the examples of the rules of propagation, with the rule and without, on just the concepts that reach each."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from whyfeel.core.affect import COLUMN
from whyfeel.core.errors import DataError
from whyfeel.core.facts import Edge, Overlay
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.propagation import FILE, Flows, RelationExample, Settings, find_flows, propagate
from whyfeel.knowledge.repropagation import upstream
from whyfeel.workspace.checks.examples import UNSHOWN


def check_relations(knowledge: Knowledge) -> Iterator[DataError]:
    settings = knowledge.settings
    linked = [(rule, each) for rule in settings.rules for each in rule.examples if each.linked_to]
    edges = tuple(Edge(each.concept, rule.relation, each.linked_to, 1.0, "example") for rule, each in linked)
    knowledge = knowledge.with_overlay(Overlay(edges=edges))
    for rule in settings.rules:
        for each in rule.examples:
            if not _holds(each, knowledge, knowledge.propagated.flows, settings):
                yield DataError(FILE, rule.line, f"{rule.id}: {each.concept} does not come out as stated")
        others = replace(settings, rules=tuple(other for other in settings.rules if other is not rule))
        flows = find_flows(knowledge.graph, others, knowledge.support, knowledge.situations, knowledge.shipped.closed)
        if all(_holds(each, knowledge, flows, others) for each in rule.examples):
            yield DataError(FILE, rule.line, f"{rule.id}: {UNSHOWN}")


def _holds(example: RelationExample, knowledge: Knowledge, flows: Flows, settings: Settings) -> bool:
    if not knowledge.has(example.concept):
        return False
    row = knowledge.graph.index[example.concept]
    needed, local, _ = upstream(np.arange(len(knowledge.own)) == row, flows, settings.hops)
    affect = propagate(knowledge.own[needed], knowledge.support[:, needed], local, settings).affect[needed[:row].sum()]
    given = knowledge.affect(example.linked_to) if example.linked_to else {}
    return all(
        affect[COLUMN[channel]] * sign >= max(settings.floor, example.keeps * abs(given.get(channel, 0)))
        for channel, sign in example.signs
    )
