"""A surface to paint on. Pillow's shapes have jagged edges, so it paints large and shrinks."""

import io
import math
from collections.abc import Iterable
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from bot.render.lettering import CAP_HEIGHT, fit, width_of, write
from bot.render.palette import NIGHT, Colour

Point = tuple[float, float]
Align = Literal["left", "middle", "right"]


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def area(self) -> tuple[slice, slice]:
        """The box as an index into an array of pixels."""
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Canvas:
    """Every position and length is in pixels of the finished picture."""

    def __init__(self, width: int, height: int, ground: Colour = NIGHT, zoom: int = 2) -> None:
        self.width = width
        self._zoom = zoom
        self._image = Image.new("RGB", (width * zoom, height * zoom), ground)
        self._draw = ImageDraw.Draw(self._image)

    def box(self, box: Box, colour: Colour, radius: int = 0) -> None:
        self._draw.rounded_rectangle(self._bounds(*box), radius * self._zoom, colour)

    def frame(self, box: Box, colour: Colour, radius: int, width: int) -> None:
        self._draw.rounded_rectangle(
            self._bounds(*box), radius * self._zoom, outline=colour, width=width * self._zoom
        )

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        x, y = centre
        self._draw.ellipse(self._bounds(x - radius, y - radius, x + radius, y + radius), colour)

    def polygon(self, points: Iterable[Point], colour: Colour) -> None:
        self._draw.polygon(self._zoomed(points), colour)

    def line(self, points: list[Point], colour: Colour, width: float) -> None:
        """A line with round ends and joints."""
        # Only an odd width lies evenly about Pillow's points.
        radius = round(width * self._zoom) // 2
        zoomed = self._zoomed(points)
        self._draw.line(zoomed, colour, 2 * radius + 1)
        for point in zoomed:
            self._draw.circle(point, radius, colour)

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        colour: Colour,
        align: Align = "middle",
        room: float = math.inf,
    ) -> float:
        """Write within `room`, with capitals centred on `at`'s height. Return the width used."""
        text, size = fit(text, size, room)
        [baseline] = self._zoomed([(at[0], at[1] + size * CAP_HEIGHT / 2)])
        write(self._draw, baseline, text, size * self._zoom, colour, align)
        return width_of(text, size)

    def finish(self) -> Image.Image:
        return self._image.reduce(self._zoom)

    def _zoomed(self, points: Iterable[Point]) -> list[Point]:
        return [(round(x * self._zoom), round(y * self._zoom)) for x, y in points]

    def _bounds(self, left: float, top: float, right: float, bottom: float) -> list[Point]:
        # Pillow includes the far edges.
        near, (x, y) = self._zoomed([(left, top), (right, bottom)])
        return [near, (x - 1, y - 1)]


def to_png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()
