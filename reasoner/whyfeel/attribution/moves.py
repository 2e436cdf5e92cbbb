"""The moves that a rule's path is made of. Each goes from one word of a sentence to none, one or several."""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from whyfeel.ground.grounder import Mention
from whyfeel.parse.sentence import SUBJECTS, Sentence, Word

NEAR = 8
"""How many words `around` looks each way."""


class Move(NamedTuple):
    name: str
    roles: frozenset[str]
    """Dependency labels."""
    words: frozenset[str]
    """If there are any, the word arrived at must be one of them."""


def follow(path: tuple[Move, ...], sentence: Sentence, mention: Mention) -> list[Word]:
    words = [sentence.words[mention.head]]
    for move in path:
        step = MOVES[move.name]
        words = [found for word in words for found in step(sentence, word, move, mention)]
        if move.words:
            words = [word for word in words if word.lemma in move.words or word.form in move.words]
        if not words:
            break
    return words


def first_conjunct(sentence: Sentence, word: Word) -> Word:
    """In "fresh and tasty bread", "tasty" has the role of "fresh"."""
    while word.dep == "conj" and (word.pos == "v") == (sentence.words[word.head].pos == "v"):
        if sentence.below(word, SUBJECTS):
            break
        word = sentence.words[word.head]
    return word


def _here(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    return [word]


def _is(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    return [word] if first_conjunct(sentence, word).dep in move.roles else []


def _up(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    word = first_conjunct(sentence, word)
    return [sentence.words[word.head]] if word.dep in move.roles and word.head != word.i else []


def _down(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    return sentence.below(word, move.roles)


def _subject(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    for verb in (word, *sentence.above(word)):
        if verb.dep in SUBJECTS and verb is not word and verb.pos == "n":
            return [verb]
        found = sentence.below(verb, SUBJECTS)
        if verb.dep in ("relcl", "acl") and (not found or found[-1].tag in ("WDT", "WP")):
            return [sentence.words[verb.head]]
        if found:
            return found[-1:]
    return []


def _own_words(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    return [sentence.words[i] for i in mention.words]


def _around(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    found = []
    for side in (sentence.words[word.i + 1 :], sentence.words[: word.i][::-1]):
        found += [other for other in takewhile(lambda w: w.form not in move.roles, side[:NEAR]) if other.pos == "n"]
    return found


def _next(sentence: Sentence, word: Word, move: Move, mention: Mention) -> list[Word]:
    for other in sentence.words[mention.words[-1] + 1 :]:
        if other.form in move.words or not (other.form == "," or other.pos == "r" or not other.tag):
            return [other]
    return []


MOVES: dict[str, Callable[[Sentence, Word, Move, Mention], list[Word]]] = {
    "here": _here,
    "is": _is,
    "up": _up,
    "down": _down,
    "subject": _subject,
    "own words": _own_words,
    "around": _around,
    "next": _next,
}
WITH_ROLES = frozenset(("is", "up", "down", "around"))
