"""The steps toward a move."""

from typing import Literal

from msgspec import Struct


class Choosing(Struct, frozen=True, omit_defaults=True):
    """How far the awaited player has got toward a move. As secret as their hand."""

    menu: Literal["", "knight", "potion", "trash", "goal"] = ""
    """`goal` is the lesson's first page."""
    more: int = 0
    """Which page of the ready-made discards is shown."""
    ticked: tuple[int, ...] = ()
    unveiled: bool = False
    hinted: bool = False

    @property
    def is_counting(self) -> bool:
        return bool(self.ticked)
