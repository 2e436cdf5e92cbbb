"""The word lists of kb/language/characters.yaml, and the concepts by which an edit names a character."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from whyfeel.core.facts import fold
from whyfeel.core.folders import data_folder
from whyfeel.core.yamlfile import Node, read_yaml

IS_CHARACTER = "IsCharacter"
_PREFIX = "character:"
_BEFORE_A_CAPITAL = re.compile(r"\b([A-Za-z]+)([.,]?)\s(?=([A-Z][a-z]+)\b)")
_CAPITALS_IN_A_ROW = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+(?: [A-Z][a-z]*\b)+")
_ARTICLES = ("the", "a", "an")


class Reaction(NamedTuple):
    """The feelings that one kind of deed leaves in whom it is done to."""

    felt: frozenset[str]
    as_a_reason: bool


@dataclass(frozen=True)
class CharacterWords:
    pronouns: dict[str, str]
    """A word → `she` or `he`."""
    persons: dict[str, str]
    """Each form of a personal pronoun → its first: `him` → `he`."""
    stand_ins: frozenset[str]
    before_a_place: frozenset[str]
    honorifics: frozenset[str]
    speech: frozenset[str]
    tags: frozenset[str]
    """Verbs of speech as they stand before a name: "said"."""
    function_words: frozenset[str]
    ends_of_places: frozenset[str]
    times: frozenset[str]
    before_a_time: frozenset[str]
    openers_of_names: frozenset[str]
    nicknames: frozenset[str]
    not_speakers: frozenset[str]
    reactions: dict[str, list[Reaction]]
    """By the deed's verb."""
    aimed_by: frozenset[str]
    at_a_newcomer: frozenset[str]
    reasons: frozenset[str]
    inward: frozenset[str]
    descriptions: dict[str, frozenset[str]]

    def pronoun(self, name: str) -> str:
        """The one that a name takes, by its title or first name; empty where nothing shows it."""
        return next((self.pronouns[part] for part in parts_of(name) if part in self.pronouns), "")

    def learn_names(self, text: str, names: dict[str, str]) -> None:
        """Adds each word that has a capital in mid-sentence, with the pronoun that "Mr." or "her brother" shows.

        Only so is "Crake sat down" known to be about a man, and not a bird. A bare surname is mostly the man's.
        """
        for typed, mark, name in self._capitals(text):
            before = typed.lower()
            shown = "" if mark == "," or before in self.persons else self.pronouns.get(before, "")
            names[name] = shown if shown == "he" else names.get(name) or shown

    def people_in(self, text: str) -> set[str]:
        """The words that "Captain" or "said" shows to be names, in lower case."""
        return {
            name.lower()
            for before, mark, name in self._capitals(text)
            if mark != "," and (before in self.tags or (before.istitle() and before.lower() in self.honorifics))
            if name.lower() not in self.honorifics
        }

    def _capitals(self, text: str) -> Iterator[tuple[str, str, str]]:
        """Each that may be a name, after the word and the mark before it. None in "the Tide" or "Let It Be" is."""
        for match in _BEFORE_A_CAPITAL.finditer(_CAPITALS_IN_A_ROW.sub(self._unless_a_title, text)):
            before, mark, name = match.groups()
            opens = mark == "." and before.lower() not in self.honorifics
            if not (opens or before.lower() in _ARTICLES or self._is_grammar(name)):
                yield before, mark, name

    def _unless_a_title(self, row: re.Match[str]) -> str:
        return row[0].lower() if any(self._is_grammar(word) for word in row[0].split() if len(word) > 1) else row[0]

    def _is_grammar(self, word: str) -> bool:
        """Will is a man, and It is nobody."""
        word = word.lower()
        return word in self.persons or (word in self.function_words and word not in self.pronouns)


@cache
def character_words() -> CharacterWords:
    data, grammar, documents = (
        read_yaml(data_folder("kb") / "language" / name, f"kb/language/{name}").fields()
        for name in ("characters.yaml", "grammar.yaml", "documents.yaml")
    )
    return CharacterWords(
        {word: pronoun for pronoun in ("she", "he") for word in data[pronoun].split()},
        {form: forms.split()[0] for forms in data["personal pronouns"].split() for form in forms.split()},
        frozenset(data["stand-ins"].split()),
        frozenset(data["before a place"].split()),
        frozenset(data["honorifics"].split()),
        frozenset(data["speech"].split()),
        frozenset(data["tags"].split()),
        frozenset(grammar["function words"].split()),
        frozenset(data["ends of places"].split()),
        frozenset((*data["festivals"].split(), *grammar["calendar"].split())),
        frozenset(data["before a time"].split()),
        frozenset(data["openers of names"].split()),
        frozenset(data["nicknames"].split()),
        frozenset(documents["not speakers"].split()),
        _reactions(data["reactions"]),
        frozenset(data["aimed by"].split()),
        frozenset(data["at a newcomer"].split()),
        frozenset(data["reasons"].split()),
        frozenset(data["inward"].split()),
        {kind: frozenset(node.split()) for kind, node in data["descriptions"].fields().items()},
    )


def _reactions(kinds: Node) -> dict[str, list[Reaction]]:
    found: dict[str, list[Reaction]] = {}
    for node in kinds.fields().values():
        kind = node.fields(("felt", "verbs", "as a reason"), required=("verbs",))
        felt = frozenset(kind["felt"].split() if "felt" in kind else ())
        for verb in kind["verbs"].split():
            found.setdefault(verb, []).append(
                Reaction(felt, "as a reason" in kind and kind["as a reason"].text == "true")
            )
    return found


def parts_of(name: str) -> list[str]:
    return fold(name).replace(".", " ").split()


def character_concept(name: str) -> str:
    """No text can mention it, so an edit that names Hope leaves the word "hope" as it was."""
    return name if name.startswith(_PREFIX) else _PREFIX + "_".join(parts_of(name.replace("-", " ")))


def character_name(concept: str) -> str:
    return " ".join(part.capitalize() for part in concept.removeprefix(_PREFIX).split("_"))
