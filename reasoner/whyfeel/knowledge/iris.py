"""The one place that mints IRIs.

A word's main sense has the plain IRI, so `knife/n` is `c:knife` and `happy/a` is `c:happy`. Its other senses carry
their part of speech, as in `c:knife.v`, and their label if they have one, as in `c:mouse.n.device`. A shipped sense
always comes before a user's, so no edit renames what ships.
"""

from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

from whyfeel.core.facts import split_label, split_name

if TYPE_CHECKING:
    from whyfeel.knowledge.base import Knowledge

BASE = "http://whyfeel.example/"
WF, CONCEPT, COLLECTION = f"{BASE}ontology#", f"{BASE}concept/", f"{BASE}collection/"
EDGE, FIGURE, SOURCE, EDIT = f"{BASE}edge/", f"{BASE}figure/", f"{BASE}source/", f"{BASE}edit/"
COLUMN, KNOWLEDGE = f"{BASE}column/", f"{BASE}knowledge"
"""`KNOWLEDGE` names the default graph in FROM."""
NOTHING = f"{BASE}nothing"
"""A graph that is always empty."""
RDF, RDFS = "http://www.w3.org/1999/02/22-rdf-syntax-ns#", "http://www.w3.org/2000/01/rdf-schema#"
OWL, XSD = "http://www.w3.org/2002/07/owl#", "http://www.w3.org/2001/XMLSchema#"
DCTERMS, PROV = "http://purl.org/dc/terms/", "http://www.w3.org/ns/prov#"
SKOS = "http://www.w3.org/2004/02/skos/core#"
PREFIXES = {
    "wf": WF,
    "c": CONCEPT,
    "collection": COLLECTION,
    "column": COLUMN,
    "rdf": RDF,
    "rdfs": RDFS,
    "owl": OWL,
    "xsd": XSD,
    "dcterms": DCTERMS,
    "skos": SKOS,
}
SENSE_ORDER = ("n", "", "a", "v", "r")
ANY_KIND = "any"


def escape(text: str) -> str:
    """Any text as one segment of an IRI. A space becomes an underscore, and no dot is left."""
    return quote(text, safe=" ", errors="replace").replace("_", "%5F").replace(".", "%2E").replace(" ", "_")


def unescape(segment: str) -> str:
    return unquote(segment.replace("_", " "))


def split_iri(iri: str) -> tuple[str, str]:
    """Its namespace and the rest."""
    at = max(map(iri.rstrip("/#").rfind, "#/:")) + 1
    return iri[:at], iri[at:]


def wordnet_iri(synset: str) -> str:
    """Princeton's, for a synset of WordNet 3.0 such as `02084071-n`."""
    return f"http://wordnet-rdf.princeton.edu/pwn30/{synset}"


def conceptnet_iri(word: str) -> str:
    return "http://conceptnet.io/c/en/" + quote(word.replace(" ", "_"), safe="'")


def channel_iri(channel: str) -> str:
    """The property that holds a concept's figure: `wf:polarity`, `wf:fearStrength`."""
    return WF + (channel if channel == "polarity" else f"{channel}Strength")


def collection_iri(name: str) -> str:
    return COLLECTION + quote(name, safe="")


def edge_iri(subject_iri: str, relation: str, object_iri: str) -> str:
    return f"{EDGE}{subject_iri.removeprefix(CONCEPT)}/{relation}/{object_iri.removeprefix(CONCEPT)}"


class ConceptIris:
    """Concepts' names to their IRIs and back, within one state of the knowledge."""

    def __init__(self, knowledge: "Knowledge") -> None:
        self._layers = knowledge.shipped.graph.index, knowledge.graph.index
        self._minted: dict[str, str] = {}

    def iri(self, concept: str) -> str:
        if concept not in self._minted:
            usual, label = split_label(concept)
            word, kind = split_name(usual)
            mark = "" if self._main_sense(word) in (concept, None) else f".{kind or ANY_KIND}"
            mark = f".{kind}.{escape(label)}" if label else mark
            self._minted[concept] = CONCEPT + escape(word) + mark
        return self._minted[concept]

    def name(self, iri: str) -> str | None:
        """The concept that an IRI stands for, which need not exist; None for an IRI outside `c:`."""
        if not iri.startswith(CONCEPT):
            return None
        parts = iri.removeprefix(CONCEPT).split(".")
        if len(parts) == 3 and all(parts) and parts[1] in SENSE_ORDER:
            return f"{unescape(parts[0])} ({unescape(parts[2])})/{parts[1]}"
        segment, dot, kind = iri.removeprefix(CONCEPT).rpartition(".")
        if dot and kind and kind in (*SENSE_ORDER, ANY_KIND):
            return unescape(segment) + ("" if kind == ANY_KIND else f"/{kind}")
        word = unescape(iri.removeprefix(CONCEPT))
        return self._main_sense(word) or word

    def _main_sense(self, word: str) -> str | None:
        for index in self._layers:
            for kind in SENSE_ORDER:
                if (name := f"{word}/{kind}" if kind else word) in index:
                    return name
        return None
