"""The commands that query the knowledge and write it out."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from whyfeel.cli.common import Domain, open_engine, typed
from whyfeel.core.errors import WhyfeelError
from whyfeel.rdf.limits import LONGEST_QUERY, MEGABYTES, SECONDS

QUERY_SUFFIXES = (".rq", ".sparql")

app = typer.Typer()


@app.command()
def sparql(
    query: Annotated[str, typer.Argument(help="The query, a .rq file that holds it, or - for standard input.")],
    output_format: Annotated[
        Literal["table", "json", "csv", "tsv", "xml", "turtle", "ntriples"],
        typer.Option("--format", help="CONSTRUCT and DESCRIBE give turtle, ntriples, xml (RDF/XML) or json (JSON-LD)."),
    ] = "table",
    timeout: Annotated[float, typer.Option(help="Stop the query after this many seconds.")] = SECONDS,
    memory: Annotated[float, typer.Option(help="Stop the query when it takes this many megabytes.")] = MEGABYTES,
    domain: Domain = None,
) -> None:
    """Query the knowledge, the edits and the collections. The prefixes wf: and c: need no declaring."""
    from whyfeel.rdf.formats import GRAPH_TYPES, TABLE_TYPES, accept_header
    from whyfeel.rdf.spelling import absent_names
    from whyfeel.rdf.table import table_lines

    for_reading = output_format == "table"
    accept = f"{TABLE_TYPES['json']}, {GRAPH_TYPES['turtle']}" if for_reading else accept_header(output_format)
    engine, query = open_engine(domain), _query_text(query)
    answer = engine.store.answer(query, accept=accept, timeout=timeout, megabytes=memory)
    if for_reading and answer.kind != "graph":
        print(*table_lines(answer.content), sep="\n")
    else:
        sys.stdout.buffer.writelines([answer.content, b"" if answer.content.endswith(b"\n") else b"\n"])
    sys.stdout.flush()
    sys.stderr.writelines(f"{note}\n" for note in absent_names(engine.store, query))


def _query_text(argument: str) -> str:
    if argument != "-" and ("{" in argument or not argument.lower().endswith(QUERY_SUFFIXES)):
        return typed(argument)
    with sys.stdin.buffer if argument == "-" else Path(argument).open("rb") as file:
        content = file.read(4 * LONGEST_QUERY + 4)
    try:
        return content.decode()
    except UnicodeDecodeError:
        raise WhyfeelError(f"Save the query as UTF-8, in {LONGEST_QUERY:,} characters at most.") from None


@app.command()
def export(
    file: Annotated[str, typer.Argument(help="Ends in .ttl, .rdf, .jsonld, .graphml, .owl, .yaml (edits) or .run.")],
    topic: Annotated[
        str | None, typer.Option(help="Only this: a concept with its kinds and parts, a file of kb/, or one imported.")
    ] = None,
    edits: Annotated[bool, typer.Option("--edits", help="The edits alone, whatever the file is called.")] = False,
    output_format: Annotated[
        Literal["turtle", "ntriples", "rdfxml", "jsonld", "owl", "graphml", "edits", "run"] | None,
        typer.Option("--format", help="By default, the one for the file's name. The file - is standard output."),
    ] = None,
    domain: Domain = None,
) -> None:
    """Write out the graph, one topic of it, the edits alone, or all that it takes to repeat a run."""
    from whyfeel.core.terminal import safe

    if edits and output_format not in (None, "edits"):
        raise WhyfeelError("The edits alone are written as YAML. Leave out --edits or --format.")
    done = open_engine(domain).export(file, format="edits" if edits else output_format, topic=topic and typed(topic))
    one, many = {"edits": ("edit", "edits"), "run": ("entry", "entries")}.get(done.format, ("concept", "concepts"))
    what = one if done.size == 1 else many
    told = f"Wrote {done.size:,} {what} to {'standard output' if file == '-' else file}."
    print(safe(" ".join([told, *done.notes])).plain, file=sys.stderr)
