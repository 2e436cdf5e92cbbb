"""Reads an exported graph back, and finds the statements that are new in it and those that are gone."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, pairwise

from pyoxigraph import BlankNode, NamedNode

from whyfeel.core.ontology import RELATIONS
from whyfeel.exchange.baseline import BASELINE, CHANNEL_OF, GRAPH_EXPORT, OWL_EXPORT, Row, baseline_rows, row_of
from whyfeel.exchange.classes import CLASS
from whyfeel.exchange.differences import PUBLIC_LINK, Differences
from whyfeel.exchange.importers import hermit
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import Exact, Fault, Item, Note, OwnFormat
from whyfeel.exchange.importers.keeping import axioms, is_ours, kept_items, statements_of
from whyfeel.exchange.importers.safe_rdf import Statement, rdf_format, read_statements
from whyfeel.exchange.importers.vocabulary import EQUIVALENT, SUBCLASS, TYPE, Vocabulary, is_english
from whyfeel.exchange.names import Names
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.iris import BASE, EDGE, EDIT, FIGURE, OWL, SOURCE, WF
from whyfeel.rdf.ontologies import DENOTES, DESCRIBED_IN
from whyfeel.workspace import changes as c
from whyfeel.workspace.kept import Kept
from whyfeel.workspace.live import Live

DERIVED = (WF, EDGE, FIGURE, SOURCE, EDIT, f"{BASE}ontology", f"{BASE}plutchik", f"{BASE}models", GRAPH_EXPORT)
"""What a graph's export holds besides concepts."""


def read_owl(source: ImportFile, live: Live) -> Iterator[Item]:
    """Just what was done to the file since it was exported."""
    state, pipeline = live.current()
    kept, knowledge = Kept.of(state, live.domain), pipeline.knowledge
    rows, theirs, foreign = dict[Row, int](), list[Statement](), set[Row]()
    for statement in read_statements(source):
        if row := row_of(*statement[1:]):
            rows[_plain_number(row)] = statement.line
            foreign.update([] if is_english(statement.object) else [row])
        if not is_ours(statement.subject) or isinstance(statement.object, BlankNode):
            theirs.append(statement)
    parts = {value for _, predicate, value in rows if predicate == BASELINE}
    before = set(map(_plain_number, baseline_rows(parts, source.name)))
    rows |= implied_rows(theirs, knowledge)
    added = {row: line for row, line in rows.items() if row not in before and BASELINE not in row}
    facts = {row: line for row, line in added.items() if row not in foreign}
    differences = Differences(knowledge, names := Names(knowledge, before, facts))
    yield from differences.of_edited(facts, before - rows.keys(), rows)

    held = {_plain_number(row): tree for row, tree in axioms(statements_of(kept.statements)).items()}
    now = {_plain_number(row): tree for row, tree in axioms(theirs).items()}
    new = [each for row, tree in now.items() if row in added and row not in held for each in tree]
    new = [each for each in new if each.object.value != f"{OWL}Ontology"]  # a header that the editor wrote
    yield from kept_items(new, source.checksum)
    for row in sorted(held.keys() & before - rows.keys()):
        yield from (Exact(0, c.DropStatement(" ".join(map(str, each[1:])))) for each in held[row])
    for iri in (iri for iri in differences.spoken_of if iri not in names.classes and iri not in kept.concepts):
        yield from [Exact(0, c.Identify(iri, names[iri]))] * (not is_ours(NamedNode(iri)))
    for found in hermit.classify(new, theirs) if new else ():
        if isinstance(found, Note | Fault):
            yield found
        elif (child := names[found[0].value]) != (parent := names[found[1].value]):
            yield from [Exact(0, c.AddEdge(child, "IsA", parent, inferred=True))] * (
                parent not in knowledge.graph.ancestors(child)
            )


def implied_rows(statements: list[Statement], knowledge: Knowledge) -> dict[Row, int]:
    """What a user's ontology says in its own way, as rows to compare: its edges, and a mark for each expression."""
    words, rows = Vocabulary(statements, knowledge, {}, {}), dict[Row, int]()
    for row, tree in axioms(statements).items():
        line, subject, predicate, value = tree[0]
        rows |= {_plain_number(row): line}
        pairs = [(predicate, value)] if isinstance(value, NamedNode) and not is_ours(predicate) else []
        if isinstance(value, BlankNode) and predicate.value in (TYPE, SUBCLASS, EQUIVALENT):
            for part in words.conjuncts(value):
                property = words.value(part, f"{OWL}onProperty") or NamedNode(f"{WF}IsA")
                pairs.append((property, words.value(part, f"{OWL}someValuesFrom", f"{OWL}hasValue") or part))  # type: ignore[arg-type]
        for property, target in pairs if isinstance(subject, NamedNode) else ():
            found, is_named = words.relation(property), isinstance(target, NamedNode) and words.name(target)
            is_near = not words.is_outside(target) or target.value.startswith(CLASS)
            if found and found[0] in RELATIONS and is_named and is_near and property.value != SUBCLASS:
                start, end = (target, subject) if found[1] else (subject, target)
                rows[start.value, WF + found[0], end.value] = line
    return rows


def read_graph(source: ImportFile, live: Live) -> Iterator[Item]:
    """What the file says and the workspace does not. A file may be one topic, so what it lacks is not removed."""
    state, pipeline = live.current()
    rows, weights, others = dict[Row, int](), dict[str, str](), list[Statement]()
    for statement in read_statements(source):
        if not is_ours(statement.subject):
            others.append(statement)
        if row := row_of(*statement[1:]):
            if row[1] == f"{WF}weight":
                weights[row[0]] = row[2]
            elif not row[0].startswith(DERIVED) and row[1] not in (f"{WF}takesAffectBy", PUBLIC_LINK):
                rows[row] = statement.line
    theirs = {each.subject.value for each in others if each.predicate.value == DESCRIBED_IN}
    rows = {row: line for row, line in rows.items() if row[0] not in theirs}
    kept, names = Kept.of(state, live.domain), Names(pipeline.knowledge, (), rows)
    yield from Differences(pipeline.knowledge, names, weights).of_stated(rows)
    held = {_plain_number(row) for row in axioms(statements_of(kept.statements))}
    new: list[Statement] = []
    for row, tree in axioms(
        [x for x in others if x.subject.value in theirs and x.predicate.value != DESCRIBED_IN]
    ).items():
        if row[1] == DENOTES and row[0] not in kept.concepts:
            yield Exact(tree[0].line, c.Identify(row[0], names[row[2]]))
        elif row[1] != DENOTES and _plain_number(row) not in held:
            new += tree
    yield from kept_items(new, source.checksum)


def _plain_number(row: Row) -> Row:
    """An editor may write 0.5 as 0.50 or 5.0E-1."""
    try:
        return (*row[:2], repr(float(row[2]))) if row[1] in CHANNEL_OF else row
    except ValueError:
        return row


def _mentions(iri: str, source: ImportFile) -> bool:
    """A tool that saves the file may move its header anywhere."""
    if BASE not in source.head or not rdf_format(source):
        return False
    pieces = pairwise(chain([b""], source.pieces(2**20)))
    return any(iri.encode() in last[-len(iri) :] + piece for last, piece in pieces)


OWL_FORMAT = OwnFormat("an edited OWL export", partial(_mentions, OWL_EXPORT), read_owl, "edit")
GRAPH_FORMAT = OwnFormat("an exported graph", partial(_mentions, GRAPH_EXPORT), read_graph, "import")
