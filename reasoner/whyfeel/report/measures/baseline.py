"""The baseline that ships. To make it again: `python -m whyfeel.report.measures.baseline emobank.train.jsonl`."""

import json
import sys
import tempfile
from pathlib import Path

from whyfeel.analysis.assets import shipped_assets
from whyfeel.batch.dispatch import Run
from whyfeel.core.folders import data_folder
from whyfeel.files import open_records
from whyfeel.report.measures.passages import passages_of
from whyfeel.report.measures.rates import Baseline, Norm, baseline_of
from whyfeel.workspace.live import Live
from whyfeel.workspace.store import Workspace

SOURCE = "Rates over the training sentences of EmoBank (Buechel and Hahn 2017), CC BY-SA 4.0. Its labels are not used."


def _file() -> Path:
    return data_folder("kb") / "fitted" / "rates.json"


def shipped_baseline() -> Baseline:
    data = json.loads(_file().read_text("utf-8"))
    return Baseline(data["name"], {(kind, name): Norm(*norm) for kind, name, *norm in data["norms"]})


def main(corpus: str) -> None:
    with tempfile.TemporaryDirectory() as empty, open_records(corpus) as records:
        run = Run(Live(Workspace(empty), shipped_assets(), None), records)
        made = baseline_of("EmoBank", list(passages_of(run, run.pipeline.knowledge.graph)), ())
    rows = ",\n".join(json.dumps([*measure, *(round(x, 4) for x in norm)]) for measure, norm in made.norms.items())
    head = json.dumps({"source": SOURCE, "name": made.name}).removesuffix("}")
    _file().write_text(f'{head}, "norms": [\n{rows}\n]}}\n', "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
