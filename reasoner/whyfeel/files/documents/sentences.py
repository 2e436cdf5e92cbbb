"""Where a paragraph's sentences lie. "'Help!' Anna cried." is one."""

import re
from collections.abc import Iterator

from whyfeel.files.documents.words import document_words

END = re.compile(r"""(?<![.!?…])([.!?…]++(?: \.)*+)(["'”’»)\]_*]*+)\s++|\n\s*+""")
LAST_WORD = re.compile(r"[\w.]*$")
OPENERS = "\"'“‘«([_*—–- "


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    start, cased = 0, not text.islower()
    for end in END.finditer(text):
        if end.end() < len(text) and _ends(text, end, cased):
            if text[start : end.start()].strip():
                yield start, end.start() + len(end[0].rstrip())
            start = end.end() if text[start : end.start()].strip() else start
    yield start, len(text)


def _ends(text: str, end: re.Match[str], cased: bool) -> bool:
    if not end[1]:  # a line break that a reader kept, as in a message
        return True
    words, following = document_words(), text[end.end() : end.end() + 60]
    first = following.lstrip(OPENERS)[:1]
    if not first.isalnum() or (first.islower() and (cased or end[2])):
        return False
    if end[2]:
        tag = re.findall(r"[\w.]+", re.split(r"""["“‘,;]""", following)[0].lower())[:4]
        return end[1] == "." or words.speech_verbs.isdisjoint(word.rstrip(".") for word in tag)
    if end[1] != ".":
        return True
    last = LAST_WORD.search(text[max(0, end.start() - 12) : end.start()])
    word = last[0] if last else ""
    initial = len(word) == 1 and word.isupper() and word != "I"
    listed = word.isdigit() and end.start() == len(word)
    # "the rep. Great work" ends where "Rep. Smith" does not.
    shortened = word.lower() in words.shortened and (word[0].isupper() or "." in word or not first.isupper())
    return not (initial or listed or shortened)
