"""`whyfeel check`: every test of the knowledge, the rules and the workspace, as one report."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from itertools import chain
from typing import Any, Literal

import numpy as np

from whyfeel.core.errors import DataError
from whyfeel.core.folders import data_folder
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.lint import lint
from whyfeel.workspace.checks import owl
from whyfeel.workspace.checks.examples import (
    Ablation,
    check_answers,
    check_examples,
    check_inference,
    check_routes,
    unshown,
)
from whyfeel.workspace.checks.relations import check_relations
from whyfeel.workspace.checks.shapes import new_violations, violations
from whyfeel.workspace.checks.taxonomy import MOST_EXPLAINED, Taxonomy
from whyfeel.workspace.live import Live
from whyfeel.workspace.log import read_changes, read_entries
from whyfeel.workspace.rulefiles import PLACE
from whyfeel.workspace.stale_edits import stale_edits
from whyfeel.workspace.state import State

REASONER = "OWL reasoner (HermiT)"


@dataclass(frozen=True)
class Outcome:
    name: str
    status: Literal["ok", "failed", "not run"]
    detail: str
    """What was covered, or why it was not run."""
    faults: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    """What could be better, and fails nothing."""


@dataclass(frozen=True)
class Report:
    outcomes: tuple[Outcome, ...]

    @property
    def faults(self) -> list[str]:
        return [fault for outcome in self.outcomes for fault in outcome.faults]

    @property
    def ok(self) -> bool:
        return not self.faults

    def to_dict(self) -> dict[str, Any]:
        return {"ok": self.ok, "checks": list(map(asdict, self.outcomes))}


def check(live: Live, *, quick: bool = False) -> Report:
    return Report(tuple(outcomes(live, quick=quick)))


def outcomes(live: Live, *, quick: bool = False) -> Iterator[Outcome]:
    """One at a time, since some are slow."""
    state, shipped = live.state(), live.shipped.knowledge
    yield _log(live)
    lapsed = (
        f"edit {n}: {why}" for n, reasons in stale_edits(state.standing, shipped.shipped).items() for why in reasons
    )
    yield _outcome("edits still apply", f"{sum(e.kind == 'edit' for e, _ in state.standing):,} standing", lapsed)
    yield _workspace_rules(live, state)
    if not quick:
        yield from shipped_rules(Ablation(live.pipeline_for(State(), "")))
        yield _outcome("written knowledge", "kb/", lint(data_folder("kb"), shipped.shipped))
    general = state.knowledge(live.shipped, "")
    for domain in ("", *state.domains):
        knowledge, where = state.knowledge(live.shipped, domain), f" in {domain}" * bool(domain)
        taxonomy = Taxonomy(knowledge.graph, knowledge.situations)
        yield _outcome(f"cycles and disjoint classes{where}", f"{len(taxonomy.edges):,} IsA edges", _clashes(taxonomy))
        yield _shapes(f"SHACL shapes{where}", knowledge, general if domain else shipped if quick else None)
        if quick and not domain:
            yield Outcome(REASONER, "not run", "a quick check leaves it out")
        elif not quick and (not domain or _differ(taxonomy, general)):
            yield _reasoner(REASONER + where, taxonomy)


def shipped_rules(pipeline: Ablation) -> Iterator[Outcome]:
    """Each must meet its examples, and have one that fails when the rule is taken away."""
    rules, routes = pipeline.book.rules, pipeline.assets.routes
    pipeline.parse([text for rule in rules for each in rule.examples + rule.counterexamples for text in each.texts])
    kinds = (
        ("shipped rules", rules, chain(check_examples(pipeline, rules), unshown(pipeline, rules))),
        ("rules of inference", pipeline.assets.inference.rules, check_inference(pipeline)),
        ("rules for answers", pipeline.assets.answers.rules, check_answers(pipeline)),
        ("rules of attribution", routes.aspects + routes.experiencers + routes.causes, check_routes(pipeline)),
        ("rules of propagation", pipeline.knowledge.settings.rules, check_relations(pipeline.knowledge)),
    )
    for name, some, faults in kinds:
        yield _outcome(name, f"{len(some):,} rules, each run with its examples and then taken away", faults)


def _outcome(name: str, detail: str, faults: Iterable[object]) -> Outcome:
    found = tuple(map(str, faults))
    return Outcome(name, "failed" if found else "ok", detail, found)


def _log(live: Live) -> Outcome:
    with live.workspace.reading() as db:
        faults = [line for (line,) in db.execute("PRAGMA integrity_check") if line != "ok"]
        entries = read_entries(db)
        changes = sum(len(read_changes(db, entry)) for entry in entries)  # reading tests each one's checksum
    return _outcome("workspace", f"{len(entries):,} entries, {changes:,} changes", faults)


def _workspace_rules(live: Live, state: State) -> Outcome:
    try:
        pipeline = Ablation(live.pipeline_for(state, live.domain))
    except DataError as error:
        return _outcome("workspace rules", "they cannot be read", [error])
    rules = [rule for rule in pipeline.book.rules if rule.file.startswith(PLACE)]
    examples = sum(len(rule.examples + rule.counterexamples) for rule in rules)
    detail = f"{len(rules):,} rules, {examples:,} examples, in {live.workspace.rules}"
    outcome = _outcome("workspace rules", detail, check_examples(pipeline, rules))
    return replace(outcome, notes=tuple(map(str, unshown(pipeline, rules))))


def _clashes(taxonomy: Taxonomy) -> Iterator[str]:
    graph = taxonomy.graph
    for child, parent in sorted(taxonomy.cyclic):
        source = next(edge.source for edge in graph.edges_from(child) if edge[1:3] == ("IsA", parent))
        yield f"{child} IsA {parent} ({source}) lies on a cycle."
    rows = np.flatnonzero(taxonomy.clashing).tolist()
    yield from map(taxonomy.describe_clash, rows[:MOST_EXPLAINED])
    if len(rows) > MOST_EXPLAINED:
        yield f"{len(rows) - MOST_EXPLAINED:,} more concepts are in two disjoint classes."


def _shapes(name: str, knowledge: Knowledge, checked: Knowledge | None) -> Outcome:
    """With knowledge that has been `checked`, just what lies over it."""
    if checked is None:
        return _outcome(name, f"{len(knowledge.graph.names):,} concepts", sorted(m for _, m in violations(knowledge)))
    named = set(knowledge.overlay.concepts())
    return _outcome(name, f"{len(named):,} concepts", sorted(m for _, m in new_violations(checked, knowledge, named)))


def _differ(taxonomy: Taxonomy, general: Knowledge) -> bool:
    other = Taxonomy(general.graph, general.situations)
    return not np.array_equal(taxonomy.edges, other.edges) or set(taxonomy.situations) != set(other.situations)


def _reasoner(name: str, taxonomy: Taxonomy) -> Outcome:
    try:
        count, faults = owl.reason(taxonomy)
    except owl.NotRun as why:
        return Outcome(name, "not run", str(why))
    return _outcome(name, f"the ontology and {count:,} concepts", faults)
