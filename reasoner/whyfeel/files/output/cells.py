"""Text that stays text when a spreadsheet opens it."""

import re

FORMULA = re.compile(r"[\t\r]|[\s\0]*[=+\-@＝＋－＠]")
SIGNED_NUMBER = re.compile(r"[-+]\d+([.,]\d+)?([eE][-+]?\d+)?")


def inert(text: str) -> str:
    return f"'{text}" if FORMULA.match(text) and not SIGNED_NUMBER.fullmatch(text) else text
