"""Other models of emotion, as the mappings from Plutchik's degrees in ontology/models.ttl."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from pyoxigraph import RdfFormat, parse

from whyfeel.core.affect import Affect
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.folders import data_folder


@dataclass(frozen=True)
class EmotionModel:
    name: str
    lowest: float
    dimensions: dict[str, dict[str, float]]
    """Dimension → emotion or dyad → weight."""

    def view(self, degrees: Mapping[str, float]) -> dict[str, float]:
        """Each dimension is its strongest positive term less its strongest negative one, so it stays within ±1."""
        values = {}
        for dimension, weights in self.dimensions.items():
            terms = [0.0, *(degrees[emotion] * weight for emotion, weight in weights.items())]
            values[dimension] = round(max(self.lowest, max(terms) + min(terms)), 4) + 0.0
        return values

    def emotions(self, values: Mapping[str, float]) -> Affect:
        """The way back: a value on a dimension gives the emotions on that side of it."""
        affect: Affect = {}
        for dimension, value in values.items():
            for emotion, weight in self.dimensions[dimension].items():
                if value * weight > affect.get(emotion, 0):
                    affect[emotion] = round(value * weight, 4)
        return affect


@cache
def emotion_models() -> dict[str, EmotionModel]:
    things: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for quad in parse((data_folder("ontology") / "models.ttl").read_bytes(), RdfFormat.TURTLE):
        subject, prop, value = (str(getattr(term, "value", "")).rpartition("#")[2] for term in quad.triple)
        things[subject][prop].append(value)

    def weights(dimension: str) -> dict[str, float]:
        return {things[term]["emotion"][0]: float(things[term]["weight"][0]) for term in things[dimension]["term"]}

    return {
        name: EmotionModel(name, float(p["lowest"][0]), {things[d]["label"][0]: weights(d) for d in p["dimension"]})
        for name, p in things.items()
        if "Model" in p["type"]
    }


def emotion_model(name: str) -> EmotionModel:
    models = emotion_models()
    if name.lower() not in models:
        raise WhyfeelError(f"There is no emotion model called {name!r}. Choose from {', '.join(models)}.")
    return models[name.lower()]
