"""The ontology, the shipped graph and the checks on written knowledge."""

from collections import Counter
from dataclasses import replace

import pytest
import rdflib

from whyfeel.build.__main__ import compile_graph
from whyfeel.core.errors import DataError
from whyfeel.core.facts import term
from whyfeel.core.folders import data_folder
from whyfeel.core.ontology import DYADS, EMOTIONS, LICENCES, RELATIONS
from whyfeel.knowledge.compiled import Compiled, read_synsets
from whyfeel.knowledge.lint import lint
from whyfeel.knowledge.written import read_written

KB = data_folder("kb")
WHEEL = (
    "serenity joy ecstasy; acceptance trust admiration; apprehension fear terror; distraction surprise amazement; "
    "pensiveness sadness grief; boredom disgust loathing; annoyance anger rage; interest anticipation vigilance"
)
BLENDS = (
    "love submission awe disapproval remorse contempt aggressiveness optimism",
    "guilt curiosity despair unbelief envy cynicism pride hope",
    "delight sentimentality shame outrage pessimism morbidness dominance anxiety",
)


@pytest.fixture(scope="module")
def knowledge(engine):
    return engine.pipeline.knowledge


@pytest.fixture(scope="module")
def compiled():
    return Compiled.read(KB)


@pytest.fixture(scope="module")
def written():
    return read_written(KB)


def test_the_ontology_holds_plutchiks_wheel():
    names = list(EMOTIONS)
    assert "; ".join(f"{each.mild} {each.name} {each.intense}" for each in EMOTIONS.values()) == WHEEL
    assert [each.opposite for each in EMOTIONS.values()] == names[4:] + names[:4]
    assert {name: set(pair) for name, pair in DYADS.items()} == {
        dyad: {names[at], names[(at + apart) % 8]}
        for apart, row in enumerate(BLENDS, 1)
        for at, dyad in enumerate(row.split())
    }


def test_the_ontology_is_owl_with_a_property_for_each_relation():
    graph = rdflib.Graph().parse(data_folder("ontology") / "whyfeel.ttl")
    assert (None, rdflib.RDF.type, rdflib.OWL.Ontology) in graph
    assert {each.fragment for each in graph.subjects(rdflib.RDF.type, rdflib.OWL.ObjectProperty)} >= set(RELATIONS)
    assert {"Concept", "Situation", "Source"} <= {
        getattr(each, "fragment", "") for each in graph.subjects(rdflib.RDF.type, rdflib.OWL.Class)
    }


def test_the_graph_is_large_and_its_files_small(compiled):
    assert len(compiled.concepts) >= 50_000 and len(compiled.edges) >= 150_000
    assert sum(" " in name for name in compiled.concepts) >= 10_000
    assert {"bear/n", "bear/v", "mean/a", "mean/v"} <= set(compiled.concepts)
    assert sum(path.stat().st_size for path in KB.rglob("*.*")) <= 15e6


def test_every_edge_has_a_weight_and_a_source_with_a_licence(knowledge):
    graph = knowledge.graph
    assert 0 < graph.weights.min() <= graph.weights.max() <= 1
    assert {source.partition("/")[0] for source in graph.sources} <= set(LICENCES)
    assert {figure.source.partition("/")[0] for figure in knowledge.shipped.figures.values()} <= set(LICENCES)
    assert not (graph.rows[:, 0] == graph.rows[:, 2]).any()


def test_junk_slurs_and_claims_about_people_are_filtered_out(knowledge, compiled):
    language = knowledge.language
    assert [name for name in compiled.concepts if not language.slurs.isdisjoint(term(name).split())] == []
    claims = [edge for edge in compiled.edges if edge.source == "ConceptNet"]
    assert len(claims) > 10_000
    ends = {term(end) for edge in claims for end in (edge.subject, edge.object)}
    assert [end for end in ends if language.names_people(end) or len(end) < 2] == []


def test_words_for_people_and_function_words_carry_no_affect(knowledge):
    language = knowledge.language
    words = {*language.groups, *language.countries, *language.stand_ins, *language.function_words}
    senses = [sense for word in sorted(words) for sense in knowledge.senses(word)]
    assert len(senses) > 100 and [sense for sense in senses if knowledge.affect(sense)] == []


def test_the_committed_graph_is_what_its_sources_compile_to(data, tmp_path):
    compile_graph(data / "knowledge").write(tmp_path)
    built, committed = Compiled.read(tmp_path), Compiled.read(KB)
    assert [name for name, part in vars(built).items() if part != getattr(committed, name)] == []
    assert read_synsets(tmp_path) == read_synsets(KB)


def test_the_written_knowledge_is_broad(written):
    entries = Counter(file for _, file, _ in written.places)
    assert len(written.situations) >= 2000
    assert sum(count for file, count in entries.items() if "idioms" in file or "phrasal" in file) >= 1500
    assert entries["kb/words/slang.yaml"] >= 800
    strongest = Counter(
        name for figure in written.figures for name in (*EMOTIONS, *DYADS) if figure.affect.get(name, 0) >= 0.5
    )
    assert [name for name in EMOTIONS if strongest[name] < 200] + [name for name in DYADS if not strongest[name]] == []


def test_written_files_say_who_wrote_them():
    assert [path.name for path in KB.glob("*/*.yaml") if "source: model-written" not in path.read_text("utf-8")] == []


def test_fitting_has_turned_no_written_figure_round(knowledge, written):
    turned = [
        (figure.concept, channel)
        for figure in written.figures
        for channel, value in figure.affect.items()
        if abs(value) >= 0.1 and knowledge.affect(figure.concept).get(channel, 0) * value < 0
    ]
    assert turned == []


def test_the_shipped_knowledge_has_no_faults(knowledge):
    assert lint(KB, knowledge.shipped) == []


def write(kb, text, folder="words"):
    (kb / folder).mkdir(exist_ok=True)
    (kb / folder / "trial.yaml").write_text(f"source: model-written\n{text}\n")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("words: {zorp: 0.5}\nsymbols: {zorp: 0.5}", "line 3: 'zorp' is already in kb/words/trial.yaml, line 2"),
        ("situations: {zorp: {is: blarg}}", "'blarg', which is not a situation"),
        ("situations: {zorp: {feel: 0.5, say: eat <blarg>}}", "<blarg>, which is no class"),
        ("situations: {zorp: {say: zorp}}", "neither a feeling nor a parent"),
        ("words: {zorp: -0.8 joy 0.9}", "all go against its polarity"),
        ("words: {mexican/a: 0.5}", "a word for people"),
        ("situations: {zorp: {feel: 0.5}, blarg: {is: zorp, feel: -0.5}}", "opposite polarities"),
        ("words: {zorp: {feel: 0.5, say: go zap}, blarg: {feel: -0.5, say: go zap}}", "both good and bad"),
        ("classes: {zorp: blarg, blarg: zorp}", "kinds of each other: blarg/n, zorp/n"),
        ("classes: {animal: zorp, artifact: zorp}", "Name the sense"),
    ],
)
def test_lint_finds_duplicates_dangling_links_and_contradictions(knowledge, tmp_path, text, says):
    write(tmp_path, text)
    graph = knowledge.graph.empty().changed(edges=read_written(tmp_path).edges)
    [fault] = lint(tmp_path, replace(knowledge.shipped, graph=graph))
    assert says in fault


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("words:\n  zorp: -3", "outside -1 to 1"),
        ("words:\n  zorp: 0.5 glee 0.5", "'glee' is not an emotion"),
        ("words:\n  zorp: 0.5 joy", "needs a strength"),
        ("situations:\n  zorp: {appraisal: nasty}", "'nasty' is not an appraisal"),
        ("edges:\n  - zorp Likes blarg", "an edge reads"),
    ],
)
def test_a_faulty_knowledge_file_gets_file_line_and_cause(tmp_path, text, says):
    write(tmp_path, text)
    with pytest.raises(DataError, match=f"^kb/words/trial.yaml, line 3: .*{says}"):
        read_written(tmp_path)


@pytest.mark.parametrize("way", ["edges_from", "edges_to"])
def test_edges_are_chosen_by_relation_and_by_source(engine, way):
    edges = getattr(engine.pipeline.knowledge.graph, way)
    every = edges("dog/n")
    kinds = [edge for edge in every if edge.relation == "IsA"]
    written = [edge for edge in kinds if not edge.source.startswith("WordNet")]
    assert len(every) > len(kinds) > len(written) > 0
    assert edges("dog/n", ("IsA",)) == kinds
    assert edges("dog/n", ("IsA",), without=("WordNet",)) == written
