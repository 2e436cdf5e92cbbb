"""Whether a text is English.

Counting known words settles most texts. It fails where another language's words are English words too, as in "Die Band
war super". py3langid is asked about those alone: it takes time and memory to load, and it misjudges short English.
"""

from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from typing import Any

import numpy as np

from whyfeel.analysis.tidy.spelling import STRETCH, Speller
from whyfeel.analysis.tidy.tokens import Line, Token
from whyfeel.core.caching import cached
from whyfeel.core.facts import fold
from whyfeel.knowledge.language import Language

LANGUAGES = ("en", "da", "de", "es", "fr", "id", "it", "nl", "no", "pl", "pt", "ro", "sv", "tl", "tr")
"""Widely written ones that share words with English. Each further one is another chance to lose an English text."""
ODDS_WITH_ONE_HINT, ODDS_WITH_MORE = 4.0, 2.0
"""How many times likelier than English another language must be."""
MOST_WORDS = 200


@cache
def _identifier() -> Any:
    from py3langid.langid import LanguageIdentifier

    *weights, moves, outputs, rows = cached("languages", f"{version('py3langid')}-{'-'.join(LANGUAGES)}", _our_share)
    return LanguageIdentifier(*weights, moves.data, outputs.data, norm_probs=True, tk_row=rows.data)


def _our_share() -> tuple[Any, ...]:
    """The model for our languages. Unpacking the whole of it takes a second, and twice the memory that this needs."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    whole = LanguageIdentifier.from_model_file(MODEL_FILE)
    whole.set_languages(LANGUAGES)
    automaton = map(np.asarray, (whole.tk_nextmove, whole.tk_output, whole.tk_row))
    return whole.nb_ptc, whole.nb_pc, whole.nb_classes, *automaton


class English:
    def __init__(self, language: Language, speller: Speller) -> None:
        self._language, self._speller = language, speller
        self._sure = language.function_words - language.shared_words

    def holds(self, text: str, lines: Sequence[Line]) -> bool:
        """Names say nothing either way, unless in another script."""
        tokens = [token for line in lines for token in line.tokens]
        words = [token for token in tokens if token.kind == "word" and "hashtag" not in token.marks]
        known = [w.plain not in self._language.foreign and self._speller.is_english(w.plain) for w in words]
        english = sum(known)
        other = len(words) - english
        other += sum(len(t.plain.split()) for t in tokens if t.kind == "name" and not t.plain.isascii())
        enough = english > other or not other or (english > 0 and other < 3)
        return enough and not self._seems_foreign(text, tokens)

    def _seems_foreign(self, text: str, tokens: Sequence[Token]) -> bool:
        language = self._language
        # "Das" and "De" are masked as names are, but they are words.
        words = [t for t in tokens if (t.kind == "word" or t.plain in language.foreign) and "hashtag" not in t.marks]
        # As typed, since mending its spelling makes any word look English; but with gender taken out.
        typed = {w.start: text[w.start : w.end] if w.form == w.plain else w.form for w in words[:MOST_WORDS]}
        distinct = set(map(fold, typed.values()))
        strange = sum(map(self._is_strange, distinct))
        hints = strange + len(distinct & language.false_friends)
        if hints <= 2 * len(self._sure.intersection(word.form for word in words)):
            return False
        if hints == 1 and (len(typed) < 3 or not strange):  # "Die hard fan"
            return False
        likelihoods = dict(_identifier().rank(" ".join(typed.values())))
        odds = ODDS_WITH_ONE_HINT if hints == 1 else ODDS_WITH_MORE
        return bool(max(likelihoods.values()) > odds * likelihoods["en"])

    def _is_strange(self, typed: str) -> bool:
        if typed in self._language.foreign:
            return True
        informal = typed in self._language.spellings or not typed.isalpha()
        return not (informal or self._speller.is_english(typed) or STRETCH.search(typed))
