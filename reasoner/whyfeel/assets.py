"""Everything that ships, read, propagated and indexed once, then kept in the cache folder."""

import contextlib
import gc
import hashlib
import pickle
import sys
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from whyfeel.attribution.routefile import Routes
from whyfeel.compose.rulefile import RuleBook
from whyfeel.folders import cache_folder, data_folder
from whyfeel.ground.index import PhraseIndex
from whyfeel.ground.phrasings import Trie
from whyfeel.knowledge.base import Knowledge
from whyfeel.knowledge.shipped import Shipped
from whyfeel.mapping.fuzzy import FuzzySystem
from whyfeel.mapping.mapper import Mapper, Thresholds
from whyfeel.parse.assertions import Pattern, read_patterns

DATA = (".yaml", ".json", ".gz", ".ttl")
KEPT_CACHES = 3
CACHED_CODE = (
    "affect.py",
    "assets.py",
    "attribution",
    "effectfile.py",
    "compose",
    "ground",
    "knowledge",
    "mapping",
    "parse",
)
"""A change to this code changes what the cache should hold."""


@dataclass(frozen=True)
class Assets:
    knowledge: Knowledge
    phrases: PhraseIndex
    patterns: Trie[Pattern]
    book: RuleBook
    """As written; the fitted weights are in `knowledge.shipped.fitted`."""
    mapper: Mapper
    routes: Routes
    digest: str

    @classmethod
    def of(cls, shipped: Shipped, digest: str) -> "Assets":
        rules, knowledge = data_folder("rules"), Knowledge(shipped)
        return cls(
            knowledge,
            PhraseIndex.of_shipped(knowledge),
            read_patterns(rules, shipped.language),
            RuleBook.read(rules, shipped.language, shipped.graph.index),
            Mapper(Thresholds.read(rules), FuzzySystem.read(data_folder("kb"))),
            Routes.read(rules, shipped.graph),
            digest,
        )


def _digest(places: list[Path], suffixes: tuple[str, ...]) -> str:
    digest = hashlib.sha256()
    for place in places:
        found = {path.relative_to(place.parent).as_posix(): path for path in (place, *place.rglob("*"))}
        for name in sorted(name for name in found if name.endswith(suffixes)):
            digest.update(name.encode() + found[name].read_bytes())
    return digest.hexdigest()[:16]


@cache
def shipped_assets() -> Assets:
    digest = _digest([data_folder(name) for name in ("ontology", "kb", "rules")], DATA)
    code = _digest([Path(__file__).parent / name for name in CACHED_CODE], (".py",))
    path = cache_folder() / f"assets-{digest}-{code}-{sys.implementation.cache_tag}-{np.__version__}.pickle"
    collecting = gc.isenabled()
    gc.disable()  # a million small objects are about to be made, and none is garbage
    try:
        return _read_cache(path) or _write_cache(
            path, Assets.of(Shipped.read(data_folder("kb"), data_folder("rules")), digest)
        )
    finally:
        if collecting:
            gc.enable()


def _read_cache(path: Path) -> Assets | None:
    try:
        content = memoryview(path.read_bytes())
    except OSError:
        return None
    if hashlib.sha256(content[32:]).digest() != content[:32]:
        print(f"The cache {path} was damaged, and is being rebuilt.", file=sys.stderr)
        return None
    assets: Assets = pickle.loads(content[32:])
    return assets


def _write_cache(path: Path, assets: Assets) -> Assets:
    content = pickle.dumps(assets, pickle.HIGHEST_PROTOCOL)
    with contextlib.suppress(OSError):  # with no cache, start-up is slower and nothing else changes
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            with (Path(scratch) / path.name).open("wb") as file:
                file.writelines([hashlib.sha256(content).digest(), content])
            (Path(scratch) / path.name).replace(path)
        for old in sorted(path.parent.glob("assets-*.pickle"), key=lambda p: -p.stat().st_mtime)[KEPT_CACHES:]:
            old.unlink()
    return assets
