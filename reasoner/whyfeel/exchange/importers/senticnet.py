"""SenticNet's Python file. Each line is parsed as a literal, and nothing is run."""

import ast
import re
import warnings
from collections.abc import Iterator, Mapping
from functools import partial

from whyfeel.core.affect import POLARITY
from whyfeel.core.emotion_models import EmotionModel, emotion_model
from whyfeel.exchange.importers.import_file import ImportFile
from whyfeel.exchange.importers.items import Format, Item, Note, Rating, each_line, figure

HOURGLASSES = ("hourglass-2012", "hourglass")
LONGEST_ENTRY = 2_000
ENTRY = re.compile(r"\w*sentic\w*\[(.+?)\]\s*=\s*(\[.*\])\s*(?:#.*)?")
PREAMBLE = re.compile(r"#.*|\w+\s*=\s*(?:\{\}|dict\(\))")
FIRST_MOODS = {"joy", "sadness", "interest", "surprise", "anger", "fear", "admiration", "disgust"}
"""The only mood tags up to SenticNet 5."""


def sentic_rating(line: int, term: str, model: EmotionModel, values: Mapping[str, str]) -> Rating:
    """`values` holds a polarity and the dimensions of an Hourglass, or some of them."""
    figures = {name: figure(value, -1, 1) for name, value in values.items()}
    stated = {POLARITY: figures.pop(POLARITY)} if POLARITY in figures else {}
    return Rating(line, term.replace("_", " "), stated | model.emotions(figures))


def _read(source: ImportFile) -> Iterator[Item]:
    # SenticNet 6 gave the four columns new meanings and kept the layout, so only the mood tags tell the two apart.
    moods = {tag or none for tag, none in re.findall(r"""['"]#(\w+)['"]|, (None),""", source.head)}
    model = emotion_model(HOURGLASSES[not moods <= FIRST_MOODS])
    yield Note(f"The four values were read as {', '.join(model.dimensions)}.")
    yield from each_line(source.lines(), partial(_entry, model))


def _entry(model: EmotionModel, line: int, text: str) -> Iterator[Item]:
    if PREAMBLE.fullmatch(text):
        return
    if len(text) > LONGEST_ENTRY or not (entry := ENTRY.fullmatch(text)):
        raise ValueError("expected senticnet['term'] = [...]")
    try:
        with warnings.catch_warnings(action="ignore"):  # of a stray backslash in a term
            term, values = ast.literal_eval(f"{entry[1]}, {entry[2]}")
    except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        raise ValueError("an entry may hold only quoted text, numbers and None") from None
    if not isinstance(term, str) or not isinstance(values, list) or len(values) < 7:
        raise ValueError("expected a quoted term, then four values, two moods and a polarity")
    labelled = values[6] in ("positive", "negative", "neutral") and len(values) > 7
    figures = map(str, [*values[:4], values[6 + labelled]])
    yield sentic_rating(line, term, model, dict(zip([*model.dimensions, POLARITY], figures, strict=True)))


FORMAT = Format("SenticNet", lambda source: any(ENTRY.fullmatch(x[:LONGEST_ENTRY]) for x in source.first_lines), _read)
