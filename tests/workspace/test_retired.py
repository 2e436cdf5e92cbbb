"""What users wrote and saved for release 0.1 still works, though the rules and the mapper that it named are gone."""

import json
import re
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from calculator import calculate
from rich.console import Console

import whyfeel
from whyfeel.analysis.mapping.stored import stored_system
from whyfeel.core.ontology import EMOTIONS
from whyfeel.core.proof import replay_contributions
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


def test_a_proof_that_release_0_1_saved_shows_its_own_figures_and_no_sum_of_todays(tmp_path):
    format_1 = tmp_path / "old"
    shutil.copytree(Path(__file__).parent / "samples" / "format-1" / "workspace", format_1)
    with closing(sqlite3.connect(format_1 / "workspace.sqlite")) as db:
        stored = [json.loads(zlib.decompress(each)) for (each,) in db.execute("SELECT result FROM texts ORDER BY row")]
    items, console = (
        whyfeel.Engine(format_1).collections.get("reviews").items(),
        Console(width=10_000, color_system=None),
    )
    assert len(stored) == 40
    for saved, item in zip(stored, items, strict=True):
        opened, degrees = json.loads(json.dumps(item.result.to_dict())), saved["emotions"] | saved["dyads"]
        for field in ("polarity", "emotions", "dyads", "labels", "dominant", "ambiguous"):
            assert opened[field] == saved[field]
        for replayed, piece in zip(replay_contributions(opened["proof"]), saved["proof"]["evidence"], strict=True):
            assert replayed == pytest.approx(piece["contribution"], abs=1e-4)
        for everything in (False, True):
            with console.capture() as captured:
                console.print(render_result(item.result, everything=everything))
            shown = captured.get()
            names = {*saved["labels"], *(each["emotion"] for each in saved["proof"]["mappings"] if everything)}
            figures = {name: round(degrees[name], 2) for name in names}
            figures["polarity"] = round(saved["polarity"]["score"], 2)
            assert {name: calculate(at) for name, at in re.findall(r"(\w+) (\S+), as saved", shown)} == figures
            assert " = " not in shown
