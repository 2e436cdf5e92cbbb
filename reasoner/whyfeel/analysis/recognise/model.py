"""Finds the encoders' published files, and downloads them once if they are nowhere on the machine."""

import hashlib
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from whyfeel.core.errors import WhyfeelError

WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.json"


class Model(NamedTuple):
    name: str
    megabytes: int
    layers: int
    """How many of its layers are used, from the lowest."""
    sha256: Mapping[str, str]

    @property
    def folder(self) -> str:
        return self.name.partition("/")[2]

    @property
    def remedy(self) -> str:
        command = f"hf download {self.name} {WEIGHTS} {TOKENIZER} --local-dir encoders/{self.folder}"
        return (
            f"On a machine with a network, run `{command}`. Then copy `encoders` here, and set WHYFEEL_ENCODER to it."
        )


FOR_SITUATIONS = Model(
    "intfloat/e5-small-v2",
    133,
    8,
    {
        WEIGHTS: "45bfa60070649aae2244fbc9d508537779b93b6f353c17b0f95ceccb1c5116c1",
        TOKENIZER: "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
    },
)
"""Its lower layers are no sentence encoder as published, but an adapter can teach them outcomes far better."""
FOR_TOPICS = Model(
    "sentence-transformers/all-MiniLM-L6-v2",
    91,
    6,
    {
        WEIGHTS: "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
        TOKENIZER: "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
    },
)


def published(model: Model, file: str) -> bytes:
    """One of the model's files. The adapter fits these weights and no others, so each is held to its checksum."""
    if named := os.environ.get("WHYFEEL_ENCODER"):
        path = Path(named) / model.folder / file
        if not path.is_file():
            raise WhyfeelError(f"WHYFEEL_ENCODER names {named}, which holds no {model.folder}/{file}. {model.remedy}")
    else:
        path = _fetched(model, file)
    content = path.read_bytes()
    if hashlib.sha256(content).hexdigest() != model.sha256[file]:
        fault = f"{path} is damaged, or is not from {model.name}."
        raise WhyfeelError(f"{fault} Delete it to have it fetched again. {model.remedy}")
    return content


def _fetched(model: Model, file: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(found := try_to_load_from_cache(model.name, file), str):
        return Path(found)
    if file == WEIGHTS:
        print(f"Downloading the encoder {model.name} ({model.megabytes} MB, once)...", file=sys.stderr, flush=True)
    try:
        return Path(hf_hub_download(model.name, file))
    except Exception as error:  # the hub's errors and its HTTP client's share no base class
        raise WhyfeelError(f"Could not fetch the encoder {model.name}: {error!s:.300}\n{model.remedy}") from error
