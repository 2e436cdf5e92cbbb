"""What users wrote and saved for release 0.1 still works, though the rules and the mapper that it named are gone."""

import json
import shutil
import sqlite3
import zlib
from pathlib import Path

import numpy as np
import pytest
from calculator import checked_sums
from rich.console import Console

import whyfeel
from whyfeel.analysis.mapping.stored import stored_system
from whyfeel.core.ontology import EMOTIONS
from whyfeel.explain.render import render_result
from whyfeel.knowledge.retired import retired

RULE = """\
- id: ours
  why: A test.
  when: {when}
  then: {then}
  examples: [{{text: It is fine., polarity: "neutral, positive"}}]
  counterexamples: [{{text: It is late., polarity: "neutral, negative"}}]
"""


def with_rule(engine, when, then):
    engine.workspace.rules.mkdir(parents=True, exist_ok=True)
    (engine.workspace.rules / "ours.yaml").write_text(RULE.format(when=when, then=then))
    return engine


def ours(result):
    return [(each, step) for each in result.proof.evidence for step in each.steps if step.rule == "ours"]


def test_no_retired_name_still_ships(engine):
    pipeline = engine.pipeline
    assert retired().rules.keys().isdisjoint(rule.id for rule in pipeline.book.rules)
    assert not [name for name in retired().situations if name in pipeline.knowledge.graph]


@pytest.mark.parametrize(
    ("name", "polarity", "emotions"),
    [("among-many-words-each-counts-less", 1, 0.68), ("lacking-a-good-thing", -0.6, 0)],
)
def test_a_rule_that_is_like_a_retired_one_has_its_effect(editing, name, polarity, emotions):
    with_rule(editing, "{cue: in a footnote, reach: sentence}", f"{{like: {name}}}")
    [(_, step), *_] = ours(editing.analyze("In a footnote it is lovely."))
    assert (step.effect.polarity, step.effect.emotions) == (polarity, emotions)


def test_a_retired_mark_is_tested_as_what_took_its_place(editing):
    with_rule(editing, '{target: "shifted, not bodily"}', "{scale: 0.5}")
    assert ours(editing.analyze("My debt shrank.")) and not ours(editing.analyze("It is lovely."))


def test_a_rule_may_still_evoke_a_retired_situation(editing, command):
    with_rule(editing, "{sentence: question}", "{evoke: asking a question}")
    [(evidence, _)] = ours(editing.analyze("(Where do u keep the keys?) We left."))
    assert evidence.affect == {"anticipation": 0.25, "surprise": 0.15, "curiosity": 0.3}
    shown = command("explain", "(Where do u keep the keys?) We left.", "--all").stdout
    assert '"(Where do u keep the keys?)" → asking a question' in shown and "rules/retired" in shown


def test_an_edit_that_builds_on_a_retired_situation_keeps_its_affect(editing, tmp_path):
    (tmp_path / "edits.yaml").write_text(
        "whyfeel edits: 1\nedits:\n- author: editor\n  time: '2026-01-01T00:00:00+00:00'\n  changes:\n"
        "  - add phrasing: {concept: meeting the unknown, text: zorp flicker, loose: true}\n"
    )
    editing.import_file(tmp_path / "edits.yaml")
    [evidence] = [
        e for e in editing.analyze("The zorp flickered.").proof.evidence if e.concept == "meeting the unknown"
    ]
    assert evidence.affect == {"surprise": 0.25, "fear": 0.25}


def test_a_learned_mapper_of_the_old_shape_gives_about_the_degrees_that_it_gave():
    sets = [
        [[c, w] for c in centres]
        for centres, w in (((0, 0.4, 0.8), 0.2), ((0, 0.8), 0.4), ((-1, 0, 1), 0.5), ((0, 0.7), 0.3))
    ]
    old = {
        name: {"mf_params": sets, "consequent_params": [[0, 0.5 + at / 20, 0, 0, 0]] * 36}
        for at, name in enumerate(EMOTIONS)
    }
    evidence = 0.6
    own = evidence / np.hypot(evidence, 1)
    degrees = own * stored_system(old).gain(np.tile([own, 1, 0, 0], (8, 1)))
    assert degrees == pytest.approx([(0.5 + at / 20) * evidence / (evidence + 0.6) for at in range(8)], abs=0.03)


def test_the_proofs_that_release_0_1_saved_open_add_up_and_replay(tmp_path):
    format_1 = tmp_path / "old"
    shutil.copytree(Path(__file__).parent / "samples" / "format-1" / "workspace", format_1)
    engine, console = whyfeel.Engine(format_1), Console(width=10_000, color_system=None)
    for item in engine.collections.get("reviews").items():
        with console.capture() as captured:
            console.print(render_result(item.result, everything=True))
        sums = checked_sums(captured.get())
        assert all(sums[m.emotion] == float(f"{m.degree:.2f}") for m in item.result.proof.mappings)
    with sqlite3.connect(format_1 / "workspace.sqlite") as db:
        stored = [json.loads(zlib.decompress(whole)) for (whole,) in db.execute("SELECT result FROM texts")]
    assert len(stored) == 40
    for each in stored:
        # Today's mapper reads the saved evidence, and holds a little more in reserve than that release did.
        now, then = engine.replay(each["proof"])["polarity"]["score"], each["polarity"]["score"]
        assert now == pytest.approx(then, abs=0.1) and now * then >= 0
