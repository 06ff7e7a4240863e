"""Untrusted bytes to an upright RGB picture."""

import io
import warnings

from PIL import Image, ImageOps, UnidentifiedImageError

from engine.errors import UnreadableBoardError

MOST_BYTES = 10_000_000
MOST_PIXELS = 40_000_000

# Pillow knows dozens more, and hands some of them to other programs.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_TOO_MANY_PIXELS = f"This image is larger than the limit of {MOST_PIXELS / 1e6:g} megapixels"


def decode(data: bytes) -> Image.Image:
    """The image as a viewer shows it. Both limits are checked before any pixel is decoded."""
    if len(data) > MOST_BYTES:
        raise UnreadableBoardError(f"This file is larger than the limit of {MOST_BYTES / 1e6:g} MB")
    try:
        # Pillow warns of odd metadata, which does not matter, and of sizes that are refused here.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            return _on_white(image)
    except Image.DecompressionBombError:
        raise UnreadableBoardError(_TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise UnreadableBoardError("This is not a PNG, JPEG, WebP, GIF or BMP image") from None
    except Exception as error:  # Pillow's decoders raise many types for a damaged file.
        raise UnreadableBoardError("This image is damaged or incomplete") from error


def _on_white(image: Image.Image) -> Image.Image:
    if not image.has_transparency_data:
        return image if image.mode == "RGB" else image.convert("RGB")
    layer = image if image.mode == "RGBA" else image.convert("RGBA")
    page = Image.new("RGB", image.size, "white")
    page.paste(layer, mask=layer)
    return page
