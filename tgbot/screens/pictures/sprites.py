"""Drawings already rasterised, kept within a budget of memory."""

import zlib
from collections.abc import Callable
from threading import Lock

from cachetools import LRUCache, cached
from PIL import Image

from tgbot.screens.pictures.drawings import Drawing, rasterise

_MODE = "RGBa"
"""Premultiplied, which pastes faster."""


def sprite_cache(budget: int) -> Callable[[Drawing, int, int], Image.Image]:
    """A source of sprites that keeps `budget` bytes of them. They are shared: never draw on one.

    Half holds the latest as pixels. The other half holds seven times as many, deflated, and inflating one
    takes a sixth of the time of making it.
    """

    @cached(LRUCache(budget / 2, getsizeof=len), lock=Lock())
    def deflated(drawing: Drawing, width: int, height: int) -> bytes:
        return zlib.compress(rasterise(drawing, width, height).convert(_MODE).tobytes(), level=1)

    @cached(LRUCache(budget / 2, getsizeof=lambda image: 4 * image.width * image.height), lock=Lock())
    def sprite(drawing: Drawing, width: int, height: int) -> Image.Image:
        return Image.frombytes(_MODE, (width, height), zlib.decompress(deflated(drawing, width, height)))

    return sprite
