"""A picture as a list of layers, and its painting and encoding."""

import os
from collections.abc import Iterator
from io import BytesIO
from typing import BinaryIO, NamedTuple, TypeAlias

from PIL import Image

from tgbot.pictures.drawings import Drawing
from tgbot.pictures.sprites import Sprites

WIDTH = 800
MARGIN = 8
MAX_BYTES = 150_000
PAPER = "#fffaf0"
SPRITES = Sprites(budget=30_000_000)
# Telegram compresses a photo again, so a higher quality would only slow the upload.
_QUALITIES = (75, 62, 45, 30)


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


class Panel(NamedTuple):
    colour: str
    box: Box
    radius: int = 18


class Sticker(NamedTuple):
    """A drawing, as large as fits in the middle of its box."""

    drawing: Drawing
    box: Box


Layers: TypeAlias = Iterator[Panel | Sticker]


class Picture(NamedTuple):
    height: int
    layers: list[Panel | Sticker]
    """From back to front."""


def paint(picture: Picture) -> Image.Image:
    image = Image.new("RGB", (WIDTH, picture.height), PAPER)
    for layer in picture.layers:
        if isinstance(layer, Panel):
            _fill(image, layer)
        else:
            _stick(image, layer)
    return image


def to_jpeg(picture: Picture) -> bytes:
    image = paint(picture)
    for quality in _QUALITIES:
        with _file_in_memory() as file:
            image.save(file, "JPEG", quality=quality)
            file.seek(0)
            if len(jpeg := file.read()) <= MAX_BYTES:
                return jpeg
    raise ValueError(f"the picture does not fit in {MAX_BYTES} bytes")


def _file_in_memory() -> BinaryIO:
    """Pillow lets other threads run while it encodes only if the file has a descriptor."""
    if hasattr(os, "memfd_create"):
        return os.fdopen(os.memfd_create("picture"), "w+b", buffering=0)
    return BytesIO()


def _stick(image: Image.Image, sticker: Sticker) -> None:
    drawing, box = sticker
    scale = min(box.width / drawing.width, box.height / drawing.height)
    width, height = round(drawing.width * scale), round(drawing.height * scale)
    sprite = SPRITES.get(drawing, width, height)
    corner = round(box.x + (box.width - width) / 2), round(box.y + (box.height - height) / 2)
    image.paste(sprite, corner, sprite)


def _fill(image: Image.Image, panel: Panel) -> None:
    """Two smooth ends and a plain middle: far cheaper than a sprite of the whole panel."""
    colour, box, radius = panel
    left, top, right, bottom = round(box.x), round(box.y), round(box.right), round(box.bottom)
    width, height = 2 * radius, bottom - top
    shape = f'<rect width="{width}" height="{height}" rx="{radius}" fill="{colour}" stroke="none"/>'
    end = SPRITES.get(Drawing(shape, width, height), width, height)
    for x in (left, right - width):
        image.paste(end, (x, top), end)
    image.paste(colour, (left + radius, top, right - radius, bottom))
