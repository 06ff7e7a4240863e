"""Connected regions of a mask, found from its horizontal runs."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating]
Integers: TypeAlias = NDArray[np.integer]
Mask: TypeAlias = NDArray[np.bool_]

# A screenshot has tens of thousands. More is noise, which would only cost time and memory.
_MOST_RUNS = 400_000


class Blobs(NamedTuple):
    """One row a region. Centres and sizes are those of its bounding box, as (x, y)."""

    centres: Floats
    sizes: Floats
    fills: Floats

    def where(self, keep: Mask) -> "Blobs":
        return Blobs(self.centres[keep], self.sizes[keep], self.fills[keep])


def find_blobs(mask: Mask) -> Blobs:
    stride = mask.shape[1] + 1
    changes = np.diff(mask, axis=1, prepend=False, append=False)
    if not 0 < np.count_nonzero(changes) <= 2 * _MOST_RUNS:
        return Blobs(np.empty((0, 2)), np.empty((0, 2)), np.empty(0))
    starts, ends = np.flatnonzero(changes).reshape(-1, 2).T

    regions = _join_runs(starts, ends, stride)
    order = np.argsort(regions, kind="stable")
    firsts = np.flatnonzero(np.diff(regions[order], prepend=-1))
    rows, lefts = np.divmod(starts[order], stride)
    lengths = (ends - starts)[order]
    low = np.minimum.reduceat(np.column_stack([lefts, rows]), firsts)
    high = np.maximum.reduceat(np.column_stack([lefts + lengths, rows + 1]), firsts)
    sizes = (high - low).astype(float)
    return Blobs((low + high) / 2, sizes, np.add.reduceat(lengths, firsts) / sizes.prod(axis=1))


def _join_runs(starts: Integers, ends: Integers, stride: int) -> Integers:
    """Label each run with the first run of its region: union-find, a whole round at a time."""
    first_above = np.searchsorted(ends, starts - stride, side="right")
    counts = np.searchsorted(starts, ends - stride, side="left") - first_above
    lower = np.repeat(np.arange(len(starts)), counts)
    upper = np.arange(len(lower)) + np.repeat(first_above - (counts.cumsum() - counts), counts)

    roots = np.arange(len(starts))
    while (apart := roots[lower] != roots[upper]).any():
        lower, upper = lower[apart], upper[apart]
        one, other = roots[lower], roots[upper]
        np.minimum.at(roots, np.maximum(one, other), np.minimum(one, other))
        while not np.array_equal(nearer := roots[roots], roots):
            roots = nearer
    return roots
