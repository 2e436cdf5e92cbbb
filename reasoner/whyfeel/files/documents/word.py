"""Word's docx: the body as it reads with its tracked changes accepted, without headers, footnotes or comments."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from whyfeel.files.documents.blocks import Block
from whyfeel.files.documents.transcripts import label_of

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
SIGNS = {f"{W}tab": "\t", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-"}
HEADING = re.compile(r"heading ([1-6])|(?:sub)?title|toc .*", re.IGNORECASE)
LOWEST = 9


def docx_blocks(path: Path) -> list[Block]:
    import docx

    with path.open("rb") as file:
        document = docx.Document(file)
    found = {style.style_id: HEADING.fullmatch(style.name or "") for style in document.styles}
    levels = {style: int(match[1] or LOWEST) for style, match in found.items() if match}
    body = document.element.body
    for unread in list(body.iter(f"{W}txbxContent", f"{W}moveFrom", f"{W}del")):
        unread.clear()
    return [block for block in _blocks(body, levels) if block.text]


def _blocks(parent: Any, levels: dict[str, int]) -> Iterator[Block]:
    for child in parent:
        if child.tag == f"{W}p":
            text = "".join(SIGNS.get(each.tag) or each.text or "" for each in child.iter(f"{W}t", *SIGNS))
            yield from (Block(part.strip(), level=levels.get(child.style, 0)) for part in re.split(r"\n ?\n", text))
        elif child.tag == f"{W}tr":
            cells = [block for block in _blocks(child, levels) if block.text]
            # Interviews are often typed as a table, with the speaker in the first column.
            label = f"{cells[0].text.rstrip(':')}: " if len(cells) > 1 else ""
            if label_of(label):
                cells[:2] = [Block(label + cells[1].text)]
            yield from cells
        else:
            yield from _blocks(child, levels)
