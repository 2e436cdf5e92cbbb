"""Codes are concepts: they are made, taught, limited to a domain, exported and removed as others are."""

from pathlib import Path

import pytest

import whyfeel
from whyfeel.workspace.validate import Refused

CODEBOOK = Path(__file__).parents[2] / "examples" / "codebook.csv"
SEATS = ["The seats were cramped.", "No legroom at all.", "My seat would not recline.\nI could not sleep."]


def codes(engine, text):
    return [each.code for each in engine.analyze(text).codes]


def test_a_code_is_made_from_texts_as_one_entry(editing):
    entry = editing.edits.commit(editing.edits.draft().code("Seating", [*SEATS, "Hard seats. " * 500]))
    assert codes(editing, "The seats are far too narrow.") == ["Seating"]
    editing.edits.undo(entry.id)
    assert codes(editing, "The seats are far too narrow.") == []


def test_an_example_or_a_counterexample_takes_effect_at_once(editing):
    editing.import_file(CODEBOOK)
    text = "The trolley never reached our row."
    assert "Food" not in codes(editing, text)
    editing.edits.add("food", "Example", text)
    assert codes(editing, text)[0] == "Food"
    editing.edits.add("Food", "Counterexample", text)
    assert "Food" not in codes(editing, text)
    editing.edits.remove("Food", "Counterexample", text)
    assert not any(each.text == text for each in editing.why("food (code)")[0].examples)


def test_a_code_and_a_word_may_share_a_name(editing):
    editing.import_file(CODEBOOK)
    editing.edits.add("food", "SaidAs", "Zorbex")
    assert codes(editing, "I had a Zorbex.") == ["Food"]
    assert editing.edits.changes(editing.edits.set("food", polarity=0.5).id)[0].concept == "food/n"
    with pytest.raises(Refused, match=r"food \(code\)"):
        editing.edits.remove("food")
    with pytest.raises(Refused, match="sorts texts"):
        editing.edits.add("Staff attitude", "Evokes", "anger")
    with pytest.raises(Refused, match="only to another code"):
        editing.edits.add("zorblet", "IsA", "Staff attitude")


def test_the_hierarchy_is_edited_and_has_no_cycle(editing):
    editing.import_file(CODEBOOK)
    editing.edits.add("Food", "IsA", "On board", code=True)
    assert editing.analyze("The meal was cold.").codes[0].parents == ("On board",)
    with pytest.raises(Refused, match="cycle"):
        editing.edits.add("On board", "IsA", "Food")
    editing.edits.remove("Food", "IsA", "On board")
    assert editing.analyze("The meal was cold.").codes[0].parents == ()


def test_a_code_that_is_removed_and_made_again_starts_afresh(editing):
    editing.import_file(CODEBOOK)
    editing.edits.remove("luggage (code)")
    assert "Luggage" not in codes(editing, "They lost my suitcase.")
    assert "An edit removed Luggage" in editing.import_file(CODEBOOK, dry_run=True).notes[-1]
    editing.edits.add("Luggage", "SaidAs", "trunk", code=True)
    assert "Luggage" not in codes(editing, "They lost my suitcase.")
    assert "Luggage" in codes(editing, "They lost my trunk.")


def test_a_codebook_may_be_limited_to_a_domain(editing):
    airline = whyfeel.Engine(editing.workspace.folder, domain="airline")
    airline.import_file(CODEBOOK)
    assert (codes(airline, "The wifi is down."), codes(editing, "The wifi is down.")) == (["Wi-Fi"], [])


@pytest.mark.parametrize(("file", "topic"), [("edits.yaml", None), ("study.run", None), ("cabin.ttl", "cabin (code)")])
def test_codes_travel_in_an_export(editing, tmp_path, file, topic):
    editing.edits.commit(editing.edits.draft().code("Seating", SEATS, phrases=["armrest"], parent="Cabin"))
    editing.export(tmp_path / file, topic=topic)
    other = whyfeel.Engine(tmp_path / "other")
    other.import_file(tmp_path / file)
    assert other.analyze("The armrest broke.").codes == editing.analyze("The armrest broke.").codes != ()


def test_a_codebook_passes_the_check_and_serves_several_processes(editing):
    editing.import_file(CODEBOOK)
    assert editing.check(quick=True).ok
    saved = editing.collections.save("trips", [f"We left {n} hours late." for n in range(2, 600)], jobs=2)
    assert all(
        saved.item(row).result.codes == editing.analyze(saved.item(row).record.text).codes != () for row in (1, 598)
    )
