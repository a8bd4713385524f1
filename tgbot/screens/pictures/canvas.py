"""A picture as a list of layers, and its painting and encoding."""

from collections.abc import Iterator
from io import BytesIO
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from PIL import Image

from tgbot.screens.pictures.drawings import Drawing, sprite

WIDTH = 800
MARGIN = 8
INNER_WIDTH = WIDTH - 2 * MARGIN
PAPER = "#fffaf0"


def _steps(first: int, growth: int) -> list[int]:
    """A JPEG quantisation table. The usual ones suit photographs.

    Flat colours and outlines look as good in a sixth fewer bytes when the steps grow evenly with frequency.
    The step of a block's mean stays small, or a flat colour would drift.
    """
    steps = [min(255, first + growth * (row + column)) for row in range(8) for column in range(8)]
    return [min(first, 16), *steps[1:]]


_FINE_TABLES = [_steps(12, 4)]
_LIGHT_TABLES = [_steps(29, 12), _steps(36, 20)]
"""The first table is for brightness, and the second for colour."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def split_left(self, width: float) -> tuple["Box", "Box"]:
        """The left `width` pixels, and the rest."""
        return self._replace(width=width), self._replace(x=self.x + width, width=self.width - width)

    def split_top(self, height: float) -> tuple["Box", "Box"]:
        """The top `height` pixels, and the rest."""
        return self._replace(height=height), self._replace(y=self.y + height, height=self.height - height)

    def shared(self, weights: list[float]) -> list["Box"]:
        """A row of cells, each as wide as its share of the weights."""
        widths = [self.width * weight / sum(weights) for weight in weights]
        return [
            Box(left, self.y, width, self.height)
            for left, width in zip(accumulate(widths, initial=self.x), widths, strict=False)
        ]

    def middle(self, width: float, height: float) -> "Box":
        """A box of that size with the same centre."""
        return Box(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)

    def part(self, left: float, top: float, right: float, bottom: float) -> "Box":
        """The part between four edges, given in percent of this box."""
        across, down = self.width / 100, self.height / 100
        return Box(
            self.x + left * across, self.y + top * down, (right - left) * across, (bottom - top) * down
        )

    def grid(self, columns: int, rows: int = 1) -> list["Box"]:
        """Equal cells, in reading order."""
        width, height = self.width / columns, self.height / rows
        return [
            Box(self.x + column * width, self.y + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]

    def centred(self, count: int, widest: float) -> list["Box"]:
        """A row of equal cells, drawn together in the middle when there is room to spare."""
        width = min(widest, self.width / max(count, 1))
        left = self.x + (self.width - count * width) / 2
        return [Box(left + index * width, self.y, width, self.height) for index in range(count)]


class Size(NamedTuple):
    width: int
    height: int


CLOCK = Size(160, 68)
"""Telegram writes a message's time over this much of a picture's lower right corner."""


def foot(height: int) -> Box:
    """The strip beside the clock, in a picture of that height."""
    return Box(MARGIN, height - CLOCK.height, WIDTH - CLOCK.width - MARGIN, CLOCK.height)


class Panel(NamedTuple):
    colour: str
    box: Box
    radius: int = 18


class Sticker(NamedTuple):
    """A drawing, as large as fits in the middle of its box."""

    drawing: Drawing
    box: Box


Layers: TypeAlias = Iterator[Panel | Sticker]


class Layout(NamedTuple):
    """What stands where in a picture, before any pixel is painted."""

    height: int
    layers: list[Panel | Sticker]
    """The layers go from back to front."""
    paper: str = PAPER
    fine: bool = False
    """Whether the picture is worth more bytes, because it is seldom uploaded."""


class Frame(NamedTuple):
    """One picture of an animation."""

    layout: Layout
    milliseconds: int


def paint(layout: Layout) -> Image.Image:
    image = Image.new("RGB", (WIDTH, layout.height), layout.paper)
    for layer in layout.layers:
        if isinstance(layer, Panel):
            _fill(image, layer)
        else:
            _stick(image, layer)
    return image


def to_jpeg(layout: Layout) -> bytes:
    file = BytesIO()
    paint(layout).save(file, "JPEG", qtables=_FINE_TABLES if layout.fine else _LIGHT_TABLES, optimize=True)
    return file.getvalue()


def _stick(image: Image.Image, sticker: Sticker) -> None:
    drawing, box = sticker
    scale = min(box.width / drawing.width, box.height / drawing.height)
    width, height = round(drawing.width * scale), round(drawing.height * scale)
    pixels = sprite(drawing, width, height)
    corner = round(box.x + (box.width - width) / 2), round(box.y + (box.height - height) / 2)
    image.paste(pixels, corner, pixels)


def _fill(image: Image.Image, panel: Panel) -> None:
    """Pillow does not smooth the corners that it draws, so the two ends of a panel are sprites."""
    colour, box, radius = panel
    left, top, right, bottom = round(box.x), round(box.y), round(box.right), round(box.bottom)
    width, height = 2 * radius, bottom - top
    shape = f'<rect width="{width}" height="{height}" rx="{radius}" fill="{colour}" stroke="none"/>'
    end = sprite(Drawing(shape, width, height), width, height)
    for x in (left, right - width):
        image.paste(end, (x, top), end)
    image.paste(colour, (left + radius, top, right - radius, bottom))
