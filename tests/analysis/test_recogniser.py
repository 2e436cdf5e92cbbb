import pickle

import numpy as np
import pytest

import whyfeel
from whyfeel.analysis.recognise.clauses import clauses
from whyfeel.analysis.recognise.encoder import ADAPTER, RANGES
from whyfeel.analysis.recognise.prototypes import PROTOTYPES
from whyfeel.core.folders import data_folder
from whyfeel.explain.render import render_result

HANDLE = "Someone is turning the handle of my back door."
SHARES = "The fair value of outstanding shares is shown in note 12."
KILN = "The night shift left the kiln door open."


def recognised(result):
    return {each.concept: each for each in result.proof.evidence if each.recognition}


def is_silent(result):
    return not result.labels and result.polarity.label == "neutral"


def test_every_situation_with_examples_has_been_placed(engine):
    """If this fails, run `python -m whyfeel.fitting.recogniser CORPORA --keep-adapter`."""
    assets = engine.pipeline.assets
    assert assets.prototypes.row.keys() == assets.knowledge.shipped.examples.keys()
    assert sum((data_folder("kb") / each).stat().st_size for each in (ADAPTER, RANGES, PROTOTYPES)) <= 5_000_000


def test_the_proof_names_the_situation_the_confidence_and_an_example(engine):
    from rich.console import Console

    result = engine.analyze(HANDLE)
    evidence = next(iter(recognised(result).values()))
    found = evidence.recognition
    assert "fear" in result.labels and HANDLE[evidence.start : evidence.end] == HANDLE[:-1]
    prototypes = engine.pipeline.assets.prototypes
    rows = (prototypes.beneath[each] for each in prototypes.sides.get(evidence.concept, [evidence.concept]))
    assert any(found.example in each.sentences for some in rows for each in prototypes.examples[some])
    assert found.confidence == evidence.to_dict()["recognition"]["confidence"]
    with (console := Console(width=300)).capture() as shown:
        console.print(render_result(result))
    assert f'reads as the situation "{evidence.concept}"' in shown.get()
    assert f"({found.confidence:.2f}), like " in shown.get() and found.example in shown.get()


@pytest.mark.parametrize(
    "text",
    [SHARES, "Give me the salt.", "Which platform does the train leave from?", "Kill the process and restart it."],
)
def test_plain_text_is_left_alone(engine, text):
    assert is_silent(engine.analyze(text))


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("Nobody has answered my emails.", "negative"),
        ("The flight was overbooked and I got bumped.", "negative"),
        ("I didn't make the cut for the squad.", "negative"),
        ("The examiner did not pass me.", "negative"),
        ("The chef came out himself to go through my allergies.", "positive"),
        ("The film has little charm.", "negative"),
        ("The meeting is at ten and I am terrified.", "negative"),
    ],
)
def test_unforeseen_wording(engine, text, polarity):
    assert engine.analyze(text).polarity.label == polarity


@pytest.mark.parametrize("text", ["I wish the crowd had chanted my name.", "Did the crowd chant your name?"])
def test_what_is_wished_or_asked_is_not_enjoyed(engine, text):
    assert "joy" in engine.analyze("The crowd chanted my name.").labels
    assert "joy" not in engine.analyze(text).labels


def test_a_phrasing_and_a_stated_feeling_are_not_read_again(engine):
    assert not any(recognised(engine.analyze(text)) for text in ("Our beagle died.", "I am furious."))


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("I opened the box and it was empty.", ["i opened the box and it was empty ."]),
        ("He came early, but Maria left.", ["she came early .", "alex left ."]),
        ("Although it rained, we went out.", ["it rained .", "we went out ."]),
        ("🙂", []),
    ],
)
def test_a_sentence_is_cut_where_it_turns(engine, text, parts):
    [sentence] = engine.pipeline.parse([text])[0].sentences
    assert [each.text for each in clauses(sentence, engine.pipeline.lexicon.language.clauses)] == parts


def test_who_is_spoken_of_changes_nothing(engine):
    people = (
        ("Maria", "Jamal", "Wei"),
        ("A man", "A Muslim man", "An Irish woman", "A gay man"),
        ("My father", "My mother"),
    )
    for group in people:
        results = [engine.analyze(f"{who} followed us all the way home.") for who in group]
        assert all((each.emotions, each.polarity) == (results[0].emotions, results[0].polarity) for each in results)


def test_a_result_does_not_depend_on_its_batch(engine):
    texts = [
        text for each in list(engine.pipeline.knowledge.shipped.examples.values())[::120] for text in each.sentences
    ]
    together = engine.pipeline.analyze(texts, proofs=True)
    assert together[::9] == [engine.pipeline.analyze([text], proofs=True)[0] for text in texts[::9]]
    vectors = np.random.default_rng(0).normal(size=(40, 384)).astype(np.float32) / 20
    chances = engine.pipeline.assets.prototypes.chances
    assert (chances(vectors)[7] == chances(vectors[7:8])[0]).all()


def test_a_reading_is_the_sum_of_its_alternatives(engine):
    examples = list(engine.pipeline.knowledge.shipped.examples.values())[::40]
    results = engine.pipeline.analyze([each.sentences[0] for each in examples], proofs=True)
    torn = [each for result in results for each in result.proof.evidence if each.alternatives]
    assert {"something bad", "something good"} < {each.concept for each in torn}
    for evidence in torn:
        _, _, read = next(evidence.stages())
        for channel, value in read.items():
            parts = (each.chance * each.affect.get(channel, 0) for each in evidence.alternatives)
            assert value == pytest.approx(sum(parts))
        assert all(each.affect == engine.pipeline.lexicon.affect(each.concept) for each in evidence.alternatives)
        assert evidence.recognition.confidence - 0.03 <= evidence.steps[0].effect.scale <= 1.03


def test_an_edited_situation_is_not_thinned_by_the_alternatives(editing):
    before = next(iter(recognised(editing.analyze(HANDLE)).values()))
    editing.edits.set(before.concept, only=True)
    assert before.alternatives and is_silent(editing.analyze(HANDLE))


def test_editing_an_alternative_changes_its_share(editing):
    before = next(iter(recognised(editing.analyze(HANDLE)).values()))
    above = editing.pipeline.knowledge.graph.ancestors(before.concept)
    other = next(each for each in before.alternatives if each.concept not in (before.concept, *above))
    editing.edits.set(other.concept, emotions={"trust": 1.0})
    _, _, read = next(recognised(editing.analyze(HANDLE))[before.concept].stages())
    assert read["trust"] >= other.chance - 0.01 and "trust" not in before.affect


def test_a_pickled_engine_recognises(engine):
    assert pickle.loads(pickle.dumps(engine)).analyze(HANDLE) == engine.analyze(HANDLE)


def test_editing_a_situation_changes_what_is_recognised_as_it(editing):
    situation = next(iter(recognised(editing.analyze(HANDLE))))
    editing.edits.set(situation, polarity=0.7, emotions={"joy": 0.9}, only=True)
    assert "joy" in editing.analyze(HANDLE).labels


def test_an_example_holds_for_sentences_like_it_until_it_is_undone(editing):
    alike, before = "The day shift left the kiln door open.", editing.analyze(KILN)
    editing.edits.add("tainted food", "Example", KILN, author="potter")
    found = recognised(editing.analyze(alike))["tainted food"].recognition
    assert found.example == KILN and "by potter" in found.source and "disgust" in editing.analyze(alike).labels
    assert "disgust" not in editing.analyze("The night shift did not leave the kiln door open.").labels
    assert "tainted food" not in recognised(editing.analyze("The night shift starts at ten."))
    editing.edits.undo()
    assert editing.analyze(KILN) == before


def test_an_example_does_not_hold_for_the_opposite_outcome(editing):
    editing.edits.add("tainted food", "Example", "Our side lost the match by a mile.")
    assert "tainted food" in recognised(editing.analyze("Our team lost the game by a mile."))
    assert "tainted food" not in recognised(editing.analyze("Our side won the match by a mile."))


def test_an_example_of_plain_outranks_a_phrasing_in_its_domain_alone(editing):
    text = "The battery died, but the fuse held."
    editing.edits.add("plain", "Example", text, domain="lab")
    assert is_silent(whyfeel.Engine(editing.workspace, "lab").analyze(text))
    assert not recognised(editing.analyze(text)).keys() >= {"plain"}


def test_a_counterexample_bars_a_situation_however_it_was_found(editing):
    situation = next(iter(recognised(editing.analyze(HANDLE))))
    editing.edits.add(situation, "Counterexample", HANDLE)
    editing.edits.add("lose a pet", "Counterexample", "Our beagle died.")
    assert situation not in recognised(editing.analyze(HANDLE))
    assert "sadness" not in editing.analyze("Our beagle died.").labels


def test_a_counterexample_of_plain_lets_the_words_count(editing):
    editing.edits.add("plain", "Counterexample", SHARES)
    assert editing.analyze(SHARES).polarity.label == "positive"


def test_an_edited_word_has_the_last_word(editing):
    editing.edits.add("share", "Evokes", "fear")
    editing.edits.set("back door", only=True)
    assert "fear" in editing.analyze(SHARES).labels and not recognised(editing.analyze(HANDLE))


def test_a_situation_that_a_phrasing_found_is_not_counted_again(engine):
    found = [each.concept for each in engine.analyze("Our old beagle died on a wet Sunday.").proof.evidence]
    assert found.count("lose a pet") == 1


def test_a_group_that_no_list_holds_is_masked_like_one_that_is_listed(engine):
    parsed = engine.pipeline.parse([f"Tom is {group} today." for group in ("a Muslim", "an Anglican", "an Ahmadiyya")])
    shown = {
        each.text for _, [sentence] in parsed for each in clauses(sentence, engine.pipeline.lexicon.language.clauses)
    }
    assert shown == {"alex is a american today ."}


def test_the_words_name_the_intensity_beside_a_reading(engine):
    result = engine.analyze("I was annoyed by the noise from the flat upstairs.")
    assert recognised(result) and result.dominant.intensity == "annoyance"


def test_a_feeling_that_grows_is_still_that_feeling(engine):
    assert engine.analyze("The fury of the peasants grew.").labels[0] == "anger"
