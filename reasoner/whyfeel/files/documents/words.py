"""The words by which a document is cut, as kb/language/documents.yaml lists and explains them."""

from dataclasses import dataclass
from functools import cache

from whyfeel.core.folders import data_folder
from whyfeel.core.yamlfile import read_yaml


@dataclass(frozen=True)
class DocumentWords:
    divisions: frozenset[str]
    lone_divisions: frozenset[str]
    numbers: frozenset[str]
    not_speakers: frozenset[str]
    roles: frozenset[str]
    notices: frozenset[str]
    speech_verbs: frozenset[str]
    not_messages: frozenset[str]
    addressee: frozenset[str]
    shortened: frozenset[str]


@cache
def document_words() -> DocumentWords:
    own, grammar = (
        read_yaml(data_folder("kb") / "language" / name, f"kb/language/{name}").fields()
        for name in ("documents.yaml", "grammar.yaml")
    )
    lists = {name.replace(" ", "_"): frozenset(node.split()) for name, node in own.items() if name != "source"}
    lists["shortened"] |= {*grammar["abbreviations"].split(), *grammar["joiners"].split()}
    return DocumentWords(**lists)
