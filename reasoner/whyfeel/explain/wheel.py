"""Draws Plutchik's wheel: a petal for each emotion, filled as far as its degree, and the dyads that are present."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from math import cos, pi, sin

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure

from whyfeel.core.affect import Floats
from whyfeel.core.ontology import DYADS, EMOTIONS

FORMATS = ("svg", "png")
ANGLES = {name: pi / 2 - at * 2 * pi / len(EMOTIONS) for at, name in enumerate(EMOTIONS)}
INK, FAINT = "#22262b", "#8a9099"


def draw_wheel(degrees: Mapping[str, float], labels: Sequence[str], image_format: str = "svg") -> bytes:
    """`degrees` holds every emotion and dyad; `labels` are those that are present."""
    figure = Figure(figsize=(6, 6.4))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-1.6, 1.6), ylim=(-1.85, 1.56), aspect="equal")
    axes.axis("off")
    for name, emotion in EMOTIONS.items():
        angle = ANGLES[name]
        axes.fill(*petal(angle, 1), facecolor=emotion.colour, alpha=0.1)
        axes.plot(*petal(angle, 1), color=emotion.colour, linewidth=0.8)
        axes.fill(*petal(angle, degrees[name]), facecolor=emotion.colour, alpha=0.9)
        _caption(axes, angle, 1.3, f"{name}\n{degrees[name]:.2f}", 11, name in labels)
    for name, pair in DYADS.items():
        tips = np.array([(cos(ANGLES[emotion]), sin(ANGLES[emotion])) for emotion in pair])
        middle = tips.mean(axis=0)
        if np.hypot(*middle) > 0.9:  # neighbours on the wheel: there is room for their dyad between the petals
            colour = np.mean([to_rgb(EMOTIONS[emotion].colour) for emotion in pair], axis=0)
            angle = float(np.arctan2(middle[1], middle[0]))
            axes.scatter(0.9 * cos(angle), 0.9 * sin(angle), s=8 + 500 * degrees[name], color=colour, alpha=0.7)
            _caption(axes, angle, 1.17, name, 7.5, name in labels)
        elif name in labels:
            axes.plot(*tips.T, color=INK, linewidth=1 + 2 * degrees[name], linestyle=":", alpha=0.5)
    blends = [f"{name} {degrees[name]:.2f} ({' + '.join(DYADS[name])})" for name in labels if name in DYADS]
    axes.text(0, -1.55, "\n".join(blends[:3]), ha="center", va="top", fontsize=9, color=INK)
    image = BytesIO()
    with rc_context({"svg.hashsalt": "whyfeel", "svg.fonttype": "none"}):
        figure.savefig(image, format=image_format, dpi=120, metadata={"Date": None} if image_format == "svg" else None)
    return image.getvalue()


def petal(angle: float, length: float) -> tuple[Floats, Floats]:
    along = np.linspace(0, 1, 40)
    across = 0.21 * np.sin(pi * along) * (0.45 + 0.9 * along) * length
    x, y = np.concatenate([along, along[::-1]]) * length, np.concatenate([across, -across[::-1]])
    return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)


def _caption(axes: Axes, angle: float, radius: float, text: str, size: float, present: bool) -> None:
    colour, weight = (INK, "bold") if present else (FAINT, "normal")
    axes.text(
        radius * cos(angle), radius * sin(angle), text, ha="center", va="center", size=size, color=colour, weight=weight
    )
