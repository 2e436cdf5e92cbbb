"""The parts of the manual that are generated from the code. `python tests/references.py` rewrites them."""

import re
from pathlib import Path

import typer

from whyfeel.analysis.compose import features
from whyfeel.analysis.infer.rulefile import TAGS
from whyfeel.analysis.parse.path_steps import STEPS
from whyfeel.analysis.parse.paths import named_paths
from whyfeel.cli import app
from whyfeel.core.yamlfile import read_yaml

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "docs" / "cli.md", ROOT / "docs" / "rules.md", ROOT / "docs" / "inference.md"]
SECTION = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def command_sections(command, context):
    usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
    records = filter(None, (parameter.get_help_record(context) for parameter in command.params))
    rows = [(f"`{name}`", " ".join(meaning.split())) for name, meaning in records]
    text = f"### {context.command_path}\n\n{command.help}\n\n    {usage}\n"
    yield f"{text}\n{table(('Argument or option', 'Meaning'), rows)}" if rows else text
    for name, each in getattr(command, "commands", {}).items():
        yield from command_sections(each, each.context_class(each, context, name))


def commands():
    command = typer.main.get_command(app)
    return "\n".join(command_sections(command, command.context_class(command, info_name="whyfeel")))


def reaches():
    return table(("Reach", "Covers"), [(f"`{name}`", reach.covers) for name, reach in named_paths("reaches").items()])


def steps():
    return table(("Step", "Goes to"), [(f"`{name}`", step.__doc__) for name, step in STEPS.items()])


def conditions():
    return table(("Feature", "Holds where"), [(f"`{name}`", meaning) for name, meaning in features.FEATURES.items()])


def tags():
    return table(("Tag", "Holds where"), [(f"`{name}`", meaning) for name, meaning in TAGS.items()])


def files():
    paths = [ROOT / "rules" / f"{name}.yaml" for name in read_yaml(ROOT / "rules" / "order.yaml").split()]
    rows = [(f"[{path.stem}](../rules/{path.name})", path.read_text("utf-8").splitlines()[0][2:]) for path in paths]
    return table(("File", "Subject"), rows)


GENERATORS = {generator.__name__: generator for generator in (commands, reaches, steps, tags, conditions, files)}


def regenerated(page):
    text, count = SECTION.subn(lambda m: f"{m[1]}\n{GENERATORS[m[2]]()}\n{m[3]}", page.read_text("utf-8"))
    assert count, f"{page} has no generated section"
    return text


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(regenerated(page), "utf-8")
