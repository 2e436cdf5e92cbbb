"""Gives each record of a run the context that its neighbours hold: its paragraph, its speaker and its question.

It is worked out from the columns, so that a saved collection is read again just as its file was.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, groupby, islice, takewhile

from whyfeel.core.context import Context, InContext
from whyfeel.files import Record
from whyfeel.files.documents.sentences import sentence_spans
from whyfeel.files.replies import Thread, thread_of
from whyfeel.knowledge.character_words import character_words

PARAGRAPHS = 4
"""How many earlier paragraphs a pronoun or a bare line of dialogue is traced through."""
LONGEST_EXCHANGE, BARE_LINES = 12, 6
"""In dialogue it is up to this many. Of so many lines with no tag, the middle two go, which keeps the turns in step."""
LONGEST_PARAGRAPH = 20_000
NEARBY_POSTS = 2_000
"""How many rows after its reply a post may come, as it does in a file that has the newest first."""
MOST_QUESTIONS = 50_000
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+\b")
AFTERTHOUGHT = 120
"""Characters that may follow a question and leave it open: "Were you angry? I know that many were.\""""
_QUESTION_MARK = re.compile(r"\?[?!]*(?![\w=&])")
_QUOTATION = re.compile(r"""“([^“”]+)”|"([^"]+)"|(?<!\w)[‘']((?:[^‘’']|[’'](?=\w))+)[’']""")
_QUOTES = ("“", '"', "‘", "'")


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
    """The last one in a text, unless much has been said since."""
    text = text[-400:]
    if "?" not in text or not (marks := list(_QUESTION_MARK.finditer(text, max(0, len(text) - AFTERTHOUGHT)))):
        return ""
    *_, (start, end) = sentence_spans(text[: marks[-1].end()])
    return text[start:end].strip()


def _quoted_question(before: str, paragraph: str) -> str:
    """In a story, a paragraph that opens with a quotation answers the last one of the paragraph before."""
    found = list(_QUOTATION.finditer(before[-800:])) if paragraph.startswith(_QUOTES) and "?" in before else []
    return _question("".join(found[-1].groups(""))) if found else ""


def _worth_keeping(paragraphs: list[str]) -> list[str]:
    """The last few, and an exchange from its start, where its speakers are named."""
    last = paragraphs[-BARE_LINES:]
    if len(last) == BARE_LINES and all(map(_QUOTATION.fullmatch, last)):
        paragraphs = paragraphs[:-4] + paragraphs[-2:]
    spoken = sum(1 for _ in takewhile(_QUOTATION.search, reversed(paragraphs)))
    return paragraphs[-min(max(PARAGRAPHS, spoken + 2), LONGEST_EXCHANGE) :]


def _in_documents(records: Iterator[Record]) -> Iterator[Record]:
    for _, parts in groupby(records, lambda record: record.columns.get("document")):
        earlier: list[str] = []
        last_speaker, turn, known, people = "", "", dict[str, str](), set[str]()
        for _, group in groupby(parts, lambda record: record.columns.get("paragraph")):
            sentences = list(group)
            paragraph, speaker = (
                " ".join(each.text for each in sentences),
                str(sentences[0].columns.get("speaker") or ""),
            )
            if not (earlier and (speaker or sentences[0].columns.get("time"))):
                question = _quoted_question(earlier[-1] if earlier else "", paragraph) or sentences[0].question
            else:  # a subtitle seldom says who speaks, so any cue may answer the one before
                question = "" if speaker and speaker == last_speaker else _question(turn)
            turn = f"{turn[-400:]}\n{paragraph}" if speaker and speaker == last_speaker else paragraph
            shared = len(sentences) > 1 and len(paragraph) <= LONGEST_PARAGRAPH
            character_words().learn_names(paragraph, known)
            people |= character_words().people_in(paragraph)
            near = dict.fromkeys(_CAPITALISED.findall(" ".join((*earlier, paragraph[:LONGEST_PARAGRAPH]))))
            start, names = 0, tuple((name, known[name]) for name in near if name in known)
            persons = frozenset(name.lower() for name in near if name.lower() in people)
            in_document = bool(sentences[0].columns.get("document"))
            context = Context("", speaker, tuple(earlier), names=names, people=persons, in_document=in_document)
            for record in sentences:
                placed = context._replace(paragraph=paragraph, start=start) if shared else context
                yield _placed(record, placed._replace(question="" if start else question))
                start += len(record.text) + 1
            earlier = _worth_keeping([*earlier, paragraph[-LONGEST_PARAGRAPH:]])
            last_speaker = speaker


def _in_threads(records: Iterator[Record]) -> Iterator[Record]:
    """Rows are read ahead only while a reply waits for its post."""
    questions: dict[str, str] = {}
    waiting: deque[tuple[Record, Thread]] = deque()
    last_text, last_speaker = "", ""

    def take(record: Record) -> None:
        waiting.append((record, thread := thread_of(record.columns)))
        if thread.own and (question := _question(record.text) or _question(thread.title)):
            questions[thread.own] = question
            if len(questions) > MOST_QUESTIONS:
                del questions[next(iter(questions))]

    for record in records:
        take(record)
        while waiting:
            if (parent := waiting[0][1].parent) and parent not in questions:
                for ahead in islice(records, NEARBY_POSTS - len(waiting)):
                    take(ahead)
            first, thread = waiting.popleft()
            above = last_text if thread.speaker and thread.speaker != last_speaker else ""
            last_text, last_speaker = first.text, thread.speaker
            yield _placed(first, Context(first.question or questions.get(parent) or _question(thread.above or above)))
