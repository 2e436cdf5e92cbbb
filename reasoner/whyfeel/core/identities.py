"""Finds what identifies a person in a text: email addresses, handles, and links to profiles and posts."""

import re

IDENTITY = re.compile(
    r"""(?P<link>(?<![\w.-])(?:https?://)?(?:www\.|mobile\.)?(?:(?:x|twitter)\.com|bsky\.app/profile)/\S*[\w/])
    |(?P<email>(?<![\w.+%-])[\w.+%-][\w.+%'-]{0,127}[@＠][\w-]+(?:\.[\w-]+)+)
    |(?P<handle>[@＠]\w[\w-]*(?:\.[\w-]+)*(?:@[\w-]+(?:\.[\w-]+)+)?|(?<![\w/])/?u/[\w-]{3,})""",
    re.VERBOSE | re.IGNORECASE,
)
