"""The word lists of kb/language/characters.yaml, and the concepts by which an edit names a character."""

import re
from dataclasses import dataclass
from functools import cache

from whyfeel.core.facts import fold
from whyfeel.core.folders import data_folder
from whyfeel.core.yamlfile import read_yaml

IS_CHARACTER = "IsCharacter"
_PREFIX = "character:"
_BEFORE_A_CAPITAL = re.compile(r"\b([A-Za-z]+)([.,]?)\s(?=([A-Z][a-z]+)\b)")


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

    def pronoun(self, name: str) -> str:
        """The one that a name takes, by its title or first name; empty where nothing shows it."""
        return next((self.pronouns[part] for part in parts_of(name) if part in self.pronouns), "")

    def learn_names(self, text: str, names: dict[str, str]) -> None:
        """Adds each word that has a capital in mid-sentence, with the pronoun that "Mr." or "her brother" shows.

        Only so is "Crake sat down" known to be about a man, and not a bird. A bare surname is mostly the man's.
        """
        for before, mark, name in _BEFORE_A_CAPITAL.findall(text):
            before = before.lower()
            if name.lower() in self.persons or (mark == "." and before not in self.honorifics):
                continue
            shown = "" if mark == "," or before in self.persons else self.pronouns.get(before, "")
            names[name] = shown if shown == "he" else names.get(name) or shown


@cache
def character_words() -> CharacterWords:
    data = read_yaml(data_folder("kb") / "language" / "characters.yaml", "kb/language/characters.yaml").fields()
    return CharacterWords(
        {word: pronoun for pronoun in ("she", "he") for word in data[pronoun].split()},
        {form: forms.split()[0] for forms in data["personal pronouns"].split() for form in forms.split()},
        frozenset(data["stand-ins"].split()),
        frozenset(data["before a place"].split()),
        frozenset(data["honorifics"].split()),
        frozenset(data["speech"].split()),
    )


def parts_of(name: str) -> list[str]:
    return fold(name).replace(".", " ").split()


def character_concept(name: str) -> str:
    """No text can mention it, so an edit that names Hope leaves the word "hope" as it was."""
    return name if name.startswith(_PREFIX) else _PREFIX + "_".join(parts_of(name.replace("-", " ")))


def character_name(concept: str) -> str:
    return " ".join(part.capitalize() for part in concept.removeprefix(_PREFIX).split("_"))
