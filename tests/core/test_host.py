"""As a library, whyfeel changes nothing global in the program that imports it."""

import shutil
import subprocess
import sys
from pathlib import Path

from whyfeel.analysis import assets
from whyfeel.core.folders import data_folder
from whyfeel.workspace.state import State

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
HOST = """
import csv, gc, logging, mimetypes, os, signal, sys, warnings
# What these do when they are imported is their own affair.
import matplotlib, openpyxl, requests, scipy.cluster, scipy.stats, spacy, threadpoolctl

def settings():
    return {
        "collector": (gc.isenabled(), gc.get_freeze_count(), gc.get_threshold()),
        "environment": dict(os.environ),
        "signals": [signal.getsignal(each) for each in signal.valid_signals()],
        "logging": (logging.root.level, list(logging.root.handlers), logging.root.manager.disable),
        "warnings": (list(warnings.filters), warnings.showwarning),
        "matplotlib": dict(dict.items(matplotlib.rcParams)),
        "interpreter": (list(sys.path), sys.getrecursionlimit(), sys.getswitchinterval(), sys.excepthook, sys.stdout),
        "csv": csv.field_size_limit(),
        "folder": os.getcwd(),
    }

before, modules, pauses = settings(), dict(sys.modules), []
gc.disable = lambda: pauses.append(sys._getframe(1).f_globals["__name__"])

import whyfeel
from whyfeel.files import open_records
from whyfeel.report.build import build_report

engine = whyfeel.Engine("workspace")
engine.edits.set("zorp", polarity=-0.9)
assert engine.analyze("They gave me a zorp.").polarity.label == "negative"
book = openpyxl.Workbook()
book.active.append(["text"])
book.active.append(["I love it."])
book.save("book.xlsx")
for file in ("book.xlsx", sys.argv[1]):
    with open_records(file) as records:
        engine.collections.save("reviews", records, replace=True)
build_report(engine.collections, "reviews")

changed = [name for name, value in settings().items() if value != before[name]]
replaced = [name for name, module in modules.items() if sys.modules.get(name) is not module]
print(*changed, *replaced, *{name for name in pauses if name.startswith("whyfeel")}, end="")
out = open("out.txt", "w")
out.write("hello")
"""


def test_a_script_keeps_its_settings_and_its_unflushed_file(tmp_path):
    command = [sys.executable, "-c", HOST, EXAMPLES / "reviews.csv"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
    assert (tmp_path / "out.txt").read_text() == "hello"


def test_line_endings_do_not_change_the_knowledge_hash(tmp_path):
    shutil.copytree(data_folder("rules"), copy := tmp_path / data_folder("rules").name)
    for path in copy.rglob("*.yaml"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    shipped = assets._digest([data_folder("rules")], assets.DATA)
    assert assets._digest([copy], assets.DATA) == shipped
    (copy / "another.yaml").write_text("[]")
    assert assets._digest([copy], assets.DATA) != shipped
    unix, windows, other = (State(rules={"a.yaml": text}).digest("", "") for text in (b"[]\n", b"[]\r\n", b"[1]\n"))
    assert unix == windows != other
