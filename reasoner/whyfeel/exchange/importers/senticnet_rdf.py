"""SenticNet's RDF/XML and OntoSenticNet, which give a concept the same properties under different namespaces."""

import re
from collections import defaultdict
from collections.abc import Iterator

from whyfeel.core.affect import POLARITY
from whyfeel.core.emotion_models import emotion_model
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import Format, Item, each_line
from whyfeel.exchange.importers.safe_rdf import local_name, rdf_format, read_statements
from whyfeel.exchange.importers.senticnet import HOURGLASSES, sentic_rating

NAMESPACE = re.compile(r"""(?:xmlns[:\w]*=["']|prefix\s+\w*:\s*<)(?:https?://sentic\.net|urn:absolute:ontosenticnet)""")


def _read(source: ImportFile) -> Iterator[Item]:
    wanted = {
        "text",
        POLARITY,
        "intensity",
        *(name for model in HOURGLASSES for name in emotion_model(model).dimensions),
    }
    concepts: dict[str, dict[str, str]] = defaultdict(dict)
    lines: dict[str, int] = {}
    holders: dict[str, str] = {}
    for line, subject, predicate, value in read_statements(source, lenient=True):
        name = local_name(predicate.value).removeprefix("api").lower()
        if name in (POLARITY, "sentics") and not hasattr(value, "datatype"):
            holders[value.value] = subject.value  # some releases keep the figures in a node below the concept
        elif name in wanted:
            concept = holders.get(subject.value, subject.value)
            concepts[concept][POLARITY if name == "intensity" else name] = value.value
            lines.setdefault(concept, line)
    for node, concept in holders.items():
        if node in concepts and node != concept:
            concepts[concept] |= concepts.pop(node)
            lines.setdefault(concept, lines[node])
    return each_line(((lines[iri], {"text": local_name(iri)} | values) for iri, values in concepts.items()), _concept)


def _concept(line: int, values: dict[str, str]) -> Iterator[Item]:
    model = max(map(emotion_model, HOURGLASSES), key=lambda model: len(values.keys() & model.dimensions))
    if figures := {name: values[name] for name in (POLARITY, *model.dimensions) if name in values}:
        yield sentic_rating(line, values["text"], model, figures)


FORMAT = Format("SenticNet in RDF", lambda source: bool(rdf_format(source) and NAMESPACE.search(source.head)), _read)
