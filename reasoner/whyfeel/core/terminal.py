"""Text and figures for a terminal."""

import re

from rich.text import Text

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def safe(text: str, style: str = "") -> Text:
    """Text for a terminal, without the control characters that could steer it."""
    return Text(_CONTROL.sub("\ufffd", text), style)


def signed(value: float) -> str:
    return f"{value:+.2f}".replace("-", "−")
