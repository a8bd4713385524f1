"""The scenes of adding: a sum to work out, and a child's number houses."""

from tgbot.screens.pictures.scenes.play import Face, Shown
from tgbot.table.characters import Character


class Amount(Shown, frozen=True):
    """Counters in ten-frames, with a colour for each part."""

    parts: tuple[int, ...]
    wanted: int = 0
    """Empty rings follow the counters, up to this many in all."""
    named: bool = False
    """Whether the parts are written over it."""


class SumScene(Shown, frozen=True):
    holder: Character
    numbers: tuple[int | None, ...]
    """The addends and then their total, with None for a question mark."""
    amounts: tuple[Amount, ...]
    """There are two after a mistake, to be compared."""
    cards: tuple[Face, ...]
    """They stand at the foot, in the order of their buttons."""
    queen: str = ""
    """She asks the riddle, outside a game."""


class HousesScene(Shown, frozen=True):
    holder: Character
    lights: tuple[tuple[int, ...], ...]
    """For each house from 2 up, each floor from the top: 0 is dark, 1 is lit and 2 glows."""
    celebrated: tuple[int, ...] = ()
    """The houses that have just been finished."""
