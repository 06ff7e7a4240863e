"""How long a search may go on."""

import math
import time
from collections.abc import Callable

_ITERATIONS_A_SECOND = 500_000


class Budget:
    """CPU-seconds of this thread, iterations, or whichever of the two runs out first."""

    def __init__(
        self,
        seconds: float | None = None,
        iterations: int | None = None,
        progress: Callable[[float], object] | None = None,
    ) -> None:
        self._seconds = seconds
        self._iterations = iterations
        self._progress = progress
        self._began = time.thread_time()
        self._done = 0

    @property
    def expected_iterations(self) -> float:
        """Roughly how many the whole budget buys, for sizing a search."""
        by_time = math.inf if self._seconds is None else self._seconds * _ITERATIONS_A_SECOND
        return by_time if self._iterations is None else min(by_time, self._iterations)

    def spend(self, iterations: int) -> bool:
        """Count some iterations, report the progress, and say whether the search may go on."""
        self._done += iterations
        share = 0.0
        if self._seconds is not None:
            share = (time.thread_time() - self._began) / self._seconds
        if self._iterations is not None:
            share = max(share, self._done / self._iterations)
        if self._progress is not None:
            self._progress(min(share, 1.0))
        return share < 1


def check_seconds(seconds: float) -> None:
    if not 0 < seconds < math.inf:
        raise ValueError(f"seconds must be a finite number above 0, not {seconds}")
