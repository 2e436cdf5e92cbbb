"""Polarity ratings from SentiWordNet and VADER. A source's zero means that it has no figure."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from whyfeel.build.wordnet import WordNet
from whyfeel.core.affect import POLARITY
from whyfeel.core.facts import PARTS_OF_SPEECH, Figure

VADER_RANGE = 4


def read_sentiwordnet(path: Path, wordnet: WordNet) -> Iterator[Figure]:
    for line in path.read_text("utf-8").splitlines():
        kind, offset, good, bad, *_ = [*line.split("\t"), "", "", ""]
        if kind + offset in wordnet.synsets and abs(value := float(good) - float(bad)) >= 0.25:
            for concept in wordnet.members(kind + offset):
                polarity = round(0.6 * value * wordnet.share[concept], 2)
                yield Figure(concept, {POLARITY: polarity}, "SentiWordNet", "SentiWordNet")


def read_vader(wordnet: WordNet) -> Iterator[Figure]:
    lines = (files("vaderSentiment") / "vader_lexicon.txt").read_text("utf-8").splitlines()
    ratings = {word: float(rating) for word, rating, *_ in (line.split("\t") for line in lines)}
    for word, rating in ratings.items():
        for kind in PARTS_OF_SPEECH:
            if f"{word}/{kind}" in wordnet.sense and rating:
                yield Figure(f"{word}/{kind}", {POLARITY: round(rating / VADER_RANGE, 2)}, "VADER", "VADER")
