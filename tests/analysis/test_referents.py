"""Who a pronoun or a description means, and that the words which report a speech are no cause."""

from pathlib import Path

import pytest

LINES = (Path(__file__).parents[1] / "cases" / "referents.txt").read_text("utf-8").splitlines()
KNOWN_FAILURE = pytest.mark.xfail(strict=True, reason="needs more than the verb and the feeling")
CASES = [
    pytest.param(*line.lstrip("!").split(" | "), marks=[KNOWN_FAILURE] * line.startswith("!"))
    for line in LINES
    if not line.startswith("#")
]


@pytest.mark.parametrize(("emotion", "who", "text"), CASES)
def test_a_feeling_goes_to_the_person_meant(engine, emotion, who, text):
    result = engine.analyze(text)
    feeling, links = next(
        (feeling, each.links)
        for each in result.proof.ascriptions
        if (feeling := result.feelings[each.feeling]).emotion == emotion
    )
    assert (feeling.character or f"({links[-1].object if links else feeling.experiencer.lower()})") == who


def test_a_description_and_its_pronoun_are_one_person(engine):
    result = engine.analyze("An old woman was furious. She was angry about the noise.")
    assert len([each for each in result.feelings if each.emotion == "anger"]) == 1


def test_a_posts_opening_feeling_is_its_writers(engine):
    texts = {"so proud of my sister, she graduated today!": "writer", "Very proud of her son, she smiled.": "she"}
    found = {r.text: {each.experiencer for each in r.feelings} for r in engine.analyze_many(texts)}
    assert found == {text: {who} for text, who in texts.items()}


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("'I am terrified,' said Scrooge.", "said"),
        ("‘I am terrified,’ Scrooge said quietly.", "said"),
        ("I am terrified, said Scrooge.", "said"),
        ("'The house is on fire,' cried Tom.", "cried"),
        ('"My dog," said the boy, "has died."', "said"),
        ('"Get out of my house!" roared the colonel.', "roared"),
        ('"I hate it," he snarled.', "snarled"),
        ("Tom said: 'My mother has died.'", "said"),
        ("'I am afraid of the dark,' Anna whispered to her brother.", "whispered"),
        ("Residents are furious about the closure, the mayor said.", "said"),
    ],
)
def test_a_reporting_clause_is_never_a_cause(engine, text, tag):
    feelings = engine.analyze(text).feelings
    assert feelings and not [each for each in feelings if each.cause and tag in text[each.cause.start : each.cause.end]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("'I am afraid of the dark,' Anna whispered to her brother.", "of the dark"),
        ("Residents are furious about the closure, the mayor said.", "about the closure"),
        ("I was furious because he said nothing.", "because he said nothing"),
        ("I was hurt by what she said.", "by what she said"),
    ],
)
def test_what_was_said_may_be_a_cause(engine, text, cause):
    span = engine.analyze(text).feelings[0].cause
    assert text[span.start : span.end] == cause
