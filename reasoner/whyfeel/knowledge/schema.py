"""The ontology as lines of N-Triples."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from pyoxigraph import BlankNode, RdfFormat, parse

from whyfeel.core.affect import CHANNELS
from whyfeel.core.folders import data_folder
from whyfeel.knowledge.iris import OWL, RDFS, WF, XSD, channel_iri
from whyfeel.knowledge.ntriples import TYPE


def schema_lines(names: Iterable[str] | None = None) -> Iterator[str]:
    """These files of ontology/, or all but the SHACL shapes, and a property for each emotion's strength."""
    folder = data_folder("ontology")
    for name in names or sorted(path.name for path in folder.glob("*.ttl") if "shapes" not in path.name):
        blanks: dict[object, str] = {}
        for quad in parse(path=folder / name, format=RdfFormat.TURTLE):
            terms = (
                blanks.setdefault(t, f"_:{name.partition('.')[0]}{len(blanks)}") if isinstance(t, BlankNode) else str(t)
                for t in quad.triple
            )
            yield " ".join(terms) + " .\n"
    for emotion in CHANNELS[1:]:
        strength = f"<{channel_iri(emotion)}>"
        yield f"{strength} {TYPE} <{OWL}DatatypeProperty> .\n"
        yield f"{strength} <{RDFS}domain> <{WF}Concept> .\n"
        yield f"{strength} <{RDFS}range> <{XSD}decimal> .\n"
        yield f"{strength} <{WF}strengthOf> <{WF}{emotion}> .\n"


@cache
def schema_terms() -> frozenset[str]:
    """The names in `wf:`."""
    return frozenset(re.findall(rf"<{re.escape(WF)}(\w+)>", "".join(schema_lines())))
