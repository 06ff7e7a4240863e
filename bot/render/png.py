"""A PNG writer that compresses only the bands of a picture that it has not seen lately.

Compression is most of the time that a board takes, and a move leaves most rows as they were.
"""

import hashlib
import struct
import zlib
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from bot.render.palette import Pixels, palette

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ZLIB_HEADER = b"\x78\x01"
_LAST_BLOCK = b"\x03\x00"  # an empty one
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3


def banded_png(pixels: Pixels, cuts: Sequence[int]) -> bytes:
    """Encode the picture in bands, split at these heights."""
    height, width = pixels.shape
    lines = np.zeros((height, 1 + width), dtype=np.uint8)  # each begins with filter 0, "none"
    lines[:, 1:] = pixels
    bands = map(_deflated, np.split(lines, cuts))
    stream = b"".join((_ZLIB_HEADER, *bands, _LAST_BLOCK, zlib.adler32(lines.data).to_bytes(4)))
    header = struct.pack(">2I2B3x", width, height, _BIT_DEPTH, _INDEXED_COLOUR)
    chunks = ((b"IHDR", header), (b"PLTE", palette()), (b"IDAT", stream), (b"IEND", b""))
    return _SIGNATURE + b"".join(
        len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)
        for kind, data in chunks
    )


def forget_bands() -> None:
    """Empty the cache, to measure a picture that shares nothing with earlier ones."""
    _slot.cache_clear()


def _deflated(band: Pixels) -> bytes:
    """Blocks that end on a byte and refer to nothing before them, so they join in any order."""
    slot = _slot(hashlib.sha256(band.data).digest())
    if not slot:
        deflate = zlib.compressobj(level=2, wbits=-zlib.MAX_WBITS)
        slot[:] = [deflate.compress(band.data) + deflate.flush(zlib.Z_SYNC_FLUSH)]
    return slot[0]


@lru_cache(maxsize=2048)
def _slot(digest: bytes) -> list[bytes]:
    """A place for one band's blocks. Keyed by the band itself, the cache would be 10× larger."""
    return []
