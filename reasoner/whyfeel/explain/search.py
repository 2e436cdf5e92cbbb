"""Finds concepts from what somebody types: a name, a part of one, one of its wordings, or a near spelling."""

import heapq
import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from itertools import chain

from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.facts import headword, term
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.workspace.naming import Names, plain

CLOSE, SHORTEST_GUESSED = 0.78, 4


def search(typed: str, pipeline: Pipeline, most: int, *, situations: bool = False) -> dict[str, str]:
    """Concept → the wording by which it was found, or nothing if by its name. The likeliest come first."""
    knowledge, text, found = pipeline.knowledge, plain(typed), dict[str, str]()

    def wanted(name: str) -> bool:
        return knowledge.has(name) and (name in knowledge.situations or not situations)

    def rank(name: str) -> tuple[bool, bool, bool, int, str]:
        return not name.startswith(text), f" {text}" not in f" {name}", not knowledge.is_stated(name), len(name), name

    def take(pairs: Iterator[tuple[str, str]], limit: int) -> None:
        for name, wording in pairs if len(found) < limit else ():
            if wanted(name):
                found.setdefault(name, wording)
            if len(found) == limit:
                return

    if text:
        names = list(knowledge.situations if situations else knowledge.graph.names)
        holding = heapq.nsmallest(most, (name for name in names if text in name and wanted(name)), key=rank)
        take(((name, "") for name in chain(Names(knowledge).senses(typed), holding[: (most + 1) // 2])), most)
        take(_worded(text, pipeline), max(most - len(holding) // 4, 1))
        take(((name, "") for name in holding), most)
        take(((name, "") for name in _near(text, names, pipeline.lexicon, wanted)), most)
    return found


def _worded(text: str, pipeline: Pipeline) -> Iterator[tuple[str, str]]:
    """The wordings that match it as a text, then those that hold all its words."""
    lexicon, knowledge = pipeline.lexicon, pipeline.knowledge
    for mention in pipeline.grounder.ground(pipeline.parse([text])[0].sentences, every=True).mentions:
        if mention.phrasing:
            yield mention.concept, mention.phrasing
    words = [word for word in re.findall(r"[\w']+", text) if word not in lexicon.language.function_words]
    forms = [{word, *(lexicon.lemma(word, kind, True) for kind in "nv")} for word in words]
    phrasings = chain(knowledge.overlay.phrasings, knowledge.shipped.phrasings) if forms else ()
    likely = (each for each in phrasings if any(form in each.text for form in forms[0]))
    for each in sorted(likely, key=lambda each: len(each.text)):
        held = set(re.findall(r"[\w']+", each.text))
        stands = each[:2] not in knowledge.overlay.removed_phrasings and each.text != term(each.concept)
        if stands and all(not held.isdisjoint(choices) for choices in forms):
            yield each.concept, each.text


def _near(text: str, names: list[str], lexicon: Lexicon, wanted: Callable[[str], bool]) -> Iterator[str]:
    if len(text) < SHORTEST_GUESSED or lexicon.knows(text):
        return
    alike: dict[str, list[str]] = {}
    for name in names:
        if (name[0] == text[0] or name[1:3] == text[1:3]) and -3 < len(name) - len(text) < 5 and wanted(name):
            alike.setdefault(headword(name), []).append(name)
    yield from (name for word in get_close_matches(text, alike, 5, CLOSE) for name in alike[word])
