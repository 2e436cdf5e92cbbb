"""The commands that measure whole documents."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

import typer

from whyfeel.cli.analyze import progress
from whyfeel.cli.common import Domain, TextColumns, open_engine, typed
from whyfeel.core.errors import WhyfeelError

if TYPE_CHECKING:
    from whyfeel.engine import Engine
    from whyfeel.report.measures.passages import Passage

app = typer.Typer()
PICTURES = ("png", "svg")
Sources = Annotated[list[str], typer.Argument(help="Documents, folders, tables or the names of saved collections.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="Processes; by default every core for a large file.")]
Encoding = Annotated[str | None, typer.Option(help="If it is not UTF-8, UTF-16 or Windows-1252.")]


@app.command()
def arc(
    files: Sources,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A page (.html), a picture (.png, .svg) or a table (.csv).")
    ] = None,
    window: Annotated[
        str | None, typer.Option(help="Smooth over so many words, or a share such as 5%; by default 10%.")
    ] = None,
    title: Annotated[str | None, typer.Option(help="By default, the document's name.")] = None,
    show_identities: Annotated[
        bool, typer.Option("--show-identities", help="Leave handles, addresses, links and long numbers on the page.")
    ] = False,
    column: TextColumns = None,
    domain: Domain = None,
    jobs: Jobs = None,
    encoding: Encoding = None,
) -> None:
    """Draw polarity and each emotion along a document, or lay several over each other."""
    from whyfeel.files.output.figures import TABLE_FORMATS, write_figures
    from whyfeel.report.measures.arcs import trace
    from whyfeel.report.measures.charts import overlay_of, sheet_of
    from whyfeel.report.measures.passages import by_document
    from whyfeel.report.measures.smoothing import Window
    from whyfeel.report.measures.ties import ties_in

    kind, smoothing = _format(output, ("html", *PICTURES, *TABLE_FORMATS)), Window.read(window)
    with _destination(output, files) as stream:
        reader = _Reader(open_engine(domain), column, encoding, jobs, proofs=kind == "html", joining=True)
        passages, pipeline = reader.all(files), reader.engine.pipeline
        documents, language = by_document(passages), pipeline.knowledge.language
        named = typed(title) if title else next(iter(documents)) if len(documents) == 1 else ""
        if kind == "html":
            from whyfeel.report.documents.build import documents_page
            from whyfeel.report.privacy import Privacy

            page = documents_page(
                passages,
                language,
                title=named or "Arcs",
                knowledge=pipeline.assets.digest,
                window=smoothing,
                privacy=Privacy(masking=not show_identities),
            )
            stream.write(page.encode("utf-8", "replace"))
            return
        arcs = [trace(parts, smoothing) for parts in documents.values()]
        if kind in PICTURES:
            from whyfeel.report.measures.pictures import draw_arcs

            sheet, ties = (overlay_of(arcs), []) if arcs[1:] else (sheet_of(arcs[0]), ties_in(passages, language))
            draw_arcs(sheet._replace(title=named or sheet.title), ties, stream, kind)
        else:
            write_figures([row for each in arcs for row in each.rows()], stream, kind)


@app.command()
def measure(
    files: Sources,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A table (.csv, .xlsx, .json) or wheels (.png, .svg).")
    ] = None,
    by: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="Group by document (the default), speaker, chapter or any column."),
    ] = None,
    baseline: Annotated[
        str | None, typer.Option(help="Take z-scores against this collection, file or folder, not the shipped prose.")
    ] = None,
    column: TextColumns = None,
    domain: Domain = None,
    jobs: Jobs = None,
    encoding: Encoding = None,
) -> None:
    """Give rates per 1,000 words of each emotion and LIWC category, with intervals and z-scores."""
    from whyfeel.core.release import VERSION
    from whyfeel.files.output.figures import TABLE_FORMATS, write_figures
    from whyfeel.files.output.flat import beside
    from whyfeel.report.measures.baseline import shipped_baseline
    from whyfeel.report.measures.dictionaries import dictionaries
    from whyfeel.report.measures.rates import baseline_of, grouped, rates_of, tidy_row

    kind, columns = _format(output, (*TABLE_FORMATS, *PICTURES)), [*dict.fromkeys(map(typed, by or ["document"]))]
    with _destination(output, [*files, *filter(None, [baseline])]) as stream:
        reader = _Reader(engine := open_engine(domain), column, encoding, jobs)
        passages, lists = reader.all(files), dictionaries(engine.live.state(), engine.live.domain)
        groups, norms = grouped(passages, columns), shipped_baseline()
        if baseline:
            others = passages if [baseline] == files else reader.all([baseline])
            norms = baseline_of(typed(Path(baseline).name), others, lists)
        rates = {group: list(rates_of(parts, lists, norms)) for group, parts in groups.items()}
        if kind in PICTURES:
            from whyfeel.report.measures.pictures import draw_wheels

            draw_wheels({_title(columns, group): each for group, each in rates.items()}, norms.name, stream, kind)
            return
        made = {"version": VERSION, "knowledge": engine.pipeline.assets.digest}
        rows = [(group, tidy_row(rate, norms) | made) for group, each in rates.items() for rate in each]
        names = beside(columns, rows[0][1])
        write_figures([dict(zip(names, group, strict=True)) | row for group, row in rows], stream, kind)


def _title(columns: Sequence[str], values: Sequence[str]) -> str:
    """A bare number needs its column: "chapter 2"."""
    pairs = zip(columns, values, strict=True)
    return ", ".join(value if any(map(str.isalpha, value)) else f"{name} {value or 'none'}" for name, value in pairs)


def _format(output: Path | None, known: Sequence[str]) -> str:
    kind = "csv" if output in (None, Path("-")) else Path(str(output)).suffix.lower().removeprefix(".")
    if kind not in known:
        raise WhyfeelError(f"Name a file that ends in .{', .'.join(known)}; not {output}.")
    return kind


@contextmanager
def _destination(output: Path | None, sources: Sequence[str]) -> Iterator[IO[bytes]]:
    from whyfeel.files.output.destination import open_destination, refuse_input

    output = None if output == Path("-") else output
    for source in sources:
        refuse_input(output, source)
    with open_destination(output, sources[0]) as (stream, _):
        yield stream
    if output:
        print(f"Wrote {output}.", file=sys.stderr)


@dataclass
class _Reader:
    engine: "Engine"
    column: list[str] | None
    encoding: str | None
    jobs: int | None
    proofs: bool = False
    joining: bool = False
    """Whether the short rows of one table make one document."""

    def all(self, sources: Sequence[str]) -> list["Passage"]:
        """Documents of one name from different sources stay apart."""
        from whyfeel.report.measures.passages import by_document
        from whyfeel.report.measures.sources import are_scraps, as_one

        found: list[Passage] = []
        for source in dict.fromkeys(sources):
            passages, name = self._one(source), typed(Path(source).name)
            if not by_document(passages):
                raise WhyfeelError(f"Nothing in {typed(source)} could be analysed. whyfeel reads English.")
            if self.joining and not Path(source).is_dir() and are_scraps(passages):
                print(f"Took the rows of {name}, in their order, as one document.", file=sys.stderr)
                passages = list(as_one(passages, name))
            if not {each.document for each in found}.isdisjoint(each.document for each in passages):
                for each in passages:
                    each.document = typed(source) + f": {each.document}" * (each.document != name)
            found += passages
        return found

    def _one(self, source: str) -> list["Passage"]:
        from whyfeel.batch.dispatch import Run
        from whyfeel.batch.tally import Tally
        from whyfeel.files import open_records
        from whyfeel.report.measures.passages import passages_of
        from whyfeel.report.measures.sources import saved_passages
        from whyfeel.saved.library import stale_note

        library, tally = self.engine.collections, Tally()
        if not Path(source).exists() and any(each.name.lower() == typed(source).lower() for each in library.all()):
            if not library.is_current(collection := library.get(typed(source))):
                raise WhyfeelError(stale_note(collection))
            return saved_passages(library, collection)
        with ExitStack() as stack:
            column = [typed(name) for name in self.column or ()]
            records = stack.enter_context(open_records(source, column, encoding=self.encoding, split="sentence"))
            for note in records.table.notes:
                print(note, file=sys.stderr)
            run = stack.enter_context(closing(Run(self.engine.live, records, proofs=self.proofs, jobs=self.jobs)))
            pairs = tally.count(run)
            pairs = stack.enter_context(progress(pairs, records)) if sys.stderr.isatty() else pairs
            passages = list(passages_of(pairs, run.pipeline.knowledge.graph))
        print(tally.summary(), file=sys.stderr)
        return passages
