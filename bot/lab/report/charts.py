"""The look that all the report's plots share."""

import io
from collections.abc import Callable
from typing import Any, NamedTuple

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray

from engine.study import Study

# Told apart by the colour-blind too.
OURS, SIMULATED, PUBLISHED, BAND = "#2a78b5", "#333333", "#d9700f", "#e2e2e2"
# Small, so that the labels stay readable when a phone shows the whole width.
_INCHES, _DOTS_PER_INCH = (4.6, 3.3), 170
_STYLE = {
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "legend.fontsize": 9,
    "legend.columnspacing": 1,
    "legend.handlelength": 1.4,
}


class Plot(NamedTuple):
    caption: str
    png: bytes


def render(draw: Callable[[Axes, Study], str], study: Study) -> Plot:
    """`draw` fills the axes and returns the caption."""
    with matplotlib.style.context(["default", _STYLE]):
        figure = Figure(_INCHES, _DOTS_PER_INCH, layout="constrained")
        axes = figure.add_subplot()
        caption = draw(axes, study)
        if axes.get_legend_handles_labels()[0]:
            figure.legend(loc="outside upper center", ncols=3)
        png = io.BytesIO()
        figure.savefig(png, format="png")
    return Plot(caption, png.getvalue())


def histogram(
    axes: Axes, ours: NDArray[Any], simulated: NDArray[Any], width: float, start: float = 0
) -> None:
    """Bars of this width, with the simulated boards scaled to the same number."""
    lowest, highest = min(ours.min(), simulated.min()), max(ours.max(), simulated.max())
    edges = start + width * np.arange((lowest - start) // width, (highest - start) // width + 2)
    expected = np.histogram(simulated, edges)[0] * len(ours) / len(simulated)
    axes.stairs(np.histogram(ours, edges)[0], edges, fill=True, color=OURS, label="These boards")
    axes.stairs(expected, edges, color=SIMULATED, linewidth=1.2, label="Simulated")
    axes.set_ylabel("Boards")


def mark_published(axes: Axes, mean: float) -> None:
    axes.axvline(mean, color=PUBLISHED, linestyle="--", label="Published mean")


def heat_map(axes: Axes, values: NDArray[Any], centre: float, reach: float, label: str) -> None:
    """Rows and columns count from 1. The scale is at least `reach` each way, so noise is pale."""
    rows, columns = values.shape
    reach = max(reach, np.abs(values - centre).max())
    image = axes.imshow(
        values,
        cmap="RdBu_r",
        vmin=centre - reach,
        vmax=centre + reach,
        extent=(0.5, columns + 0.5, rows + 0.5, 0.5),
        aspect="auto",
    )
    axes.set_xticks(range(1, columns + 1, 1 if columns < 10 else 2))
    axes.set_yticks(range(1, rows + 1))
    axes.figure.colorbar(image, label=label)
