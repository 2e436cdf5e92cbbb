"""Finds the texts that add no voice of their own: reposts, one author's repeats, and near copies of a long text.

Many people may each answer "Too slow", so a short text is a copy only where it is marked as a repost or its author is
known. Long texts are compared by their pairs of neighbouring words, through MinHash, in linear time.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import count
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whyfeel.core.tablewords import table_words
from whyfeel.files.names import plain_name
from whyfeel.files.posts import reposted
from whyfeel.saved.briefs import Brief
from whyfeel.saved.conditions import cell_text

LONG = 15
"""Words, without handles and links. Two people do not write this many alike by chance."""
LIKENESS = 0.6
"""The share of their pairs of words that two near copies have in common."""
BANDS, DEPTH, TOGETHER = 32, 3, 200_000
REPOST = re.compile(r"\s*[\"“]?RT\b:? ?@[\w.-]+:?")
ASIDE, WORD = re.compile(r"https?://\S+|@[\w.-]+"), re.compile(r"\w+|[^\x00-\u25ff]")
Signatures = NDArray[np.uint32]


class Copy(NamedTuple):
    original: int
    """The row that counts."""
    kind: Literal["repost", "repeat", "near copy"]


class _Seen(NamedTuple):
    row: int
    words: bytes
    is_repost: bool
    author: str


def find_copies(briefs: Iterable[Brief], columns: Sequence[str]) -> dict[int, Copy]:
    """By row. Of texts that are alike, the first that is no repost counts."""
    column, seen, long = _author_column(columns), list[_Seen](), _LongTexts()
    for brief in briefs:
        marked = REPOST.match(brief.text)
        words = WORD.findall(ASIDE.sub(" ", brief.text[marked.end() if marked else 0 :]).casefold())
        if brief.status == "ok" and words:
            author = cell_text(brief.columns.get(column)).casefold() if column else ""
            digest = blake2b(" ".join(words).encode(errors="replace"), digest_size=12).digest()
            is_repost = bool(marked or reposted(brief.columns))
            seen.append(_Seen(brief.row, digest, is_repost, "" if author in table_words().no_author else author))
            if len(words) >= LONG:
                long.add(brief.row, words, brief.polarity)
    copies = dict(_exact(seen, by_author=bool(column) and _names_people(column, seen)))
    for row, original in long.near_copies():
        while original in copies:
            original = copies[original].original
        if row not in copies and original != row:
            copies[row] = Copy(original, "near copy")
    for row, copy in copies.items():
        while copy.original in copies:
            copy = copies[row] = copy._replace(original=copies[copy.original].original)
    return copies


def describe_copies(copies: Iterable[Copy]) -> str:
    """`3 reposts, 1 repeat`"""
    counts = Counter(copy.kind for copy in copies).most_common()
    return ", ".join(f"{n:,} {kind if n == 1 else (kind + 's').replace('ys', 'ies')}" for kind, n in counts)


def _author_column(columns: Sequence[str]) -> str:
    names = {plain_name(column): column for column in reversed(columns)}
    return next((names[name] for name in table_words().authors if name in names), "")


def _names_people(column: str, seen: Sequence[_Seen]) -> bool:
    """A column called only "name" may name the product, and then has few values."""
    return plain_name(column) != "name" or 2 * len({each.author for each in seen}) >= len(seen)


def _exact(seen: Sequence[_Seen], *, by_author: bool) -> Iterator[tuple[int, Copy]]:
    first: dict[bytes, int] = {}
    first_by: dict[tuple[str, bytes], int] = {}
    for each in sorted(seen, key=lambda each: each.is_repost):
        original = first.setdefault(each.words, each.row)
        if each.is_repost and original != each.row:
            yield each.row, Copy(original, "repost")
        elif (
            by_author and each.author and (own := first_by.setdefault((each.author, each.words), each.row)) != each.row
        ):
            yield each.row, Copy(own, "repeat")


class _LongTexts:
    """Keeps a signature of each, and not its words."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = defaultdict(count(1).__next__)
        self._factors = np.random.default_rng(0).integers(2**62, size=BANDS * DEPTH + 1, dtype=np.uint64) * 4 + 1
        self._rows, self._sides = list[int](), list[int]()
        self._words, self._starts, self._signed = list[int](), list[int](), list[Signatures]()

    def add(self, row: int, words: Sequence[str], polarity: str) -> None:
        self._rows.append(row)
        self._sides.append(self._numbers[polarity])
        self._starts.append(len(self._words))
        self._words += [*map(self._numbers.__getitem__, words), 0]
        if len(self._words) > TOGETHER:
            self._sign()

    def near_copies(self) -> Iterator[tuple[int, int]]:
        """Each row with an earlier one that it is like. A text that differs in polarity says something else."""
        self._sign()
        if not self._signed:
            return
        signatures, sides = np.concatenate(self._signed), np.array(self._sides, np.uint64)
        places = np.arange(len(sides))
        earliest = places.copy()
        for band in np.split(signatures, BANDS, axis=1):
            keys = band.astype(np.uint64) @ self._factors[:DEPTH] + sides
            _, firsts, bucket = np.unique(keys, return_index=True, return_inverse=True)
            others = firsts[bucket]
            tried = np.flatnonzero(others < earliest)
            alike = tried[(signatures[tried] == signatures[others[tried]]).mean(axis=1) >= LIKENESS]
            earliest[alike] = others[alike]
        yield from ((self._rows[at], self._rows[earliest[at]]) for at in np.flatnonzero(earliest < places).tolist())

    def _sign(self) -> None:
        if self._words:
            words = np.array(self._words, np.uint64)
            pairs = (words * self._factors[-1] + np.roll(words, 1)) * self._factors[0]
            pairs ^= pairs >> np.uint64(29)
            least = [np.minimum.reduceat(pairs * factor, self._starts) for factor in self._factors[:-1]]
            self._signed.append((np.array(least).T >> np.uint64(24)).astype(np.uint32))
            self._words, self._starts = [], []
