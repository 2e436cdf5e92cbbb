"""What the project says of itself is true: the packages that it needs, and how to cite it."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
import yaml
from references import ROOT

from whyfeel.core.release import VERSION

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
PROVIDERS = packages_distributions()


def canonical(requirement):
    return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def imports(folder):
    """Each outside module that the folder's code imports, in a function or not, with a file that does."""
    paths = sorted((ROOT / folder).rglob("*.py"))
    own = set() if folder == "reasoner" else {part for path in paths for part in (path.stem, path.parent.name)}
    found = {}
    for path in paths:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else [node.module]
                found |= {name.partition(".")[0]: path.relative_to(ROOT).as_posix() for name in names}
    return {name: path for name, path in found.items() if name not in {"whyfeel", *own, *sys.stdlib_module_names}}


@pytest.mark.parametrize(("folder", "barred"), [("reasoner", {"dev", "bench"}), ("tests", ()), ("benchmarks", ())])
def test_every_package_that_is_imported_is_declared(folder, barred):
    extras = [each for name, some in PROJECT["optional-dependencies"].items() if name not in barred for each in some]
    declared = set(map(canonical, PROJECT["dependencies"] + extras))
    found = imports(folder)
    providers = {name: map(canonical, PROVIDERS.get(name, [name])) for name in found}
    assert found and {name: found[name] for name in found if declared.isdisjoint(providers[name])} == {}


def test_the_citation_is_of_this_release():
    citation = yaml.safe_load((ROOT / "CITATION.cff").read_bytes())
    assert (citation["title"], citation["version"]) == (PROJECT["name"], VERSION)
