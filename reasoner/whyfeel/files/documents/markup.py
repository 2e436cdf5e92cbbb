"""HTML, and the formats that are HTML at heart: Markdown and EPUB. Nothing that a file links to is fetched."""

import posixpath
import re
import zipfile
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from whyfeel.core.blanks import BLOCKS
from whyfeel.core.errors import WhyfeelError
from whyfeel.files.documents.blocks import Block, one_line

BREAKS = re.compile(f"{BLOCKS}|main|header|figure|figcaption|caption|address|center")
NOT_PROSE = (
    "//head|//script|//style|//nav|//footer|//aside|//noscript|//template|//svg|//button|//select|//pre[code]|//*[@hidden]"
    "|//*[@role='navigation' or @role='doc-noteref' or @role='doc-pagebreak' or @class='pagenum']|//sup[a]|//a[sup]"
    "|//*[@id='title-block-header']"
    "|//*[@*[name()='epub:type'][.='titlepage' or .='copyright-page' or .='toc' or .='imprint' or .='colophon']]"
)
SELF_CLOSED = re.compile(r"<(title|script|style|a)\b[^<>]*/>")
"""XHTML allows these, and in HTML they would swallow what follows."""
FRONT_MATTER = re.compile(r"\A---\n\w+:.*?\n---\n", re.DOTALL)


def html_blocks(text: str) -> list[Block]:
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root: Any = etree.fromstring(SELF_CLOSED.sub("", text).encode("utf-8", "replace") or b" ", parser)
    if fatal := [error for error in parser.error_log if error.level_name == "FATAL"]:
        raise ValueError(fatal[0].message)
    if root is None:
        return []
    for element in root.xpath(NOT_PROSE):
        element.clear(keep_tail=True)
    blocks: list[Block] = []
    parts: list[str] = []
    level = 0
    for event, element in etree.iterwalk(next(root.iter("main"), root), events=("start", "end")):
        if BREAKS.fullmatch(element.tag):
            for paragraph in re.split(r"\0\s*\0", "".join(parts)):
                if words := "\n".join(filter(None, map(one_line, paragraph.split("\0")))):
                    blocks.append(Block(words, level=level))
            parts.clear()
            if re.fullmatch("h[1-6]", element.tag):
                level = int(element.tag[1]) if event == "start" else 0
        parts.append("\0" * (element.tag == "br") + (element.text or "") if event == "start" else element.tail or "")
    return blocks


def markdown_blocks(text: str) -> list[Block]:
    from markdown_it import MarkdownIt

    reader = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    return html_blocks(reader.render(FRONT_MATTER.sub("", text)))


def epub_blocks(path: Path) -> list[Block]:
    """The files in their reading order. In a book with no headings, each is a chapter."""
    from lxml import etree

    def xml(member: str) -> Any:
        return etree.fromstring(book.read(member), etree.XMLParser(resolve_entities=False))

    with zipfile.ZipFile(path) as book:
        package = xml("META-INF/container.xml").find(".//{*}rootfile").get("full-path")
        contents = xml(package)
        items = {item.get("id"): item for item in contents.iterfind(".//{*}item")}
        spine = [items[ref.get("idref")] for ref in contents.iterfind(".//{*}itemref") if ref.get("linear") != "no"]
        members = dict.fromkeys(
            posixpath.normpath(posixpath.join(posixpath.dirname(package), unquote(item.get("href"))))
            for item in spine
            if "nav" not in item.get("properties", "").split()
        )
        if "META-INF/encryption.xml" in book.namelist():
            locked = {unquote(each.get("URI")) for each in xml("META-INF/encryption.xml").iter("{*}CipherReference")}
            if not locked.isdisjoint(members):
                raise WhyfeelError("is locked by its publisher (DRM), so its text cannot be read.")
        files = [blocks for member in members if (blocks := html_blocks(book.read(member).decode("utf-8-sig")))]
    if len(files) > 1 and not any(block.level for blocks in files for block in blocks):
        files = [[Block(str(number), level=1), *blocks] for number, blocks in enumerate(files, 1)]
    return [block for blocks in files for block in blocks]
