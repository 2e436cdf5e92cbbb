"""The history's summaries and the editor's refusals, without the notation of the command line."""

import re

from whyfeel.core.facts import PARTS_OF_SPEECH
from whyfeel.core.ontology import RELATIONS
from whyfeel.workspace.notation import as_shown

READS = {name: relation.reads for name, relation in RELATIONS.items()}
READS |= {"Evokes": "evokes", "SaidAs": "is said as", "AppraisedAs": "is judged"}
_MARK = re.compile(r"(?<=[\w)]{2})/([nvar])(?![\w/-])(:?)")
_RELATION = re.compile(rf"(?<=[^\s,.] )({'|'.join(READS)})\b")


def in_words(message: str) -> str:
    """`gross/a IsA <crop>` → `gross is a kind of (any crop)`. A figure keeps its part of speech."""
    text = _MARK.sub(lambda mark: f" ({PARTS_OF_SPEECH[mark[1]]}):" if mark[2] else "", message)
    text = re.sub(r"kb/(\w+)/[\w-]+\.yaml", r"whyfeel’s \1", _RELATION.sub(lambda name: READS[name[0]], text))
    return re.sub(r"(?<!\S)<[a-z ]{3,}>(?![^\s,.:;\"”|])|(?<=\w)\|(?=\w)", _shown, text).replace("phrasing", "wording")


def told(summary: str) -> str:
    """`set the situation X; add the concept X; add X IsA loss` → `Add the situation X; X is a kind of loss`."""
    text = summary
    for name in re.findall(r"add the concept ([^;]+)", summary):  # a lone wording is only the name in base forms
        wording = re.compile(rf'; add the phrasing "[^"]+" to {re.escape(name)}(?=;|$)')
        text = wording.sub("", text) if len(wording.findall(text)) == 1 else text
    text = re.sub(r"set the situation ([^;]+); add the concept \1(?=;|$)", r"add the situation “\1”", text)
    text = re.sub(
        r"\b(add|remove) (?=[^;]*? [A-Z]\w+ )(?!the (?:concept|phrasing|situation|rule|\w*example))",
        r"\1 the fact: ",
        text,
    )
    text = in_words(text)
    return text[:1].upper() + text[1:]


def _shown(found: re.Match[str]) -> str:
    return "/" if found[0] == "|" else as_shown(found[0])
