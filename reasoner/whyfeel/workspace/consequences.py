"""Judges an entry by the knowledge that it would leave behind. Only the faults that it brings in count against it."""

from collections.abc import Iterator, Sequence

from whyfeel.analysis.assets import Assets
from whyfeel.core.errors import DataError
from whyfeel.core.facts import Edge
from whyfeel.workspace import changes as c
from whyfeel.workspace.checks.shapes import new_violations
from whyfeel.workspace.checks.taxonomy import Taxonomy
from whyfeel.workspace.log import Entry
from whyfeel.workspace.rulefiles import extended_book
from whyfeel.workspace.state import State
from whyfeel.workspace.validate import Problem, Refused, faults


def problems_of(state: State, shipped: Assets, entry: Entry, changes: Sequence[c.Change]) -> list[Problem]:
    """An import is too large to test against the shapes; `check` does that."""
    plain = shipped.knowledge.shipped
    problems = [Problem(at, fault) for at, change in enumerate(changes) for fault in faults(change, plain)]
    faulty = {problem.position for problem in problems}
    ties = {
        at: change
        for at, change in enumerate(changes)
        if at not in faulty and isinstance(change, c.AddEdge | c.SetSituation)
    }
    if not ties:
        return problems
    sound = [change for at, change in enumerate(changes) if at not in faulty]
    proposed = state.with_entry(entry, sound) if entry.kind == "edit" else state
    for domain in _domains(proposed, entry):
        before = state.knowledge(shipped, domain)
        if entry.kind == "edit":
            after = proposed.knowledge(shipped, domain)
            taxonomy = Taxonomy(after.graph, after.situations)
            for pair, message in new_violations(before, after, _named(list(ties.values()))):
                blamed = [at for at, change in ties.items() if pair.issuperset(c.concepts_of(change))] or list(ties)
                problems += [Problem(at, _in(domain, message)) for at in blamed]
        else:
            added = (change for change in ties.values() if isinstance(change, c.AddEdge) and not change.loose)
            edges = (Edge(e.subject, e.relation, e.object, 1, "import") for e in added if e.relation == "IsA")
            situations = [change.concept for change in ties.values() if isinstance(change, c.SetSituation)]
            cut = [(e.subject, e.relation, e.object) for e in sound if isinstance(e, c.RemoveEdge)]
            taxonomy = Taxonomy(before.graph.changed(situations, edges, cut), [*before.situations, *situations])
        if clashes := taxonomy.faults_since(Taxonomy(before.graph, before.situations)):
            facts = ((at, c.fact_of(change)) for at, change in ties.items())
            found = [Problem(at, _in(domain, clashes[fact])) for at, fact in facts if fact in clashes]
            # To speak of a removed concept brings back its edges, so the fault may lie with none of the changes.
            problems += found or [Problem(at, _in(domain, next(iter(clashes.values())))) for at in ties]
        if problems:
            break
    return sorted(set(problems))


def refuse_bad_undo(before: State, after: State, shipped: Assets, origin: Entry, changes: Sequence[c.Change]) -> None:
    """Later entries and rule files may depend on what an undo takes away, or clash with what it brings back."""
    for domain in _domains(before, origin):
        if found := list(_undo_faults(before, after, shipped, domain, changes if origin.kind == "edit" else None)):
            raise Refused([Problem(0, _in(domain, message)) for message in found])


def _undo_faults(
    before: State, after: State, shipped: Assets, domain: str, changes: Sequence[c.Change] | None
) -> Iterator[str]:
    old, new = before.knowledge(shipped, domain), after.knowledge(shipped, domain)
    if changes is None or not all(isinstance(change, c.SetFigure) for change in changes):
        yield from Taxonomy(new.graph, new.situations).faults_since(Taxonomy(old.graph, old.situations)).values()
    yield from (message for _, message in new_violations(old, new, _named(changes or ())))
    try:
        extended_book(shipped.book, after.rules, new)
    except DataError as error:
        try:
            extended_book(shipped.book, before.rules, old)
        except DataError:
            return
        yield f"A rule needs what this would take away ({error}). Change the rule first."


def _domains(state: State, entry: Entry) -> list[str]:
    """An entry with no domain holds in every one."""
    return [entry.domain] if entry.domain else ["", *state.domains]


def _named(changes: Sequence[c.Change]) -> set[str]:
    return {name for change in changes for name in c.concepts_of(change)}


def _in(domain: str, message: str) -> str:
    return f"In the domain {domain}: {message}" if domain else message
