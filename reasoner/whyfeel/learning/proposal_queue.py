"""The queue of proposals that wait for an expert. Nothing in it changes a result until it is accepted.

Accepting is an ordinary edit, and a proposal counts as accepted for as long as that edit stands, so `undo` puts it
back in the queue.
"""

import json
import sqlite3
from collections.abc import Collection, Iterable
from dataclasses import replace

from whyfeel.core.affect import POLARITY, Affect
from whyfeel.core.errors import WhyfeelError
from whyfeel.exchange.importers.collector import Collector
from whyfeel.exchange.importers.items import LISTED, Item, Link, Rating
from whyfeel.knowledge.base import VALENCES
from whyfeel.learning.proposals import Proposal, Status, propose
from whyfeel.workspace.changes import AddConcept
from whyfeel.workspace.editor import Editor
from whyfeel.workspace.live import Live
from whyfeel.workspace.log import Entry, read_entries

MOST_PROPOSED = 50


class ReviewQueue:
    """`Engine.proposals`. Each domain has a queue of its own."""

    def __init__(self, live: Live) -> None:
        self._live, self._workspace, self._domain = live, live.workspace, live.domain
        self._edits = Editor(live)

    def all(self) -> list[Proposal]:
        with self._workspace.reading() as db:
            return self._read(db)

    def pending(self) -> list[Proposal]:
        return [proposal for proposal in self.all() if proposal.status == "pending"]

    def propose(
        self, texts: Iterable[str], *, source: str = "", most: int = MOST_PROPOSED, dry_run: bool = False
    ) -> list[Proposal]:
        """Queue the `most` promising concepts that these texts use. No term is proposed twice, even if rejected."""
        found = [replace(p, source=source) for p in propose(self._live.pipeline, texts, _terms(self.all()))[:most]]
        if dry_run or not found:
            return found
        with self._workspace.writing() as db:
            queued, added = _terms(self._read(db)), []
            for proposal in (each for each in found if queued.isdisjoint(each.terms)):
                row = self._domain, json.dumps(proposal.to_dict())
                number = db.execute("INSERT INTO proposals (domain, json) VALUES (?, ?)", row).lastrowid
                added.append(replace(proposal, id=number or 0))
        return added

    def get(self, which: int | str) -> Proposal:
        """By its number or by any of its terms."""
        wanted = str(which).strip().lower()
        for proposal in self.all():
            if wanted == str(proposal.id) or wanted in proposal.terms:
                return proposal
        within = f" in the domain {self._domain}" * bool(self._domain)
        raise WhyfeelError(f"There is no proposal {which!r}{within}. `whyfeel proposals` lists them.")

    def accept(
        self,
        which: int | str,
        *,
        polarity: float | None = None,
        emotion: str | None = None,
        parent: str | None = None,
        without: Collection[str] = (),
        author: str | None = None,
        reason: str = "",
    ) -> Entry:
        """Make it an edit, with the expert's amendments. An empty `emotion` or `parent` means none."""
        since, proposal = self._edits.revision, self._open(which)
        if strangers := set(without) - set(proposal.terms):
            raise WhyfeelError(f"{min(strangers)!r} is not among its terms, which are {', '.join(proposal.terms)}.")
        terms = [term for term in proposal.terms if term not in without]
        knowledge = self._live.pipeline.knowledge
        if known := [term for term in terms if any(name in knowledge.user_figures for name in knowledge.senses(term))]:
            raise WhyfeelError(
                f"{known[0]} has been given a figure since it was proposed. Leave it out, or reject the proposal."
            )
        affect, parent = _amended(proposal.affect, polarity, emotion), proposal.parent if parent is None else parent
        items: list[Item] = [Link(0, term, "IsA", parent) for term in terms] if parent else []
        items += [Rating(0, term, affect) for term in terms if affect]
        collector = Collector(self._live.pipeline.lexicon)
        changes = [change for _, change in collector.collect(items)] or [AddConcept(term) for term in terms]
        if collector.skipped:
            raise WhyfeelError(f"The parent {parent!r} is {min(collector.skipped)}. Name another.")
        reason = reason or f"used in {proposal.texts:,} texts" + f" of {proposal.source}" * bool(proposal.source)
        return self._edits.commit(changes, author=author, reason=reason, source=_mark(proposal), since=since)

    def reject(self, which: int | str) -> Proposal:
        """Its terms will not be proposed again. It can still be accepted later."""
        proposal = self._open(which)
        with self._workspace.writing() as db:
            db.execute("UPDATE proposals SET rejected = 1 WHERE id = ?", (proposal.id,))
        return replace(proposal, status="rejected")

    def dismiss(self, word: str) -> None:
        """Keep a word out of the queue. It is held as a rejected proposal of nothing but that word."""
        row = self._domain, json.dumps(_dismissal(word).to_dict())
        with self._workspace.writing() as db:
            db.execute("DELETE FROM proposals WHERE domain = ? AND json = ?", row)
            db.execute("INSERT INTO proposals (domain, json, rejected) VALUES (?, ?, 1)", row)

    def restore(self, word: str) -> None:
        """Take a dismissal back."""
        row = self._domain, json.dumps(_dismissal(word).to_dict())
        with self._workspace.writing() as db:
            db.execute("DELETE FROM proposals WHERE domain = ? AND json = ?", row)

    def _open(self, which: int | str) -> Proposal:
        if (proposal := self.get(which)).status == "accepted":
            raise WhyfeelError(f"Proposal {proposal.id} has been accepted. To take that back, undo its edit.")
        return proposal

    def _read(self, db: sqlite3.Connection) -> list[Proposal]:
        accepted = {entry.source for entry in read_entries(db) if entry.stands and entry.domain == self._domain}
        proposals = []
        rows = db.execute("SELECT id, json, rejected FROM proposals WHERE domain = ? ORDER BY id", (self._domain,))
        for number, text, rejected in rows:
            fields = json.loads(text)
            proposal = Proposal(**fields | {name: tuple(fields[name]) for name in ("terms", "neighbours", "examples")})
            status: Status = "accepted" if _mark(proposal) in accepted else "rejected" if rejected else "pending"
            proposals.append(replace(proposal, id=number, status=status))
        return proposals


def _dismissal(word: str) -> Proposal:
    return Proposal((word.strip().lower(),), {}, None, 0, 0.0, (), (), source="a dismissed word")


def _mark(proposal: Proposal) -> str:
    return f'the proposal "{proposal.name}"'


def _terms(proposals: Iterable[Proposal]) -> set[str]:
    return {term for proposal in proposals for term in proposal.terms}


def _amended(affect: Affect, polarity: float | None, emotion: str | None) -> Affect:
    """What the expert states displaces whatever was proposed against it."""
    proposed = affect.get(POLARITY, 0)
    if polarity is not None:
        affect = (affect if polarity * proposed > 0 else {}) | {POLARITY: polarity}
    if emotion is None:
        return affect
    lean = affect.get(POLARITY)
    kept = lean is not None and (polarity is not None or lean * VALENCES.get(emotion.lower(), 0) >= 0)
    return ({POLARITY: affect[POLARITY]} if kept else {}) | ({emotion.lower(): abs(lean or LISTED)} if emotion else {})
