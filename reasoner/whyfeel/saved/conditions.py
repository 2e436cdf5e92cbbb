"""A test of one column, as in `product=kettle`, `stars<=2` or `title~refund`."""

import json
import operator
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from whyfeel.core.errors import WhyfeelError

SHAPE = re.compile(r"(.+?)\s*(!=|<=|>=|==|=|<|>|~)\s*(.*)", re.DOTALL)
NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d+)?|\.\d+)")
GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Condition(NamedTuple):
    column: str
    sign: str
    value: str

    @classmethod
    def read(cls, text: str) -> "Condition":
        if not (match := SHAPE.fullmatch(text.strip())):
            raise WhyfeelError(f"--where takes a column, one of = != < <= > >= ~, and a value, not {text!r}.")
        if match[2] in ORDERS and number(match[3]) is None:
            raise WhyfeelError(
                f"{match[2]} compares numbers, and {match[3]!r} is none. For dates, use --since or --until."
            )
        return cls(match[1], "=" if match[2] == "==" else match[2], cell_text(match[3]).casefold())

    def holds(self, value: Any) -> bool:
        text = cell_text(value).casefold()
        if self.sign in ORDERS:
            found, bound = number(text), number(self.value)
            return found is not None and bound is not None and bool(ORDERS[self.sign](found, bound))
        if self.sign == "~":
            return self.value in text
        # 5 is 5.0, but the ids 007 and 7 differ.
        return (_whole(text) == _whole(self.value)) == (self.sign == "=")


def all_hold(conditions: Iterable[Condition], value: Any) -> bool:
    """For one column: any of its `=` conditions, and all the others."""
    wanted = [each.holds(value) for each in conditions if each.sign == "="]
    return (not wanted or any(wanted)) and all(each.holds(value) for each in conditions if each.sign != "=")


def cell_text(value: Any) -> str:
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return " ".join(text.split())


def number(text: str) -> float | None:
    if GROUPED.fullmatch(text):
        return float(text.replace(",", ""))
    return float(text.replace(",", ".")) if NUMBER.fullmatch(text) else None


def _whole(text: str) -> str:
    return re.sub(r"^(-?\d+)\.0+$", r"\1", text)
