from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

import whyfeel
from whyfeel.analysis.attribution.routefile import FILE, Routes
from whyfeel.core.folders import data_folder
from whyfeel.explain.render import render_result
from whyfeel.workspace.changes import AddEdge
from whyfeel.workspace.checks.examples import UNSHOWN, Ablation, check_routes


def judged(result):
    return {aspect.term: aspect.polarity.label for aspect in result.aspects}


def felt(result, emotion):
    return {
        feeling.experiencer: feeling.cause and result.text[feeling.cause.start : feeling.cause.end]
        for feeling in result.feelings
        if feeling.emotion == emotion
    }


def rendered(result, **options):
    console = Console(width=1000)
    with console.capture() as capture:
        console.print(render_result(result, **options))
    return capture.get()


def test_each_rule_finds_what_its_example_gives_and_no_other_would(engine):
    assert list(map(str, check_routes(Ablation(engine.pipeline)))) == []


def test_a_rule_that_another_makes_needless_is_reported(engine):
    pipeline, routes = Ablation(engine.pipeline), engine.pipeline.assets.routes
    twin = replace(routes.causes[0], id="twin")
    pipeline.assets = replace(pipeline.assets, routes=replace(routes, causes=(*routes.causes, twin)))
    assert f"{routes.causes[0].id}: {UNSHOWN}" in [fault.cause for fault in check_routes(pipeline)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("great camera, dreadful battery", {"camera": "positive", "battery": "negative"}),
        ("The food was great but the service was awful.", {"food": "positive", "service": "negative"}),
        ("The screen and the keyboard are excellent.", {"screen": "positive", "keyboard": "positive"}),
        ("The room was not clean.", {"room": "negative"}),
        ("I bought a kettle last week. It is dreadful.", {"kettle": "negative"}),
        ("Overpriced.", {"price": "negative"}),
        ("The soup was overpriced.", {"soup": "negative", "price": "negative"}),
        (
            "The courier was kind, and the soup is overpriced.",
            {"courier": "positive", "soup": "negative", "price": "negative"},
        ),
        ("All of the dishes were excellent.", {"dishes": "positive"}),
        ("The grilled salmon was wonderful.", {"grilled salmon": "positive"}),
        ("The battery life is terrible.", {"battery life": "negative"}),
        ("The delay was terrible.", {"delay": "negative"}),
        ("The noise was unbearable.", {"noise": "negative"}),
        ("What a terrible mess.", {}),
        ("I was on hold for two hours.", {"service": "negative"}),
        ("We sat on the tarmac.", {"delay": "negative"}),
        ("Our old beagle died on Sunday.", {}),
        ("My grandmother died after dinner in her room.", {}),
        ("My mother is wonderful.", {}),
        ("My stomach is awful today.", {}),
        ("The dog is happy.", {}),
        ("That was the last straw.", {}),
        ("The parcel arrived on Tuesday.", {}),
        ("We went there for dinner and had a wonderful time.", {}),
        ("I love the soup at lunch.", {"soup": "positive"}),
        ("We had rice and beans. They were wonderful.", {"rice": "positive", "beans": "positive"}),
        ("The chicken meatballs were wonderful.", {"chicken meatballs": "positive"}),
        ("Try the mango lassi.", {"mango lassi": "positive"}),
        ("The scallops were seared just right.", {"scallops": "positive"}),
        ("The screen is good and the battery is dreadful.", {"screen": "positive", "battery": "negative"}),
        ("The only good thing was the sangria.", {"sangria": "positive"}),
        ("Nice patio, forgettable food.", {"patio": "positive", "food": "negative"}),
        ("We enjoyed the garlic knots.", {"garlic knots": "positive"}),
        ("I recommend the eggplant parmesan.", {"eggplant parmesan": "positive"}),
        ("I bought a kettle for the office and I love it.", {"kettle": "positive"}),
    ],
)
def test_aspects(engine, text, expected):
    assert judged(engine.analyze(text)) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("It annoyed me.", None),
        ("It's disgusting.", None),
        ("I am so angry in Dallas.", None),
        ("I was furious on Monday.", None),
        ("I am disappointed in Delta.", "in Delta"),
        ("I am angry with her.", "with her"),
        ("I bought a kettle. I hate it.", "a kettle"),
    ],
)
def test_a_cause_says_more_than_a_pronoun_or_a_place(engine, text, cause):
    result = engine.analyze(text)
    assert felt(result, result.labels[0]) == {"writer": cause}


def test_each_aspect_has_its_own_emotions(engine):
    camera, battery = engine.analyze("great camera, dreadful battery").aspects
    assert "joy" in camera.labels and "disgust" not in camera.labels
    assert "disgust" in battery.labels and "joy" not in battery.labels


def test_a_contrast_does_not_weaken_the_aspect_before_it(engine):
    alone = engine.analyze("The food was great.").aspects[0]
    assert engine.analyze("The food was great but the service was awful.").aspects[0].polarity == alone.polarity


def test_an_implied_aspect_points_at_the_word_that_implies_it(engine):
    text = "Far too overpriced."
    [aspect] = engine.analyze(text).aspects
    assert (aspect.implied, aspect.topic, text[aspect.start : aspect.end]) == (True, "price", "overpriced")


@pytest.mark.parametrize(
    ("noun", "topic"),
    [
        ("courier", "delivery"),
        ("packaging", "delivery"),
        ("pillow", "room"),
        ("lasagna", "food"),
        ("picture quality", "quality"),
        ("weather", "weather"),
    ],
)
def test_aspects_are_grouped_under_topics(engine, noun, topic):
    assert [aspect.topic for aspect in engine.analyze(f"The {noun} was terrible.").aspects] == [topic]


def test_an_edit_regroups_an_aspect_and_shows_in_the_proof(tmp_path):
    engine = whyfeel.Engine(tmp_path)
    assert engine.analyze("The gazebo was terrible.").aspects[0].topic != "atmosphere"
    engine.edits.commit([AddEdge("gazebo/n", "PartOf", "patio/n")])
    result = engine.analyze("The gazebo was terrible.")
    assert result.aspects[0].topic == "atmosphere"
    assert "gazebo PartOf patio, patio PartOf atmosphere" in rendered(result)


def test_an_aspects_figures_follow_from_its_judgements(engine):
    result = engine.analyze("The room was lovely and spotless, but the rude staff ignored us.")
    assert len(result.aspects) == 2
    for at, aspect in enumerate(result.aspects):
        contributions = [each.contribution for each in result.proof.judgements if each.aspect == at]
        figures = engine.pipeline.mapper.figures(contributions, 0)
        assert (figures.polarity.score, figures.labels) == (aspect.polarity.score, aspect.labels)


@pytest.mark.parametrize(
    ("text", "emotion", "expected"),
    [
        ("My sister is afraid of dogs, and I am furious with her.", "fear", {"My sister": "of dogs"}),
        ("My sister is afraid of dogs, and I am furious with her.", "anger", {"writer": "with her"}),
        ("Our old beagle died on Sunday.", "sadness", {"writer": "Our old beagle died"}),
        ("She was terrified when the dog barked.", "fear", {"She": "when the dog barked"}),
        ("I am sad.", "sadness", {"writer": None}),
        ("Tom is sad and I am sad too.", "sadness", {"Tom": None, "writer": None}),
        ("He is disgusting.", "disgust", {"writer": "He"}),
        ("I am writing to say how delighted I am with the result.", "joy", {"writer": "with the result"}),
        ("I bought a kettle last week. It is disgusting.", "disgust", {"writer": "a kettle"}),
        ("😡 sooo furious about the delay", "anger", {"writer": "about the delay"}),
    ],
)
def test_feelings(engine, text, emotion, expected):
    assert felt(engine.analyze(text), emotion) == expected


def test_the_proof_shows_aspects_and_feelings(engine):
    shown = rendered(engine.analyze("The courier was rude. My sister is afraid of him."))
    assert "aspect: courier (delivery): negative" in shown
    assert 'judged by "rude"' in shown
    assert 'felt by "My sister": fear; cause: "of him"' in shown


def test_the_short_proof_leaves_out_what_goes_without_saying(engine):
    result = engine.analyze("I am sad.")
    assert "felt by" not in rendered(result)
    assert "felt by the writer: sadness" in rendered(result, everything=True)


WORDS = "the my it she I battery soup staff all of and but not is was love annoys furious great awful overpriced easy"
MORE = "to use about with because how made died dog - , . ! ( 7 😡 #fail"


@given(st.lists(st.sampled_from(f"{WORDS} {MORE}".split()), max_size=25).map(" ".join))
def test_spans_lie_in_the_text_and_feelings_match_the_labels(engine, text):
    result = engine.analyze(text)
    spans = [*result.aspects, *(span for f in result.feelings for span in (f.cause, f.experiencer_span) if span)]
    assert all(0 <= span.start < span.end <= len(text) for span in spans)
    assert tuple(dict.fromkeys(feeling.emotion for feeling in result.feelings)) == result.labels
    assert {each.aspect for each in result.proof.judgements} == set(range(len(result.aspects)))
    assert next(engine.analyze_many([text])).aspects == result.aspects


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("path: own words", "path: sideways", "'sideways' is not a step"),
        ("path: down nsubj\n", "path: down\n", "takes one or more dependency labels"),
        ("word: felt verb\n", "word: felt verbs\n", "no list called 'felt verbs'"),
        ("finds: activity", "finds: everything", "cannot be 'everything'"),
        ("id: the-owner-feels", "id: the-subject-feels", "already used"),
    ],
)
def test_a_faulty_rule_is_refused_with_its_line(engine, tmp_path, old, new, message):
    (tmp_path / FILE).write_text((data_folder("rules") / FILE).read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(whyfeel.WhyfeelError, match=rf"line \d+.*{message}"):
        Routes.read(tmp_path, engine.pipeline.knowledge.graph)
