"""Reads an amount with its unit: "two and a half hours", "$40", "39 degrees", "nine beers a day"."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from whyfeel.analysis.parse.sentence import Sentence, Word
from whyfeel.knowledge.units import Units

_DIGITS = re.compile(r"([$£€]?)(-?\d[\d,]*(?:\.\d+)?)(\D*)")
_CLOCK = re.compile(r"(\d\d?)(?::(\d\d)(?:[ap]m)?|[ap]m)")
_FRACTION = re.compile(r"(\d{1,4})/(5|10|20|50|100)")
_CURRENCIES = ("$", "£", "€")
NEARBY = 5
"""How many words after an amount may hold its "a week"."""


class Quantity(NamedTuple):
    value: float
    """In the dimension's own unit."""
    dimension: str
    """Empty for a bare number."""
    words: tuple[Word, ...] = ()
    counted: Word | None = None
    per: float = 0
    """The seconds of the period in which it recurs."""
    qualifier: str = ""
    """`apart` for "every two hours", `late`, `away`, or `ahead` for "it is in two hours"."""

    @property
    def said(self) -> str:
        return " ".join(word.plain for word in self.words)


def quantities(sentence: Sentence, units: Units) -> Iterator[Quantity]:
    words, free = sentence.words, 0
    for word in words:
        starts = word.form in units.numbers or word.form in units.vague_numbers or not word.form[:1].isalpha()
        if starts and word.kind != "mark" and word.i >= free and (found := _at(words, word.i, units)):
            found = _in_context(sentence, _as_share(words, found, units), units)
            yield found
            free = found.words[-1].i + 1


def norm(text: str, units: Units) -> Quantity | None:
    """Reads a norm such as `2 year`, `55 hour a week` or `1 hour apart`."""
    if not (match := _DIGITS.fullmatch(text)):
        return None
    value = float(match[2].replace(",", ""))
    unit, *rest = f"{match[1]} {match[3]}".split() or [""]
    name = next((each for each in (unit, unit[:-1]) if each in units.scales or each in units.counts), unit)
    found = (value, units.counts[name]) if name in units.counts else units.convert(value, name)
    period = units.convert(1, rest[1]) if len(rest) == 2 and rest[0] in units.each else None
    qualifier = "" if period else " ".join(rest)
    return Quantity(*found, per=period[0] if period else 0, qualifier=qualifier) if found else None


def _as_share(words: list[Word], part: Quantity, units: Units) -> Quantity:
    """ "15 out of 100"."""
    at = part.words[-1].i + 1
    joined = not part.dimension and [word.form for word in words[at : at + 2]] == ["out", "of"] and at + 2 < len(words)
    whole = _at(words, at + 2, units) if joined else None
    if not whole or whole.dimension or not whole.value:
        return part
    return Quantity(100 * part.value / whole.value, "share", tuple(words[part.words[0].i : whole.words[-1].i + 1]))


def _in_context(sentence: Sentence, found: Quantity, units: Units) -> Quantity:
    words, first, last = sentence.words, found.words[0], found.words[-1]
    after, before = words[last.i + 1 : last.i + 1 + NEARBY], words[first.i - 1].form if first.i else ""
    counted = None
    if not found.dimension and last.dep == "nummod" and last.head > last.i and words[last.head].pos == "n":
        counted = words[last.head]
    elif not found.dimension and len(after) > 1 and after[0].form == "of" and after[1].tag == "PRP":
        counted = after[1]
    periods = (units.scales.get(unit.lemma) for each, unit in pairwise(after) if each.form in units.each)
    per = next((period[1] for period in periods if period and period[0] == "duration"), 0)
    qualifier = ""
    if found.dimension == "duration":
        frame = sentence.frame_at[last.i]
        ahead = before == "in" and frame.head.lemma == "be" and frame.time != "past" and not frame.complements
        said = units.qualifiers.get(after[0].form if after else "") or units.qualifiers.get(f"{before} …")
        qualifier = "ahead" if ahead else said or ""
    elif found.dimension == "length" and after and sentence.frame_at[last.i].head.lemma == "be":
        qualifier = "away" if units.qualifiers.get(after[0].form) == "away" else ""
    return found._replace(counted=counted, per=per, qualifier=qualifier)


def _at(words: list[Word], start: int, units: Units) -> Quantity | None:
    word, at, unit = words[start], start + 1, ""
    if clock := _CLOCK.fullmatch(word.form):
        return Quantity(int(clock[1]) + int(clock[2] or 0) / 60, "", (word,))
    minutes = units.dial.get(f"{word.form} {words[at].form}") if at + 1 < len(words) else None
    if minutes and (hour := _at(words, at + 1, units)) and not hour.dimension:  # "half past eight"
        return Quantity(hour.value + minutes / 60, "", (word, words[at], *hour.words))
    if fraction := _FRACTION.fullmatch(word.form):
        return Quantity(100 * int(fraction[1]) / int(fraction[2]), "share", (word,))
    if word.form in _CURRENCIES and at < len(words):
        unit, word, at = word.form, words[at], at + 1
    if match := _DIGITS.fullmatch(word.form):
        value, unit = float(match[2].replace(",", "")), unit or match[1] or match[3]
    elif not (value := units.numbers.get(word.form) or units.vague_numbers.get(word.form, 0)):
        return None
    value, at = _spelt_out(words, at, value, word.form in units.vague_numbers, units)
    unit, at = _unit(words, at, unit, units)
    found = (units.celsius(value), "temperature") if unit in units.degrees else units.convert(value, unit)
    if not found or (not unit and word.form in units.vague_numbers):
        return None
    while not unit and words[at - 1].form in units.fillers:
        at -= 1
    return Quantity(*found, tuple(words[start:at]))


def _spelt_out(words: list[Word], at: int, value: float, vague: bool, units: Units) -> tuple[float, int]:
    """Reads the rest of "two hundred and six". The "six" of "ten and a six" is another number."""
    for word in words[at : at + 5]:
        if more := units.numbers.get(word.form):
            if more < 100 and not vague and more >= 1 and (value % 10 or value < 20 or more >= value):
                break
            value = value * more if more >= 100 or vague else value + more
        elif word.form in units.vague_numbers and word.form != "a":
            value = units.vague_numbers[word.form]
        elif word.form not in units.fillers:
            break
        at += 1
    return value, at


def _unit(words: list[Word], at: int, unit: str, units: Units) -> tuple[str, int]:
    for word in words[at : at + 2] if unit in ("", "°") else ():
        if not (name := next((each for each in (word.form, word.lemma) if each in units.scales), "")):
            break
        if not unit or unit in units.degrees:
            unit, at = name, at + 1
    for rate, name in units.rates.items() if unit else ():
        if [each.lemma for each in words[at - 1 : at + rate.count(" ")]] == rate.split():
            unit, at = name, at + rate.count(" ")
    return unit, at
