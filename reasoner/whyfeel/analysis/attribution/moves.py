"""The moves that a rule's path is made of. Each goes from one word of a sentence to none, one or several."""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from whyfeel.analysis.ground.grounder import Mention
from whyfeel.analysis.parse.sentence import HELPERS, SUBJECTS, Sentence, Word

NEAR = 12
"""How many words `around` looks each way."""
LONGEST_LIST = 12
"""How many items joined by commas or "and" share one role."""
NOUN_ROLES = frozenset(("nsubj", "nsubjpass", "dobj", "pobj"))


class Move(NamedTuple):
    name: str
    roles: frozenset[str]
    """Dependency labels."""
    words: frozenset[str]
    """If there are any, the word arrived at must be one of them."""

    def suits(self, role: str) -> bool:
        """Whether it can start from a word with this dependency label."""
        return self.name not in ("is", "up") or role in self.roles


def follow(path: tuple[Move, ...], sentence: Sentence, mention: Mention) -> list[Word]:
    words = [sentence.words[mention.head]]
    for move in path:
        step = MOVES[move.name]
        if len(words) == 1:
            words = step(sentence, words[0], move, mention)
        else:
            words = [found for word in words for found in step(sentence, word, move, mention)]
        if move.words:
            words = [word for word in words if word.lemma in move.words or word.form in move.words]
        if not words:
            break
    return words


def may_be_a_noun(word: Word) -> bool:
    """The tagger often takes a dish for an adjective or a verb, though the parser gives it a noun's place."""
    return word.pos == "n" or word.dep in NOUN_ROLES


def first_conjunct(sentence: Sentence, word: Word) -> Word:
    """In "fresh and tasty bread", "tasty" has the role of "fresh"."""
    if word.dep != "conj":
        return word
    for _ in range(LONGEST_LIST):
        head = sentence.words[word.head]
        if word.dep != "conj" or (word.pos == "v") != (head.pos == "v") or _own_subjects(sentence, word):
            break
        word = head
    return word


def _own_subjects(sentence: Sentence, verb: Word) -> list[Word]:
    """The parser sometimes hangs the subject of "is overpriced" on "is"."""
    if verb.pos != "v":
        return sentence.below(verb, SUBJECTS)
    return [found for each in (*sentence.below(verb, HELPERS), verb) for found in sentence.below(each, SUBJECTS)]


def _here(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    return [word]


def _is(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    return [word] if first_conjunct(sentence, word).dep in move.roles else []


def _up(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    word = first_conjunct(sentence, word)
    return [sentence.words[word.head]] if word.dep in move.roles and word.head != word.i else []


def _after(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    first = first_conjunct(sentence, word)
    return [word] if first.dep == "pobj" and sentence.words[first.head].form in move.roles else []


def _down(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    return sentence.below(word, move.roles)


def _subject(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    for verb in (word, *sentence.above(word)):
        if verb.dep in SUBJECTS and verb is not word and verb.pos == "n":
            return [verb]
        found = _own_subjects(sentence, verb)
        if verb.dep in ("relcl", "acl") and (not found or found[-1].tag in ("WDT", "WP")):
            return [sentence.words[verb.head]]
        if found:
            return found[-1:]
    return []


def _verb(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    return [each for each in (word, *sentence.above(word)) if each.pos == "v" and each.dep != "acomp"][:1]


def _own_words(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    return [sentence.words[i] for i in mention.words]


def _around(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    found = []
    for side in (sentence.words[word.i + 1 : word.i + 1 + NEAR], sentence.words[: word.i][: -NEAR - 1 : -1]):
        found += [other for other in takewhile(lambda w: w.form not in move.roles, side) if may_be_a_noun(other)]
    return found


def _next(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    """Past commas and adverbs, past "and surprised" in "hurt and surprised by", and past "I am" in "how glad I am"."""
    words = sentence.words
    inverted = word.i > 0 and words[word.i - 1].form == "how"
    for other in words[mention.words[-1] + 1 : mention.words[-1] + 1 + NEAR]:
        if other.form in move.words:
            return [other]
        fellow = other.dep == "conj" and other.head >= word.i and not sentence.below(other, (*SUBJECTS, "dobj"))
        joiner = other.form == "and" and other.head == word.i and word.pos != "n"
        if not (inverted or fellow or joiner or other.form in (",", "-") or other.pos == "r" or not other.tag):
            return [other]
        inverted = inverted and other.lemma not in ("be", "feel")
    return []


def _next_clause(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    """The first word of a clause that follows with no "that": "glad you came"."""
    for first in _next(sentence, word, move, mention):
        subjects = (w for w in (first, *sentence.above(first)) if w.dep in SUBJECTS or w.dep == "expl")
        subject = next(subjects, None)
        if subject and subject.i >= first.i and subject.head > subject.i:
            return [first]
    return []


MOVES: dict[str, Callable[[Sentence, Word, Move, Mention], list[Word]]] = {
    "here": _here,
    "is": _is,
    "up": _up,
    "down": _down,
    "after": _after,
    "subject": _subject,
    "verb": _verb,
    "own words": _own_words,
    "around": _around,
    "next clause": _next_clause,
    "next": _next,
}
WITH_ROLES = frozenset(("is", "up", "down", "after", "around"))
