"""A reader's calculator: it knows the signs that a proof prints, and nothing of how whyfeel works."""

import math
import re

SUM = re.compile(r"([a-z]+) ([+−]?\d+\.\d+) = ([-+−×÷√²³()\d. ]+)")


def calculate(formula):
    for sign, meaning in {"−": "-", "×": "*", "÷": "/", "²": "**2", "³": "**3", "√": "sqrt"}.items():
        formula = formula.replace(sign, meaning)
    return eval(formula, {"__builtins__": {}, "sqrt": math.sqrt})


def checked_sums(shown):
    """Each name with the figure that is printed for it, once the sum beside it has given the same."""
    found = {}
    for name, figure, formula in SUM.findall(shown):
        places = len(figure.partition(".")[2]) if name == "evidence" else 2
        assert abs(calculate(formula) - calculate(figure)) <= 0.51 * 10**-places + 5e-5, (name, figure, formula)
        found[name] = calculate(figure)
    return found
