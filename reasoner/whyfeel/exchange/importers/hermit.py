"""Has HermiT classify an ontology that has defined classes, and finds the kinds that nobody stated."""

import shutil
from collections import defaultdict
from collections.abc import Iterator

from networkx import DiGraph, has_path
from pyoxigraph import BlankNode, NamedNode

from whyfeel.core.children import Child, Died
from whyfeel.exchange.importers.items import Fault, Note
from whyfeel.exchange.importers.safe_rdf import Statement
from whyfeel.exchange.importers.vocabulary import BUILT_IN, EQUIVALENT, SUBCLASS, TYPE, Node
from whyfeel.knowledge.iris import OWL, RDF, RDFS, WF
from whyfeel.knowledge.ntriples import is_keepable, to_quads
from whyfeel.workspace.checks.owl import NO_JAVA, NotRun, inferences

SECONDS = 120
UPWARD = (TYPE, SUBCLASS, EQUIVALENT, f"{OWL}intersectionOf", f"{RDF}first", f"{RDF}rest")
ANNOTATIONS = tuple(RDFS + name for name in ("label", "comment", "seeAlso", "isDefinedBy"))


def classify(statements: list[Statement], earlier: list[Statement]) -> Iterator[tuple[Node, Node] | Note | Fault]:
    """Pairs of a class or individual and a class that it is in, which the stated hierarchy does not give."""
    everything = [*statements, *earlier]
    defined = {x.subject for x in everything if x.predicate.value == EQUIVALENT and isinstance(x.object, BlankNode)}
    theirs = {node for each in earlier for node in each[1:] if not node.value.startswith(BUILT_IN)}
    if not defined or (defined | theirs).isdisjoint(node for each in statements for node in each[1:]):
        return
    try:
        lines = _reasoned("".join(_logical_lines(everything)))
    except NotRun as why:
        yield Note(f"The defined classes were not classified: {why}.")
        return
    if lines is None:
        yield Fault(0, "HermiT finds that the ontology contradicts itself, so nothing was inferred from it")
        return
    stated, count = DiGraph((x.subject, x.object) for x in everything if x.predicate.value in UPWARD), 0
    for child, link, parent in sorted((quad.triple for quad in to_quads(lines.splitlines(True))), key=str):
        if not isinstance(child, NamedNode) or not isinstance(parent, NamedNode):
            continue
        if parent.value == f"{OWL}Nothing":
            yield Fault(0, f"HermiT finds that nothing can belong to the class {child}")
        elif link.value in (TYPE, SUBCLASS) or (link.value == EQUIVALENT and parent in defined - {child}):
            circular = link.value == EQUIVALENT and child in defined and child.value < parent.value
            if not parent.value.startswith(OWL) and not circular and not _reaches(stated, child, parent):
                count += 1
                yield child, parent
    yield Note(
        f"HermiT classified {len(defined):,} defined class{'es' * (len(defined) != 1)}, and inferred {count:,} IsA."
    )


def _reaches(stated: "DiGraph[Node]", child: Node, parent: Node) -> bool:
    return child in stated and parent in stated and has_path(stated, child, parent)


def _reasoned(content: str) -> str | None:
    def watch(seconds: float) -> None:
        if seconds > SECONDS:
            raise NotRun(f"HermiT took over {SECONDS} seconds")

    if not shutil.which("java"):
        raise NotRun(NO_JAVA)
    try:
        with Child(inferences, quiet=True) as child:
            return child.call(content, watch=watch)
    except Died:
        raise NotRun("the reasoner ended without an answer") from None


def _logical_lines(statements: list[Statement]) -> Iterator[str]:
    """The axioms alone. Annotations, and figures or edges stated straight of a class, are none."""
    types = defaultdict[Node, set[str]](set)
    for each in (each for each in statements if each.predicate.value == TYPE):
        types[each.subject].add(each.object.value.removeprefix(OWL))
    for _, subject, predicate, value in statements:
        if predicate.value == f"{OWL}onProperty" and not types[value]:
            types[value].add("ObjectProperty")
            yield from [f"{value} <{TYPE}> <{OWL}ObjectProperty> .\n"] * is_keepable(f"{subject} {predicate} {value}")
    blanks: dict[Node, str] = {}
    for _, subject, predicate, value in statements:
        if types[subject] & {"Ontology", "Axiom", "AnnotationProperty"} or predicate.value in ANNOTATIONS:
            continue
        is_axiom = predicate.value.startswith((RDF, RDFS, OWL)) or isinstance(subject, BlankNode)
        is_fact = bool(types[predicate] & {"ObjectProperty", "DatatypeProperty"}) and "Class" not in types[subject]
        if predicate.value == TYPE and value.value.startswith(WF):
            continue
        terms = (
            blanks.setdefault(n, f"_:n{len(blanks)}") if isinstance(n, BlankNode) else str(n)
            for n in (subject, predicate, value)
        )
        if (is_axiom or is_fact) and is_keepable(triple := " ".join(terms)):
            yield f"{triple} .\n"
