"""The word lists of kb/language/markers.yaml, which explains each."""

from dataclasses import dataclass, fields
from functools import cache

from whyfeel.core.folders import data_folder
from whyfeel.core.yamlfile import read_yaml

Words = tuple[str, ...]


@dataclass(frozen=True)
class Markers:
    writer_as_subject: Words
    writer_as_object: Words
    close_to_home: Words
    reader: Words
    third_persons: Words
    opinion_holders: Words
    articles: Words
    definite: Words
    pointers: Words
    question_words: Words
    asking_verbs: Words
    asking_verbs_after_a_question_word: Words
    asked_of: Words
    before_a_cheer: Words
    contrasts: Words
    feeling_links: Words
    split_endings: Words
    plurals: Words

    def plural(self, noun: str) -> str:
        rules = (rule.partition(">") for rule in self.plurals)
        return next(noun.removesuffix(ending) + plural for ending, _, plural in rules if noun.endswith(ending))


@cache
def markers() -> Markers:
    lists = read_yaml(data_folder("kb") / "language" / "markers.yaml", "kb/language/markers.yaml").fields()
    return Markers(*(tuple(lists[field.name.replace("_", " ")].split()) for field in fields(Markers)))
