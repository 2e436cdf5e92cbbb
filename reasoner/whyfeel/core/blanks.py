"""What stands in a text and says nothing: HTML's markup, and the placeholder for a text that is missing."""

import re

from whyfeel.core.tablewords import table_words

BLOCKS = "p|div|li|ul|ol|dl|dt|dd|h[1-6]|hr|table|thead|tbody|tr|td|th|blockquote|pre|section|article|html|head|body"
_INLINE = "a|b|i|u|s|em|strong|span|font|small|big|sub|sup|mark|code|center|del|ins|strike|img|meta|link|br|wbr|o:p"
_ATTRIBUTE = r"""\s++[\w:-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++)"""
MARKUP = (
    rf"(?i:</?(?:{BLOCKS}|{_INLINE})\s*+/?>|<(?!style|script)[a-z][\w:]*+(?:{_ATTRIBUTE})++[^<>]*+>"
    r"|<(?:style|script)\b[^<>]*+>[^<]*+</(?:style|script)>|<!(?:--|doctype)[^<>]*+>)"
)
"""A tag that HTML has, or any tag with attributes. So "<sigh>" and "a <b and c> d" are not markup."""
_ONLY_MARKUP = re.compile(rf"(?:\s++|&nbsp;|{MARKUP})*+")


def is_blank(text: str) -> bool:
    return bool(_ONLY_MARKUP.fullmatch(text)) or text.strip()[:40].lower() in table_words().placeholders
