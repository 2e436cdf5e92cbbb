"""Finds spaCy's small English model, and downloads it once if it is nowhere on the machine."""

import asyncio
import os
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.folders import cache_folder

NAME, VERSION = "en_core_web_sm", "3.8.0"
CHANNEL = "conda-forge"
SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
FOLDER = f"{NAME}-{VERSION}"
REMEDY = (
    f"On a machine with a network, run whyfeel once and copy {FOLDER} from its cache folder, or get spaCy's "
    f"{NAME} {VERSION} from its makers. Then install it, or set WHYFEEL_MODEL to the folder that holds its config.cfg."
)


def model_folder() -> Path:
    if named := os.environ.get("WHYFEEL_MODEL"):
        if not (Path(named) / "config.cfg").is_file():
            raise WhyfeelError(f"WHYFEEL_MODEL names {named}, which holds no spaCy model. {REMEDY}")
        return Path(named)
    installed = find_spec(NAME)
    if installed and installed.origin and (folder := Path(installed.origin).parent / FOLDER).is_dir():
        return folder
    folder = cache_folder() / FOLDER
    if not folder.is_dir():
        _install(folder)
    return folder


def _install(folder: Path) -> None:
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            if folder.is_dir():  # another process fetched it while this one waited
                return
            print(f"Downloading the parser's model, {NAME} {VERSION} (13 MB, once)...", file=sys.stderr, flush=True)
            # py-rattler does not enforce a checksum that it is given, so the one that it reports is compared here.
            if (checksum := asyncio.run(_download(Path(scratch) / "package"))) != SHA256:
                raise ValueError(f"the download's checksum is {checksum}, not {SHA256}")
            (Path(scratch) / "package" / "site-packages" / NAME / FOLDER).rename(folder)
    except Exception as error:  # py-rattler's errors share no base class
        raise WhyfeelError(f"Could not fetch the parser's model: {error}\n{REMEDY}") from error


async def _download(target: Path) -> str:
    from rattler import Client, Gateway, package_streaming

    gateway = Gateway(cache_dir=target.with_name("index"))
    found = await gateway.query([CHANNEL], ["noarch"], [f"spacy-model-{NAME} =={VERSION}"], recursive=False)
    if not (record := next((each for each in found[0] if each.sha256 and each.sha256.hex() == SHA256), None)):
        raise ValueError(f"{CHANNEL} lists no package with the checksum {SHA256}")
    checksum, _ = await package_streaming.download_and_extract(Client(), record.url, target)
    return checksum.hex()
