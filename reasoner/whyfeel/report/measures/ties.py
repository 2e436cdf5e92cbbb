"""Who feels what toward whom: a feeling is toward the person whom its cause names."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from whyfeel.analysis.attribution.characters import REACH
from whyfeel.core.facts import fold
from whyfeel.files.documents.words import document_words
from whyfeel.knowledge.character_words import character_words
from whyfeel.knowledge.language import Language
from whyfeel.report.measures.passages import Passage

NAME = re.compile(r"(?<![\w'’])\w+(?:['’](?![sS]\b)[A-Z]\w+)?")
"""A word without its ending: Tom's is Tom, and O'Neill is whole."""


class Tie(NamedTuple):
    who: str
    whom: str
    emotions: Counter[str]
    passages: list[Passage]


def ties_in(passages: Sequence[Passage], language: Language) -> list[Tie]:
    """Of one document, the most often felt first. Between two speakers, "you" is the other."""
    speakers = dict.fromkeys(passage.speaker for passage in passages if passage.speaker)
    people = Counter([*speakers, *(felt.who for passage in passages for felt in passage.felt)])
    named: dict[str, str] = {}
    for person, _ in people.most_common():
        for word in map(fold, NAME.findall(person)):
            if word not in language.titles and word not in language.function_words:
                named.setdefault(word, person)
    # Somebody may be hated who is never said to feel anything.
    titles = character_words().honorifics.difference(language.function_words)
    for passage in passages:
        for title, name in pairwise(NAME.findall(passage.text)):
            if name.istitle() and title.istitle() and title.lower() in titles:
                named.setdefault(fold(name), name)
    ties: dict[tuple[str, str], Tie] = {}
    for passage in passages:
        other = next((s for s in speakers if s != passage.speaker), "") if len(speakers) == 2 else ""
        for felt in passage.felt:
            own = NAME.findall(felt.who)  # a relative may share the surname
            words = (word for word in NAME.findall(felt.cause)[:REACH] if word not in own)
            found = (_person(word, other, named, language) for word in words)
            if (whom := felt.toward or next(filter(None, found), "")) and whom != felt.who:
                tie = ties.setdefault((felt.who, whom), Tie(felt.who, whom, Counter(), []))
                tie.emotions[felt.emotion] += 1
                if not tie.passages or tie.passages[-1] is not passage:
                    tie.passages.append(passage)
    return sorted(ties.values(), key=lambda tie: -len(tie.passages))


def _person(word: str, addressed: str, named: dict[str, str], language: Language) -> str:
    plain = fold(word)
    if plain in document_words().addressee:
        return addressed
    if not word[0].isupper():
        return ""
    return named.get(plain) or (word if plain in language.names and plain not in language.word_names else "")
