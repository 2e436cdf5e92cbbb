"""A text together with what stands round it in its file."""

from typing import NamedTuple


class Context(NamedTuple):
    question: str = ""
    """What the text answers: the turn or the post before it, or a survey's question."""
    speaker: str = ""
    earlier: tuple[str, ...] = ()
    """The few paragraphs before its own, the nearest last."""
    paragraph: str = ""
    """Where the text is one sentence of a longer paragraph, that paragraph. The text starts in it at `start`."""
    start: int = 0
    names: tuple[tuple[str, str], ...] = ()
    """The words of these paragraphs that the document has used as names, each with its pronoun if that is known."""
    people: frozenset[str] = frozenset()
    """Those of them that a title or a "said" has shown to be people's, in lower case."""
    in_document: bool = False
    """Whether the run settles its characters' names, with those of the other parts."""


NO_CONTEXT = Context()


class InContext(str):
    """Goes wherever a text does, to other processes too."""

    context: Context

    @classmethod
    def of(cls, text: str, context: Context) -> str:
        if context == NO_CONTEXT:
            return text
        placed = cls(text)
        placed.context = context
        return placed


def context_of(text: str) -> Context:
    return text.context if isinstance(text, InContext) else NO_CONTEXT
