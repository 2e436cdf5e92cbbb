"""Finds what is spoken in a passage, and the word that names who speaks it."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from whyfeel.analysis.parse.sentence import Word
from whyfeel.knowledge.character_words import character_words

_QUOTATION = re.compile(
    r"""(?<![\w"”])["“](?=\S)(?:[^"“”\n]|\n(?!\s*\n))*(?:["”]|(?=\n\s*\n)|\Z)
    |(?<![\w'’.,!?])['‘](?=[A-Z]|\w+\s)(?:[^'‘’\n]|\n(?!\s*\n)|(?<=\w)['’])*(?<=[.,!?;—-])(?:['’](?!\w)|\Z)""",
    re.VERBOSE,
)
_BEGUN_EARLIER = re.compile(r"""\A(?:[^"“”‘']|(?<=\w)')*?\w[.,!?;—-]+["”'’](?!\w)""")
"""An excerpt may start in the middle of a speech."""
_MARKS = re.compile(r"""["“”‘’'](?<!\w['’](?=\w))""")
"""Both of those need one. Most texts have none, since the apostrophe inside a word is not one."""
_SPOKEN = re.compile(r"[.,!?;—-]['\"’”]?\Z")
TAG = 6
"""How many words a tag such as "said the old man" may have."""


class Quotation(NamedTuple):
    start: int
    end: int
    speaker: Word | None
    verbs: tuple[Word, ...] = ()
    """Those that report it: "said"."""


def quotations(text: str, words: Sequence[Word], is_person: Callable[[Word], bool]) -> list[Quotation]:
    """A quotation with no tag of its own has the speaker of another in its paragraph. A quoted title is no speech."""
    if not _MARKS.search(text):
        return []
    spans = [begun.span()] if (begun := _BEGUN_EARLIER.match(text)) else []
    matches = _QUOTATION.finditer(text, begun.end() if begun else 0)
    spans += [match.span() for match in matches if _SPOKEN.search(match[0].rstrip())]
    found: list[Quotation] = []
    for start, end, before, after in _with_narration(text, spans, words):
        speaker = _tag(after[:TAG], is_person)
        # Whatever its verb, a sentence that runs on after the speech is its tag: "Yes," was the girl's answer.
        if not speaker and after and text[after[0].start].islower() and after[0].tag.startswith(("VB", "PRP")):
            people = [word for word in after[:TAG] if is_person(word) and word.dep != "compound"]
            speaker = next(iter(people), None)
        speaker = speaker or _tag(before[-TAG:], is_person)
        # Where one quotation closes and the next opens at once, somebody else has begun to speak.
        if not speaker and found and before and "\n" not in text[found[-1].end : start]:
            speaker = found[-1].speaker
        actors = [word for word in before if word.dep == "nsubj" and is_person(word)]  # Anna sat down. "I'm tired."
        following = (word for word in after[:TAG] if word.dep == "nsubj" and "\n" not in text[end : word.start])
        actors = actors or [word for word in following if word.plain in ("he", "she")][:1]
        verbs = tuple(_reporting(text, start, end, before[-TAG:], after[:TAG]))
        found.append(Quotation(start, end, speaker or (actors[-1] if actors else None), verbs))
    return found


def _reporting(text: str, start: int, end: int, before: list[Word], after: list[Word]) -> Iterator[Word]:
    """Any verb does where the sentence runs on after the speech: "No," he lied."""
    speech, closing = character_words().speech, text[start:end].rstrip("\"”'’")[-1:]
    verb = next((word for word in after if word.lemma in speech or word.tag in ("VBD", "VBZ", "VBP")), None)
    if verb and (closing == "," or text[after[0].start].islower() or (closing != "." and verb.lemma in speech)):
        yield verb
    if before and text[before[-1].end : start].strip() in (",", ":"):
        yield from [word for word in before if word.lemma in speech][-1:]


def _with_narration(
    text: str, spans: list[tuple[int, int]], words: Sequence[Word]
) -> Iterator[tuple[int, int, list[Word], list[Word]]]:
    """Each quotation with the words outside quotations that come before and after it in its paragraph."""
    gaps: list[list[Word]] = [[] for _ in range(len(spans) + 1)]
    at = 0
    for word in words:
        while at < len(spans) and word.start >= spans[at][1]:
            at += 1
        if word.kind != "mark" and (at == len(spans) or word.end <= spans[at][0]):
            gaps[at].append(word)
    for at, (start, end) in enumerate(spans):
        opens, closes = text.rfind("\n\n", 0, start), text.find("\n\n", end)
        after = [word for word in gaps[at + 1] if closes < 0 or word.start < closes]
        yield start, end, [word for word in gaps[at] if word.start > opens], after


def _tag(words: list[Word], is_person: Callable[[Word], bool]) -> Word | None:
    """By word order, since the parser is lost in "said Scrooge"."""
    for at, verb in enumerate(words):
        if verb.lemma in character_words().speech:
            around = (*words[:at][::-1], *words[at + 1 :])
            return next((word for word in around if is_person(word) and _stands_alone(word)), None)
    return None


def _stands_alone(word: Word) -> bool:
    """Not "Anna's" in "said Anna's aunt", nor "Captain" in "said Captain Strake"."""
    return word.dep not in ("poss", "compound") and word.tag != "WP"
