"""Which column holds the texts. One is chosen only if no other could be meant; otherwise the user is asked."""

import shlex
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from whyfeel.core.blanks import is_blank
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.tablewords import table_words
from whyfeel.files.names import asks, is_figure, name_words, names_text, only_names_text
from whyfeel.files.rows import Row, Table

SENTENCE_WORDS = 3
"""A column whose values average this many words holds sentences."""
MOST_SHOWN, SAMPLE_LENGTH = 20, 60


def value_at(values: dict[str, Any], column: str) -> Any:
    """`record.text` reaches into a JSON object."""
    if column in values:
        return values[column]
    value: Any = values
    for key in column.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def text_columns(table: Table, sample: Sequence[Row], wanted: Sequence[str]) -> list[str]:
    """The wanted columns as the table spells them or, if none is wanted, the only plausible one."""
    if not table.columns:
        if sample and all(row.error for row in sample):
            raise WhyfeelError(f"{table.name}, line {sample[0].line}: {sample[0].error}")
        return list(wanted) or ["text"]
    found = list(dict.fromkeys(_named(table, sample, name) for name in wanted)) or [_only_one(table, sample)]
    for name in found:
        if _holds_figures(sample, name):
            raise _refusal(table, sample, f"has only numbers or dates in the column {name}", _candidates(table, sample))
    return found


def _named(table: Table, sample: Sequence[Row], name: str) -> str:
    if found := table.find(name):
        return found
    if any(value_at(row.values, name) is not None for row in sample):
        return name
    raise _refusal(table, sample, f"has no column called {name}", _candidates(table, sample))


def _only_one(table: Table, sample: Sequence[Row]) -> str:
    plain = table.find("full_text", "text")
    found = [plain] if plain else table.columns if len(table.columns) == 1 and not table.ragged else []
    found = found or _candidates(table, sample)
    if len(found) != 1:
        cause = "has several columns that could be the text" if found else "has no column that is plainly the text"
        raise _refusal(table, sample, cause, found)
    if len(table.columns) > 1 and found[0] != table.find("text"):
        table.notes.append(f"Took the texts from the column {found[0]}. Choose another with --column.")
    return found[0]


def _candidates(table: Table, sample: Sequence[Row]) -> list[str]:
    """Columns that are named as texts or hold sentences. Only if there are none, any others that hold words."""
    nested = [f"{name}.text" for name in table.columns if table.ragged]
    likely, possible, blank = [], [], []
    for name in (*table.columns, *nested):
        texts, words = _texts(sample, name), set(name_words(name))
        length = fmean(map(_count_words, texts)) if texts else 0
        other = not (only_names_text(name) or words.isdisjoint(table_words().not_texts))
        asked = name in table.questions
        # "How was the product?" asks for a text, and "What is your name?" does not.
        if (other and not (asked and length >= SENTENCE_WORDS)) or _holds_figures(sample, name):
            continue
        if not texts:
            blank += [name] * ((asked or names_text(name)) and name not in nested)
            continue
        # The choices of a closed question repeat, and a title is not the text that it heads.
        free = 2 * len(set(texts)) > len(texts) and (asked or words.isdisjoint(table_words().headings))
        stamped = len(texts) > 2 and len(set(texts)) == 1 and length < SENTENCE_WORDS  # "checked", in every row
        if (names_text(name) and not stamped) or (free and (length >= SENTENCE_WORDS or (asked and length > 1))):
            likely.append(name)
        elif length:
            possible.append((length >= SENTENCE_WORDS, name))
    longest = [] if blank else [name for long, name in possible if long]
    return likely or longest or [*blank, *(name for _, name in possible)]


def _texts(sample: Sequence[Row], column: str) -> list[str]:
    values = (value_at(row.values, column) for row in sample)
    return [value[:1000] for value in values if isinstance(value, str) and not is_blank(value)]


def _count_words(text: str) -> int:
    """Codes, addresses and links are not words."""
    return sum(any(map(str.isalpha, w)) and not any(c.isdigit() or c in "@/_" for c in w) for w in text.split())


def _holds_figures(sample: Sequence[Row], column: str) -> bool:
    values = [value for row in sample if (value := value_at(row.values, column)) is not None]
    filled = [value for value in values if not (isinstance(value, str) and is_blank(value))]
    return bool(filled) and all(isinstance(v, int | float) or (isinstance(v, str) and is_figure(v)) for v in filled)


def _refusal(table: Table, sample: Sequence[Row], cause: str, candidates: Sequence[str]) -> WhyfeelError:
    shown = (candidates or [name for name in table.columns if not _holds_figures(sample, name)])[:MOST_SHOWN]
    lines = [f"{table.name} {cause}. Found: {', '.join(name[:SAMPLE_LENGTH] for name in table.columns[:100])}."]
    if shown:
        lines[0] += f" Choose one, as in --column {shlex.quote(shown[0])[:200]}, or several to read them as one text."
    for name in shown:
        question = table.questions.get(name, name)
        title = name if question == name or not asks(question) else f"{name} ({question})"
        example = " ".join(next(iter(_texts(sample, name)), "").split())
        lines.append(f"  {title[:200]}: {example[:SAMPLE_LENGTH] + '…' * (len(example) > SAMPLE_LENGTH)!r}")
    return WhyfeelError("\n".join(lines))
