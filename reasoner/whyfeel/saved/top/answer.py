"""A question put to a collection, with all that `top`, the report and the workbench answer it by."""

from dataclasses import replace
from functools import cached_property

from whyfeel.core.errors import WhyfeelError
from whyfeel.saved.briefs import Brief
from whyfeel.saved.census import Census
from whyfeel.saved.collection import Collection
from whyfeel.saved.dates import AmbiguousDates, Dates, read_dates, says_when_written
from whyfeel.saved.search import Query, search
from whyfeel.saved.timeline import Timeline, timeline
from whyfeel.saved.top.clusters import Cluster, Clusters, find_clusters
from whyfeel.saved.top.ranking import Ranking, rank


class Answer:
    """Its texts are those that `find` gives, with copies counted once unless the query says otherwise.

    A query's `side` chooses among their issues and leaves the texts, so a share is always of them all.
    """

    def __init__(self, collection: Collection, census: Census, query: Query) -> None:
        self.collection, self.census, self.query = collection, census, query
        census.hold()
        self.found = search(collection, census, replace(query, side=None, copies=query.copies or "once"))
        self.briefs = self.found.briefs()
        self.texts = [brief for brief in self.briefs if brief.status == "ok"]
        self.dates: Dates | None = None
        self.unclear_dates: AmbiguousDates | None = None
        try:
            self.dates = read_dates(collection, census.hold(), query.date_column, query.date_order, says_when_written)
        except AmbiguousDates as error:
            self.unclear_dates = error

    @cached_property
    def timeline(self) -> Timeline | None:
        return timeline(self.texts, self.dates) if self.dates else None

    def values(self, column: str) -> dict[int, object]:
        column = self.collection.column(column)
        return {brief.row: self.collection.value(brief, column) for brief in self.briefs}

    def ranking(self, by: str | None = None) -> Ranking:
        values = None if by is None else self.values(by)
        return rank(self.texts, self.census.issues, side=self.query.side, values=values, timeline=self.timeline)

    @cached_property
    def all_clusters(self) -> Clusters:
        return find_clusters(self.census, self.collection.dismissed())

    def clusters(self, unplaced: list[Brief]) -> Clusters:
        return self.all_clusters.among(unplaced) if unplaced else Clusters([], False)

    def cluster(self, number: int) -> Cluster:
        if found := next((each for each in self.all_clusters.found if each.number == number), None):
            return found
        raise WhyfeelError(f"{self.collection.name} has no cluster {number}. An update may have renumbered them.")
