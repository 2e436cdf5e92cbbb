"""The word lists of kb/language: spellings, closed classes, names and neutral stand-ins."""

from dataclasses import dataclass
from pathlib import Path

from whyfeel.core.facts import fold
from whyfeel.core.yamlfile import Node, read_yaml
from whyfeel.knowledge.clause_words import ClauseWords
from whyfeel.knowledge.markers import markers
from whyfeel.knowledge.units import Units


@dataclass(frozen=True)
class Language:
    spellings: dict[str, str]
    accepted: frozenset[str]
    names: frozenset[str]
    word_names: frozenset[str]
    word_surnames: frozenset[str]
    titles: frozenset[str]
    groups: frozenset[str]
    countries: frozenset[str]
    stand_ins: dict[str, str]
    """Gendered word → its neutral stand-in."""
    slurs: frozenset[str]
    contractions: dict[str, str]
    endings: dict[str, str]
    inflections: dict[str, list[tuple[str, str]]]
    abbreviations: frozenset[str]
    joiners: frozenset[str]
    calendar: frozenset[str]
    asides: frozenset[str]
    keys: dict[str, frozenset[str]]
    """Word → the special keys of the phrasing language that it answers to."""
    pronouns: dict[str, list[str]]
    clauses: ClauseWords
    units: Units
    function_words: frozenset[str]
    foreign: frozenset[str]
    false_friends: frozenset[str]
    shared_words: frozenset[str]
    unfinished: frozenset[str]
    needs_more: frozenset[str]
    determiners: frozenset[str]
    remark_openers: frozenset[str]
    after_a_subject: frozenset[str]
    before_a_verb: frozenset[str]
    unchanged_pasts: frozenset[str]

    @classmethod
    def read(cls, kb: Path) -> "Language":
        data: dict[str, Node] = {}
        for name in ("spellings", "people", "grammar"):
            data |= read_yaml(kb / "language" / f"{name}.yaml", f"kb/language/{name}.yaml").fields()

        def words(key: str) -> frozenset[str]:
            return frozenset(map(fold, data[key].split()))

        def table(key: str) -> dict[str, str]:
            return {fold(word): node.text for word, node in data[key].fields().items()}

        def lists(key: str) -> dict[str, list[str]]:
            return {word: node.split() for word, node in data[key].fields().items()}

        stand_ins = {fold(word): neutral for neutral, members in lists("stand-ins").items() for word in members}
        keys, plural = lists("keys"), markers().plural
        return cls(
            spellings=table("spellings"),
            accepted=words("accepted"),
            names=words("names"),
            word_names=words("word names"),
            word_surnames=words("word surnames"),
            titles=words("titles"),
            groups=words("groups"),
            countries=words("countries"),
            stand_ins=stand_ins
            | {plural(w): plural(n) for w, n in stand_ins.items() if n not in words("function words")},
            slurs=words("slurs"),
            contractions=table("contractions"),
            endings=table("endings"),
            inflections={
                kind: [(rule.partition(">")[0], rule.partition(">")[2]) for rule in rules]
                for kind, rules in lists("inflections").items()
            },
            abbreviations=words("abbreviations"),
            joiners=words("joiners"),
            calendar=words("calendar"),
            asides=words("asides"),
            keys={w: frozenset(k for k in keys if w in keys[k]) for members in keys.values() for w in members},
            pronouns=lists("pronouns"),
            clauses=ClauseWords.read(kb),
            units=Units.read(kb),
            function_words=words("function words"),
            foreign=words("foreign"),
            false_friends=words("false friends"),
            shared_words=words("shared words"),
            unfinished=words("unfinished"),
            needs_more=words("needs more"),
            determiners=words("determiners"),
            remark_openers=words("remark openers"),
            after_a_subject=words("after a subject"),
            before_a_verb=words("before a verb"),
            unchanged_pasts=words("unchanged pasts"),
        )

    def expand(self, word: str) -> list[str]:
        """A lower-case word with its contraction written out."""
        if word in self.contractions:
            return self.contractions[word].split()
        if "'" in word:
            for ending, reading in self.endings.items():
                if word.endswith(ending):
                    stem = word.removesuffix(ending)
                    return [*self.expand(stem), reading] if stem else [reading]
        return [word]

    def is_group(self, word: str) -> bool:
        return word in self.groups or word.removesuffix("s") in self.groups or word.replace("men", "man") in self.groups

    def names_people(self, word: str) -> bool:
        """Whether this is a word for a group of people, a gendered word or a place: none may carry affect."""
        return self.is_group(word) or word in self.stand_ins or word in self.countries
