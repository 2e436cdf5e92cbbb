"""A file's statements as the log keeps them: strict N-Triples, with blank nodes that no other file shares."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from pyoxigraph import BlankNode, Literal, NamedNode

from whyfeel.exchange.baseline import Row
from whyfeel.exchange.importers.items import Exact, Item, Skipped, relation_called
from whyfeel.exchange.importers.safe_rdf import BASE as RELATIVE
from whyfeel.exchange.importers.safe_rdf import Statement, local_name
from whyfeel.exchange.importers.vocabulary import BUILT_IN, LABELS, TYPE, Node
from whyfeel.knowledge.iris import BASE, CONCEPT, OWL, WF
from whyfeel.knowledge.ntriples import is_keepable, printable, to_quads
from whyfeel.workspace.changes import KeepStatement

SYMMETRIC = tuple(OWL + name for name in ("equivalentProperty", "inverseOf", "equivalentClass", "disjointWith"))
LARGEST_EXPRESSION = 10_000
"""Statements."""


def is_ours(node: Node) -> bool:
    return isinstance(node, NamedNode) and node.value.startswith(BASE) and not node.value.startswith(RELATIVE)


def statements_of(lines: Iterable[str]) -> list[Statement]:
    return [Statement(0, *quad.triple) for quad in to_quads(lines)]


def kept_items(statements: Iterable[Statement], checksum: str) -> Iterator[Item]:
    """What a file says of our own terms is knowledge already, or a remark on a concept, or else is left out."""
    blanks: dict[Node, str] = {}

    def written(node: Node) -> str:
        if isinstance(node, BlankNode):
            return blanks.setdefault(node, f"_:f{checksum[:12]}n{len(blanks)}")
        if isinstance(node, Literal) and (text := printable(re.sub("\r\n?", "\n", node.value))) != node.value:
            return str(Literal(text, language=node.language))  # as it would come back from XML
        return str(node)

    seen: set[str] = set()
    for line, subject, predicate, value in statements:
        if is_ours(subject) and predicate.value in SYMMETRIC and not isinstance(value, Literal):
            subject, value = value, subject
        triple = f"{written(subject)} {predicate} {written(value)}"
        if is_ours(subject):
            is_fact = predicate.value.startswith((WF, OWL, TYPE, *LABELS)) or relation_called(
                local_name(predicate.value)
            )
            is_link = (
                isinstance(value, NamedNode) and not is_ours(value) and predicate.value.endswith(("Match", "sameAs"))
            )
            if is_fact and not is_link:
                continue
            if not subject.value.startswith(CONCEPT) or isinstance(value, BlankNode):
                yield Skipped("a statement that would change whyfeel's own terms", triple, line)
                continue
        if not is_keepable(triple):
            yield Skipped("a statement that cannot be kept, since an IRI or language in it is not valid", triple, line)
        elif triple not in seen:
            seen.add(triple)
            yield Exact(line, KeepStatement(triple))


def axioms(statements: list[Statement]) -> dict[Row, list[Statement]]:
    """Each statement with all that hangs from its blank nodes, under a row that outlasts their renaming."""
    hanging, pointed_at = defaultdict[Node, list[Statement]](list), {each.object for each in statements}
    found = defaultdict[Row, list[Statement]](list)
    for each in (each for each in statements if isinstance(each.subject, BlankNode)):
        hanging[each.subject].append(each)
    trees = [[each] for each in statements if isinstance(each.subject, NamedNode)]
    for tree in (*trees, *(list(own) for node, own in hanging.items() if node not in pointed_at)):
        seen: set[Node] = set()
        for each in tree:  # which grows meanwhile
            if each.object in hanging and each.object not in seen and len(tree) < LARGEST_EXPRESSION:
                seen.add(each.object)
                tree += hanging[each.object]
        _, subject, predicate, value = tree[0]
        if isinstance(subject, NamedNode) and not isinstance(value, BlankNode):
            found[subject.value, predicate.value, value.value] += tree
        elif any(map(_is_theirs, (node for each in tree for node in each[1:]))):
            ends = sorted((x.predicate.value, x.object.value) for x in tree if not isinstance(x.object, BlankNode))
            mark = hashlib.sha256(ascii([end for end in ends if end[0] != TYPE]).encode()).hexdigest()[:24]
            found[
                (subject.value, predicate.value, f"_:{mark}") if isinstance(subject, NamedNode) else ("", "", mark)
            ] += tree
    return found


def _is_theirs(node: object) -> bool:
    return isinstance(node, NamedNode) and not is_ours(node) and not node.value.startswith(BUILT_IN)
