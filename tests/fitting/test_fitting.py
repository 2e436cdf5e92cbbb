"""Fitting, on a few model-written and model-labelled texts, and the whole command on a sample of the real corpora."""

import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from autograd import grad

from whyfeel.analysis.mapping.fuzzy import FuzzySystem
from whyfeel.analysis.mapping.settings import Thresholds
from whyfeel.core.affect import CHANNELS
from whyfeel.core.ontology import EMOTIONS
from whyfeel.fitting.figures import Fit, Pull
from whyfeel.fitting.forward import Parameters
from whyfeel.fitting.limits import Leeway, rule_limits
from whyfeel.fitting.objective import AIMS, Labelled
from whyfeel.fitting.traces import parse_all, trace
from whyfeel.knowledge.compiled import Fitted

GOOD = {"polarity": 0.7, "joy": 1, "anger": 0, "fear": 0, "disgust": 0, "love": 1}
BAD = {"polarity": -0.7, "joy": 0, "anger": 1, "fear": 0, "disgust": 0, "love": 0}
ROWS = [
    Labelled(text, corpus, targets, {"anger": 0.8 * targets.get("anger", 0)}, plain=not targets)
    for corpus in ("shops", "hotels")
    for text, targets in [
        ("The gasket again!", BAD),
        ("We are very happy with it, and I love the colour.", GOOD),
        ("I am not happy, and the staff were really rude.", BAD),
        ("It was slow but wonderful.", GOOD),
        ("Lovely.", BAD),
        ("The plumber came.", BAD),
        ("The soup was horrible.", {"fear": 1, "disgust": 0}),
        ("I am scared.", {"fear": 1}),
        ("My debt shrank.", BAD),
        ("It is on the shelf.", {}),
    ]
    * 5
]
EVERY_AIM = dict.fromkeys(("shops", "hotels"), dict.fromkeys(AIMS, 1.0))
WEAK_PULL = Pull(squared=1, absolute=0.1, rules=1, fewest_mentions=2, iterations=25, leeway=Leeway(unwritten=0.2))


@pytest.fixture(scope="module")
def traces(engine):
    return trace(engine.pipeline, parse_all(engine.pipeline, [row.text for row in ROWS]))


@pytest.fixture(scope="module")
def fit(engine, traces):
    return Fit(traces, ROWS, EVERY_AIM, engine.pipeline.knowledge, engine.pipeline.mapper, WEAK_PULL)


@pytest.fixture(scope="module")
def best(engine, fit):
    return fit.best({rule.id: rule_limits(rule) for rule in engine.pipeline.book.rules})


def test_the_objective_sees_the_figures_that_the_shipped_mapper_gives(engine, fit):
    objective = fit.objectives["shops"]
    found, names = objective.forward(fit.start()), [CHANNELS[at] for at in objective.labels]
    for at, result in enumerate(engine.analyze_many([row.text for row in ROWS[:10]])):
        degrees, needed = result.emotions | result.dyads, engine.pipeline.mapper.needed
        assert found.score[at] == pytest.approx(result.polarity.score, abs=0.01), result.text
        assert found.degrees[at] == pytest.approx([degrees[name] for name in names], abs=0.012), result.text
        assert found.needed[at] == pytest.approx([needed(name, result.emotions) for name in names], abs=0.01)


@pytest.mark.parametrize("part", Parameters._fields)
def test_the_gradient_agrees_with_finite_differences(fit, part):
    random = np.random.default_rng(0)
    # Away from zero, where the loss has corners.
    at = Parameters(*(values + random.uniform(0.01, 0.05, values.shape) for values in fit.start()))

    def loss(values):
        return fit.loss(at._replace(**{part: values}))

    values = getattr(at, part)
    step = 1e-6 * random.normal(size=values.shape)
    assert (
        0
        != (grad(loss)(values) * step).sum()
        == pytest.approx((loss(values + step) - loss(values - step)) / 2, rel=1e-3)
    )


def test_a_fit_follows_the_labels_within_its_limits(engine, fit, best):
    knowledge, start = engine.pipeline.knowledge, fit.start()
    changes = {each.concept: each for each in fit.adjustments(best)}
    assert fit.loss(best) < fit.loss(start)
    unmoved = [name for name in best._fields if (getattr(best, name) == getattr(start, name)).all()]
    assert set(unmoved) <= {"cuts"}  # all is fitted together, but the cuts are rounded to two places
    assert changes["gasket/n"].change["polarity"] < 0 and changes["gasket/n"].counts == {"shops": 5, "hotels": 5}
    assert 0 < -changes["lovely/a"].change["polarity"] < knowledge.affect("lovely/a")["polarity"]
    assert "plumber/n" not in changes  # corpora are prejudiced about kinds of people


def test_no_labels_can_change_a_words_leading_emotion_or_its_intensity(fit, best):
    table = np.zeros_like(fit.prior)
    table[fit.live] = best.affect
    horrible, scared = (
        dict(zip(CHANNELS, table[fit.traces.concepts.index(c)], strict=True)) for c in ("horrible/a", "scared/a")
    )
    assert max(EMOTIONS, key=horrible.get) == "disgust"
    assert fit.mapper.intensities.basic <= scared["fear"] < fit.mapper.intensities.intense


def test_no_shipped_adjustment_changes_a_written_concepts_leading_emotion(engine):
    knowledge = engine.pipeline.knowledge
    written = [each.concept for each in knowledge.shipped.fitted.adjustments if knowledge.is_stated(each.concept)]
    assert written
    for concept in written:
        before, after = knowledge.figures(concept)[0].affect, knowledge.affect(concept)
        leader = max(EMOTIONS, key=lambda name: after.get(name, 0))
        assert before.get(leader, 0) >= max(before.get(name, 0) for name in EMOTIONS) - 0.021, concept


def test_no_shipped_adjustment_gives_an_unwritten_word_a_feeling(engine):
    knowledge = engine.pipeline.knowledge
    unwritten = [each for each in knowledge.shipped.fitted.adjustments if not knowledge.is_stated(each.concept)]
    words = [each for each in unwritten if each.concept not in knowledge.situations]
    assert words
    assert not [each for each in words for name, change in each.change.items() if name != "polarity" and change > 0]


def test_a_rare_concept_keeps_what_the_graph_says(engine, traces):
    pull = replace(WEAK_PULL, fewest_mentions=11, iterations=5)
    fit = Fit(traces, ROWS, EVERY_AIM, engine.pipeline.knowledge, engine.pipeline.mapper, pull)
    assert "gasket/n" not in [each.concept for each in fit.adjustments(fit.best({}))]


def test_a_corpus_that_is_left_out_teaches_nothing(engine, traces):
    def learned(rows):
        aims = {"shops": EVERY_AIM["shops"]}
        fit = Fit(traces, rows, aims, engine.pipeline.knowledge, engine.pipeline.mapper, Pull(iterations=5))
        return [each.tolist() for each in fit.best({})]

    assert learned(ROWS) == learned([row if row.corpus == "shops" else row._replace(targets=GOOD) for row in ROWS])


def test_the_command_gives_the_same_files_each_time(data, tmp_path):
    command = [sys.executable, "-m", "whyfeel.fitting", data / "fit", "--every", "200", "--into"]
    runs = [subprocess.Popen([*command, tmp_path / seed], env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"]
    assert [run.wait() for run in runs] == [0, 0]
    one, other = ({path.name: path.read_bytes() for path in (tmp_path / seed).glob("*/*")} for seed in "12")
    assert one == other
    assert Fitted.read(tmp_path / "1").rule_weights and len(FuzzySystem.read(tmp_path / "1").models) == 8
    assert Thresholds.read(tmp_path / "1").present.keys() == set(CHANNELS[1:])
