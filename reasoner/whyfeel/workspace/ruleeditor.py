"""Saves the workspace's rule files, each only after its examples have passed."""

import os
import re
from dataclasses import replace

from whyfeel.core.errors import DataError, WhyfeelError
from whyfeel.workspace.checks.examples import check_examples
from whyfeel.workspace.live import Live
from whyfeel.workspace.rulefiles import PLACE, SUFFIXES
from whyfeel.workspace.validate import Conflict, Problem, Refused

NAME = re.compile(r"\w[\w -]{0,79}(\.ya?ml)?")


class RuleEditor:
    """`Engine.rules`. `was` is the text that the author started from, empty for a new file; None overwrites any."""

    def __init__(self, live: Live) -> None:
        self._live = live

    def files(self) -> dict[str, str]:
        """Name → text."""
        return {name: content.decode(errors="replace") for name, content in self._live.state().rules.items()}

    def faults(self, name: str, text: str) -> list[DataError]:
        """What is wrong with this text as that file, examples that fail included. Nothing is written."""
        name, state = _file_name(name), self._live.state()
        proposed = replace(state, rules={**state.rules, name: text.encode(errors="replace")})
        try:
            # An edit that is limited to a domain is not there in the others, but a rule file is.
            proposed.assets(self._live.shipped, "")
            pipeline = self._live.pipeline_for(proposed, self._live.domain)
        except DataError as error:
            return [error]
        return list(check_examples(pipeline, [rule for rule in pipeline.book.rules if rule.file == PLACE + name]))

    def save(self, name: str, text: str, *, was: str | None = "") -> str:
        """Raises `Refused` if the text has faults, and `Conflict` if the file is not as it was. Returns its name."""
        name, workspace = _file_name(name), self._live.writable()
        with workspace.locked() as scratch:
            self._refuse_conflict(name, was)
            if faults := self.faults(name, text):
                raise Refused([Problem(0, f"{fault}.") for fault in faults])
            with (scratch / name).open("wb") as file:
                file.write(text.encode(errors="replace"))
                file.flush()
                os.fsync(file.fileno())
            workspace.rules.mkdir(exist_ok=True)
            (scratch / name).replace(workspace.rules / name)
        return name

    def delete(self, name: str, *, was: str | None = None) -> None:
        name, workspace = _file_name(name), self._live.writable()
        with workspace.locked():
            self._refuse_conflict(name, was)
            if name not in (state := self._live.state()).rules:
                raise WhyfeelError(f"The workspace has no rule file called {name}.")
            try:
                others = {other: content for other, content in state.rules.items() if other != name}
                replace(state, rules=others).assets(self._live.shipped, "")
            except DataError as error:
                raise Refused([Problem(0, f"Without {name}, another file would be at fault: {error}.")]) from None
            (workspace.rules / name).unlink()

    def _refuse_conflict(self, name: str, was: str | None) -> None:
        if was is not None and self.files().get(name, "") != was:
            how = "has changed since it was read" if was else "exists already"
            raise Conflict(f"The rule file {name} {how}. Look at it again. Nothing was written.")


def _file_name(name: str) -> str:
    if not NAME.fullmatch(name):
        raise WhyfeelError("A rule file's name has up to 80 letters, digits, spaces and hyphens, as in our-rules.yaml.")
    return name if name.endswith(SUFFIXES) else name + SUFFIXES[0]
