"""Where the shipped data and the caches are."""

import os
from importlib.resources import files
from pathlib import Path

from platformdirs import user_cache_path


def data_folder(name: str) -> Path:
    """The shipped `kb`, `ontology` or `rules` folder."""
    return Path(str(files(f"whyfeel.core.data.{name}")))


def cache_folder() -> Path:
    """A folder that may be deleted at any time: `WHYFEEL_CACHE`, or else the user's cache folder."""
    return Path(os.environ.get("WHYFEEL_CACHE") or user_cache_path("whyfeel"))
