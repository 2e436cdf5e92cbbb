"""The issues of a saved collection, and the clusters of what is left over."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel

from whyfeel.report.measures.sources import holds_documents
from whyfeel.saved.issues import OTHER
from whyfeel.server.api.collections import LONGEST_SHOWN, Filters, Swapped, Words
from whyfeel.server.context import Asked, NamedCollection, TheEngine, queued

router = APIRouter(prefix="/collections", tags=["Collections"])


class Naming(Asked):
    code: str
    """A new code, or the code or issue to merge the cluster into."""
    author: str | None = None


class Top(BaseModel):
    texts: int
    found: int
    issues: list[dict[str, Any]]
    """As `whyfeel top --format json` gives them."""
    unplaced: int
    negative: int
    unclear_dates: str | None
    """What must be asked before change over time can be shown."""
    documents: bool
    """Whether the collection holds books, articles or conversations, which complain of and praise little."""


class Leftovers(BaseModel):
    summary: str
    clusters: list[dict[str, Any]]
    dismissed: list[int]
    names: list[str]
    """What a cluster could be merged into."""


@router.get("/{name}/top", dependencies=queued("collections"))
def rank_issues(
    collection: NamedCollection,
    engine: TheEngine,
    query: Filters,
    swaps: Swapped,
    by: Words = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 50,
) -> Top:
    """What the texts that pass every filter complain of and praise, commonest first."""
    answer = engine.collections.ask(collection.name, query)
    ranking = answer.ranking(by or None)
    return Top(
        texts=len(answer.texts),
        found=len(ranking.issues),
        issues=[_shortened(issue.to_dict(swaps)) for issue in ranking.issues[:limit]],
        unplaced=len(ranking.unplaced),
        negative=ranking.negative,
        unclear_dates=answer.unclear_dates.question if answer.unclear_dates else None,
        documents=holds_documents(collection, answer.census.hold()),
    )


@router.get("/{name}/clusters", dependencies=queued("collections"))
def list_clusters(collection: NamedCollection, engine: TheEngine, query: Filters) -> Leftovers:
    """The clusters among the negative texts that raise no known issue."""
    from whyfeel.saved.top.render import describe_unplaced

    answer = engine.collections.ask(collection.name, query)
    clusters = answer.clusters((ranking := answer.ranking()).unplaced)
    return Leftovers(
        summary=describe_unplaced(ranking, clusters),
        clusters=[_shortened(each.to_dict()) for each in clusters.found],
        dismissed=sorted(set(collection.dismissed().values())),
        names=[issue.name for issue in ranking.issues[:200] if not issue.name.endswith(OTHER)],
    )


@router.post("/{name}/clusters/{number}/code", status_code=204, dependencies=queued("edits"))
def name_cluster(collection: NamedCollection, number: int, asked: Naming, engine: TheEngine) -> None:
    """Make a code of a cluster, as one edit. Update the collection to apply it."""
    engine.collections.name_cluster(collection.name, number, asked.code, author=asked.author)


@router.post("/{name}/clusters/{number}/dismissal", status_code=204, dependencies=queued("collections"))
def dismiss_cluster(collection: NamedCollection, number: int, engine: TheEngine) -> None:
    """Stop offering a cluster as a code."""
    engine.collections.dismiss(collection.name, number)


@router.delete("/{name}/clusters/{number}/dismissal", status_code=204, dependencies=queued("collections"))
def restore_cluster(collection: NamedCollection, number: int, engine: TheEngine) -> None:
    """Offer a dismissed cluster again."""
    engine.collections.dismiss(collection.name, number, restore=True)


def _shortened(data: dict[str, Any]) -> dict[str, Any]:
    for each in data["quotations"]:
        each["text"] = each["text"][:LONGEST_SHOWN] + "…" * (len(each["text"]) > LONGEST_SHOWN)
    return data
