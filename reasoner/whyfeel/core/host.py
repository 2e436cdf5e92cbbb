"""Whose process this is. As a library, whyfeel leaves its host's garbage collector alone.

A frozen object is never finalised, so a host's file would go unflushed at exit. Only whyfeel's own commands and workers
claim their process, and only there do the other functions here do anything.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_claimed = False


def claim_process() -> None:
    """For the entry point of a process that runs nothing but whyfeel."""
    global _claimed
    _claimed = True


def keep_loaded() -> None:
    """What is in memory now stays, so the collector need not walk it again and again."""
    if _claimed:
        gc.freeze()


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
