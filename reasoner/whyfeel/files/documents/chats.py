"""WhatsApp's exports, from Android and from iOS. A message's time is kept as the phone wrote it."""

import re
from collections.abc import Sequence

from whyfeel.files.documents.blocks import Block, Document
from whyfeel.files.documents.words import document_words

_DAY = r"\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}\.?"
_HOUR = r"(?:[^\W\d]{1,6} ?)?\d\d?(?:[:.]| h )\d\d(?:[:.]\d\d)?(?:\s?[AaPp]\.?\s?[Mm]\.?|\s[^\W\dA-Z]{1,12}\.?)?"
"""A locale may put a word before it or after it: "klo 21.00", "9:00 abends"."""
_WHEN = rf"{_DAY},? {_HOUR}"
STAMP = re.compile(rf"[\u200e\u200f]?(?:\[({_WHEN}|{_HOUR}, {_DAY})\] |({_WHEN}) [-–] |({_DAY}, {_HOUR}): )")
SENDER = re.compile(r'([^:"“]{1,60}):(?: |$)')
ADDED = re.compile(
    r"\u200e<[^<>]*>|<attached: [^<>]*>|^.{1,200} \(file attached\)|^\u200e?[A-Z]{3}-\d{8}-WA\d+\.\w+ \([^()]*\)"
    r"|^<[^\W\d_][^<>]{3,40}>$|<[^\W\d_]+(?: [^\W\d_]+){2,4}\.?>$"
)
"""What the app says of an attachment or an edit. It is in the phone's language, so it is known by its form."""
NOTICE = "\u200e"
"""On iOS this mark opens what the app wrote under somebody's name, and the line of an attachment too."""


def is_chat(lines: Sequence[str]) -> bool:
    filled = [line for line in lines if line.strip()]
    stamps = ((line, STAMP.match(line)) for line in filled)
    sent = any(stamp and SENDER.match(line, stamp.end()) for line, stamp in stamps)
    return sent and any(map(STAMP.match, filled[:3]))


def read_chat(name: str, lines: Sequence[str]) -> Document:
    entries: list[tuple[int, str, list[str]]] = []
    for number, line in enumerate(lines, 1):
        if stamp := STAMP.match(line):
            entries.append((number, stamp[1] or stamp[2] or stamp[3], [line[stamp.end() :]]))
        elif entries:
            entries[-1][2].append(line)
    blocks = []
    for number, time, (first, *rest) in entries:
        if sender := SENDER.match(first):
            typed = "\n".join([first[sender.end() :], *rest])
            text = ADDED.sub("", typed.strip()).strip()
            attachment = typed.startswith(NOTICE) and lines[number - 1].startswith(NOTICE)
            missing = attachment or not text or text.strip(f"{NOTICE}.").lower() in document_words().not_messages
            if missing or not typed.startswith(NOTICE):
                speaker, when = sender[1].strip("\u200e\u202a\u202c\u202f~ "), " ".join(time.split())
                blocks.append(Block("" if missing else text, number, speaker=speaker, opens_turn=True, time=when))
    notices = len(entries) - len(blocks)
    return Document(name, blocks, "talk", [f"Left out {notices:,} of the app's own notices."] * bool(notices))
