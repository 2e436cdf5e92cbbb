"""Keeps a pipeline in step with a workspace that any thread or process may write to."""

from threading import RLock

from whyfeel.analysis.assets import Assets
from whyfeel.analysis.pipeline import Pipeline
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.facts import fold
from whyfeel.workspace.state import State
from whyfeel.workspace.store import Workspace


def domain_name(domain: str | None) -> str:
    return " ".join(fold(domain or "").split())


class Live:
    def __init__(self, workspace: Workspace, shipped: Assets, domain: str | None) -> None:
        self.workspace, self.shipped, self.domain = workspace, shipped, domain_name(domain)
        self._lock = RLock()
        self._state = State()
        self.detached = False
        """Whether it holds a state that came with it from elsewhere, and follows no workspace."""
        self._built: tuple[State, Pipeline] | None = None

    def state(self) -> State:
        with self._lock:
            if not self.detached:
                self._state = self._state.refreshed(self.workspace)
            return self._state

    def resume(self, state: State) -> None:
        """Follow the workspace if it is the one that this state came from. Otherwise keep to the state."""
        with self._lock:
            now, known = self.state(), [entry.digest for entry in state.entries]
            continues = [entry.digest for entry in now.entries[: len(known)]] == known
            if not continues or (state.rules and not self.workspace.rules.is_dir()):
                self.hold(state)

    def hold(self, state: State) -> None:
        """Keep to this state, and follow no workspace."""
        self._state, self.detached = state, True

    def writable(self) -> Workspace:
        if self.detached:
            raise WhyfeelError(
                f"This engine was copied with its edits, and their workspace is not at {self.workspace.folder} here. "
                "It can analyse but not edit. Edit the original, and copy it again."
            )
        return self.workspace

    def current(self) -> tuple[State, Pipeline]:
        """The workspace as it is now, and the pipeline for just that state. Neither ever changes."""
        with self._lock:
            state = self.state()
            if not self._built or self._built[0] is not state:
                same = self._built and self._built[1].assets.digest == state.digest(self.shipped.digest, self.domain)
                pipeline = self._built[1] if self._built and same else self.pipeline_for(state, self.domain)
                self._built = state, pipeline
            return self._built

    @property
    def pipeline(self) -> Pipeline:
        return self.current()[1]

    def pipeline_for(self, state: State, domain: str) -> Pipeline:
        return Pipeline(state.assets(self.shipped, domain))
