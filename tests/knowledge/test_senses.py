"""The taxonomy keeps a word's senses apart, context chooses among them, and edits reach them."""

import pytest

from whyfeel.core.facts import Figure, Overlay, split_label
from whyfeel.knowledge.iris import CONCEPT, ConceptIris
from whyfeel.workspace.validate import Refused

UPWARD = ("IsA", "PartOf")


@pytest.fixture(scope="module")
def knowledge(engine):
    return engine.pipeline.knowledge


def concepts(engine, text):
    return [evidence.concept for evidence in engine.analyze(text).proof.evidence]


@pytest.mark.parametrize(
    ("concept", "above", "not_above"),
    [
        ("dog/n", "pet/n", "abstract entity/n"),
        ("hour/n", "time unit/n", "food/n"),
        ("cow/n", "livestock/n", "person/n"),
        ("tiger/n", "dangerous animal/n", "person/n"),
        ("lettuce/n", "food/n", "money/n"),
        ("oak/n", "plant/n", "building/n"),
        ("field mouse/n", "rodent/n", "gadget/n"),
        ("mouse (device)/n", "gadget/n", "animal/n"),
        ("shark/n", "fish/n", "hot food/n"),
        ("rifle/n", "device/n", "gadget/n"),
        ("water/n", "substance/n", "abstract entity/n"),
        ("waiter/n", "staff/n", "organization/n"),
        ("battery/n", "electrical device/n", "artillery/n"),
        ("tumour/n", "illness/n", "artifact/n"),
        ("shrink/v", "decrease/v", "increase/v"),
        ("grow/v", "increase/v", "decrease/v"),
        ("break/v", "ruin/v", "end/v"),
    ],
)
def test_a_chain_keeps_to_one_sense(knowledge, concept, above, not_above):
    ancestors = knowledge.graph.ancestors(concept, UPWARD)
    assert not_above in knowledge.graph
    assert above in ancestors and not_above not in ancestors


def test_a_source_that_names_no_senses_adds_no_chain(knowledge):
    graph = knowledge.graph
    claims = [edge for relation in UPWARD for edge in graph.edges_in(relation) if edge.source == "ConceptNet"]
    assert claims and [e for e in claims if e.object not in graph.ancestors(e.subject, (e.relation,))] == []
    assert len(knowledge.graph.edges_in("SeenAs")) > 1000


def test_every_labelled_concept_is_a_sense_of_its_word_and_has_an_iri(knowledge):
    graph, iris = knowledge.graph, ConceptIris(knowledge)
    labelled = [name for name in graph.names if split_label(name)[1]]
    assert len(labelled) > 300
    assert [name for name in labelled if name not in graph.senses(split_label(name)[0])] == []
    assert [name for name in labelled if iris.name(iris.iri(name)) != name] == []
    assert iris.iri("mouse (device)/n") == f"{CONCEPT}mouse.n.device" and iris.name(f"{CONCEPT}mouse") == "mouse/n"


@pytest.mark.parametrize(
    ("text", "sense"),
    [
        ("The gross tonnage is shown below.", "gross (total)/a"),
        ("The food was gross for that salary.", "gross/a"),
        ("That riff is sick.", "sick (excellent)/a"),
        ("She has a sick dog.", "sick/a"),
        ("It sucks the crumbs from the carpet.", "suck (draw in)/v"),
        ("This vacuum sucks.", "sucks"),
        ("The team executed the plan.", "execute (carry out)/v"),
    ],
)
def test_context_chooses_the_sense(engine, text, sense):
    assert sense in concepts(engine, text)


def test_the_proof_shows_why_a_sense_was_chosen(engine):
    [evidence] = engine.analyze("The gross tonnage is shown below.").proof.evidence
    assert [edge.relation for edge in evidence.links] == ["SenseOf", "CuedBy"] and not evidence.contribution


def test_a_phrasing_chooses_the_sense_that_has_its_class(engine):
    links = [edge[:3] for evidence in engine.analyze("The fish was cold.").proof.evidence for edge in evidence.links]
    assert links == [("fish (food)/n", "SenseOf", "fish/n"), ("fish (food)/n", "IsA", "hot food/n")]


def test_a_rare_sense_gives_no_class_without_its_cue(engine):
    lexicon = engine.pipeline.lexicon
    assert "<gadget>" in lexicon.classes("cell (phone)/n") and "<gadget>" not in lexicon.classes("cell")
    assert "<device part>" in lexicon.classes("mouse") and "<device part>" not in lexicon.classes("mouse/n")


def test_an_expert_corrects_the_choice(editing):
    editing.edits.add("gross (total)", "CuedBy", "turnover")
    assert "gross (total)/a" in concepts(editing, "The gross turnover is listed.")
    editing.edits.add("gross", "CuedBy", "wage")
    assert "gross/a" in concepts(editing, "The gross wages are listed.")
    editing.edits.remove("sick (excellent)", "CuedBy", "riff")
    assert "sick (excellent)/a" not in concepts(editing, "That riff is sick.")


def test_an_expert_makes_a_sense(editing):
    with pytest.raises(Refused, match="disjoint"):
        editing.edits.add("jaguar", "IsA", "car")
    editing.edits.add("jaguar (car)", "IsA", "car")
    editing.edits.add("jaguar (car)", "CuedBy", "garage")
    editing.edits.set("jaguar (car)", polarity=0.7)
    assert "jaguar (car)/n" in concepts(editing, "There is a jaguar in the garage.")
    assert "jaguar (car)/n" not in concepts(editing, "There is a jaguar in the forest.")


def test_a_figure_for_a_word_reaches_every_sense_that_has_none_of_its_own(knowledge):
    own = Figure("gross (flagrant)/a", {"polarity": -0.9}, "edit 1", "edited", True)
    word = Figure("gross/a", {"polarity": 0.5}, "edit 2", "edited", True)
    edited = knowledge.with_overlay(Overlay(figures=(own, word), edited=True))
    polarities = {sense: edited.affect(sense)["polarity"] for sense in edited.graph.senses("gross/a")}
    assert polarities == pytest.approx({"gross/a": 0.5, "gross (total)/a": 0.5, "gross (flagrant)/a": -0.9})


def test_a_stored_removal_finds_its_edge_on_whichever_sense_has_it(knowledge):
    claim = knowledge.graph.edges_in("SeenAs")[0]
    removed = frozenset({("fish/n", "IsA", "hot food/n"), (claim.subject, "IsA", claim.object)})
    graph = knowledge.with_overlay(Overlay(removed_edges=removed, edited=True)).graph
    assert "hot food/n" not in graph.ancestors("fish (food)/n") and claim not in graph.edges_from(claim.subject)
