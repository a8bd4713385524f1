"""Drawings already rasterised, kept within a budget of memory."""

from collections.abc import Callable
from threading import Lock

from cachetools import LRUCache, cached
from PIL import Image

from tgbot.pictures.drawings import Drawing, rasterise


def sprite_cache(budget: int) -> Callable[[Drawing, int, int], Image.Image]:
    """A source of sprites that keeps `budget` bytes of them. They are shared: never draw on one."""

    @cached(LRUCache(budget, getsizeof=lambda image: 4 * image.width * image.height), lock=Lock())
    def sprite(drawing: Drawing, width: int, height: int) -> Image.Image:
        return rasterise(drawing, width, height).convert("RGBa")  # Premultiplied pastes faster.

    return sprite
