"""Screenshot to board, for the original game's white digits on red apples."""

from engine.vision.decoding import MOST_BYTES, MOST_PIXELS
from engine.vision.errors import ChecksumError, UnsureReadingError
from engine.vision.reader import read_screenshot

__all__ = ["MOST_BYTES", "MOST_PIXELS", "ChecksumError", "UnsureReadingError", "read_screenshot"]
