import json

import pytest
import spacy
from casefiles import cases
from spacy.tokens import Doc

from whyfeel.analysis.parse.model import model_folder
from whyfeel.analysis.parse.parser import analyse, shown

TEXTS = [
    "Our old beagle died on Sunday.",
    "Wow",
    "Why did nobody tell us that the 8:30 train, which we had paid for, was cancelled?",
    " ".join(f"the {n} guests who came along liked room {n + 1} and" for n in range(80)),
]


@pytest.mark.parametrize("case", cases("assertions"))
def test_case(engine, case):
    result = engine.analyze(case["text"])
    if "asserts" in case:
        found = [f"{a.subject} {'not ' * a.negated}{a.relation} {a.object}" for a in result.assertions]
        assert sorted(found) == sorted(case["asserts"])
    if "events" in case:
        found = [f"{e.actor or '-'}|{'not ' * e.negated}{e.action}|{e.object or '-'}" for e in result.events]
        assert found == case["events"]


def test_an_unknown_word_inherits_from_what_the_text_says_it_is(engine):
    text = "A zorp is a poison. They gave me a zorp."
    result = engine.analyze(text)
    [given] = [each for each in result.proof.evidence if each.start == text.rindex("zorp")]
    assert given.affect["polarity"] < 0
    assert [(link.subject, link.relation, link.object, link.source) for link in given.links] == [
        ("zorp", "IsA", "poison/n", "this text")
    ]
    [outcome] = [each for each in result.proof.evidence if each.contribution]
    assert outcome.contribution["polarity"] < 0 and ("zorp", "IsA", "poison") in [link[:3] for link in outcome.links]


@pytest.mark.parametrize("before", ["", "A zorp is not a poison. ", "Is a zorp a poison? "])
def test_a_word_that_the_text_does_not_define_stays_unknown(engine, before):
    *_, result = engine.analyze_many(["A zorp is a poison.", before + "They gave me a zorp."], proofs=True)
    assert "zorp" not in [each.concept for each in result.proof.evidence]


def test_a_defined_word_fills_its_class_in_a_situation(engine):
    result = engine.analyze("A zorp is a dog. Our zorp died.")
    assert "lose a pet" in [each.concept for each in result.proof.evidence]


@pytest.fixture(scope="module")
def agreement(engine):
    """The share of sentences for which the fast network gives just what spaCy's own pipeline does."""
    nlp = spacy.load(model_folder(), exclude=["ner", "lemmatizer", "attribute_ruler", "senter"])

    def share(texts):
        lines = (line for text in texts for line in engine.pipeline.tidier.tidy(text).lines)
        sentences = list(filter(None, map(shown, lines)))
        docs = nlp.pipe(Doc(nlp.vocab, words=list(words)) for words in sentences)
        theirs = [[(token.tag_, token.dep_, token.head.i) for token in doc] for doc in docs]
        return sum(ours == own for ours, own in zip(analyse(sentences), theirs, strict=True)) / len(sentences)

    return share


def test_the_fast_network_gives_spacys_parses(agreement):
    assert agreement(TEXTS) == 1


def test_the_fast_network_gives_spacys_parses_of_tweets(agreement, tweets):
    assert agreement(tweets[:400]) >= 0.995  # sums taken in another order may break a near tie the other way


def test_a_phrase_may_run_to_the_very_end_of_a_badly_parsed_sentence(engine, data):
    """One of these reviews has such a sentence."""
    lines = (data / "measure" / "movie-reviews.test.jsonl").read_text("utf-8").splitlines()[299:304]
    assert {result.status for result in engine.analyze_many([json.loads(line)["text"] for line in lines])} == {"ok"}
