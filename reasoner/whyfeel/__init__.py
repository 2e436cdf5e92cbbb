"""Emotion in English text, with a proof for every answer."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from whyfeel.core.errors import WhyfeelError
    from whyfeel.core.proof import Proof
    from whyfeel.core.result import Result
    from whyfeel.engine import Engine
    from whyfeel.workspace.lessons import Lesson
    from whyfeel.workspace.validate import Conflict, Refused

__all__ = ["Conflict", "Engine", "Lesson", "Proof", "Refused", "Result", "WhyfeelError"]
_HOMES = {
    "Engine": "engine",
    "Lesson": "workspace.lessons",
    "Proof": "core.proof",
    "Result": "core.result",
    "WhyfeelError": "core.errors",
    "Conflict": "workspace.validate",
    "Refused": "workspace.validate",
}


def __getattr__(name: str) -> Any:
    # Imported at first use, so that `whyfeel --help` need not load the engine.
    if name not in _HOMES:
        raise AttributeError(f"module 'whyfeel' has no attribute {name!r}")
    return getattr(import_module(f"whyfeel.{_HOMES[name]}"), name)
