"""The queens, their points and their quirks."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property


class Queen(StrEnum):
    """A queen. The last four play only under the deluxe rule."""

    ROSE = "rose"
    CAKE = "cake"
    RAINBOW = "rainbow"
    STARFISH = "starfish"
    MOON = "moon"
    SUNFLOWER = "sunflower"
    LADYBUG = "ladybug"
    PEACOCK = "peacock"
    CAT = "cat"
    DOG = "dog"
    PANCAKE = "pancake"
    HEART = "heart"
    BOOK = "book"
    BUTTERFLY = "butterfly"
    STRAWBERRY = "strawberry"
    ICE_CREAM = "ice_cream"

    @cached_property
    def points(self) -> int:
        return next(points for points, queens in _BY_POINTS.items() if self in queens)

    @cached_property
    def rival(self) -> "Queen | None":
        """The queen who will not share a player with this one."""
        return {Queen.CAT: Queen.DOG, Queen.DOG: Queen.CAT}.get(self)

    @cached_property
    def protected(self) -> bool:
        """Whether she is safe from Knights and Potions."""
        return self is Queen.STRAWBERRY


_BY_POINTS = {
    5: (Queen.ROSE, Queen.CAKE, Queen.RAINBOW, Queen.STARFISH, Queen.ICE_CREAM),
    10: (Queen.MOON, Queen.SUNFLOWER, Queen.LADYBUG, Queen.PEACOCK, Queen.BUTTERFLY, Queen.STRAWBERRY),
    15: (Queen.CAT, Queen.DOG, Queen.PANCAKE, Queen.BOOK),
    20: (Queen.HEART,),
}
CLASSIC_QUEENS = tuple(Queen)[:12]


def points_of(queens: Iterable[Queen]) -> int:
    return sum([queen.points for queen in queens])
