"""Everything that ships, read, propagated and indexed once, then kept in the cache folder."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from whyfeel.analysis.answers import Answers
from whyfeel.analysis.attribution.acts import Acts
from whyfeel.analysis.attribution.routefile import Routes
from whyfeel.analysis.compose.rulefile import RuleBook
from whyfeel.analysis.ground.assertions import Pattern, read_patterns
from whyfeel.analysis.ground.index import PhraseIndex
from whyfeel.analysis.infer.rulefile import InferenceRules
from whyfeel.analysis.mapping.mapper import Mapper
from whyfeel.analysis.recognise.prototypes import Prototypes
from whyfeel.analysis.recognise.settings import Settings
from whyfeel.core.caching import cached
from whyfeel.core.folders import data_folder
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.phrasings import Trie
from whyfeel.knowledge.shipped import Shipped

DATA = (".yaml", ".json", ".gz", ".ttl", ".npz")
CACHED_CODE = ("core", "knowledge", "analysis", "workspace/fold.py", "workspace/layers.py")
"""A change to this code changes what the cache should hold."""


@dataclass(frozen=True)
class Assets:
    knowledge: Knowledge
    phrases: tuple[PhraseIndex, ...]
    """The shipped index, then one for each layer that lies over it."""
    patterns: Trie[Pattern]
    book: RuleBook
    """As written; the fitted weights are in `knowledge.shipped.fitted`."""
    acts: Acts
    mapper: Mapper
    routes: Routes
    inference: InferenceRules
    answers: Answers
    prototypes: Prototypes
    recognition: Settings
    digest: str

    @classmethod
    def of(cls, shipped: Shipped, digest: str) -> "Assets":
        rules, knowledge = data_folder("rules"), Knowledge(shipped)
        return cls(
            knowledge,
            (PhraseIndex.of_shipped(knowledge),),
            read_patterns(rules, shipped.language),
            RuleBook.read(rules, shipped.language, shipped.graph.index),
            Acts.read(rules, shipped.language),
            Mapper.read(rules, data_folder("kb"), shipped.graph),
            Routes.read(rules, shipped.graph),
            InferenceRules.read(rules, shipped.situations, shipped.language),
            Answers.read(rules),
            Prototypes(data_folder("kb"), shipped),
            Settings.read(rules),
            digest,
        )


def _digest(places: list[Path], suffixes: tuple[str, ...], without: tuple[str, ...] = ()) -> str:
    digest = hashlib.sha256()
    for place in places:
        found = {path.relative_to(place.parent).as_posix(): path for path in (place, *place.rglob("*"))}
        for name in sorted(name for name in found if name.endswith(suffixes) and not name.endswith(without)):
            digest.update(name.encode() + found[name].read_bytes().replace(b"\r\n", b"\n"))  # as git may check it out
    return digest.hexdigest()[:16]


def reading_digest(without: tuple[str, ...]) -> str:
    """Of the data and the code by which a text becomes evidence, but for the files named."""
    data = [data_folder(name) for name in ("ontology", "kb", "rules")]
    code = [Path(__file__).parents[1] / name for name in (*CACHED_CODE, "fitting/traces.py")]
    return _digest([*data, *code], (*DATA, ".py"), without)


def cached_assets(kind: str, digest: str, build: Callable[[], Assets]) -> Assets:
    code = _digest([Path(__file__).parents[1] / name for name in CACHED_CODE], (".py",))
    return cached(kind, f"{digest}-{code}", build)


@cache
def shipped_assets() -> Assets:
    digest = _digest([data_folder(name) for name in ("ontology", "kb", "rules")], DATA)
    return cached_assets(
        "assets", digest, lambda: Assets.of(Shipped.read(data_folder("kb"), data_folder("rules")), digest)
    )
