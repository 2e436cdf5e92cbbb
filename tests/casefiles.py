"""Cases that live in tests/cases, as parameters. One with `fails` is a known failure, and says why."""

from pathlib import Path

import pytest
import yaml


def cases(name):
    loaded = yaml.load((Path(__file__).parent / "cases" / f"{name}.yaml").read_bytes(), yaml.BaseLoader)
    listed = [case for group in loaded.values() for case in group] if isinstance(loaded, dict) else loaded
    return [
        pytest.param(case, id=case["text"], marks=[pytest.mark.xfail(reason=case["fails"])] if "fails" in case else [])
        for case in listed
    ]
