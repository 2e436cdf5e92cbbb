"""The promises that hold for any text: fields, statuses, ranges, offsets, proofs that replay, and sameness."""

import json
import pickle
import subprocess
import sys
from statistics import median

import pytest
import spacy
from hypothesis import example, given, settings
from hypothesis import strategies as st

from whyfeel import WhyfeelError
from whyfeel.analysis.pipeline import LONGEST_TEXT
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.workspace.changes import SetFigure

FIELDS = {
    *("text", "status", "error", "polarity", "emotions", "dyads", "labels", "dominant", "ambiguous", "corrections"),
    *("assertions", "events", "aspects", "feelings", "acts", "codes", "question", "knowledge", "version"),
}
TEXTS = ["Our old beagle died on Sunday.", "omg the café was sooo good 🎉", "", "No me gusta nada este lugar."]
WORDS = """I not very love hate the soup was cold but dog died is a zorp poison it she like such as too if so Mary
Dr rep sooo GOOD u lol don't 's n't #NotHappy # @sam RT 5kg well-made - -- , . ! ? ... ( ) " :) <3 😭 👍🏽 ❤️"""
PIECES = [
    *WORDS.split(),
    *["&amp;", "&#0;", "&#x1F600;", "\\n", "\\ud83d", "<br>", "a.com", "http://a.b/c", "İ", "ß", "ﬁ", "½", "e\u0301"],
    *["\u0301", "\u200d", "\u202e", "\ufe0f", "\x00", "\r\n", "\ud800", "\u00a8", "'", "_"],
]
CHARACTER = st.characters(exclude_categories=())
ANY_TEXT = st.text(CHARACTER) | st.lists(
    st.tuples(st.sampled_from(PIECES) | CHARACTER, st.sampled_from([" ", " ", " ", ""])).map("".join), max_size=25
).map("".join)


def spans(data):
    if isinstance(data, dict):
        if "start" in data:
            yield data["start"], data["end"]
        data = list(data.values())
    for item in data if isinstance(data, list) else ():
        yield from spans(item)


def assert_sound(engine, result):
    data = json.loads(json.dumps(result.to_dict(), allow_nan=False))
    assert data.keys() == FIELDS | {"proof"} and result.status != "error"
    assert list(data["emotions"]) == list(EMOTIONS) and list(data["dyads"]) == list(DYADS)
    degrees = result.emotions | result.dyads
    assert -1 <= result.polarity.score <= 1 and all(0 <= degree <= 1 for degree in degrees.values())
    assert sorted(result.labels, key=degrees.get, reverse=True) == list(result.labels)
    assert all(0 <= start < end <= len(result.text) for start, end in spans(data))
    replayed = engine.replay(data["proof"])
    assert replayed == {name: data[name] for name in replayed}


@settings(max_examples=max(400, settings().max_examples))
@given(ANY_TEXT)
@example("good " * 300)
@example("😭" * 300)
@example("è\x98r")
def test_any_text_gives_a_sound_result(engine, text):
    result = engine.analyze(text)
    assert result.text == text
    assert_sound(engine, result)


@given(st.lists(ANY_TEXT, max_size=6))
def test_a_batch_equals_its_texts_one_by_one(engine, texts):
    assert list(engine.analyze_many(texts, proofs=True)) == [engine.analyze(text) for text in texts]


@given(st.text(st.characters(categories=["So", "Zs", "Cf", "Mn"]), max_size=8))
def test_offsets_slice_the_original_whatever_comes_before(engine, before):
    text = f"{before} the soup was sooo dreadful"
    result = engine.analyze(text)
    assert "sooo" in [text[each.start : each.end] for each in result.corrections]
    assert "dreadful" in [text[each.start : each.end] for each in result.proof.evidence]


@pytest.fixture(scope="module")
def real(engine, tweets):
    return list(engine.analyze_many(tweets[:1000], proofs=True))


def test_the_proofs_of_real_tweets_replay_to_the_same_figures(engine, real):
    assert sum(bool(result.labels) for result in real) > 300
    for result in real:
        assert_sound(engine, result)


def test_real_tweets_give_the_same_alone_and_without_proofs(engine, real):
    for result in real[::10]:
        [alone] = engine.analyze_many([result.text])
        assert alone.to_dict() | {"proof": result.proof.to_dict()} == result.to_dict()


def test_proofs_of_real_tweets_are_short(real):
    def pieces_needed(result):
        amounts = sorted(each.contribution.get(result.dominant.emotion, 0) for each in result.proof.evidence)[::-1]
        return next(n for n in range(len(amounts) + 1) if sum(amounts[:n]) >= 0.9 * sum(amounts))

    assert median(pieces_needed(result) for result in real if result.dominant) <= 5


def test_a_stored_result_replays_only_with_its_proof_and_its_knowledge(editing):
    result = editing.analyze("The room was not clean.")
    stored = result.to_dict()
    assert editing.replay(stored)["emotions"] == stored["emotions"]
    with pytest.raises(WhyfeelError, match="no proof"):
        editing.replay(next(editing.analyze_many([result.text])).to_dict())
    with pytest.raises(TypeError, match="to_dict"):
        editing.replay(result.proof)
    editing.edits.commit([SetFigure("table/n", {"fear": 0.9})])
    with pytest.raises(WhyfeelError, match=result.knowledge):
        editing.replay(stored)
    assert editing.replay(stored["proof"])["emotions"] == stored["emotions"]


def test_replay_computes_from_the_steps(engine):
    proof = engine.analyze("The room was not clean.").proof.to_dict()
    for evidence in proof["evidence"]:
        evidence["steps"] = [step for step in evidence["steps"] if step["rule"] != "negation"]
    assert engine.replay(proof)["polarity"]["label"] == "positive"


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("", "empty"),
        (" \n\t\u00a0", "empty"),
        ("The meeting is on Tuesday.", "ok"),
        ("🎉", "ok"),
        ("The tiramisu was molto bene", "ok"),
        ("No me gusta nada este lugar.", "unknown"),
        ("Je suis très content de cet hôtel.", "unknown"),
        ("Das Zimmer war nicht sauber.", "unknown"),
        ("Мне очень понравилось", "unknown"),
        ("这家酒店非常好", "unknown"),
        ("とても楽しかったです！", "unknown"),
        ("الخدمة سيئة جدا", "unknown"),
        pytest.param("a" * (LONGEST_TEXT + 1), "error", id="too long"),
    ],
)
def test_statuses(engine, text, status):
    [result] = engine.analyze_many([text])
    assert result.status == status and result.to_dict().keys() == FIELDS
    assert bool(result.error) == (status == "error")
    assert status == "ok" or not (result.labels or result.polarity.score or result.ambiguous)


@pytest.mark.parametrize("value", [None, 3, float("nan"), b"bytes", ["a list"]])
def test_a_value_that_is_not_text_is_a_clear_error(engine, value):
    with pytest.raises(TypeError, match=f"analyses text, not {type(value).__name__}"):
        engine.analyze(value)


def test_one_text_is_not_taken_for_a_list_of_letters(engine):
    with pytest.raises(TypeError, match="call analyze"):
        engine.analyze_many("I am glad.")


def test_texts_are_read_as_results_are_taken(engine):
    assert next(engine.analyze_many(iter(lambda: "I am glad.", None))).polarity.label == "positive"


def test_output_is_the_same_under_any_locale_and_hash_seed(run, engine):
    text = "İstanbul’s café was sooo lovely 🎉 but I lost 1,5 € and I don't trust the staff."
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONHASHSEED": "1"}
    other = {"LC_ALL": "tr_TR.ISO-8859-9", "PYTHONIOENCODING": "cp1252", "PYTHONHASHSEED": "2"}
    one, two = (run("explain", text, "--format", "json", env=env).stdout for env in (ascii_only, other))
    assert one == two and json.loads(one) == engine.analyze(text).to_dict()


def test_results_and_engines_survive_pickling(engine):
    results = list(engine.analyze_many(TEXTS, proofs=True))
    assert pickle.loads(pickle.dumps(results)) == results
    assert list(pickle.loads(pickle.dumps(engine)).analyze_many(TEXTS, proofs=True)) == results


def test_the_spacy_component(engine):
    nlp = spacy.blank("en")
    nlp.add_pipe("whyfeel", config={"proofs": True})
    assert nlp(TEXTS[0])._.whyfeel == engine.analyze(TEXTS[0]).to_dict()


PIPE = """
import json, multiprocessing, sys, spacy
if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    nlp = spacy.blank("en")
    nlp.add_pipe("whyfeel")
    json.dump([doc._.whyfeel for doc in nlp.pipe(json.load(sys.stdin), n_process=2, batch_size=2)], sys.stdout)
    assert not {"rdflib", "pandas", "matplotlib", "owlready2"} & set(sys.modules)
"""


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_the_spacy_component_in_two_processes(engine, tmp_path, start):
    (tmp_path / "pipe.py").write_text(PIPE)
    done = subprocess.run(
        [sys.executable, tmp_path / "pipe.py", start], input=json.dumps(TEXTS * 2), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == [result.to_dict() for result in engine.analyze_many(TEXTS * 2)]
