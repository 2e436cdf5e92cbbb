"""WhatsApp's exports, from Android and from iOS. A message's time is kept as the phone wrote it."""

import re
from collections.abc import Sequence

from whyfeel.files.documents.blocks import Block, Document
from whyfeel.files.documents.words import document_words

_WHEN = r"\d{1,4}[./-]\d\d?[./-]\d{1,4},? \d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?[AaPp]\.?\s?[Mm]\.?)?"
STAMP = re.compile(rf"\u200e?(?:\[({_WHEN})\] |({_WHEN}) [-–] )")
SENDER = re.compile(r'([^:"“]{1,60}):(?: |$)')
ADDED = re.compile(r"\u200e?<This message was edited>|\u200e?<attached: [^<>]*>|^.{1,200} \(file attached\)")
NOTICE = "\u200e"
"""On iOS this mark opens what the app wrote under somebody's name."""


def is_chat(lines: Sequence[str]) -> bool:
    filled = [line for line in lines if line.strip()]
    stamps = ((line, STAMP.match(line)) for line in filled)
    sent = any(stamp and SENDER.match(line, stamp.end()) for line, stamp in stamps)
    return sent and any(map(STAMP.match, filled[:3]))


def read_chat(name: str, lines: Sequence[str]) -> Document:
    entries: list[tuple[int, str, list[str]]] = []
    for number, line in enumerate(lines, 1):
        if stamp := STAMP.match(line):
            entries.append((number, stamp[1] or stamp[2], [line[stamp.end() :]]))
        elif entries:
            entries[-1][2].append(line)
    blocks = []
    for number, time, (first, *rest) in entries:
        if sender := SENDER.match(first):
            typed = "\n".join([first[sender.end() :], *rest])
            text = ADDED.sub("", typed).strip()
            missing = not text or text.strip(f"{NOTICE}.").lower() in document_words().not_messages
            if missing or not typed.startswith(NOTICE):
                speaker, when = sender[1].strip("\u200e\u202a\u202c\u202f~ "), " ".join(time.split())
                blocks.append(Block("" if missing else text, number, speaker=speaker, opens_turn=True, time=when))
    notices = len(entries) - len(blocks)
    return Document(name, blocks, "talk", [f"Left out {notices:,} of the app's own notices."] * bool(notices))
