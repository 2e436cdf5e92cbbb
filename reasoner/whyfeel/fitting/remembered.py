"""Keeps what is slow to work out for a corpus in the cache folder, so that fitting again is quick."""

import pickle
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Generic, TypeVar

from whyfeel.core.folders import cache_folder

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Remembered(Generic[K, V]):
    """A function from a batch of keys to their values, which is asked for each key once, ever."""

    def __init__(self, name: str, work: Callable[[Sequence[K]], Sequence[V]]) -> None:
        """`name` must change whenever `work` would answer differently."""
        self._path, self._work = cache_folder() / "fitting" / f"{name}.pickle", work
        self._known: dict[K, V] = pickle.loads(self._path.read_bytes()) if self._path.exists() else {}
        self._saved = len(self._known)

    def __call__(self, keys: Sequence[K]) -> list[V]:
        if new := [key for key in dict.fromkeys(keys) if key not in self._known]:
            self._known.update(zip(new, self._work(new), strict=True))
        return [self._known[key] for key in keys]

    def save(self) -> None:
        if len(self._known) > self._saved:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=self._path.parent, delete=False) as file:
                pickle.dump(self._known, file)
            Path(file.name).replace(self._path)
            self._saved = len(self._known)
