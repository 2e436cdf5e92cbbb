"""Commands that measure on a user's texts, learn from them, and review what was proposed."""

import json
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from whyfeel.cli.common import Author, Domain, NewDomain, Reason, TextColumns, open_engine, show, typed
from whyfeel.cli.importing import say, tell_remarks
from whyfeel.core.errors import WhyfeelError

if TYPE_CHECKING:
    from whyfeel.learning.proposals import Proposal
    from whyfeel.learning.scores import Score

File = Annotated[str, typer.Argument(help="JSON Lines or a spreadsheet, with a text in each row.")]
Labels = Annotated[str | None, typer.Option(help="The column of labels or codes, where it is not obvious.")]
Ratings = Annotated[tuple[float, float] | None, typer.Option(metavar="WORST BEST", help="The scale of the ratings.")]
Sheet = Annotated[str | None, typer.Option(help="The sheet of a workbook.")]
Encoding = Annotated[str | None, typer.Option(help="If it is not UTF-8, UTF-16 or Windows-1252.")]
Format = Annotated[Literal["text", "json"], typer.Option("--format")]
Which = Annotated[list[str], typer.Argument(metavar="PROPOSAL...", help="Numbers or terms.")]

MOST_MISSES = 10

app = typer.Typer()


@app.command()
def evaluate(
    file: File,
    column: TextColumns = None,
    labels: Labels = None,
    ratings: Ratings = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    domain: Domain = None,
    mends: Annotated[int, typer.Option(min=0, help="How many concepts to find behind the misses; 0 is quicker.")] = 5,
    everything: Annotated[bool, typer.Option("--all", help="List every miss.")] = False,
    output_format: Format = "text",
) -> None:
    """Score the results for a labelled file, list the misses, and try the edits that might mend them."""
    from whyfeel.learning.render import error_lines

    done = open_engine(domain).evaluate(
        file,
        column=[typed(name) for name in column or ()],
        labels=labels,
        ratings=ratings,
        sheet=sheet,
        encoding=encoding,
        mends=mends,
    )
    if output_format == "json":
        print(json.dumps(done.to_dict(), ensure_ascii=False, indent=2))
        return
    tell_remarks(file, done.notes, done.faults)
    print(f"Labelled texts: {done.rows:,}")
    for score in done.scores.values():
        print(f"\n{score.method}: {score.figure:.3f}")
        for name, part in score.parts.items():
            detail = f"precision {part.precision:.2f}  recall {part.recall:.2f}  " if part.recall is not None else ""
            say(f"  {name:{_width(score)}}{part.figure:6.3f}  {detail}rows {part.rows:,}")
    for line in error_lines(done, None if everything else MOST_MISSES):
        say(line)


@app.command()
def learn(
    file: File,
    column: TextColumns = None,
    labels: Labels = None,
    ratings: Ratings = None,
    propose: Annotated[
        bool, typer.Option("--propose", help="Look for missing terms even if there are labels.")
    ] = False,
    most: Annotated[int, typer.Option(min=1, help="How many concepts to propose at most.")] = 50,
    sheet: Sheet = None,
    encoding: Encoding = None,
    author: Author = None,
    reason: Reason = "",
    domain: NewDomain = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report, and write nothing.")] = False,
    output_format: Format = "text",
) -> None:
    """Adapt to labelled texts, or propose the terms that unlabelled texts use and whyfeel lacks."""
    from whyfeel.learning.learner import Proposed

    done = open_engine(domain, writing=True).learn(
        file,
        column=[typed(name) for name in column or ()],
        labels=labels,
        ratings=ratings,
        sheet=sheet,
        encoding=encoding,
        propose=propose,
        most=most,
        author=author and typed(author),
        reason=typed(reason),
        dry_run=dry_run,
    )
    if output_format == "json":
        print(json.dumps(done.to_dict(), ensure_ascii=False, indent=2))
        return
    tell_remarks(file, done.notes, done.faults)
    if isinstance(done, Proposed):
        _list(done.proposals)
        if not done.proposals:
            print("No new term was found that three or more of these texts use.")
        elif not dry_run:
            print("No result has changed. Decide on each with `whyfeel accept` or `whyfeel reject`.", file=sys.stderr)
        return
    print(f"Learned from {done.rows:,} texts. On the {done.held_out:,} that were held out, before → after:")
    for name, before in done.before.items():
        _compare(before, done.after[name])
    if done.entry:
        print(f"\n{done.summary} Revert it with: whyfeel undo {done.entry.id}")
    elif done.agrees:
        print("\nThe results already agree with these labels, so there is nothing to learn. Nothing was written.")
    else:
        print("\n" + "The held-out texts did not improve. " * (not done.improved) + "Nothing was written.")


@app.command()
def proposals(
    everything: Annotated[bool, typer.Option("--all", help="Show those that were decided too.")] = False,
    domain: NewDomain = None,
    output_format: Format = "text",
) -> None:
    """List the concepts that `learn` has proposed."""
    queue = open_engine(domain, writing=True).proposals
    found = queue.all() if everything else queue.pending()
    if output_format == "json":
        print(json.dumps([each.to_dict() for each in found], ensure_ascii=False, indent=2))
    elif found:
        _list(found)
    else:
        print("No proposal is waiting. `whyfeel learn FILE` finds some in unlabelled texts.")


@app.command()
def accept(
    which: Which,
    polarity: Annotated[float | None, typer.Option(help="In place of the proposed polarity.")] = None,
    emotion: Annotated[str | None, typer.Option(help='In place of the proposed emotions; "" for none.')] = None,
    parent: Annotated[str | None, typer.Option(help='In place of the suggested parent; "" for none.')] = None,
    without: Annotated[
        list[str] | None, typer.Option(metavar="TERM", help="Leave out this term of the proposal.")
    ] = None,
    author: Author = None,
    reason: Reason = "",
    domain: NewDomain = None,
) -> None:
    """Make proposals edits, each of which can be undone."""
    queue = open_engine(domain, writing=True).proposals
    if without and len(which) > 1:
        raise WhyfeelError("--without amends one proposal. Accept the others apart.")
    for number in dict.fromkeys(queue.get(typed(each)).id for each in which):
        entry = queue.accept(
            number,
            polarity=polarity,
            emotion=emotion,
            parent=parent and typed(parent),
            without=[typed(term).lower() for term in without or ()],
            author=author and typed(author),
            reason=typed(reason),
        )
        say(f"Accepted proposal {number} as edit {entry.id}: {entry.summary}")


@app.command()
def reject(which: Which, domain: NewDomain = None) -> None:
    """Turn proposals down, so that their terms are not proposed again."""
    queue = open_engine(domain, writing=True).proposals
    for number in dict.fromkeys(queue.get(typed(each)).id for each in which):
        say(f"Rejected proposal {number}: {', '.join(queue.reject(number).terms)}")


def _compare(before: "Score", after: "Score") -> None:
    print(f"\n{before.method}: {before.figure:.3f} → {after.figure:.3f}")
    for name, part in before.parts.items():
        say(f"  {name:{_width(before)}}{part.figure:6.3f} → {after.parts[name].figure:.3f}  rows {part.rows:,}")


def _width(score: "Score") -> int:
    return max(16, *(len(name) + 1 for name in score.parts))


def _list(found: Sequence["Proposal"]) -> None:
    from rich.tree import Tree

    from whyfeel.core.facts import term
    from whyfeel.core.terminal import safe
    from whyfeel.explain.render import describe_affect

    for proposal in found:
        title = safe(f"{proposal.id}. " * bool(proposal.id) + ", ".join(proposal.terms), "bold")
        status = f" ({proposal.status})" * (proposal.status != "pending")
        tree = Tree(title + ": " + describe_affect(proposal.affect) + status)
        parent = f"a kind of {term(proposal.parent)}; " if proposal.parent else ""
        near = f", near {', '.join(proposal.neighbours)}" * bool(proposal.affect and proposal.neighbours)
        tree.add(safe(f"{parent}in {proposal.texts:,} texts{near}"))
        for example in proposal.examples[:1]:
            tree.add(safe(f'"{example}"', "dim"))
        show(tree)
