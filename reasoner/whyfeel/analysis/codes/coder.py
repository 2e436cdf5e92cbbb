"""Gives a text its codes, each with the words that it rests on and the polarity of just those words."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from whyfeel.analysis.codes.matches import Likener, Match
from whyfeel.analysis.codes.parts import Part, parts
from whyfeel.analysis.codes.settings import settings
from whyfeel.analysis.compose.piece import Piece
from whyfeel.analysis.ground.grounder import Grounded, Mention
from whyfeel.analysis.mapping.mapper import Mapper
from whyfeel.core.proof import Coding
from whyfeel.core.result import Code


class Coded(NamedTuple):
    codes: tuple[Code, ...] = ()
    codings: tuple[Coding, ...] = ()


class Coder:
    def __init__(self, likener: Likener, mapper: Mapper, weighing: Collection[str]) -> None:
        """`weighing` are the rules that weigh one part of a text against another, which say nothing of either."""
        self.likener, self._mapper, self._weighing = likener, mapper, weighing

    def code(self, texts: Sequence[Grounded], evidence: Sequence[Sequence[Piece]]) -> Iterator[Coded]:
        cuts = [parts(text.sentences) for text in texts]
        for cut, text, pieces in zip(cuts, self.likener.prepare(texts, cuts), evidence, strict=True):
            given = chosen(self.likener.matches(text))
            found = [self._found(match, _reach(match, given, cut), cut, pieces) for match in given]
            yield Coded(tuple(code for code, _ in found), tuple(coding for _, coding in found))

    def _found(self, match: Match, reach: range, cut: Sequence[Part], pieces: Sequence[Piece]) -> tuple[Code, Coding]:
        first, last, code = cut[reach[0]], cut[reach[-1]], match.code
        start, end = (first.sentence, first.words[0].i), (last.sentence, last.words[-1].i)
        inside = [at for at, each in enumerate(pieces) if _lies_in(each.mention, start, end)]
        skipped = self._weighing if len(reach) < len(cut) else ()
        polarity = self._mapper.figures([pieces[at].without(skipped) for at in inside], 0).polarity
        parents = tuple(self.likener.codes[each].name for each in code.above)
        found = Code(code.name, match.degree, first.words[0].start, last.words[-1].end, polarity, parents)
        unused = tuple(dict.fromkeys(step.rule for at in inside for step in pieces[at].steps if step.rule in skipped))
        if match.phrase:
            return found, Coding(code.concept, match.phrase.text, match.phrase.source, None, None, (*inside,), unused)
        assert match.nearest
        example, likeness = match.nearest
        return found, Coding(code.concept, example.text, example.source, likeness, match.fit, (*inside,), unused)


def chosen(matches: Sequence[Match]) -> list[Match]:
    """Those that reach their bar, less any that is far behind another for the same words, or above one that stays."""
    share, passed = settings().share_of_a_rival, [each for each in matches if each.phrase or each.fit >= 1]

    def outdoes(other: Match, match: Match) -> bool:
        same = other.part == match.part or match.whole
        if other.code.concept in match.code.above:  # it learns from its children's examples, so fits whatever they do
            return same and not match.settled and other.likeness > match.likeness
        return same and not match.settled and match.fit < share * other.fit

    staying = [match for match in passed if not any(outdoes(other, match) for other in passed)]
    return [match for match in staying if not any(match.code.concept in other.code.above for other in staying)]


def _reach(match: Match, given: Sequence[Match], cut: Sequence[Part]) -> range:
    """The best part, with the neighbours that go on with the same matter and that no other code has."""
    taken = {other.part for other in given if other.part != match.part}

    def is_open(at: int) -> bool:
        rival = any(other.fits[at] >= 1 and other.fits[at] > match.fits[at] for other in given)
        return at not in taken and not rival

    def goes_on(at: int) -> bool:
        return match.fits[at] >= 1 or (match.whole and match.fits[match.part] < 1)

    first = last = match.part
    while first and is_open(first - 1) and goes_on(first - 1):
        first -= 1
    while last + 1 < len(cut) and is_open(last + 1) and (goes_on(last + 1) or cut[last + 1].refers_back):
        last += 1
    return range(first, last + 1)


def _lies_in(mention: Mention, start: tuple[int, int], end: tuple[int, int]) -> bool:
    """A reading is of its whole clause, so it judges a part only if that is most of the clause."""
    words = range(mention.extent[0], mention.extent[1] + 1) if mention.extent else [mention.head]
    return 3 * sum(start <= (mention.sentence, at) <= end for at in words) >= 2 * len(words)
