"""Replaces whatever names an account with a keyed hash. Without a key, a list of handles would undo the hashing."""

import hmac
import os
import re
import secrets
from dataclasses import replace
from pathlib import Path

from filelock import FileLock

from whyfeel.core.identities import IDENTITY
from whyfeel.files.collect.service import Post

KEY_FILE = "pseudonym.key"


class Pseudonyms:
    def __init__(self, key: bytes) -> None:
        self._key = key

    @classmethod
    def kept_in(cls, folder: Path) -> "Pseudonyms":
        """With the folder's key, which is made at first use and which only its owner can read."""
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        path = folder / KEY_FILE
        with FileLock(folder / f"{KEY_FILE}.lock"):
            if not path.exists() or not path.stat().st_size:
                with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
                    file.write(secrets.token_hex(32))
            return cls(path.read_bytes())

    def digest(self, name: str) -> str:
        return hmac.new(self._key, name.encode("utf-8", "replace"), "sha256").hexdigest()[:24]

    def hide(self, post: Post, query: str) -> Post:
        """A mention that the query itself names, such as a firm's, stays."""
        sought = {match[0].lower() for match in IDENTITY.finditer(query)}

        def rename(match: re.Match[str]) -> str:
            name = match[0].lower()
            return match[0] if name in sought else f"@user_{self.digest(name)[:12]}"

        author = f"user_{self.digest(post.author)[:12]}"
        # A post's id leads to its author: on Bluesky it holds the account's identifier.
        text, parent = IDENTITY.sub(rename, post.text), post.reply_to and self.digest(post.reply_to)
        return replace(post, id=self.digest(post.id), author=author, handle=author, text=text, reply_to=parent)
