"""Each queen's own room: her colours, her bed, and the charms that hang over it."""

from typing import NamedTuple

from core import Queen
from tgbot.screens.pictures.canvas import Layers
from tgbot.screens.pictures.drawings import symbol
from tgbot.screens.pictures.stage import Spot, Stage


class _Room(NamedTuple):
    wall: str
    floor: str
    charm: str
    outdoors: bool = False


_ROOMS = {
    Queen.ROSE: _Room("#ffe3ea", "#a5df8c", "rose", outdoors=True),
    Queen.CAKE: _Room("#d5f1fb", "#ffc9e3", "count-5"),
    Queen.RAINBOW: _Room("#a9dcff", "#f2f8ff", "charm-cloud", outdoors=True),
    Queen.STARFISH: _Room("#6fd6e0", "#ffe9b0", "count-3", outdoors=True),
    Queen.MOON: _Room("#8f94e8", "#c9ccf7", "glint", outdoors=True),
    Queen.SUNFLOWER: _Room("#cdeeff", "#f5dc7a", "charm-bee", outdoors=True),
    Queen.LADYBUG: _Room("#f0f9cf", "#8fd67a", "ladybug", outdoors=True),
    Queen.PEACOCK: _Room("#f1e0ff", "#7fd6c9", "peacock"),
    Queen.CAT: _Room("#e3d9ff", "#f3cf9f", "count-3"),
    Queen.DOG: _Room("#ffeab8", "#b5e08c", "charm-bone", outdoors=True),
    Queen.PANCAKE: _Room("#ffdcc2", "#e8a987", "charm-pan"),
    Queen.HEART: _Room("#ffdcec", "#f7a8c9", "heart"),
    Queen.BOOK: _Room("#f6ebcf", "#a9cfc4", "book"),
    Queen.BUTTERFLY: _Room("#fff6c2", "#b5e8a8", "butterfly", outdoors=True),
    Queen.STRAWBERRY: _Room("#dcf7e3", "#d9b48f", "strawberry", outdoors=True),
    Queen.ICE_CREAM: _Room("#b9c8ff", "#f2f8ff", "charm-snowflake", outdoors=True),
}
_CHARMS: tuple[tuple[Spot, Spot], ...] = (
    ((552, 56, 50), (640, 84, 72)),
    ((748, 48, 44), (730, 130, 90)),
)


def room(queen: str, stage: Stage) -> Layers:
    """The room without her. Her bed is on the right, and the rest of the floor is free."""
    wall, floor, charm, outdoors = _ROOMS[Queen(queen)]
    yield from stage.garden(wall, floor) if outdoors else stage.room(wall, floor)
    yield stage.put(symbol(f"room-{queen}"), (664, 212, 204), (646, 404, 270))
    for band, page in _CHARMS:
        yield stage.put(symbol(charm), band, page)
