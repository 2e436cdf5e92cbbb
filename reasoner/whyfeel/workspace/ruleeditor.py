"""Saves the workspace's rule files, each only after its examples have passed, and as an entry of the log."""

import re
from dataclasses import replace
from functools import partial

from whyfeel.core.errors import DataError, WhyfeelError
from whyfeel.workspace.changes import SetRuleFile
from whyfeel.workspace.checks.examples import Ablation, check_examples, unshown
from whyfeel.workspace.editor import Editor
from whyfeel.workspace.live import Live
from whyfeel.workspace.log import Entry
from whyfeel.workspace.preview import Preview
from whyfeel.workspace.rulefiles import LARGEST, PLACE, SUFFIXES, as_logged, with_file
from whyfeel.workspace.state import State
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
        return self.review(name, text)[0]

    def review(self, name: str, text: str) -> tuple[list[DataError], list[DataError]]:
        """The faults and, if there are none, a note on each rule that no example needs. Notes bar nothing."""
        name, state = _file_name(name), self._live.state()
        proposed = replace(state, rules={**state.rules, name: text.encode(errors="replace")})
        try:
            # An edit that is limited to a domain is not there in the others, but a rule file is.
            proposed.assets(self._live.shipped, "")
            pipeline = Ablation(self._live.pipeline_for(proposed, self._live.domain))
        except DataError as error:
            return [error], []
        rules = [rule for rule in pipeline.book.rules if rule.file == PLACE + name]
        faults = list(check_examples(pipeline, rules))
        return faults, [] if faults else list(unshown(pipeline, rules))

    def save(self, name: str, text: str, *, was: str | None = "", author: str | None = None, reason: str = "") -> str:
        """Raises `Refused` if the text has faults, and `Conflict` if the file is not as it was. Returns its name."""
        if proposal := self.propose(name, text, was=was, author=author, reason=reason):
            Editor(self._live).accept(proposal)
        return _file_name(name)

    def delete(self, name: str, *, was: str | None = None, author: str | None = None, reason: str = "") -> Entry:
        return Editor(self._live).accept(self._propose(_file_name(name), None, was, author, reason)).entry

    def propose(
        self, name: str, text: str, *, was: str | None = "", author: str | None = None, reason: str = ""
    ) -> Preview | None:
        """What `save` would write, for `edits.accept`; None if the file and the history have this text already."""
        name = _file_name(name)
        if self.files().get(name) == text and name not in self.unrecorded():
            self._refuse_conflict(name, was)
            return None
        return self._propose(name, text, was, author, reason)

    def unrecorded(self) -> list[str]:
        """The files that were put in the folder, or changed there, without an entry in the history."""
        recorded = self._recorded(state := self._live.state())
        return [name for name, content in state.rules.items() if as_logged(content) != recorded.get(name)]

    def _recorded(self, state: State) -> dict[str, str | None]:
        """Each file as the history last left it."""
        found, edits = dict[str, str | None](), Editor(self._live)
        for entry in state.entries:
            if (origin := state.origin(entry)).kind == "rules":
                taken_back = False
                while entry.undoes:
                    entry, taken_back = state.entries[entry.undoes - 1], not taken_back
                for change in edits.changes(origin.id):
                    assert isinstance(change, SetRuleFile)
                    found[change.name] = change.was if taken_back else change.content
        return found

    def _propose(self, name: str, text: str | None, was: str | None, author: str | None, reason: str) -> Preview:
        state = self._live.state()
        self._refuse_conflict(name, was)
        if text is None:
            self._refuse_deletion(name, state)
        elif faults := self.faults(name, text):
            raise Refused([Problem(0, f"{fault}.") for fault in faults])
        new, old = as_logged(None if text is None else text.encode(errors="replace")), as_logged(state.rules.get(name))
        change = SetRuleFile(name, new, self._recorded(state).get(name) if new == old else old)
        entry = Editor(self._live).signed({"author": author, "reason": reason, "domain": ""})
        after = state.with_entry(replace(entry, kind="rules", summary=str(change)), [change])
        after = replace(after, rules=with_file(state.rules, name, new))
        again = partial(self._propose, name, text, was, author, reason)
        return Preview(after.entries[-1], [change], state, after, self._live, again)

    def _refuse_deletion(self, name: str, state: State) -> None:
        if name not in state.rules:
            raise WhyfeelError(f"The workspace has no rule file called {name}.")
        if len(state.rules[name]) > LARGEST:
            raise WhyfeelError(f"{name} is too large for the history. Move it out of {self._live.workspace.rules}.")
        try:
            replace(state, rules=with_file(state.rules, name, None)).assets(self._live.shipped, "")
        except DataError as error:
            raise Refused([Problem(0, f"Without {name}, another file would be at fault: {error}.")]) from None

    def _refuse_conflict(self, name: str, was: str | None) -> None:
        if was is not None and self.files().get(name, "") != was:
            how = "has changed since it was read" if was else "exists already"
            raise Conflict(f"The rule file {name} {how}. Look at it again. Nothing was written.")


def _file_name(name: str) -> str:
    if not NAME.fullmatch(name):
        raise WhyfeelError("A rule file's name has up to 80 letters, digits, spaces and hyphens, as in our-rules.yaml.")
    return name if name.endswith(SUFFIXES) else name + SUFFIXES[0]
