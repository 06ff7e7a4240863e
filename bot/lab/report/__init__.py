"""The study's report. Needs matplotlib and scipy, from the `study` extra."""

from bot.lab.report.charts import render
from bot.lab.report.data import figures_json
from bot.lab.report.page import page
from bot.lab.report.plots import PLOTS
from bot.lab.report.words import left_out, verdict
from engine.study import Selection, Study

__all__ = ["left_out", "report_files", "verdict"]


def report_files(study: Study, selection: Selection, source: str) -> dict[str, bytes]:
    """Each file's content, by name. The page holds its plots too, so it can be sent alone."""
    plots = {name: render(draw, study) for name, draw in PLOTS.items()}
    return {
        **{f"{name}.png": plot.png for name, plot in plots.items()},
        "figures.json": figures_json(study, selection).encode(),
        # A file's name may hold bytes that are not text.
        "report.html": page(study, selection, source, plots).encode(errors="replace"),
    }
