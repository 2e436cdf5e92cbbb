"""Finds what identifies a person in a text.

`IDENTITY` finds what names an account. `PERSONAL` adds what may lead to a person: any link to a page, since no list of
sites with profiles is complete, and any run of seven digits or more, since no list of the world's formats for phone,
card and account numbers is. Dates, spans of years and amounts are told from those by their shape.
"""

import re

_PROFILES = r"""(?:x|twitter|facebook|fb|instagram|tiktok|linkedin)\.com|threads\.(?:com|net)|(?:t|wa|fb)\.me
    |bsky\.app/profile|reddit\.com/u(?:ser)?"""
_ACCOUNTS = r"""(?P<email>(?<![\w.+%-])[\w.+%-][\w.+%'-]{0,127}[@＠][\w-]+(?:\.[\w-]+)+)
    |(?P<handle>[@＠]\w[\w-]*(?:\.[\w-]+)*(?:@[\w-]+(?:\.[\w-]+)+)?|(?<![\w/])/?u/[\w-]{3,})"""
_PAGE = r"""(?:https?://[^\s/]{1,253}|(?:[a-z\d-]{1,63}\.){1,5}(?:com|org|net|edu|gov|app|social|bio|[a-z]{2}))
    /\S*[\w/]"""
_GAP = r"[ \u00a0\u202f./()\u2010-\u2013-]"
_NOT_PERSONAL = r"""(?:(?:19|20)\d\d[-/.][01]?\d[-/.][0-3]?\d | [0-3]?\d[-/.][0-3]?\d[-/.](?:19|20)?\d\d
    |(?:19|20)\d\d[ ]?[-/\u2013][ ]?(?:19|20)\d\d | \d{1,6}\.\d\d? | \d{1,3}(?:[ .]000){2,} | \d{1,3}0{6,}
    |\d\d?(?:\.\d)?/(?:5|10)
    )(?![-/.]?\d)"""
_NUMBER = rf"""(?<![\w$£€¥])(?<!\d[-.,:/])(?:
    [a-z]{{2}}\d\d(?:[ ]?(?-i:[A-Z\d]{{4}})){{3,7}}(?:[ ]?(?-i:[A-Z\d]{{1,3}}))?\b     # an IBAN
    |\d{{1,3}}(?:\.\d{{1,3}}){{3}}(?![-.]?\d) | (?:[\da-f]{{1,4}}::?){{3,7}}[\da-f]{{1,4}}\b     # an IP address
    |(?!{_NOT_PERSONAL})[a-z]{{0,12}}\(?\+?\d(?:{_GAP}{{0,3}}\d){{6,}}\w*)"""

IDENTITY = re.compile(
    rf"(?P<link>(?<![\w.-])(?:https?://)?(?:[a-z]{{1,6}}\.)?(?:{_PROFILES})/\S*[\w/])|{_ACCOUNTS}",
    re.VERBOSE | re.IGNORECASE,
)
PERSONAL = re.compile(rf"(?P<link>(?<![\w-]){_PAGE})|{_ACCOUNTS}|(?P<number>{_NUMBER})", re.VERBOSE | re.IGNORECASE)
