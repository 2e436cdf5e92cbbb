"""Finds the sentence encoder's published files, and downloads them once if they are nowhere on the machine."""

import hashlib
import os
import sys
from pathlib import Path

from whyfeel.core.errors import WhyfeelError

NAME = "sentence-transformers/all-MiniLM-L6-v2"
WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.json"
SHA256 = {
    WEIGHTS: "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
    TOKENIZER: "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
}
REMEDY = (
    f"On a machine with a network, run `hf download {NAME} {WEIGHTS} {TOKENIZER} --local-dir encoder`. "
    "Then copy that folder here, and set WHYFEEL_ENCODER to it."
)


def published(file: str) -> bytes:
    """One of the model's files. The adapter fits these weights and no others, so each is held to its checksum."""
    if named := os.environ.get("WHYFEEL_ENCODER"):
        path = Path(named) / file
        if not path.is_file():
            raise WhyfeelError(f"WHYFEEL_ENCODER names {named}, which holds no {file}. {REMEDY}")
    else:
        path = _fetched(file)
    content = path.read_bytes()
    if hashlib.sha256(content).hexdigest() != SHA256[file]:
        raise WhyfeelError(f"{path} is damaged, or is not from {NAME}. Delete it to have it fetched again. {REMEDY}")
    return content


def _fetched(file: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(found := try_to_load_from_cache(NAME, file), str):
        return Path(found)
    if file == WEIGHTS:
        print(f"Downloading the sentence encoder, {NAME} (91 MB, once)...", file=sys.stderr, flush=True)
    try:
        return Path(hf_hub_download(NAME, file))
    except Exception as error:  # the hub's errors and its HTTP client's share no base class
        raise WhyfeelError(f"Could not fetch the sentence encoder: {error!s:.300}\n{REMEDY}") from error
