"""The frequent words of a collection that the graph lacks, and that it would be of some use to teach."""

from collections.abc import Collection
from typing import NamedTuple

from whyfeel import saved
from whyfeel.core.affect import POLARITY
from whyfeel.workspace.changes import Change
from whyfeel.workspace.live import Live
from whyfeel.workspace.log import Entry
from whyfeel.workspace.statements import Drafter

MOST_WORDS, LOOKED_AT, TRIED, TEXTS_EACH, LONGEST_TRIED = 30, 1_000, 40, 3, 2_000


class Teachable(NamedTuple):
    word: str
    texts: int
    example: str


def teachable_words(live: Live, collection: saved.Collection, decided: Collection[str]) -> list[Teachable]:
    """Each is taught on trial, and listed only if that shows in one of its texts. In "on fleek", "fleek" would not."""
    state, lexicon = live.state(), saved.Collections(live).pipeline_for(collection).lexicon
    unknown = (each for each in collection.unknown_words(LOOKED_AT) if each.word not in decided)
    words = [each for each in unknown if not lexicon.knows(each.word)][:TRIED]
    if not words:
        return []
    draft, concepts, changes = Drafter(lexicon.knowledge), dict[str, set[str]](), list[Change]()
    for word, _ in words:
        changes += (taught := draft.set(word, polarity=-1))
        concepts[word] = {getattr(change, "concept", "") for change in taught}
    trial = live.pipeline_for(state.with_entry(Entry(domain=collection.domain), changes), collection.domain)
    found = []
    for word, rows in words:
        for item in collection.items(rows[:TEXTS_EACH]):
            assert item.result.proof
            start = next(each.start for each in item.result.proof.unknown if each.term == word)
            text = item.record.text[max(0, start - LONGEST_TRIED // 2) : start + LONGEST_TRIED // 2]
            [result] = trial.analyze([text], proofs=True)
            evidence = result.proof.evidence if result.proof else ()
            if any(each.concept in concepts[word] and each.contribution.get(POLARITY) for each in evidence):
                found.append(Teachable(word, len(rows), text))
                break
    return found[:MOST_WORDS]
