"""The knowledge of one run, in a form that another process or machine can rebuild and check."""

import pickle
from dataclasses import dataclass, field
from threading import Lock

from whyfeel.analysis.assets import shipped_assets
from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.release import VERSION
from whyfeel.workspace.state import State

_lock = Lock()
_held: dict[tuple[str, str], Pipeline] = {}
"""The pipeline of the latest run. A worker builds it once."""


@dataclass(frozen=True)
class Snapshot:
    """Carries the edits with it, so a worker needs no workspace and an edit made during the run changes nothing."""

    release: str
    digest: str
    domain: str
    state: bytes = field(repr=False)

    @classmethod
    def of(cls, state: State, domain: str) -> "Snapshot":
        return cls(VERSION, state.digest(shipped_assets().digest, domain), domain, pickle.dumps(state))

    def pipeline(self) -> Pipeline:
        with _lock:
            if (key := (self.release, self.digest)) not in _held:
                _held.clear()
                _held[key] = self._build()
            return _held[key]

    def _build(self) -> Pipeline:
        remedy = "Install the same whyfeel on every machine."
        if self.release != VERSION:
            raise WhyfeelError(f"A worker has whyfeel {VERSION}, but the run began with {self.release}. {remedy}")
        assets = pickle.loads(self.state).assets(shipped_assets(), self.domain)
        if assets.digest != self.digest:
            raise WhyfeelError(f"A worker's knowledge has the hash {assets.digest}, not {self.digest}. {remedy}")
        return Pipeline(assets)
