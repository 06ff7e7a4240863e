"""Statistics over many boards. Needs scipy, from the `study` extra."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.board import Board
from engine.generator import generate
from engine.study.figures import Figure, compare_with_published
from engine.study.fit import Fit, check_fit
from engine.study.open_points import OpenPoints, answer_open_points
from engine.study.sample import FEWEST_BOARDS, Sample, Selection, select

__all__ = ["FEWEST_BOARDS", "Selection", "Study", "generated", "select", "study"]


@dataclass(frozen=True, slots=True)
class Study:
    sample: Sample
    simulated: Sample
    fit: Fit
    figures: dict[str, Figure]
    open_points: OpenPoints
    simulated_open_points: OpenPoints


def generated(name: str, count: int) -> list[Board]:
    """The boards of the seeds "NAME 1", "NAME 2" and so on."""
    return [generate(f"{name} {number}") for number in range(1, count + 1)]


def study(boards: Sequence[Board], simulated_boards: Sequence[Board]) -> Study:
    """Measure full, distinct boards (see `select`) against many from the generator."""
    sample, simulated = Sample.of(boards), Sample.of(simulated_boards)
    return Study(
        sample=sample,
        simulated=simulated,
        fit=check_fit(sample, simulated),
        figures=compare_with_published(sample, simulated),
        open_points=answer_open_points(boards, sample),
        simulated_open_points=answer_open_points(simulated_boards, simulated),
    )
