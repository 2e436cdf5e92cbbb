"""Keeps what is slow to build in the cache folder. A file that is missing or damaged is built again."""

import contextlib
import copyreg
import hashlib
import io
import pickle
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from whyfeel.core.affect import Floats, Ints
from whyfeel.core.folders import cache_folder
from whyfeel.core.host import keep_loaded, no_collection

T = TypeVar("T")
KEPT = 3
"""Files of each kind."""
CHECKSUM_SIZE = hashlib.sha256().digest_size


def cached(kind: str, key: str, build: Callable[[], T]) -> T:
    path = cache_folder() / f"{kind}-{key}-{sys.implementation.cache_tag}-{np.__version__}.pickle"
    with no_collection():
        with contextlib.suppress(OSError), path.open("rb") as file:
            if file.read(CHECKSUM_SIZE) == _checksum(file):
                found: T = pickle.load(file)
                keep_loaded()
                return found
            print(f"The cache {path} was damaged, and is being rebuilt.", file=sys.stderr)
        value = build()
        keep_loaded()
        with contextlib.suppress(OSError):  # with no cache, start-up is slower and nothing else changes
            _write(path, value)
            for old in sorted(path.parent.glob(f"{kind}-*.pickle"), key=lambda p: -p.stat().st_mtime)[KEPT:]:
                old.unlink()
        return value


def _checksum(file: io.BufferedIOBase) -> bytes:
    """Of the pickle, at whose start the file is left."""
    file.seek(CHECKSUM_SIZE)
    digest = hashlib.file_digest(file, "sha256").digest()
    file.seek(CHECKSUM_SIZE)
    return digest


def _write(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        with (Path(scratch) / path.name).open("w+b") as file:
            file.seek(CHECKSUM_SIZE)
            pickler = pickle.Pickler(file, pickle.HIGHEST_PROTOCOL)
            pickler.dispatch_table = {**copyreg.dispatch_table, np.ndarray: _pack}
            pickler.dump(value)
            checksum = _checksum(file)
            file.seek(0)
            file.write(checksum)
        (Path(scratch) / path.name).chmod(0o600)  # it may hold what a user imported
        (Path(scratch) / path.name).replace(path)


def _pack(array: Floats) -> Any:
    """Tables of affect are nearly all zeros."""
    if array.ndim < 2 or array.dtype.kind != "f" or np.count_nonzero(array) > array.size / 4:
        return array.__reduce_ex__(pickle.HIGHEST_PROTOCOL)
    places = np.flatnonzero(array)
    return _unpack, (array.shape, places, array.ravel()[places])


def _unpack(shape: tuple[int, ...], places: Ints, values: Floats) -> Floats:
    array = np.zeros(shape, values.dtype)
    array.ravel()[places] = values
    return array
