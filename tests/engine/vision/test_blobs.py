import numpy as np
from hypothesis import given
from hypothesis.extra.numpy import array_shapes, arrays

from engine.vision.blobs import find_blobs


def flood_fill(mask):
    left = {(x, y) for y, x in np.argwhere(mask).tolist()}
    while left:
        region = [left.pop()]
        for x, y in region:
            found = left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            left -= found
            region.extend(found)
        low, high = np.min(region, axis=0), np.max(region, axis=0) + 1
        yield *(low + high) / 2, *(high - low), len(region) / (high - low).prod()


@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=14)))
def test_blobs_match_a_flood_fill(mask):
    found = np.column_stack(find_blobs(mask)).tolist()
    assert sorted(map(tuple, found)) == sorted(flood_fill(mask))
