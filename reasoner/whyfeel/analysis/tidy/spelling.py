"""Finds the standard reading of slang, stretched and misspelt words, and the words in a hashtag.

A correct word is never changed. A rare word that is one letter from a common one is more often a name or a term of
trade than a slip, so only the slips that people really make are mended: swapped neighbours, doubled or undoubled
letters, and wrong or missing vowels.
"""

import re
from functools import cache
from importlib.resources import files
from itertools import islice, product

from symspellpy import SymSpell, Verbosity

from whyfeel.core.memo import remembered
from whyfeel.knowledge.lexicon import REMEMBERED, Lexicon

LONGEST_WORD = 60
SHORTEST_SLIP = 5
COMMON_WORDS = 25_000
STRETCH = re.compile(r"([a-z])\1\1")
LAUGHS = {
    "haha": re.compile(r"(?:[bm][uw]?)?a*(?:h+a+){2,}h*"),
    "hehe": re.compile(r"(?:h+e+){2,}h*"),
    "lol": re.compile(r"(?:l+o+){2,}l*"),
}
HUMPS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")


@cache
def word_counts() -> dict[str, int]:
    """English words, the commonest first."""
    lines = (files("symspellpy") / "frequency_dictionary_en_82_765.txt").read_text("utf-8-sig").splitlines()
    return {word: int(count) for word, count in map(str.split, lines)}


@cache
def _speller() -> SymSpell:
    speller = SymSpell(max_dictionary_edit_distance=1, prefix_length=5)
    for word, count in islice(word_counts().items(), COMMON_WORDS):
        speller.create_dictionary_entry(word, count)
    return speller


def _is_slip(typed: str, word: str) -> bool:
    def skeleton(text: str) -> str:
        return text[0] + re.sub(r"(.)\1+", r"\1", re.sub("[aeiou]", "", text[1:]))

    if typed[0] != word[0]:
        return False
    return sorted(typed) == sorted(word) or (skeleton(typed) == skeleton(word) and typed[-1] == word[-1] != "i")


class Speller:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._language = lexicon, lexicon.language
        self.is_english = remembered(self._is_english, REMEMBERED)
        self.split_hashtag = remembered(self._split_hashtag, REMEMBERED)

    def _is_english(self, word: str) -> bool:
        return self._lexicon.knows(word) or word in word_counts() or word in self._language.accepted

    def reading(self, word: str, may_be_name: bool) -> str | None:
        """The standard reading of a lower-case word; None where it stands as it is."""
        language = self._language
        if self._lexicon.is_users(word) or len(word) > LONGEST_WORD:
            return None
        if word in language.spellings:
            return language.spellings[word]
        if not word.isalpha() or word in language.names or word in language.accepted or self._lexicon.knows(word):
            return None
        if laugh := next((name for name, pattern in LAUGHS.items() if pattern.fullmatch(word)), None):
            return language.spellings.get(laugh, laugh)
        if STRETCH.search(word) or (word[-1] == word[-2:-1] and not may_be_name and not self.is_english(word)):
            return self._unstretch(word)
        if may_be_name or self.is_english(word) or language.names_people(word) or not word.isascii():
            return None
        if word.endswith("in") and len(word) > 4 and self._lexicon.knows(word + "g"):
            return word + "g"
        if len(word) < SHORTEST_SLIP:
            return None
        close = (found.term for found in _speller().lookup(word, Verbosity.ALL, 1))
        return next((term for term in close if _is_slip(word, term) and self._lexicon.knows(term)), None)

    def _unstretch(self, word: str) -> str | None:
        runs = [(run[0][:2], run[1]) if len(run[0]) > 1 else (run[1],) for run in re.finditer(r"(.)\1*", word)]
        shorter = ["".join(letters) for letters in islice(product(*runs), 64)]
        for known in (self._lexicon.knows, self._language.spellings.__contains__, self.is_english):
            if found := [option for option in shorter if known(option) and len(option) > 1]:
                # "goood" is good and not god: among frequent words, the one that keeps more of what was typed.
                best = max(found, key=lambda option: word_counts().get(option, 0) * 8 ** len(option))
                return self._language.spellings.get(best, best)
        return None

    def _split_hashtag(self, tag: str) -> tuple[str, ...]:
        parts = HUMPS.findall(tag) if tag.isascii() and not self.is_english(tag.lower()) else [tag]
        return tuple(word for part in parts for word in self._segment(part.lower()))

    def _stands_alone(self, text: str, start: int, end: int) -> bool:
        """A short word is found by chance at the end of a commoner one: the "eek" of "avgeek" is part of "geek"."""
        counts, part = word_counts(), text[start:end]
        inside = start > 0 and len(part) == 3 and counts.get(text[start - 1 : end], 0) > counts[part]
        return self._lexicon.knows(part) and (part in self._language.function_words or not inside)

    def _segment(self, text: str) -> list[str]:
        """The likeliest split into known words, or the text whole. Slang and the user's own words count as known."""
        if len(text) > LONGEST_WORD or not text.isalpha() or self._lexicon.knows(text) or self.reading(text, True):
            return [text]
        counts, best = word_counts(), {0: (1.0, list[str]())}
        for end in range(1, len(text) + 1):
            options = []
            for start in (s for s in range(max(0, end - 20), end) if s in best):
                part = text[start:end]
                informal = len(part) > 2 and (part in self._language.spellings or self._lexicon.is_users(part))
                if informal or (part in counts and (len(part) > 3 or self._stands_alone(text, start, end))):
                    count = max(counts.get(part, 0), 3e6 * informal)
                    options.append((best[start][0] * count / 1e12, [*best[start][1], part]))
            if options:
                best[end] = max(options)
        words = best[len(text)][1] if len(text) in best else [text]
        return words if len(text) >= 2.5 * len(words) else [text]
