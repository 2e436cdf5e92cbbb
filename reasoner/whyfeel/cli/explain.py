"""Commands that explain: a text, a concept, the fuzzy rules."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from whyfeel.cli.common import Domain, Models, open_engine, show, typed
from whyfeel.core.errors import WhyfeelError

app = typer.Typer()


@app.command()
def explain(
    text: Annotated[str, typer.Argument(help="The text to read.")],
    output_format: Annotated[Literal["text", "json"], typer.Option("--format")] = "text",
    wheel: Annotated[Path | None, typer.Option(help="Draw Plutchik's wheel to this .svg or .png file.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Show the faintest evidence too.")] = False,
    why_not: Annotated[
        str | None, typer.Option(metavar="EMOTION", help="Say what evidence for this was missing, or what removed it.")
    ] = None,
    models: Models = None,
    domain: Domain = None,
) -> None:
    """Say which emotions a text carries, and why."""
    from whyfeel.explain.render import render_result

    engine = open_engine(domain)
    absence = None if why_not is None else engine.why_not(typed(text), typed(why_not))
    result = absence.result if absence else engine.analyze(typed(text))
    views = result.views(models or ())
    if wheel:
        from whyfeel.explain.wheel import FORMATS, draw_wheel

        if (image_format := wheel.suffix[1:].lower()) not in FORMATS:
            raise WhyfeelError(f"The wheel is drawn as SVG or PNG: name a file that ends in .svg or .png, not {wheel}.")
        wheel.write_bytes(draw_wheel(result.emotions | result.dyads, result.labels, image_format))
    if output_format == "json":
        data = (
            result.to_dict()
            | ({"models": views} if views else {})
            | ({"why_not": absence.to_dict()} if absence else {})
        )
        print(json.dumps(data, ensure_ascii=False, indent=2))
    elif absence:
        from whyfeel.explain.render_absence import render_why_not

        show(render_why_not(absence, {rule.id: rule.why for rule in engine.pipeline.book.rules}, everything=everything))
    else:
        show(render_result(result, everything=everything))
    for model, view in views.items() if output_format == "text" and result.status == "ok" else ():
        print(f"{model}: " + ", ".join(f"{name} {value:.2f}".replace("-", "−") for name, value in view.items()))


@app.command()
def why(
    concept: Annotated[str, typer.Argument(help="A word, phrase or situation; dog/n picks one part of speech.")],
    emotion: Annotated[str | None, typer.Option(help="Show the paths for this emotion, or for polarity.")] = None,
    domain: Domain = None,
) -> None:
    """Show a concept's affect, and where it came from."""
    from whyfeel.explain.render import render_account

    show(*map(render_account, open_engine(domain).why(typed(concept), emotion=emotion)))


@app.command("fuzzy-rules")
def fuzzy_rules(
    emotion: Annotated[str | None, typer.Argument(help="One of the eight; all by default.")] = None,
    domain: Domain = None,
) -> None:
    """Print the fuzzy rules that turn evidence into degrees."""
    from whyfeel.analysis.mapping.fuzzy import RULES
    from whyfeel.core.ontology import EMOTIONS

    emotion = emotion and emotion.lower()
    if emotion and emotion not in EMOTIONS:
        raise WhyfeelError(f"There is no basic emotion called {emotion!r}. Choose from {', '.join(EMOTIONS)}.")
    fuzzy = open_engine(domain).pipeline.mapper.fuzzy
    for name in [emotion] if emotion else EMOTIONS:
        for rule in range(len(RULES)):
            print(fuzzy.in_words(name, rule))
