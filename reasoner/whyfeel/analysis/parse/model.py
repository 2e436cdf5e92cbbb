"""Finds spaCy's small English model, and downloads it once if it is nowhere on the machine."""

import asyncio
import hashlib
import os
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.folders import cache_folder

NAME, VERSION = "en_core_web_sm", "3.8.0"
CHANNEL = "conda-forge"
SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
PARTS = ("config.cfg", "tok2vec", "tagger", "parser", "vocab")
CONTENTS = "82fd77921d07f1b96dd7658fca4d4c184c84c1b3a44ea51a23b480bcfd2295de"
FOLDER = f"{NAME}-{VERSION}"
REMEDY = (
    f"On a machine with a network, run whyfeel once and copy {FOLDER} from its cache folder, or get spaCy's "
    f"{NAME} {VERSION} from its makers. Then install it, or set WHYFEEL_MODEL to the folder that holds its config.cfg."
)


def model_folder() -> Path:
    """A damaged model still loads and parses, only differently, so its files are checked at every start."""
    installed = find_spec(NAME)
    if named := os.environ.get("WHYFEEL_MODEL"):
        if not (Path(named) / "config.cfg").is_file():
            raise WhyfeelError(f"WHYFEEL_MODEL names {named}, which holds no spaCy model. {REMEDY}")
        folder = Path(named)
    elif not (installed and installed.origin and (folder := Path(installed.origin).parent / FOLDER).is_dir()):
        folder = cache_folder() / FOLDER
        if contents(folder) == CONTENTS:
            return folder
        _install(folder)
    if contents(folder) != CONTENTS:
        raise WhyfeelError(f"The parser's model in {folder} is damaged, or is not {NAME} {VERSION}. {REMEDY}")
    return folder


def contents(folder: Path) -> str:
    """A digest of the files that parsing reads."""
    digest = hashlib.sha256()
    paths = (path for part in PARTS for path in (folder / part, *(folder / part).glob("[!._]*")) if path.is_file())
    for name in sorted(path.relative_to(folder).as_posix() for path in paths):
        digest.update(name.encode() + (folder / name).read_bytes())
    return digest.hexdigest()


def _install(folder: Path) -> None:
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            if contents(folder) == CONTENTS:  # another process fetched it while this one waited
                return
            if folder.is_dir():
                print(f"The parser's model in {folder} is damaged, and is being replaced.", file=sys.stderr)
            print(f"Downloading the parser's model, {NAME} {VERSION} (13 MB, once)...", file=sys.stderr, flush=True)
            # py-rattler does not enforce a checksum that it is given, so the one that it reports is compared here.
            with ThreadPoolExecutor(1) as apart:  # this thread may be running an event loop, as a notebook's is
                checksum = apart.submit(asyncio.run, _download(Path(scratch) / "package")).result()
            if checksum != SHA256:
                raise ValueError(f"the download's checksum is {checksum}, not {SHA256}")
            shutil.rmtree(folder, ignore_errors=True)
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
