import io
import zlib

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from PIL import Image

from bot.render.png import banded_png, forget_bands

pictures = arrays(np.uint8, array_shapes(min_dims=2, max_dims=2), elements=st.integers(0, 3))


@given(pictures, st.lists(st.integers(0, 8)).map(sorted))
def test_any_picture_cut_anywhere_decodes_to_itself(pixels, cuts):
    picture = banded_png(pixels, cuts)
    Image.open(io.BytesIO(picture)).verify()
    assert np.array_equal(Image.open(io.BytesIO(picture)), pixels)
    # Pillow stops at the last row; zlib also checks the stream's end and checksum.
    stream = picture[picture.index(b"IDAT") + 4 : -16]
    assert len(zlib.decompress(stream)) == pixels.size + len(pixels)
    forget_bands()
    assert banded_png(pixels, cuts) == picture
