"""The command that analyses a file."""

import json
from pathlib import Path
from typing import Annotated

import typer

from whyfeel.cli.common import open_engine

app = typer.Typer()


@app.command()
def analyze(
    file: Path,
    output_format: Annotated[str, typer.Option("--format")] = "jsonl",
    proofs: bool = False,
) -> None:
    """Analyse every text in a file."""
    with file.open("rb") as lines:
        for result in open_engine().analyze_many((json.loads(line)["text"] for line in lines), proofs=proofs):
            print(json.dumps(result.to_dict(), ensure_ascii=False))
