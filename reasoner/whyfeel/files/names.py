"""What the words of a cell say of it: that it names a column, asks a question or is a figure."""

import re
from collections.abc import Collection

from whyfeel.core.tablewords import table_words

LONGEST_NAME, LONGEST_QUESTION = 60, 1000
FIGURE = re.compile(r"[-+]?[$£€]?\d[\d.,:/ TZ+-]*%?")
QUESTION_END = re.compile(r"\?(?:$|\s*[(\[*]|\s+-\s|\s+Please\b)|:$")
"""After the mark may come "(optional)", the star of a required answer, or the row of a grid of questions."""


def plain_name(name: str) -> str:
    """`Review_Text`, `reviewText` and ` review text ` are one name."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).casefold() or name.strip()


def name_words(name: str) -> list[str]:
    return plain_name(name).split() if len(name) < LONGEST_QUESTION else []


def is_named(name: str, expected: Collection[str]) -> bool:
    return len(name) < LONGEST_QUESTION and plain_name(name) in map(plain_name, expected)


def is_figure(cell: str) -> bool:
    """A number, an amount, a date or a time."""
    return bool(FIGURE.fullmatch(cell.strip()))


def is_label(cell: str) -> bool:
    """Whether this is typed as names are, and sentences are not: `pros`, `order_ref`, `Order Ref`."""
    return len(cell) < LONGEST_NAME and (" " not in cell or cell.istitle()) and not cell.endswith((".", "!"))


def names_text(name: str) -> bool:
    """Whether this reads as the name of a column of texts: `review`, `Review Text`, `full_text`."""
    words = name_words(name)
    return 0 < len(words) <= 3 and words[-1] in table_words().texts and not name.rstrip().endswith((".", "!"))


def only_names_text(name: str) -> bool:
    """`Product Review` does, and `replyContent` says more than that."""
    return names_text(name) and (table_words().texts | table_words().qualifiers).issuperset(name_words(name))


def heads_text(name: str) -> bool:
    """Whether a cell that could be data is surely such a name, as "Great post" and "No Comment" are not."""
    return only_names_text(name) if " " in name.strip() else names_text(name)


def is_usual_name(cell: str) -> bool:
    """`id`, `Product Name`, `review_date`: every word is one that names of columns are made of."""
    lists, words = table_words(), name_words(cell)
    names = lists.not_texts | lists.headings | lists.columns
    usual = (names | lists.texts | lists.qualifiers).issuperset(words) and not names.isdisjoint(words)
    return usual and not cell.rstrip().endswith((".", "!"))


def asks(cell: str) -> bool:
    """Whether this is worded as a survey's question."""
    lists, words = table_words(), name_words(cell)
    if len(words) < 2 or not lists.first_person.isdisjoint(words):
        return False
    return bool(QUESTION_END.search(cell.strip())) or any(" ".join(words[:n]) in lists.prompts for n in (1, 2, 3))
