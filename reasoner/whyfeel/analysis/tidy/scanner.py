"""Cuts text into pieces: words, numbers, emoticons, hashtags, and what is set aside."""

import html
import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from whyfeel.core.blanks import BLOCKS, MARKUP

_LOOKALIKES = str.maketrans("’‘´`ʼ“”„\r\u2028\u2029\x85！？。，", "'''''\"\"\"\n\n\n\n!?.,")
_INVISIBLE = r"\u200d[♀♂]|[\xad\u200b\u200c\u200e\u200f\u2060\ufe0e\ufe0f\ufeff\U0001f3fb-\U0001f3ff]"
"""Among them, skin tones and variation selectors."""
_NO_APOSTROPHE = r"""'{2,4}|[?;"*,\x1a]|\?{2,3}|%27|(?<=[nN])(?: '?|' )(?=[tT])|(?!’[A-Za-z])[^\x00-\x7f]{1,9}"""
"""What may stand where one was. It is taken for one only if that makes a known contraction."""
# A damaged apostrophe, what may be UTF-8 read as another encoding, HTML, and escapes that an export left behind.
_DEBRIS = re.compile(
    r"(?![A-Za-z])(?:"  # only to save time: none starts with a letter
    rf"(?<=[A-Za-z])(?P<apostrophe>{_NO_APOSTROPHE})(?=(?P<ending>(?i:t|s|m|d|re|ve|ll))(?![\w-]))"
    r"|(?P<mojibake>[Â-ô‚√¬\uf8ff][\x80-\u02ff\u2013-\u203a€™\u2202-\u25ca]+)"
    rf"|&(?:amp;){{0,3}}#?\w{{2,8}};|{MARKUP}|\\r(?=\\n)|\\n|\\u[0-9a-fA-F]{{4}}|\\(?=[\"'])|\r(?=\n)|{_INVISIBLE})"
)
_STEM = re.compile(r"(?<![^\W_])[A-Za-z]+$")
_BLOCK = re.compile(rf"</?(?:{BLOCKS})\b", re.IGNORECASE)
_LETTER = r"[\w\u0300-\u036f]"
# An ending that is also a word ("it broke.me too") makes an address only with a path after it.
_HOST = r"(?:[\w-]{1,63}\.){1,4}"
_ENDINGS = "com|org|net|edu|gov|info|biz|io|ly|co|uk|ca|au|nz|de|fr|eu|tv|fm|gg|gl|ai"
_KINDS = {"plain": "word", "punctuated": "word", "address": "link", "site": "handle"}
"""A bare domain is the name of somebody, as a handle is."""


class Piece(NamedTuple):
    start: int
    end: int
    text: str
    kind: str


def _readable(match: re.Match[str], contractions: Collection[str]) -> str:
    debris = match[0]
    if match["apostrophe"]:
        stem = _STEM.search(match.string, max(0, match.start() - 8), match.start())
        if stem and f"{stem[0]}'{match['ending']}".lower() in contractions:
            return "'"
    if match["apostrophe"] or match["mojibake"]:
        return debris if debris.isascii() else re.sub(_INVISIBLE, "", _unmangled(debris))
    if debris.startswith("&"):
        return html.unescape(re.sub("^&(?:amp;)+(?=.)", "&", debris))
    if debris.startswith("\\u"):
        return chr(int(debris[2:], 16))
    return "\n\n" if _BLOCK.match(debris) else "\n" if debris == "\\n" or debris[:3].lower() == "<br" else ""


def _unmangled(characters: str) -> str:
    from ftfy import fix_encoding

    return fix_encoding(characters)


def _clean(text: str, contractions: Collection[str]) -> tuple[str, list[int] | None]:
    """The text without debris, and for each of its positions the offset in the original."""
    parts, offsets, at = [], list[int](), 0
    for match in _DEBRIS.finditer(text):
        reading = _readable(match, contractions)
        if reading != match[0]:
            parts += [text[at : match.start()], reading]
            offsets += [*range(at, match.start()), *[match.start()] * len(reading)]
            at = match.end()
    cleaned = ("".join(parts) + text[at:]).translate(_LOOKALIKES)
    return cleaned, [*offsets, *range(at, len(text) + 1)] if parts else None


def _any_of(options: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(options, key=lambda option: (-len(option), option))))


class Scanner:
    def __init__(self, symbols: Iterable[str], spellings: Iterable[str], contractions: Collection[str]) -> None:
        self._contractions = contractions
        emoticons = _any_of(s for s in symbols if len(s) > 1 and "\u200d" not in s)
        punctuated = _any_of(s for s in spellings if not re.fullmatch(r"\w+(?:['-]\w+)*", s))
        # The lookahead and the first choice only save time: most places are spaces, and most pieces are plain words.
        self._pattern = re.compile(
            rf"""(?![ ])(?:(?P<plain>[a-z]{{3,}}(?=[ ]))
            |(?P<link>(?:https?://|www\.|pic\.twitter\.com/)\S*[\w/…]|[\w.+-]{{1,64}}@[\w-]{{1,64}}\.[\w.]*\w
                |\d{{4}}-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.+Z]*)?|\[\d\d?:\d\d(?::\d\d)?\]|(?-i:\bRT\b)(?:[ ]@\w+:?)?
                |(?<=\w[ ])\.[ ]?com\b)
            |(?P<handle>@\w+|(?<!\w)/?[ur]/\w{{3,}}|(?-i:\[[A-Z]{{4,12}}\]))
            |(?P<symbol>(?:(?<!\w)|(?<!\d)(?=[:;<]))(?:{emoticons})[)(]*(?![\w/]))
            |(?P<hashtag>\#(?=\d*[^\W\d]){_LETTER}+)
            |(?P<punctuated>(?:{punctuated})(?!\w))
            |(?P<address>{_HOST}(?:{_ENDINGS}|me|be|it|us|to|in)/\S*[\w/…])
            |(?P<site>{_HOST}(?-i:{_ENDINGS}|COM)(?![\w-])(?!'(?!s\b)\w)/?)
            |(?P<initials>(?:[a-z]\.){{2,}})
            |(?P<number>[$£€]?\d+(?:[.,:/]\d+)*%?(?!\w))
            |(?P<word>\w{_LETTER}*(?:['-]\w{_LETTER}*)*|(?<=\w[ ])'(?:s|m|re|ve|ll|d)\b)
            |(?P<stop>[.!?…]+(?:[ ][.!?…]+(?!\w))*|\n\s*)
            |(?P<other>-+|\S(?:\u200d\S)*))""",
            re.VERBOSE | re.IGNORECASE,
        )

    def scan(self, text: str) -> Iterator[Piece]:
        cleaned, offsets = _clean(text, self._contractions)
        for match in self._pattern.finditer(cleaned):
            start, end = match.span()
            kind = _KINDS.get(group := match.lastgroup or "", group)
            if offsets:  # pieces that come of one stretch of debris each span all of it
                start, end = offsets[start], offsets[max(end, bisect_right(offsets, offsets[start]))]
            yield Piece(start, end, match[0], kind)
