"""Where a moment is set: its backdrop, and the places where its figures stand."""

from typing import NamedTuple, TypeAlias

from tgbot.screens.pictures.canvas import MARGIN, WIDTH, Box, Layers, Panel, Sticker
from tgbot.screens.pictures.drawings import Drawing, symbol
from tgbot.screens.pictures.figures import coloured

PAGE_HEIGHT = 450
BAND_HEIGHT = 188
PAGE = Box(0, 0, WIDTH, PAGE_HEIGHT).inset(MARGIN)
FLOORBOARDS = "#f3cf9f"
_BAND = Box(0, 0, 776, 220)
"""The spots of a band are measured in this box, and scaled to the real one."""

Spot: TypeAlias = tuple[float, float, float]
"""A figure's middle across, its foot, and its height, in the pixels of a band or of a page."""


class Stage(NamedTuple):
    """Every moment is composed twice: as a low band inside a screen, and as a whole page."""

    box: Box

    @property
    def is_band(self) -> bool:
        return self.box.width > 2.2 * self.box.height

    def put(self, drawing: Drawing, band: Spot, page: Spot) -> Sticker:
        """In a box of another shape, figures keep their proportions and stay on the ground."""
        (middle, foot, height), model = (band, _BAND) if self.is_band else (page, PAGE)
        across = self.box.width / model.width
        scale = min(across, self.box.height / model.height)
        width = height * scale * drawing.width / drawing.height
        top = self.box.bottom - (model.height - foot + height) * scale
        return Sticker(drawing, Box(self.box.x + middle * across - width / 2, top, width, height * scale))

    def meadow(self, sky: str = "#cdeeff") -> Layers:
        yield from self._backdrop(sky, "hills", "#a5df8c", 48)
        yield self.put(symbol("far-cloud"), (160, 44, 34), (700, 84, 60))

    def garden(self, sky: str, ground: str) -> Layers:
        return self._backdrop(sky, "slope", ground, 66)

    def room(self, wall: str, floor: str) -> Layers:
        return self._backdrop(wall, "skirting", floor, 70)

    def _backdrop(self, sky: str, horizon: str, ground: str, level: float) -> Layers:
        """Flat colours cost almost no bytes. The horizon hides the ground's upper corners."""
        yield Panel(sky, self.box)
        below = self.box.part(0, level + 4, 100, 100)
        yield Panel(ground, below)
        drawing = coloured(horizon, ground)
        height = self.box.width * drawing.height / drawing.width
        yield Sticker(drawing, Box(below.x, below.y + 22 - height, below.width, height))
