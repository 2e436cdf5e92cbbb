"""Collections: analysed texts that are kept in the workspace, to be questioned. docs/collections.md is the manual."""

from whyfeel.core.differences import Difference, Differences
from whyfeel.saved.collection import Collection, Item
from whyfeel.saved.library import Collections
from whyfeel.saved.search import Found, Match, Query

__all__ = ["Collection", "Collections", "Difference", "Differences", "Found", "Item", "Match", "Query"]
