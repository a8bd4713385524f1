"""Drawings already rasterised, kept within a budget of memory."""

from collections import OrderedDict
from threading import Lock

from PIL import Image

from tgbot.pictures.drawings import Drawing, rasterise


class Sprites:
    """Forgets the least recently used. Counts bytes, as sprites differ in size a thousandfold."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.bytes_held = 0
        self._images: OrderedDict[tuple[Drawing, int, int], Image.Image] = OrderedDict()
        self._lock = Lock()

    def get(self, drawing: Drawing, width: int, height: int) -> Image.Image:
        """The image is shared: never draw on it."""
        key = (drawing, width, height)
        with self._lock:
            if key in self._images:
                self._images.move_to_end(key)
                return self._images[key]
        # Outside the lock, so that a picture whose sprites are ready does not queue here.
        image = rasterise(drawing, width, height).convert("RGBa")  # Premultiplied pastes faster.
        with self._lock:
            if key not in self._images:
                self._images[key] = image
                self.bytes_held += _weight(image)
            while self.bytes_held > self.budget:
                self.bytes_held -= _weight(self._images.popitem(last=False)[1])
        return image


def _weight(image: Image.Image) -> int:
    return 4 * image.width * image.height
