"""The changes that make a code, teach it or take it away. A code's concept is its name and a mark: `delay (code)`."""

from collections.abc import Iterable, Iterator
from unicodedata import normalize

from whyfeel.core.facts import CODE
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.codebook import codebook
from whyfeel.workspace import changes as c
from whyfeel.workspace.naming import code_concept, plain
from whyfeel.workspace.validate import LONGEST_EXAMPLE, Problem, Refused, unknown


def as_example(text: str) -> str:
    """Any text, on one line. A long one is cut, well past where the encoder stops reading."""
    letters = (each if each.isprintable() or each == "\u200d" else " " for each in text[: 4 * LONGEST_EXAMPLE])
    line = " ".join(normalize("NFC", "".join(letters)).split())
    return line if len(line) <= LONGEST_EXAMPLE else line[:LONGEST_EXAMPLE].rsplit(" ", 1)[0]


def spelt(name: str) -> str:
    return " ".join(normalize("NFC", name).split()).removesuffix(CODE).rstrip(" ,;:")


def existing_code(knowledge: Knowledge, name: str) -> str:
    codes = knowledge.overlay.codes
    if code_concept(name) not in codes:
        none = f"There is no code called {name!r:.100}, nor any other. Import a codebook."
        raise Refused([Problem(0, unknown("code", name, codes.values()) if codes else none)])
    return code_concept(name)


def define_code(
    knowledge: Knowledge,
    name: str,
    examples: Iterable[str] = (),
    counterexamples: Iterable[str] = (),
    phrases: Iterable[str] = (),
    parent: str = "",
) -> list[c.Change]:
    """Whatever of this the knowledge lacks. The code and its parent are made if they are new."""
    concept, changes = code_concept(name), list[c.Change]()
    for each in filter(None, (name, parent)):
        if code_concept(each) not in knowledge.overlay.codes:
            changes.append(c.AddCode(code_concept(each), spelt(each)))
    if parent and code_concept(parent) not in (edge.object for edge in knowledge.graph.edges_from(concept)):
        changes.append(c.AddEdge(concept, "IsA", code_concept(parent)))
    shown = {as_example(text): False for text in examples} | {as_example(text): True for text in counterexamples}
    held = {each[1:3] for each in knowledge.overlay.examples if each.concept == concept}
    changes += [c.AddExample(concept, *each) for each in shown.items() if each not in held]
    said = {each.text for each in knowledge.overlay.phrasings if each.concept == concept}
    return changes + [c.AddPhrasing(concept, t, True) for t in dict.fromkeys(map(plain, phrases)) if t not in said]


def without_code(knowledge: Knowledge, concept: str) -> Iterator[c.Change]:
    """All that defines it goes too, so that a new code of the same name starts afresh."""
    code, graph = codebook(knowledge)[concept], knowledge.graph
    yield from (c.RemoveExample(concept, each.text) for each in (*code.examples, *code.counterexamples))
    yield from (c.RemovePhrasing(concept, each.text) for each in code.phrases)
    yield from (c.RemoveEdge(*edge[:3]) for edge in (*graph.edges_from(concept), *graph.edges_to(concept)))
    yield c.RemoveConcept(concept)
