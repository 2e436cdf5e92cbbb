"""From evidence to degrees: the eight ANFIS models, their training, and the figures that follow from degrees."""

from itertools import cycle
from statistics import mean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from whyfeel.analysis.mapping.fuzzy import FuzzySystem
from whyfeel.core.ontology import DYADS, EMOTIONS
from whyfeel.fitting.anfis import OrderedANFIS, train
from whyfeel.fitting.graded import own_graded

EMOTION, SHARE = st.sampled_from(list(EMOTIONS)), st.floats(0, 1)
EVIDENCE = st.lists(st.builds(lambda p, e, v: {"polarity": p, e: v}, st.floats(-1, 1), EMOTION, SHARE), max_size=6)


@pytest.fixture(scope="module")
def mapper(engine):
    return engine.pipeline.mapper


def random_inputs(rows):
    return np.random.default_rng(0).uniform([0, 0, -1, 0], 1, (rows, 4))


def degrees(fuzzy, row):
    inputs = np.tile(row, (len(EMOTIONS), 1))
    return inputs[:, 0] * fuzzy.gain(inputs)


def along(fuzzy, axis):
    """The steps in each emotion's degree as one input rises from end to end, from many settings of the others."""
    lines = np.repeat(random_inputs(40)[:, None], 21, axis=1)
    lines[:, :, axis] = np.linspace(-1 if axis == 2 else 0, 1, 21)
    return np.diff([[degrees(fuzzy, row) for row in line] for line in lines], axis=1)


@given(EVIDENCE, EMOTION, st.floats(0, 3), SHARE)
def test_more_evidence_never_lowers_a_degree(mapper, evidence, emotion, more, emphasis):
    before, after = mapper.figures(evidence, emphasis), mapper.figures([*evidence, {emotion: more}], emphasis)
    assert 0 <= before.emotions[emotion] <= after.emotions[emotion] <= 1


@given(EVIDENCE, EMOTION, SHARE)
def test_no_evidence_gives_no_degree(mapper, evidence, emotion, emphasis):
    figures = mapper.figures([each for each in evidence if emotion not in each], emphasis)
    assert figures.emotions[emotion] == 0
    assert [name for name, pair in DYADS.items() if emotion in pair and figures.dyads[name]] == []


@pytest.mark.parametrize(
    ("axis", "signs"), [(0, 1), (1, 1), (2, [emotion.valence for emotion in EMOTIONS.values()]), (3, 1)]
)
def test_evidence_lead_polarity_and_emphasis_each_push_one_way(mapper, axis, signs):
    steps = along(mapper.fuzzy, axis) * signs
    assert steps.min() > -1e-6 and steps.max() > 1e-4


@pytest.mark.parametrize("emotion", EMOTIONS)
def test_the_stored_models_give_what_the_toolbox_gives(mapper, emotion):
    inputs, at = random_inputs(100), list(EMOTIONS).index(emotion)
    theirs = OrderedANFIS(EMOTIONS[emotion].valence, mapper.fuzzy.models[emotion]).forward_batch(inputs)
    ours = [degrees(mapper.fuzzy, row)[at] for row in inputs]
    assert ours == pytest.approx(np.ravel(theirs), abs=1e-4)


def test_the_premise_gradient_agrees_with_finite_differences():
    anfis, inputs, random = OrderedANFIS(1), random_inputs(60), np.random.default_rng(1)
    targets, anfis.weights = random.random(60), random.uniform(0.5, 1.5, 60)
    anfis.consequent_params[:, 1] = random.uniform(0.2, 1.4, len(anfis.consequent_params))
    for sets, gradient in zip(anfis.mf_params, anfis.premise_gradient(inputs, targets), strict=True):
        for place in np.ndindex(sets.shape):
            losses = []
            for step in (1e-5, -2e-5):
                sets[place] += step
                losses.append(np.mean(anfis.weights * (np.ravel(anfis.forward_batch(inputs)) - targets) ** 2) / 2)
            sets[place] += 1e-5
            assert gradient[place] == pytest.approx((losses[0] - losses[1]) / 2e-5, rel=1e-3, abs=1e-8)


def test_training_learns_and_is_the_same_each_time():
    inputs = random_inputs(400)
    targets = inputs[:, 0] * (0.4 + 0.5 * inputs[:, 3])
    model, again = (train(inputs, targets, np.ones(400), 1) for _ in range(2))
    before, after = (np.ravel(OrderedANFIS(1, each).forward_batch(inputs)) - targets for each in (None, model))
    assert model == again and after @ after < 0.8 * before @ before


def test_contrary_labels_cannot_train_a_model_to_fall_as_evidence_rises():
    inputs = random_inputs(400)
    model = train(inputs, 1.0 * (inputs[:, 0] < 0.4), np.ones(400), 1)
    assert along(FuzzySystem(dict.fromkeys(EMOTIONS, model)), 0).min() > -1e-6


def test_a_name_rises_with_the_strength_of_the_leading_piece(mapper):
    found = (mapper.figures([{"polarity": -min(v, 1), "fear": v}], 0).dominant for v in np.arange(0, 1, 0.05).tolist())
    assert list(dict.fromkeys(each and each.intensity for each in found)) == [None, "apprehension", "fear", "terror"]


def test_two_emotions_rank_their_dyad_and_direct_evidence_makes_it_present(mapper):
    both = {"polarity": -0.8, "sadness": 1.0, "anger": 1.0}
    blended, named = mapper.figures([both], 0), mapper.figures([both | {"envy": 0.8}], 0)
    assert max(blended.dyads, key=blended.dyads.get) == "envy"
    assert "envy" not in blended.labels and "envy" in named.labels


def test_polarity_has_evidence_of_its_own(mapper):
    figures = mapper.figures([{"polarity": 0.6}], 0)
    assert figures.polarity.label == "positive" and not figures.labels and figures.dominant is None


def test_conflicting_or_faint_evidence_is_ambiguous_and_a_plain_fact_is_not(mapper):
    def ambiguous(*polarities):
        return mapper.figures([{"polarity": value} for value in polarities], 0).ambiguous

    doubt = mapper.settings.ambiguous
    assert ambiguous(0.8, -0.8) and ambiguous((doubt["faint from"] + doubt["faint to"]) / 2)
    assert not ambiguous() and not ambiguous(0.9) and not ambiguous(-0.9, -0.9, 0.1)


def test_hints_do_not_add_up_to_a_label(mapper):
    assert (
        mapper.figures([{"fear": 0.05, "polarity": -0.04}] * 12, 0).labels
        == ()
        != mapper.figures([{"fear": 0.6, "polarity": -0.5}], 0).labels
    )


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("I am annoyed.", "annoyance"),
        ("I am annoyed!!! So annoyed and irritated!", "annoyance"),
        ("I am angry.", "anger"),
        ("She is furious.", "rage"),
        ("I am scared.", "fear"),
        ("I am a bit scared.", "apprehension"),
        ("I am extremely scared.", "terror"),
        ("He was terrified.", "terror"),
        ("I am sad.", "sadness"),
        ("I am grief-stricken.", "grief"),
        ("I am happy!", "joy"),
        ("I am ecstatic.", "ecstasy"),
        ("I am bored.", "boredom"),
        ("The lecture was tedious.", "boredom"),
        ("The towel was slightly disgusting.", "disgust"),
        ("I dislike the smell.", "disgust"),
    ],
)
def test_the_name_of_an_intensity_follows_the_words(engine, text, name):
    assert engine.analyze(text).dominant.intensity == name


def test_thanks_are_not_ecstasy(engine):
    assert engine.analyze("Thank you!").dominant.intensity not in ("ecstasy", "admiration")


@pytest.mark.parametrize("word", ["horrible", "awful", "terrible", "nasty", "disgusting"])
def test_a_bad_soup_disgusts_more_than_it_frightens(engine, word):
    labels = engine.analyze(f"The soup was {word}.").labels
    assert labels[0] == "disgust" and "fear" not in labels


@pytest.mark.parametrize(
    "words", [("terrible", "bad", "mediocre"), ("decent", "good", "wonderful"), ("okay", "good", "superb")]
)
def test_fitting_leaves_verdicts_in_their_order(engine, words):
    one, two, three = (each.polarity.score for each in engine.analyze_many(f"The soup was {word}." for word in words))
    assert one < two < three


def test_a_few_more_words_change_no_label(engine):
    short, longer = engine.analyze_many(
        ["The food at the hotel was bad.", "The food at the hotel on the square was bad."]
    )
    assert short.labels and set(short.labels) == set(longer.labels)


def labelled(name):
    return [row.text for row in own_graded() if row.collection == name]


def test_one_guess_among_several_names_no_intense_feeling(engine):
    assert engine.analyze("I can't sleep.").dominant.intensity not in ("terror", "grief")


def test_a_plain_sentence_at_the_end_seldom_changes_the_labels(engine):
    texts = [text for name in ("ladders", "events", "voices") for text in labelled(name)[::6] if text[-1] in ".!?"]
    plain = cycle(["The office is on the second floor.", "It was a Tuesday.", "I live near the station."])
    before, after = engine.analyze_many(texts), engine.analyze_many([f"{text} {next(plain)}" for text in texts])
    assert mean(set(one.labels) != set(other.labels) for one, other in zip(before, after, strict=True)) < 0.05


def test_a_long_text_is_labelled_with_the_few_feelings_that_stand_out(engine):
    sad = [text for text in labelled("ladders") if "sad" in text or "cry" in text or "grief" in text]
    result = engine.analyze(" ".join(sad + labelled("ladders")[::12]))
    assert all(result.emotions.values()) and result.labels[0] == "sadness" and len(result.labels) <= 4
