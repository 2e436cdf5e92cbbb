"""Codes in results. The codebook is examples/codebook.csv, which is model-written."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import whyfeel
from whyfeel.core.proof import replay_contributions

CODEBOOK = Path(__file__).parents[2] / "examples" / "codebook.csv"
TEXTS = [
    "The crew were wonderful, but they lost my luggage.",
    "My flight got cancelled and the food was awful.",
    "The wifi was useless.",
    "My cat likes to sleep in the sun.",
    "",
    "😀",
]


@pytest.fixture(scope="module")
def coding(tmp_path_factory):
    engine = whyfeel.Engine(tmp_path_factory.mktemp("codes"))
    engine.import_file(CODEBOOK)
    return engine


def found(engine, text):
    return {c.code: (text[c.start : c.end], c.polarity.label) for c in engine.analyze(text).codes}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We took off four hours late.", {"Delays": ("We took off four hours late", "negative")}),
        ("I ordered the chicken. It was awful.", {"Food": ("I ordered the chicken. It was awful", "negative")}),
        (
            "The crew were wonderful, but they lost my luggage.",
            {
                "Staff attitude": ("The crew were wonderful", "positive"),
                "Luggage": ("they lost my luggage", "negative"),
            },
        ),
        (
            "Great food, terrible staff.",
            {"Food": ("Great food", "positive"), "Staff attitude": ("terrible staff", "negative")},
        ),
        ("Interest rates rose again in March.", {}),
        ("My cat likes to sleep in the sun.", {}),
        ("ok", {}),
    ],
)
def test_each_code_has_its_own_span_and_polarity(coding, text, expected):
    assert found(coding, text) == expected


def test_a_phrase_matches_in_any_inflection_and_a_counterexample_overrules_it(coding):
    result = coding.analyze("Both our flights were cancelled.")
    assert (result.codes[0].code, result.codes[0].degree) == ("Cancellations", 1)
    assert result.proof.codings[0].by == "cancel flight"
    assert "Wi-Fi" in found(coding, "No internet on board.")
    assert "Luggage" in found(coding, "I have two bags.")
    assert "Luggage" not in found(coding, "I have bags under my eyes.")


def test_a_code_names_those_above_it(coding):
    assert [(c.code, c.parents) for c in coding.analyze("We left three hours late.").codes] == [
        ("Delays", ("Timekeeping",))
    ]


def test_a_parent_with_examples_takes_only_what_no_child_does(editing):
    editing.import_file(CODEBOOK)
    editing.edits.add("Timekeeping", "Example", "The published timetable is wrong.")
    assert list(found(editing, "My flight is two hours late.")) == ["Delays"]
    assert list(found(editing, "Your timetable is wrong.")) == ["Timekeeping"]


def test_the_proof_gives_the_degree_and_the_polarity(coding):
    result = coding.analyze("The meal was disgusting.")
    [code], [why] = result.codes, result.proof.codings
    assert why.by in CODEBOOK.read_text() and "codebook.csv" in why.source
    assert code.degree == pytest.approx(why.fit**3 / (1 + why.fit**3), abs=1e-4)
    contributions = list(replay_contributions(result.proof.to_dict()))
    assert coding.pipeline.mapper.figures([contributions[at] for at in why.evidence], 0).polarity == code.polarity


def test_codes_change_nothing_else_in_a_result(engine, coding):
    for plain, coded in zip(engine.analyze_many(TEXTS), coding.analyze_many(TEXTS), strict=True):
        assert replace(coded, codes=(), knowledge=plain.knowledge) == plain


def test_a_workspace_with_no_codebook_has_no_coder(engine):
    assert engine.pipeline.coder is None
    assert engine.analyze(TEXTS[0]).to_dict()["codes"] == []


def test_codes_do_not_depend_on_the_batch(coding):
    assert [each.codes for each in coding.analyze_many(TEXTS)] == [coding.analyze(text).codes for text in TEXTS]


def test_one_example_does_not_take_every_text(editing):
    editing.edits.add("Q7", "Example", "The car park was full.", code=True)
    assert "Q7" in found(editing, "The car park was completely full.")
    assert not any(found(editing, text) for text in TEXTS)


@settings(max_examples=25)
@given(st.lists(st.sampled_from([*TEXTS, ",", "and", "but", ";", "bag", "\n", "#late", "(", "it"]), max_size=8))
def test_spans_lie_in_the_text_and_the_strongest_comes_first(coding, pieces):
    result = coding.analyze(text := " ".join(pieces))
    assert all(0 <= code.start < code.end <= len(text) and 0.5 <= code.degree <= 1 for code in result.codes)
    assert [c.degree for c in result.codes] == sorted((c.degree for c in result.codes), reverse=True)
    assert len({code.code for code in result.codes}) == len(result.codes)


@pytest.mark.parametrize("ending", ["jsonl", "json", "csv", "ttl", "nt", "xml"])
def test_every_format_has_the_codes(command, tmp_path, ending):
    command("import", CODEBOOK)
    (tmp_path / "in.txt").write_text("The wifi was useless.\n")
    assert command("analyze", tmp_path / "in.txt", "--output", tmp_path / f"out.{ending}").exit_code == 0
    assert "Wi-Fi" in (tmp_path / f"out.{ending}").read_text(encoding="utf-8")


def test_sparql_reaches_the_codes_and_the_texts_that_have_them(editing):
    editing.import_file(CODEBOOK)
    editing.collections.save("trips", TEXTS)
    rows = editing.sparql(
        """SELECT ?row ?name ?stance { ?code a wf:Code ; wf:codeName ?name ; wf:IsA/wf:codeName "Timekeeping" .
        GRAPH collection:trips { ?text wf:row ?row ; wf:coding [ wf:code ?code ; wf:stance ?stance ] } }"""
    )
    assert [tuple(each.toPython() for each in row) for row in rows] == [(2, "Cancellations", "negative")]
    editing.store.close()


def test_a_dry_run_says_which_texts_would_gain_a_code(coding):
    preview = coding.edits.propose(lambda draft: draft.add("Wi-Fi", "SaidAs", "cat"))
    assert [each.changes() for each in preview.results(TEXTS).changed] == [["gains the code Wi-Fi"]]
