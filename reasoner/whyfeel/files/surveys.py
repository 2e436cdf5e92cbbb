"""Survey tools write more than one row of header.

Qualtrics puts codes in the first, the questions in the second and, in CSV, its own ids in a third. SurveyMonkey puts
each question over the first of its columns, and in a second row what each column holds.
"""

import re
from collections.abc import Sequence
from itertools import zip_longest

from whyfeel.core.aliases import key
from whyfeel.core.tablewords import table_words
from whyfeel.files.names import asks, is_figure
from whyfeel.files.rows import Cells

CODE = re.compile(r"Q(?:ID)?\d[\w.#]*", re.IGNORECASE)
IMPORT_ID = re.compile(r"""\{\s*["']ImportId["']""")


def read_questions(header: Sequence[str], below: list[Cells]) -> tuple[list[str], list[Cells]]:
    """What each column asks, if anything, and the rows that are answers."""
    names = [name.strip() for name in header]
    second = [cell.strip() for cell in below[0].cells] if below else []
    ids = next((at for at, row in enumerate(below[:2]) if any(map(IMPORT_ID.match, row.cells))), None)
    if ids is None and _are_subheadings(second):
        return _under_subheadings(names, second), below[1:]
    if ids == 1 or (ids is None and _are_questions(names, second, below[1:])):
        pairs = zip_longest(names, second, fillvalue="")
        return [cell if CODE.fullmatch(name) or asks(cell) else "" for name, cell in pairs], below[(ids or 0) + 1 :]
    return [name if asks(name) else "" for name in names], below if ids is None else below[1:]


def _are_subheadings(cells: Sequence[str]) -> bool:
    """An answer may be "Response" too, but only in this row is the respondent's id blank."""
    named = [cell for cell in cells if cell.lower() in table_words().subheadings]
    sure = bool(named) and (not cells[0] or any(" " in cell for cell in named))
    return sure and not any(map(is_figure, cells[:4]))


def _under_subheadings(names: Sequence[str], subheadings: Sequence[str]) -> list[str]:
    questions, asked = [], ""
    for name, part in zip_longest(names, subheadings, fillvalue=""):
        asked = name or asked
        questions.append(part and (asked if part.lower() in table_words().subheadings else f"{asked} {part}"))
    return questions


def _are_questions(names: Sequence[str], cells: Sequence[str], answers: Sequence[Cells]) -> bool:
    """An answer may be a question too, so the rest of the row has to show that it is not one."""
    if any(map(is_figure, cells)):
        return False
    pairs = list(zip(names, cells, strict=False))
    if sum(bool(key(name)) and key(name) == key(cell) for name, cell in pairs) > 1:  # StartDate, Start Date
        return True
    coded = [cell for name, cell in pairs if CODE.fullmatch(name)]
    if coded and all(map(asks, coded)):
        return True
    over_figures = (
        all(at < len(row.cells) and is_figure(row.cells[at]) for row in answers)
        for at, cell in enumerate(cells)
        if cell and cell.lower() not in table_words().not_given
    )
    return bool(answers) and any(map(asks, cells)) and any(over_figures)
