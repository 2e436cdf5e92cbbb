"""What is wrong with a change taken alone, and the errors that refuse one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from math import prod
from typing import NamedTuple

from whyfeel.analysis.mapping.stored import stored_system
from whyfeel.core.affect import CHANNELS, COLUMN, POLARITY
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.facts import CODE, fold, is_code, term
from whyfeel.core.ontology import APPRAISALS, RELATIONS, RIVAL_APPRAISALS
from whyfeel.knowledge.ntriples import is_keepable
from whyfeel.knowledge.phrasings import MOST_BRANCHES, MOST_PATHS, cost, steps
from whyfeel.knowledge.shipped import Shipped
from whyfeel.workspace import changes as c
from whyfeel.workspace.store import is_rule_file

LONGEST_NAME, LONGEST_PHRASING, LONGEST_EXAMPLE = 200, 1000, 1000


class Problem(NamedTuple):
    position: int
    """Of the change, among those offered."""
    message: str


class Refused(WhyfeelError):
    """The changes are not valid, and nothing was written."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        messages = list(dict.fromkeys(problem.message for problem in self.problems))
        more = [f"There are {len(messages) - 5:,} more problems."] * (len(messages) > 5)
        return " ".join([*messages[:5], *more, "Nothing was written."])


def refusal(message: str) -> Refused:
    return Refused([Problem(0, message)])


class Conflict(WhyfeelError):
    """Somebody else has changed the same facts since they were read."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    options = {option.lower(): option for option in known}
    close = get_close_matches(name.lower()[:100], options, 1, 0.7)  # any looser, and "worry" is taken for "joy"
    guess = f" Did you mean {options[close[0]]}?" if close else ""
    return f"There is no {what} called {name!r:.100}.{guess} Choose from {', '.join(options.values())}."


def faults(change: c.Change, shipped: Shipped) -> Iterator[str]:
    """What is wrong with one change, whatever else the workspace holds."""
    for name in c.concepts_of(change):
        if name not in shipped.graph:
            yield from _name_faults(name, shipped)
    yield from _code_faults(change)
    match change:
        case c.AddEdge(relation=relation) | c.RemoveEdge(relation=relation) if relation not in RELATIONS:
            yield unknown("relation", relation, RELATIONS)
        case c.AddEdge(subject, relation, target, weight):
            if subject == target:
                cycle = ", which would be a cycle" * (relation == "IsA")
                yield f"{subject} {relation} {target} ties a concept to itself{cycle}."
            if not 0 < weight <= 1:
                yield f"A weight must be above 0 and at most 1, not {weight:g}."
        case c.SetFigure(_, affect, whole):
            if not affect and not whole:
                yield "A figure needs a polarity or an emotion."
            yield from _affect_faults(affect, 0, 1)
        case c.Adjust(_, amounts):
            yield from _affect_faults(amounts, -2, 2)
        case c.AddPhrasing(_, text):
            yield from _phrasing_faults(text, shipped)
        case c.AddExample(_, text):
            if len(text) > LONGEST_EXAMPLE:
                yield f"An example has at most {LONGEST_EXAMPLE:,} characters, not {len(text):,}."
            elif not any(map(str.isalpha, text)):
                yield f"The example {text!r} has no words."
            elif not text.replace("\u200d", "").isprintable():
                yield f"The example {text!r} holds a character that cannot be printed."
        case c.SetSituation(_, appraisals):
            yield from (unknown("appraisal", name, APPRAISALS) for name in appraisals if name not in APPRAISALS)
            for pair in RIVAL_APPRAISALS:
                if pair <= set(appraisals):
                    yield f"A situation cannot be appraised as both {' and '.join(sorted(pair))}."
        case c.KeepStatement(triple) if not is_keepable(triple):
            yield f"{triple:.200} is not one statement of N-Triples that may be kept."
        case c.Identify(iri) if not is_keepable(f"<{iri}> <{iri}> <{iri}>"):
            yield f"{iri!r:.200} is not a valid IRI."
        case c.SetRuleFile(name) if not is_rule_file(name):
            yield f"{name!r:.200} is not the name of a rule file."
        case c.SetMapper(models, present):
            yield from _affect_faults(present, 0.01, 1)
            try:
                stored_system(models)
            except (KeyError, IndexError, TypeError, ValueError):
                yield "A mapper needs `mf_params` and `consequent_params` for each of the eight emotions."


def _code_faults(change: c.Change) -> Iterator[str]:
    match change:
        case c.AddCode(concept, name):
            if not is_code(concept) or not any(map(str.isalnum, concept.removesuffix(CODE))):
                yield f"A code needs a name with a letter or a digit, and its concept ends in {CODE!r}."
            elif len(name) > LONGEST_NAME or not name.replace("\u200d", "").isprintable():
                yield f"The name {name!r:.200} is too long, or holds a character that cannot be printed."
        case c.AddEdge(subject, relation, target) if is_code(subject) or is_code(target):
            if relation != "IsA" or is_code(subject) != is_code(target):
                yield "A code is tied only to another code, by IsA. To have it find a word, use SaidAs."
        case c.SetFigure(concept) | c.SetSituation(concept) if is_code(concept):
            yield f"{concept} sorts texts, and the feeling is each text's own. Give the feeling to a situation."


def _name_faults(name: str, shipped: Shipped) -> Iterator[str]:
    if not 0 < len(name) <= LONGEST_NAME:
        yield f"A concept's name has 1 to {LONGEST_NAME} characters, not {len(name):,}."
    elif not name.replace("\u200d", "").isprintable():
        yield f"The name {name!r} holds a character that cannot be printed."
    elif name != (plain := " ".join(fold(name).split())):
        yield f"Concepts are named in lower case with no accents: write {plain!r}, not {name!r}."
    elif "|" in name and not is_code(name):
        yield from _phrasing_faults(term(name), shipped) if any(map(str.isalpha, name)) else ()


def _phrasing_faults(text: str, shipped: Shipped) -> Iterator[str]:
    if len(text) > LONGEST_PHRASING:
        yield f"A phrasing has at most {LONGEST_PHRASING:,} characters, not {len(text):,}."
    elif not (places := steps(text, shipped.language)):
        yield f"The phrasing {text!r} has no words."
    elif prod(map(len, places)) > MOST_PATHS or cost(places) > MOST_BRANCHES:
        yield f"A phrasing may stand for {MOST_PATHS:,} wordings at most; split it up."


def _affect_faults(affect: Mapping[str, float], low: float, high: float) -> Iterator[str]:
    for channel, value in affect.items():
        lowest = -high if channel == POLARITY else low
        if channel not in COLUMN:
            yield unknown("emotion", channel, CHANNELS[1:])
        elif not lowest <= value <= high:
            yield f"The {channel} {value:g} is out of range: it must be between {lowest:g} and {high:g}."
