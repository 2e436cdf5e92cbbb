"""Fails unless a wheel holds just the files that git tracks in the package's folders: wheel_contents.py SOURCE WHEEL"""

import subprocess
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

source, wheel = map(Path, sys.argv[1:])
folders = tomllib.loads((source / "pyproject.toml").read_text())["tool"]["setuptools"]["package-dir"]
tracked = {
    f"{package.replace('.', '/')}/{name}"
    for package, folder in folders.items()
    for name in subprocess.check_output(["git", "ls-files"], cwd=source / folder, text=True).splitlines()
}
held = {name for name in ZipFile(wheel).namelist() if name.startswith("whyfeel/")}
faults = [f"lacks {name}" for name in sorted(tracked - held)] + [f"has {name}" for name in sorted(held - tracked)]
if faults:
    sys.exit("See `packages` and `package-data` in pyproject.toml. The wheel\n  " + "\n  ".join(faults))
print(f"The wheel holds all {len(held)} files, in {wheel.stat().st_size / 1e6:.1f} MB.")
