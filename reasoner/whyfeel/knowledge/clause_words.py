"""The word lists of kb/language/clauses.yaml, which explains each."""

from dataclasses import dataclass, fields
from pathlib import Path

from whyfeel.core.yamlfile import read_yaml


@dataclass(frozen=True)
class ClauseWords:
    negators: frozenset[str]
    after_a_false_negator: frozenset[str]
    openers: frozenset[str]
    contrasts: frozenset[str]
    conditions: frozenset[str]
    requests: frozenset[str]
    obligations: frozenset[str]
    possibilities: frozenset[str]
    futures: frozenset[str]
    wishes: frozenset[str]
    reports: frozenset[str]
    doubts: frozenset[str]
    prospects: frozenset[str]
    denials: frozenset[str]
    links: frozenset[str]
    themes: frozenset[str]
    hindrances: frozenset[str]
    portions: frozenset[str]
    excesses: frozenset[str]
    into: frozenset[str]
    out_of: frozenset[str]
    departures: frozenset[str]
    additions: frozenset[str]
    endurances: frozenset[str]
    definitions: frozenset[str]
    motions: frozenset[str]
    paths: frozenset[str]
    toward: frozenset[str]
    away: frozenset[str]
    deliveries: frozenset[str]
    stand_ins: frozenset[str]
    takings: frozenset[str]
    handings: frozenset[str]
    settings: frozenset[str]
    joiners: frozenset[str]
    reversals: frozenset[str]
    lacks: frozenset[str]
    forecasts: frozenset[str]
    strivings: frozenset[str]
    substitutes: frozenset[str]
    arrivals: frozenset[str]
    states: frozenset[str]
    abilities: frozenset[str]
    instruments: frozenset[str]
    catchings: frozenset[str]
    outputs: frozenset[str]
    persistences: frozenset[str]
    issuings: frozenset[str]
    cessations: frozenset[str]
    degrees: frozenset[str]
    frequencies: frozenset[str]
    former_times: frozenset[str]
    falls: frozenset[str]
    seats: frozenset[str]
    defining_words: frozenset[str]
    attainments: frozenset[str]
    multiples: frozenset[str]
    crossings: frozenset[str]
    third_owners: frozenset[str]
    showings: frozenset[str]
    needs: frozenset[str]

    @classmethod
    def read(cls, kb: Path) -> "ClauseWords":
        data = read_yaml(kb / "language" / "clauses.yaml", "kb/language/clauses.yaml").fields()
        return cls(*(frozenset(data[each.name.replace("_", " ")].split()) for each in fields(cls)))
