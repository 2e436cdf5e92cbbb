"""A test of one column, as in `product=kettle`, `stars<=2` or `title~refund`."""

import json
import operator
import re
import unicodedata
from collections.abc import Iterable
from typing import Any, NamedTuple

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.tablewords import table_words

SHAPE = re.compile(r"(.+?)\s*(!=|<=|>=|==|=|<|>|~)\s*(.*)", re.DOTALL)
NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d+)?|\.\d+)")
GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
SPACED = re.compile(r"[-+]?[1-9]\d{0,2}(?:(?:[ ']\d{3})+(?:[.,]\d+)?|(?:\.\d{3})+,\d+|(?:\.\d{3}){2,})")
"""1 234,50 and 1'234.50 and 1.234,50."""
AMOUNT = re.compile(r"([-+]?) ?([^\d.,+-]{0,4}?) ?([-+]?[\d.,' ]*\d) ?(\D{0,4})")
ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Condition(NamedTuple):
    column: str
    sign: str
    value: str

    @classmethod
    def read(cls, text: str) -> "Condition":
        if not (match := SHAPE.fullmatch(text.strip())):
            raise WhyfeelError(f"--where takes a column, one of = != < <= > >= ~, and a value, not {text!r}.")
        if match[2] in ORDERS and amount(match[3]) is None:
            raise WhyfeelError(
                f"{match[2]} compares numbers, and {match[3]!r} is none. For dates, use --since or --until."
            )
        return cls(match[1], "=" if match[2] == "==" else match[2], cell_text(match[3]).casefold())

    def holds(self, value: Any) -> bool:
        text = cell_text(value).casefold()
        if self.sign in ORDERS:
            found, bound = amount(text), amount(self.value)
            return found is not None and bound is not None and bool(ORDERS[self.sign](found, bound))
        if self.sign == "~":
            return self.value in text
        # 5 is 5.0 and $5.00, but the ids 007 and 7 differ.
        priced = number(text) is None and amount(text) is not None and amount(text) == number(self.value)
        return (priced or _whole(text) == _whole(self.value)) == (self.sign == "=")

    def cannot_judge(self, value: Any) -> bool:
        """Whether this compares numbers, and the value is something else."""
        return self.sign in ORDERS and bool(text := cell_text(value)) and amount(text) is None


def all_hold(conditions: Iterable[Condition], value: Any) -> bool:
    """For one column: any of its `=` conditions, and all the others."""
    wanted = [each.holds(value) for each in conditions if each.sign == "="]
    return (not wanted or any(wanted)) and all(each.holds(value) for each in conditions if each.sign != "=")


def group_key(value: Any) -> str:
    """The same for values that `=` takes for one."""
    return _whole(cell_text(value).casefold())


def cell_text(value: Any) -> str:
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return " ".join(text.split())


def number(text: str) -> float | None:
    if GROUPED.fullmatch(text):
        return float(text.replace(",", ""))
    return float(text.replace(",", ".")) if NUMBER.fullmatch(text) else None


def amount(text: str) -> float | None:
    """A number as a sheet shows it: $15, 15,50 €, 1 200 kr, 12%, or (15) for a loss."""
    text = text.replace("−", "-")
    if text[:1] == "(" and text[-1:] == ")":
        text = "-" + text[1:-1]
    if not (match := AMOUNT.fullmatch(text[:60])) or not (_is_unit(match[2]) and _is_unit(match[4])):
        return None
    digits = match[1] + match[3].strip()
    if SPACED.fullmatch(digits):
        return number(re.sub("[ ']" if re.search("[ ']", digits) else r"\.", "", digits).replace(",", "."))
    return number(digits)


def _is_unit(sign: str) -> bool:
    sign = sign.strip().casefold()
    return sign in ("", "%") or sign in table_words().currencies or unicodedata.category(sign[-1]) == "Sc"


def _whole(text: str) -> str:
    return re.sub(r"^(-?\d+)\.0+$", r"\1", text) if text.endswith("0") else text
