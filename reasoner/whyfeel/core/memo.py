"""Remembers a method's answers without tying its object into a reference cycle.

A cycle would keep each outdated state of the knowledge, with its large tables, until the next full garbage collection.
"""

import weakref
from collections.abc import Callable
from functools import lru_cache, partial
from types import MethodType
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


def remembered(method: Callable[P, T], size: int) -> Callable[P, T]:
    """For the method's own object to hold: it works only while that object lives."""
    bound = cast(MethodType, method)
    return cast(Callable[P, T], lru_cache(size)(partial(bound.__func__, weakref.proxy(bound.__self__))))
