"""Which saved texts an edit would change.

A preview has to come while the expert waits, so it reads a few hundred texts, first those that mention what the edit
touches, and says how many it read. A job reads them all.
"""

import heapq
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from pydantic import BaseModel

from whyfeel.core.context import InContext
from whyfeel.core.facts import fold, term
from whyfeel.engine import Engine
from whyfeel.knowledge.phrasings import steps
from whyfeel.server.jobs import Progress
from whyfeel.server.tasks import FEW_TEXTS, MOST_LISTED
from whyfeel.workspace.changes import AddExample, AddPhrasing, concepts_of
from whyfeel.workspace.preview import Preview
from whyfeel.workspace.state import State

MOST_CHARACTERS = 60_000


class Trial(BaseModel):
    total: int
    checked: int
    changed: int
    moved: int
    texts: list[dict[str, Any]]


class Candidate(NamedTuple):
    likelihood: int
    collection: str
    row: int
    text: str


def quick_trial(engine: Engine, preview: Preview) -> Trial:
    chosen, room = [], MOST_CHARACTERS
    for candidate in heapq.nlargest(FEW_TEXTS, _candidates(engine, preview), key=lambda each: each.likelihood):
        if len(candidate.text) <= room:
            chosen.append(candidate)
            room -= len(candidate.text)
    contexts = {
        (collection.name, item.row): item.context
        for collection in engine.collections.all()
        for item in collection.items(each.row for each in chosen if each.collection == collection.name)
    }
    differences = preview.results(InContext.of(each.text, contexts[each.collection, each.row]) for each in chosen)
    listed = [(each, chosen[each.row - 1]) for each in differences.changed[:MOST_LISTED]]
    return Trial(
        total=sum(collection.size for collection in engine.collections.all()),
        checked=len(chosen),
        changed=len(differences.changed),
        moved=differences.moved,
        texts=[each.to_dict() | {"collection": place.collection, "row": place.row} for each, place in listed],
    )


def full_trial(proposed: State, engine: Engine, progress: Progress) -> dict[str, Any]:
    collections = engine.collections.all()
    trial = Trial(total=sum(each.size for each in collections), checked=0, changed=0, moved=0, texts=[])
    for name in (collection.name for collection in collections):
        found = engine.collections.preview(name, proposed, progress=lambda n: progress(trial.checked + n, trial.total))
        trial.checked += found.total
        trial.changed += len(found.changed)
        trial.moved += found.moved
        trial.texts += [
            each.to_dict() | {"collection": name} for each in found.changed[: MOST_LISTED - len(trial.texts)]
        ]
    return trial.model_dump()


def _candidates(engine: Engine, preview: Preview) -> Iterator[Candidate]:
    words = {term(name) for change in preview.changes for name in concepts_of(change)}
    words |= {change.text for change in preview.changes if isinstance(change, AddPhrasing)}
    lexicon = preview.pipelines[1].lexicon
    wordings = [steps(each.text, lexicon.language) for each in preview.changes if isinstance(each, AddPhrasing)]
    wanted = {key for places in wordings for keys in places for key in keys} - lexicon.language.function_words

    @cache
    def answers(word: str) -> set[str]:
        """The keys of a new wording that this word could stand for, in any inflection."""
        noun = lexicon.lemma(word, "n", True)
        return wanted.intersection((word, noun, lexicon.lemma(word, "v", True), *lexicon.classes(noun)))

    words |= {
        word
        for each in preview.changes
        if isinstance(each, AddExample)
        for word in fold(each.text).split()
        if len(word) > 4
    }
    touched = {name for shift in preview.concepts for name in (shift.concept, term(shift.concept))} | words
    for collection in engine.collections.all():
        for brief in collection.briefs() if collection.domain == engine.live.domain else ():
            text = fold(brief.text)
            likelihood = any(word in text for word in words) + (not touched.isdisjoint(brief.terms))
            likelihood += len(set[str]().union(*map(answers, re.findall(r"\w+", text)))) if wanted else 0
            yield Candidate(likelihood, collection.name, brief.row, brief.text)
