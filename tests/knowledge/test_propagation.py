"""Affect along the graph: each relation's rule on the shipped graph, and the arithmetic on small ones."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from whyfeel.core.affect import CHANNELS, from_vector, to_vector
from whyfeel.core.facts import Edge
from whyfeel.core.folders import data_folder
from whyfeel.core.ontology import RELATIONS
from whyfeel.knowledge.graph import Graph
from whyfeel.knowledge.propagation import Settings, find_flows, propagate
from whyfeel.workspace.checks.relations import check_relations

SETTINGS = Settings.read(data_folder("rules"))
FEARED = {"polarity": -0.8, "fear": 0.9}


def spread(edges, figures, layer="written"):
    graph = Graph.empty().changed(figures, [Edge(*edge, 1.0, "WordNet") for edge in edges])
    own, support = np.zeros((len(graph.names), len(CHANNELS)), np.float32), np.zeros((2, len(graph.names)), np.float32)
    for name, affect in figures.items():
        own[graph.index[name]], support[:, graph.index[name]] = to_vector(affect), SETTINGS.support[layer]
    flows = find_flows(graph, SETTINGS, support, (), np.zeros(0, int))
    return dict(zip(graph.names, map(from_vector, propagate(own, support, flows, SETTINGS).affect), strict=True))


def test_each_relation_carries_affect_as_its_examples_say_and_no_other_would(engine):
    assert list(map(str, check_relations(engine.pipeline.knowledge))) == []


def test_every_relation_between_things_has_a_rule():
    manual = (data_folder("rules").parent / "docs" / "inference.md").read_text("utf-8")
    inferred_by = {name for name in RELATIONS if f"`{name}`" in manual} - {"Causes", "UsedFor"}
    without_affect = {"JudgedBy", "Lists", "SenseOf", "CuedBy", "IsCharacter", *inferred_by}
    assert {rule.relation for rule in SETTINGS.rules} == set(RELATIONS) - without_affect


def test_affect_decays_with_each_hop_and_stops():
    names = [f"kind {n}" for n in range(SETTINGS.hops + 2)]
    affect = spread([(child, "IsA", parent) for parent, child in pairwise(names)], {names[0]: FEARED})
    fears = [affect[name].get("fear", 0) for name in names]
    assert fears[0] == 0.9 and fears[-1] == 0
    assert all(nearer > further for nearer, further in pairwise(fears))


def test_a_class_does_not_take_after_its_kinds():
    assert spread([("viper", "IsA", "animal")], {"viper": FEARED})["animal"] == {}


def test_an_opposite_turns_joy_to_sadness_but_not_fear_to_anger():
    figures = {"glad": {"polarity": 0.8, "joy": 0.9}, "afraid": FEARED}
    affect = spread([("glum", "Antonym", "glad"), ("bold", "Antonym", "afraid")], figures)
    assert affect["glum"].keys() == {"polarity", "sadness"} and affect["glum"]["polarity"] < 0
    assert affect["bold"].keys() == {"polarity"} and affect["bold"]["polarity"] > 0


NODES = st.sampled_from("abcde")


@given(st.lists(st.tuples(NODES, st.sampled_from(sorted(RELATIONS)), NODES), max_size=25))
def test_no_cycle_makes_a_figure_grow_and_the_order_of_edges_does_not_matter(edges):
    affect = spread(edges, {"a": FEARED})
    assert affect["a"] == FEARED
    assert all(abs(value) <= abs(FEARED[channel]) for each in affect.values() for channel, value in each.items())
    for name, other in spread(edges[::-1], {"a": FEARED}).items():
        assert other == pytest.approx(affect[name], abs=0.002)


@pytest.mark.parametrize(("kinds", "coloured"), [(SETTINGS.hub, True), (SETTINGS.hub + 1, False)])
def test_a_hub_does_not_pass_on_what_it_picked_up(kinds, coloured):
    edges = [("thing", "Synonym", "horror"), *((f"kind {n}", "IsA", "thing") for n in range(kinds))]
    affect = spread(edges, {"horror": FEARED})
    assert affect["thing"] and bool(affect["kind 0"]) == coloured


@pytest.mark.parametrize(("layer", "coloured"), [("written", True), ("SentiWordNet", False)])
def test_a_hub_passes_on_a_figure_only_if_somebody_stated_it(layer, coloured):
    edges = [(f"kind {n}", "IsA", "poison") for n in range(SETTINGS.hub + 1)]
    assert bool(spread(edges, {"poison": FEARED}, layer)["kind 0"]) == coloured


def test_the_broadest_classes_and_most_concepts_stay_plain(engine):
    knowledge = engine.pipeline.knowledge
    for name in ("thing/n", "entity/n", "object/n", "artifact/n", "substance/n"):
        assert max(map(abs, knowledge.affect(name).values()), default=0) < 0.15, name
    assert (np.abs(knowledge.table).max(axis=1) < 0.15).mean() > 0.6


def test_a_propagated_figure_names_a_path_of_real_edges_to_a_stated_one(engine):
    knowledge, paths = engine.pipeline.knowledge, engine.pipeline.builder.paths
    inherited = np.flatnonzero((knowledge.support.max(axis=0) == 0) & knowledge.propagated.affect.any(axis=1))
    assert len(inherited) > 5000
    for concept in (knowledge.graph.names[row] for row in np.random.default_rng(0).choice(inherited, 400)):
        ground, *_ = paths.grounds(concept)
        at = concept
        for edge in ground.path:
            assert edge in knowledge.graph.edges_from(edge.subject)
            [at] = {edge.subject, edge.object} - {at}
        assert ground.path and at == ground.concept and knowledge.figures(at), concept
