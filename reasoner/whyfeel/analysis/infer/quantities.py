"""Reads an amount with its unit: "two and a half hours", "$40", "39 degrees"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.knowledge.units import Units

_DIGITS = re.compile(r"([$£€]?)(-?\d[\d,]*(?:\.\d+)?)(\D*)")
FAHRENHEIT_FROM = 50
"""Bare degrees from here up are taken for Fahrenheit."""


class Quantity(NamedTuple):
    value: float
    """In the dimension's own unit."""
    dimension: str
    """Empty for a bare number."""
    words: tuple[Word, ...]

    @property
    def said(self) -> str:
        return " ".join(word.plain for word in self.words)


def quantities(sentence: Sentence, units: Units) -> Iterator[Quantity]:
    words, at = sentence.words, 0
    while at < len(words):
        found = _at(words, at, units)
        at = found.words[-1].i + 1 if found else at + 1
        if found:
            yield found


def norm(text: str, units: Units) -> tuple[float, str] | None:
    """The value and dimension of a norm such as `2 year`."""
    match = _DIGITS.fullmatch(text)
    if not match:
        return None
    unit = match[1] or match[3].strip()
    return units.convert(float(match[2].replace(",", "")), unit) or units.convert(float(match[2]), unit[:-1])


def _at(words: list[Word], start: int, units: Units) -> Quantity | None:
    word, at, unit = words[start], start + 1, ""
    if word.form in ("$", "£", "€") and at < len(words):
        unit, word, at = word.form, words[at], at + 1
    if word.form[-1:].isalnum() or word.form[-1:] == "%":
        match = _DIGITS.fullmatch(word.form) if word.form[:2].strip("$£€-")[:1].isdigit() else None
    else:
        return None
    if match:
        value, unit = float(match[2].replace(",", "")), unit or match[1] or match[3]
    elif word.form in units.numbers or word.form in units.vague_numbers:
        value = units.numbers.get(word.form) or units.vague_numbers[word.form]
    else:
        return None
    for other in words[at : at + 5]:
        if other.form in units.numbers:
            more = units.numbers[other.form]
            value = value * more if more >= 100 or word.form in units.vague_numbers else value + more
        elif other.form in units.vague_numbers and other.form != "a":
            value = units.vague_numbers[other.form]
        elif other.form not in units.fillers:
            break
        at += 1
    for other in words[at : at + 2] if unit in ("", "°") else ():
        if not (name := next((each for each in (other.form, other.lemma) if units.convert(1, each)), "")):
            break
        if not unit or unit in units.degrees:
            unit, at = name, at + 1
    for rate, name in units.rates.items() if unit else ():
        if [each.lemma for each in words[at - 1 : at + rate.count(" ")]] == rate.split():
            unit, at = name, at + rate.count(" ")
    if unit in units.degrees:
        unit = "fahrenheit" if value >= FAHRENHEIT_FROM else "celsius"
    found = units.convert(value, unit)
    if not found or (not unit and word.form in units.vague_numbers):
        return None
    while not unit and words[at - 1].form in units.fillers:
        at -= 1
    return Quantity(*found, tuple(words[start:at]))
