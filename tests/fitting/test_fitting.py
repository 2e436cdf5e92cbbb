"""Fitting, on a few model-written and model-labelled texts, and the whole command on a sample of the real corpora."""

import os
import subprocess
import sys

import numpy as np
import pytest

from whyfeel.analysis.mapping.fuzzy import FuzzySystem
from whyfeel.analysis.mapping.mapper import add_up
from whyfeel.fitting.corpora import Labelled
from whyfeel.fitting.figures import Pull, adjustments, fit_figures, prior_affect
from whyfeel.fitting.objective import Objective, Parameters
from whyfeel.fitting.traces import parse_all, trace
from whyfeel.knowledge.compiled import Fitted

GOOD, BAD = {"polarity": 0.7, "joy": 1, "anger": 0}, {"polarity": -0.7, "joy": 0, "anger": 1}
ROWS = [
    Labelled(text, corpus, targets, habits=corpus)
    for corpus in ("shops", "hotels")
    for text, targets in [
        ("The gasket again!", BAD),
        ("We are very happy with it.", GOOD),
        ("I am not happy, and the staff were really rude.", BAD),
        ("It was slow but wonderful.", GOOD),
        ("Lovely.", BAD),
        ("The plumber came.", BAD),
        ("I am not afraid.", {"fear": 0}),
    ]
]
WEAK_PULL = Pull(squared=1, absolute=0.1, rules=1, fewest_mentions=2)


@pytest.fixture(scope="module")
def objective(engine):
    pipeline = engine.pipeline
    return Objective(trace(pipeline, parse_all(pipeline, [row.text for row in ROWS])), ROWS, pipeline.mapper.thresholds)


@pytest.fixture(scope="module")
def start(engine, objective):
    affect = prior_affect(objective, engine.pipeline.knowledge)
    return Parameters(affect, np.zeros(len(objective.traces.rules)), objective.first_heads())


def test_the_objective_sees_the_evidence_that_the_pipeline_gives(engine, objective, start):
    for row, totals in zip(ROWS, objective.evidence(start).totals, strict=True):
        real, _, _ = add_up(each.contribution for each in engine.analyze(row.text).proof.evidence)
        assert totals == pytest.approx([real[channel] for channel in objective.channels], abs=0.01), row.text


@pytest.mark.parametrize("part", Parameters._fields)
def test_the_gradient_agrees_with_finite_differences(objective, start, part):
    random = np.random.default_rng(0)
    # Away from zero, where the loss has corners.
    at = Parameters(*(values + random.uniform(0.01, 0.1, values.shape) for values in start))
    values, gradient = getattr(at, part), getattr(objective(at)[1], part)
    for _ in range(5):
        step = 1e-6 * random.normal(size=values.shape)
        above, below = (objective(at._replace(**{part: values + sign * step}))[0] for sign in (1, -1))
        assert (gradient * step).sum() == pytest.approx((above - below) / 2, rel=1e-4)


def test_a_fit_follows_the_labels_within_its_limits(engine, objective, start):
    knowledge = engine.pipeline.knowledge
    fitted = fit_figures(objective, knowledge, engine.pipeline.book.rules, WEAK_PULL)
    changes = {each.concept: each for each in adjustments(objective, knowledge, fitted)}
    assert objective(fitted)[0] < objective(start)[0]
    assert changes["gasket/n"].change["polarity"] < 0 and changes["gasket/n"].counts == {"shops": 1, "hotels": 1}
    assert 0 < -changes["lovely/a"].change["polarity"] < knowledge.affect("lovely/a")["polarity"]
    assert "plumber/n" not in changes  # corpora are prejudiced about kinds of people


def test_a_rare_concept_keeps_what_the_graph_says(engine, objective):
    knowledge = engine.pipeline.knowledge
    changed = adjustments(objective, knowledge, fit_figures(objective, knowledge, (), Pull()))
    assert "gasket/n" not in [each.concept for each in changed]


def test_the_command_gives_the_same_files_each_time(data, tmp_path):
    command = [sys.executable, "-m", "whyfeel.fitting", data / "fit", "--every", "200", "--into"]
    runs = [subprocess.Popen([*command, tmp_path / seed], env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"]
    assert [run.wait() for run in runs] == [0, 0]
    one, other = ({path.name: path.read_bytes() for path in (tmp_path / seed).glob("*/*")} for seed in "12")
    assert one == other
    assert Fitted.read(tmp_path / "1").rule_weights and len(FuzzySystem.read(tmp_path / "1").models) == 8
