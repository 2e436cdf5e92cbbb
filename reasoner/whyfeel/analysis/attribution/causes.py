"""Which words are worth giving as a cause."""

from collections.abc import Sequence

from whyfeel.analysis.attribution.clues import Clue
from whyfeel.analysis.parse.sentence import Word
from whyfeel.knowledge.language import Language

FELT_IN = "felt in"


def telling(words: Sequence[Word], clue: Clue, language: Language) -> Sequence[Word]:
    """The words, less a clause that they only begin; or none, if they only point or say where or when."""
    last = next((at for at in range(len(words) - 1, -1, -1) if not _is_empty(words[at], language)), -1)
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
