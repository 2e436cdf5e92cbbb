"""Lays a log over what ships, in two layers: what was learned or imported, then the edits.

The lower layer may be huge and seldom changes, so it is remembered, on disk if it is large. An edit rebuilds only the
upper one.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from threading import Lock

from whyfeel.analysis.assets import Assets, cached_assets
from whyfeel.analysis.ground.index import PhraseIndex
from whyfeel.analysis.mapping.stored import stored_system
from whyfeel.core.host import no_collection
from whyfeel.knowledge.retired import with_retired
from whyfeel.workspace.fold import Logged, fold_log

WORTH_CACHING = 20_000
"""Changes in a layer."""
REMEMBERED = 2
"""Of each layer: the one in use, and a proposal or another domain's."""

_lock = Lock()
_recent: dict[str, dict[str, Assets]] = {"imports": {}, "edits": {}}


def layered(shipped: Assets, log: Sequence[Logged]) -> Assets:
    """`log` is in the order that `in_force` gives."""
    lower = _layer("imports", shipped, [each for each in log if each[0].kind != "edit"])
    return _layer("edits", lower, [each for each in log if each[0].kind == "edit"])


def _layer(kind: str, below: Assets, log: Sequence[Logged]) -> Assets:
    if not log:
        return below
    pieces = [below.digest, *(entry.digest + entry.domain for entry, _ in log)]
    digest = hashlib.sha256("\n".join(pieces).encode()).hexdigest()[:16]
    recent = _recent[kind]
    with _lock:
        assets = recent.get(digest)
    if not assets:  # built outside the lock, so that a large preview holds up no other thread
        if kind == "imports" and sum(entry.size for entry, _ in log) >= WORTH_CACHING:
            assets = cached_assets(kind, digest, lambda: _build(below, log, digest))
        else:
            assets = _build(below, log, digest)
    with _lock:
        recent.pop(digest, None)
        recent[digest] = assets
        for old in list(recent)[:-REMEMBERED]:
            del recent[old]
    return assets


def _build(below: Assets, log: Sequence[Logged], digest: str) -> Assets:
    with no_collection():
        overlay, fitted = fold_log(log, below.knowledge.shipped.merged)
        knowledge = below.knowledge.with_overlay(with_retired(overlay, below.knowledge.user_figures))
        phrases = () if knowledge is below.knowledge else (PhraseIndex.of_overlay(knowledge),)
    mapper = below.mapper.adapted(stored_system(fitted.models), dict(fitted.present)) if fitted else below.mapper
    return replace(below, knowledge=knowledge, phrases=below.phrases + phrases, mapper=mapper, digest=digest)
