"""Commands that change the knowledge, list the changes, take them back and check the whole."""

import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from whyfeel.cli.common import Author, Domain, NewDomain, Reason, open_engine, show, typed
from whyfeel.core.errors import WhyfeelError

if TYPE_CHECKING:
    from whyfeel.workspace.changes import Change
    from whyfeel.workspace.preview import Preview
    from whyfeel.workspace.statements import Drafter

app, edit = typer.Typer(), typer.Typer(no_args_is_help=True, rich_markup_mode=None)
app.add_typer(
    edit, name="edit", help="Teach by example, or add, remove or set a fact. It outranks what ships, and can be undone."
)

MOST_SHOWN, MOST_FAULTS = 15, 50
MOST_TRACED = 10_000
"""Changes. What the undoing of a larger import did is worked out only on request."""
Subject = Annotated[str, typer.Argument(help="A word, phrase or situation; dog/n picks one part of speech.")]
Relation = Annotated[
    str | None,
    typer.Argument(help="IsA, UsedFor, Causes, Synonym, ...; Evokes, SaidAs, AppraisedAs, Example, Counterexample."),
]
Object = Annotated[str | None, typer.Argument(help="A concept; or an emotion, a phrasing, an appraisal or a sentence.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show which concepts would change, and write nothing.")]
Texts = Annotated[Path | None, typer.Option(help="With --dry-run, show which of this file's results would change.")]
Column = Annotated[list[str] | None, typer.Option(help="The column of --texts that holds the text; may be repeated.")]
Collection = Annotated[str | None, typer.Option(help="With --dry-run, the same for a saved collection.")]
Everything = Annotated[bool, typer.Option("--all", help="List every concept and text that changes.")]
Format = Annotated[Literal["text", "json"], typer.Option("--format")]


@dataclass(frozen=True)
class Trial:
    """The options of a dry run."""

    wanted: bool
    texts: Path | None
    column: list[str] | None
    collection: str | None
    everything: bool

    def __post_init__(self) -> None:
        if (self.texts or self.column) and not (self.wanted and self.texts):
            raise WhyfeelError("To try a change on a file of texts, give both --dry-run and --texts FILE.")
        if self.collection is not None and (self.texts or not self.wanted):
            raise WhyfeelError("To try a change on a collection, give --dry-run and --collection NAME, and no --texts.")

    def report(self, preview: "Preview") -> None:
        from whyfeel.core.terminal import safe
        from whyfeel.explain.history import describe_held, render_shifts
        from whyfeel.files import open_records
        from whyfeel.saved import Collections
        from whyfeel.saved.render import render_differences

        most, entry = None if self.everything else MOST_SHOWN, preview.entry
        lead = "Dry run, so nothing was written" if self.wanted else f"Saved as entry {entry.id}"
        views = [safe(f"{lead}: {entry.summary}" + f" (in the domain {entry.domain})" * bool(entry.domain))]
        traced = self.wanted or self.everything or len(preview.changes) <= MOST_TRACED
        if traced and preview.after.origin(entry).kind != "rules":
            views += render_shifts(preview.concepts, "would change" if self.wanted else "changed", most)
        views += map(safe, describe_held(preview))
        if self.texts:
            with open_records(self.texts, [typed(name) for name in self.column or ()]) as records:
                differences = preview.results("" if record.error else record.text for record in records)
            sys.stderr.writelines(f"{note}\n" for note in records.table.notes)
        elif self.collection is not None:
            library, domain = Collections(preview.live), preview.after.origin(entry).domain
            saved = library.get(typed(self.collection))
            if domain not in ("", saved.domain):
                print(
                    f"{saved.name} was not analysed with --domain {domain}, so this cannot reach it.", file=sys.stderr
                )
            differences = library.preview(saved.name, preview.after, jobs=None)
        if self.texts or self.collection:
            views += [safe(differences.summary("would change")), *render_differences(differences, most)]
        show(*views)


@edit.command()
def add(
    subject: Subject,
    relation: Relation = None,
    object: Object = None,
    weight: Annotated[float | None, typer.Option(help="Of the edge, or the emotion's strength: up to 1.")] = None,
    situation: Annotated[bool, typer.Option("--situation", help="The subject is something that happens.")] = False,
    code: Annotated[bool, typer.Option("--code", help="The subject is a code, which sorts texts.")] = False,
    reason: Reason = "",
    author: Author = None,
    domain: NewDomain = None,
    dry_run: DryRun = False,
    texts: Texts = None,
    column: Column = None,
    collection: Collection = None,
    everything: Everything = False,
) -> None:
    """Add a statement such as `zorblet IsA poison` or `"battery drain" Evokes anger`, or just a concept."""
    words = typed(subject), relation and typed(relation), object and typed(object)
    trial = Trial(dry_run, texts, column, collection, everything)
    _edit(lambda draft: draft.add(*words, weight=weight, situation=situation, code=code), author, reason, domain, trial)


@edit.command()
def remove(
    subject: Subject,
    relation: Relation = None,
    object: Object = None,
    reason: Reason = "",
    author: Author = None,
    domain: NewDomain = None,
    dry_run: DryRun = False,
    texts: Texts = None,
    column: Column = None,
    collection: Collection = None,
    everything: Everything = False,
) -> None:
    """Remove a statement, or a concept with all its edges."""
    words = typed(subject), relation and typed(relation), object and typed(object)
    _edit(
        lambda draft: draft.remove(*words),
        author,
        reason,
        domain,
        Trial(dry_run, texts, column, collection, everything),
    )


@edit.command("set")
def set_figures(
    concept: Subject,
    polarity: Annotated[float | None, typer.Option(help="From -1 to 1.")] = None,
    emotion: Annotated[
        list[str] | None, typer.Option(metavar="NAME=STRENGTH", help="As in fear=0.8; repeatable.")
    ] = None,
    only: Annotated[bool, typer.Option("--only", "--neutral", help="Set every figure not given to zero.")] = False,
    reason: Reason = "",
    author: Author = None,
    domain: NewDomain = None,
    dry_run: DryRun = False,
    texts: Texts = None,
    column: Column = None,
    collection: Collection = None,
    everything: Everything = False,
) -> None:
    """Set a concept's polarity or emotions."""
    emotions, trial = dict(map(_strength, emotion or ())), Trial(dry_run, texts, column, collection, everything)
    name = typed(concept)
    _edit(lambda draft: draft.set(name, polarity=polarity, emotions=emotions, only=only), author, reason, domain, trial)


@edit.command()
def teach(
    sentences: Annotated[str, typer.Argument(help="A sentence or two, as you would say them.")],
    feeling: Annotated[str | None, typer.Option(help="An emotion or a dyad; or good, bad or neutral.")] = None,
    weight: Annotated[float | None, typer.Option(help="The feeling's strength: up to 1.")] = None,
    kind: Annotated[str | None, typer.Option(help="The situation that they are a kind of, or plain.")] = None,
    name: Annotated[str | None, typer.Option(help="A name for the situation, or the concept that they say.")] = None,
    fact: Annotated[bool, typer.Option("--fact", help="They state facts: A drench prevents worms.")] = False,
    widen: Annotated[
        list[str] | None, typer.Option(metavar="WORD=CLASS", help="Let any member of a class stand for a word.")
    ] = None,
    keep: Annotated[list[str] | None, typer.Option(metavar="WORD", help="A word that must be there.")] = None,
    ignore: Annotated[list[str] | None, typer.Option(metavar="WORD", help="A word that need not be.")] = None,
    alike: Annotated[bool, typer.Option("--alike", help="Also find what says the same in other words.")] = False,
    tries: Annotated[
        list[str] | None, typer.Option("--try", metavar="TEXT", help="Read this before and after; repeatable.")
    ] = None,
    reason: Reason = "",
    author: Author = None,
    domain: NewDomain = None,
    dry_run: DryRun = False,
    texts: Texts = None,
    column: Column = None,
    collection: Collection = None,
    everything: Everything = False,
) -> None:
    """Teach a situation or a fact by example. It shows how the sentences were read, and the classes on offer."""
    from whyfeel.explain.lessons import render_lesson, render_tries
    from whyfeel.workspace.lessons import Lesson

    widened = dict(map(_widening, widen or ()))
    keep, ignore = ([typed(word) for word in each or ()] for each in (keep, ignore))
    feeling, kind, name = (each and typed(each) for each in (feeling, kind, name))
    lesson = Lesson(typed(sentences), feeling, weight, kind, name, fact, widened, keep, ignore, alike)
    trial = Trial(dry_run, texts, column, collection, everything)
    preview = _edit(lesson.changes, author, reason, domain, trial)
    show(*render_lesson(lesson, preview), *render_tries([typed(text) for text in tries or ()], preview))


@app.command()
def history(
    entry: Annotated[int | None, typer.Argument(help="List every change of this one entry.")] = None,
    output_format: Format = "text",
) -> None:
    """List the edits, imports, changes to rule files and undos, oldest first."""
    from whyfeel.core.terminal import safe
    from whyfeel.explain.history import render_entry
    from whyfeel.workspace.rulefiles import changed_lines

    engine = open_engine()
    edits = engine.edits
    made = [] if entry is None else edits.changes(entry)
    changes = ["\n".join([str(change), *changed_lines(change)]) for change in made]
    entries, lapsed = [each for each in edits.history() if entry in (None, each.id)], edits.lapsed()
    if output_format == "json":
        extra = {"changes": changes} if entry else {}
        rows = [asdict(e) | {"stands": e.stands, "lapsed": lapsed.get(e.id, [])} | extra for e in entries]
        print(
            json.dumps(
                [{k: v for k, v in row.items() if k != "rests_on"} for row in rows], ensure_ascii=False, indent=2
            )
        )
    elif entries:
        show(*(line for each in entries for line in render_entry(each, lapsed.get(each.id, ()))))
        told = ("\n        ".join(safe(line).plain for line in change.split("\n")) for change in changes)
        sys.stdout.writelines(f"    - {change}\n" for change in told)
    else:
        print("The history is empty. `whyfeel edit --help` shows how to make an edit.", file=sys.stderr)
    for name in engine.rules.unrecorded() if entry is None else ():
        told_file = safe(str(engine.workspace.rules / name)).plain
        print(f"This file is not in the history. To record it: whyfeel rules save {told_file}", file=sys.stderr)


@app.command()
def undo(
    entry: Annotated[
        int | None, typer.Argument(help="Its id in the history; by default the latest that stands.")
    ] = None,
    reason: Reason = "",
    author: Author = None,
    dry_run: DryRun = False,
    texts: Texts = None,
    column: Column = None,
    collection: Collection = None,
    everything: Everything = False,
) -> None:
    """Take back an edit, an import, a learning run or a rule file. To undo an undo brings it back."""
    edits, trial = open_engine().edits, Trial(dry_run, texts, column, collection, everything)
    proposal = edits.preview_undo(entry, author=author and typed(author), reason=typed(reason))
    trial.report(proposal if dry_run else edits.accept(proposal))


@app.command()
def check(
    quick: Annotated[bool, typer.Option("--quick", help="Check only what the workspace adds.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail if a check cannot be run, as without Java.")] = False,
    output_format: Format = "text",
    domain: Domain = None,
) -> None:
    """Validate the knowledge, the rules and the workspace, with the OWL reasoner where there is Java."""
    from whyfeel.core.terminal import safe
    from whyfeel.workspace.check import Report, outcomes

    done = []
    for outcome in outcomes(open_engine(domain).live, quick=quick):
        done.append(outcome)
        if output_format == "text":
            style = {"ok": "green", "failed": "bold red", "not run": "yellow"}[outcome.status]
            lines = [f"{'':9}- {fault}" for fault in outcome.faults[:MOST_FAULTS]]
            lines += [f"{'':9}and more (--format json lists them)"] * (len(outcome.faults) > MOST_FAULTS)
            lines += [f"{'':9}note: {note}" for note in outcome.notes[:MOST_FAULTS]]
            show(safe(f"{outcome.status:9}", style) + safe(f"{outcome.name}: {outcome.detail}"), *map(safe, lines))
    report = Report(tuple(done))
    if output_format == "json":
        print(json.dumps(report.to_dict(), ensure_ascii=False, indent=2))
    if not report.ok or (strict and any(outcome.status == "not run" for outcome in done)):
        raise typer.Exit(1)


def _edit(
    write: "Callable[[Drafter], Sequence[Change]]", author: str | None, reason: str, domain: str | None, trial: Trial
) -> "Preview":
    edits = open_engine(domain, writing=True).edits
    proposal = edits.propose(write, author=author and typed(author), reason=typed(reason))
    trial.report(proposal := proposal if trial.wanted else edits.accept(proposal))
    return proposal


def _widening(text: str) -> tuple[str, str]:
    word, _, kind = typed(text).partition("=")
    if not (word.strip() and kind.strip()):
        raise WhyfeelError(f"A word is widened as WORD=CLASS, such as barley=crop, not {text!r}.")
    return word.strip(), kind.strip()


def _strength(text: str) -> tuple[str, float]:
    name, _, strength = typed(text).partition("=")
    try:
        return name, float(strength)
    except ValueError:
        raise WhyfeelError(f"An emotion is set as NAME=STRENGTH, such as fear=0.8, not {text!r}.") from None
