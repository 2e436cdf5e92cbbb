"""Has HermiT, through owlready2, classify the ontology together with the taxonomy of concepts.

Concepts are handed over as classes. One with a single parent can be unsatisfiable only if that parent is, so HermiT
sees those where two lines of descent meet, and everything above them.
"""

import io
import shutil
from collections.abc import Iterator
from itertools import chain

import numpy as np

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.ontology import KINDS
from whyfeel.knowledge.iris import BASE, CONCEPT, OWL, RDFS, WF, escape, unescape
from whyfeel.knowledge.ntriples import TYPE
from whyfeel.knowledge.schema import schema_lines
from whyfeel.workspace.checks.taxonomy import A_SITUATION, Taxonomy, reached

MOST_CLASSES = 50_000
NO_JAVA = "Java was not found. Install a Java runtime to include it"
SUBCLASS = f"<{RDFS}subClassOf>"


class NotRun(WhyfeelError):
    """Why the reasoner could not be asked."""


def reason(taxonomy: Taxonomy) -> tuple[int, list[str]]:
    """How many concepts were classified, and the faults."""
    if not shutil.which("java"):
        raise NotRun(NO_JAVA)
    size, edges = len(taxonomy.graph.names), taxonomy.edges
    roots = np.concatenate(list(taxonomy.roots.values()))
    meeting = np.flatnonzero(np.bincount(np.concatenate([edges[:, 0], roots]), minlength=size) > 1)
    wanted = reached(edges, meeting, size)
    if (count := int(wanted.sum())) > MOST_CLASSES:
        raise NotRun(f"it would have to classify {count:,} concepts, and the limit is {MOST_CLASSES:,}")
    return count, _hermit(chain(schema_lines(), _class_lines(taxonomy, set(np.flatnonzero(wanted).tolist()))))


def _class_lines(taxonomy: Taxonomy, rows: set[int]) -> Iterator[str]:
    nodes = {row: f"<{CONCEPT}{escape(taxonomy.graph.names[row])}>" for row in rows}
    yield from (f"{node} {TYPE} <{OWL}Class> .\n" for node in nodes.values())
    yield from (f"{nodes[a]} {SUBCLASS} {nodes[b]} .\n" for a, b in taxonomy.edges.tolist() if a in rows)
    classes = {kind.reads: kind.name for kind in KINDS.values()} | {A_SITUATION: "Situation"}
    for kind, roots in taxonomy.roots.items():
        yield from (f"{nodes[row]} {SUBCLASS} <{WF}{classes[kind]}> .\n" for row in roots.tolist() if row in rows)


def _hermit(lines: Iterator[str]) -> list[str]:
    # Everything goes in as one ontology: owlready2 would fetch whatever another one imports.
    found = inferences(
        "".join(line for line in lines if f"<{OWL}imports>" not in line and f"<{OWL}Ontology>" not in line)
    )
    if found is None:
        return ["The ontology contradicts itself."]
    empty = sorted(line.split()[0][1:-1] for line in found.splitlines() if line.endswith(f"<{OWL}Nothing> ."))
    return [f"Nothing can belong to the class {unescape(iri.removeprefix(CONCEPT))}." for iri in empty]


def inferences(content: str) -> str | None:
    """What HermiT adds to an ontology, both in N-Triples; None if it contradicts itself. It must import no other."""
    import owlready2

    world, output = owlready2.World(), io.BytesIO()
    try:
        world.get_ontology(f"{BASE}check").load(fileobj=io.BytesIO(content.encode()), format="ntriples")
        with (inferred := world.get_ontology(f"{BASE}inferred")):
            owlready2.sync_reasoner_hermit(world, debug=0, ignore_unsupported_datatypes=True)
        inferred.save(output, "ntriples")
        return output.getvalue().decode()
    except owlready2.OwlReadyInconsistentOntologyError:
        return None
    except owlready2.OwlReadyJavaError as error:
        raise NotRun(f"Java failed: {' '.join(str(error).split()):.300}") from None
    except (owlready2.OwlReadyError, TypeError) as error:
        raise NotRun(f"owlready2 could not read it: {' '.join(str(error).split()):.300}") from None
    finally:
        world.close()
