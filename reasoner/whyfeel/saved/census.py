"""What is settled once for all the texts of a collection, whatever is asked of it: copies, names and issues."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from whyfeel.analysis.attribution.catalogue import Catalogue
from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.facts import fold
from whyfeel.core.host import no_collection
from whyfeel.saved.about import About
from whyfeel.saved.briefs import Brief
from whyfeel.saved.copies import Copy, find_copies
from whyfeel.saved.issues import Issues
from whyfeel.saved.subjects import Vocabulary


class Census:
    """Each part is worked out when it is first wanted. Until `hold` is called, briefs are read anew each time."""

    def __init__(
        self, briefs: Callable[[], Iterable[Brief]], columns: Sequence[str], pipeline: Callable[[], Pipeline]
    ) -> None:
        self._read, self.columns, self._pipeline = briefs, columns, pipeline
        self._held: list[Brief] | None = None

    def briefs(self) -> Iterable[Brief]:
        return self._read() if self._held is None else self._held

    def hold(self) -> list[Brief]:
        if self._held is None:
            with no_collection():
                self._held = list(self._read())
        return self._held

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self._pipeline().lexicon)

    @cached_property
    def copies(self) -> dict[int, Copy]:
        return find_copies(self.briefs(), self.columns)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.briefs(), self.catalogue)

    @cached_property
    def issues(self) -> Issues:
        return Issues(self.briefs(), self.vocabulary, self.copies)

    def about(self, name: str) -> About:
        is_thing = bool(self.catalogue.standing(f"{fold(name)}/n").topic)
        return About(name, self.catalogue, () if is_thing else self.situations_in(name))

    def situations_in(self, words: str) -> list[str]:
        """Those that some words are a way of saying, as "lost luggage" is of `luggage is lost`."""
        known = self.catalogue.lexicon.knowledge.situations
        if len(words.split()) < 2 or fold(words) in known:
            return []
        (result,) = self._pipeline().analyze([words], proofs=True)
        matched = [each for each in result.proof.evidence if each.phrasing] if result.proof else []
        return [each.concept for each in matched if each.concept in known]
