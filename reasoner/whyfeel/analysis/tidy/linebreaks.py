"""Whether a single line break ends a sentence. People break lines between remarks, and programs anywhere."""

from collections.abc import Sequence

from whyfeel.analysis.tidy.scanner import Piece
from whyfeel.core.facts import fold
from whyfeel.knowledge.language import Language

WRAPPED_LINE = 50
"""Characters. A shorter line was not broken for want of room."""


def runs_on(line: Sequence[Piece], following: str, language: Language) -> bool:
    """`line` is the sentence so far, and `following` the piece after the break."""
    if not line or not following[:1].isalnum():
        return False
    words = [word for piece in line for word in _standard(piece.text, language)]
    last, first = words[-1], _standard(following, language)[0]
    awaits = last in language.unfinished or last in language.needs_more
    wrapped = line[-1].end - line[0].start >= WRAPPED_LINE
    if not following[0].islower():
        # The capital of "I" says nothing of where a sentence starts.
        return last in language.unfinished or (first == "i" and awaits)
    negators = [at for at, word in enumerate(words) if "not" in language.keys.get(word, ())]
    if not negators or awaits or wrapped or last == ",":
        return True
    # A negation would reach into the next remark: "did not arrive", "terrible service".
    phrase_is_open = not language.determiners.isdisjoint(words[-2:-1]) and last not in language.function_words
    clause_is_open = not language.needs_more.isdisjoint(words[-2:-1]) and last in language.function_words
    continues = first in language.function_words and first not in language.remark_openers
    return negators[-1] == len(words) - 1 or phrase_is_open or clause_is_open or continues


def _standard(typed: str, language: Language) -> list[str]:
    word = fold(typed)
    return [part for each in language.spellings.get(word, word).lower().split() for part in language.expand(each)] or [
        word
    ]
