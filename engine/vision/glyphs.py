"""Naming digits: group the like ones, then match the groups one-to-one with a font's.

`digits.otf` is the digits 1 to 9 of Noto Sans CJK Bold (https://github.com/googlefonts/noto-cjk),
subset with fontTools, under the SIL Open Font License in `digits-LICENSE.txt`.
"""

from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from engine.vision.blobs import Floats, Integers, Mask
from engine.vision.cells import SIDE

# Where a glyph is sampled, in glyph heights from its centre of mass.
_ACROSS = np.linspace(-0.55, 0.55, 13)
_DOWN = np.linspace(-0.72, 0.72, 17)
_SOFTNESS = 0.06
# Rough rescaling thins some strokes, which moves the centre of mass up or down.
_NUDGES = (0.0, -0.05, 0.05, -0.1, 0.1)
# The font is tried at each of these blurs. At the last, 5, 6 and 8 begin to look alike.
_BLURS = (0.06, 0.085, 0.11, 0.135, 0.165)

# Distances are between unit vectors: 0 for the same shape, 1.41 for unrelated ones.
_FARTHEST_FROM_FONT = 0.52
_FARTHEST_FROM_GROUP = 0.4
# The best match must be nearer than the next by these ratios. Upside-down digits reach 0.86.
_CLEAR_GROUP = 0.8
_CLEAR_CELL = 0.77
_SMALLEST_GROUP = 3
_FAINTEST_INK = 0.3


def read_digits(ink: Floats) -> tuple[Integers, Mask]:
    """Each apple's digit, and whether it is beyond doubt."""
    is_inked = ink.max(axis=(1, 2)) > _FAINTEST_INK
    digits, is_sure = np.zeros(len(ink), dtype=int), np.zeros(len(ink), dtype=bool)
    if is_inked.any():
        ink = ink[is_inked]
        height = _glyph_height(ink)
        nudged = np.stack([_shapes(ink, height, nudge=nudge) for nudge in _NUDGES])
        digits[is_inked], is_sure[is_inked] = _name(nudged)
    return digits, is_sure


def _name(nudged: Floats) -> tuple[Integers, Mask]:
    """`nudged` is indexed by nudge, glyph and sample."""
    styles = _font_styles()
    likeness = (styles @ nudged[0].T).max(axis=2).mean(axis=2)
    style, blur = np.unravel_index(likeness.argmax(), likeness.shape)
    font = styles[style, blur]
    is_sharp_enough = blur < len(_BLURS) - 1

    # The font seeds the groups; then each one is drawn to the screenshot's own glyph.
    models = font
    for _ in range(3):
        best_nudges = _distances(nudged, models).min(axis=2).argmin(axis=0)
        shapes = nudged[best_nudges, np.arange(len(best_nudges))]
        groups = _distances(shapes, models).argmin(axis=1)
        models = font.copy()
        for group in np.flatnonzero(np.bincount(groups) >= _SMALLEST_GROUP):
            models[group] = _unit(np.median(shapes[groups == group], axis=0))

    # A group must be plainly its own digit, so no two groups can share one.
    is_named = _is_clear(_distances(models, font), np.arange(9), _FARTHEST_FROM_FONT, _CLEAR_GROUP)
    distances = _distances(nudged, models).min(axis=0)
    groups = distances.argmin(axis=1)
    fits = _is_clear(distances, groups, _FARTHEST_FROM_GROUP, _CLEAR_CELL)
    return groups + 1, fits & is_named[groups] & is_sharp_enough


def _is_clear(distances: Floats, choices: Integers, farthest: float, ratio: float) -> Mask:
    """Whether each row's choice is near, and nearer by `ratio` than every other."""
    is_choice = choices[:, None] == np.arange(distances.shape[1])
    chosen = distances[is_choice]
    runner_up = np.where(is_choice, np.inf, distances).min(axis=1)
    return np.asarray((chosen < farthest) & (chosen < ratio * runner_up))


def _distances(shapes: Floats, models: Floats) -> Floats:
    return np.asarray(np.sqrt(np.maximum(2 - 2 * shapes @ models.T, 0)))


def _unit(vectors: Floats) -> Floats:
    centred = vectors - vectors.mean(axis=-1, keepdims=True)
    return np.asarray(centred / (np.linalg.norm(centred, axis=-1, keepdims=True) + 1e-9))


def _glyph_height(ink: Floats) -> float:
    rows = ink.max(axis=2)
    coverage = np.clip(2.5 * rows / rows.max(axis=1, keepdims=True) - 0.5, 0, 1)
    return float(np.median(coverage.sum(axis=1)))


def _shapes(
    ink: Floats, height: float, stretch: float = 1, softness: float = _SOFTNESS, nudge: float = 0
) -> Floats:
    """Each glyph as a unit vector, the same whatever its place, size and contrast."""
    mass = np.maximum(ink - 0.25 * ink.max(axis=(1, 2), keepdims=True), 0)
    pixels = np.arange(SIDE)

    def sampler(profile: Floats, offsets: Floats) -> Floats:
        centres = profile @ pixels / profile.sum(axis=1)
        gaps = pixels - (centres[:, None] + offsets * height)[..., None]
        return np.asarray(np.exp(-0.5 * (gaps / max(softness * height, 0.5)) ** 2))

    down = sampler(mass.sum(axis=2), _DOWN + nudge)
    across = sampler(mass.sum(axis=1), _ACROSS / stretch)
    return _unit((down @ ink @ across.swapaxes(1, 2)).reshape(len(ink), -1))


@cache
def _font_styles() -> Floats:
    """The digits 1–9 in each font, size, width and blur: by style, blur, digit and sample."""
    closest = Path(__file__).with_name("digits.otf")
    styles = []
    # Pillow's own font adds thinner strokes and a 1 with no foot, as look-alike games have.
    for font in (ImageFont.truetype(closest, 3 * SIDE), ImageFont.load_default(3 * SIDE)):
        ink = np.stack([_draw(str(digit), font) for digit in range(1, 10)])
        height = _glyph_height(ink)
        styles += [
            [_shapes(ink, height * size, stretch, blur) for blur in _BLURS]
            for size in (0.95, 1.0, 1.07)
            for stretch in (0.92, 1.0, 1.12)
        ]
    return np.array(styles)


def _draw(digit: str, font: ImageFont.FreeTypeFont | ImageFont.ImageFont) -> Floats:
    sheet = Image.new("L", (4 * SIDE, 4 * SIDE))
    ImageDraw.Draw(sheet).text((2 * SIDE, 3.1 * SIDE), digit, fill=255, font=font, anchor="ms")
    return np.asarray(sheet.reduce(4), dtype=np.float64) / 255.0
