"""Numbers and units as kb/language/units.yaml lists them."""

from dataclasses import dataclass
from pathlib import Path

from whyfeel.core.yamlfile import read_yaml

FAHRENHEIT_FROM = 50


@dataclass(frozen=True)
class Units:
    scales: dict[str, tuple[str, float]]
    """A unit's name → its dimension, and how many of the dimension's own unit it is."""
    numbers: dict[str, float]
    vague_numbers: dict[str, float]
    dial: dict[str, float]
    rates: dict[str, str]
    counts: dict[str, str]
    qualifiers: dict[str, str]
    orders: dict[str, list[str]]
    paying: frozenset[str]
    fillers: frozenset[str]
    degrees: frozenset[str]
    measures: frozenset[str]
    labels: frozenset[str]
    no_extent: frozenset[str]
    measuring: frozenset[str]
    lasting: frozenset[str]
    taking: frozenset[str]
    until: frozenset[str]
    each: frozenset[str]
    gauges: frozenset[str]
    settings: frozenset[str]
    at_most: frozenset[str]
    at_least: frozenset[str]
    clock: frozenset[str]
    finishing: frozenset[str]
    covering: frozenset[str]
    earning: frozenset[str]
    cycles: frozenset[str]

    @classmethod
    def read(cls, kb: Path) -> "Units":
        data = dict(read_yaml(kb / "language" / "units.yaml", "kb/language/units.yaml").fields())
        scales = {
            name: (dimension, float(size))
            for dimension, node in data.pop("units").fields().items()
            for size, names in node.fields().items()
            for name in names.split()
        }
        numbers, vague, dial = (
            {word: node.read(float) for word, node in data.pop(key).fields().items()}
            for key in ("numbers", "vague numbers", "dial")
        )
        rates, counts, qualifiers = (
            {said: node.text for said, node in data.pop(key).fields().items()}
            for key in ("rates", "counts", "qualifiers")
        )
        orders = {name: list(node.split()) for name, node in data.pop("orders").fields().items()}
        lists = {key.replace(" ", "_"): frozenset(node.split()) for key, node in data.items() if key != "source"}
        return cls(scales | {"": ("", 1.0)}, numbers, vague, dial, rates, counts, qualifiers, orders, **lists)

    def celsius(self, degrees: float) -> float:
        """Bare degrees are Celsius or Fahrenheit, by their size."""
        return (degrees - 32) * self.scales["fahrenheit"][1] if degrees >= FAHRENHEIT_FROM else degrees

    def convert(self, value: float, unit: str) -> tuple[float, str] | None:
        """The value in its dimension's own unit, and that dimension."""
        if unit not in self.scales:
            return None
        dimension, size = self.scales[unit]
        return ((value - 32) * size, "temperature") if dimension == "fahrenheit" else (value * size, dimension)
