"""Reads rules/inference.yaml, whose comments and docs/inference.md explain it."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, get_args

from whyfeel.analysis.compose.rule import Example
from whyfeel.analysis.compose.rulefile import read_example
from whyfeel.analysis.infer import signs
from whyfeel.analysis.infer.signs import Condition, Signs
from whyfeel.analysis.parse.sentence import Modality, Time
from whyfeel.core.yamlfile import Node, read_yaml
from whyfeel.knowledge.language import Language

FILE = "rules/inference.yaml"
TAGS = {
    "change": "something is made more or less, starts, stops, comes or goes",
    "fortune": "something good or bad befalls an opponent",
    "property": "a thing is or is not as it should be",
    "purpose": "a thing does or does not do what it is for",
    "place": "a thing is out of place",
    "nearness": "a bad thing comes toward the writer or goes away",
    "amount": "an amount is outside or well inside its norm",
    "goal": "what the text says was wanted is met or missed",
    "welcome": "the writer would welcome it",
    "unwelcome": "the writer would not",
    "denied": "its clause is negated, which `welcome` and `unwelcome` allow for",
    "derived": "a worth or a tie was worked out, so no single word shows it",
    "up": "the effect adds to the thing or helps it",
    "down": "the effect takes from it",
    "good": "the thing is good to have",
    "bad": "it is bad to have",
    "dangerous": "it is bad too, but only its coming and going is news; out of place, somebody may be hurt",
    "dirty": "it fouls the place that it is in",
    "bettered": "something better came in place of the goal",
    "useful": "it is taken for granted until it is lost",
    "costly": "it is taken for granted, and less is better",
    "belonging": "it is an object or a creature that one can have, lose or damage",
    "assumed": "it is taken for a belonging only because it is somebody's",
    "moving": "its verb is one of motion",
    "describing": "its clause only says which thing is meant",
    "person": "the thing is somebody",
    "anybody": 'it is a dear one who is nobody in particular, as in "a boyfriend" or "toddlers"',
    "for the opponent": "it is an opponent's fortune",
    "for the wrongdoer": "it is a wrongdoer's",
    "by another": "somebody else brings it about",
    "by the writer": "the writer brings it about",
    "ours": "the thing is the writer's, or that of somebody on the writer's side",
    "unfelt": "no word of the clause carries the feeling by itself",
    "in passing": "an adjective before its noun says it",
    "general": 'it is said in the passive of a kind of thing, as in "tax is withheld"',
    "lore": 'it says what one kind of thing does to another, as in "vinegar kills weeds"',
    "ample": "the amount is far on the right side of its norm",
    "duration": "the amount is of time",
    "money": "the amount is of money",
    **{name: f"its clause is a {name}" for name in get_args(Modality)},
    **{name: f"its clause is about the {name}" for name in get_args(Time)},
}


class EffectKind(NamedTuple):
    way: int
    holder: str
    """Whose fortune it is: the thing's `owner`, the `subject`, the `recipient`, or whoever is at the `place`."""
    on_people: bool
    people_only: bool
    opponents_only: bool
    on_clauses: bool
    """Whether it can act on what a clause says: "stopped leaking"."""
    absolute: bool
    """Whether it is as welcome for a bad thing as for a good one, as mending is."""


class InferenceRule(NamedTuple):
    id: str
    why: str
    file: str
    line: int
    when: Condition
    situation: str
    """Empty where the rule says that nothing follows."""
    examples: tuple[Example, ...]


@dataclass(frozen=True)
class InferenceRules:
    clear: dict[str, float]
    slight: float
    strong: float
    sound_classes: frozenset[str]
    broad_classes: frozenset[str]
    effects: dict[str, EffectKind]
    attitudes: dict[str, int]
    passes_worth: dict[str, int]
    told_worth: dict[str, int]
    fortunes: frozenset[str]
    rules: tuple[InferenceRule, ...]
    signs: Signs

    @classmethod
    def read(cls, rules: Path, situations: Collection[str], language: Language) -> "InferenceRules":
        data = read_yaml(rules / "inference.yaml", FILE).fields()
        effects = {name: _effect(node) for name, node in data["effects"].fields().items()}
        attitudes, passes, told = (
            {name: node.read(int) for name, node in data[key].fields().items()}
            for key in ("attitudes", "passes worth", "passes worth when told")
        )
        found, implied = Signs(), read_yaml(rules / "implications.yaml", signs.FILE).items
        inferred = [_rule(node, [*TAGS, *effects], situations) for node in data["rules"].items]
        return cls(
            {name: node.read(float) for name, node in data["clear"].fields().items()},
            data["slight"].read(float),
            data["strong"].read(float),
            frozenset(data["sound classes"].split()),
            frozenset(data["broad classes"].split()),
            effects,
            attitudes,
            passes,
            passes | told,
            frozenset(data["fortunes"].split()),
            (*(_implication(node, found, situations, language) for node in implied), *inferred),
            found,
        )


def _effect(node: Node) -> EffectKind:
    entry = node.fields(("way", "holder", "on people", "on clauses", "absolute"), required=["way"])
    holder = entry["holder"].text if "holder" in entry else "owner"
    people = entry["on people"].text if "on people" in entry else ""
    return EffectKind(
        entry["way"].read(int),
        holder,
        bool(people),
        people in ("only", "opponents"),
        people == "opponents",
        "on clauses" in entry,
        "absolute" in entry,
    )


def _rule(node: Node, tags: Collection[str], situations: Collection[str]) -> InferenceRule:
    keys = ("id", "why", "when", "then", "examples")
    rule = node.fields(keys, required=keys)
    return _concluding(node, Condition.read(rule["when"], tags), situations)


def _implication(node: Node, found: Signs, situations: Collection[str], language: Language) -> InferenceRule:
    """Adds the rule's signs to those `found`. What one of them finds has the rule's id as a tag."""
    keys = ("id", "why", "implies", "as", "then", "signs", "examples")
    rule = node.fields(keys, required=keys)
    found.add(rule, language)
    return _concluding(node, Condition((frozenset([rule["id"].text]),), frozenset()), situations)


def _concluding(node: Node, when: Condition, situations: Collection[str]) -> InferenceRule:
    rule = node.fields()
    if (situation := rule["then"].text) != "nothing" and situation not in situations:
        raise rule["then"].error(f"there is no situation called {situation!r}")
    examples = tuple(map(read_example, rule["examples"].items))
    concluded = "" if situation == "nothing" else situation
    return InferenceRule(rule["id"].text, rule["why"].text, node.file, node.line, when, concluded, examples)
