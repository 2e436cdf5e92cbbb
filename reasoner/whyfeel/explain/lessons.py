"""How a lesson's sentences were read, and what trying it gave, for a terminal."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from whyfeel.core.terminal import safe
from whyfeel.explain.render import headline
from whyfeel.explain.tries import try_on
from whyfeel.knowledge.classes import classes_of, members
from whyfeel.workspace.lessons import Lesson
from whyfeel.workspace.notation import as_shown
from whyfeel.workspace.preview import Preview
from whyfeel.workspace.statements import Drafter

MOST_CLASSES, MOST_MEMBERS = 5, 4


def render_lesson(lesson: Lesson, preview: Preview) -> Iterator[Text]:
    lexicon = preview.pipelines[0].lexicon
    for reading in lesson.readings(Drafter(lexicon.knowledge)):
        yield Text("Read as: ") + safe(as_shown(reading.wording), "bold")
        for word in reading.words:
            use = as_shown(word.key) or "left out"
            yield safe(f"  {word.text} ({word.role}): {use}" + ", a word that the graph lacks" * (not word.known))
            for name in classes_of(word.noun, lexicon)[:MOST_CLASSES] if word.noun and word.key == word.base else ():
                listed = ", ".join(members(name, lexicon, MOST_MEMBERS))
                yield safe(f'    --widen "{word.base}={name}": {listed}', "dim")


def render_tries(texts: Sequence[str], preview: Preview) -> Iterator[Text]:
    for before, after, note in try_on(texts, preview):
        yield safe(after.text, "bold")
        yield Text("  ") + headline(before) + Text(" → ") + headline(after)
        if note:
            yield safe(f"  {note}")
