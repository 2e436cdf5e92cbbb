"""Gives each record of a run the context that its neighbours hold: its paragraph, its speaker and its question.

It is worked out from the columns, so that a saved collection is read again just as its file was.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, groupby, islice
from typing import Any

from whyfeel.core.context import Context, InContext
from whyfeel.files import Record
from whyfeel.files.replies import replied_to
from whyfeel.knowledge.character_words import character_words

PARAGRAPHS = 4
"""How many earlier paragraphs a pronoun or a bare line of dialogue is traced through."""
LONGEST_PARAGRAPH = 20_000
NEARBY_POSTS = 2_000
"""How many rows after its reply a post may come, as it does in a file that has the newest first."""
MOST_QUESTIONS = 50_000
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+\b")
_QUESTION = re.compile(r"(?:^|(?<=[.!?])\s)[^.!?]{2,300}\?[?!\"”’\s]*\Z")


def in_context(records: Iterable[Record]) -> Iterator[Record]:
    rest = iter(records)
    first = next(rest, None)
    if first is None:
        return iter(())
    every = chain([first], rest)
    return _in_documents(every) if {"document", "part", "paragraph"} <= first.columns.keys() else _in_threads(every)


def _placed(record: Record, context: Context) -> Record:
    text = InContext.of(record.text, context)
    return record if text is record.text else replace(record, text=text)


def _question(text: str) -> str:
    """The one that a text ends with."""
    found = _QUESTION.search(text[-400:])
    return found[0].strip() if found else ""


def _in_documents(records: Iterator[Record]) -> Iterator[Record]:
    for _, parts in groupby(records, lambda record: record.columns.get("document")):
        earlier: deque[str] = deque(maxlen=PARAGRAPHS)
        last_speaker, known = "", dict[str, str]()
        for _, group in groupby(parts, lambda record: record.columns.get("paragraph")):
            sentences = list(group)
            paragraph, speaker = (
                " ".join(each.text for each in sentences),
                str(sentences[0].columns.get("speaker") or ""),
            )
            answers = earlier and speaker and speaker != last_speaker
            question = _question(earlier[-1]) if answers else sentences[0].question
            shared = len(sentences) > 1 and len(paragraph) <= LONGEST_PARAGRAPH
            character_words().learn_names(paragraph, known)
            near = dict.fromkeys(_CAPITALISED.findall(" ".join((*earlier, paragraph[:LONGEST_PARAGRAPH]))))
            start, names = 0, tuple((name, known[name]) for name in near if name in known)
            for record in sentences:
                place = (paragraph, start) if shared else ("", 0)
                yield _placed(record, Context("" if start else question, speaker, tuple(earlier), *place, names))
                start += len(record.text) + 1
            earlier.append(paragraph[-LONGEST_PARAGRAPH:])
            last_speaker = speaker


def _in_threads(records: Iterator[Record]) -> Iterator[Record]:
    """Rows are read ahead only while a reply waits for its post."""
    questions: dict[Any, str] = {}
    waiting: deque[Record] = deque()

    def take(record: Record) -> None:
        waiting.append(record)
        if "?" in record.text[-8:] and (own := replied_to(record.columns)[0]):
            questions[own] = _question(record.text)
            if len(questions) > MOST_QUESTIONS:
                del questions[next(iter(questions))]

    for record in records:
        take(record)
        while waiting:
            parent = replied_to(waiting[0].columns)[1]
            if parent and parent not in questions:
                for ahead in islice(records, NEARBY_POSTS - len(waiting)):
                    take(ahead)
            first = waiting.popleft()
            yield _placed(first, Context(first.question or questions.get(parent, "")))
