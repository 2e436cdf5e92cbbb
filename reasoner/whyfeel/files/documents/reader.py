"""Tells a document from a table, chooses its reader, and gives its parts as a table."""

import re
import zipfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from whyfeel.core.errors import WhyfeelError
from whyfeel.files.documents import subtitles
from whyfeel.files.documents.blocks import Block, Document, Split, one_line
from whyfeel.files.documents.chapters import with_headings
from whyfeel.files.documents.chats import is_chat, read_chat
from whyfeel.files.documents.markup import epub_blocks, html_blocks, markdown_blocks
from whyfeel.files.documents.pdf import pdf_blocks
from whyfeel.files.documents.splitting import place_columns, rows_of
from whyfeel.files.documents.transcripts import LIKELY, SURE, as_turns, without_title
from whyfeel.files.documents.word import docx_blocks
from whyfeel.files.documents.wrapping import is_wrapped, paragraphs_of, with_whole_words, without_licence
from whyfeel.files.fence import Fence
from whyfeel.files.input_stream import ZIP, InputStream
from whyfeel.files.limits import LONGEST_ROW, check_archive, check_expansion
from whyfeel.files.rows import Row, Table

WEB, MARKDOWN, SUBTITLES = (".html", ".htm", ".xhtml"), (".md", ".markdown"), (".srt", ".vtt")
SUFFIXES = (".txt", ".text", *MARKDOWN, *WEB, *SUBTITLES, ".docx", ".pdf", ".epub")
TABLES = (".csv", ".tsv", ".tab", ".json", ".jsonl", ".ndjson", ".js", ".xls", ".xlsx", ".ods", ".parquet")
WEB_PAGE = re.compile(r"\s*(?:<\?xml[^<>]*>\s*)?<(?:!doctype html|html)\b", re.IGNORECASE)
CHOICES = "--split sentence, paragraph, chapter or turn"
TOO_LONG = f"is longer than a document's limit of {LONGEST_ROW:,} characters. Cut it into several files."
EMPHASIS = re.compile(r"(?<!\w)_([^_]{1,200})_(?!\w)")
"""Plain text's italics."""


class DocumentReader:
    def __init__(self, split: Split | None, fence: Fence) -> None:
        self.split, self._fence = split, fence

    def table(self, source: InputStream, is_table: Callable[[], bool]) -> Table | None:
        """None where the input is not a document. `is_table` judges a text file by its first lines."""
        if not (document := self.recognised(source)):
            if source.suffix in TABLES or source.head.startswith(ZIP) or not self._is_document(source, is_table):
                return None
            document = self.read(source)
        if not any(block.text and not block.level for block in document.blocks):
            remedy = " If its pages are pictures, run OCR on it first." * source.head.startswith(ZIP)
            raise WhyfeelError(f"{source.name} has no text.{remedy}")
        if self.split == "turn" and document.kind == "prose":
            raise WhyfeelError(
                f'{source.name} has no speakers\' labels, such as "Anna: ". Use --split paragraph or sentence.'
            )
        columns = place_columns(document)
        rows = list(self.rows(document, columns))
        table = Table(source.name, [*columns, "text"], iter(rows), notes=document.notes, size=len(rows), parts=True)
        if not self.split:
            unit = {"prose": "paragraph", "talk": "turn", "cues": "cue"}[document.kind]
            table.notes.append(f"Read {document.name} a {unit} at a time. Choose another way with {CHOICES}.")
        return table

    def rows(self, document: Document, columns: Sequence[str]) -> Iterator[Row]:
        return rows_of(document, self.split or ("turn" if document.kind == "talk" else "paragraph"), columns)

    def _is_document(self, source: InputStream, is_table: Callable[[], bool]) -> bool:
        """For a text file whose name leaves it open. Unasked, it stays a text a line unless it plainly is not."""
        lines = _lines(source.preview)
        if subtitles.OPENING.match(source.preview) or is_chat(lines):
            return True
        if self.split and WEB_PAGE.match(source.preview):
            return True
        if as_turns(paragraphs_of([Block(line) for line in lines]), SURE):
            return True
        if not is_wrapped(lines):
            headed = source.suffix in MARKDOWN and any(re.match("#{1,6} ", line) for line in lines)
            return headed or (bool(self.split) and not is_table())
        if not self.split:
            raise WhyfeelError(
                f"{source.name} is prose whose lines are wrapped, so a line is not a text. Choose {CHOICES}. "
                "If each line is a text after all, give --input-format lines."
            )
        return True

    def recognised(self, source: InputStream) -> Document | None:
        """The document, if its format is one that holds nothing else."""
        name = Path(source.name).name
        if source.head.startswith(b"%PDF-"):
            return self._fenced(source, "a PDF", pdf_blocks)
        if source.head.startswith(ZIP):
            with zipfile.ZipFile(source.path()) as archive:
                members = archive.namelist()
                if "META-INF/container.xml" in members or any(each.startswith("word/") for each in members):
                    check_archive(source.name, archive)
                    if "META-INF/container.xml" in members:
                        return self._fenced(source, "an EPUB", epub_blocks)
                    return self._fenced(source, "a docx document", docx_blocks)
                for member in archive.infolist():
                    if re.fullmatch(r"_chat\.txt|[^/]*WhatsApp[^/]*\.txt", member.filename):
                        check_expansion(source.name, member.compress_size, member.file_size)
                        with archive.open(member) as stream:
                            return read_chat(name, _lines(_whole(InputStream(source.name, stream, encoding="utf-8"))))
            return None
        return self.read(source) if source.suffix in (*WEB, *SUBTITLES) else None

    def read(self, source: InputStream) -> Document:
        """Any text file, as a document."""
        name, text = Path(source.name).name, source.preview and _whole(source)
        if source.suffix in SUBTITLES or subtitles.OPENING.match(text):
            return subtitles.read_subtitles(name, text)
        if is_chat(_lines(source.preview)):
            return read_chat(name, _lines(text))
        if source.suffix in WEB or WEB_PAGE.match(text):
            return self._fenced(source, "HTML", html_blocks, text)
        if source.suffix in MARKDOWN:
            return self._fenced(source, "Markdown", markdown_blocks, text)
        return self.plain(name, text)

    def plain(self, name: str, text: str) -> Document:
        lines = [Block(line, number) for number, line in enumerate(_lines(text), 1)]
        blocks = [block._replace(text=EMPHASIS.sub(r"\1", block.text)) for block in paragraphs_of(lines)]
        document = self._finished(name, blocks, [])
        document.typed = text if document.kind == "prose" and not document.notes else ""
        return document

    def _fenced(
        self, source: InputStream, kind: str, reader: Callable[[Any], Any], text: str | None = None
    ) -> Document:
        [(blocks, notes)] = self._fence.run(
            source.name, kind, _bounded, reader, source.path() if text is None else text
        )
        return self._finished(Path(source.name).name, blocks, notes)

    def _finished(self, name: str, blocks: list[Block], notes: list[str]) -> Document:
        blocks, licence = without_licence(with_whole_words(blocks))
        turns = as_turns(blocks, 0 if self.split == "turn" else LIKELY if self.split else SURE)
        blocks = without_title(turns) if turns else blocks
        blocks = [
            block._replace(text=one_line(block.text)) for block in blocks if re.search(r"[^\s*#~_=.·•-]", block.text)
        ]
        return Document(name, with_headings(blocks), "talk" if turns else "prose", notes + licence)


def _bounded(reader: Callable[[Any], Any], content: Any) -> Iterator[tuple[list[Block], list[str]]]:
    found = reader(content)
    blocks, notes = found if isinstance(found, tuple) else (found, [])
    if sum(len(block.text) for block in blocks) > LONGEST_ROW:
        raise WhyfeelError(TOO_LONG)
    yield blocks, notes


def _whole(source: InputStream) -> str:
    from ftfy import fix_encoding
    from ftfy.fixes import remove_control_chars, remove_terminal_escapes

    text = source.text().read(LONGEST_ROW + 1)
    if len(text) > LONGEST_ROW:
        raise WhyfeelError(f"{source.name} {TOO_LONG}")
    if fault := source.undecoded(text):
        raise WhyfeelError(f"{source.name}: {fault}")
    text = remove_control_chars(remove_terminal_escapes(text))
    return "\n".join(line if line.isascii() else fix_encoding(line) for line in _lines(text))


def _lines(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text)
