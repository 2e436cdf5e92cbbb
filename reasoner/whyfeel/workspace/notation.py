"""A wording written in notation, that of the knowledge files or that of the workbench, and what makes one dead."""

import re
from difflib import get_close_matches

from whyfeel.analysis.ground.grounder import OPEN_SLOTS
from whyfeel.core.facts import fold, term
from whyfeel.knowledge.classes import is_class
from whyfeel.knowledge.lexicon import Lexicon
from whyfeel.knowledge.phrasings import ANYONE, ANYTHING, steps
from whyfeel.workspace.validate import refusal

SLOT = re.compile(r"<([^\W\d][^<>]*)>")
_SHOWN_SLOT = re.compile(r"\((?:any |(?=some(?:one|thing)\)))([^()<>]+)\)", re.IGNORECASE)
_OPTION = r"(?:<[a-z ]+>|[a-z']{2,})"
_SHOWN_CHOICE = re.compile(rf"(?<![\w'/]){_OPTION}(?:/{_OPTION})+")
_UNREAD = re.compile(r"(?<!\S)@\w+|\S+://\S+")


def in_notation(text: str, lexicon: Lexicon) -> str:
    """`(any crop) fail/wilt` → `<crop> fail|wilt`. A class that does not exist is refused."""

    def slot(found: re.Match[str]) -> str:
        *first, last = fold(found[1]).split() or [""]
        names = [" ".join([*first, each]) for each in (last, lexicon.lemma(last, "n", True))]
        name = next((each for each in names if is_class(each, lexicon)), names[0])
        refuse_unknown_class(name, lexicon)
        return f"<{name}>"

    def choice(found: re.Match[str]) -> str:
        options = found[0].split("/")
        return "|".join(options) if "<" in found.string or all(map(lexicon.knows, options)) else found[0]

    return _SHOWN_CHOICE.sub(choice, SLOT.sub(slot, _SHOWN_SLOT.sub(r"<\1>", text)))


def as_shown(wording: str) -> str:
    """The other way round, as the workbench shows it."""
    slots = SLOT.sub(lambda slot: f"({slot[1]})" if slot[0] in (ANYONE, ANYTHING) else f"(any {slot[1]})", wording)
    return re.sub(r"(?<=\S)\|(?=\S)", "/", slots)


def refuse_unknown_class(name: str, lexicon: Lexicon) -> None:
    if not is_class(name, lexicon):
        nouns = (term(each) for each in lexicon.knowledge.graph.names if each[:2] == name[:2] and each.endswith("/n"))
        guess = "".join(f" Did you mean {each}?" for each in get_close_matches(name[:100], sorted(nouns), 1, 0.75))
        raise refusal(f"There is no class called “{name:.100}”, so this could match nothing.{guess}")


def refuse_dead(wording: str, lexicon: Lexicon) -> None:
    places = steps(wording, lexicon.language)
    if unread := _UNREAD.search(wording):
        raise refusal(f"Handles and links are set aside before matching, so “{unread[0]:.100}” could match nothing.")
    if re.search(r"<[^\W\d]|[^\W\d]>", SLOT.sub("", wording)):
        raise refusal(f"“{wording:.200}” has a bracket that is not closed, so it could match nothing.")
    if places and all(map(OPEN_SLOTS.issuperset, places)):
        raise refusal(f"“{wording:.200}” has no word of its own, so it could match nothing.")
