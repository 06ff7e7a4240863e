"""How long a search may go on."""

import math
import time
from collections.abc import Callable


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
    def spent(self) -> float:
        """The share that is used up, from 0 to 1."""
        by_time = by_count = 0.0
        if self._seconds is not None:
            by_time = (time.thread_time() - self._began) / self._seconds
        if self._iterations is not None:
            by_count = self._done / self._iterations
        return min(1.0, max(by_time, by_count))

    @property
    def expected_iterations(self) -> float:
        """Roughly how many the whole budget buys, for sizing a search."""
        by_time = math.inf if self._seconds is None else self._seconds * _ITERATIONS_A_SECOND
        return by_time if self._iterations is None else min(by_time, self._iterations)

    def charge(self, iterations: int) -> None:
        self._done += iterations
        if self._progress is not None:
            self._progress(self.spent)


_ITERATIONS_A_SECOND = 1_000_000


def check_seconds(seconds: float) -> None:
    if not 0 < seconds < math.inf:
        raise ValueError(f"seconds must be a finite number above 0, not {seconds}")
