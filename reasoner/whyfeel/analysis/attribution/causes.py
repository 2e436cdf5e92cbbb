"""What caused the feeling that one piece of evidence tells of, and which words are worth giving as a cause."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from whyfeel.analysis.attribution.characters import Company
from whyfeel.analysis.attribution.clues import Clue, Router
from whyfeel.analysis.attribution.quotations import TAG
from whyfeel.analysis.attribution.routefile import Route
from whyfeel.analysis.ground.grounder import Grounded
from whyfeel.analysis.parse.paths import named_paths
from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.core.result import Span
from whyfeel.knowledge.character_words import character_words
from whyfeel.knowledge.language import Language
from whyfeel.knowledge.lexicon import Lexicon

FELT_IN = "felt in"


class Cause(NamedTuple):
    span: Span | None = None
    rule: str | None = None
    doubt: int = 2
    """0 where a rule found it, 1 where a rule of last resort did, 2 where there is none."""


class CauseFinder:
    def __init__(self, routes: tuple[Route, ...], lexicon: Lexicon) -> None:
        self._router, self._language = Router(routes), lexicon.language

    def find(self, company: Company, clue: Clue, grounded: Grounded, experiencer: Word | None) -> Cause:
        mention, sentence = clue.piece.mention, clue.sentence
        for route, [word, *_] in self._router.arrivals(clue):
            places = [each.i for each in named_paths("spans")[route.span].path.follow(sentence, word, mention.words)]
            if not (words := _unreported(company, clue, sentence.words[min(places) : max(places) + 1])):
                continue
            # "A relief to her" and "the anger of the crowd" say who, and not why.
            if (words[-1] is experiencer and experiencer.head == words[0].i) or words == [experiencer]:
                continue
            if len(words) == 1 and (place := grounded.antecedents.get((mention.sentence, words[0].i))):
                earlier = grounded.sentences[place[0]]
                words = earlier.words[earlier.phrase_start(earlier.words[place[1]]) : place[1] + 1]
            if len(words) == 1 and self._says_nothing(words[0], clue):
                continue
            if spoken := [each for each in _telling(words, clue, self._language) if _may_end(each)]:
                return Cause(Span(spoken[0].start, spoken[-1].end), route.id, int(route.last_resort))
        return Cause()

    def _says_nothing(self, word: Word, clue: Clue) -> bool:
        is_writer = not {"me", "my"}.isdisjoint(self._language.keys.get(word.form, ()))
        return is_writer or word is clue.word or word.tag in ("IN", "TO", "EX")


def _unreported(company: Company, clue: Clue, words: list[Word]) -> list[Word]:
    """That somebody said so is no cause. Of words that run into a "said Scrooge", only what was said is kept."""
    tag = next((word for word in words if is_reporting(company, clue.sentence, word)), None)
    if not tag:
        return words
    if tag is clue.word and (extent := clue.piece.mention.extent):  # the recogniser read the speech with its tag
        words = clue.sentence.words[extent[0] : extent[1] + 1]
    if not company.is_a_tag(tag):
        return words[: max((at for at, word in enumerate(words) if word.form == "," and word.i < tag.i), default=0)]
    speeches = (list(run) for quoted, run in groupby(words, lambda word: bool(company.quotation(word))) if quoted)
    return max(speeches, key=lambda run: (clue.word in run, len(run)), default=[])


def is_reporting(company: Company, sentence: Sentence, word: Word) -> bool:
    """Without quotation marks too, where it closes the sentence: "The roof fell in, a neighbour said"."""
    if company.is_a_tag(word):
        return True
    if word.form not in character_words().tags or len(sentence.words) - word.i > TAG:
        return False
    before, after = sentence.words[max(word.i - TAG, 0) : word.i], sentence.words[word.i + 1 :]
    comma = max((each.i for each in before if each.form == ","), default=None)
    if comma is None or any(each.pos == "v" or each.dep == "cc" for each in (*sentence.words[comma : word.i], *after)):
        return False
    # "..., he said nothing" and "..., she sobbed" tell of something done.
    inverted = comma == word.i - 1 and any(company.own.is_person(each) for each in after)
    return inverted or (word.lemma == "say" and not sentence.below(word, ("dobj",)))


def _may_end(word: Word) -> bool:
    """A cause neither starts nor ends with punctuation or an "and"."""
    return word.kind not in ("mark", "symbol") and word.dep != "cc"


def _telling(words: Sequence[Word], clue: Clue, language: Language) -> Sequence[Word]:
    """The words, less a clause that they only begin; or none, if they only point or say where or when."""
    last = len(words) - 1
    while last >= 0 and _is_empty(words[last], language):
        last -= 1
    spoken = [word for word in words if word.kind != "mark"]
    if last < 0 or _is_setting(spoken, clue, language):
        return ()
    return words[: last + 1] if any(word.tag == "WDT" for word in words[last:]) else words


def _is_empty(word: Word, language: Language) -> bool:
    """One can hate "you" or be angry "with her", which says more than "it" does."""
    somebody = "<someone>" in (keys := language.keys.get(word.form, ())) and "me" not in keys
    pointer = word.tag in ("PRP", "DT", "WDT", "WP") or word.form in language.clauses.links or word.lemma == "be"
    return word.kind == "mark" or (pointer and not somebody)


def _is_setting(words: Sequence[Word], clue: Clue, language: Language) -> bool:
    """One is angry "in Dallas" or "on Monday" and not because of it, but may be disappointed in somebody."""
    if len(words) < 2 or words[0].form not in language.clauses.settings or FELT_IN in clue.lists:
        return False
    return all(word.kind == "name" or word.tag == "NNP" or word.form in language.calendar for word in words[1:])
