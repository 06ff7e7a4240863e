"""A whole game as an animated GIF.

Each frame stores only the pixels that changed, and is encoded as it is made, so that the frames are
never all in memory.
"""

from collections.abc import Callable, Iterator

import numpy as np
from PIL import GifImagePlugin, Image

from bot.render.heading import put_heading
from bot.render.layout import Layout
from bot.render.palette import PLAYED, Pixels, palette
from bot.render.tiles import assemble, outline
from engine import Game

_START_MS, _CHOSEN_MS, _GONE_MS, _END_MS = 1000, 450, 200, 4000
_UNCHANGED = 255  # a palette index that no colour has
_KEEP_FRAME = 1  # the disposal method that lets the next frame draw over this one
_TRAILER = b";"


def draw_replay(
    game: Game, *, title: str, stars: int | None, status: Callable[[int], str]
) -> bytes:
    """A looping GIF of each move's rectangle, then its apples gone. `status` captions a score."""
    # Pillow's `save_all` would hold every frame in memory; this holds two.
    frames = _frames(game, title, stars, status)
    shown, duration = next(frames)
    first = Image.fromarray(shown)
    first.putpalette(palette().ljust(256 * 3, b"\0"))
    parts, _ = GifImagePlugin.getheader(first, info={"loop": 0})
    parts += GifImagePlugin.getdata(first, duration=duration, disposal=_KEEP_FRAME)
    for pixels, duration in frames:
        parts.append(_changes(shown, pixels, duration))
        shown = pixels
    return b"".join([*parts, _TRAILER])


def _frames(
    game: Game, title: str, stars: int | None, status: Callable[[int], str]
) -> Iterator[tuple[Pixels, int]]:
    layout = Layout(portrait=False)
    for played, position in enumerate(game.history()):
        pixels = assemble(position.board, layout)
        put_heading(pixels, title, stars, status(position.score))
        if played == len(game.moves):
            yield pixels, _END_MS
            return
        yield pixels, _GONE_MS if played else _START_MS
        # No tint inside, so a rectangle costs only its outline, however large it is.
        pixels = pixels.copy()
        outline(pixels, layout.box(game.moves[played]), PLAYED.line)
        yield pixels, _CHOSEN_MS


def _changes(before: Pixels, after: Pixels, duration: int) -> bytes:
    """A frame that holds only the pixels that differ."""
    changed = before != after
    rows, columns = (np.flatnonzero(changed.any(axis)) for axis in (1, 0))
    area = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    patch = Image.fromarray(np.where(changed[area], after[area], np.uint8(_UNCHANGED)))
    offset = int(columns[0]), int(rows[0])
    return b"".join(
        GifImagePlugin.getdata(
            patch, offset, duration=duration, disposal=_KEEP_FRAME, transparency=_UNCHANGED
        )
    )
