"""Whose process this is. As a library, whyfeel leaves its host's settings alone.

A frozen object is never finalised, so a host's file would go unflushed at exit. Only whyfeel's own commands and workers
claim their process, and only there is the collector touched.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec, module_from_spec
from typing import Any

_claimed = False


def claim_process() -> None:
    """For the entry point of a process that runs nothing but whyfeel."""
    global _claimed
    _claimed = True


def keep_loaded() -> None:
    """What is in memory now stays, so the collector need not walk it again and again."""
    if _claimed:
        gc.freeze()


def own_csv(longest_field: int) -> Any:
    """A second instance of the core of `csv`, with `reader` and `Error`, since its limit belongs to the module."""
    spec = find_spec("_csv")
    assert spec and spec.loader
    spec.loader.exec_module(module := module_from_spec(spec))
    module.field_size_limit(longest_field)
    return module


@contextmanager
def no_collection() -> Iterator[None]:
    """For making very many small objects that form no cycles. Of overlapping uses, the first ends the pause."""
    if pausing := _claimed and gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if pausing:
            gc.enable()
