"""LIWC dictionaries: numbered categories between two `%` lines, then each word or `stem*` with its numbers.

Every category becomes a class, and those that name a feeling give their members that affect.
"""

import re
from collections.abc import Iterator
from functools import partial

from whyfeel.core.affect import POLARITY, Affect
from whyfeel.core.aliases import aliases, key
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import LISTED, Fault, Format, Item, Link, Rating, Skipped, each_line
from whyfeel.knowledge.wildcards import Wildcards

CATEGORY = re.compile(r"(\d{1,9})[\s,;]+([^\t(,;]*[^\s(,;]).*")
CONDITION = re.compile(r"<\w+>|\([\w ]+\)")
Affects = dict[str, tuple[int, Affect]]


def _is_divider(text: str) -> bool:
    return text.strip(" \t,;") == "%"


def _read(source: ImportFile) -> Iterator[Item]:
    lines, categories, dividers = source.lines(), dict[int, str](), 0
    for line, text in lines:
        if _is_divider(text):
            if (dividers := dividers + 1) == 2:
                break
        elif not (category := CATEGORY.fullmatch(text[:300])):
            yield from [Fault(line, "expected a category's number and name")] * dividers
        elif categories.setdefault(int(category[1]), category[2]) != category[2]:
            yield Fault(line, f"category {category[1]} is already {categories[int(category[1])]}")
    else:
        yield Fault(0, "The second % line, which ends the categories, is missing.")
    affects: Affects = {}
    yield from each_line(lines, partial(_entry, categories, affects))
    # LIWC counts a word under its closest entry alone: where `killdeer` is listed, `kill*` does not apply to it.
    felt = Wildcards(term for term, (_, affect) in affects.items() if affect)
    for term, (line, affect) in affects.items():
        if not affect and felt.matching(term.removesuffix("*")):
            yield Rating(line, term, {})


def _entry(categories: dict[int, str], affects: Affects, line: int, text: str) -> Iterator[Item]:
    if CONDITION.search(text):
        yield Skipped("an entry that depends on the word before or after it")
        return
    term, *numbers = text.split("\t") if "\t" in text else re.split(r" +(?=\d)", " ".join(text.split()))
    term, numbers = term.strip().lower(), " ".join(numbers).split()
    if not numbers:
        raise ValueError("expected a word, then the numbers of its categories")
    if "*" in term and any(map(str.isalpha, term)) and re.search(r"\*\w|(?:^| )\*", term):
        raise ValueError(f"in {term!r}, * may only end a word")
    affect: Affect = {}
    signs = set()
    for number in numbers:
        if not number.isdecimal() or int(number) not in categories:
            raise ValueError(f"{number!r} is not the number of a category")
        name = categories[int(number)]
        yield Link(line, term, "IsA", f"{name} category")
        signs.add(aliases().polarities.get(key(name), 0))
        if key(name) in aliases().emotions:
            affect[aliases().emotions[key(name)]] = LISTED
    if sum(signs):
        affect[POLARITY] = sum(signs) * LISTED
    affects.setdefault(term, (line, affect))
    if affect:
        yield Rating(line, term, affect)


FORMAT = Format("a LIWC dictionary", lambda source: any(map(_is_divider, source.first_lines[:5])), _read)
