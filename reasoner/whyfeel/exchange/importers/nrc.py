"""The NRC lexicons: a word, an emotion or sentiment and a figure on each line; or valence, arousal and dominance."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import dropwhile

from whyfeel.core.affect import POLARITY
from whyfeel.core.aliases import aliases
from whyfeel.core.ontology import EMOTIONS
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import (
    LISTED,
    Format,
    Item,
    Note,
    Rating,
    Skipped,
    each_line,
    emotion,
    figure,
    most_match,
)
from whyfeel.exchange.importers.scales import Scale

_LABEL, _NUMBER = f" *({'|'.join(EMOTIONS)}|positive|negative) *", r" *([-+\d.,e]+) *"
ASSOCIATION = re.compile(rf"[^\t]+\t(?:{_LABEL}\t{_NUMBER}|{_NUMBER}\t{_LABEL})", re.IGNORECASE)
WORDLESS = re.compile(rf"\t{_LABEL}\t{_NUMBER}", re.IGNORECASE)
"""Without its words, the file would pass for a list that rates the names of the emotions."""
VAD = re.compile(rf"[^\t]+(?:\t{_NUMBER}){{3}}")
VAD_HEADER = re.compile(r"(?:word|term)\tvalence\tarousal\tdominance", re.IGNORECASE)
YES_OR_NO = re.compile(r"[01](?:[.,]0*)?(?:e[-+]0+)?", re.IGNORECASE)
NO_ASSOCIATION = Skipped("a 0, which says that the word has no such association")


def _is_vad(source: ImportFile) -> bool:
    lines = source.first_lines
    if any(map(VAD_HEADER.fullmatch, lines[:1])):
        return True
    # The hashtag sentiment lexicons have three numbers too, but their last two are counts.
    return most_match(VAD, lines) and any(VAD.fullmatch(x[:2000]) and "." in x.rpartition("\t")[2] for x in lines)


def _recognises(source: ImportFile) -> bool:
    wordless = most_match(WORDLESS, source.head.splitlines()[:200])
    return wordless or most_match(ASSOCIATION, source.first_lines[-100:]) or _is_vad(source)


def _read(source: ImportFile) -> Iterator[Item]:
    return _read_valences(source) if _is_vad(source) else _read_associations(source)


def _read_associations(source: ImportFile) -> Iterator[Item]:
    def is_preamble(numbered: tuple[int, str]) -> bool:  # a header, or the terms of use of the older releases
        return "\t" not in numbered[1] or not any(map(str.isdigit, numbered[1]))

    values = (match[2] or match[3] for _, text in source.rows() if (match := ASSOCIATION.fullmatch(text)))
    kinds = Counter(bool(YES_OR_NO.fullmatch(value)) for value in values)
    scale = LISTED if kinds[True] > kinds[False] else 1.0  # yes or no, as against intensities
    signs: dict[str, dict[float, int]] = {}
    yield from each_line(dropwhile(is_preamble, source.rows()), partial(_association, scale, signs))
    for word, lines in signs.items():  # a word that is both positive and negative has no polarity
        yield from [Rating(line, word, {POLARITY: value}) for value, line in lines.items() if len(lines) == 1]


def _association(scale: float, signs: dict[str, dict[float, int]], line: int, text: str) -> Iterator[Item]:
    fields = [field.strip() for field in text.lower().split("\t")]
    if len(fields) != 3:
        raise ValueError("expected a word, an emotion and a figure, parted by tabs")
    word, (label, value) = fields[0].partition("--")[0], fields[1:] if fields[1].isalpha() else fields[:0:-1]
    if not (strength := figure(value, 0, 1) * scale):
        yield NO_ASSOCIATION
    elif sign := aliases().polarities.get(label):
        signs.setdefault(word, {})[sign * strength] = line
    else:
        yield Rating(line, word, {emotion(label): strength})


def _read_valences(source: ImportFile) -> Iterator[Item]:
    lowest = -1 if any("\t-" in text for _, text in source.rows()) else 0  # the second release is centred on zero
    scale = Scale(source, lowest, 1)
    yield Note(
        f"Valence was read on a scale from {scale.worst:g} to {scale.best:g}. Arousal and dominance were not used."
    )
    lines = (numbered for numbered in source.rows() if not VAD_HEADER.fullmatch(numbered[1]))
    yield from each_line(lines, partial(_valence, scale))
    scale.confirm(signed=True)


def _valence(scale: Scale, line: int, text: str) -> Iterator[Item]:
    fields = text.split("\t")
    if len(fields) != 4:
        raise ValueError("expected a word, its valence, arousal and dominance, parted by tabs")
    yield Rating(line, fields[0], {POLARITY: scale.polarity(fields[1])})


FORMAT = Format("an NRC lexicon", _recognises, _read)
