"""Who speaks a line of dialogue that has no tag, and to whom a line is spoken."""

from collections.abc import Sequence
from typing import NamedTuple

LONGEST_GAP = 2
"""In sentences of narration. After more, the next line need not be a reply."""


class Turn(NamedTuple):
    """What one paragraph shows of a conversation. Each name is None where it does not say."""

    spoken: bool
    tagged: bool = False
    speaker: str | None = None
    called: str | None = None
    """Whom its speech calls by name: "Were you there, Meg?\""""
    present: tuple[str, ...] = ()
    """Those whom its narration tells of, subjects first, and of those the latest."""
    sentences: int = 0


class Voices(NamedTuple):
    speaker: str | None = None
    addressee: str | None = None
    reason: str = ""
    """Why an untagged line is that speaker's, as the proof words it."""


def same_person(one: str | None, other: str | None) -> bool:
    """As "Nora" and "Nora Quill" are."""
    mine, theirs = set((one or "").split()), set((other or "").split())
    return bool(mine and theirs) and (mine <= theirs or theirs <= mine)


def voices_of(turns: Sequence[Turn]) -> list[Voices]:
    """Two people take turns until a tag or a name that is called brings in a third."""
    found: list[Voices] = []
    last, present = Voices(), tuple[str, ...]()
    for at, turn in enumerate(turns):
        present = tuple(dict.fromkeys((*turn.present, *present)))[:4]
        if not turn.spoken:
            found.append(Voices())
            last = last if turn.sentences <= LONGEST_GAP and at and turns[at - 1].spoken else Voices()
            continue
        speaker, reason = turn.speaker, ""
        if not turn.tagged and at and turns[at - 1].spoken and not same_person(last.addressee, turn.called):
            speaker = last.addressee
            reason = "the reply to a line that names them" if turns[at - 1].called else "the reply in an exchange"
        others = (each for each in (last.speaker, last.addressee, *present) if each and not same_person(each, speaker))
        # An unnamed speaker ("the boy whispered") may be any of those present.
        last = Voices(speaker, turn.called or (next(others, None) if speaker else last.speaker), reason)
        found.append(last)
    return found
